// Copies batches into a DuckDB table, a vector at a time.
import {
  type Batch,
  bitAt,
  byteWidthOf,
  type Column,
  type DataType,
  DreError,
  isNull,
  sqlTypeName,
  unitsPerSecond,
  type Vector,
  viewOf,
} from "@dre/core/plugin";
import type { Appender, Vector as NativeVector } from "@duckdb/node-bindings";
import { dialect } from "./dialect.js";
import { native } from "./native.js";

const INTEGERS = { 8: "tinyint", 16: "smallint", 32: "integer", 64: "bigint" };
const TIMESTAMPS = { s: "timestamp_s", ms: "timestamp_ms", us: "timestamp", ns: "timestamp_ns" };

export function storedTypeName(type: DataType): string {
  switch (type.kind) {
    case "integer":
      return (type.signed ? "" : "u") + INTEGERS[type.bits];
    case "float":
      return type.bits === 32 ? "float" : "double";
    case "numeric":
      return "varchar";
    case "time":
      return type.unit === "ns" ? "time_ns" : "time";
    case "timestamp":
      return type.zone === null ? TIMESTAMPS[type.unit] : "timestamptz";
    default:
      return sqlTypeName(type, dialect);
  }
}

/** A batch of any length, as chunks of the length that DuckDB takes. */
export function appendBatch(appender: Appender, columns: readonly Column[], batch: Batch): void {
  const chunk = native.create_data_chunk(columns.map((_, index) => native.appender_column_type(appender, index)));
  const values = columns.map((column, index) => storedValues(column, batch.vectors[index]!, batch.length));
  const size = native.vector_size();
  for (let start = 0; start < batch.length; start += size) {
    const end = Math.min(start + size, batch.length);
    native.data_chunk_set_size(chunk, end - start);
    for (const [index, vector] of batch.vectors.entries()) {
      const target = native.data_chunk_get_vector(chunk, index);
      const fixed = values[index];
      if (fixed) copy(native.copy_data_to_vector, target, fixed.bytes.subarray(start * fixed.width, end * fixed.width));
      else assignStrings(target, vector, start, end);
      if (!vector.validity) continue;
      native.vector_ensure_validity_writable(target);
      copy(native.copy_data_to_vector_validity, target, vector.validity.subarray(start >> 3, (end + 7) >> 3));
    }
    native.append_data_chunk(appender, chunk);
    native.data_chunk_reset(chunk);
  }
}

function copy(how: typeof native.copy_data_to_vector, target: NativeVector, bytes: Uint8Array): void {
  how(target, 0, bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length);
}

function assignStrings(target: NativeVector, vector: Vector, start: number, end: number): void {
  const { data, offsets } = vector;
  for (let row = start; row < end; row++) {
    if (isNull(vector, row)) continue;
    native.vector_assign_string_element_len(target, row - start, data.subarray(offsets![row], offsets![row + 1]));
  }
}

/** The values in DuckDB's layout, which is mostly Arrow's. Undefined for types of varying width. */
function storedValues(
  column: Column,
  vector: Vector,
  length: number,
): { bytes: Uint8Array; width: number } | undefined {
  const { type } = column;
  const { data } = vector;
  if (type.kind === "boolean")
    return { bytes: new Uint8Array(length).map((_, row) => Number(bitAt(data, row))), width: 1 };
  if (type.kind === "decimal" && type.precision <= 18) {
    // A narrow decimal is the low bytes of the wide one.
    const width = type.precision <= 4 ? 2 : type.precision <= 9 ? 4 : 8;
    const bytes = new Uint8Array(length * width);
    for (let at = 0; at < bytes.length; at++) bytes[at] = data[Math.floor(at / width) * 16 + (at % width)]!;
    return { bytes, width };
  }
  if (type.kind === "timestamp" && type.zone !== null && type.unit !== "us") {
    const perSecond = BigInt(unitsPerSecond[type.unit]);
    const microseconds = viewOf(vector, BigInt64Array)
      .subarray(0, length)
      .map((ticks, row) => {
        if (!isNull(vector, row) && (ticks * 1_000_000n) % perSecond !== 0n) {
          throw new DreError(
            `Column "${column.name}" has nanoseconds, which a zoned timestamp in a local test cannot hold.`,
          );
        }
        return (ticks * 1_000_000n) / perSecond;
      });
    return { bytes: new Uint8Array(microseconds.buffer), width: 8 };
  }
  const width = byteWidthOf(type);
  return width === undefined ? undefined : { bytes: data, width };
}
