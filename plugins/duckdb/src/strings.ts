// A DuckDB string is a record of four 32-bit words: its length, then up to 12 bytes, or else a prefix and a pointer.
import { copyBytes, dataViewOf, type Vector } from "@dre/core/plugin";
import type { Vector as NativeVector } from "@duckdb/node-bindings";
import { allocate, isPresent, validityOf, wordsOf } from "./buffers.js";
import { native } from "./native.js";

const INLINE_BYTES = 12;
const PAGE_BYTES = 4096;

export function readStrings(vector: NativeVector, length: number): Vector {
  const validity = validityOf(vector, length);
  const records = wordsOf(native.vector_get_data(vector, length * 16));
  const offsets = new Int32Array(length + 1);
  let size = 0;
  for (let row = 0; row < length; row++) {
    if (isPresent(validity, row)) size += records[row * 4]!;
    offsets[row + 1] = size;
  }
  if (size >= 2 ** 31) throw new RangeError("2,048 rows of one column hold more than the limit of 2 GB.");

  const data = allocate(size + INLINE_BYTES);
  const out = dataViewOf(data);
  const heap = new Heap();
  for (let row = 0; row < length; row++) {
    const at = offsets[row]!;
    if (offsets[row + 1]! - at <= INLINE_BYTES) {
      out.setInt32(at, records[row * 4 + 1]!, true);
      out.setInt32(at + 4, records[row * 4 + 2]!, true);
      out.setInt32(at + 8, records[row * 4 + 3]!, true);
      continue;
    }
    // Strings that lie back to back in DuckDB's memory are copied in one go.
    const address = addressAt(records, row);
    while (
      row + 1 < length &&
      offsets[row + 2]! - offsets[row + 1]! > INLINE_BYTES &&
      addressAt(records, row + 1) === address + offsets[row + 1]! - at
    ) {
      row++;
    }
    heap.copy(address, offsets[row + 1]! - at, out, at);
  }
  return { validity, data: data.subarray(0, size), offsets };
}

function addressAt(records: Int32Array, row: number): number {
  return records[row * 4 + 3]! * 2 ** 32 + (records[row * 4 + 2]! >>> 0);
}

/** Views of DuckDB's memory. Getting one is slow, so each covers whole pages and serves every string in them. */
class Heap {
  private readonly views = new Map<number, DataView>();
  private readonly pointer = new Uint32Array(2);

  copy(address: number, size: number, out: DataView, at: number): void {
    const page = Math.floor(address / PAGE_BYTES);
    const start = (address - page * PAGE_BYTES) | 0;
    let view = this.views.get(page);
    if (!view || view.byteLength < start + size) {
      this.pointer[0] = page * PAGE_BYTES;
      this.pointer[1] = address / 2 ** 32;
      const pages = Math.ceil((start + size) / PAGE_BYTES);
      view = dataViewOf(native.get_data_from_pointer(this.pointer.buffer, 0, pages * PAGE_BYTES));
      this.views.set(page, view);
    }
    copyBytes(view, start, start + size, out, at);
  }
}
