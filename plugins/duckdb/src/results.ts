import type { Batch, ResultStream } from "@dre/core/plugin";
import type { DataChunk, Result } from "@duckdb/node-bindings";
import { readerFor } from "./columns.js";
import { native } from "./native.js";

const FETCH_GRACE_MS = 1000;

interface Chunk {
  readonly handle: DataChunk;
  readonly length: number;
}

/** A result's chunks. DuckDB works on the next one, on its own threads, while the caller works on this one. */
export class Cursor {
  private ahead: Promise<Chunk | undefined> | undefined;
  private closing: Promise<void> | undefined;

  constructor(
    readonly result: Result,
    private readonly fetchChunk: () => Promise<DataChunk | null>,
    private readonly interrupt: () => void,
  ) {}

  async next(prefetch: boolean): Promise<Chunk | undefined> {
    if (this.closing) throw new Error("The result was closed before all its rows were read.");
    const chunk = await (this.ahead ?? this.fetch());
    this.ahead = chunk && prefetch && !this.closing ? this.fetch() : undefined;
    return chunk;
  }

  close(): Promise<void> {
    this.closing ??= this.release();
    return this.closing;
  }

  private fetch(): Promise<Chunk | undefined> {
    const chunk = this.fetchChunk().then((handle) => {
      const length = handle ? native.data_chunk_get_size(handle) : 0;
      return handle && length > 0 ? { handle, length } : undefined;
    });
    // A failure waits for the next call to `next`.
    chunk.catch(() => {});
    return chunk;
  }

  private async release(): Promise<void> {
    // An interrupt would abort an open transaction, so the fetch in progress gets a moment to end by itself.
    const timer = setTimeout(this.interrupt, FETCH_GRACE_MS);
    await this.ahead?.catch(() => {});
    clearTimeout(timer);
    native.destroy_result_sync(this.result);
  }
}

/** Holds two chunks of 2,048 rows at a time, whatever the size of the result. */
export async function streamOf(cursor: Cursor, zone: string, limit: number): Promise<ResultStream> {
  // With a limit, a failure in rows that nobody asked for must not abort the session's transaction.
  const prefetch = limit === Infinity;
  let chunk = limit > 0 ? await cursor.next(prefetch) : undefined;
  const vectorOf = ({ handle }: Chunk, index: number) => native.data_chunk_get_vector(handle, index);
  const readers = await Promise.all(
    Array.from({ length: native.column_count(cursor.result) }, (_, index) =>
      readerFor({
        name: native.column_name(cursor.result, index),
        logicalType: native.column_logical_type(cursor.result, index),
        zone,
        first: chunk && { vector: vectorOf(chunk, index), length: chunk.length },
      }),
    ),
  );

  async function* batches(): AsyncGenerator<Batch> {
    try {
      for (let wanted = limit; chunk; chunk = wanted > 0 ? await cursor.next(prefetch) : undefined) {
        const current = chunk;
        const length = Math.min(current.length, wanted);
        wanted -= length;
        yield { length, vectors: readers.map(({ read }, index) => read(vectorOf(current, index), length)) };
      }
    } finally {
      await cursor.close();
    }
  }
  return { columns: readers.map(({ column }) => column), batches: batches() };
}
