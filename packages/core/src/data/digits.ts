// Each function writes ASCII at `at` and returns the position after it. The caller has made room.

const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;

export function writeAscii(out: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) out[at + i] = text.charCodeAt(i);
  return at + text.length;
}

/** The ASCII digits of 0 to 99, tens in the low byte. */
const PAIRS = Uint16Array.from(
  { length: 100 },
  (_, value) => ZERO + Math.floor(value / 10) + ((ZERO + (value % 10)) << 8),
);

/** Two digits of a value from 0 to 99. */
export function writePair(out: Uint8Array, at: number, value: number): number {
  const pair = PAIRS[value]!;
  out[at] = pair;
  out[at + 1] = pair >> 8;
  return at + 2;
}

/** Exactly `count` digits of a value below 2^31, with zeros in front. */
export function writeDigits(out: Uint8Array, at: number, value: number, count: number): number {
  let rest = value >>> 0;
  let end = at + count;
  for (; end - at >= 2; end -= 2) {
    const next = (rest / 100) >>> 0;
    writePair(out, end - 2, (rest - next * 100) | 0);
    rest = next;
  }
  if (end > at) out[at] = ZERO + (rest % 10);
  return at + count;
}

function digitCount(value: number): number {
  if (value < 1e4) return value < 100 ? (value < 10 ? 1 : 2) : value < 1e3 ? 3 : 4;
  if (value < 1e7) return value < 1e5 ? 5 : value < 1e6 ? 6 : 7;
  return value < 1e8 ? 8 : 9;
}

/** Any safe integer. */
export function writeInteger(out: Uint8Array, start: number, integer: number): number {
  let at = start;
  if (integer < 0) out[at++] = MINUS;
  const value = Math.abs(integer);
  if (value < 1e9) return writeDigits(out, at, value | 0, digitCount(value | 0));
  const high = (value / 1e8) | 0;
  return writeDigits(out, writeDigits(out, at, high, digitCount(high)), (value - high * 1e8) | 0, 8);
}

/** The safe integer `unscaled` divided by 10^scale, with exactly `scale` decimals. */
export function writeScaled(out: Uint8Array, start: number, unscaled: number, scale: number): number {
  if (scale === 0) return writeInteger(out, start, unscaled);
  if (scale > 9) return writeAscii(out, start, decimalText(BigInt(unscaled), scale));
  let at = start;
  if (unscaled < 0) out[at++] = MINUS;
  const value = Math.abs(unscaled);
  const divisor = powersOfTen[scale]!;
  const whole = Math.floor(value / divisor);
  at = writeInteger(out, at, whole);
  out[at] = POINT;
  return writeDigits(out, at + 1, (value - whole * divisor) | 0, scale);
}

const powersOfTen = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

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
  // Six digits always survive a trip through a float, unless it is subnormal.
  for (let digits = Math.abs(value) < 2 ** -126 ? 1 : 6; ; digits++) {
    const shorter = Number(value.toPrecision(digits));
    if (Math.fround(shorter) === value) return shorter;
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
