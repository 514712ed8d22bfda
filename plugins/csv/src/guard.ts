const byteSet = (characters: string) => {
  const set = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) set[byte] = 1;
  return set;
};

const triggers = byteSet("=+-@\t\r");
const signs = byteSet("+-");
const phoneCharacters = byteSet("0123456789 ().-");
const signedNumber = /^[+-](\d[\d,]*(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

/** False when no text of a column even starts like a formula. */
export function mayHoldFormula(data: Uint8Array, offsets: Int32Array): boolean {
  for (let row = 0, last = offsets[offsets.length - 1]!; offsets[row]! < last; row++) {
    if (triggers[data[offsets[row]!]!]) return true;
  }
  return false;
}

/** True for text that a spreadsheet would run. A lone sign, a signed number and a phone number are harmless. */
export function looksLikeFormula(text: Buffer, start: number, end: number): boolean {
  if (start === end || !triggers[text[start]!]) return false;
  if (!signs[text[start]!]) return true;
  let at = start + 1;
  while (at < end && phoneCharacters[text[at]!]) at++;
  return at < end && !signedNumber.test(text.toString("latin1", start, end));
}
