const byteSet = (characters: string) => {
  const set = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) set[byte] = 1;
  return set;
};

const triggers = byteSet("=+-@\t\r");
const signs = byteSet("+-");
const phoneCharacters = byteSet("0123456789 ().-");
const signedNumber = /^[+-](\d[\d,]*(\.\d*)?|\.\d+)([eE][+-]?\d+)?$/;

/** True for text that a spreadsheet would run. A lone sign, a signed number and a phone number are harmless. */
export function looksLikeFormula(text: Buffer, start: number, end: number): boolean {
  if (start === end || !triggers[text[start]!]) return false;
  if (!signs[text[start]!]) return true;
  let at = start + 1;
  while (at < end && phoneCharacters[text[at]!]) at++;
  return at < end && !signedNumber.test(text.toString("latin1", start, end));
}
