import type { DataType, Dialect } from "@dre/core/plugin";

/** `cast` has its own names for types. */
const castNames: Partial<Record<DataType["kind"], string>> = {
  boolean: "signed",
  integer: "signed",
  float: "double",
  text: "char",
  timestamp: "datetime(6)",
};

export const dialect: Dialect = {
  identifierQuote: "`",
  backslashEscapes: true,
  doubleQuotedStrings: true,
  comments: ["hash"],
  typeName: ({ kind }) => castNames[kind],
  timestampLiteral: (wallTime, offset) =>
    offset === undefined ? `timestamp '${wallTime}'` : `convert_tz(timestamp '${wallTime}', '${offset}', @@time_zone)`,
  inlineRows(names, [first, ...rest]) {
    const named = first!.map((value, index) => `${value} as ${alwaysQuoted(names[index]!)}`);
    return `(${[named, ...rest].map((row) => `select ${row.join(", ")}`).join(" union all ")})`;
  },
};

/** MySQL reserves many more words than the standard, and ignores a column name's case even in quotes. */
function alwaysQuoted(name: string): string {
  return name.startsWith("`") ? name : `\`${name}\``;
}

/** The parts of `sql_mode` under which the dialect would not hold. */
export const FOREIGN_MODE =
  /^(ANSI|ANSI_QUOTES|NO_BACKSLASH_ESCAPES|EMPTY_STRING_IS_NULL|ORACLE|MSSQL|DB2|POSTGRESQL|MAXDB)$/;
