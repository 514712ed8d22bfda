// Each function writes ASCII at `at` and returns the position after it. The caller has made room.

const MINUS = 0x2d;
const POINT = 0x2e;

/** Every power of ten that a double holds exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

export function writeAscii(out: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out[at + i] = text.charCodeAt(i);
  return at + text.length;
}

/** The four ASCII digits of 0 to 9999, thousands in the low byte. */
const QUADS = new Int32Array(10_000);
for (let pair = 0; pair < 100; pair++) QUADS[pair] = 0x30303030 | ((pair / 10) << 16) | ((pair % 10) << 24);
for (let value = 100; value < 10_000; value++) QUADS[value] = QUADS[value % 100]! | (QUADS[(value / 100) | 0]! >> 16);

/** Two digits of a value from 0 to 99. */
export function writePair(out: Uint8Array, at: number, value: number): number {
  const quad = QUADS[value]!;
  out[at] = quad >> 16;
  out[at + 1] = quad >> 24;
  return at + 2;
}

/** Four digits of a value from 0 to 9999. */
export function writeQuad(out: Uint8Array, at: number, value: number): number {
  const quad = QUADS[value]!;
  out[at] = quad;
  out[at + 1] = quad >> 8;
  out[at + 2] = quad >> 16;
  out[at + 3] = quad >> 24;
  return at + 4;
}

/** Eight digits of a value below 10^8. */
export function writeEightDigits(out: Uint8Array, at: number, value: number): number {
  const high = (value / 10_000) | 0;
  return writeQuad(out, writeQuad(out, at, high), value - high * 10_000);
}

/** Exactly `count` digits of a value below 2^31, with zeros in front. */
export function writeDigits(out: Uint8Array, at: number, value: number, count: number): number {
  let rest = value | 0;
  let left = count;
  for (; left >= 4; left -= 4) {
    const next = (rest / 10_000) | 0;
    writeQuad(out, at + left - 4, rest - next * 10_000);
    rest = next;
  }
  const quad = QUADS[rest % 10_000]!;
  if (left > 0) out[at + left - 1] = quad >> 24;
  if (left > 1) out[at + left - 2] = quad >> 16;
  if (left > 2) out[at] = quad >> 8;
  return at + count;
}

/** A value from 0 to 9999, without zeros in front. */
function writeLeading(out: Uint8Array, start: number, value: number): number {
  const quad = QUADS[value]!;
  let at = start;
  if (value >= 1000) out[at++] = quad;
  if (value >= 100) out[at++] = quad >> 8;
  if (value >= 10) out[at++] = quad >> 16;
  out[at] = quad >> 24;
  return at + 1;
}

/** A value below 10^8, without zeros in front. */
function writeShort(out: Uint8Array, at: number, value: number): number {
  const high = (value / 10_000) | 0;
  if (high === 0) return writeLeading(out, at, value);
  return writeQuad(out, writeLeading(out, at, high), value - high * 10_000);
}

/** Any safe integer. */
export function writeInteger(out: Uint8Array, start: number, integer: number): number {
  let at = start;
  if (integer < 0) out[at++] = MINUS;
  const value = Math.abs(integer);
  if (value < 1e8) return writeShort(out, at, value | 0);
  const high = (value / 1e8) | 0;
  return writeEightDigits(out, writeShort(out, at, high), (value - high * 1e8) | 0);
}

/** The safe integer `unscaled` divided by 10^scale, with exactly `scale` decimals. */
export function writeScaled(out: Uint8Array, start: number, unscaled: number, scale: number): number {
  if (scale === 0) return writeInteger(out, start, unscaled);
  if (scale > 9) return writeAscii(out, start, decimalText(BigInt(unscaled), scale));
  let at = start;
  if (unscaled < 0) out[at++] = MINUS;
  const value = Math.abs(unscaled);
  const divisor = POWERS_OF_TEN[scale]!;
  const whole = Math.floor(value / divisor);
  at = writeInteger(out, at, whole);
  out[at] = POINT;
  return writeDigits(out, at + 1, (value - whole * divisor) | 0, scale);
}

export function decimalText(unscaled: bigint, scale: number): string {
  if (scale === 0) return unscaled.toString();
  const digits = (unscaled < 0n ? -unscaled : unscaled).toString().padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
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
