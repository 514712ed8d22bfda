import { copyBytes, dataViewOf } from "@dre/core/plugin";
import type { PartWriter } from "../package/part-writer.js";
import { type ColumnCells, TEXT } from "./column-cells.js";
import { put, snippet } from "./snippet.js";
import { MAX_ESCAPED_BYTES, TEXT_TAG_BYTES, writeTextElement } from "./text.js";

/** The table's budget. Text that does not fit is written in its cell instead. */
const MAX_STRINGS = 1 << 17;
const MAX_BYTES = 8 << 20;
/** After this many new strings in a row, a column leaves the second half of the budget to columns that repeat. */
const MAX_MISSES = 256;
export const NOT_SHARED = -1;

// A string's record is its number, its length, then its bytes. Position 0 holds none, and marks a free slot.
const LENGTH = 4;
const BYTES = 8;
const FIRST_RECORD = 8;

const OPEN = snippet("<si>");
const CLOSE = snippet("</t></si>");

/** The workbook's table of strings: a hash table over UTF-8 bytes, so that looking one up allocates nothing. */
export class SharedStrings {
  /** Only stored so that the compiler keeps the reads that make it. */
  prefetched = 0;
  private count = 0;
  private records = dataViewOf(Buffer.allocUnsafe(1024));
  private used = FIRST_RECORD;
  /** Pairs of a string's hash and its record's position. At most half are in use. */
  private slots = new Int32Array(256);

  /** `existing` strings, a template's own, come first. */
  constructor(private readonly existing: number) {}

  get total(): number {
    return this.existing + this.count;
  }

  /** The string's number, or NOT_SHARED when it is new and the table is full. */
  indexOf(text: DataView): number {
    return this.find(hashOf(text, 0, text.byteLength), text, 0, text.byteLength);
  }

  /** Sets `stringIndexes` for a column's TEXT cells in these rows. */
  lookUp(cells: ColumnCells, from: number, to: number): void {
    const { kinds, text, offsets, stringIndexes } = cells;
    if (cells.misses >= MAX_MISSES && this.hasUsed(0.5)) {
      stringIndexes.fill(NOT_SHARED, from, to);
      return;
    }
    for (let row = from; row < to; row++) stringIndexes[row] = hashOf(text, offsets[row]!, offsets[row + 1]!);
    this.prefetch(stringIndexes, from, to);
    let { misses } = cells;
    for (let row = from; row < to; row++) {
      if (kinds[row] !== TEXT) continue;
      const known = this.total;
      const index = this.find(stringIndexes[row]!, text, offsets[row]!, offsets[row + 1]!);
      stringIndexes[row] = index;
      misses = index === NOT_SHARED || index === known ? misses + 1 : 0;
    }
    cells.misses = misses;
  }

  async writeTo(out: PartWriter): Promise<void> {
    const { records } = this;
    for (let record = FIRST_RECORD; record < this.used; ) {
      const from = record + BYTES;
      record = from + records.getInt32(record + LENGTH, true);
      out.reserve((record - from) * MAX_ESCAPED_BYTES + TEXT_TAG_BYTES);
      const end = writeTextElement(out.view, put(out.view, out.at, OPEN), records, from, record);
      out.at = put(out.view, end, CLOSE);
    }
    await out.compressor.ready();
  }

  private hasUsed(shareOfBudget: number): boolean {
    return this.count >= MAX_STRINGS * shareOfBudget || this.used >= MAX_BYTES * shareOfBudget;
  }

  /** A large table is not in the CPU's cache. Reads that no branch waits on are fetched many at a time. */
  private prefetch(hashes: Int32Array, from: number, to: number): void {
    const { slots, records } = this;
    const mask = slots.length - 2;
    let bits = 0;
    for (let row = from; row < to; row++) bits ^= records.getUint8(slots[(hashes[row]! & mask) + 1]!);
    this.prefetched = bits;
  }

  private find(hash: number, text: DataView, from: number, to: number): number {
    const { slots, records } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const record = slots[slot + 1]!;
      if (record === 0) return this.hasUsed(1) ? NOT_SHARED : this.add(slot, hash, text, from, to);
      if (slots[slot] === hash && holds(records, record, text, from, to)) return records.getInt32(record, true);
    }
  }

  private add(slot: number, hash: number, text: DataView, from: number, to: number): number {
    const record = this.used;
    const end = record + BYTES + to - from;
    if (end > this.records.byteLength) {
      const grown = dataViewOf(Buffer.allocUnsafe(end * 2));
      copyBytes(this.records, 0, record, grown, 0);
      this.records = grown;
    }
    this.records.setInt32(record, this.total, true);
    this.records.setInt32(record + LENGTH, to - from, true);
    this.used = copyBytes(text, from, to, this.records, record + BYTES);
    this.slots[slot] = hash;
    this.slots[slot + 1] = record;
    if (++this.count * 4 > this.slots.length) this.growSlots();
    return this.total - 1;
  }

  private growSlots(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    const mask = this.slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (this.slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      this.slots[slot] = old[from]!;
      this.slots[slot + 1] = old[from + 1]!;
    }
  }
}

function holds(records: DataView, record: number, text: DataView, from: number, to: number): boolean {
  if (records.getInt32(record + LENGTH, true) !== to - from) return false;
  let at = record + BYTES;
  let i = from;
  // Eight bytes of UTF-8 never spell NaN or -0, so equal doubles are equal bytes.
  for (; i + 8 <= to; i += 8, at += 8) if (text.getFloat64(i, true) !== records.getFloat64(at, true)) return false;
  for (; i < to; i++, at++) if (text.getUint8(i) !== records.getUint8(at)) return false;
  return true;
}

function hashOf(text: DataView, from: number, to: number): number {
  let hash = mix(to - from);
  let i = from;
  for (; i + 8 <= to; i += 8)
    hash = (mix(hash ^ text.getInt32(i, true)) + Math.imul(text.getInt32(i + 4, true), 0x85eb_ca6b)) | 0;
  for (; i + 4 <= to; i += 4) hash = mix(hash ^ text.getInt32(i, true));
  let tail = 0;
  for (; i < to; i++) tail = (tail << 8) | text.getUint8(i);
  return mix(mix(hash ^ tail));
}

function mix(bits: number): number {
  const product = Math.imul(bits, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
