export const MAX_ROWS = 1_048_576;
export const MAX_COLUMNS = 16_384;

/** Both count from 1. */
export interface Cell {
  readonly column: number;
  readonly row: number;
}

export interface Area {
  readonly first: Cell;
  readonly last: Cell;
}

export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnLetters(Math.floor((column - 1) / 26)) + letter : letter;
}

export function columnNumber(letters: string): number {
  let column = 0;
  for (let i = 0; i < letters.length; i++) column = column * 26 + (letters.charCodeAt(i) & 31);
  return column;
}

/** Reads `B3` or `b3`. Undefined for anything else, and for an address that no sheet has. */
export function parseCell(address: string): Cell | undefined {
  const match = /^([A-Za-z]{1,3})([0-9]+)$/.exec(address);
  if (!match) return undefined;
  const cell = { column: columnNumber(match[1]!), row: Number(match[2]) };
  return cell.column <= MAX_COLUMNS && cell.row >= 1 && cell.row <= MAX_ROWS ? cell : undefined;
}

/** Reads `B3:D9`, or one cell. */
export function parseArea(range: string): Area | undefined {
  const [start = "", end = start] = range.replaceAll("$", "").split(":");
  const [first, last] = [parseCell(start), parseCell(end)];
  return first && last && { first, last };
}

export function cellName({ column, row }: Cell): string {
  return `${columnLetters(column)}${row}`;
}

export function areaName({ first, last }: Area): string {
  return `${cellName(first)}:${cellName(last)}`;
}

export function columnArea(column: number, firstRow: number, lastRow: number): Area {
  return { first: { column, row: firstRow }, last: { column, row: lastRow } };
}

/** `'Q1 sales'!$B$3:$D$9`, as charts and defined names refer to cells. */
export function absoluteName(sheet: string, { first, last }: Area): string {
  const corners = new Set([first, last].map(({ column, row }) => `$${columnLetters(column)}$${row}`));
  return `'${sheet.replaceAll("'", "''")}'!${[...corners].join(":")}`;
}

export function overlap(a: Area, b: Area): boolean {
  const reaches = (from: Area, to: Area) => from.last.row >= to.first.row && from.last.column >= to.first.column;
  return reaches(a, b) && reaches(b, a);
}
