import { DreError } from "../errors/error.js";
import { byteWidthOf, type Column, type DataType, type TimeUnit, unitsPerSecond, type Vector } from "./batch.js";
import { parseDecimal, roundDecimal } from "./decimal.js";
import { type ParsedTime, parseDate, parseTime, parseTimestamp } from "./temporal.js";

/**
 * One exact value. Integers of 64 bits are bigints; decimals, dates, times and timestamps are their text.
 * When building a batch, text is accepted for every type.
 */
export type Value = null | boolean | number | bigint | string | Uint8Array;

type Present = Exclude<Value, null>;
/** Stores a value, or returns false when the type cannot hold it exactly. */
type Store = (view: DataView, row: number, value: Present) => boolean;

/** One column's values as a vector. A value that the type cannot hold exactly is an error naming the column. */
export function vectorFromValues({ name, type }: Column, values: readonly Value[]): Vector {
  const validity = values.includes(null) ? bitmapOf(values, (value) => value !== null) : null;
  const refuse = (value: Value): never => {
    throw new DreError(`Column "${name}" has the value ${String(value)}, which is not a valid ${type.kind}.`);
  };
  if (type.kind === "boolean") {
    const data = bitmapOf(values, (value) => value !== null && (booleans.get(value) ?? refuse(value)));
    return { validity, data, offsets: null };
  }
  const width = byteWidthOf(type);
  if (width === undefined) return { validity, ...variableWidth(values, type.kind === "binary" ? "hex" : "utf8") };
  const view = new DataView(new ArrayBuffer(values.length * width));
  const store = storeFor(type);
  values.forEach((value, row) => {
    if (value !== null && !store(view, row, value)) refuse(value);
  });
  return { validity, data: new Uint8Array(view.buffer), offsets: null };
}

const booleans = new Map<Value, boolean>([
  [true, true],
  ["true", true],
  [false, false],
  ["false", false],
]);

function bitmapOf(values: readonly Value[], isSet: (value: Value) => boolean): Uint8Array {
  const bitmap = new Uint8Array((values.length + 7) >> 3);
  values.forEach((value, row) => {
    if (isSet(value)) bitmap[row >> 3]! |= 1 << (row & 7);
  });
  return bitmap;
}

function variableWidth(values: readonly Value[], encoding: "hex" | "utf8"): Pick<Vector, "data" | "offsets"> {
  const pieces = values.map((value) => (value instanceof Uint8Array ? value : String(value ?? "")));
  const bytes = Buffer.alloc(pieces.reduce((size, piece) => size + Buffer.byteLength(piece, encoding), 0));
  const offsets = new Int32Array(values.length + 1);
  let at = 0;
  pieces.forEach((piece, row) => {
    if (typeof piece === "string") at += bytes.write(piece, at, encoding);
    else {
      bytes.set(piece, at);
      at += piece.length;
    }
    offsets[row + 1] = at;
  });
  return { data: new Uint8Array(bytes.buffer, bytes.byteOffset, at), offsets };
}

function storeFor(type: DataType): Store {
  switch (type.kind) {
    case "integer":
      return integerStore(type.bits, type.signed, (value) => scaledExactly(value, 0));
    case "decimal": {
      const limit = 10n ** BigInt(type.precision);
      return integerStore(128, true, (value) => {
        const unscaled = scaledExactly(value, type.scale);
        return unscaled !== undefined && unscaled < limit && unscaled > -limit ? unscaled : undefined;
      });
    }
    case "date":
      return integerStore(32, true, (value) => {
        const days = parseDate(String(value));
        return days === undefined ? undefined : BigInt(days);
      });
    case "time":
      return integerStore(64, true, (value) => ticksOf(parseTime(String(value)), type.unit));
    case "timestamp":
      return integerStore(64, true, (value) => ticksOf(parseTimestamp(String(value)), type.unit));
    default:
      return floatStore(byteWidthOf(type) === 4);
  }
}

function floatStore(single: boolean): Store {
  return (view, row, value) => {
    const float = typeof value === "number" ? value : Number(String(value).replace(/inf(inity)?$/i, "Infinity"));
    if (single) view.setFloat32(row * 4, float, true);
    else view.setFloat64(row * 8, float, true);
    return value !== "" && (!Number.isNaN(float) || /^nan$/i.test(String(value)));
  };
}

function integerStore(bits: number, signed: boolean, convert: (value: Present) => bigint | undefined): Store {
  return (view, row, value) => {
    const integer = convert(value);
    if (integer === undefined) return false;
    if ((signed ? BigInt.asIntN(bits, integer) : BigInt.asUintN(bits, integer)) !== integer) return false;
    const at = (row * bits) / 8;
    if (bits >= 64) view.setBigInt64(at, integer, true);
    if (bits === 128) view.setBigInt64(at + 8, integer >> 64n, true);
    else if (bits === 32) view.setInt32(at, Number(integer), true);
    else if (bits === 16) view.setInt16(at, Number(integer), true);
    else if (bits === 8) view.setInt8(at, Number(integer));
    return true;
  };
}

/** `value` times 10^`scale`, or undefined when that is not a whole number. */
export function scaledExactly(value: Present, scale: number): bigint | undefined {
  if (typeof value === "bigint" && scale === 0) return value;
  const decimal = parseDecimal(String(value));
  if (!decimal || decimal.scale === scale) return decimal?.unscaled;
  const rounded = roundDecimal(decimal, scale);
  return roundDecimal(rounded, decimal.scale).unscaled === decimal.unscaled ? rounded.unscaled : undefined;
}

function ticksOf(time: ParsedTime | undefined, unit: TimeUnit): bigint | undefined {
  const nanosPerUnit = 1e9 / unitsPerSecond[unit];
  if (!time || time.nanos % nanosPerUnit !== 0) return undefined;
  return BigInt(time.seconds - (time.offset ?? 0)) * BigInt(unitsPerSecond[unit]) + BigInt(time.nanos / nanosPerUnit);
}
