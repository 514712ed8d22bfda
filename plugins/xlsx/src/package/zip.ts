import type { Sink } from "@dre/core/plugin";
import { Zip, type ZipInputFile } from "fflate";
import type { PackedPart } from "./compressor.js";

const DEFLATE = 8;
const WRITE_BYTES = 256 << 10;
const MAX_ZIP32_BYTES = 0xffff_ffff;
const VERSION_OFFSET = 4;
const ZIP64_VERSION = 45;
/** A fixed local time, so that the same rows give the same bytes on any day and in any zone. */
const MODIFIED = new Date(1980, 0, 2);

/** Writes parts that are already deflated. Holds one piece at a time. */
export async function writeZip(parts: Iterable<[string, PackedPart]>, sink: Sink, signal: AbortSignal): Promise<void> {
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pending.push(bytes);
    pendingBytes += bytes.length;
  });
  const flush = () => {
    signal.throwIfAborted();
    const bytes = pending.length === 1 ? pending[0]! : Buffer.concat(pending);
    pending = [];
    pendingBytes = 0;
    return sink.write(bytes);
  };

  for (const [filename, { crc, size, pieces }] of parts) {
    const entry: ZipInputFile = { filename, crc, size, compression: DEFLATE, mtime: MODIFIED };
    zip.add(entry);
    for (const [index, promised] of pieces.entries()) {
      const piece = await promised;
      const header = pending.length;
      const bytes = typeof piece === "function" ? await piece() : piece;
      entry.ondata!(null, bytes as Uint8Array<ArrayBuffer>, index === pieces.length - 1);
      // Excel wants an entry's own header to announce Zip64. fflate writes that header before it knows the size.
      if (index === 0 && size > MAX_ZIP32_BYTES) pending[header]![VERSION_OFFSET] = ZIP64_VERSION;
      if (bytes !== piece || pendingBytes >= WRITE_BYTES) await flush();
    }
  }
  zip.end();
  await flush();
}
