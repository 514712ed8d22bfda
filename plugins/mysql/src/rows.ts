// Finds the cells of the rows that have arrived.
import type { Grid, Link } from "@dre/wire";
import { EOF, ERROR, HEADER_BYTES, lengthAt, lengthBytes, MAX_PAYLOAD, payloadSize } from "./packets.js";

const TEXT_NULL = 0xfb;
/** A longer packet that starts like an EOF is a row with a huge first value. */
const EOF_BYTES = 9;

/**
 * A prepared statement's rows are binary: a bitmap of nulls, then each value in its column's `widths` bytes, or after
 * its length where that is 0. Without `widths` the rows are text, where every value follows its length.
 */
export function rowScanner(widths: Uint8Array | undefined): (grid: Grid, link: Link) => boolean {
  return (grid, link) => {
    const { bytes, view } = link;
    const { starts, ends, hasNulls, width, capacity } = grid;
    // The bitmap follows a marker byte, and its first two bits are unused.
    const prefix = widths ? 1 + ((width + 9) >> 3) : 0;
    while (grid.count < capacity && link.at + HEADER_BYTES < link.end) {
      const first = link.at + HEADER_BYTES;
      let size = payloadSize(view, link.at);
      if (bytes[first] === ERROR || (bytes[first] === EOF && size < EOF_BYTES)) return true;
      if (size === MAX_PAYLOAD) size = joinPackets(link);
      if (first + size > link.end) break;
      let at = first + prefix;
      for (let column = 0, cell = grid.count; column < width; column++, cell += capacity) {
        const isNull = widths
          ? bytes[first + 1 + ((column + 2) >> 3)]! & (1 << ((column + 2) & 7))
          : bytes[at] === TEXT_NULL;
        if (isNull) {
          starts[cell] = ends[cell] = 0;
          hasNulls[column] = 1;
          if (!widths) at++;
          continue;
        }
        let length = widths ? widths[column]! : 0;
        if (length === 0) {
          length = lengthAt(bytes, at);
          at += lengthBytes(bytes[at]!);
        }
        starts[cell] = at;
        ends[cell] = at += length;
      }
      link.at = first + size;
      grid.count++;
    }
    return false;
  };
}

/** Cuts the further headers out of a row of several packets, and returns its size: Infinity until all have arrived. */
function joinPackets(link: Link): number {
  const headers = [];
  let [at, size] = [link.at, MAX_PAYLOAD];
  while (size === MAX_PAYLOAD) {
    at += HEADER_BYTES + MAX_PAYLOAD;
    if (at + HEADER_BYTES > link.end) return Infinity;
    headers.unshift(at);
    size = payloadSize(link.view, at);
  }
  if (at + HEADER_BYTES + size > link.end) return Infinity;
  for (const header of headers) {
    link.bytes.copyWithin(header, header + HEADER_BYTES, link.end);
    link.end -= HEADER_BYTES;
  }
  return headers.length * MAX_PAYLOAD + size;
}
