import { type Batch, type Column, isNull } from "../data/batch.js";
import { textReaderFor } from "../data/spelling.js";
import { DreError } from "../errors/error.js";

/** A spreadsheet would run these, unless they are only a signed number or a phone number. */
const FORMULA = /^(?:[=@\t\r]|[+-](?![\d ().-]*$))/;
const NESTED = /^[[{]/;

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
    return (row: number) => {
      if (isNull(vector, row)) return "";
      const text = read(row);
      if (type.kind === "json" && NESTED.test(text))
        throw new DreError(
          `The column "${name}" has a nested value, which \`store_failures\` cannot keep. Cast it to text in the test.`,
        );
      return field(hide(name, text), type.kind === "text" || type.kind === "json");
    };
  });
  const lines = Array.from({ length: batch.length }, (_, row) => readers.map((read) => read(row)));
  return [...(withHeader ? [columns.map(({ name }) => field(name, true))] : []), ...lines]
    .map((line) => `${line.join(",")}\n`)
    .join("");
}
