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
import { dateSpeller } from "./dates.js";
import type { Field } from "./field.js";
import { MAX_NUMBER_GROWTH, numberSpeller, type Refuse, startsWithSign } from "./numbers.js";
import type { Options } from "./options.js";
import type { Ruler } from "./ruler.js";
import { copyCharacters, copyWords, fill, WORD_BYTES, wordOf } from "./words.js";

const ZERO = 0x30;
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

/** Writes a field at its full width. The usual values take a short cut, which hands all others to `anyValue`. */
export function fieldWriter(
  field: Field,
  { type }: Column,
  vector: Vector,
  { options, ruler, onNumberCut }: FieldSettings,
  refuse: Refuse,
): Speller {
  const cell = { options, ruler, onNumberCut, field, type, vector, refuse };
  const present = presentWriter(cell);
  if (!vector.validity) return present;
  const nullFill = filler(field.nullFill);
  return (row, out, at) => (isNull(vector, row) ? nullFill(out, at, field.width) : present(row, out, at));
}

function presentWriter(cell: Cell): Speller {
  const { field, type, vector } = cell;
  const { number, dateFormat } = field;
  const room = vector.offsets ? 2 * vector.data.length : MAX_SCALAR_BYTES;
  const plain = spellerFor(type, vector);
  if (dateFormat !== undefined) {
    return anyValue(cell, dateSpeller(dateFormat, type, vector), strftimeRoom(dateFormat));
  }
  const spell = number ? numberSpeller(plain, number, room, cell.refuse) : plain;
  let prepared: Speller | undefined;
  const general: Speller = (row, out, at) =>
    (prepared ??= anyValue(cell, spell, room + MAX_NUMBER_GROWTH))(row, out, at);
  if (field.pad > "\x7f") return general;
  if (!vector.offsets) return (field.align === "left" ? scalarOnLeft : scalarOnRight)(cell, spell, general);
  const isPlainText = !number && (type.kind === "text" || type.kind === "json") && !hasLineBreak(vector.data);
  if (!isPlainText) return general;
  if (isAscii(vector.data)) return asciiText(cell, general);
  return field.align === "left" && cell.options.width_unit === "chars" ? textOnLeft(cell, general) : general;
}

/** A number, date or boolean is ASCII, so it is spelt in place, and the fill follows it. */
function scalarOnLeft({ field }: Cell, spell: Speller, otherwise: Speller): Speller {
  const { width } = field;
  const pad = wordOf(field.pad);
  return (row, out, at) => {
    const end = spell(row, out, at);
    const gap = at + width - end;
    return gap < 0 ? otherwise(row, out, at) : fill(out, end, gap, pad);
  };
}

/** Spelt after a field's worth of fill, so that the field is the same number of bytes to copy whatever the value. */
function scalarOnRight(cell: Cell, spell: Speller, otherwise: Speller): Speller {
  const { width, pad } = cell.field;
  // Filled to its end: what follows a value shares a double with it, and must not spell a NaN.
  const padded = dataViewOf(Buffer.allocUnsafe(width + MAX_SCALAR_BYTES + MAX_NUMBER_GROWTH).fill(pad));
  const keepsSign = signGoesFirst(cell);
  return (row, out, at) => {
    const length = spell(row, padded, width) - width;
    if (length > width) return otherwise(row, out, at);
    copyWords(padded, length, width, out, at);
    if (keepsSign && startsWithSign(padded, width)) {
      out.setUint8(at + width - length, ZERO);
      out.setUint8(at, padded.getUint8(width));
    }
    return at + width;
  };
}

function asciiText({ field: { width, pad, align }, vector }: Cell, otherwise: Speller): Speller {
  const offsets = vector.offsets!;
  const words = dataViewOf(vector.data);
  const word = wordOf(pad);
  const lastEnd = vector.data.length - WORD_BYTES;
  const alignsLeft = align === "left";
  return (row, out, at) => {
    const start = offsets[row]!;
    const end = offsets[row + 1]!;
    const size = end - start;
    if (size > width || end > lastEnd) return otherwise(row, out, at);
    if (alignsLeft) return fill(out, copyWords(words, start, size, out, at), width - size, word);
    return copyWords(words, start, size, out, fill(out, at, width - size, word));
  };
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
  const word = wordOf(character);
  if (character <= "\x7f") return (out, at, count) => fill(out, at, count, word);
  return (out, at, count) => at + Buffer.from(out.buffer, out.byteOffset).write(character.repeat(count), at);
}
