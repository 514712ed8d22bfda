// The shortest digits of a double, without making a string. The double is scaled to 17 whole digits exactly, as the
// sum of two doubles; the answer is the roundest integer nearer to that than half the gap to the next double.
import { floatText, POWERS_OF_TEN, writeAscii, writeEightDigits } from "./digits.js";

const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;

/** Multiplying by this splits a double into two halves whose products are exact (Dekker, 1971). */
const SPLITTER = 2 ** 27 + 1;
/** Far above the rounding error of the arithmetic below. A closer call than this is left to the runtime. */
const MARGIN = 1e-6;
const LOWEST_BINARY_EXPONENT = -17;
const HALF_GAPS = Float64Array.from({ length: 72 }, (_, index) => 2 ** (index + LOWEST_BINARY_EXPONENT - 53));

const bits = new DataView(new ArrayBuffer(8));
/** The 17 digits, with zeros on both sides. */
const digits = new DataView(new Uint8Array(40).fill(ZERO).buffer);
const FIRST_DIGIT = 8;

/** Writes `floatText(values[row])` at `start`, and returns the position after it. It needs 48 bytes of room. */
export function writeFloat(out: DataView, start: number, values: Float64Array, row: number): number {
  const value = values[row]!;
  const size = Math.abs(value);
  if (!(size >= 1e-5 && size < 1e15)) return writeAscii(out, start, floatText(value));

  bits.setFloat64(0, size, true);
  const binaryExponent = (bits.getInt32(4, true) >> 20) - 1023;
  // 1233 / 4096 is log10(2), so this is the count of whole digits or one less.
  let wholeDigits = ((binaryExponent * 1233) >> 12) + 1;
  if (size * POWERS_OF_TEN[17 - wholeDigits]! >= 1e17) wholeDigits++;
  const scale = POWERS_OF_TEN[17 - wholeDigits]!;
  const scaled = size * scale;
  const reach = HALF_GAPS[binaryExponent - LOWEST_BINARY_EXPONENT]! * scale;

  const sizeHigh = size * SPLITTER - (size * SPLITTER - size);
  const scaleHigh = scale * SPLITTER - (scale * SPLITTER - scale);
  const sizeLow = size - sizeHigh;
  const scaleLow = scale - scaleHigh;
  const lost = sizeHigh * scaleHigh - scaled + sizeHigh * scaleLow + sizeLow * scaleHigh + sizeLow * scaleLow;

  let upper = (scaled * 1e-8) | 0;
  const exact = scaled - upper * 1e8 + lost;
  const hundreds = Math.floor(exact * 0.01 + 0.5) * 100;
  const tens = Math.floor(exact * 0.1 + 0.5) * 10;
  const nearest = Math.floor(exact + 0.5);
  const toHundreds = Math.abs(hundreds - exact);
  const toTens = Math.abs(tens - exact);
  // How many digits a double needs is as good as random, so it is worked out without a branch to mispredict.
  const dropsOne = +(toTens < reach);
  const dropsTwo = +(toHundreds < reach);
  let lower = (nearest + dropsOne * (tens - nearest) + dropsTwo * (hundreds - tens)) | 0;
  const isTie = (toTens > 5 - MARGIN || Math.abs(nearest - exact) > 0.5 - MARGIN) && dropsTwo === 0;
  const isBorderline = Math.abs(toHundreds - reach) < MARGIN || Math.abs(toTens - reach) < MARGIN;
  if (lower < 0 || lower >= 1e8) {
    upper += lower < 0 ? -1 : 1;
    lower += lower < 0 ? 1e8 : -1e8;
  }
  if (isTie || isBorderline || upper < 1e8 || upper >= 1e9) return writeAscii(out, start, floatText(value));

  out.setUint8(start, MINUS);
  return placeDigits(out, start + +(value < 0), upper, lower, wholeDigits, dropsOne + dropsTwo);
}

/** Writes 9 and 8 digits with a point among or before them, and drops the zeros at the end but one after the point. */
function placeDigits(out: DataView, start: number, upper: number, lower: number, wholeDigits: number, zeros: number) {
  const leading = ((upper | 0) / 1e8) | 0;
  digits.setUint8(FIRST_DIGIT, ZERO + leading);
  let end = writeEightDigits(digits, writeEightDigits(digits, FIRST_DIGIT + 1, upper - leading * 1e8), lower) - zeros;
  const fraction = FIRST_DIGIT + wholeDigits;
  if (zeros === 2) {
    if (lower === 0) end -= 6;
    while (digits.getUint8(end - 1) === ZERO) end--;
  }
  // ASCII digits never spell a NaN, so a double carries eight of them unchanged.
  const wholeLength = Math.max(wholeDigits, 1);
  for (let i = 0; i < wholeLength; i += 8) {
    out.setFloat64(start + i, digits.getFloat64(fraction - wholeLength + i, true), true);
  }
  const at = start + wholeLength + 1;
  out.setUint8(at - 1, POINT);
  const length = Math.max(end - fraction, 1);
  for (let i = 0; i < 17 - wholeDigits; i += 8) out.setFloat64(at + i, digits.getFloat64(fraction + i, true), true);
  return at + length;
}
