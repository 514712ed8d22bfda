import { type Column, types } from "@dre/core/plugin";
import type { Cells, Decoder } from "./cells.js";
import { copyCells, fixed, setInt64, unfit } from "./decoders.js";

const MAX_PRECISION = 38;
const [MINUS, POINT, ZERO, NINE] = [0x2d, 0x2e, 0x30, 0x39];
/** A number holds a value of this many characters exactly. */
const SAFE_LENGTH = 15;
/** A word times this, plus a carry, is still exact in a number. */
const MAX_FACTOR = 1e6;

/**
 * A decimal sent as digits, with exactly `scale` of them after the point. Without a precision that 128 bits hold, it
 * stays in its digits, as a `numeric`.
 */
export function decimals(name: string, precision: number, scale: number): Decoder {
  const fits = precision >= 1 && precision <= MAX_PRECISION && scale >= 0 && scale <= precision;
  const column: Column = { name, type: fits ? { kind: "decimal", precision, scale } : types.numeric };
  const decode = (cells: Cells) => {
    requireDigits(cells, name, fits ? scale : undefined);
    return fits ? fixed(scaledIntegers(cells)) : copyCells(cells);
  };
  return { column, decode };
}

function requireDigits({ bytes, starts, ends, count }: Cells, name: string, scale: number | undefined): void {
  for (let row = 0; row < count; row++) {
    const end = ends[row]!;
    if (end === 0 || (bytes[end - 1]! <= NINE && (!scale || bytes[end - 1 - scale] === POINT))) continue;
    const what = `the value ${bytes.toString("latin1", starts[row], end)}, which its decimal type cannot hold`;
    throw unfit(name, what, "Cast the column to text or to a float, or replace the value with `nullif`.");
  }
}

function scaledIntegers({ bytes, starts, ends, count }: Cells): Int32Array {
  const words = new Int32Array(count * 4);
  for (let row = 0; row < count; row++) {
    const end = ends[row]!;
    if (end === 0) continue;
    const sign = bytes[starts[row]!] === MINUS ? -1 : 1;
    const start = starts[row]! + (sign < 0 ? 1 : 0);
    if (end - start > SAFE_LENGTH) {
      storeWide(bytes, start, end, sign, words, row * 4);
      continue;
    }
    let value = 0;
    for (let at = start; at < end; at++) if (bytes[at] !== POINT) value = value * 10 + (bytes[at]! - ZERO);
    setInt64(words, row * 4, sign * value);
    words[row * 4 + 2] = words[row * 4 + 3] = words[row * 4 + 1]! >> 31;
  }
  return words;
}

/** Takes in a few digits at a time. Subtracting them instead, modulo 2^128, gives a negative's two's complement. */
function storeWide(bytes: Buffer, start: number, end: number, sign: number, words: Int32Array, first: number): void {
  for (let at = start; at < end; ) {
    let factor = 1;
    let digits = 0;
    for (; at < end && factor < MAX_FACTOR; at++) {
      if (bytes[at] === POINT) continue;
      digits = digits * 10 + (bytes[at]! - ZERO);
      factor *= 10;
    }
    let carry = sign * digits;
    for (let word = first; word < first + 4; word++) {
      const sum = (words[word]! >>> 0) * factor + carry;
      carry = Math.floor(sum / 2 ** 32);
      words[word] = sum - carry * 2 ** 32;
    }
  }
}
