import { bitAt, copyBytes, dataViewOf, type Vector } from "@dre/core/plugin";

/** An index is then one byte, and a text column with more values than this compresses well enough without. */
const MAX_ENTRIES = 256;
const MAX_BYTES = 16_384;
const SLOT_BITS = 11;

/** The distinct texts of one column in one row group. */
export class Dictionary {
  size = 0;
  /** The entries in PLAIN encoding. Entry `i` has its length at `starts[i]`, and then its bytes. */
  private readonly bytes = new Uint8Array(MAX_BYTES);
  private readonly view = dataViewOf(this.bytes);
  private readonly starts = new Int32Array(MAX_ENTRIES + 1);
  /** An open-addressed table of indexes, with -1 for a free slot. */
  private readonly slots = new Int16Array(1 << SLOT_BITS).fill(-1);

  /** The index of each value that is not null. Undefined when the dictionary has no room for them all. */
  indexesOf({ data, offsets, validity }: Vector, length: number): Uint8Array | undefined {
    const indexes = new Uint8Array(length);
    const view = dataViewOf(data);
    let count = 0;
    for (let row = 0; row < length; row++) {
      if (validity && !bitAt(validity, row)) continue;
      const index = this.indexOf(data, view, offsets![row]!, offsets![row + 1]!);
      if (index < 0) return undefined;
      indexes[count++] = index;
    }
    return indexes.subarray(0, count);
  }

  toBytes(): Uint8Array {
    return this.bytes.subarray(0, this.starts[this.size]);
  }

  private indexOf(data: Uint8Array, view: DataView, start: number, end: number): number {
    const { slots, starts, bytes } = this;
    const size = end - start;
    let hash = size;
    for (let at = start; at < end; at++) hash = (Math.imul(hash, 131) + data[at]!) | 0;
    let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (let index = slots[slot]!; index >= 0; index = slots[slot]!) {
      const entry = starts[index]! + 4;
      let same = starts[index + 1]! - entry === size;
      for (let i = 0; same && i < size; i++) same = bytes[entry + i] === data[start + i];
      if (same) return index;
      slot = (slot + 1) & (slots.length - 1);
    }

    const at = starts[this.size]!;
    if (this.size === MAX_ENTRIES || at + 4 + size > MAX_BYTES) return -1;
    this.view.setInt32(at, size, true);
    starts[this.size + 1] = copyBytes(view, start, end, this.view, at + 4);
    slots[slot] = this.size;
    return this.size++;
  }
}
