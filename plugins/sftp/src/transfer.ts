import { open } from "node:fs/promises";
import type { SftpSession } from "./session.js";

const READ_BYTES = 1024 * 1024;
/** Above OpenSSH's 2 MB window, so that the link never waits for an acknowledgement. */
const UNACKNOWLEDGED_READS = 4;
/** Every server answers a read of this size in full. */
const DOWNLOAD_BYTES = 30 * 1024;

/**
 * Writes a local file to an open handle, holding a few megabytes of it. Many writes are on their way at once, but
 * they leave in order, since some servers ignore the offset and append.
 */
export async function writeFile(session: SftpSession, handle: Buffer, localPath: string, progressed: () => void) {
  const file = await open(localPath);
  const pieceLength = session.maxWriteLength;
  const buffer = Buffer.allocUnsafe(
    Math.min((await file.stat()).size + 1, Math.ceil(READ_BYTES / pieceLength) * pieceLength),
  );
  const unacknowledged: Promise<unknown>[] = [];
  try {
    for (let position = 0; ; ) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
      const writes: Promise<void>[] = [];
      // ssh2 copies a piece at once, so the buffer is free again. It would send the rest of a longer one late.
      for (let start = 0; start < bytesRead; start += pieceLength) {
        const length = Math.min(pieceLength, bytesRead - start);
        writes.push(
          session
            .send((sftp, done) => sftp.write(handle, buffer, start, length, position + start, done))
            .then(progressed),
        );
      }
      const written = Promise.all(writes);
      written.catch(() => {}); // It is awaited later; until then a failure must not count as unhandled.
      unacknowledged.push(written);
      position += bytesRead;
      if (bytesRead === 0) break;
      if (unacknowledged.length >= UNACKNOWLEDGED_READS) await unacknowledged.shift();
    }
    await Promise.all(unacknowledged);
  } finally {
    await file.close();
  }
}

export async function readFile(session: SftpSession, handle: Buffer, onData: (chunk: Buffer) => void) {
  const buffer = Buffer.allocUnsafe(DOWNLOAD_BYTES);
  for (let position = 0; ; ) {
    const length = await session.send<number>((sftp, done) =>
      sftp.read(handle, buffer, 0, buffer.length, position, done),
    );
    if (!length) return;
    onData(buffer.subarray(0, length));
    position += length;
  }
}
