import { type Batch, type Column, isNull } from "../data/batch.js";
import { textReaderFor } from "../data/spelling.js";

/** A spreadsheet would run these, unless they are only a signed number or a phone number. */
const FORMULA = /^(?:[=@\t\r]|[+-](?![\d ().-]*$))/;

function field(text: string, isText: boolean): string {
  const guarded = isText && FORMULA.test(text) ? `'${text}` : text;
  return /[",\r\n]|^$/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** A test's failing rows in their one fixed form, which needs no plugin and ignores `format_options`. */
export function failureLines(
  columns: readonly Column[],
  batch: Batch,
  withHeader: boolean,
  hide: (column: string, text: string) => string,
): string {
  const readers = columns.map(({ name, type }, index) => {
    const vector = batch.vectors[index]!;
    const read = textReaderFor(type, vector);
    return (row: number) =>
      isNull(vector, row) ? "" : field(hide(name, read(row)), type.kind === "text" || type.kind === "json");
  });
  const lines = Array.from({ length: batch.length }, (_, row) => readers.map((read) => read(row)));
  return [...(withHeader ? [columns.map(({ name }) => field(name, true))] : []), ...lines]
    .map((line) => `${line.join(",")}\n`)
    .join("");
}
