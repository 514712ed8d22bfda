import { setImmediate } from "node:timers/promises";
import type { Batch, ResultStream } from "@dre/core/plugin";
import { readerFor } from "./columns.js";
import type { Chunk, Cursor } from "./cursor.js";
import { native } from "./native.js";

/** DuckDB delivers in bursts, such as a row group at a time. Reading this far ahead covers the pauses between them. */
const READ_AHEAD_BYTES = 4 << 20;
const MAX_CHUNKS_AHEAD = 48;

/** Holds a few megabytes of chunks, whatever the size of the result. */
export async function streamOf(cursor: Cursor, zone: string, limit: number): Promise<ResultStream> {
  let chunk = limit > 0 ? await cursor.next() : undefined;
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
      for (let wanted = limit; chunk; chunk = wanted > 0 ? await cursor.next() : undefined) {
        const current = chunk;
        const length = Math.min(current.length, wanted);
        wanted -= length;
        const vectors = readers.map(({ read }, index) => read(vectorOf(current, index), length));
        // Otherwise its strings stay until a garbage collection, which knows nothing of their size.
        native.data_chunk_reset(current.handle);
        // With a limit, a failure in rows that nobody asked for must not abort the session's transaction.
        if (limit === Infinity) {
          const size = vectors.reduce((sum, { data }) => sum + data.length, 1);
          cursor.readAhead = Math.min(Math.ceil(READ_AHEAD_BYTES / size), MAX_CHUNKS_AHEAD);
        }
        // A fetch can only follow another in a turn of the event loop, so two turns a batch let the cursor get ahead.
        await setImmediate();
        yield { length, vectors };
        await setImmediate();
      }
    } finally {
      await cursor.close();
    }
  }
  return { columns: readers.map(({ column }) => column), batches: batches() };
}
