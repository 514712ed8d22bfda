const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];

/** JSON on one line. Parsing it instead would round big numbers and reorder keys that look like integers. */
export function compactJson(json: string): string {
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, "$1");
}

/** The same for UTF-8 bytes; returns the position after them. It never writes ahead of where it reads. */
export function writeCompactJson(bytes: Uint8Array, start: number, end: number, out: Uint8Array, from: number): number {
  let at = from;
  let inString = false;
  for (let i = start; i < end; i++) {
    const byte = bytes[i]!;
    if (byte > SPACE || inString) out[at++] = byte;
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH && i + 1 < end) out[at++] = bytes[++i]!;
  }
  return at;
}
