import { types, writeCompactJson } from "@dre/core/plugin";
import type { Cells, Decoder } from "./cells.js";

/** Writes the JSON for the bytes from `start` to `end`, and returns the position after it. */
export type JsonWriter = (bytes: Uint8Array, start: number, end: number, out: Uint8Array, at: number) => number;

/** A JSON column. `write` makes at most `growth` bytes of each. */
export function json(name: string, write: JsonWriter = writeCompactJson, growth = 1): Decoder {
  let scratch = new Uint8Array(0);
  const decode = ({ bytes, starts, ends, count }: Cells) => {
    let size = 0;
    for (let row = 0; row < count; row++) size += (ends[row]! - starts[row]!) * growth;
    if (size > scratch.length) scratch = new Uint8Array(size + (size >>> 2));
    const offsets = new Int32Array(count + 1);
    for (let row = 0; row < count; row++)
      offsets[row + 1] = write(bytes, starts[row]!, ends[row]!, scratch, offsets[row]!);
    return { data: scratch.slice(0, offsets[count]), offsets };
  };
  return { column: { name, type: types.json }, decode };
}
