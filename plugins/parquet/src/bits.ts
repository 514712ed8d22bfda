import { bitAt } from "@dre/core/plugin";

/** A growing bitmap, lowest bit first. */
export class Bits {
  count = 0;
  private bytes = new Uint8Array(0);

  /** Adds the bits of the rows that `only` marks, or of all rows. A null bitmap has every bit set. */
  append(bitmap: Uint8Array | null, length: number, only: Uint8Array | null = null): void {
    const needed = (this.count + length + 7) >> 3;
    if (needed > this.bytes.length) {
      const grown = new Uint8Array(needed * 2);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    const wholeBytes = only || this.count % 8 !== 0 ? 0 : length >> 3;
    const start = this.count >> 3;
    if (bitmap) this.bytes.set(bitmap.subarray(0, wholeBytes), start);
    else this.bytes.fill(0xff, start, start + wholeBytes);
    let count = this.count + wholeBytes * 8;
    for (let row = wholeBytes * 8; row < length; row++) {
      if (only && !bitAt(only, row)) continue;
      if (!bitmap || bitAt(bitmap, row)) this.bytes[count >> 3]! |= 1 << (count & 7);
      count++;
    }
    this.count = count;
  }

  toBytes(): Uint8Array {
    return this.bytes.subarray(0, (this.count + 7) >> 3);
  }
}
