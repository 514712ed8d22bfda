import { closeSync, openSync, writeFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { DreError } from "../../errors/error.js";

/** Linux caches a larger write in larger pages, which a virtual machine must often get from its host first. */
const WRITE_BYTES = 128 << 10;
/** A format that never waits for anything else would keep signals and timers from being seen. */
const BYTES_PER_TURN = 4 << 20;

/** A file that grows in the order of the calls. Bytes just made are in this core's cache, so this thread writes them. */
export class DraftFile {
  size = 0;
  private readonly descriptor: number;
  private isOpen = true;
  private nextTurn = BYTES_PER_TURN;
  /** A failed write fails all that follow, and the file, even if the format ignores it. */
  private failure: { readonly error: unknown } | undefined;

  constructor(path: string) {
    this.descriptor = openSync(path, "w");
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  async append(bytes: Uint8Array): Promise<void> {
    if (!this.isOpen) throw new DreError("The format wrote to a file that is already closed.");
    if (this.failure) throw this.failure.error;
    try {
      for (let at = 0; at < bytes.length; at += WRITE_BYTES)
        writeFileSync(this.descriptor, bytes.subarray(at, at + WRITE_BYTES));
    } catch (error) {
      this.failure = { error };
      throw error;
    }
    this.size += bytes.length;
    if (this.size < this.nextTurn) return;
    this.nextTurn = this.size + BYTES_PER_TURN;
    await setImmediate();
  }

  /** Fails unless everything was written. */
  close(): void {
    this.isOpen = false;
    try {
      closeSync(this.descriptor);
    } catch (error) {
      this.failure ??= { error };
    }
    if (this.failure) throw this.failure.error;
  }
}
