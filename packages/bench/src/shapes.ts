import { join } from "node:path";
import { packageDir } from "./processes.js";

export interface Shape {
  readonly name: string;
  /** The query, for about this many rows. */
  sql(rows: number): string;
  /** For a real table: the query for all of it, which formats without a row limit are given. */
  readonly whole?: string;
  /** The width of its longest text. */
  readonly textWidth: number;
}

const generated = (columns: string) => (rows: number) => `select ${columns} from range(${rows}) t(i)`;
const flightsFile = join(packageDir, "node_modules/vega-datasets/data/flights-3m.parquet");
const flights = `select * from '${flightsFile.replaceAll("'", "''")}'`;

export const mixed: Shape = {
  name: "mixed",
  textWidth: 32,
  sql: generated(`
    i * 1000003 as id,
    date '2020-01-01' + (i % 2000)::int as day,
    timestamp '2020-01-01' + to_seconds(i * 37) as moment,
    'Customer ' || (i % 50000) as customer,
    ['north', 'south', 'east', 'west'][i % 4 + 1] as region,
    case i % 10 when 0 then null when 1 then 'Said "très bien", order ' || i else 'Café order number ' || i end as note,
    (i % 1000)::int as quantity,
    (i * 7919 % 10000000 / 100)::decimal(12, 2) as amount,
    i / 7 as ratio,
    i % 3 = 0 as paid`),
};

export const shapes: readonly Shape[] = [
  mixed,
  {
    name: "numeric",
    textWidth: 0,
    sql: generated(`
      i as id, -i as debt, i * 1000003 as big, (i % 1000)::smallint as small,
      (i * 7919 % 100000)::int as units, (i * 31 % 1000003)::int as code,
      (i * 7919 % 10000000 / 100)::decimal(12, 2) as amount, (i * 104729 % 1000000000 / 10000)::decimal(18, 4) as rate,
      i / 7 as ratio, i % 977 / 4 as quarters`),
  },
  {
    name: "doubles",
    textWidth: 0,
    sql: generated([3, 7, 11, 13, 17, 19, 23, 29, 31, 37].map((n) => `(i + 1) / ${n}.1::double as d${n}`).join(", ")),
  },
  {
    name: "text",
    textWidth: 105,
    sql: generated(`
      i as id, repeat('Zoë 東京 Привет ', 3 + i % 5) || i as greeting,
      i || repeat('größe, ', 5 + i % 7) as sizes, repeat('日本語', 10 + i % 9) as language`),
  },
  {
    // US flights from the Bureau of Transportation Statistics, as published in vega-datasets.
    name: "flights",
    textWidth: 3,
    whole: flights,
    sql: (rows) => `${flights} limit ${rows}`,
  },
];
