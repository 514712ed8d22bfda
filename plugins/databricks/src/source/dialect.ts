import type { DataType, Dialect } from "@dre/core/plugin";

const typeNames: Partial<Record<DataType["kind"], string>> = { float: "double", text: "string" };

export const dialect: Dialect = {
  identifierQuote: "`",
  backslashEscapes: true,
  doubleQuotedStrings: true,
  strings: ["raw"],
  comments: ["nested"],
  typeName: ({ kind }) => typeNames[kind],
  timestampLiteral: (wallTime, offset) => (offset ? `timestamp '${wallTime}${offset}'` : `timestamp_ntz '${wallTime}'`),
};
