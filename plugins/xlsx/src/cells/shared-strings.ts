import { type PartWriter, viewOver } from "../package/part-writer.js";
import { put, snippet } from "./snippet.js";
import { MAX_ESCAPED_BYTES, writeTextElement } from "./text.js";

/** The table's budget. Text that does not fit is written in its cell instead. */
const MAX_STRINGS = 1 << 16;
const MAX_BYTES = 4 << 20;
export const NOT_SHARED = -1;

const OPEN = snippet("<si>");
const CLOSE = snippet("</t></si>");
const TAG_BYTES = 64;

/** The workbook's table of strings: a hash table over UTF-8 bytes, so that looking one up allocates nothing. */
export class SharedStrings {
  private count = 0;
  private bytes = Buffer.allocUnsafe(1024);
  private view = viewOver(this.bytes);
  /** String `i` lies from `offsets[i]` to `offsets[i + 1]`. */
  private readonly offsets = [0];
  /** Pairs of a string's hash and its position plus one. At most half are in use. */
  private slots = new Int32Array(256);

  /** `existing` strings, a template's own, come first. */
  constructor(private readonly existing: number) {}

  get total(): number {
    return this.existing + this.count;
  }

  get isFull(): boolean {
    return this.count === MAX_STRINGS || this.offsets[this.count]! >= MAX_BYTES;
  }

  /** The string's number, or NOT_SHARED when it is new and the table is full. */
  indexOf(text: DataView, from: number, to: number): number {
    const hash = hashOf(text, from, to);
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const position = slots[slot + 1]! - 1;
      if (position < 0) return this.isFull ? NOT_SHARED : this.add(slot, hash, text, from, to);
      if (slots[slot] === hash && this.equals(position, text, from, to)) return this.existing + position;
    }
  }

  async writeTo(out: PartWriter): Promise<void> {
    for (let position = 0; position < this.count; position++) {
      const from = this.offsets[position]!;
      const to = this.offsets[position + 1]!;
      out.reserve((to - from) * MAX_ESCAPED_BYTES + TAG_BYTES);
      const end = writeTextElement(out.bytes, out.view, put(out.view, out.at, OPEN), this.view, from, to);
      out.at = put(out.view, end, CLOSE);
    }
    await out.compressor.ready();
  }

  private equals(position: number, text: DataView, from: number, to: number): boolean {
    const { view } = this;
    let at = this.offsets[position]!;
    if (this.offsets[position + 1]! - at !== to - from) return false;
    let i = from;
    for (; i + 4 <= to; i += 4, at += 4) if (text.getInt32(i, true) !== view.getInt32(at, true)) return false;
    for (; i < to; i++, at++) if (text.getUint8(i) !== view.getUint8(at)) return false;
    return true;
  }

  private add(slot: number, hash: number, text: DataView, from: number, to: number): number {
    let at = this.offsets[this.count]!;
    if (at + to - from > this.bytes.length) {
      this.bytes = Buffer.concat([this.bytes], (at + to - from) * 2);
      this.view = viewOver(this.bytes);
    }
    for (let i = from; i < to; i++) this.bytes[at++] = text.getUint8(i);
    this.offsets.push(at);
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.count;
    if (this.count * 4 > this.slots.length) this.growSlots();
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

function hashOf(text: DataView, from: number, to: number): number {
  let hash = to - from;
  let i = from;
  for (; i + 4 <= to; i += 4) hash = mix(hash ^ text.getInt32(i, true));
  let tail = 0;
  for (; i < to; i++) tail = (tail << 8) | text.getUint8(i);
  return mix(mix(hash ^ tail));
}

function mix(bits: number): number {
  const product = Math.imul(bits, 0x9e37_79b1);
  return product ^ (product >>> 15);
}
