import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MEMORY_BUDGET = 32 << 20;
/** A file takes the larger of this much and this share of all before it, so that a huge workbook has few open. */
const FILE_BYTES = 8 << 20;
const FILE_SHARE = 1 / 16;

/** Compressed bytes, or the way to read them back once, into a buffer that the next read reuses. */
export type Piece = Uint8Array | (() => Promise<Uint8Array>);

interface SpoolFile {
  readonly handle: Promise<FileHandle>;
  size: number;
  unread: number;
}

/**
 * Holds compressed pieces until the zip is written: the first 32 MB in memory, the rest in files. Each file
 * goes as soon as it is read back, and the workbook takes over its room on the disk and in the system's cache.
 */
export class Spool {
  private size = 0;
  private readonly files: SpoolFile[] = [];
  private readBuffer = Buffer.alloc(0);

  async keep(bytes: Uint8Array): Promise<Piece> {
    const { length } = bytes;
    this.size += length;
    // A copy, because zlib's result is a view of a much larger buffer.
    if (this.size <= MEMORY_BUDGET) return Buffer.from(bytes);
    const file = this.fileWithRoom();
    const position = file.size;
    file.size += length;
    file.unread++;
    const handle = await file.handle;
    for (let done = 0; done < length; ) {
      done += (await handle.write(bytes, done, length - done, position + done)).bytesWritten;
    }
    return this.reader(file, position, length);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.files.map(async ({ handle }) => (await handle).close()));
  }

  private fileWithRoom(): SpoolFile {
    const last = this.files.at(-1);
    // One with nothing left to read is closed.
    if (last?.unread && last.size < Math.max(FILE_BYTES, this.size * FILE_SHARE)) return last;
    this.files.push({ handle: openNamelessFile(), size: 0, unread: 0 });
    return this.files.at(-1)!;
  }

  /** Apart from `keep`, so that the closure does not hold on to the bytes. */
  private reader(file: SpoolFile, position: number, length: number): Piece {
    return async () => {
      if (this.readBuffer.length < length) this.readBuffer = Buffer.allocUnsafe(length * 2);
      const buffer = this.readBuffer;
      const handle = await file.handle;
      const { bytesRead } = await handle.read(buffer, 0, length, position);
      if (bytesRead < length) throw new Error("The workbook's temporary file could not be read back.");
      if (--file.unread === 0) await handle.close();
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
