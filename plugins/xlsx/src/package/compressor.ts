import { availableParallelism } from "node:os";
import { promisify } from "node:util";
import { constants, crc32, deflateRaw, deflateRawSync, type ZlibOptions } from "node:zlib";
import { SMALL_PART_EFFORT } from "./effort.js";
import { type Piece, Spool } from "./spool.js";

/** A file in the zip. Its pieces, one after another, are one deflate stream. */
export interface PackedPart {
  readonly crc: number;
  readonly size: number;
  readonly pieces: readonly (Piece | Promise<Piece>)[];
}

/** Each chunk wakes a thread and sets zlib up, so fewer and larger ones are quicker. */
export const CHUNK_BYTES = 4 << 20;
/** Node's pool has four threads, and the database's driver needs one. More than the cores would slow this thread. */
const MAX_IN_FLIGHT = Math.min(3, availableParallelism());
const LAST_STORED_BLOCK = 1;

const deflate = promisify(deflateRaw);

/** Deflates on this thread, which for a few kilobytes is quicker than a trip to another. */
export function packNow(bytes: Uint8Array): PackedPart {
  const piece = deflateRawSync(bytes, { ...SMALL_PART_EFFORT, chunkSize: (bytes.length >> 2) + 256 });
  return { crc: crc32(bytes), size: bytes.length, pieces: [piece] };
}

/**
 * Under 64 KB, as one uncompressed deflate block. Zip's own stored method will not do: an entry's size follows its
 * data, and readers of streams, such as Apache POI, then refuse the file.
 */
export function store(bytes: Uint8Array): PackedPart {
  const size = bytes.length;
  const header = Uint8Array.of(LAST_STORED_BLOCK, size, size >> 8, ~size, ~size >> 8);
  return { crc: crc32(bytes), size, pieces: [header, bytes] };
}

/** Deflates chunks on Node's thread pool, each ending on a byte boundary so that they can be joined. */
export class Compressor {
  private readonly spool = new Spool();
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly spareChunks: Buffer[] = [];
  /** How much the latest chunk shrank. */
  private ratio = 0.3;

  /** `chunk` must stay unchanged, and may come back from `newChunk`. */
  compress(chunk: Buffer, length: number, effort: ZlibOptions, last: boolean): Promise<Piece> {
    // With the flush asked for up front and room for the whole result, zlib needs this thread only once.
    const flush = last ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    const options = {
      ...effort,
      flush,
      finishFlush: flush,
      chunkSize: Math.ceil(length * this.ratio * 1.2) + 1024,
    };
    const piece = deflate(chunk.subarray(0, length), options).then((bytes) => {
      if (length > CHUNK_BYTES / 2) this.ratio = bytes.length / length;
      if (chunk.length === CHUNK_BYTES) this.spareChunks.push(chunk);
      return this.spool.keep(bytes);
    });
    this.inFlight.add(piece);
    // A failed piece stays in flight, so the next wait reports it.
    piece.then(
      () => this.inFlight.delete(piece),
      () => {},
    );
    return piece;
  }

  newChunk(atLeast: number): Buffer {
    if (atLeast > CHUNK_BYTES) return Buffer.allocUnsafe(atLeast);
    return this.spareChunks.pop() ?? Buffer.allocUnsafe(CHUNK_BYTES);
  }

  /** Back-pressure: resolves when there is room for more. */
  async ready(): Promise<void> {
    while (this.inFlight.size > MAX_IN_FLIGHT) await Promise.race(this.inFlight);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.inFlight);
    await this.spool.close();
  }
}
