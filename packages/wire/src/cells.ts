import type { Batch, Column, Vector } from "@dre/core/plugin";
import type { Link } from "./link.js";

/** A batch stays small enough for the processor's cache, as it is walked once a column. */
const BATCH_BYTES = 256 << 10;
const MAX_BATCH_ROWS = 4096;
const MAX_BATCH_CELLS = 1 << 17;

/** Where one column's values lie among the received bytes. A null starts at 0, where no value can. */
export interface Cells {
  readonly bytes: Buffer;
  readonly view: DataView;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly count: number;
}

export interface Decoder {
  readonly column: Column;
  /** Copies the values out of the received bytes, into the column's layout. */
  decode(cells: Cells): Omit<Vector, "validity">;
}

/** The cells of a batch of rows. That of `row` in `column` is at `column * capacity + row`. */
export class Grid {
  readonly capacity: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly hasNulls: Uint8Array;
  count = 0;

  constructor(readonly width: number) {
    // An odd stride keeps the columns from competing for the same cache lines.
    this.capacity = Math.min(MAX_BATCH_ROWS, Math.floor(MAX_BATCH_CELLS / width)) + 17;
    this.starts = new Int32Array(width * this.capacity);
    this.ends = new Int32Array(width * this.capacity);
    this.hasNulls = new Uint8Array(width);
  }

  /**
   * Reads a batch of rows, and returns false when no row comes next. `scan` adds the whole rows that have arrived, moving
   * `link.at` past them, and returns true when it meets something that is not a row.
   */
  async read(link: Link, scan: (grid: Grid, link: Link) => boolean): Promise<boolean> {
    this.count = 0;
    this.hasNulls.fill(0);
    link.compact();
    while (!scan(this, link) && this.count < this.capacity && link.at < BATCH_BYTES) await link.more();
    return this.count > 0;
  }

  /** The first `count` rows. */
  decode({ bytes, view }: Link, decoders: readonly Decoder[], count: number): Batch {
    const vectors = decoders.map((decoder, column) => {
      const starts = this.starts.subarray(column * this.capacity);
      const ends = this.ends.subarray(column * this.capacity);
      const { data, offsets } = decoder.decode({ bytes, view, starts, ends, count });
      return { validity: this.hasNulls[column] ? validityOf(starts, count) : null, data, offsets };
    });
    return { length: count, vectors };
  }

  /** The rows as text, for the session's own small queries. */
  texts({ bytes }: Link): (string | null)[][] {
    return Array.from({ length: this.count }, (_, row) =>
      Array.from({ length: this.width }, (_, column) => {
        const cell = column * this.capacity + row;
        return this.starts[cell] === 0 ? null : bytes.toString("utf8", this.starts[cell], this.ends[cell]);
      }),
    );
  }
}

function validityOf(starts: Int32Array, count: number): Uint8Array {
  const bits = new Uint8Array((count + 7) >> 3);
  for (let row = 0; row < count; row++) if (starts[row] !== 0) bits[row >> 3]! |= 1 << (row & 7);
  return bits;
}
