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

const ZERO = 0x30;
const SHORT_FIELD = 64;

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
  return isPlainText ? fittingText(cell, general) : general;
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
    for (let i = 0; i < width; i += 8) out.setFloat64(at + i, padded.getFloat64(length + i, true), true);
    if (keepsSign && startsWithSign(padded, width)) {
      out.setUint8(at + width - length, ZERO);
      out.setUint8(at, padded.getUint8(width));
    }
    return at + width;
  };
}

function fittingText({ field, vector, ruler }: Cell, otherwise: Speller): Speller {
  const { data } = vector;
  const offsets = vector.offsets!;
  const words = dataViewOf(data);
  const { width } = field;
  const pad = wordOf(field.pad);
  const alignsLeft = field.align === "left";
  const allAscii = isAscii(data);
  const fitting: Speller = (row, out, at) => {
    const start = offsets[row]!;
    const end = offsets[row + 1]!;
    const gap = width - (allAscii ? end - start : ruler.widthOf(data, words, start, end));
    if (gap < 0) return otherwise(row, out, at);
    const next = copyBytes(words, start, end, out, alignsLeft ? at : fill(out, at, gap, pad));
    return alignsLeft ? fill(out, next, gap, pad) : next;
  };
  return allAscii && alignsLeft && width <= SHORT_FIELD ? shortAscii(vector, field, fitting) : fitting;
}

/** Whole words are copied, whatever the value's length, and the fill covers what came with them. */
function shortAscii({ data, offsets }: Vector, { width, pad }: Field, otherwise: Speller): Speller {
  const words = dataViewOf(data);
  const word = wordOf(pad);
  const lastStart = data.length - width - 8;
  return (row, out, at) => {
    const start = offsets![row]!;
    const size = offsets![row + 1]! - start;
    if (size > width || start > lastStart) return otherwise(row, out, at);
    for (let i = 0; i < size; i += 8) out.setFloat64(at + i, words.getFloat64(start + i, true), true);
    return fill(out, at + size, width - size, word);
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
    let used = ruler.widthOf(bytes, words, 0, end);
    if (used > width) {
      const hint = field.number ? "Widen the field." : "Widen the field, or set `truncate: true` on it.";
      if (!field.truncate) refuse(row, `needs a width of ${used}, and its field has ${width}`, hint);
      if (isNumberType(type)) cell.onNumberCut(field);
      end = ruler.cut(bytes, 0, end, width);
      used = ruler.widthOf(bytes, words, 0, end);
    }
    if (field.align === "left") return pad(out, copyBytes(words, 0, end, out, at), width - used);
    const signs = keepsSign && startsWithSign(words, 0) ? 1 : 0;
    out.setUint8(at, bytes[0]!);
    return copyBytes(words, signs, end, out, pad(out, at + signs, width - used));
  };
}

function signGoesFirst({ field, type }: Cell): boolean {
  return field.pad === "0" && (field.number !== undefined || isNumberType(type));
}

function hasLineBreak(bytes: Uint8Array): boolean {
  const buffer = bufferOf(bytes);
  return buffer.includes(0x0a) || buffer.includes(0x0d);
}

/** Eight of the character. A double carries eight bytes of text unchanged, since UTF-8 never spells a NaN. */
function wordOf(asciiCharacter: string): number {
  return Buffer.allocUnsafe(8).fill(asciiCharacter).readDoubleLE();
}

/** It may run up to seven bytes over, into room that the next write takes. */
function fill(out: DataView, at: number, count: number, word: number): number {
  for (let i = 0; i < count; i += 8) out.setFloat64(at + i, word, true);
  return at + count;
}

/** Writes a character `count` times, and returns the position after them. */
function filler(character: string): (out: DataView, at: number, count: number) => number {
  const word = wordOf(character);
  if (character <= "\x7f") return (out, at, count) => fill(out, at, count, word);
  return (out, at, count) => at + Buffer.from(out.buffer, out.byteOffset).write(character.repeat(count), at);
}
