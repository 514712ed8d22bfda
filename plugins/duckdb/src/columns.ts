import {
  bigIntAt,
  byteWidthOf,
  type Column,
  type DataType,
  DreError,
  safeInt128,
  smallIntegerView,
  type TimeUnit,
  types,
  type Vector,
  vectorFromValues,
  viewOf,
} from "@dre/core/plugin";
import type { LogicalType, Vector as NativeVector } from "@duckdb/node-bindings";
import { allocate, isPresent, validityOf, wordsOf } from "./buffers.js";
import { enumReader, readUuids } from "./labels.js";
import { native } from "./native.js";
import { readStrings } from "./strings.js";

export type Read = (vector: NativeVector, length: number) => Vector;

export interface ColumnReader {
  readonly column: Column;
  readonly read: Read;
}

export interface NativeColumn {
  readonly name: string;
  readonly logicalType: LogicalType;
  /** The session's time zone. */
  readonly zone: string;
  /** Its values in the first chunk, if there is one. */
  readonly first: { readonly vector: NativeVector; readonly length: number } | undefined;
}

const { Type } = native;
const integer = (bits: 8 | 16 | 32 | 64, signed: boolean): DataType => ({ kind: "integer", bits, signed });
const timestamp = (unit: TimeUnit, zone: string | null = null): DataType => ({ kind: "timestamp", unit, zone });

/** The types whose layout in DuckDB is already the Batch's. */
const sameLayout = (zone: string): Record<number, DataType> => ({
  [Type.TINYINT]: integer(8, true),
  [Type.SMALLINT]: integer(16, true),
  [Type.INTEGER]: integer(32, true),
  [Type.BIGINT]: integer(64, true),
  [Type.UTINYINT]: integer(8, false),
  [Type.USMALLINT]: integer(16, false),
  [Type.UINTEGER]: integer(32, false),
  [Type.UBIGINT]: integer(64, false),
  [Type.FLOAT]: { kind: "float", bits: 32 },
  [Type.DOUBLE]: types.float64,
  [Type.DATE]: types.date,
  [Type.TIME]: types.time,
  [Type.TIME_NS]: { kind: "time", unit: "ns" },
  [Type.TIMESTAMP_S]: timestamp("s"),
  [Type.TIMESTAMP_MS]: timestamp("ms"),
  [Type.TIMESTAMP]: timestamp("us"),
  [Type.TIMESTAMP_NS]: timestamp("ns"),
  [Type.TIMESTAMP_TZ]: timestamp("us", zone),
  [Type.TIMESTAMP_TZ_NS]: timestamp("ns", zone),
});

export async function readerFor(source: NativeColumn): Promise<ColumnReader> {
  const { name, logicalType, first } = source;
  const reader = (type: DataType, read: Read) => ({ column: { name, type }, read });
  const id = native.get_type_id(logicalType);
  const type = sameLayout(source.zone)[id];
  if (type) return reader(type, copier({ name, type }));

  if (id === Type.BOOLEAN) return reader(types.boolean, readBooleans);
  if (id === Type.BLOB || id === Type.GEOMETRY) return reader(types.binary, readStrings);
  if (id === Type.VARCHAR && native.logical_type_get_alias(logicalType) !== "JSON") {
    return reader(types.text, readStrings);
  }
  if (id === Type.ENUM) return reader(types.text, enumReader(logicalType));
  if (id === Type.UUID) return reader(types.text, readUuids);
  if (id === Type.SQLNULL) {
    return reader(types.text, (_, length) => vectorFromValues({ name, type: types.text }, Array(length).fill(null)));
  }
  if (id === Type.DECIMAL) {
    const precision = native.decimal_width(logicalType);
    return reader({ kind: "decimal", precision, scale: native.decimal_scale(logicalType) }, decimalReader(precision));
  }
  if (id === Type.HUGEINT && !(first && exceeds38Digits(copyVector(first.vector, first.length, 16), first.length))) {
    return reader({ kind: "decimal", precision: 38, scale: 0 }, hugeIntegerReader(name));
  }
  const { textualReader } = await import("./textual.js");
  return textualReader(source);
}

function copyVector(vector: NativeVector, length: number, width: number): Vector {
  const data = native.vector_get_data(vector, length * width);
  return { validity: validityOf(vector, length), data, offsets: null };
}

function copier({ name, type }: Column): Read {
  const width = byteWidthOf(type)!;
  const mayBeInfinite = type.kind === "date" || type.kind === "timestamp";
  return (vector, length) => {
    const copy = copyVector(vector, length, width);
    if (mayBeInfinite && hasInfinity(copy, length, width / 4)) {
      throw new DreError(`Column "${name}" has an infinite ${type.kind}, which no file format can hold.`, {
        hint: "Replace it in the SQL, as in `case when isfinite(x) then x end`, or cast the column to varchar.",
      });
    }
    return copy;
  };
}

/** Infinity is the type's largest integer, and its negative. */
function hasInfinity({ data, validity }: Vector, length: number, wordsPerRow: number): boolean {
  const words = wordsOf(data);
  for (let row = 0; row < length; row++) {
    const top = words[(row + 1) * wordsPerRow - 1]!;
    if (top > -0x7fff_ffff && top < 0x7fff_ffff) continue;
    const value = bigIntAt(words, row * wordsPerRow, wordsPerRow);
    const infinity = (1n << BigInt(wordsPerRow * 32 - 1)) - 1n;
    if (isPresent(validity, row) && (value === infinity || value === -infinity)) return true;
  }
  return false;
}

function readBooleans(vector: NativeVector, length: number): Vector {
  const bytes = native.vector_get_data(vector, length);
  const data = new Uint8Array((length + 7) >> 3);
  for (let row = 0; row < length; row++) data[row >> 3]! |= (bytes[row]! & 1) << (row & 7);
  return { validity: validityOf(vector, length), data, offsets: null };
}

/** DuckDB stores a decimal in the narrowest integer that its precision allows. */
function decimalReader(precision: number): Read {
  if (precision > 18) return (vector, length) => copyVector(vector, length, 16);
  const width = precision > 9 ? 8 : precision > 4 ? 4 : 2;
  return (vector, length) => {
    const stored = {
      validity: validityOf(vector, length),
      data: native.vector_get_data(vector, length * width),
      offsets: null,
    };
    const narrow = viewOf(stored, smallIntegerView(width === 2 ? 16 : 32, true));
    const data = allocate(length * 16);
    const words = wordsOf(data);
    for (let row = 0; row < length; row++) {
      const low = narrow[width === 8 ? row * 2 : row]!;
      const high = width === 8 ? narrow[row * 2 + 1]! : low >> 31;
      words[row * 4] = low;
      words[row * 4 + 1] = high;
      words[row * 4 + 2] = words[row * 4 + 3] = high >> 31;
    }
    return { ...stored, data };
  };
}

function hugeIntegerReader(name: string): Read {
  return (vector, length) => {
    const copy = copyVector(vector, length, 16);
    if (!exceeds38Digits(copy, length)) return copy;
    throw new DreError(`Column "${name}" has a HUGEINT of 39 digits, after rows that made it a 38-digit decimal.`, {
      hint: "Cast the column to varchar.",
    });
  };
}

function exceeds38Digits({ data, validity }: Vector, length: number): boolean {
  const words = wordsOf(data);
  for (let row = 0; row < length; row++) {
    if (!isPresent(validity, row) || !Number.isNaN(safeInt128(words, row * 4))) continue;
    const value = bigIntAt(words, row * 4, 4);
    if (value >= 10n ** 38n || value <= -(10n ** 38n)) return true;
  }
  return false;
}
