// JSON for any value that `@duckdb/node-api` has decoded.
import { compactJson, floatText, shortestFloat32 } from "@dre/core/plugin";
import * as api from "@duckdb/node-api";

type Value = api.DuckDBValue;
type Type = api.DuckDBType | undefined;

const Id = api.DuckDBTypeId;

/** Numbers keep every digit. A variant's parts may come without a type. */
export function jsonOf(value: Value, type: Type): string {
  if (typeof value === "string") return type?.alias === "JSON" ? compactJson(value) : JSON.stringify(value);
  if (typeof value === "number") return numberJson(value, type);
  if (value === null || typeof value !== "object" || value instanceof api.DuckDBDecimalValue) return String(value);
  if (value instanceof api.DuckDBVariantValue) return jsonOf(value.value, value.type);
  if ("items" in value) return `[${value.items.map((item, index) => jsonOf(item, partType(type, index))).join(",")}]`;
  if (value instanceof api.DuckDBUnionValue) {
    const memberType = type instanceof api.DuckDBUnionType ? type.memberTypeForTag(value.tag) : undefined;
    return `{${member(value.tag, value.value, memberType)}}`;
  }
  if (value instanceof api.DuckDBMapValue) {
    const keyType = type instanceof api.DuckDBMapType ? type.keyType : undefined;
    return `{${value.entries.map((entry) => member(keyText(entry.key, keyType), entry.value, partType(type, 0))).join(",")}}`;
  }
  if (value instanceof api.DuckDBStructValue) {
    // An object puts names like "2024" first, so the order comes from the type.
    const names = type instanceof api.DuckDBStructType ? type.entryNames : Object.keys(value.entries);
    return `{${names.map((key, index) => member(key, value.entries[key] ?? null, partType(type, index))).join(",")}}`;
  }
  return JSON.stringify(scalarText(value));
}

function member(key: string, value: Value, type: Type): string {
  return `${JSON.stringify(key)}:${jsonOf(value, type)}`;
}

function keyText(key: Value, type: Type): string {
  const json = jsonOf(key, type);
  return json.startsWith('"') ? String(JSON.parse(json)) : json;
}

function partType(type: Type, index: number): Type {
  if (type && "valueType" in type) return type.valueType;
  return type && "entryTypes" in type ? type.entryTypes[index] : undefined;
}

/** JSON has no NaN or infinity, so those are strings. */
function numberJson(value: number, type: Type): string {
  if (!Number.isFinite(value)) return JSON.stringify(floatText(value));
  if (type?.typeId === Id.FLOAT) return floatText(shortestFloat32(value));
  return type?.typeId === Id.DOUBLE ? floatText(value) : String(value);
}

/** The library would show a zoned timestamp in the machine's zone, and a blob with escapes. */
function scalarText(value: NonNullable<Value>): string {
  const inUtc = (wall: api.DuckDBTimestampValue | api.DuckDBTimestampNanosecondsValue) =>
    wall.isFinite ? `${wall.toString()}+00:00` : wall.toString();
  if (value instanceof api.DuckDBTimestampTZValue) return inUtc(new api.DuckDBTimestampValue(value.micros));
  if (value instanceof api.DuckDBTimestampTZNanosecondsValue) {
    return inUtc(new api.DuckDBTimestampNanosecondsValue(value.nanos));
  }
  return value instanceof api.DuckDBBlobValue ? Buffer.from(value.bytes).toString("hex") : value.toString();
}
