import { type Column, type DataType, DreError, type Host } from "@dre/core/plugin";
import type { KeyValue, ParquetType, SchemaElement } from "hyparquet/src/types.js";

export type Leaf = SchemaElement & { readonly type: ParquetType };

/** Parquet has no timestamps in seconds, so those go in milliseconds. */
const timeUnits = { s: "MILLIS", ms: "MILLIS", us: "MICROS", ns: "NANOS" } as const;

export function checkColumns(columns: readonly Column[], host: Host): void {
  const names = new Set<string>();
  for (const { name, type } of columns) {
    if (names.has(name)) {
      throw new DreError(`Several columns are named "${name}", which parquet readers cannot tell apart.`, {
        hint: "Give each its own name with `as`.",
      });
    }
    names.add(name);
    if (type.kind !== "numeric") continue;
    const advice = `For a number, use \`cast(${name} as decimal(38, 9))\` or another scale.`;
    host.log("warn", `Column "${name}" is a decimal of varying scale, so it is stored as exact text. ${advice}`);
  }
}

export function leafOf({ name, type }: Column): Leaf {
  return { name, repetition_type: "OPTIONAL", ...storageOf(type) };
}

function storageOf(type: DataType): Omit<Leaf, "name"> {
  switch (type.kind) {
    case "boolean":
      return { type: "BOOLEAN" };
    case "integer":
      return {
        type: type.bits === 64 ? "INT64" : "INT32",
        converted_type: `${type.signed ? "" : "U"}INT_${type.bits}`,
      };
    case "float":
      return { type: type.bits === 64 ? "DOUBLE" : "FLOAT" };
    case "decimal": {
      const { precision, scale } = type;
      const logical_type = { type: "DECIMAL", precision, scale } as const;
      const decimal = { converted_type: "DECIMAL", logical_type, precision, scale } as const;
      if (precision > 18) return { type: "FIXED_LEN_BYTE_ARRAY", type_length: 16, ...decimal };
      return { type: precision > 9 ? "INT64" : "INT32", ...decimal };
    }
    case "binary":
      return { type: "BYTE_ARRAY" };
    case "date":
      return { type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } };
    case "time":
      return { type: "INT64", logical_type: { type: "TIME", isAdjustedToUTC: false, unit: timeUnits[type.unit] } };
    case "timestamp":
      return {
        type: "INT64",
        logical_type: { type: "TIMESTAMP", isAdjustedToUTC: type.zone !== null, unit: timeUnits[type.unit] },
      };
    default:
      return { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } };
  }
}

/** Only Arrow's copy of the schema can name a time zone, so other files do without it and its slow library. */
export async function footerEntries(columns: readonly Column[]): Promise<KeyValue[] | undefined> {
  if (!columns.some(({ type }) => type.kind === "timestamp" && type.zone !== null)) return undefined;
  const { IpcEncoder } = await import("@dre/core/plugin/arrow");
  const schema: Uint8Array[] = [];
  new IpcEncoder(columns, (bytes) => schema.push(bytes));
  return [{ key: "ARROW:schema", value: Buffer.concat(schema).toString("base64") }];
}
