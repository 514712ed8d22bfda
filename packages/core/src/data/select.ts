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

function gatherFixed(width: number, sources: readonly Vector[], { batches, rows }: Picks): Uint8Array {
  const data = new Uint8Array(rows.length * width);
  for (let index = 0, at = 0; index < rows.length; index++) {
    const from = sources[batches[index]!]!.data;
    for (let byte = rows[index]! * width, end = byte + width; byte < end; byte++) data[at++] = from[byte]!;
  }
  return data;
}

function gatherVarying(validity: Vector["validity"], sources: readonly Vector[], { batches, rows }: Picks): Vector {
  const offsets = new Int32Array(rows.length + 1);
  for (let index = 0; index < rows.length; index++) {
    const from = sources[batches[index]!]!.offsets!;
    offsets[index + 1] = offsets[index]! + from[rows[index]! + 1]! - from[rows[index]!]!;
  }
  const data = new Uint8Array(offsets[rows.length]!);
  for (let index = 0; index < rows.length; index++) {
    const source = sources[batches[index]!]!;
    const from = source.data;
    const start = source.offsets![rows[index]!]!;
    const at = offsets[index]!;
    const size = offsets[index + 1]! - at;
    // A view and a call cost more than copying a short value by hand.
    if (size > 48) data.set(from.subarray(start, start + size), at);
    else for (let i = 0; i < size; i++) data[at + i] = from[start + i]!;
  }
  return { validity, data, offsets };
}

function gatherVector(type: DataType, sources: readonly Vector[], picks: Picks): Vector {
  const { batches, rows } = picks;
  const sourceOf = (index: number) => sources[batches[index]!]!;
  const isPresent = (index: number) => !isNull(sourceOf(index), rows[index]!);
  const hasNulls = sources.some(({ validity }) => validity) && rows.some((_, index) => !isPresent(index));
  const validity = hasNulls ? gatherBits(rows.length, isPresent) : null;
  if (type.kind === "boolean") {
    const data = gatherBits(rows.length, (index) => bitAt(sourceOf(index).data, rows[index]!));
    return { validity, data, offsets: null };
  }
  const width = byteWidthOf(type);
  if (width === undefined) return gatherVarying(validity, sources, picks);
  return { validity, data: gatherFixed(width, sources, picks), offsets: null };
}

/** Copies the picked rows into a batch of their own, which holds nothing of the others. */
export function gather(columns: readonly Column[], sources: readonly Batch[], picks: Picks): Batch {
  const vectorsOf = (column: number) => sources.map(({ vectors }) => vectors[column]!);
  const vectors = columns.map(({ type }, column) => gatherVector(type, vectorsOf(column), picks));
  return { length: picks.rows.length, vectors };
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
