import { type Batch, bitAt, byteWidthOf, type Column, type DataType, isNull, type Vector } from "./batch.js";

/** Rows picked from several batches: pick `i` is row `rows[i]` of batch `batches[i]`. */
export interface Picks {
  readonly batches: Uint32Array;
  readonly rows: Uint32Array;
}

function gatherBits(count: number, isSet: (index: number) => boolean): Uint8Array {
  const bits = new Uint8Array((count + 7) >> 3);
  for (let index = 0; index < count; index++) if (isSet(index)) bits[index >> 3]! |= 1 << (index & 7);
  return bits;
}

function copyBytes(from: Uint8Array, start: number, end: number, to: Uint8Array, at: number): void {
  // A view and a call cost more than copying a short value by hand.
  if (end - start > 48) to.set(from.subarray(start, end), at);
  else for (let i = start; i < end; i++) to[at + i - start] = from[i]!;
}

function gatherVector(type: DataType, vectorOf: (index: number) => Vector, rows: Uint32Array): Vector {
  const count = rows.length;
  const hasNulls = rows.some((row, index) => isNull(vectorOf(index), row));
  const validity = hasNulls ? gatherBits(count, (index) => !isNull(vectorOf(index), rows[index]!)) : null;
  if (type.kind === "boolean") {
    return { validity, data: gatherBits(count, (index) => bitAt(vectorOf(index).data, rows[index]!)), offsets: null };
  }
  const width = byteWidthOf(type);
  if (width !== undefined) {
    const data = new Uint8Array(count * width);
    rows.forEach((row, index) => copyBytes(vectorOf(index).data, row * width, (row + 1) * width, data, index * width));
    return { validity, data, offsets: null };
  }
  const offsets = new Int32Array(count + 1);
  rows.forEach((row, index) => {
    const from = vectorOf(index).offsets!;
    offsets[index + 1] = offsets[index]! + from[row + 1]! - from[row]!;
  });
  const data = new Uint8Array(offsets[count]!);
  rows.forEach((row, index) => {
    const from = vectorOf(index);
    copyBytes(from.data, from.offsets![row]!, from.offsets![row + 1]!, data, offsets[index]!);
  });
  return { validity, data, offsets };
}

/** Copies the picked rows into a batch of their own, which holds nothing of the others. */
export function gather(columns: readonly Column[], sources: readonly Batch[], { batches, rows }: Picks): Batch {
  const vectors = columns.map(({ type }, column) =>
    gatherVector(type, (index) => sources[batches[index]!]!.vectors[column]!, rows),
  );
  return { length: rows.length, vectors };
}

export function sliceBatch(columns: readonly Column[], batch: Batch, start: number, end: number): Batch {
  if (start === 0 && end >= batch.length) return batch;
  const rows = Uint32Array.from({ length: Math.min(end, batch.length) - start }, (_, index) => start + index);
  return gather(columns, [batch], { batches: new Uint32Array(rows.length), rows });
}

export async function* firstRows(
  columns: readonly Column[],
  batches: AsyncIterable<Batch>,
  limit: number,
): AsyncGenerator<Batch> {
  let wanted = limit;
  for await (const batch of batches) {
    if (wanted > 0) yield sliceBatch(columns, batch, 0, wanted);
    wanted -= batch.length;
    if (wanted <= 0) return;
  }
}

export function byteSizeOf({ vectors }: Batch): number {
  return vectors.reduce((size, { data, offsets }) => size + data.byteLength + (offsets?.byteLength ?? 0), 0);
}
