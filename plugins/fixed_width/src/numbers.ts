// Number layout works on decimal digits, so nothing is ever rounded through a binary float.
import { dataViewOf, decimalToText, parseDecimal, type Speller, writeAscii } from "@dre/core/plugin";
import type { NumberLayout } from "./field.js";

const ZERO = 0x30;
const FIVE = 0x35;
const NINE = 0x39;
const PLUS = 0x2b;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const OVERPUNCH = { positive: Buffer.from("{ABCDEFGHI"), negative: Buffer.from("}JKLMNOPQR") };

/** Fails the output at a row of the current batch. */
export type Refuse = (row: number, problem: string, hint?: string) => never;

/** Room for what an exponent, `decimals` and a sign can add to a value's own text. */
export const MAX_NUMBER_GROWTH = 1200;

/** Spells a value that is a number, or text holding one, under a layout. `room` bounds the value's own text. */
export function numberSpeller(spell: Speller, layout: NumberLayout, room: number, refuse: Refuse): Speller {
  const { decimals, sign, wholeDigits = Infinity } = layout;
  const point = layout.point === "implied" ? undefined : layout.point === "," ? COMMA : POINT;
  // The value starts at index 1, which leaves room for a carry.
  const text = Buffer.alloc(room + MAX_NUMBER_GROWTH);
  const words = dataViewOf(text);

  /** Rewrites `1e21`, `+5`, `.5` or ` 007 ` as plain digits. */
  function normalise(row: number, end: number): number {
    const value = parseDecimal(text.toString("utf8", 1, end).trim());
    if (!value) return refuse(row, "is not a finite number, which a number field needs");
    return writeAscii(words, 1, decimalToText(value));
  }

  return (row, out, start) => {
    let end = spell(row, words, 1);
    let pointAt = findPoint(text, end);
    if (pointAt < 0) {
      end = normalise(row, end);
      pointAt = findPoint(text, end);
    }
    text[pointAt] = POINT;
    let negative = text[1] === MINUS;
    let first = negative ? 2 : 1;
    if (decimals !== undefined) {
      const wanted = pointAt + 1 + decimals;
      if (wanted < end && text[wanted]! >= FIVE) first = roundUp(text, first, wanted);
      for (let at = Math.max(end, pointAt + 1); at < wanted; at++) text[at] = ZERO;
      end = decimals === 0 ? pointAt : wanted;
    }
    negative &&= !isZero(text, first, end);
    if (negative && sign === "none") refuse(row, "is negative, and the field has no sign", "Give it a `sign`.");
    // `V99` has no room for the zero of 0.25.
    if (text[first] === ZERO && end > pointAt && wholeDigits === 0) first++;
    if (pointAt - first > wholeDigits) {
      refuse(row, `has ${pointAt - first} whole digits, and the picture has ${wholeDigits}`, "Widen the picture.");
    }

    let at = start;
    if (sign === "always" || (negative && sign === "leading")) out.setUint8(at++, negative ? MINUS : PLUS);
    for (let i = first; i < pointAt; i++) out.setUint8(at++, text[i]!);
    if (point !== undefined && end > pointAt) out.setUint8(at++, point);
    for (let i = pointAt + 1; i < end; i++) out.setUint8(at++, text[i]!);
    if (sign === "trailing") out.setUint8(at++, negative ? MINUS : PLUS);
    if (sign === "overpunch")
      out.setUint8(at - 1, (negative ? OVERPUNCH.negative : OVERPUNCH.positive)[out.getUint8(at - 1) - ZERO]!);
    return at;
  };
}

/** Where the point of `-12.5` is, or `end` when it has none. -1 when the text is not in that plain form. */
function findPoint(text: Uint8Array, end: number): number {
  const first = text[1] === MINUS ? 2 : 1;
  let pointAt = end;
  for (let at = first; at < end; at++) {
    const byte = text[at]!;
    if (byte >= ZERO && byte <= NINE) continue;
    if (byte !== POINT || pointAt !== end || at === end - 1) return -1;
    pointAt = at;
  }
  return pointAt <= first || (text[first] === ZERO && pointAt > first + 1) ? -1 : pointAt;
}

/** Adds one to the last digit before `end`, and returns where the digits now start. */
function roundUp(text: Uint8Array, first: number, end: number): number {
  for (let at = end - 1; at >= first; at--) {
    if (text[at] === POINT) continue;
    if (text[at] !== NINE) {
      text[at]!++;
      return first;
    }
    text[at] = ZERO;
  }
  text[first - 1] = ZERO + 1;
  return first - 1;
}

function isZero(text: Uint8Array, first: number, end: number): boolean {
  for (let at = first; at < end; at++) if (text[at]! > ZERO) return false;
  return true;
}

/** True when the text starts with a sign, which goes ahead of zero padding. */
export function startsWithSign(text: DataView, start: number): boolean {
  return text.getUint8(start) === MINUS || text.getUint8(start) === PLUS;
}
