import { byteWidthOf, type Column, type DataType, types } from "@dre/core/plugin";
import { booleans, type Cells, type Decoder, decimals, fixed, json, verbatim } from "@dre/wire";
import type { Field } from "./packets.js";
import { dates, times, timestamps } from "./temporal.js";

const Type = {
  oldDecimal: 0,
  tiny: 1,
  short: 2,
  long: 3,
  float: 4,
  double: 5,
  null: 6,
  timestamp: 7,
  longLong: 8,
  int24: 9,
  date: 10,
  time: 11,
  dateTime: 12,
  year: 13,
  bit: 16,
  json: 245,
  decimal: 246,
} as const;

const integerBits: Readonly<Record<number, 8 | 16 | 32 | 64>> = {
  [Type.tiny]: 8,
  [Type.short]: 16,
  [Type.year]: 16,
  [Type.int24]: 32,
  [Type.long]: 32,
  [Type.longLong]: 64,
};

function numberTypeOf({ typeId, isUnsigned }: Field): DataType | undefined {
  const bits = integerBits[typeId];
  if (bits) return { kind: "integer", bits, signed: !isUnsigned };
  if (typeId === Type.float) return { kind: "float", bits: 32 };
  return typeId === Type.double ? types.float64 : undefined;
}

/** The bytes of a value in a binary row, or 0 when its length goes before it. */
export function widthOf(field: Field): number {
  const type = numberTypeOf(field);
  return type ? byteWidthOf(type)! : 0;
}

export function textDecoderFor({ name }: Field): Decoder {
  return verbatim({ name, type: types.text });
}

/** The server sends a `timestamp` as wall time in the session's zone, so it is an instant only while that is UTC. */
export function decoderFor(field: Field, isUtc: boolean): Decoder {
  const { name, typeId, length, scale } = field;
  if ((typeId === Type.tiny || typeId === Type.bit) && length === 1) return booleans(name);
  if (typeId === Type.json || field.isMarkedJson) return json(name);
  const number = numberTypeOf(field);
  if (number) return littleEndian({ name, type: number });
  switch (typeId) {
    case Type.oldDecimal:
    case Type.decimal:
      // The length counts a point and a sign.
      return decimals(name, length - (scale > 0 ? 1 : 0) - (field.isUnsigned ? 0 : 1), scale);
    case Type.date:
      return dates(name);
    case Type.time:
      return times(name);
    case Type.dateTime:
    case Type.timestamp:
      return timestamps({ name, type: typeId === Type.timestamp && isUtc ? types.timestampUtc : types.timestamp });
    default:
      return field.isBinary && typeId !== Type.null ? verbatim({ name, type: types.binary }) : textDecoderFor(field);
  }
}

/** A number, whose bytes are a vector's already. */
function littleEndian(column: Column): Decoder {
  const width = byteWidthOf(column.type)!;
  return { column, decode: (cells) => fixed(width < 4 ? copyNarrow(cells, width) : copyWords(cells, width / 4)) };
}

function copyNarrow({ bytes, starts, count }: Cells, width: number): Uint8Array {
  const data = new Uint8Array(count * width);
  for (let row = 0; row < count; row++) {
    if (starts[row] !== 0) for (let i = 0; i < width; i++) data[row * width + i] = bytes[starts[row]! + i]!;
  }
  return data;
}

function copyWords({ view, starts, count }: Cells, width: number): Int32Array {
  const words = new Int32Array(count * width);
  for (let row = 0; row < count; row++) {
    if (starts[row] !== 0)
      for (let i = 0; i < width; i++) words[row * width + i] = view.getInt32(starts[row]! + i * 4, true);
  }
  return words;
}
