import type { Position } from "../errors.js";
import type { Maybe } from "../maybe.js";
import type { Escape, TextBuilder } from "../values/text.js";
import type { Context, Value } from "../values/value.js";

/** Looks up a name that no template assigned. */
export type Globals = (name: string) => Maybe<Value> | undefined;

export class Scope {
  readonly values = new Map<string, Value>();

  constructor(
    private readonly parent: Scope | undefined,
    private readonly globals?: Globals,
  ) {}

  get(name: string): Maybe<Value> | undefined {
    const own = this.values.get(name);
    if (own !== undefined) return own;
    const global = this.globals?.(name);
    return global === undefined ? this.parent?.get(name) : global;
  }
}

export type Signal = "break" | "continue" | undefined;
export type Evaluate = (frame: Frame) => Maybe<Value>;
export type Execute = (frame: Frame) => Maybe<Signal>;

/** A template, ready to run. */
export interface Program {
  readonly file: string;
  readonly body: Execute;
  readonly blocks: ReadonlyMap<string, Execute>;
}

/** What compiled code needs of the render in progress. */
export interface Runtime extends Context {
  /** The statement being run, for errors. */
  at: Position;
  escape: Escape | undefined;
  /** Set once a placeholder is in play. Missing items and failed arithmetic then give placeholders too. */
  speculating: boolean;
  readonly root: Scope;
  unknownName(name: string): string;
  /** Runs one level deeper in macros, loops that recurse, or included templates. */
  descend<T>(action: () => Maybe<T>): Maybe<T>;
  load(name: string, from: string): Program | undefined;
  execute(program: Program, scope: Scope, out: TextBuilder): Maybe<unknown>;
  importModule(program: Program, parent: Scope): Maybe<Scope>;
}

/** The state of `{% extends %}` while one template and its ancestors run. */
export interface Inheritance {
  /** Each block's versions, from the youngest template to the oldest. */
  readonly blocks: Map<string, Execute[]>;
  parent: Program | undefined;
}

export interface Frame {
  readonly runtime: Runtime;
  readonly scope: Scope;
  out: TextBuilder;
  readonly inheritance: Inheritance;
}

export function innerFrame({ runtime, scope, out, inheritance }: Frame, newOut = out): Frame {
  return { runtime, scope: new Scope(scope), out: newOut, inheritance };
}
