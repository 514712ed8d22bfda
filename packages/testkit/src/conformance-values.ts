import type { DataType } from "@dre/core/plugin";

export interface ConformanceValue {
  /** The kinds that the columns may have. */
  readonly kinds: readonly DataType["kind"][];
  readonly names: readonly string[];
  /** As every text format spells them. */
  readonly rows: readonly (readonly (string | null)[])[];
  /** The lines of their csv, after the header, with `(null)` for a null. */
  readonly csv: string;
  /** Standard SQL that gives them. */
  readonly sql: string;
}

function single(kinds: ConformanceValue["kinds"], text: string, expression: string): ConformanceValue {
  const field = text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  return { kinds, names: ["v"], rows: [[text]], csv: `${field}\r\n`, sql: `select ${expression} as v` };
}

function cast(kinds: ConformanceValue["kinds"], text: string, type: string): ConformanceValue {
  return single(kinds, text, `cast('${text}' as ${type})`);
}

/** Values that drivers tend to damage. Every source gives these same texts, and so the same csv. */
export const conformanceValues = {
  bigInteger: cast(["integer", "decimal"], "9007199254740993", "bigint"),
  smallestInteger: cast(["integer", "decimal"], "-9223372036854775808", "bigint"),
  wideDecimal: cast(["decimal", "numeric"], "-12345678901234567890.123456789012345678", "decimal(38, 18)"),
  trailingZero: cast(["decimal", "numeric"], "5.10", "decimal(9, 2)"),
  float: cast(["float"], "0.30000000000000004", "double precision"),
  boolean: single(["boolean"], "true", "true"),
  oldDate: cast(["date"], "1899-12-30", "date"),
  time: cast(["time"], "23:59:59.000125", "time(6)"),
  microseconds: cast(["timestamp"], "2026-05-06 07:08:09.123456", "timestamp(6)"),
  zone: single(
    ["timestamp"],
    "2026-06-30 18:00:00.000001+00:00",
    "cast('2026-06-30 23:30:00.000001+05:30' as timestamp with time zone)",
  ),
  unicode: single(["text"], 'Zoë, "東京" 🙂', `'Zoë, "東京" 🙂'`),
  nulls: {
    kinds: ["text"],
    names: ["a", "b", "c"],
    rows: [[null, "NULL", ""]],
    csv: "(null),NULL,\r\n",
    sql: "select cast(null as varchar(4)) as a, 'NULL' as b, '' as c",
  },
  nestedJson: single(
    ["json"],
    '{"a":[1,null,9007199254740993],"b":{"c":"x y"}}',
    `cast('{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}' as json)`,
  ),
  repeatedNames: {
    kinds: ["integer", "decimal"],
    names: ["n", "n"],
    rows: [["1", "2"]],
    csv: "1,2\r\n",
    sql: "select 1 as n, 2 as n",
  },
  noRows: {
    kinds: ["integer", "decimal"],
    names: ["v"],
    rows: [],
    csv: "",
    sql: "select v from (select 1 as v) as t where 1 = 0",
  },
} satisfies Record<string, ConformanceValue>;

export type ConformanceValueName = keyof typeof conformanceValues;
