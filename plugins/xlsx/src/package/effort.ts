import { constants, deflateRawSync, type ZlibOptions } from "node:zlib";

/** What suits most sheets, and serves until there is enough of one to try. */
export const USUAL_EFFORT: ZlibOptions = { level: 4 };
/** Setting zlib up is much of what a few kilobytes cost, and smaller tables are quicker to clear. */
export const SMALL_PART_EFFORT: ZlibOptions = { level: 2, windowBits: 13, memLevel: 6 };
const ZLIB_DEFAULT: ZlibOptions = {};
const { Z_FILTERED } = constants;
/**
 * From the quickest. Those of one tier take about as long, and the data decides which shrinks it most: a small window
 * suits rows that resemble only their neighbours.
 */
const TIERS: readonly (readonly ZlibOptions[])[] = [
  [{ level: 2 }, { level: 2, windowBits: 13 }],
  [USUAL_EFFORT, { level: 4, windowBits: 13, strategy: Z_FILTERED }, { level: 4, windowBits: 12 }],
  [{ level: 5, windowBits: 13, strategy: Z_FILTERED }, { level: 5 }],
  [ZLIB_DEFAULT],
];
const TOLERATED_GROWTH = 1.135;
const SAMPLE_BYTES = 128 << 10;
const CHUNKS_PER_TRIAL = 12;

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
    const bestOf = (tier: readonly ZlibOptions[]) =>
      tier.map((effort) => ({ effort, size: sizeWith(effort) })).reduce((a, b) => (b.size < a.size ? b : a));
    const quickest = bestOf(TIERS[0]!);
    let stronger = quickest;
    for (let tier = 1; stronger.size > limit; tier++) stronger = bestOf(TIERS[tier]!);
    this.quickest = quickest.effort;
    this.stronger = stronger.effort;
    this.strongerShare = stronger === quickest ? 0 : (quickest.size - limit) / (quickest.size - stronger.size);
  }
}
