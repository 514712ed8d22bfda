import { isAscii } from "node:buffer";
import {
  bufferOf,
  type Column,
  copyBytes,
  type DataType,
  dataViewOf,
  isNull,
  isNumberType,
  MAX_SCALAR_BYTES,
  type Speller,
  spellerFor,
  strftimeRoom,
  type Vector,
} from "@dre/core/plugin";
import type { AsciiColumn } from "./ascii-columns.js";
import { dateSpeller } from "./dates.js";
import type { Field } from "./field.js";
import { MAX_NUMBER_GROWTH, numberSpeller, type Refuse, startsWithSign } from "./numbers.js";
import type { Options } from "./options.js";
import type { Ruler } from "./ruler.js";
import { copyCharacters, fill, WORD_BYTES, wordOf } from "./words.js";

export const MAX_CHARACTER_BYTES = 4;

export interface FieldSettings {
  readonly options: Options;
  readonly ruler: Ruler;
  /** Called for each value of a numeric column that is cut. */
  readonly onNumberCut: (field: Field) => void;
}

/** One field over one batch. */
interface Cell extends FieldSettings {
  readonly field: Field;
  readonly type: DataType;
  readonly vector: Vector;
  readonly refuse: Refuse;
}

/**
 * The way to write a field at its full width: a column for the grid where all is ASCII, and else a writer of one row.
 * The usual values take a short cut, and all others `anyValue`.
 */
export function fieldWriter(
  field: Field,
  { type }: Column,
  vector: Vector,
  { options, ruler, onNumberCut }: FieldSettings,
  refuse: Refuse,
): Speller | AsciiColumn {
  const cell = { options, ruler, onNumberCut, field, type, vector, refuse };
  const { number, dateFormat } = field;
  if (dateFormat !== undefined) {
    return orNull(cell, anyValue(cell, dateSpeller(dateFormat, type, vector), strftimeRoom(dateFormat)));
  }
  const room = vector.offsets ? 2 * vector.data.length : MAX_SCALAR_BYTES;
  const plain = spellerFor(type, vector);
  const spell = number ? numberSpeller(plain, number, room, refuse) : plain;
  let prepared: Speller | undefined;
  const otherwise: Speller = (row, out, at) =>
    (prepared ??= anyValue(cell, spell, room + MAX_NUMBER_GROWTH))(row, out, at);

  const isPlainText = !number && (type.kind === "text" || type.kind === "json") && !hasLineBreak(vector.data);
  if (field.pad > "\x7f" || (vector.offsets && !isPlainText)) return orNull(cell, otherwise);
  if (field.nullFill <= "\x7f" && (!vector.offsets || isAscii(vector.data))) {
    return { field, vector, spell, signGoesFirst: signGoesFirst(cell), otherwise };
  }
  const countsAsItCopies = isPlainText && field.align === "left" && options.width_unit === "chars";
  return orNull(cell, countsAsItCopies ? textOnLeft(cell, otherwise) : otherwise);
}

function orNull({ field, vector }: Cell, present: Speller): Speller {
  if (!vector.validity) return present;
  const nullFill = filler(field.nullFill);
  return (row, out, at) => (isNull(vector, row) ? nullFill(out, at, field.width) : present(row, out, at));
}

/** Its characters are counted as they are copied, so the fill must come after them. */
function textOnLeft({ field: { width, pad }, vector }: Cell, otherwise: Speller): Speller {
  const offsets = vector.offsets!;
  const words = dataViewOf(vector.data);
  const word = wordOf(pad);
  const lastEnd = vector.data.length - WORD_BYTES;
  return (row, out, at) => {
    const start = offsets[row]!;
    const end = offsets[row + 1]!;
    const size = end - start;
    if (size > width * MAX_CHARACTER_BYTES || end > lastEnd) return otherwise(row, out, at);
    const gap = width - copyCharacters(words, start, size, out, at);
    return gap < 0 ? otherwise(row, out, at) : fill(out, at + size, gap, word);
  };
}

/** Applies every rule: line breaks, truncation, and any fill. `room` bounds what `spell` writes. */
function anyValue(cell: Cell, spell: Speller, room: number): Speller {
  const { field, type, vector, options, ruler, refuse } = cell;
  const { width } = field;
  const bytes = Buffer.allocUnsafe(room);
  const words = dataViewOf(bytes);
  const pad = filler(field.pad);
  const mayBreak = !field.number && hasLineBreak(vector.offsets ? vector.data : Buffer.from(field.dateFormat ?? ""));
  const keepsSign = signGoesFirst(cell);
  return (row, out, at) => {
    let end = spell(row, words, 0);
    if (mayBreak && hasLineBreak(bytes.subarray(0, end))) {
      if (options.line_breaks === "error") refuse(row, "has a line break", "Set `line_breaks: replace` for a space.");
      end = bytes.write(bytes.toString("utf8", 0, end).replace(/\r\n?|\n/g, " "));
    }
    const kept = ruler.take(bytes, end, width);
    if (kept.size < end) {
      const hint = field.number ? "Widen the field." : "Widen the field, or set `truncate: true` on it.";
      if (!field.truncate)
        refuse(row, `needs a width of ${ruler.take(bytes, end).width}, and its field has ${width}`, hint);
      if (isNumberType(type)) cell.onNumberCut(field);
    }
    const gap = width - kept.width;
    if (field.align === "left") return pad(out, copyBytes(words, 0, kept.size, out, at), gap);
    const signs = keepsSign && startsWithSign(words, 0) ? 1 : 0;
    out.setUint8(at, bytes[0]!);
    return copyBytes(words, signs, kept.size, out, pad(out, at + signs, gap));
  };
}

function signGoesFirst({ field, type }: Cell): boolean {
  return field.pad === "0" && (field.number !== undefined || isNumberType(type));
}

function hasLineBreak(bytes: Uint8Array): boolean {
  const buffer = bufferOf(bytes);
  return buffer.includes(0x0a) || buffer.includes(0x0d);
}

/** Writes a character `count` times, and returns the position after them. */
function filler(character: string): (out: DataView, at: number, count: number) => number {
  if (character <= "\x7f") return (out, at, count) => fill(out, at, count, wordOf(character));
  return (out, at, count) => at + Buffer.from(out.buffer, out.byteOffset).write(character.repeat(count), at);
}
