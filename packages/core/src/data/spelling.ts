import { bitAt, type DataType, smallIntegerView, type Vector, viewOf } from "./batch.js";
import { copyBytes, dataViewOf } from "./bytes.js";
import { safeInt64, safeInt128, shortestFloat32, writeAscii, writeInteger, writeScaled } from "./digits.js";
import { writeFloat } from "./floats.js";
import { TickReader, writeDate, writeOffset, writeTime, writeWallTime } from "./temporal.js";
import { writeWide } from "./wide-digits.js";
import { zoneOffset } from "./zones.js";

/** Writes the UTF-8 text of a row that is not null at `at`, and returns the position after it. What follows is lost. */
export type Speller = (row: number, out: DataView, at: number) => number;

/** No value of a type without offsets needs more room than this. */
export const MAX_SCALAR_BYTES = 64;

const HEX = "0123456789abcdef";

/** How every text format spells a value. It depends on no locale and on no host timezone. */
export function spellerFor(type: DataType, vector: Vector): Speller {
  const { data } = vector;
  switch (type.kind) {
    case "boolean":
      return (row, out, at) => writeAscii(out, at, bitAt(data, row) ? "true" : "false");
    case "integer": {
      if (type.bits === 64) return int64Speller(viewOf(vector, Int32Array), type.signed);
      const values = viewOf(vector, smallIntegerView(type.bits, type.signed));
      return (row, out, at) => writeInteger(out, at, values[row]!);
    }
    case "float": {
      if (type.bits === 32) {
        const singles = viewOf(vector, Float32Array);
        const shortest = new Float64Array(1);
        return (row, out, at) => {
          shortest[0] = shortestFloat32(singles[row]!);
          return writeFloat(out, at, shortest, 0);
        };
      }
      const doubles = viewOf(vector, Float64Array);
      return (row, out, at) => writeFloat(out, at, doubles, row);
    }
    case "decimal":
      return decimalSpeller(viewOf(vector, Int32Array), type.scale);
    case "date": {
      const days = viewOf(vector, Int32Array);
      return (row, out, at) => writeDate(out, at, days[row]!);
    }
    case "time": {
      const ticks = new TickReader(vector, type.unit);
      return (row, out, at) => {
        ticks.read(row);
        return writeTime(out, at, ticks.seconds, ticks.nanos);
      };
    }
    case "timestamp":
      return timestampSpeller(new TickReader(vector, type.unit), type.zone);
    case "binary":
      return hexSpeller(data, vector.offsets!);
    default:
      return copyingSpeller(dataViewOf(data), vector.offsets!);
  }
}

function int64Speller(words: Int32Array, signed: boolean): Speller {
  const layout = { count: 2, signed, scale: 0 } as const;
  return (row, out, at) => {
    const low = words[row * 2]!;
    if (words[row * 2 + 1] === low >> 31 && (signed || low >= 0)) return writeInteger(out, at, low);
    const value = safeInt64(words, row * 2);
    if (value >= 0 || (signed && value < 0)) return writeInteger(out, at, value);
    return writeWide(out, at, words, row * 2, layout);
  };
}

function decimalSpeller(words: Int32Array, scale: number): Speller {
  const layout = { count: 4, signed: true, scale } as const;
  return (row, out, at) => {
    const unscaled = scale > 9 ? Number.NaN : safeInt128(words, row * 4);
    return Number.isNaN(unscaled) ? writeWide(out, at, words, row * 4, layout) : writeScaled(out, at, unscaled, scale);
  };
}

function timestampSpeller(ticks: TickReader, zone: string | null): Speller {
  const offsetAt = zone === null ? undefined : zoneOffset(zone);
  return (row, out, at) => {
    ticks.read(row);
    if (!offsetAt) return writeWallTime(out, at, ticks.seconds, ticks.nanos);
    const offset = offsetAt(ticks.seconds);
    return writeOffset(out, writeWallTime(out, at, ticks.seconds + offset, ticks.nanos), offset);
  };
}

function hexSpeller(data: Uint8Array, offsets: Int32Array): Speller {
  return (row, out, start) => {
    let at = start;
    for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) {
      out.setUint8(at++, HEX.charCodeAt(data[i]! >> 4));
      out.setUint8(at++, HEX.charCodeAt(data[i]! & 15));
    }
    return at;
  };
}

function copyingSpeller(data: DataView, offsets: Int32Array): Speller {
  return (row, out, at) => copyBytes(data, offsets[row]!, offsets[row + 1]!, out, at);
}

/** The same spelling as a string, for the few values that a message, a header or an error needs. */
export function textReaderFor(type: DataType, vector: Vector): (row: number) => string {
  const { data, offsets } = vector;
  if (offsets) {
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    const encoding = type.kind === "binary" ? "hex" : "utf8";
    return (row) => bytes.toString(encoding, offsets[row], offsets[row + 1]);
  }
  const spell = spellerFor(type, vector);
  const scratch = Buffer.allocUnsafe(MAX_SCALAR_BYTES);
  const view = dataViewOf(scratch);
  return (row) => scratch.toString("latin1", 0, spell(row, view, 0));
}
