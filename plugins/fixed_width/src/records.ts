import { DreError, type Speller } from "@dre/core/plugin";
import { describeCell, type LineBuffer, type LineSource } from "@dre/text-files";
import type { Field } from "./field.js";
import { type FieldSettings, fieldWriter, MAX_CHARACTER_BYTES } from "./field-writer.js";
import { type Grid, MAX_OVERRUN } from "./grid.js";

const LF = 0x0a;
const CR = 0x0d;

export interface RecordSettings extends FieldSettings {
  readonly grid: Grid;
}

/** Adds a batch's records. The batch has one vector for each field. */
export function writeRecords(
  fields: readonly Field[],
  source: LineSource,
  settings: RecordSettings,
  lines: LineBuffer,
) {
  const { columns, batch, firstRow } = source;
  const lineEnding = settings.options.line_ending;
  const mostBytes = fields.reduce((size, { width }) => size + width * MAX_CHARACTER_BYTES, lineEnding.length);
  lines.reserve(batch.length * mostBytes + MAX_OVERRUN);
  const writers = fields.map((field, index) =>
    fieldWriter(field, columns[index]!, batch.vectors[index]!, settings, (row, problem, hint) => {
      throw new DreError(`${describeCell(firstRow + row, field.name)} ${problem}.`, { hint });
    }),
  );
  const rowWriters = settings.grid.layOut(writers, batch.length);
  lines.length = writeRows(rowWriters, batch.length, lineEnding.length === 2, lines.view, lines.length);
}

function writeRows(writers: readonly Speller[], length: number, withCr: boolean, out: DataView, start: number): number {
  let at = start;
  for (let row = 0; row < length; row++) {
    for (let index = 0; index < writers.length; index++) at = writers[index]!(row, out, at);
    if (withCr) out.setUint8(at++, CR);
    out.setUint8(at++, LF);
  }
  return at;
}
