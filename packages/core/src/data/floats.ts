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

/** Writes `floatText(values[row])` at `start`, and returns the position after it. */
export function writeFloat(out: Uint8Array, start: number, values: Float64Array, row: number): number {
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
  let lower = (toHundreds < reach ? hundreds : toTens < reach ? tens : nearest) | 0;
  const isTie = toHundreds >= reach && (toTens > 5 - MARGIN || Math.abs(nearest - exact) > 0.5 - MARGIN);
  const isBorderline = Math.abs(toHundreds - reach) < MARGIN || Math.abs(toTens - reach) < MARGIN;
  if (lower < 0 || lower >= 1e8) {
    upper += lower < 0 ? -1 : 1;
    lower += lower < 0 ? 1e8 : -1e8;
  }
  if (isTie || isBorderline || upper < 1e8 || upper >= 1e9) return writeAscii(out, start, floatText(value));

  if (value < 0) out[start] = MINUS;
  return placeDigits(out, value < 0 ? start + 1 : start, upper, lower, wholeDigits);
}

/** Writes 9 and 8 digits with a point among or before them, and drops the zeros at the end but one after the point. */
function placeDigits(out: Uint8Array, start: number, upper: number, lower: number, wholeDigits: number): number {
  const point = start + Math.max(wholeDigits, 1);
  const first = wholeDigits > 0 ? start + 1 : start + 2 - wholeDigits;
  const leading = (upper / 1e8) | 0;
  out[first] = ZERO + leading;
  let end = writeEightDigits(out, first + 1, upper - leading * 1e8);
  if (lower !== 0 || wholeDigits >= 9) end = writeEightDigits(out, end, lower);
  if (wholeDigits > 0) for (let at = start; at < point; at++) out[at] = out[at + 1]!;
  else for (let at = start; at < first; at++) out[at] = ZERO;
  out[point] = POINT;
  while (end > point + 2 && out[end - 1] === ZERO) end--;
  return end;
}
