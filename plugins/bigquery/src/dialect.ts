import type { DataType, Dialect } from "@dre/core/plugin";

export const NUMERIC = { precision: 38, scale: 9 } as const;

const typeNames: Partial<Record<DataType["kind"], string>> = {
  boolean: "bool",
  integer: "int64",
  float: "float64",
  numeric: "bignumeric",
  text: "string",
  binary: "bytes",
};

export const dialect: Dialect = {
  identifierQuote: "`",
  backslashEscapes: true,
  doubleQuotedStrings: true,
  strings: ["raw", "triple"],
  comments: ["hash"],
  identifier: (name) => `\`${name.replace(/[`\\]/g, "\\$&").replaceAll("\n", "\\n")}\``,
  typeName(type) {
    if (type.kind !== "decimal") return typeNames[type.kind];
    // A cast takes no precision.
    const fits = type.scale <= NUMERIC.scale && type.precision - type.scale <= NUMERIC.precision - NUMERIC.scale;
    return fits ? "numeric" : "bignumeric";
  },
  timestampLiteral: (wallTime, offset) => (offset ? `timestamp '${wallTime}${offset}'` : `datetime '${wallTime}'`),
  inlineRows(names, rows) {
    // An array of structs takes its field names from the first.
    const named = (row: readonly string[]) => row.map((value, index) => `${value} as ${names[index]}`);
    const structs = rows.map((row, index) => `struct(${(index === 0 ? named(row) : row).join(", ")})`);
    return `(select * from unnest([${structs.join(", ")}]))`;
  },
};
