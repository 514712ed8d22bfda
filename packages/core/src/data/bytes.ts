/** Above this, the call into `memcpy` pays for the two views that it needs. */
const BULK_COPY_BYTES = 128;

export function dataViewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Copies a few bytes a word at a time, and returns the position after them. The two ranges must not overlap. */
export function copyBytes(from: DataView, start: number, end: number, to: DataView, at: number): number {
  const size = end - start;
  if (size < 4) {
    for (let i = 0; i < size; i++) to.setUint8(at + i, from.getUint8(start + i));
  } else if (size <= BULK_COPY_BYTES) {
    for (let i = 0; i < size - 4; i += 4) to.setInt32(at + i, from.getInt32(start + i, true), true);
    to.setInt32(at + size - 4, from.getInt32(end - 4, true), true);
  } else {
    new Uint8Array(to.buffer, to.byteOffset + at, size).set(new Uint8Array(from.buffer, from.byteOffset + start, size));
  }
  return at + size;
}
