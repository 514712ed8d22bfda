// Decoders of the server's binary forms, which are big-endian and count time from 2000.
import { byteWidthOf, type Column, types } from "@dre/core/plugin";
import { type Cells, type Decoder, fixed, unfit } from "@dre/wire";

const DAYS_TO_2000 = 10_957;
const MICROS_TO_2000 = DAYS_TO_2000 * 86_400e6;
const [MICROS_TO_2000_HIGH, MICROS_TO_2000_LOW] = [Math.floor(MICROS_TO_2000 / 2 ** 32), MICROS_TO_2000 % 2 ** 32];
const [MIN_INT32, MAX_INT32] = [-(2 ** 31), 2 ** 31 - 1];

function swap16({ view, starts, count }: Cells): Int16Array {
  const values = new Int16Array(count);
  for (let row = 0; row < count; row++) if (starts[row] !== 0) values[row] = view.getInt16(starts[row]!);
  return values;
}

function swap32({ view, starts, count }: Cells): Int32Array {
  const values = new Int32Array(count);
  for (let row = 0; row < count; row++) if (starts[row] !== 0) values[row] = view.getInt32(starts[row]!);
  return values;
}

function swap64({ view, starts, count }: Cells): Int32Array {
  const words = new Int32Array(count * 2);
  for (let row = 0; row < count; row++) {
    const start = starts[row]!;
    if (start === 0) continue;
    words[row * 2] = view.getInt32(start + 4);
    words[row * 2 + 1] = view.getInt32(start);
  }
  return words;
}

/** An integer, a float or a time, whose bytes only change order. */
export function bigEndian(column: Column): Decoder {
  const width = byteWidthOf(column.type);
  const swap = width === 8 ? swap64 : width === 4 ? swap32 : swap16;
  return { column, decode: (cells) => fixed(swap(cells)) };
}

function infinite(name: string, kind: string) {
  return unfit(name, `an infinite ${kind}`, "Cast the column to text, or replace the value with `nullif`.");
}

export function dates(name: string): Decoder {
  const decode = (cells: Cells) => {
    const days = swap32(cells);
    for (let row = 0; row < days.length; row++) {
      if (days[row] === MAX_INT32 || days[row] === MIN_INT32) throw infinite(name, "date");
      days[row]! += DAYS_TO_2000;
    }
    return fixed(days);
  };
  return { column: { name, type: types.date }, decode };
}

export function timestamps(column: Column): Decoder {
  const decode = (cells: Cells) => {
    const words = swap64(cells);
    for (let at = 0; at < words.length; at += 2) {
      const low = (words[at]! >>> 0) + MICROS_TO_2000_LOW;
      const high = words[at + 1]!;
      if (high === MAX_INT32 || high === MIN_INT32) throw infinite(column.name, "timestamp");
      const shifted = high + MICROS_TO_2000_HIGH + (low >= 2 ** 32 ? 1 : 0);
      if (shifted > MAX_INT32) throw unfit(column.name, "a timestamp past the year 294246", "Cast the column to text.");
      words[at] = low;
      words[at + 1] = shifted;
    }
    return fixed(words);
  };
  return { column, decode };
}
