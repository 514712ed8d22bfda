// Two types that become text, and are common enough in large results to be worth reading as bytes.
import {
  copyBytes,
  dataViewOf,
  smallIntegerView,
  types,
  type Vector,
  vectorFromValues,
  viewOf,
} from "@dre/core/plugin";
import type { LogicalType, Vector as NativeVector } from "@duckdb/node-bindings";
import { allocate, isPresent, validityOf } from "./buffers.js";
import { native } from "./native.js";

const UUID_LENGTH = 36;
const HEX = Buffer.from("0123456789abcdef");
const DASH = 0x2d;

export function enumReader(type: LogicalType): (vector: NativeVector, length: number) => Vector {
  const values = Array.from({ length: native.enum_dictionary_size(type) }, (_, index) =>
    native.enum_dictionary_value(type, index),
  );
  const labels = vectorFromValues({ name: "label", type: types.text }, values);
  const starts = labels.offsets!;
  const from = dataViewOf(labels.data);
  const storage = native.enum_internal_type(type);
  const bits = storage === native.Type.UTINYINT ? 8 : storage === native.Type.USMALLINT ? 16 : 32;

  return (vector, length) => {
    const validity = validityOf(vector, length);
    const stored = { validity, data: native.vector_get_data(vector, (length * bits) / 8), offsets: null };
    const indexes = viewOf(stored, smallIntegerView(bits, false));
    const offsets = new Int32Array(length + 1);
    for (let row = 0; row < length; row++) {
      const size = isPresent(validity, row) ? starts[indexes[row]! + 1]! - starts[indexes[row]!]! : 0;
      offsets[row + 1] = offsets[row]! + size;
    }
    const data = allocate(offsets[length]!);
    const to = dataViewOf(data);
    for (let row = 0; row < length; row++) {
      if (isPresent(validity, row))
        copyBytes(from, starts[indexes[row]!]!, starts[indexes[row]! + 1]!, to, offsets[row]!);
    }
    return { validity, data, offsets };
  };
}

/** DuckDB keeps a UUID as a little-endian 128-bit integer, with its top bit flipped. */
export function readUuids(vector: NativeVector, length: number): Vector {
  const validity = validityOf(vector, length);
  const stored = native.vector_get_data(vector, length * 16);
  const data = allocate(length * UUID_LENGTH);
  const offsets = new Int32Array(length + 1);
  let at = 0;
  for (let row = 0; row < length; row++) {
    for (let index = isPresent(validity, row) ? 0 : 16; index < 16; index++) {
      if (index === 4 || index === 6 || index === 8 || index === 10) data[at++] = DASH;
      const byte = stored[row * 16 + 15 - index]! ^ (index === 0 ? 0x80 : 0);
      data[at++] = HEX[byte >> 4]!;
      data[at++] = HEX[byte & 15]!;
    }
    offsets[row + 1] = at;
  }
  return { validity, data: data.subarray(0, at), offsets };
}
