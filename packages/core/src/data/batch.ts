export type TimeUnit = "s" | "ms" | "us" | "ns";

/** The closed set of column types. The comments give each one's layout in `Vector.data`, which is Arrow's. */
export type DataType =
  /** One bit a row. */
  | { readonly kind: "boolean" }
  | { readonly kind: "integer"; readonly bits: 8 | 16 | 32 | 64; readonly signed: boolean }
  | { readonly kind: "float"; readonly bits: 32 | 64 }
  /** A 128-bit integer, scaled by 10^scale. */
  | { readonly kind: "decimal"; readonly precision: number; readonly scale: number }
  /** An exact decimal of varying scale, held as its text: `-12.50`, never with an exponent. */
  | { readonly kind: "numeric" }
  /** UTF-8 bytes. */
  | { readonly kind: "text" }
  /** Compact JSON, held as text. */
  | { readonly kind: "json" }
  | { readonly kind: "binary" }
  /** 32-bit days since 1970-01-01. */
  | { readonly kind: "date" }
  /** 64-bit units since midnight. */
  | { readonly kind: "time"; readonly unit: "us" | "ns" }
  /** 64-bit units since 1970: an instant to show in `zone`, or a wall time when `zone` is null. */
  | { readonly kind: "timestamp"; readonly unit: TimeUnit; readonly zone: string | null };

export interface Column {
  readonly name: string;
  readonly type: DataType;
}

/** One column's values in one batch. Plain data, which nobody changes once it is handed on. */
export interface Vector {
  /** A set bit, lowest first, marks a row that has a value. Null when every row has one. */
  readonly validity: Uint8Array | null;
  /** Little-endian values, starting on an 8-byte boundary; for types with `offsets`, their bytes back to back. */
  readonly data: Uint8Array;
  /** For numeric, text, json and binary: row `i` is `data[offsets[i]]` up to `data[offsets[i + 1]]`. */
  readonly offsets: Int32Array | null;
}

export interface Batch {
  /** The number of rows, at least 1. */
  readonly length: number;
  readonly vectors: readonly Vector[];
}

/** A result set. It has columns even when it has no rows, and may fail at any batch. */
export interface ResultStream {
  readonly columns: readonly Column[];
  readonly batches: AsyncIterable<Batch>;
}

export const types = {
  boolean: { kind: "boolean" },
  int32: { kind: "integer", bits: 32, signed: true },
  int64: { kind: "integer", bits: 64, signed: true },
  float64: { kind: "float", bits: 64 },
  numeric: { kind: "numeric" },
  text: { kind: "text" },
  json: { kind: "json" },
  binary: { kind: "binary" },
  date: { kind: "date" },
  time: { kind: "time", unit: "us" },
  timestamp: { kind: "timestamp", unit: "us", zone: null },
  timestampUtc: { kind: "timestamp", unit: "us", zone: "UTC" },
} as const satisfies Record<string, DataType>;

export const unitsPerSecond: Readonly<Record<TimeUnit, number>> = { s: 1, ms: 1e3, us: 1e6, ns: 1e9 };

/** Bytes a row, or undefined for booleans and for types that have offsets. */
export function byteWidthOf(type: DataType): number | undefined {
  switch (type.kind) {
    case "integer":
    case "float":
      return type.bits / 8;
    case "decimal":
      return 16;
    case "date":
      return 4;
    case "time":
    case "timestamp":
      return 8;
    default:
      return undefined;
  }
}

export function isNumberType({ kind }: DataType): boolean {
  return kind === "integer" || kind === "float" || kind === "decimal" || kind === "numeric";
}

export function isTemporalType({ kind }: DataType): boolean {
  return kind === "date" || kind === "time" || kind === "timestamp";
}

export function bitAt(bitmap: Uint8Array, row: number): boolean {
  return (bitmap[row >> 3]! & (1 << (row & 7))) !== 0;
}

export function isNull({ validity }: Vector, row: number): boolean {
  return validity !== null && !bitAt(validity, row);
}

interface ViewConstructor<View> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

/** A vector's data as a typed array, without copying. */
export function viewOf<View>({ data }: Vector, View: ViewConstructor<View>): View {
  return new View(data.buffer, data.byteOffset, Math.floor(data.byteLength / View.BYTES_PER_ELEMENT));
}

/** The typed array for integers narrower than 64 bits. */
export function smallIntegerView(bits: 8 | 16 | 32, signed: boolean): ViewConstructor<Record<number, number>> {
  if (bits === 32) return signed ? Int32Array : Uint32Array;
  if (bits === 16) return signed ? Int16Array : Uint16Array;
  return signed ? Int8Array : Uint8Array;
}
