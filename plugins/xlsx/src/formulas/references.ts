// Finds the cell references in a formula as a file stores it, and leaves every other character alone.
import { columnLetters, columnNumber, MAX_COLUMNS, MAX_ROWS } from "../addresses.js";
import type { RowFormula } from "./placeholders.js";

/** A cell, a whole column (no `row`) or a whole row (no `column`). `fixed` means marked with `$`. */
export interface Corner {
  readonly column: number | undefined;
  readonly row: number | undefined;
  readonly fixedColumn: boolean;
  readonly fixedRow: boolean;
}

export interface Reference {
  /** Unquoted. `[1]Rates` in another workbook and `Jan:Dec` across sheets match no sheet's name. */
  readonly sheet: string | undefined;
  readonly start: Corner;
  readonly end: Corner | undefined;
}

/** Where something lies in a formula's text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const WORD = String.raw`[\p{L}\p{M}\p{N}\p{So}_.\\?]`;
const SHEET = String.raw`(?:'(?:[^']|'')+'|#REF|(?:\[\d+\])?${WORD}+(?::${WORD}+)?)!`;
const COLUMN = String.raw`\$?[A-Za-z]{1,3}`;
const ROW = String.raw`\$?\d+`;
const CELLS = String.raw`${COLUMN}${ROW}(?::(?:\1)?${COLUMN}${ROW})?|${ROW}:${ROW}|${COLUMN}:${COLUMN}`;
/** A table's columns, in which `'` escapes the next character. */
export const BRACKETS = String.raw`\[(?:'.|[^\[\]']|\[(?:'.|[^\[\]'])*\])*\]`;
const TOKEN = new RegExp(
  String.raw`"[^"]*"|(${SHEET})?(${CELLS})(?!${WORD}|[(\[!])|'(?:[^']|'')*'|${BRACKETS}|${WORD}+`,
  "gu",
);

const TRAILING_SHEET = new RegExp(String.raw`(?:\[0\]!|${SHEET})?$`, "u");

function parseCorner(text: string): Corner {
  const [, columnMark, letters, rowMark, digits] = /(?:(\$?)([A-Za-z]+))?(?:(\$?)(\d+))?$/.exec(text)!;
  return {
    column: letters === undefined ? undefined : columnNumber(letters),
    row: digits === undefined ? undefined : Number(digits),
    fixedColumn: columnMark === "$",
    fixedRow: rowMark === "$",
  };
}

function isOnSheet({ column = 1, row = 1 }: Corner): boolean {
  return column >= 1 && column <= MAX_COLUMNS && row >= 1 && row <= MAX_ROWS;
}

function cornersOf({ start, end }: Reference): Corner[] {
  return end ? [start, end] : [start];
}

/** Replaces what follows each reference's sheet name. When `change` returns undefined, it stays as it was. */
export function replaceReferences(
  formula: string,
  change: (reference: Reference, span: Span) => string | undefined,
): string {
  return formula.replace(TOKEN, (token, prefix: string | undefined, cells: string | undefined, from: number) => {
    if (cells === undefined) return token;
    const [start, end] = (prefix ? cells.replace(`:${prefix}`, ":") : cells).split(":").map(parseCorner);
    const sheet = prefix?.slice(0, -1).replace(/^'(.*)'$/s, (_, name: string) => name.replaceAll("''", "'"));
    const reference = { sheet, start: start!, end };
    // `ZZZ1` is a name, not a cell.
    const changed = cornersOf(reference).every(isOnSheet)
      ? change(reference, { from, to: from + token.length })
      : undefined;
    return changed === undefined ? token : (prefix ?? "") + changed;
  });
}

export function referencesIn(formula: string): Reference[] {
  const found: Reference[] = [];
  replaceReferences(formula, (reference) => void found.push(reference));
  return found;
}

/** Where a formula uses a defined name, with any sheet that it puts in front. */
export function usesOfName(formula: string, name: string): Span[] {
  return [...formula.matchAll(TOKEN)]
    .filter(([token]) => token.toLowerCase() === name.toLowerCase())
    .map(({ 0: token, index }) => ({ from: formula.slice(0, index).search(TRAILING_SHEET), to: index + token.length }));
}

/** A reference's cells as text, or `#REF!` when they are off the sheet. */
export function cellsText(reference: Reference, rowText = ({ row }: Corner) => String(row)): string {
  const corners = cornersOf(reference);
  if (!corners.every(isOnSheet)) return "#REF!";
  const text = (corner: Corner) =>
    (corner.column === undefined ? "" : (corner.fixedColumn ? "$" : "") + columnLetters(corner.column)) +
    (corner.row === undefined ? "" : (corner.fixedRow ? "$" : "") + rowText(corner));
  return corners.map(text).join(":");
}

/** The formula as it would be after copying it this many rows down and columns right. */
export function copiedBy(formula: string, rows: number, columns: number): string {
  const copied = (corner: Corner): Corner => ({
    ...corner,
    column: corner.column === undefined || corner.fixedColumn ? corner.column : corner.column + columns,
    row: corner.row === undefined || corner.fixedRow ? corner.row : corner.row + rows,
  });
  return replaceReferences(formula, ({ sheet, start, end }) =>
    cellsText({ sheet, start: copied(start), end: end && copied(end) }),
  );
}

/** The formula of row `row`, for filling down the `count` rows below it. */
export function filledDown(formula: string, row: number, count: number): RowFormula {
  const rowOffsets: number[] = [];
  const marked = replaceReferences(formula, (reference) =>
    cellsText(reference, (corner) => {
      // A range that runs to the bottom of the sheet can go no further.
      if (corner.fixedRow || corner.row! + count > MAX_ROWS) return String(corner.row);
      rowOffsets.push(corner.row! - row);
      return "\0";
    }),
  );
  return { texts: marked.split("\0"), rowOffsets };
}
