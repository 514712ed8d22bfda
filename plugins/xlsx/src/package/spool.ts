import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEMORY_BUDGET = 8 << 20;

/** Compressed bytes, or the way to read them back. */
export type Piece = Uint8Array | (() => Promise<Uint8Array>);

/** Holds compressed pieces until the zip is written: the first few megabytes in memory, the rest in a file. */
export class Spool {
  private inMemory = 0;
  private onDisk = 0;
  private file: Promise<FileHandle> | undefined;

  async keep(bytes: Uint8Array): Promise<Piece> {
    const { length } = bytes;
    this.inMemory += length;
    // A copy, because zlib's result is a view of a much larger buffer.
    if (this.inMemory <= MEMORY_BUDGET) return Buffer.from(bytes);
    const position = this.onDisk;
    this.onDisk += length;
    const file = await (this.file ??= openNamelessFile());
    for (let done = 0; done < length; ) {
      done += (await file.write(bytes, done, length - done, position + done)).bytesWritten;
    }
    return reader(file, position, length);
  }

  async close(): Promise<void> {
    const file = await this.file?.catch(() => undefined);
    await file?.close();
  }
}

function reader(file: FileHandle, position: number, length: number): Piece {
  return async () => (await file.read(Buffer.allocUnsafe(length), 0, length, position)).buffer;
}

/** Unlinked at once, so that not even a crash leaves a report's rows behind. */
async function openNamelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `dre-xlsx-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
