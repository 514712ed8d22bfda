import type { Dialect } from "@dre/core/plugin";

/** The most rows that every Snowflake release takes in one `values` clause. */
const ROWS_PER_VALUES = 16_384;

export const dialect: Dialect = {
  identifierQuote: '"',
  backslashEscapes: true,
  strings: ["dollar"],
  comments: ["slashes"],
  timestampLiteral: (wallTime, offset) =>
    `cast('${wallTime}${offset ? ` ${offset}` : ""}' as timestamp_${offset ? "tz" : "ntz"})`,
  inlineRows(names, rows) {
    const selects = Array.from({ length: Math.ceil(rows.length / ROWS_PER_VALUES) }, (_, part) => {
      const tuples = rows
        .slice(part * ROWS_PER_VALUES, (part + 1) * ROWS_PER_VALUES)
        .map((row) => `(${row.join(", ")})`);
      return `select * from (values ${tuples.join(", ")}) as t(${names.join(", ")})`;
    });
    return `(${selects.join(" union all ")})`;
  },
};
