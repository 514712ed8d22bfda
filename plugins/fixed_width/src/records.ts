import {
  bufferOf,
  type Column,
  copyBytes,
  DreError,
  dataViewOf,
  isNull,
  isNumberType,
  MAX_SCALAR_BYTES,
  type Speller,
  spellerFor,
  type Vector,
} from "@dre/core/plugin";
import { describeCell, type LineBuffer, type LineSource } from "@dre/text-files";
import { dateSpeller, MAX_BYTES_PER_PATTERN_CHARACTER } from "./dates.js";
import type { Field } from "./field.js";
import { MAX_NUMBER_GROWTH, numberSpeller, type Refuse, startsWithSign } from "./numbers.js";
import type { Options } from "./options.js";
import type { Ruler } from "./ruler.js";

const LF = 0x0a;
const CR = 0x0d;
const MAX_CHARACTER_BYTES = 4;

export interface RecordSettings {
  readonly options: Options;
  readonly ruler: Ruler;
  /** Called for each value of a numeric column that is cut. */
  readonly onNumberCut: (field: Field) => void;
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
  lines.reserve(batch.length * mostBytes + MAX_CHARACTER_BYTES);
  const writers = fields.map((field, index) =>
    fieldWriter(field, columns[index]!, batch.vectors[index]!, settings, lines.view, (row, problem, hint) => {
      throw new DreError(`${describeCell(firstRow + row, field.name)} ${problem}.`, { hint });
    }),
  );
  const out = lines.bytes;
  let at = lines.length;
  for (let row = 0; row < batch.length; row++) {
    for (let index = 0; index < writers.length; index++) at = writers[index]!(row, out, at);
    if (lineEnding.length === 2) out[at++] = CR;
    out[at++] = LF;
  }
  lines.length = at;
}

function fieldWriter(
  field: Field,
  { type }: Column,
  vector: Vector,
  { options, ruler, onNumberCut }: RecordSettings,
  view: DataView,
  refuse: Refuse,
): Speller {
  const { width, number, dateFormat } = field;
  const isText = (type.kind === "text" || type.kind === "json") && !number;
  const room = vector.offsets ? 2 * vector.data.length : MAX_SCALAR_BYTES;
  const plain = spellerFor(type, vector);
  const spell = number
    ? numberSpeller(plain, number, room, refuse)
    : dateFormat === undefined
      ? plain
      : dateSpeller(dateFormat, type, vector);
  const growth = number ? MAX_NUMBER_GROWTH : (dateFormat?.length ?? 0) * MAX_BYTES_PER_PATTERN_CHARACTER;
  const values = isText && !hasLineBreak(vector.data) ? vector : undefined;
  const bytes = values?.data ?? new Uint8Array(room + growth);
  const words = dataViewOf(bytes);
  const isAscii = !isText && dateFormat === undefined;
  const mayBreak = !isAscii && !values;
  const [pad, nullFill] = [filler(field.pad, view), filler(field.nullFill, view)];
  const alignsLeft = field.align === "left";
  const signGoesFirst = field.pad === "0" && (number !== undefined || isNumberType(type));

  return (row, out, at) => {
    if (isNull(vector, row)) return nullFill(at, width);
    let start = values ? values.offsets![row]! : 0;
    let end = values ? values.offsets![row + 1]! : spell(row, bytes, 0);
    if (mayBreak && hasLineBreak(bytes.subarray(0, end))) {
      if (options.line_breaks === "error") refuse(row, "has a line break", "Set `line_breaks: replace` for a space.");
      end = bufferOf(bytes).write(
        bufferOf(bytes)
          .toString("utf8", 0, end)
          .replace(/\r\n?|\n/g, " "),
      );
    }
    let used = isAscii ? end - start : ruler.widthOf(bytes, words, start, end);
    if (used > width) {
      const hint = number ? "Widen the field." : "Widen the field, or set `truncate: true` on it.";
      if (!field.truncate) refuse(row, `needs a width of ${used}, and its field has ${width}`, hint);
      if (isNumberType(type)) onNumberCut(field);
      end = ruler.cut(bytes, start, end, width);
      used = ruler.widthOf(bytes, words, start, end);
    }
    if (alignsLeft) return pad(copyBytes(words, start, end, view, at), width - used);
    let next = at;
    if (signGoesFirst && startsWithSign(bytes, start)) out[next++] = bytes[start++]!;
    return copyBytes(words, start, end, view, pad(next, width - used));
  };
}

function hasLineBreak(bytes: Uint8Array): boolean {
  const buffer = bufferOf(bytes);
  return buffer.includes(LF) || buffer.includes(CR);
}

/** Writes a character `count` times, and returns the position after them. */
function filler(character: string, out: DataView): (at: number, count: number) => number {
  const bytes = Buffer.from(character);
  if (bytes.length > 1) {
    const buffer = Buffer.from(out.buffer, out.byteOffset, out.byteLength);
    return (at, count) => at + buffer.write(character.repeat(count), at);
  }
  // It may run up to three bytes over, into room that the next write takes.
  const word = bytes[0]! * 0x01010101;
  return (at, count) => {
    for (let i = 0; i < count; i += 4) out.setInt32(at + i, word, true);
    return at + count;
  };
}
