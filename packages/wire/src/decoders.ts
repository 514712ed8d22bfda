// Decoders for values that both protocols send the same way.
import { type Column, copyBytes, DreError, dataViewOf, types, vectorFromValues } from "@dre/core/plugin";
import type { Cells, Decoder } from "./cells.js";

const TWO_TO_32 = 2 ** 32;
const MAX_PRECISION = 38;
const [MINUS, POINT, ZERO, NINE] = [0x2d, 0x2e, 0x30, 0x39];

/** For a value that the database holds and no column type can. */
export function unfit(name: string, what: string, hint: string): DreError {
  return new DreError(`Column "${name}" has ${what}.`, { hint });
}

export function fixed({ buffer }: ArrayBufferView) {
  return { data: new Uint8Array(buffer), offsets: null };
}

/** Stores a whole number below 2^53 in two words. */
export function setInt64(words: Int32Array, at: number, value: number): void {
  const high = Math.floor(value / TWO_TO_32);
  words[at] = value - high * TWO_TO_32;
  words[at + 1] = high;
}

function copyCells({ view, starts, ends, count }: Cells) {
  const offsets = new Int32Array(count + 1);
  let size = 0;
  for (let row = 0; row < count; row++) offsets[row + 1] = size += ends[row]! - starts[row]!;
  const data = new Uint8Array(Buffer.allocUnsafeSlow(size).buffer);
  const target = dataViewOf(data);
  for (let row = 0; row < count; row++) copyBytes(view, starts[row]!, ends[row]!, target, offsets[row]!);
  return { data, offsets };
}

/** Text or binary, as it arrives. */
export function verbatim(column: Column): Decoder {
  return { column, decode: copyCells };
}

/** Text that has to be respelled. */
export function respelled(column: Column, respell: (text: string) => string): Decoder {
  const decode = ({ bytes, starts, ends, count }: Cells) => {
    const textAt = (row: number) =>
      starts[row] === 0 ? null : respell(bytes.toString("utf8", starts[row], ends[row]));
    return vectorFromValues(
      column,
      Array.from({ length: count }, (_, row) => textAt(row)),
    );
  };
  return { column, decode };
}

/** One byte that is 0 or 1. */
export function booleans(name: string): Decoder {
  const decode = ({ bytes, starts, count }: Cells) => {
    const bits = new Uint8Array((count + 7) >> 3);
    for (let row = 0; row < count; row++) {
      const value = starts[row] === 0 ? 0 : bytes[starts[row]!]!;
      if (value > 1) throw unfit(name, "a boolean's type, and a value beside 0 and 1", "Add `+ 0` to read a number.");
      bits[row >> 3]! |= value << (row & 7);
    }
    return fixed(bits);
  };
  return { column: { name, type: types.boolean }, decode };
}

/** A decimal sent as digits. Without a precision that 128 bits hold, it stays in its digits, as a `numeric`. */
export function decimals(name: string, precision: number, scale: number): Decoder {
  const requireFinite = ({ bytes, starts, ends, count }: Cells) => {
    for (let row = 0; row < count; row++) {
      if (starts[row] === 0 || bytes[ends[row]! - 1]! <= NINE) continue;
      const what = `the value ${bytes.toString("latin1", starts[row], ends[row])}, which no decimal holds`;
      throw unfit(name, what, "Cast the column to text or to a float, or replace the value with `nullif`.");
    }
  };
  const fits = precision >= 1 && precision <= MAX_PRECISION && scale >= 0 && scale <= precision;
  const column: Column = { name, type: fits ? { kind: "decimal", precision, scale } : types.numeric };
  const decode = (cells: Cells) => {
    requireFinite(cells);
    return fits ? scaledIntegers(cells, column, scale) : copyCells(cells);
  };
  return { column, decode };
}

function scaledIntegers({ bytes, starts, ends, count }: Cells, column: Column, scale: number) {
  const words = new Int32Array(count * 4);
  const wide: number[] = [];
  for (let row = 0; row < count; row++) {
    const start = starts[row]!;
    if (start === 0) continue;
    const end = ends[row]!;
    const negative = bytes[start] === MINUS;
    let value = 0;
    let places = 0;
    for (let at = negative ? start + 1 : start; at < end; at++) {
      if (bytes[at] === POINT) places = end - at - 1;
      else value = value * 10 + (bytes[at]! - ZERO);
    }
    if (value <= Number.MAX_SAFE_INTEGER && places === scale) {
      setInt64(words, row * 4, negative ? -value : value);
      words[row * 4 + 2] = words[row * 4 + 3] = words[row * 4 + 1]! >> 31;
    } else wide.push(row);
  }
  if (wide.length > 0) {
    const texts = wide.map((row) => bytes.toString("latin1", starts[row], ends[row]));
    const exact = new Int32Array(vectorFromValues(column, texts).data.buffer);
    for (let word = 0; word < exact.length; word++) words[wide[word >> 2]! * 4 + (word & 3)] = exact[word]!;
  }
  return fixed(words);
}
