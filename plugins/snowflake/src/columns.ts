import { compactJson, type DataType, types } from "@dre/core/plugin";
import {
  booleanReader,
  type CellReader,
  convertingReader,
  floatReader,
  scaledReader,
  textReader,
} from "@dre/warehouse";

const MOST_INTEGER_DIGITS = 18;

export interface RowType {
  readonly name: string;
  readonly type: string;
  readonly extTypeName?: string;
  readonly precision?: number | null;
  readonly scale?: number | null;
}

/** `samples` are the column's cells in the first part of the result. */
export function readerFor(rowType: RowType, samples: () => readonly (string | null)[]): CellReader {
  const column = (type: DataType) => ({ name: rowType.name, type });
  const [precision, scale] = [rowType.precision ?? 38, rowType.scale ?? 0];
  const isSpatial = /^geo(graphy|metry)$/i.test(rowType.extTypeName ?? rowType.type);
  if (isSpatial)
    return convertingReader(column(types.text), (text) => (text.startsWith("{") ? compactJson(text) : text));
  switch (rowType.type) {
    case "fixed":
      return scaledReader(
        column(scale === 0 && precision <= MOST_INTEGER_DIGITS ? types.int64 : { kind: "decimal", precision, scale }),
        scale,
      );
    case "real":
      return floatReader(column(types.float64));
    case "boolean":
      return booleanReader(column(types.boolean));
    case "binary":
      return convertingReader(column(types.binary));
    case "date":
      return scaledReader(column(types.date), 0);
    case "time":
      return scale > 6 ? scaledReader(column({ kind: "time", unit: "ns" }), 9) : scaledReader(column(types.time), 6);
    case "timestamp_ntz":
    case "timestamp_ltz":
    case "timestamp_tz": {
      // Nanoseconds reach only from 1677 to 2262. Nine digits are Snowflake's default, and 9999-12-31 is common.
      const hasNanos = scale > 6 && samples().some((text) => text !== null && /\.\d{6}0*[1-9]/.test(text));
      const type = {
        kind: "timestamp",
        unit: hasNanos ? "ns" : "us",
        zone: rowType.type === "timestamp_ntz" ? null : "UTC",
      } as const;
      return scaledReader(
        column(type),
        hasNanos ? 9 : 6,
        `Cast it to ${rowType.type}(6), or to varchar to keep nanoseconds.`,
      );
    }
    case "variant":
    case "object":
    case "array":
    case "map":
      return convertingReader(column(types.json), jsonOf);
    default:
      return textReader(column(types.text));
  }
}

/** Snowflake's text goes beyond JSON: it has `undefined` for a NULL in an array, bare `NaN` and `Infinity`, and XML. */
function jsonOf(text: string): string {
  if (text === "" || text.startsWith("<")) return JSON.stringify(text);
  return compactJson(text).replace(/"[^"\\]*(?:\\.[^"\\]*)*"|undefined|NaN|-?Infinity/g, (token) => {
    if (token.startsWith('"')) return token;
    return token === "undefined" ? "null" : `"${token}"`;
  });
}
