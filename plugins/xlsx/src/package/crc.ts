// zlib's crc32_combine, which Node does not expose. A sheet's column widths come before its rows but are known
// only after them, so the checksum of the two is joined from theirs.

const POLYNOMIAL = 0xedb8_8320;
const ONE = 1 << 31;
const X_TO_THE_8TH = ONE >>> 8;

function multiply(a: number, b: number): number {
  let product = 0;
  for (let bit = ONE, term = b; bit !== 0; bit >>>= 1) {
    if (a & bit) product ^= term;
    term = term & 1 ? (term >>> 1) ^ POLYNOMIAL : term >>> 1;
  }
  return product;
}

/** The CRC-32 of two runs of bytes, one after the other. */
export function joinCrcs(first: number, second: number, secondLength: number): number {
  let shifted = first;
  for (let rest = secondLength, power = X_TO_THE_8TH; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) shifted = multiply(shifted, power);
    power = multiply(power, power);
  }
  return (shifted ^ second) >>> 0;
}
