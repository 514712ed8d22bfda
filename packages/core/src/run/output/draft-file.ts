import { closeSync, openSync, writeFile, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { DreError } from "../../errors/error.js";

/** Below this, the trip to another thread takes longer than the write. */
const BACKGROUND_BYTES = 256 * 1024;

const writeInBackground = promisify(writeFile);

/** A file that grows in the order of the calls. Large writes run beside the format, which fills its next buffer. */
export class DraftFile {
  size = 0;
  private readonly descriptor: number;
  private isOpen = true;
  /** The last of the writes in the background. A failed one stays, and fails all that follow. */
  private pending: Promise<void> | undefined;

  constructor(path: string) {
    this.descriptor = openSync(path, "w");
  }

  async append(bytes: Uint8Array): Promise<void> {
    if (!this.isOpen) throw new DreError("The format wrote to a file that is already closed.");
    this.size += bytes.byteLength;
    if (!this.pending && bytes.byteLength < BACKGROUND_BYTES) return writeFileSync(this.descriptor, bytes);
    const start = () => writeInBackground(this.descriptor, bytes);
    await (this.pending = this.pending?.then(start) ?? start());
  }

  /** Fails unless everything was written. */
  async close(): Promise<void> {
    this.isOpen = false;
    try {
      await this.pending;
    } finally {
      closeSync(this.descriptor);
    }
  }
}
