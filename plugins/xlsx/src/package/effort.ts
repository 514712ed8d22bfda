import { constants, deflateRawSync, type ZlibOptions } from "node:zlib";

/** What suits most sheets, and serves until there is enough of one to try. */
export const USUAL_EFFORT: ZlibOptions = { level: 4 };
/** Setting zlib up is much of what a few kilobytes cost, and smaller tables are quicker to clear. */
export const SMALL_PART_EFFORT: ZlibOptions = { level: 2, windowBits: 13, memLevel: 6 };
/** Equally quick. A small window suits rows that resemble only their neighbours. */
const QUICKEST: readonly ZlibOptions[] = [{ level: 2 }, { level: 2, windowBits: 13 }];
const ZLIB_DEFAULT: ZlibOptions = {};
/** From the quickest. Which of them is good enough depends on the data far more than their speed does. */
const STRONGER: readonly ZlibOptions[] = [
  USUAL_EFFORT,
  { level: 4, windowBits: 13, strategy: constants.Z_FILTERED },
  { level: 5, windowBits: 13, strategy: constants.Z_FILTERED },
  { level: 5 },
  ZLIB_DEFAULT,
];
const TOLERATED_GROWTH = 1.135;
const SAMPLE_BYTES = 128 << 10;
const CHUNKS_PER_TRIAL = 32;

/**
 * Deflating takes longer than all the rest of a workbook. Chunks get the quickest setting, and just enough of them a
 * stronger one to stay near the size of zlib's default. It goes by the sizes of samples, so the bytes are repeatable.
 */
export class EffortChooser {
  private quickest = USUAL_EFFORT;
  private stronger = USUAL_EFFORT;
  private strongerShare = 1;
  private owed = 0;
  private chunks = 0;

  effortFor(chunk: Uint8Array): ZlibOptions {
    if (chunk.length >= SAMPLE_BYTES * 2 && this.chunks++ % CHUNKS_PER_TRIAL === 0) {
      this.tryOn(chunk.subarray(-SAMPLE_BYTES));
    }
    this.owed += this.strongerShare;
    if (this.owed <= 0) return this.quickest;
    this.owed--;
    return this.stronger;
  }

  private tryOn(sample: Uint8Array): void {
    const sizeWith = (effort: ZlibOptions) => deflateRawSync(sample, effort).length;
    const limit = sizeWith(ZLIB_DEFAULT) * TOLERATED_GROWTH;
    const sizes = QUICKEST.map(sizeWith);
    const quickest = Math.min(...sizes);
    this.quickest = QUICKEST[sizes.indexOf(quickest)]!;
    this.strongerShare = 0;
    if (quickest <= limit) return;
    for (const effort of STRONGER) {
      const size = sizeWith(effort);
      if (size > limit) continue;
      this.stronger = effort;
      this.strongerShare = (quickest - limit) / (quickest - size);
      return;
    }
  }
}
