// Decoders for values that both protocols send the same way.
import { type Column, copyBytes, DreError, dataViewOf, types } from "@dre/core/plugin";
import type { Cells, Decoder } from "./cells.js";

const TWO_TO_32 = 2 ** 32;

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

export function copyCells({ view, starts, ends, count }: Cells) {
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
