import type { Value } from "../values/value.js";

/** What a template says about itself without being run. Text in strings, comments and raw blocks is not in it. */
export class Outline {
  /** Each use of a name with the attributes that follow it, such as `run.date.iso`. Its prefixes are listed too. */
  readonly paths: { readonly path: readonly string[]; readonly line: number }[] = [];
  /** Calls by bare name, with the arguments that are literals, named ones too, in the order written. */
  readonly calls: {
    readonly name: string;
    readonly literals: readonly (Value | undefined)[];
    readonly line: number;
  }[] = [];
  readonly filters: { readonly name: string; readonly line: number }[] = [];
  /** The templates that it includes, extends or imports. A computed name is undefined. */
  readonly templates: { readonly name: string | undefined; readonly optional: boolean; readonly line: number }[] = [];
  readonly macros: MacroOutline[] = [];
  /** Names that it assigns anywhere, and which may therefore hide the host's. */
  readonly assigned = new Set<string>();

  constructor(readonly file: string) {}
}

export interface MacroOutline {
  readonly name: string;
  readonly line: number;
  readonly parameters: readonly { readonly name: string; readonly required: boolean }[];
  readonly takesAnyName: boolean;
  /** False for one defined inside another macro. */
  readonly exported: boolean;
}
