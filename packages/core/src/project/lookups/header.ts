// Finds the table in a sheet or a csv file, below any title and between any blank rows and columns.
import type { LookupConfig } from "./config.js";
import { type Grid, invalidLookup, type Line, looseName, setting, textOf } from "./grid.js";
import { numberReadings } from "./spellings.js";

const MAX_PREAMBLE_ROWS = 20;

const isFilled = (cell: Line["cells"][number] | undefined) => textOf(cell).trim() !== "";
export const filledCount = ({ cells }: Line) => cells.filter(isFilled).length;

function namesDeclaredColumns({ cells }: Line, { columns }: LookupConfig): boolean {
  const names = new Set(cells.map((cell) => looseName(textOf(cell))));
  return Object.keys(columns).length > 0 && Object.keys(columns).every((name) => names.has(looseName(name)));
}

/** The position of the header among the lines that are not blank. */
function headerIndex(lines: readonly Line[], config: LookupConfig, file: string): number {
  if (config.header_row !== undefined) {
    const index = lines.findIndex(({ number }) => number === config.header_row);
    if (index < 0) throw invalidLookup(`\`header_row\` is ${config.header_row}, and that row is empty.`, file);
    return index;
  }
  const top = lines.slice(0, MAX_PREAMBLE_ROWS);
  const counts = top.map((line) => (/^\s*#\s/.test(textOf(line.cells[0])) ? 0 : filledCount(line)));
  const widest = Math.max(...counts);
  const declared = top.findIndex(
    (line, index) => namesDeclaredColumns(line, config) && (counts[index]! > 1 || widest === 1),
  );
  if (declared >= 0) return declared;

  const followsBlank = (index: number) => index > 0 && top[index]!.number > top[index - 1]!.number + 1;
  const first = Math.max(
    0,
    counts.findIndex((count) => count > 1),
  );
  // A block of notes, narrower than the table and set off from it by a blank row.
  const afterNotes = counts.findIndex(
    (count, index) => count === widest && count > counts[first]! && followsBlank(index),
  );
  if (afterNotes > first && counts.slice(0, afterNotes).every((count) => count < widest)) return afterNotes;

  const title = textOf(top[0]!.cells.find(isFilled)).trim();
  const isDoubtful =
    widest > 1
      ? first > 0 && !followsBlank(first) && top[0]!.cells.length === 1 && /^[a-z_\d]+$/.test(title)
      : top.length > 2 && followsBlank(1) && !followsBlank(2) && title.includes(" ");
  if (isDoubtful) {
    throw invalidLookup(
      `"${title}" could be a title or the name of the only column.`,
      file,
      top[0]!.number,
      setting(file, "header_row"),
    );
  }
  return first;
}

/** A last row that is labelled as a total, and adds up a column above it. */
function totalsRowOf(body: readonly Line[]): Line | undefined {
  const last = body.at(-1);
  if (!last || body.length < 3 || !/^(grand |sub-?)?(totals?|sum)\b/i.test(textOf(last.cells.find(isFilled)).trim()))
    return undefined;
  const amountAt = ({ cells }: Line, column: number, mark: string) =>
    Number(numberReadings(textOf(cells[column])).get(mark) ?? 0);
  const addsUp = (column: number, mark: string) => {
    const total = amountAt(last, column, mark);
    const sum = body.slice(0, -1).reduce((running, line) => running + amountAt(line, column, mark), 0);
    return total !== 0 && Math.abs(sum / total - 1) < 1e-6;
  };
  return last.cells.some((_, column) => addsUp(column, ".") || addsUp(column, ",")) ? last : undefined;
}

/** `allLines` may include blank ones. A value under no column name is an error, so that no data is dropped. */
export function gridOf(allLines: readonly Line[], config: LookupConfig, file: string): Grid {
  const lines = allLines.filter((line) => line.cells.some(isFilled));
  if (lines.length === 0) throw invalidLookup("The lookup is empty: it needs at least a header.", file);
  const index = headerIndex(lines, config, file);
  const { cells: headings, number: headerNumber } = lines[index]!;
  const positions = headings.flatMap((cell, position) => (isFilled(cell) ? position : []));
  const names = positions.map((position) => textOf(headings[position]).replace(/\s+/g, " ").trim());
  // A file that is typed with spaces around its names has them around its values too.
  const isPadded = positions.some(
    (position, column) =>
      textOf(headings[position]).trim() === names[column] && textOf(headings[position]) !== names[column],
  );

  const body = lines.slice(index + 1).flatMap(({ number, cells }): Line | [] => {
    const stray = cells.findIndex((cell, position) => isFilled(cell) && !isFilled(headings[position]));
    if (stray >= 0) {
      const hint = `Name the column, or quote a value that holds the delimiter. If row ${headerNumber} is not the header: ${setting(file, "header_row")}`;
      throw invalidLookup(`Row ${number} has a value in column ${stray + 1}, which has no name.`, file, number, hint);
    }
    const own = positions
      .map((position) => cells[position] ?? null)
      .map((cell) => (isPadded && typeof cell === "string" ? cell.trim() : cell));
    const repeatsHeader = names.length > 1 && own.every((cell, column) => textOf(cell).trim() === names[column]);
    return repeatsHeader ? [] : { number, cells: own };
  });
  const totals = totalsRowOf(body);
  if (totals) {
    const hint = "Delete it. If it is data, move it above another row.";
    throw invalidLookup(
      `Row ${totals.number} adds up the rows above it, so it would be counted twice.`,
      file,
      totals.number,
      hint,
    );
  }
  return { file, names, lines: body };
}
