// Text, eight bytes at a time. A double carries them unchanged, since UTF-8 never spells a NaN. Each function may
// read and write up to eight bytes past the end, into room that the next write takes.

export const WORD_BYTES = 8;

/** The word at `count` is a mask for the last `count` bytes of another. */
const LAST_BYTES = new DataView(new Uint8Array(2 * WORD_BYTES).fill(0xff, WORD_BYTES).buffer);

const ASCII_WORDS = new Float64Array(Uint8Array.from({ length: 128 * WORD_BYTES }, (_, at) => at / WORD_BYTES).buffer);

/** Eight of the character. */
export function wordOf(asciiCharacter: string): number {
  return ASCII_WORDS[asciiCharacter.charCodeAt(0)]!;
}

export function fill(out: DataView, at: number, count: number, word: number): number {
  for (let i = at, end = at + count; i < end; i += WORD_BYTES) out.setFloat64(i, word, true);
  return at + count;
}

export function copyWords(from: DataView, start: number, size: number, out: DataView, at: number): number {
  for (let i = 0; i < size; i += WORD_BYTES) out.setFloat64(at + i, from.getFloat64(start + i, true), true);
  return at + size;
}

/** Returns how many characters it copied. One loop for both is a little quicker than two. */
export function copyCharacters(from: DataView, start: number, size: number, out: DataView, at: number): number {
  let continuations = 0;
  let low = 0;
  let high = 0;
  for (let i = 0; i < size; i = (i + WORD_BYTES) | 0) {
    const source = (start + i) | 0;
    low = from.getInt32(source, true);
    high = from.getInt32((source + 4) | 0, true);
    out.setFloat64((at + i) | 0, from.getFloat64(source, true), true);
    continuations = (continuations + continuationsIn(low, high)) | 0;
  }
  const spare = -size & (WORD_BYTES - 1);
  return (
    size -
    continuations +
    continuationsIn(low & LAST_BYTES.getInt32(spare, true), high & LAST_BYTES.getInt32(spare + 4, true))
  );
}

/** Every byte starts a character but those of the form 10xxxxxx. */
function continuationsIn(low: number, high: number): number {
  const marks = (((low & ~(low << 1)) >>> 7) & 0x01010101) + (((high & ~(high << 1)) >>> 7) & 0x01010101);
  return Math.imul(marks, 0x01010101) >>> 24;
}
