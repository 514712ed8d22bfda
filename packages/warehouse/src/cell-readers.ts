// Turns the cells of a page into vectors, a column at a time.
import {
  type Batch,
  byteWidthOf,
  type Column,
  copyBytes,
  DreError,
  dataViewOf,
  daysFromCivil,
  POWERS_OF_TEN,
  SECONDS_PER_DAY,
  scaledExactly,
  type Value,
  type Vector,
  vectorFromValues,
} from "@dre/core/plugin";
import { type CellScanner, damaged, NULL_CELL } from "./cells.js";

const ROWS_PER_BATCH = 4096;
const WORD = 2 ** 32;
const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;
const SPACE = 0x20;

/** Some rows of one column. Row `i` starts at `spans[first + i * step]`, and its end follows. */
export interface Cells {
  readonly bytes: Buffer;
  readonly spans: Int32Array;
  readonly first: number;
  readonly step: number;
  readonly length: number;
}

export interface CellReader {
  readonly column: Column;
  read(cells: Cells): Vector;
}

export function* batchesOfCells(
  { bytes, spans, cellCount }: CellScanner,
  readers: readonly CellReader[],
): Generator<Batch> {
  const rows = cellCount / readers.length;
  if (!Number.isInteger(rows)) throw damaged();
  const step = readers.length * 2;
  for (let row = 0; row < rows; row += ROWS_PER_BATCH) {
    const length = Math.min(ROWS_PER_BATCH, rows - row);
    const vectors = readers.map((reader, index) =>
      reader.read({ bytes, spans, first: row * step + index * 2, step, length }),
    );
    yield { length, vectors };
  }
}

function validityOf({ spans, first, step, length }: Cells): Uint8Array | null {
  let validity: Uint8Array | null = null;
  for (let row = 0; row < length; row++) {
    if (spans[first + row * step] !== NULL_CELL) continue;
    validity ??= new Uint8Array((length + 7) >> 3).fill(0xff);
    validity[row >> 3]! &= ~(1 << (row & 7));
  }
  return validity;
}

/** For rarer types: makes a string of each cell, and has `convert` spell it as DRE does. */
export function convertingReader(column: Column, convert: (text: string) => Value = String): CellReader {
  return {
    column,
    read({ bytes, spans, first, step, length }) {
      const values = Array.from({ length }, (_, row) => {
        const start = spans[first + row * step]!;
        return start === NULL_CELL ? null : convert(bytes.toString("utf8", start, spans[first + row * step + 1]));
      });
      return vectorFromValues(column, values);
    },
  };
}

export function textReader(column: Column): CellReader {
  return {
    column,
    read(cells) {
      const { spans, first, step, length } = cells;
      const offsets = new Int32Array(length + 1);
      for (let row = 0, at = first; row < length; row++, at += step) {
        offsets[row + 1] = offsets[row]! + (spans[at] === NULL_CELL ? 0 : spans[at + 1]! - spans[at]!);
      }
      const data = new Uint8Array(offsets[length]!);
      const [from, to] = [dataViewOf(cells.bytes), dataViewOf(data)];
      for (let row = 0, at = first; row < length; row++, at += step) {
        if (spans[at] !== NULL_CELL) copyBytes(from, spans[at]!, spans[at + 1]!, to, offsets[row]!);
      }
      return { validity: validityOf(cells), data, offsets };
    },
  };
}

const trueInitials = Buffer.from("tT1");

export function booleanReader(column: Column): CellReader {
  return {
    column,
    read(cells) {
      const { bytes, spans, first, step, length } = cells;
      const data = new Uint8Array((length + 7) >> 3);
      for (let row = 0; row < length; row++) {
        const start = spans[first + row * step]!;
        const initial = start === NULL_CELL ? 0 : bytes[start];
        const isTrue = initial === trueInitials[0] || initial === trueInitials[1] || initial === trueInitials[2];
        if (isTrue) data[row >> 3]! |= 1 << (row & 7);
      }
      return { validity: validityOf(cells), data, offsets: null };
    },
  };
}

export function floatReader(column: Column): CellReader {
  const spelledOut = convertingReader(column);
  return {
    column,
    read(cells) {
      const { bytes, spans, first, step, length } = cells;
      const values = new Float64Array(length);
      for (let row = 0, at = first; row < length; row++, at += step) {
        if (spans[at] === NULL_CELL) continue;
        values[row] = Number(bytes.toString("latin1", spans[at], spans[at + 1]));
        if (Number.isNaN(values[row])) return spelledOut.read(cells);
      }
      return { validity: validityOf(cells), data: new Uint8Array(values.buffer), offsets: null };
    },
  };
}

