// Each function writes ASCII at `at` and returns the position after it. Digits are stored four at a time, so up to
// three bytes after that position are overwritten too. The caller has made room.

const MINUS = 0x2d;
const POINT = 0x2e;

/** Every power of ten that a double holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

export function writeAscii(out: DataView, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out.setUint8(at + i, text.charCodeAt(i));
  return at + text.length;
}

const PAIRS = Array.from({ length: 100 }, (_, pair) => String(pair).padStart(2, "0"));
/** The four ASCII digits of 0 to 9999, thousands in the low byte. Joining makes them ten times sooner than a loop. */
const QUADS = new Int32Array(new TextEncoder().encode(PAIRS.map((high) => high + PAIRS.join(high)).join("")).buffer);

/** The four digits of a value from 0 to 9999, as a little-endian word. */
export function quadOf(value: number): number {
  return QUADS[value]!;
}

/** Eight digits of a value below 10^8. */
export function writeEightDigits(out: DataView, at: number, value: number): number {
  const high = ((value | 0) / 10_000) | 0;
  out.setInt32(at, QUADS[high]!, true);
  out.setInt32(at + 4, QUADS[(value - high * 10_000) | 0]!, true);
  return at + 8;
}

/** Exactly `count` digits, from one to four. */
function writeFew(out: DataView, at: number, value: number, count: number): number {
  out.setInt32(at, QUADS[value]! >> (32 - count * 8), true);
  return at + count;
}

/** Exactly `count` digits, with zeros in front, of a value below 2^31. */
export function writeDigits(out: DataView, at: number, value: number, count: number): number {
  const all = value | 0;
  if (count <= 4) return writeFew(out, at, all, count);
  if (count > 8) return writeEightDigits(out, writeFew(out, at, (all / 1e8) | 0, count - 8), all % 1e8);
  const high = (all / 10_000) | 0;
  return writeFew(out, writeFew(out, at, high, count - 4), all - high * 10_000, 4);
}

/** A value from 0 to 9999, without zeros in front. Its length takes no branch, which real data would mispredict. */
function writeLeading(out: DataView, at: number, value: number): number {
  return writeFew(out, at, value, 4 + ((value - 10) >> 31) + ((value - 100) >> 31) + ((value - 1000) >> 31));
}

/** A value below 10^8, without zeros in front. */
function writeShort(out: DataView, start: number, value: number): number {
  if (value < 10_000) return writeLeading(out, start, value);
  const high = (value / 10_000) | 0;
  const at = writeLeading(out, start, high);
  out.setInt32(at, QUADS[value - high * 10_000]!, true);
  return at + 4;
}

/** Any safe integer. */
export function writeInteger(out: DataView, start: number, integer: number): number {
  out.setUint8(start, MINUS);
  return writeWhole(out, start + +(integer < 0), Math.abs(integer));
}

/** A safe integer that is not negative. */
export function writeWhole(out: DataView, at: number, value: number): number {
  if (value < 1e8) return writeShort(out, at, value | 0);
  const high = (value / 1e8) | 0;
  return writeEightDigits(out, writeShort(out, at, high), (value - high * 1e8) | 0);
}

/** The safe integer `unscaled` divided by 10^scale, with exactly `scale` decimals, of which there are at most nine. */
export function writeScaled(out: DataView, start: number, unscaled: number, scale: number): number {
  if (scale === 0) return writeInteger(out, start, unscaled);
  out.setUint8(start, MINUS);
  const value = Math.abs(unscaled);
  const divisor = POWERS_OF_TEN[scale]!;
  const whole = Math.floor(value / divisor);
  const at = writeWhole(out, start + +(unscaled < 0), whole);
  out.setUint8(at, POINT);
  return writeDigits(out, at + 1, (value - whole * divisor) | 0, scale);
}

/** The 64-bit integer in two 32-bit words at `index`, or NaN when a JS number would round it. */
export function safeInt64(words: Int32Array, index: number): number {
  const high = words[index + 1]!;
  return high > -0x200000 && high < 0x200000 ? high * 0x1_0000_0000 + (words[index]! >>> 0) : Number.NaN;
}

/** The 128-bit integer in four words at `index`, or NaN when a JS number would round it. */
export function safeInt128(words: Int32Array, index: number): number {
  const sign = words[index + 1]! >> 31;
  return words[index + 2] === sign && words[index + 3] === sign ? safeInt64(words, index) : Number.NaN;
}

/** The signed integer in `count` 32-bit words at `index`. */
export function bigIntAt(words: Int32Array, index: number, count: number): bigint {
  let value = BigInt(words[index + count - 1]!);
  for (let word = count - 2; word >= 0; word--) value = (value << 32n) | BigInt(words[index + word]! >>> 0);
  return value;
}

/** The double with the fewest digits that reads back as the same 32-bit float. */
export function shortestFloat32(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const size = Math.abs(value);
  const wholeDigits = Math.floor(Math.log10(size)) + 1;
  // Six digits always survive a trip through a float, unless it is subnormal.
  for (let digits = size < 2 ** -126 ? 1 : 6; ; digits++) {
    const places = digits - wholeDigits;
    const scale = places >= 0 && places <= 12 ? POWERS_OF_TEN[places]! : 0;
    // Up to 10^12 the product is exact, so arithmetic gives what the much slower `toPrecision` does.
    const shorter = scale ? Math.floor(size * scale + 0.5) / scale : Number(size.toPrecision(digits));
    if (Math.fround(shorter) === size) return value < 0 ? -shorter : shorter;
  }
}

/** The shortest digits that read back the same: `7.0`, `2.5e-7`, `1e21`, `NaN`, `inf`. */
export function floatText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e-5 && size < 1e16) return Number.isInteger(value) ? `${value}.0` : String(value);
  if (size === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  if (size === Infinity) return value > 0 ? "inf" : "-inf";
  return value.toExponential().replace("e+", "e");
}
