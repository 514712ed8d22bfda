// Integers too wide for a double, spelt by long division, which is several times quicker than going through a BigInt.
import { copyBytes } from "./bytes.js";
import { writeDigits } from "./digits.js";

const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;

/** A remainder of six digits and a 32-bit word together are still exact in a double. */
const GROUP_DIGITS = 6;
const GROUP = 1e6;
const WORD = 2 ** 32;
const MOST_DIGITS = 42;

const magnitude = new Uint32Array(4);
const groups = new Int32Array(MOST_DIGITS / GROUP_DIGITS);
const digits = new DataView(new ArrayBuffer(MOST_DIGITS + 4));

/** Writes the integer in `count` 32-bit words at `index`, divided by 10^scale, and returns the position after it. */
export function writeWide(
  out: DataView,
  start: number,
  words: Int32Array,
  index: number,
  { count, signed, scale }: { readonly count: 2 | 4; readonly signed: boolean; readonly scale: number },
): number {
  const sign = signed ? words[index + count - 1]! >> 31 : 0;
  for (let word = 0, carry = -sign; word < count; word++) {
    magnitude[word] = (words[index + word]! ^ sign) + carry;
    carry &= +(magnitude[word] === 0);
  }
  const point = MOST_DIGITS - scale;
  let first = spellMagnitude(count, point - 1);
  while (first < point - 1 && digits.getUint8(first) === ZERO) first++;
  out.setUint8(start, MINUS);
  const at = copyBytes(digits, first, point, out, start - sign);
  if (scale === 0) return at;
  out.setUint8(at, POINT);
  return copyBytes(digits, point, MOST_DIGITS, out, at + 1);
}

/** Fills the end of `digits`, from `atLeastFrom` or earlier, and returns where it began. */
function spellMagnitude(count: number, atLeastFrom: number): number {
  let group = groups.length;
  for (let top = count - 1; top >= 0 || group * GROUP_DIGITS > atLeastFrom; ) {
    let rest = 0;
    for (let word = top; word >= 0; word--) {
      const value = rest * WORD + magnitude[word]!;
      const quotient = Math.floor(value / GROUP);
      magnitude[word] = quotient;
      rest = value - quotient * GROUP;
    }
    groups[--group] = rest;
    while (top >= 0 && magnitude[top] === 0) top--;
  }
  const first = group * GROUP_DIGITS;
  for (; group < groups.length; group++) writeDigits(digits, group * GROUP_DIGITS, groups[group]!, GROUP_DIGITS);
  return first;
}
