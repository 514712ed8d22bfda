// Arrow's columns as DRE's. Scalars have the same layout, so their bytes are handed on as they are.
import {
  byteWidthOf,
  type Column,
  compactJson,
  type DataType,
  DreError,
  isNull,
  textReaderFor,
  types,
  type Vector,
  vectorFromValues,
} from "@dre/core/plugin";
import { DataType as Arrow, type Data, DateUnit, type Field, Precision } from "apache-arrow";

const TIME_UNITS = ["s", "ms", "us", "ns"] as const;

export interface ArrowReader {
  readonly column: Column;
  read(data: Data): Vector;
}

const sqlNameOf = (field: Field) => field.metadata.get("Spark:DataType:SqlName");

export function readerFor(field: Field): ArrowReader {
  const type = scalarTypeOf(field);
  if (type && type.kind !== "json") return { column: { name: field.name, type }, read: (data) => vectorOf(data, type) };
  const isBareNull = Arrow.isNull(field.type);
  const column = { name: field.name, type: isBareNull ? types.text : types.json };
  return {
    column,
    read(data) {
      const spell = jsonSpeller(field, data);
      return vectorFromValues(
        column,
        Array.from({ length: data.length }, (_, row) => (isBareNull || !data.getValid(row) ? null : spell(row))),
      );
    },
  };
}

/** Undefined for a nested type, and for the type of a bare NULL. */
function scalarTypeOf(field: Field): DataType | undefined {
  const type: unknown = field.type;
  if (Arrow.isBool(type)) return types.boolean;
  if (Arrow.isInt(type)) return { kind: "integer", bits: type.bitWidth, signed: type.isSigned };
  if (Arrow.isFloat(type)) return { kind: "float", bits: type.precision === Precision.SINGLE ? 32 : 64 };
  if (Arrow.isDecimal(type)) return { kind: "decimal", precision: type.precision, scale: type.scale };
  if (Arrow.isUtf8(type)) return sqlNameOf(field) === "VARIANT" ? types.json : types.text;
  if (Arrow.isBinary(type)) return types.binary;
  if (Arrow.isDate(type) && type.unit === DateUnit.DAY) return types.date;
  if (Arrow.isTime(type) && type.bitWidth === 64)
    return { kind: "time", unit: TIME_UNITS[type.unit] === "ns" ? "ns" : "us" };
  if (Arrow.isTimestamp(type)) {
    const isNaive = !type.timezone || sqlNameOf(field) === "TIMESTAMP_NTZ";
    return { kind: "timestamp", unit: TIME_UNITS[type.unit], zone: isNaive ? null : "UTC" };
  }
  if (Arrow.isNull(type) || Arrow.isStruct(type) || Arrow.isList(type) || Arrow.isMap(type)) return undefined;
  throw new DreError(
    `Column "${field.name}" has the type ${sqlNameOf(field) ?? String(type)}, which DRE cannot read.`,
    { hint: "Cast it to string." },
  );
}

function vectorOf({ length, nullCount, nullBitmap, values, valueOffsets }: Data, type: DataType): Vector {
  const { buffer, byteOffset, byteLength } = values as ArrayBufferView;
  const width = byteWidthOf(type);
  const hasOffsets = width === undefined && type.kind !== "boolean";
  return {
    validity: nullCount > 0 ? nullBitmap : null,
    data: new Uint8Array(buffer, byteOffset, width ? width * length : byteLength),
    offsets: hasOffsets ? (valueOffsets as Int32Array).subarray(0, length + 1) : null,
  };
}

type Speller = (row: number) => string;

/** Numbers keep their digits. Other scalars are strings, spelt as in a column of their own. */
function jsonSpeller(field: Field, data: Data): Speller {
  if (Arrow.isNull(field.type)) return () => "null";
  const type = scalarTypeOf(field);
  if (type) return scalarSpeller(type, vectorOf(data, type));
  const spell = nestedSpeller(field, data);
  return (row) => (data.getValid(row) ? spell(row) : "null");
}

function scalarSpeller(type: DataType, vector: Vector): Speller {
  const read = textReaderFor(type, vector);
  const isBare = ["boolean", "integer", "decimal"].includes(type.kind);
  return (row) => {
    if (isNull(vector, row)) return "null";
    const text = read(row);
    if (type.kind === "json") return compactJson(text);
    return isBare || (type.kind === "float" && Number.isFinite(Number(text))) ? text : JSON.stringify(text);
  };
}

const childrenOf = (field: Field) => (field.type as { children: Field[] }).children;
const childSpellers = (field: Field, data: Data) =>
  childrenOf(field).map((child, index) => jsonSpeller(child, data.children[index]!));

function nestedSpeller(field: Field, data: Data): Speller {
  if (Arrow.isStruct(field.type)) {
    const names = childrenOf(field).map(({ name }) => JSON.stringify(name));
    const members = childSpellers(field, data);
    return (row) => `{${members.map((spell, index) => `${names[index]}:${spell(row)}`).join(",")}}`;
  }
  const offsets = data.valueOffsets as Int32Array;
  const items = (row: number, spell: Speller) =>
    Array.from({ length: offsets[row + 1]! - offsets[row]! }, (_, index) => spell(offsets[row]! + index)).join(",");
  if (Arrow.isList(field.type)) {
    const [item] = childSpellers(field, data);
    return (row) => `[${items(row, item!)}]`;
  }
  const [key, value] = childSpellers(childrenOf(field)[0]!, data.children[0]!);
  const asName = (json: string) => (json.startsWith('"') ? json : JSON.stringify(json));
  return (row) => `{${items(row, (entry) => `${asName(key!(entry))}:${value!(entry)}`)}}`;
}
