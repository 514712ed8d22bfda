import { failure } from "../../errors/diagnostics.js";
import type { DreError } from "../../errors/error.js";

/** A number or date that the file holds as such, so that no spelling has to be interpreted. */
export interface Typed {
  readonly typed: string;
}

export type Cell = string | Typed | null;

export interface Line {
  /** The line of a text file, the row of a sheet, or an item's position. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

/** A lookup file as cells under column names, before any type is applied. */
export interface Grid {
  readonly file: string;
  readonly names: readonly string[];
  readonly lines: readonly Line[];
  /** Semicolons suggest a spreadsheet that writes 1.234 for a thousand and more. */
  readonly isContinental?: boolean;
}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "string" ? cell : (cell?.typed ?? "");
}

export function invalidLookup(message: string, file: string, line?: number, hint?: string): DreError {
  return failure("invalid-lookup", message, { file, line }, hint);
}

/** The same for `Max Draft`, ` MAX-DRAFT ` and `max_draft`. */
export function looseName(name: string): string {
  return name
    .normalize()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
}

/** Says where a config key goes. */
export function setting(file: string, entry: string): string {
  return `Set \`${entry}\` in ${file.replace(/\.\w+$/, ".yml")}.`;
}
