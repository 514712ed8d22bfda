// A DuckDB string is a record of four 32-bit words: its length, then up to 12 bytes, or else a prefix and a pointer.
import { copyBytes, dataViewOf, type Vector } from "@dre/core/plugin";
import type { Vector as NativeVector } from "@duckdb/node-bindings";
import { allocate, isPresent, validityOf, wordsOf } from "./buffers.js";
import { native } from "./native.js";

const INLINE_BYTES = 12;
const PAGE_BYTES = 4096;

/** Strings that lie back to back, both in DuckDB's memory and from `at` in the batch. */
interface Run {
  readonly address: number;
  bytes: number;
  readonly at: number;
}

/** A copy of some of DuckDB's memory. */
interface Span {
  readonly address: number;
  readonly view: DataView;
}

export function readStrings(vector: NativeVector, length: number): Vector {
  const validity = validityOf(vector, length);
  const records = wordsOf(native.vector_get_data(vector, length * 16));
  const offsets = new Int32Array(length + 1);
  let size = 0;
  let longest = 0;
  for (let row = 0; row < length; row++) {
    const bytes = isPresent(validity, row) ? records[row * 4]! : 0;
    longest = Math.max(longest, bytes);
    offsets[row + 1] = size += bytes;
  }
  if (size >= 2 ** 31) throw new RangeError("2,048 rows of one column hold more than the limit of 2 GB.");

  const data = allocate(size + INLINE_BYTES);
  const out = dataViewOf(data);
  // These writes pass their end, so the longer strings come after them.
  for (let row = 0; row < length; row++) {
    const at = offsets[row]!;
    if (offsets[row + 1]! - at > INLINE_BYTES) continue;
    out.setInt32(at, records[row * 4 + 1]!, true);
    out.setInt32(at + 4, records[row * 4 + 2]!, true);
    out.setInt32(at + 8, records[row * 4 + 3]!, true);
  }
  const runs = longest > INLINE_BYTES ? runsOf(records, offsets) : [];
  const spans = spansByPage(pagesOf(runs));
  for (const { address, bytes, at } of runs) {
    const span = spans.get(Math.floor(address / PAGE_BYTES))!;
    const start = (address - span.address) >>> 0;
    copyBytes(span.view, start, start + bytes, out, at);
  }
  return { validity, data: data.subarray(0, size), offsets };
}

function runsOf(records: Int32Array, offsets: Int32Array): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (let row = 0; row < offsets.length - 1; row++) {
    const at = offsets[row]!;
    const bytes = offsets[row + 1]! - at;
    if (bytes <= INLINE_BYTES) continue;
    const address = records[row * 4 + 3]! * 2 ** 32 + (records[row * 4 + 2]! >>> 0);
    if (run && address === run.address + run.bytes && at === run.at + run.bytes) run.bytes += bytes;
    else runs.push((run = { address, bytes, at }));
  }
  return runs;
}

/** The pages of memory that the runs lie in, in order. */
function pagesOf(runs: readonly Run[]): Float64Array {
  const pages = new Set<number>();
  let latest = -1;
  for (const { address, bytes } of runs) {
    for (let page = Math.floor(address / PAGE_BYTES); page * PAGE_BYTES < address + bytes; page++) {
      if (page !== latest) pages.add(page);
      latest = page;
    }
  }
  return Float64Array.from(pages).sort();
}

/** A call for memory is slow and makes a copy, so neighbouring pages come in one, and no page comes twice. */
function spansByPage(pages: Float64Array): Map<number, Span> {
  const spans = new Map<number, Span>();
  for (let first = 0, end = 1; first < pages.length; first = end++) {
    while (pages[end] === pages[end - 1]! + 1) end++;
    const address = pages[first]! * PAGE_BYTES;
    const pointer = Uint32Array.of(address, address / 2 ** 32);
    const view = dataViewOf(native.get_data_from_pointer(pointer.buffer, 0, (end - first) * PAGE_BYTES));
    const span = { address, view };
    for (let index = first; index < end; index++) spans.set(pages[index]!, span);
  }
  return spans;
}
