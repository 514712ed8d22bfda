import { compactJson, type DataType, textReaderFor, types, vectorFromValues } from "@dre/core/plugin";
import {
  booleanReader,
  type CellReader,
  convertingReader,
  floatReader,
  isoReader,
  scaledReader,
  textReader,
} from "@dre/warehouse";
import { NUMERIC } from "./dialect.js";
import type { Field } from "./pages.js";

/** A value as the REST API nests it. */
type Nested = null | string | readonly { readonly v: Nested }[] | { readonly f: readonly { readonly v: Nested }[] };

const legacyNames: Record<string, string> = { INTEGER: "INT64", FLOAT: "FLOAT64", BOOLEAN: "BOOL", RECORD: "STRUCT" };
const typeOf = ({ type }: Field) => legacyNames[type] ?? type;

export function readerFor(field: Field): CellReader {
  const column = (type: DataType) => ({ name: field.name, type });
  if (field.mode === "REPEATED" || typeOf(field) === "STRUCT") {
    return convertingReader(column(types.json), (text) => jsonOf(JSON.parse(text) as Nested, field));
  }
  switch (typeOf(field)) {
    case "INT64":
      return scaledReader(column(types.int64), 0);
    case "FLOAT64":
      return floatReader(column(types.float64));
    case "NUMERIC":
    case "BIGNUMERIC": {
      const decimal = decimalOf(field);
      return decimal
        ? scaledReader(column({ kind: "decimal", ...decimal }), decimal.scale)
        : textReader(column(types.numeric));
    }
    case "BOOL":
      return booleanReader(column(types.boolean));
    case "BYTES":
      return convertingReader(column(types.binary), (text) => Buffer.from(text, "base64"));
    case "DATE":
      return isoReader(column(types.date));
    case "DATETIME":
      return isoReader(column(types.timestamp));
    case "TIME":
      return convertingReader(column(types.time));
    case "TIMESTAMP":
      return scaledReader(column(types.timestampUtc), 0);
    case "INTERVAL":
      return convertingReader(column(types.text), isoDuration);
    case "JSON":
    case "RANGE":
      return convertingReader(column(types.json), (text) => jsonOf(text, field));
    default:
      return textReader(column(types.text));
  }
}

/** Undefined when the column may hold more than 38 digits. */
function decimalOf({ type, precision, scale = "0" }: Field): { precision: number; scale: number } | undefined {
  if (precision === undefined) return type === "NUMERIC" ? NUMERIC : undefined;
  return Number(precision) <= NUMERIC.precision ? { precision: Number(precision), scale: Number(scale) } : undefined;
}

/** Numbers keep their digits. Other scalars are strings, spelt as in a column of their own. */
function jsonOf(value: Nested, field: Field): string {
  if (value === null) return "null";
  if (typeof value === "string") return scalarJson(value, field);
  if (!("f" in value)) return `[${value.map(({ v }) => jsonOf(v, field)).join(",")}]`;
  const members = (field.fields ?? []).map(
    (member, index) => `${JSON.stringify(member.name)}:${jsonOf(value.f[index]!.v, member)}`,
  );
  return `{${members.join(",")}}`;
}

function scalarJson(text: string, field: Field): string {
  switch (typeOf(field)) {
    case "INT64":
    case "NUMERIC":
    case "BIGNUMERIC":
    case "BOOL":
      return text;
    case "FLOAT64":
      return Number.isFinite(Number(text)) ? String(Number(text)) : JSON.stringify(text);
    case "JSON":
      return compactJson(text);
    case "RANGE":
      return rangeJson(text, { name: field.name, type: field.rangeElementType?.type ?? "STRING" });
    case "BYTES":
      return `"${Buffer.from(text, "base64").toString("hex")}"`;
    case "INTERVAL":
      return `"${isoDuration(text)}"`;
    case "DATETIME":
      return `"${textReaderFor(types.timestamp, vectorFromValues({ name: field.name, type: types.timestamp }, [text]))(0)}"`;
    case "TIMESTAMP":
      return `"${textReaderFor(types.timestampUtc, vectorFromValues({ name: field.name, type: types.int64 }, [text]))(0)}"`;
    default:
      return JSON.stringify(text);
  }
}

/** From `[2031-03-09, UNBOUNDED)`. */
function rangeJson(text: string, element: Field): string {
  const [start, end] = text
    .slice(1, -1)
    .split(", ")
    .map((bound) => (/^(UNBOUNDED|NULL)$/.test(bound) ? "null" : scalarJson(bound, element)));
  return `{"start":${start},"end":${end}}`;
}

/** From `Y-M D H:M:S`, whose three parts each have a sign of their own. */
function isoDuration(text: string): string {
  const match = /^(-?)(\d+)-(\d+) (-?)(\d+) (-?)(\d+):(\d+):([\d.]+)$/.exec(text);
  if (!match) return text;
  const [, monthSign, years, months, daySign, days, timeSign, hours, minutes, seconds] = match;
  const part = (sign = "", amount = "", unit = "") => (Number(amount) === 0 ? "" : `${sign}${amount}${unit}`);
  const date = part(monthSign, years, "Y") + part(monthSign, months, "M") + part(daySign, days, "D");
  const time = part(timeSign, hours, "H") + part(timeSign, minutes, "M") + part(timeSign, seconds, "S");
  return date || time ? `P${date}${time && `T${time}`}` : "PT0S";
}