/** Reads a cell as the integer that its type stores. NaN leaves it to a slower, exact reading. */
type QuickParse = (bytes: Buffer, start: number, end: number) => number;

function integerReader(column: Column, quick: QuickParse, exact: (text: string) => bigint): CellReader {
  const width = byteWidthOf(column.type)! / 4;
  return {
    column,
    read(cells) {
      const { bytes, spans, first, step, length } = cells;
      const words = new Int32Array(length * width);
      for (let row = 0, at = first; row < length; row++, at += step) {
        if (spans[at] === NULL_CELL) continue;
        const value = quick(bytes, spans[at]!, spans[at + 1]!);
        const word = row * width;
        if (Number.isSafeInteger(value)) {
          words[word] = value;
          if (width > 1) words[word + 1] = Math.floor(value / WORD);
          if (width > 2 && value < 0) words[word + 2] = words[word + 3] = -1;
        } else {
          const wide = exact(bytes.toString("latin1", spans[at], spans[at + 1]));
          for (let i = 0; i < width; i++) words[word + i] = Number(BigInt.asIntN(32, wide >> BigInt(32 * i)));
        }
      }
      return { validity: validityOf(cells), data: new Uint8Array(words.buffer), offsets: null };
    },
  };
}

/**
 * For a type stored as the cell's decimal number times 10^`scale`: integers, decimals, and days or seconds since
 * 1970. Anything after a space is ignored. `hint` says what to do about a value that does not fit.
 */
export function scaledReader(column: Column, scale: number, hint?: string): CellReader {
  const bits = byteWidthOf(column.type)! * 8;
  return integerReader(
    column,
    (bytes, start, end) => parseScaled(bytes, start, end, scale),
    (text) => {
      const value = scaledExactly(text.split(" ")[0]!, scale);
      if (value !== undefined && BigInt.asIntN(bits, value) === value) return value;
      throw new DreError(
        `Column "${column.name}" has the value ${text}, which its ${column.type.kind} type cannot hold.`,
        { hint },
      );
    },
  );
}

function parseScaled(bytes: Buffer, start: number, end: number, scale: number): number {
  const negative = bytes[start] === MINUS;
  let value = 0;
  let missingPlaces = scale;
  let inFraction = false;
  for (let at = negative ? start + 1 : start; at < end && bytes[at] !== SPACE; at++) {
    const digit = bytes[at]! - ZERO;
    if (bytes[at] === POINT) inFraction = true;
    else if (digit < 0 || digit > 9) return NaN;
    else if (!inFraction || missingPlaces-- > 0) value = value * 10 + digit;
    else if (digit !== 0) return NaN;
  }
  if (start === end || missingPlaces >= POWERS_OF_TEN.length) return NaN;
  return (negative ? -value : value) * POWERS_OF_TEN[Math.max(missingPlaces, 0)]!;
}

const DATE_LENGTH = "2031-03-09".length;
const SECONDS_AT = "2031-03-09T14:05:".length;
const pairAt = (bytes: Buffer, at: number) => (bytes[at]! - ZERO) * 10 + bytes[at + 1]! - ZERO;

function daysAt(bytes: Buffer, at: number): number {
  return daysFromCivil(pairAt(bytes, at) * 100 + pairAt(bytes, at + 2), pairAt(bytes, at + 5), pairAt(bytes, at + 8));
}

function parseIsoDate(bytes: Buffer, start: number, end: number): number {
  return end - start === DATE_LENGTH ? daysAt(bytes, start) : NaN;
}

function parseIsoMicroseconds(bytes: Buffer, start: number, end: number): number {
  const minutes = pairAt(bytes, start + DATE_LENGTH + 1) * 60 + pairAt(bytes, start + DATE_LENGTH + 4);
  const whole = (daysAt(bytes, start) * SECONDS_PER_DAY + minutes * 60) * 1e6;
  const isQuick = end - start > SECONDS_AT && Number.isSafeInteger(whole);
  return isQuick ? whole + parseScaled(bytes, start + SECONDS_AT, end, 6) : NaN;
}

/** For a date, or a timestamp in microseconds, in ISO 8601 with no offset. */
export function isoReader(column: Column): CellReader {
  const isDate = column.type.kind === "date";
  return integerReader(column, isDate ? parseIsoDate : parseIsoMicroseconds, (text) => {
    const stored = dataViewOf(vectorFromValues(column, [text]).data);
    return isDate ? BigInt(stored.getInt32(0, true)) : stored.getBigInt64(0, true);
  });
}
