import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { constants, gunzip } from "node:zlib";
import { damaged } from "./cells.js";

const LARGEST_STEP = 256 << 20;

/** A reply's whole body, decompressed. `body` is the stream that carries it. */
export async function readBody(
  { headers }: Pick<IncomingMessage, "headers">,
  body: Readable,
  progressed: () => void,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  body.on("data", (chunk: Buffer) => {
    progressed();
    chunks.push(chunk);
  });
  await once(body, "end");
  const bytes = Buffer.concat(chunks);
  return headers["content-encoding"] === "gzip" ? inflate(bytes).catch(() => Promise.reject(damaged())) : bytes;
}

/** gzip ends with its original size. Room for all of that lets zlib finish on its own thread, while this one is busy. */
async function inflate(bytes: Buffer): Promise<Buffer> {
  const size = bytes.readUInt32LE(bytes.length - 4);
  return promisify(gunzip)(bytes, { chunkSize: Math.min(size + constants.Z_MIN_CHUNK, LARGEST_STEP) });
}
