// Parquet's PLAIN encoding: the values that are not null, back to back. For most types that is the Batch's own layout.
import {
  bitAt,
  byteWidthOf,
  copyBytes,
  type DataType,
  dataViewOf,
  smallIntegerView,
  type Vector,
  viewOf,
} from "@dre/core/plugin";

/** For any type but boolean. */
export function plainValues(type: DataType, vector: Vector, length: number): Uint8Array {
  if (vector.offsets) return lengthPrefixed(vector, length);
  const words = storedWords(type, vector, length);
  const present = vector.validity ? withoutNulls(words, vector.validity, length) : words;
  return new Uint8Array(present.buffer, present.byteOffset, present.byteLength);
}

function storedWords(type: DataType, vector: Vector, length: number): Int32Array {
  if (type.kind === "integer" && (type.bits === 8 || type.bits === 16)) {
    const narrow = viewOf(vector, smallIntegerView(type.bits, type.signed));
    const words = new Int32Array(length);
    for (let row = 0; row < length; row++) words[row] = narrow[row]!;
    return words;
  }
  if (type.kind === "timestamp" && type.unit === "s") {
    const seconds = viewOf(vector, BigInt64Array).subarray(0, length);
    return new Int32Array(seconds.map((second) => second * 1000n).buffer);
  }
  const words = viewOf(vector, Int32Array).subarray(0, (length * byteWidthOf(type)!) / 4);
  if (type.kind !== "decimal") return words;
  return type.precision > 18 ? bigEndian(words) : lowWords(words, type.precision > 9 ? 2 : 1);
}

function lowWords(decimals: Int32Array, count: 1 | 2): Int32Array {
  const low = new Int32Array((decimals.length / 4) * count);
  for (let from = 0, to = 0; from < decimals.length; from += 4) {
    low[to++] = decimals[from]!;
    if (count === 2) low[to++] = decimals[from + 1]!;
  }
  return low;
}

function bigEndian(decimals: Int32Array): Int32Array {
  const swapped = new DataView(new ArrayBuffer(decimals.byteLength));
  for (let word = 0; word < decimals.length; word++) swapped.setInt32((word ^ 3) * 4, decimals[word]!);
  return new Int32Array(swapped.buffer);
}

function withoutNulls(words: Int32Array, validity: Uint8Array, length: number): Int32Array {
  const wordsPerRow = words.length / length;
  const present = new Int32Array(words.length);
  let at = 0;
  for (let row = 0; row < length; row++) {
    if (!bitAt(validity, row)) continue;
    for (let word = row * wordsPerRow; word < (row + 1) * wordsPerRow; word++) present[at++] = words[word]!;
  }
  return present.subarray(0, at);
}

function lengthPrefixed({ data, offsets, validity }: Vector, length: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(offsets![length]! - offsets![0]! + 4 * length);
  const [from, to] = [dataViewOf(data), dataViewOf(bytes)];
  let at = 0;
  for (let row = 0; row < length; row++) {
    if (validity && !bitAt(validity, row)) continue;
    const start = offsets![row]!;
    const end = offsets![row + 1]!;
    to.setInt32(at, end - start, true);
    at = copyBytes(from, start, end, to, at + 4);
  }
  return bytes.subarray(0, at);
}
