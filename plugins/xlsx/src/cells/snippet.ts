/**
 * A constant piece of XML, held as doubles because storing one writes eight bytes. The bits are safe in a double as
 * long as they do not spell NaN, which takes a byte that escaped UTF-8 lacks: 0x7F or 0xFF.
 */
export interface Snippet {
  readonly words: Float64Array;
  readonly length: number;
}

export function snippet(xml: string): Snippet {
  const length = Buffer.byteLength(xml);
  const size = (length + 7) & ~7;
  // Node's pool hands out small buffers cheaply, and on 8-byte boundaries.
  const bytes = Buffer.allocUnsafe(size).fill(0);
  bytes.write(xml);
  return { words: new Float64Array(bytes.buffer, bytes.byteOffset, size / 8), length };
}

/** Returns the position after the snippet. Up to seven bytes beyond it are overwritten. */
export function put(view: DataView, at: number, { words, length }: Snippet): number {
  for (let i = 0; i < words.length; i++) view.setFloat64(at + i * 8, words[i]!, true);
  return at + length;
}
