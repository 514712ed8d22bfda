import type { DataChunk, Result } from "@duckdb/node-bindings";
import { native } from "./native.js";

const FETCH_GRACE_MS = 1000;

export interface Chunk {
  readonly handle: DataChunk;
  readonly length: number;
}

/** A result's chunks. DuckDB works on the next ones, on its own threads, while the caller works on this one. */
export class Cursor {
  /** How many chunks to fetch before they are asked for. */
  readAhead = 0;
  /** In order. All but the last have arrived. */
  private readonly queue: Promise<Chunk | undefined>[] = [];
  /** True while a fetch is out, and for good after the last chunk or a failure. */
  private busy = false;
  private hasEnded = false;
  private closing: Promise<void> | undefined;

  constructor(
    readonly result: Result,
    private readonly fetchChunk: () => Promise<DataChunk | null>,
    private readonly interrupt: () => void,
  ) {}

  /** Undefined after the last chunk. */
  async next(): Promise<Chunk | undefined> {
    if (this.closing) throw new Error("The result was closed before all its rows were read.");
    this.fill(1);
    const chunk = await this.queue[0];
    void this.queue.shift();
    this.fill(this.readAhead);
    return chunk;
  }

  close(): Promise<void> {
    this.closing ??= this.release();
    return this.closing;
  }

  private fill(wanted: number): void {
    if (this.busy || this.closing || this.queue.length >= wanted) return;
    this.busy = true;
    const chunk = this.fetchChunk().then((handle) => {
      const length = handle ? native.data_chunk_get_size(handle) : 0;
      this.hasEnded = !handle || length === 0;
      if (!handle || this.hasEnded) return undefined;
      this.busy = false;
      this.fill(this.readAhead);
      return { handle, length };
    });
    // A failure waits for its turn in `next`.
    chunk.catch(() => {});
    this.queue.push(chunk);
  }

  private async release(): Promise<void> {
    // Interrupting a fetch would abort an open transaction, so the one in progress gets a moment to end by itself.
    const timer = setTimeout(this.interrupt, FETCH_GRACE_MS);
    await Promise.allSettled(this.queue.splice(0));
    clearTimeout(timer);
    // Destroying blocks this thread until DuckDB's own have stopped. With no fetch out, a transaction survives this.
    if (!this.hasEnded && native.result_is_streaming(this.result)) this.interrupt();
    native.destroy_result_sync(this.result);
  }
}
