import { bufferOf, type DataType, isNumberType } from "@dre/core/plugin";
import type { Options } from "./options.js";

/** Every character that a number, boolean, date, time or hexadecimal value can have. */
const SCALAR_CHARACTERS = "0123456789abcdefilnrstuN+-.: ";

/** Finds any of a few characters in UTF-8 bytes. */
class CharacterSet {
  private readonly patterns: Buffer[];
  private readonly firstBytes = new Uint8Array(256);

  constructor(readonly characters: readonly string[]) {
    this.patterns = characters.map((character) => Buffer.from(character));
    for (const pattern of this.patterns) this.firstBytes[pattern[0]!] = 1;
  }

  /** For a whole column, where the native search is many times faster than a loop. */
  occursIn(bytes: Uint8Array): boolean {
    const buffer = bufferOf(bytes);
    return this.patterns.some((pattern) => buffer.includes(pattern.length === 1 ? pattern[0]! : pattern));
  }

  occursBetween(bytes: Uint8Array, start: number, end: number): boolean {
    const { firstBytes } = this;
    for (let at = start; at < end; at++) {
      const byte = bytes[at]!;
      if (firstBytes[byte] === 0) continue;
      if (byte < 0x80 || this.patterns.some((pattern) => startsAt(bytes, at, pattern))) return true;
    }
    return false;
  }
}

function startsAt(bytes: Uint8Array, at: number, pattern: Uint8Array): boolean {
  for (let i = 0; i < pattern.length; i++) if (bytes[at + i] !== pattern[i]) return false;
  return true;
}

/** The rules of the four `quoting` modes. */
export class Quoting {
  readonly quote: Uint8Array;
  readonly quotes: CharacterSet;
  private readonly awkward: CharacterSet;
  private readonly delimiters: CharacterSet;

  constructor(private readonly options: Options) {
    this.quote = Uint8Array.from(Buffer.from(options.quote));
    this.quotes = new CharacterSet([options.quote]);
    this.delimiters = new CharacterSet([options.delimiter]);
    this.awkward = new CharacterSet([options.delimiter, options.quote, "\r", "\n"]);
  }

  isAlwaysQuoted(type: DataType): boolean {
    const { quoting } = this.options;
    return quoting === "all" || (quoting === "strings" && !isNumberType(type) && type.kind !== "boolean");
  }

  /** What gets a field quoted when it is not always so. */
  get triggers(): CharacterSet {
    return this.options.quoting === "strings" ? this.delimiters : this.awkward;
  }

  /** False when no value but text can hold a delimiter or a quote, as with the usual ones. */
  canBeAwkward(type: DataType): boolean {
    const possible = SCALAR_CHARACTERS + (isNumberType(type) ? this.options.decimal_mark : "");
    return this.awkward.characters.some((character) => possible.includes(character));
  }

  /** Writes the text between quotes, and returns the position after it. */
  enclose(text: Uint8Array, start: number, end: number, out: DataView, position: number): number {
    const { quote } = this;
    const first = quote[0]!;
    const isNarrow = quote.length === 1;
    let at = put(quote, out, position);
    for (let i = start; i < end; i++) {
      const byte = text[i]!;
      if (byte === first) {
        if (isNarrow) out.setUint8(at++, byte);
        else if (startsAt(text, i, quote)) at = put(quote, out, at);
      }
      out.setUint8(at++, byte);
    }
    return put(quote, out, at);
  }
}

/** Writes a few bytes, and returns the position after them. */
export function put(bytes: Uint8Array, out: DataView, at: number): number {
  for (let i = 0; i < bytes.length; i++) out.setUint8(at + i, bytes[i]!);
  return at + bytes.length;
}
