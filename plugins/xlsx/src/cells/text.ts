// Cell text, copied from UTF-8 to XML without becoming a string.
import { writeAscii } from "@dre/core/plugin";
import { escapeText, officeEscape } from "../xml.js";
import { put, snippet } from "./snippet.js";

/** The most bytes that one byte of text becomes: `_x001F_`. */
export const MAX_ESCAPED_BYTES = 7;
/** Room for the tags around a text. */
export const TEXT_TAG_BYTES = 64;

const SPACE = 0x20;
const UNDERSCORE = 0x5f;
/** The first byte of U+FFFE and U+FFFF, which XML forbids. */
const NONCHARACTER_LEAD = 0xef;

const escapes = Array.from({ length: 0x7f }, (_, code) => escapeText(String.fromCharCode(code)));
const needsCare = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte === UNDERSCORE || byte === NONCHARACTER_LEAD || (escapes[byte]?.length ?? 1) > 1),
);
/** The same for two bytes at once. */
const pairNeedsCare = new Uint8Array(1 << 16).fill(1);
needsCare.forEach((care, byte) => care || pairNeedsCare.set(needsCare, byte << 8));

const OPEN = snippet("<t>");
const OPEN_PRESERVING = snippet('<t xml:space="preserve">');

/** Writes `<t>` and the text, and leaves the element open. */
export function writeTextElement(out: DataView, at: number, text: DataView, from: number, to: number) {
  const padded = to > from && (text.getUint8(from) <= SPACE || text.getUint8(to - 1) <= SPACE);
  return writeEscaped(out, put(out, at, padded ? OPEN_PRESERVING : OPEN), text, from, to);
}

export function writeEscaped(out: DataView, start: number, text: DataView, from: number, to: number) {
  const pairs = pairNeedsCare;
  let at = start;
  let i = from;
  while (i < to) {
    for (; i + 8 <= to; i += 8, at += 8) {
      const low = text.getInt32(i, true);
      const high = text.getInt32(i + 4, true);
      if (pairs[low & 0xffff]! | pairs[low >>> 16]! | pairs[high & 0xffff]! | pairs[high >>> 16]!) break;
      out.setInt32(at, low, true);
      out.setInt32(at + 4, high, true);
    }
    if (i === to) break;
    const byte = text.getUint8(i++);
    if (needsCare[byte] === 0) out.setUint8(at++, byte);
    else if (byte === NONCHARACTER_LEAD && i + 2 <= to && text.getUint16(i) >= 0xbfbe) {
      at = writeAscii(out, at, officeEscape(0xffc0 | text.getUint8(i + 1)));
      i += 2;
    } else if (byte === UNDERSCORE && readsAsEscape(text, i, to)) at = writeAscii(out, at, officeEscape(byte));
    else if (byte === NONCHARACTER_LEAD) out.setUint8(at++, byte);
    else at = writeAscii(out, at, escapes[byte]!);
  }
  return at;
}

/** Whether `x0041_` follows. A character that is itself escaped would supply that last underscore. */
function readsAsEscape(text: DataView, from: number, to: number): boolean {
  if (to - from < 6 || text.getUint8(from) !== 0x78) return false;
  const next = Buffer.from(text.buffer, text.byteOffset + from, Math.min(8, to - from)).toString();
  return /^x[\da-fA-F]{4}[_\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/.test(next);
}
