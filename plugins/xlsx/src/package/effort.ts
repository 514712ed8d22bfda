import { constants, deflateRawSync, type ZlibOptions } from "node:zlib";

/** What suits most sheets, and serves until there is enough of one to try. */
export const USUAL_EFFORT: ZlibOptions = { level: 4 };
/** Setting zlib up is much of what a few kilobytes cost, and smaller tables are quicker to clear. */
export const SMALL_PART_EFFORT: ZlibOptions = { level: 2, windowBits: 13, memLevel: 6 };
const ZLIB_DEFAULT: ZlibOptions = {};
const { Z_FILTERED } = constants;
/**
 * From the quickest. Those of one tier take about the same relative time, and the data decides which shrinks it most: a small window
 * suits rows that resemble only their neighbours.
 */
const TIERS: readonly { readonly time: number; readonly efforts: readonly ZlibOptions[] }[] = [
  { time: 1, efforts: [{ level: 1 }, { level: 1, windowBits: 13 }] },
  { time: 1.2, efforts: [{ level: 2 }, { level: 2, windowBits: 13 }] },
  {
    time: 1.55,
    efforts: [USUAL_EFFORT, { level: 4, windowBits: 13, strategy: Z_FILTERED }, { level: 4, windowBits: 12 }],
  },
  { time: 2.4, efforts: [{ level: 5, windowBits: 13, strategy: Z_FILTERED }, { level: 5 }] },
  { time: 4, efforts: [ZLIB_DEFAULT] },
];
const TOLERATED_GROWTH = 1.135;
const SAMPLE_BYTES = 128 << 10;
const CHUNKS_PER_TRIAL = 24;

/**
 * Deflating takes longer than all the rest of a workbook. Chunks get a quick setting, and just enough of them a
 * stronger one to stay near the size of zlib's default. It goes by the sizes of samples, so the bytes are repeatable.
 */
export class EffortChooser {
  private quicker = USUAL_EFFORT;
  private stronger = USUAL_EFFORT;
  private strongerShare = 1;
  private owed = 0;
  private chunks = 0;

  effortFor(chunk: Uint8Array): ZlibOptions {
    if (chunk.length >= SAMPLE_BYTES * 2 && this.chunks++ % CHUNKS_PER_TRIAL === 0) {
      this.tryOn(chunk.subarray(-SAMPLE_BYTES));
    }
    this.owed += this.strongerShare;
    if (this.owed <= 0) return this.quicker;
    this.owed--;
    return this.stronger;
  }

  private tryOn(sample: Uint8Array): void {
    const sizeWith = (effort: ZlibOptions) => deflateRawSync(sample, effort).length;
    const limit = sizeWith(ZLIB_DEFAULT) * TOLERATED_GROWTH;
    const tried: { effort: ZlibOptions; size: number; time: number }[] = [];
    for (const { time, efforts } of TIERS) {
      tried.push(
        least(
          efforts.map((effort) => ({ effort, time, size: sizeWith(effort) })),
          ({ size }) => size,
        ),
      );
      if (tried.at(-1)!.size <= limit) break;
    }
    const stronger = tried.at(-1)!;
    const shareBeside = ({ size }: { size: number }) => (size <= limit ? 0 : (size - limit) / (size - stronger.size));
    const quicker = least(tried, (one) => one.time + shareBeside(one) * (stronger.time - one.time));
    this.quicker = quicker.effort;
    this.stronger = stronger.effort;
    this.strongerShare = shareBeside(quicker);
  }
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number): Item {
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}
