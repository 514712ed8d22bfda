import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEMORY_BUDGET = 8 << 20;

/** Compressed bytes, or the way to read them back into a buffer that the read after next reuses. */
export type Piece = Uint8Array | (() => Promise<Uint8Array>);

/** Holds compressed pieces until the zip is written: the first few megabytes in memory, the rest in a file. */
export class Spool {
  private inMemory = 0;
  private onDisk = 0;
  /** One is read into while the other is being written out. */
  private readonly readBuffers = [Buffer.alloc(0), Buffer.alloc(0)];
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
    return this.reader(file, position, length);
  }

  async close(): Promise<void> {
    const file = await this.file?.catch(() => undefined);
    await file?.close();
  }

  /** Apart from `keep`, so that the closure does not hold on to the bytes. */
  private reader(file: FileHandle, position: number, length: number): Piece {
    return async () => {
      const spare = this.readBuffers.shift()!;
      const buffer = spare.length < length ? Buffer.allocUnsafe(length * 2) : spare;
      this.readBuffers.push(buffer);
      const { bytesRead } = await file.read(buffer, 0, length, position);
      if (bytesRead < length) throw new Error("The workbook's temporary file could not be read back.");
      return buffer.subarray(0, length);
    };
  }
}

/** Unlinked at once, so that not even a crash leaves a report's rows behind. */
async function openNamelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `dre-xlsx-${crypto.randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
