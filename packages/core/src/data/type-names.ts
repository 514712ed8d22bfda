import type { DataType, TimeUnit } from "./batch.js";

const UNIT_NAMES: Record<TimeUnit, string> = { s: "Second", ms: "Millisecond", us: "Microsecond", ns: "Nanosecond" };

/** Arrow's name for a type, as `columns()` and schema snapshots give it. */
export function arrowTypeName(type: DataType): string {
  switch (type.kind) {
    case "boolean":
      return "Boolean";
    case "integer":
      return `${type.signed ? "Int" : "UInt"}${type.bits}`;
    case "float":
      return `Float${type.bits}`;
    case "decimal":
      return `Decimal128(${type.precision}, ${type.scale})`;
    case "binary":
      return "Binary";
    case "date":
      return "Date32";
    case "time":
      return `Time64(${UNIT_NAMES[type.unit]})`;
    case "timestamp":
      return `Timestamp(${UNIT_NAMES[type.unit]}, ${type.zone === null ? "None" : `Some("${type.zone}")`})`;
    default:
      return "Utf8";
  }
}
