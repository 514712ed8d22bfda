import { bufferOf, type Sink } from "@dre/core/plugin";
import { Zip, type ZipInputFile } from "fflate";
import type { PackedPart } from "./compressor.js";

const DEFLATE = 8;
const WRITE_BYTES = 256 << 10;
const MAX_ZIP32_BYTES = 0xffff_ffff;
/** Excel wants a Zip64 entry to ask for version 4.5 in both of its headers, where fflate always writes 2.0. */
const ZIP64_VERSION = 45;
const LOCAL_VERSION_AT = 4;
const CENTRAL = { signature: 0x0201_4b50, version: 6, size: 24, nameLength: 28, extraLength: 30, length: 46 };
/** A fixed local time, so that the bytes depend on neither the day nor the zone. */
const MODIFIED = new Date(1980, 0, 2);

/** Writes parts that are already deflated. Holds one piece at a time. */
export async function writeZip(
  parts: Iterable<readonly [string, PackedPart]>,
  sink: Sink,
  signal: AbortSignal,
): Promise<void> {
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pending.push(bytes);
    pendingBytes += bytes.length;
  });
  const flush = async () => {
    signal.throwIfAborted();
    const bytes = pending.length === 1 ? pending[0]! : Buffer.concat(pending);
    pending = [];
    pendingBytes = 0;
    await sink.write(bytes);
  };

  for (const [filename, { crc, size, pieces }] of parts) {
    const entry: ZipInputFile = { filename, crc, size, compression: DEFLATE, mtime: MODIFIED };
    zip.add(entry);
    for (const [index, promised] of pieces.entries()) {
      const piece = promised instanceof Promise ? await promised : promised;
      const header = pending.length;
      const bytes = typeof piece === "function" ? await piece() : piece;
      entry.ondata!(null, bytes as Uint8Array<ArrayBuffer>, index === pieces.length - 1);
      if (index === 0 && size > MAX_ZIP32_BYTES) pending[header]![LOCAL_VERSION_AT] = ZIP64_VERSION;
      if (bytes !== piece || pendingBytes >= WRITE_BYTES) await flush();
    }
  }
  zip.end();
  markZip64Entries(bufferOf(pending.at(-1)!));
  await flush();
}

function markZip64Entries(directory: Buffer): void {
  for (let at = 0; directory.readUInt32LE(at) === CENTRAL.signature; ) {
    if (directory.readUInt32LE(at + CENTRAL.size) === MAX_ZIP32_BYTES) directory[at + CENTRAL.version] = ZIP64_VERSION;
    at +=
      CENTRAL.length +
      directory.readUInt16LE(at + CENTRAL.nameLength) +
      directory.readUInt16LE(at + CENTRAL.extraLength);
  }
}
