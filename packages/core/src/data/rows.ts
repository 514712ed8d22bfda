import {
  type Batch,
  bitAt,
  type Column,
  type DataType,
  isNull,
  smallIntegerView,
  type Vector,
  viewOf,
} from "./batch.js";
import { type Value, vectorFromValues } from "./builder.js";
import { shortestFloat32 } from "./digits.js";
import { textReaderFor } from "./spelling.js";

export type Row = readonly Value[];

const ROWS_PER_BATCH = 2048;

export function batchFromRows(columns: readonly Column[], rows: readonly Row[]): Batch {
  const valuesAt = (index: number) => rows.map((row) => row[index] ?? null);
  return { length: rows.length, vectors: columns.map((column, index) => vectorFromValues(column, valuesAt(index))) };
}

/** The simple way for a source to produce batches. Holds one batch of rows at a time. */
export async function* batchesFromRows(
  columns: readonly Column[],
  rows: Iterable<Row> | AsyncIterable<Row>,
): AsyncGenerator<Batch> {
  let pending: Row[] = [];
  for await (const row of rows) {
    if (pending.push(row) < ROWS_PER_BATCH) continue;
    yield batchFromRows(columns, pending);
    pending = [];
  }
  if (pending.length > 0) yield batchFromRows(columns, pending);
}

/** The simple way for a format to read a batch: exact values, by position. */
export function rowsOf(columns: readonly Column[], batch: Batch): Value[][] {
  const readers = columns.map((column, index) => valueReaderFor(column.type, batch.vectors[index]!));
  return Array.from({ length: batch.length }, (_, row) => readers.map((read) => read(row)));
}

export function valueReaderFor(type: DataType, vector: Vector): (row: number) => Value {
  const read = presentReaderFor(type, vector);
  return (row) => (isNull(vector, row) ? null : read(row));
}

function presentReaderFor(type: DataType, vector: Vector): (row: number) => Value {
  switch (type.kind) {
    case "boolean":
      return (row) => bitAt(vector.data, row);
    case "integer": {
      const values =
        type.bits === 64
          ? viewOf<Record<number, bigint>>(vector, type.signed ? BigInt64Array : BigUint64Array)
          : viewOf(vector, smallIntegerView(type.bits, type.signed));
      return (row) => values[row]!;
    }
    case "float": {
      const values = viewOf<Record<number, number>>(vector, type.bits === 32 ? Float32Array : Float64Array);
      return (row) => (type.bits === 32 ? shortestFloat32(values[row]!) : values[row]!);
    }
    case "binary":
      return (row) => vector.data.subarray(vector.offsets![row], vector.offsets![row + 1]);
    default:
      return textReaderFor(type, vector);
  }
}
