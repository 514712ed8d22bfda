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

  widthOf(bytes: Uint8Array, words: DataView, start: number, end: number): number {
    if (!this.characterWidth) return countCharacters(bytes, words, start, end);
    let width = 0;
    for (let at = start; at < end; at += sizeAt(bytes, at)) width += this.widthAt(bytes, at);
    return width;
  }

  /** The end of the whole characters from `start` that fit in `width`. */
  cut(bytes: Uint8Array, start: number, end: number, width: number): number {
    let at = start;
    for (let left = width; at < end; at += sizeAt(bytes, at)) {
      left -= this.widthAt(bytes, at);
      if (left < 0) break;
    }
    return at;
  }

  private widthAt(bytes: Uint8Array, at: number): number {
    return bytes[at]! < 0x80 || !this.characterWidth ? 1 : this.characterWidth(bytes, at, at + sizeAt(bytes, at));
  }
}

function sizeAt(bytes: Uint8Array, at: number): number {
  return Math.clz32(~(bytes[at]! << 24)) || 1;
}

/** Every byte starts a character but those of the form 10xxxxxx, which are counted eight at a time. */
function countCharacters(bytes: Uint8Array, words: DataView, start: number, end: number): number {
  let count = end - start;
  let at = start;
  const marks = (word: number) => ((word & ~(word << 1)) >>> 7) & 0x01010101;
  for (; at + 8 <= end; at += 8) {
    count -= Math.imul(marks(words.getInt32(at, true)) + marks(words.getInt32(at + 4, true)), 0x01010101) >>> 24;
  }
  for (; at < end; at++) if ((bytes[at]! & 0xc0) === 0x80) count--;
  return count;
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
