// The shortest digits of a double, without making a string. Its fraction is scaled to the 17th digit exactly, as the
// sum of two doubles; the answer is the roundest integer nearer to that than half the gap to the next double.
import { floatText, POWERS_OF_TEN, writeAscii, writeDigits, writeEightDigits, writeWhole } from "./digits.js";

const ZERO = 0x30;
const FOUR_ZEROS = 0x30303030;
const MINUS = 0x2d;
const POINT = 0x2e;

/** Multiplying by this splits a double into two halves whose products are exact (Dekker, 1971). */
const SPLITTER = 2 ** 27 + 1;
/** Far above the rounding error of the arithmetic below. A closer call than this is left to the runtime. */
const MARGIN = 1e-6;
const LOWEST_BINARY_EXPONENT = -17;
const HALF_GAPS = Float64Array.from({ length: 72 }, (_, index) => 2 ** (index + LOWEST_BINARY_EXPONENT - 53));

const double = new Float64Array(1);
const doubleWords = new Int32Array(double.buffer);
/** Passing two results through memory stops V8 from working them out again at each use. */
const settled = new Int32Array(2);

/** A double this large has no fraction, so adding it rounds, and far sooner than `Math.round` does. */
const rounded = (value: number) => value + 1.5 * 2 ** 52 - 1.5 * 2 ** 52;

/** Writes `floatText(values[row])` at `start`, and returns the position after it. */
export function writeFloat(out: DataView, start: number, values: Float64Array, row: number): number {
  const value = values[row]!;
  const size = Math.abs(value);
  if (!(size >= 1e-5 && size < 1e15)) return writeAscii(out, start, floatText(value));

  double[0] = size;
  const binaryExponent = (doubleWords[1]! >> 20) - 1023;
  // 1233 / 4096 is log10(2), so this gives 17 digits or 18.
  let places = 16 - ((binaryExponent * 1233) >> 12);
  if (size * POWERS_OF_TEN[places]! >= 1e17) places--;
  const scale = POWERS_OF_TEN[places]!;
  const reach = HALF_GAPS[binaryExponent - LOWEST_BINARY_EXPONENT]! * scale;
  const whole = Math.floor(size);
  const fraction = size - whole;
  const scaled = fraction * scale;

  const fractionHigh = fraction * SPLITTER - (fraction * SPLITTER - fraction);
  const scaleHigh = scale * SPLITTER - (scale * SPLITTER - scale);
  const fractionLow = fraction - fractionHigh;
  const scaleLow = scale - scaleHigh;
  const lost =
    fractionHigh * scaleHigh - scaled + fractionHigh * scaleLow + fractionLow * scaleHigh + fractionLow * scaleLow;

  let upper = (scaled * 1e-8) | 0;
  const exact = scaled - upper * 1e8 + lost;
  const hundreds = rounded(exact * 0.01) * 100;
  const tens = rounded(exact * 0.1) * 10;
  const nearest = rounded(exact);
  const toHundreds = Math.abs(hundreds - exact);
  const toTens = Math.abs(tens - exact);
  // How many digits a double needs is as good as random, so it is worked out without a branch to mispredict.
  const dropsOne = +(toTens < reach);
  const dropsTwo = +(toHundreds < reach);
  settled[0] = (nearest | 0) + (-dropsOne & (tens - nearest)) + (-dropsTwo & (hundreds - tens));
  settled[1] = dropsOne + dropsTwo;
  const isTie = (toTens > 5 - MARGIN || Math.abs(nearest - exact) > 0.5 - MARGIN) && dropsTwo === 0;
  const isBorderline = Math.abs(toHundreds - reach) < MARGIN || Math.abs(toTens - reach) < MARGIN;
  if (isTie || isBorderline) return writeAscii(out, start, floatText(value));
  let lower = settled[0];
  if (lower < 0 || lower >= 1e8) {
    upper += lower < 0 ? -1 : 1;
    lower += lower < 0 ? 1e8 : -1e8;
  }

  out.setUint8(start, MINUS);
  const point = writeWhole(out, start + +(value < 0), whole);
  out.setUint8(point, POINT);
  let end = writeDecimals(out, point + 1, upper, lower, places) - settled[1];
  if (settled[1] < 2) return end;
  if (lower === 0) end -= 6;
  while (end > point + 2 && out.getUint8(end - 1) === ZERO) end--;
  return Math.max(end, point + 2);
}

/** Exactly `places` digits, of which the last eight are `lower`. */
function writeDecimals(out: DataView, at: number, upper: number, lower: number, places: number): number {
  if (places <= 8) return writeDigits(out, at, lower, places);
  const zeros = places > 17 ? places - 17 : 0;
  if (zeros > 0) out.setInt32(at, FOUR_ZEROS, true);
  return writeEightDigits(out, writeDigits(out, at + zeros, upper, places - 8 - zeros), lower);
}
