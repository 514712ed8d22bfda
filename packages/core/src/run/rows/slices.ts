// One query's rows, regrouped by driver row. Rows are dealt into buckets of neighbouring driver rows, each small
// enough to hold in memory; rows run in driver order, so each bucket is loaded once.
import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Batch, Column } from "../../data/batch.js";
import { byteSizeOf, gather, type Picks } from "../../data/select.js";
import { OWNER_ONLY } from "../../records/journal.js";
import { rereadable, type StoredResult } from "../../records/stored-result.js";
import { collectingEvery } from "./garbage.js";

/** Small buckets keep memory flat. A huge result gets larger ones, or its pieces would be many and tiny. */
const BUCKET_BYTES = { least: 1024 * 1024, most: 4 * 1024 * 1024 };
const FEW_BUCKETS = 128;
const BYTES_PER_COLLECTION = 8 * 1024 * 1024;
const ROWS_PER_BATCH = 2048;
const BUCKETS_IN_MEMORY = 2;

/** A batch, with the driver row that each of its rows belongs to; -1 for an orphan. */
interface Owned {
  readonly batch: Batch;
  readonly owners: Int32Array;
}

interface Bucket {
  readonly firstOwner: number;
  owners: number;
  /** Where its pieces are in the file, in the query's order. */
  readonly pieces: { readonly offset: number; readonly length: number }[];
}

/** A stable counting sort. Group `g` is `starts[g]` up to `starts[g + 1]` of the picks; a negative group is dropped. */
function groupRows(
  parts: readonly Owned[],
  groups: number,
  groupOf: (owner: number) => number,
): Picks & { starts: Uint32Array } {
  const starts = new Uint32Array(groups + 1);
  for (const { owners } of parts) for (const owner of owners) if (owner >= 0) starts[groupOf(owner) + 1]!++;
  for (let group = 0; group < groups; group++) starts[group + 1]! += starts[group]!;
  const next = starts.slice();
  const [batches, rows] = [new Uint32Array(starts[groups]!), new Uint32Array(starts[groups]!)];
  for (const [index, { owners }] of parts.entries()) {
    owners.forEach((owner, row) => {
      if (owner < 0) return;
      const at = next[groupOf(owner)]!++;
      batches[at] = index;
      rows[at] = row;
    });
  }
  return { batches, rows, starts };
}

const between = ({ batches, rows }: Picks, start: number, end: number): Picks => ({
  batches: batches.subarray(start, end),
  rows: rows.subarray(start, end),
});

export class Slices {
  private readonly counts: Uint32Array;
  private readonly bucketOf: Uint32Array;
  private readonly buckets: Bucket[] = [];
  private readonly loaded = new Map<Bucket, { sources: Batch[] } & ReturnType<typeof groupRows>>();
  private descriptor: number | undefined;
  private size = 0;
  private readonly noteBytes = collectingEvery(BYTES_PER_COLLECTION);

  constructor(
    private readonly columns: readonly Column[],
    owners: number,
    private readonly path: string,
  ) {
    this.counts = new Uint32Array(owners);
    this.bucketOf = new Uint32Array(owners);
  }

  /** Reads the result twice: to size the buckets, and to fill them. `ownersOf` is told which pass it is in. */
  async fill(result: StoredResult, ownersOf: (batch: Batch, isFirstPass: boolean) => Int32Array): Promise<void> {
    const bytes = new Float64Array(this.counts.length);
    for await (const batch of result.batches) {
      const bytesPerRow = byteSizeOf(batch) / batch.length;
      for (const owner of ownersOf(batch, true)) {
        if (owner < 0) continue;
        this.counts[owner]!++;
        bytes[owner]! += bytesPerRow;
      }
    }
    const total = bytes.reduce((sum, size) => sum + size, 0);
    const bucketBytes = Math.min(Math.max(total / FEW_BUCKETS, BUCKET_BYTES.least), BUCKET_BYTES.most);
    let room = -1;
    bytes.forEach((size, owner) => {
      if (size > room) {
        this.buckets.push({ firstOwner: owner, owners: 0, pieces: [] });
        room = bucketBytes;
      }
      room -= size;
      this.buckets.at(-1)!.owners++;
      this.bucketOf[owner] = this.buckets.length - 1;
    });

    this.descriptor = openSync(this.path, "w+", OWNER_ONLY);
    let [pending, pendingBytes] = [[] as Owned[], 0];
    for await (const batch of result.batches) {
      pending.push({ batch, owners: ownersOf(batch, false) });
      pendingBytes += byteSizeOf(batch);
      if (pendingBytes < bucketBytes * 2) continue;
      this.deal(pending);
      [pending, pendingBytes] = [[], 0];
    }
    this.deal(pending);
  }

  private deal(parts: readonly Owned[]): void {
    const grouped = groupRows(parts, this.buckets.length, (owner) => this.bucketOf[owner]!);
    const sources = parts.map(({ batch }) => batch);
    for (const [index, bucket] of this.buckets.entries()) {
      const picks = between(grouped, grouped.starts[index]!, grouped.starts[index + 1]!);
      if (picks.rows.length === 0) continue;
      const owners = new Int32Array(picks.rows).map((row, at) => parts[picks.batches[at]!]!.owners[row]!);
      const bytes = serialize({ batch: gather(this.columns, sources, picks), owners } satisfies Owned);
      writeFileSync(this.descriptor!, bytes);
      bucket.pieces.push({ offset: this.size, length: bytes.length });
      this.size += bytes.length;
      this.noteBytes(bytes.length);
    }
  }

  private readPiece({ offset, length }: Bucket["pieces"][number]): Owned {
    const bytes = Buffer.allocUnsafeSlow(length);
    readSync(this.descriptor!, bytes, 0, length, offset);
    return deserialize(bytes) as Owned;
  }

  private *batchesOf(owner: number): Generator<Batch> {
    const bucket = this.buckets[this.bucketOf[owner]!]!;
    if (bucket.owners === 1) {
      // This one slice may be larger than memory. Gathering also realigns what was read from the file.
      for (const piece of bucket.pieces) {
        const part = this.readPiece(piece);
        yield* this.inBatches(
          [part.batch],
          groupRows([part], 1, () => 0),
        );
      }
      return;
    }
    if (!this.loaded.has(bucket)) {
      const parts = bucket.pieces.map((piece) => this.readPiece(piece));
      if (this.loaded.size >= BUCKETS_IN_MEMORY) this.loaded.delete(this.loaded.keys().next().value!);
      this.loaded.set(bucket, {
        ...groupRows(parts, bucket.owners, (one) => one - bucket.firstOwner),
        sources: parts.map(({ batch }) => batch),
      });
    }
    const grouped = this.loaded.get(bucket)!;
    const index = owner - bucket.firstOwner;
    yield* this.inBatches(grouped.sources, between(grouped, grouped.starts[index]!, grouped.starts[index + 1]!));
  }

  private *inBatches(sources: readonly Batch[], picks: Picks): Generator<Batch> {
    for (let start = 0; start < picks.rows.length; start += ROWS_PER_BATCH)
      yield gather(this.columns, sources, between(picks, start, start + ROWS_PER_BATCH));
  }

  /** The rows of one driver row, in the query's order. Nothing of another row is in its batches. */
  of(owner: number): StoredResult {
    const batches = rereadable(() => {
      const own = this.batchesOf(owner);
      return { next: async () => own.next() };
    });
    return { columns: this.columns, rowCount: this.counts[owner]!, batches };
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
