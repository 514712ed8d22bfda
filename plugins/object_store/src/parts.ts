import { createHash } from "node:crypto";
import { open, readFile } from "node:fs/promises";
import { cancellable, type DeliveryFile, DreError } from "@dre/core/plugin";

const PART_BYTES = 8 * 1024 * 1024;
const MAX_PARTS = 10_000;
const PARTS_AT_ONCE = 4;

export interface Part {
  readonly bytes: Buffer;
  /** The store refuses bytes that do not match it. Buckets with a retention lock demand it. */
  readonly md5: Buffer;
}

const partOf = (bytes: Buffer): Part => ({ bytes, md5: createHash("md5").update(bytes).digest() });

/** The whole file, when it is small enough for one request. */
export async function singlePart({ path, size }: DeliveryFile): Promise<Part | undefined> {
  return size <= PART_BYTES ? partOf(await readFile(path)) : undefined;
}

/** Sends a file's parts a few at a time, holding only those, and returns the results in order. One failure stops all. */
export async function sendParts<T>(
  { path, size }: DeliveryFile,
  runSignal: AbortSignal,
  send: (part: Part, index: number, signal: AbortSignal) => Promise<T>,
): Promise<T[]> {
  const partBytes = Math.max(PART_BYTES, Math.ceil(size / MAX_PARTS));
  const results: T[] = [];
  let next = 0;
  const file = await open(path);

  async function work(signal: AbortSignal): Promise<void> {
    const buffer = Buffer.allocUnsafe(partBytes);
    while (next * partBytes < size && !signal.aborted) {
      const index = next++;
      const length = Math.min(partBytes, size - index * partBytes);
      const { bytesRead } = await file.read(buffer, 0, length, index * partBytes);
      if (bytesRead < length) throw new DreError(`${path} shrank while it was being uploaded.`, { kind: "delivery" });
      results[index] = await send(partOf(buffer.subarray(0, length)), index, signal);
    }
  }

  try {
    await cancellable(runSignal, (signal) => Promise.all(Array.from({ length: PARTS_AT_ONCE }, () => work(signal))));
    return results;
  } finally {
    await file.close();
  }
}
