import { crc32 } from "node:zlib";
import { dataViewOf } from "@dre/core/plugin";
import { CHUNK_BYTES, type Compressor, type PackedPart, packNow, store } from "./compressor.js";
import { joinCrcs } from "./crc.js";
import { EffortChooser, USUAL_EFFORT } from "./effort.js";
import type { Piece } from "./spool.js";

const FIRST_BYTES = 2048;
/** Deflating so little saves about a kilobyte, and takes a twentieth of a small workbook's time. */
const STORED_BYTES = 2048;
const SMALL_PART_BYTES = 64 << 10;
/** Bytes are written eight at a time, so a write may pass its end by seven. */
const SLACK = 8;

/** The buffer that a large part is written into. Call `reserve`, write at `at`, then move `at` on. */
export class PartWriter {
  bytes: Buffer = Buffer.allocUnsafe(FIRST_BYTES);
  view = dataViewOf(this.bytes);
  at = 0;
  private crc = 0;
  private size = 0;
  private readonly pieces: Promise<Piece>[] = [];

  constructor(
    readonly compressor: Compressor,
    private readonly chooser = new EffortChooser(),
  ) {}

  /** Makes room for `count` bytes. It may replace `bytes` and `view`, and move `at`. */
  reserve(count: number): void {
    const needed = this.at + count + SLACK;
    if (needed <= this.bytes.length) return;
    if (this.bytes.length < CHUNK_BYTES && needed <= CHUNK_BYTES) {
      const grown = needed * 4 < CHUNK_BYTES ? Buffer.allocUnsafe(needed * 4) : this.compressor.newChunk(needed);
      this.bytes.copy(grown, 0, 0, this.at);
      this.bytes = grown;
    } else {
      this.flush(false);
      this.bytes = this.compressor.newChunk(count + SLACK);
    }
    this.view = dataViewOf(this.bytes);
  }

  write(xml: string): void {
    this.reserve(Buffer.byteLength(xml));
    this.at += this.bytes.write(xml, this.at);
  }

  /** Ends the part. `head` goes before everything that was written. */
  finish(head: string): PackedPart {
    const start = Buffer.from(head);
    if (this.size + start.length + this.at <= SMALL_PART_BYTES) {
      const bytes = Buffer.concat([start, this.bytes.subarray(0, this.at)]);
      return bytes.length <= STORED_BYTES ? store(bytes) : packNow(bytes);
    }
    this.flush(true);
    return {
      crc: joinCrcs(crc32(start), this.crc, this.size),
      size: start.length + this.size,
      pieces: [this.compressor.compress(start, start.length, USUAL_EFFORT, false), ...this.pieces],
    };
  }

  private flush(last: boolean): void {
    this.crc = crc32(this.bytes.subarray(0, this.at), this.crc);
    this.size += this.at;
    const effort = this.chooser.effortFor(this.bytes.subarray(0, this.at));
    this.pieces.push(this.compressor.compress(this.bytes, this.at, effort, last));
    this.at = 0;
  }
}
