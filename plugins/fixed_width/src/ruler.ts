import type { Encoding } from "@dre/text-files";
import type { Options } from "./options.js";

/** The width of the character whose UTF-8 bytes lie between `start` and `end`. ASCII is always 1 wide. */
type CharacterWidth = (bytes: Uint8Array, start: number, end: number) => number;

/** Measures UTF-8 text in the layout's unit. */
export class Ruler {
  private readonly characterWidth: CharacterWidth | undefined;

  constructor(unit: Options["width_unit"], encoding: Encoding) {
    this.characterWidth = unit === "bytes" ? encodedSizes(encoding) : undefined;
  }

  /** The whole characters among the first `size` bytes that fit in `limit`. */
  take(bytes: Uint8Array, size: number, limit = Infinity): { size: number; width: number } {
    let at = 0;
    let width = 0;
    while (at < size) {
      const next = at + sizeAt(bytes, at);
      const wider = width + (next === at + 1 || !this.characterWidth ? 1 : this.characterWidth(bytes, at, next));
      if (wider > limit) break;
      at = next;
      width = wider;
    }
    return { size: at, width };
  }
}

function sizeAt(bytes: Uint8Array, at: number): number {
  return Math.clz32(~(bytes[at]! << 24)) || 1;
}

function encodedSizes(encoding: Encoding): CharacterWidth {
  const sizes = new Map<number, number>();
  return (bytes, start, end) => {
    let key = 0;
    for (let at = start; at < end; at++) key = (key << 8) | bytes[at]!;
    let size = sizes.get(key);
    // A character that the encoding lacks is reported when its record is encoded.
    if (size === undefined) sizes.set(key, (size = encoding.encode(bytes.subarray(start, end))?.length ?? 1));
    return size;
  };
}
