// Lists, structs and their usual members go from DuckDB's buffers straight to JSON bytes.
import { bufferOf, type DataType, dataViewOf, MAX_SCALAR_BYTES, spellerFor, writeCompactJson } from "@dre/core/plugin";
import * as api from "@duckdb/node-api";
import type { Vector as NativeVector } from "@duckdb/node-bindings";
import { allocate, isPresent, validityOf, wordsOf } from "./buffers.js";
import type { Read } from "./columns.js";
import { jsonOf } from "./json-values.js";
import { native } from "./native.js";
import { readStrings } from "./strings.js";

const [SPACE, QUOTE, COMMA, OPEN_LIST, BACKSLASH, CLOSE_LIST, CLOSE_OBJECT] = [
  0x20, 0x22, 0x2c, 0x5b, 0x5c, 0x5d, 0x7d,
];
const NULL = Buffer.from("null");
const integerBits: Partial<Record<api.DuckDBTypeId, 8 | 16 | 32 | 64>> = {
  [api.DuckDBTypeId.TINYINT]: 8,
  [api.DuckDBTypeId.SMALLINT]: 16,
  [api.DuckDBTypeId.INTEGER]: 32,
  [api.DuckDBTypeId.BIGINT]: 64,
};

class JsonBuffer {
  bytes = allocate(1024);
  view = dataViewOf(this.bytes);
  at = 0;

  reserve(count: number): Uint8Array {
    if (this.at + count <= this.bytes.length) return this.bytes;
    const grown = allocate((this.at + count) * 2);
    grown.set(this.bytes.subarray(0, this.at));
    this.view = dataViewOf(grown);
    return (this.bytes = grown);
  }

  putByte(byte: number): void {
    this.reserve(1)[this.at++] = byte;
  }

  put(piece: Uint8Array): void {
    const bytes = this.reserve(piece.length);
    for (let i = 0; i < piece.length; i++) bytes[this.at + i] = piece[i]!;
    this.at += piece.length;
  }

  putText(json: string): void {
    this.at += bufferOf(this.reserve(json.length * 3)).write(json, this.at);
  }
}

type Write = (row: number, out: JsonBuffer) => void;

export function jsonReader(type: api.DuckDBType): Read {
  const out = new JsonBuffer();
  return (vector, length) => {
    const validity = validityOf(vector, length);
    const write = presentWriter(type, vector, length);
    const offsets = new Int32Array(length + 1);
    out.at = 0;
    for (let row = 0; row < length; row++) {
      if (isPresent(validity, row)) write(row, out);
      offsets[row + 1] = out.at;
    }
    if (out.at >= 2 ** 31) throw new RangeError("2,048 rows of one column hold more than the limit of 2 GB.");
    return { validity, data: new Uint8Array(out.bytes.subarray(0, out.at)), offsets };
  };
}

function memberWriter(type: api.DuckDBType, vector: NativeVector, length: number): Write {
  if (length === 0) return () => {};
  const validity = validityOf(vector, length);
  const write = presentWriter(type, vector, length);
  return validity ? (row, out) => (isPresent(validity, row) ? write(row, out) : out.put(NULL)) : write;
}

function presentWriter(type: api.DuckDBType, vector: NativeVector, length: number): Write {
  if (type instanceof api.DuckDBListType) return listWriter(type, vector, length);
  if (type instanceof api.DuckDBStructType && type.entryNames[0]) return structWriter(type, vector, length);
  if (type instanceof api.DuckDBVarCharType) return (type.alias === "JSON" ? compactor : textWriter)(vector, length);
  const bits = integerBits[type.typeId];
  if (bits) return integerWriter({ kind: "integer", bits, signed: true }, vector, (length * bits) / 8);
  const items = api.DuckDBVector.create(vector, length, type);
  return (row, out) => out.putText(jsonOf(items.getItem(row), type));
}

/** A row is two 64-bit words: where its items start in the child vector, and their count. */
function listWriter({ valueType }: api.DuckDBListType, vector: NativeVector, length: number): Write {
  const entries = wordsOf(native.vector_get_data(vector, length * 16));
  const writeItem = memberWriter(valueType, native.list_vector_get_child(vector), native.list_vector_get_size(vector));
  return (row, out) => {
    const first = entries[row * 4]!;
    out.putByte(OPEN_LIST);
    for (let index = 0; index < entries[row * 4 + 2]!; index++) {
      if (index > 0) out.putByte(COMMA);
      writeItem(first + index, out);
    }
    out.putByte(CLOSE_LIST);
  };
}

function structWriter({ entryNames, entryTypes }: api.DuckDBStructType, vector: NativeVector, length: number): Write {
  const members = entryNames.map((name, index) => ({
    prefix: Buffer.from(`${index === 0 ? "{" : ","}${JSON.stringify(name)}:`),
    write: memberWriter(entryTypes[index]!, native.struct_vector_get_child(vector, index), length),
  }));
  return (row, out) => {
    for (const { prefix, write } of members) {
      out.put(prefix);
      write(row, out);
    }
    out.putByte(CLOSE_OBJECT);
  };
}

function integerWriter(type: DataType, vector: NativeVector, size: number): Write {
  const spell = spellerFor(type, { validity: null, data: native.vector_get_data(vector, size), offsets: null });
  return (row, out) => {
    out.reserve(MAX_SCALAR_BYTES);
    out.at = spell(row, out.view, out.at);
  };
}

function compactor(vector: NativeVector, length: number): Write {
  const { data, offsets } = readStrings(vector, length);
  return (row, out) => {
    const start = offsets![row]!;
    const end = offsets![row + 1]!;
    out.at = writeCompactJson(data, start, end, out.reserve(end - start), out.at);
  };
}

/** Copies text between quotes, and starts again as a string at the first byte that needs an escape. */
function textWriter(vector: NativeVector, length: number): Write {
  const { data, offsets } = readStrings(vector, length);
  return (row, out) => {
    const start = offsets![row]!;
    const end = offsets![row + 1]!;
    const bytes = out.reserve(end - start + 2);
    let { at } = out;
    bytes[at++] = QUOTE;
    for (let i = start; i < end; i++) {
      const byte = data[i]!;
      if (byte < SPACE || byte === QUOTE || byte === BACKSLASH) {
        return out.putText(JSON.stringify(bufferOf(data).toString("utf8", start, end)));
      }
      bytes[at++] = byte;
    }
    bytes[at] = QUOTE;
    out.at = at + 1;
  };
}
