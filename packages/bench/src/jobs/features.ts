// Features that have no peer, each at a large size and a tenth of it, through the CLI and the library.
import { growth, type Job, LINEAR } from "../job.js";
import { dre, peer, race } from "../processes.js";
import { writeProject } from "../project.js";
import { mixed } from "../shapes.js";

interface Feature {
  readonly label: string;
  readonly size: number;
  readonly files: (size: number) => Record<string, string | object>;
  /** A flag and the library's option for it. */
  readonly option?: readonly [flag: string, name: string, value: string];
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

const report = (sql: string, yaml: object = {}) => ({
  "reports/r/r.yml": { queries: ["q"], ...yaml },
  "reports/r/q.sql": sql,
});

const asXlsx = { output: { format: "xlsx" } };
const cellOf = (index: number) =>
  [`range + ${index}`, `'text ' || range % ${index + 1}`, `range / ${index + 1}`][index % 3];

const features: readonly Feature[] = [
  {
    label: "300 columns by 20,000 rows, xlsx",
    size: 300,
    files: (size) =>
      report(
        `select ${upTo(size)
          .map((index) => `${cellOf(index)} as c${index}`)
          .join()} from range(20000)`,
        asXlsx,
      ),
  },
  {
    label: "5,000 texts of 30 KB, xlsx",
    size: 5000,
    files: (size) => report(`select repeat(md5(range::text) || ' é <', 800) as body from range(${size})`, asXlsx),
  },
  {
    label: "200 sheets of 1,000 rows",
    size: 200,
    files: (size) => ({
      "reports/r/r.yml": { queries: upTo(size).map((index) => `q${index}`), ...asXlsx },
      ...Object.fromEntries(upTo(size).map((index) => [`reports/r/q${index}.sql`, mixed.sql(1000)])),
    }),
  },
  {
    label: "500 Sets",
    size: 500,
    option: ["--set", "set", "all"],
    files: (size) =>
      report("select {{ var('n') }} as n", { sets: upTo(size).map((n) => ({ name: `s${n}`, vars: { n } })) }),
  },
  {
    label: "a lookup of 200,000 rows",
    size: 200_000,
    files: (size) => ({
      ...report("select count(*), sum(rate), max(since) from {{ ref('rates') }} as rates"),
      "lookups/rates.yml": { columns: { rate: "decimal", since: "date" } },
      "lookups/rates.csv": `code,rate,since\n${upTo(size)
        .map((n) => `C${n},${n % 977}.25,20${10 + (n % 20)}-03-14\n`)
        .join("")}`,
    }),
  },
  {
    label: "csv, xlsx and parquet of 1,000,000 rows",
    size: 1_000_000,
    files: (size) => report(mixed.sql(size), { output: ["csv", "xlsx", "parquet"].map((format) => ({ format })) }),
  },
  {
    label: "saving 1,000,000 rows of results",
    size: 1_000_000,
    option: ["--output-json", "outputJson", "target/saved"],
    files: (size) => report(mixed.sql(size)),
  },
  {
    label: "1,000,000 rows in Shift JIS",
    size: 1_000_000,
    files: (size) =>
      report(`select range, '東京都 ' || range as place from range(${size})`, { output: { encoding: "shift_jis" } }),
  },
  {
    label: "200,000 macro calls",
    size: 200_000,
    files: (size) => ({
      ...report(`select 1 /* {% for n in range(${size}) %}{{ label(n) }}{% endfor %} */`),
      "macros/label.sql":
        "{% macro label(n) %}{{ run.date.add(days=n % 400).iso }} {{ (n * 1.5) | number(2) }} {% endmacro %}",
    }),
  },
];

export const featureGrowth: Job = function* ({ dir, rounds }) {
  for (const { label, size, files, option } of features) {
    const [large = "", small = ""] = [size, size / 10].map((count) =>
      writeProject(dir, ["csv", "xlsx", "parquet"], files(count)),
    );
    const cli = (projectDir: string) =>
      dre("run", "--project-dir", projectDir, ...(option ? [option[0], option[2]] : []));
    const library = peer(
      "library.mjs",
      JSON.stringify({ projectDir: large, ...(option && { [option[1]]: option[2] }) }),
    );
    const [largeTime, smallTime, libraryTime] = race(rounds, cli(large), cli(small), library);
    yield growth(label, [largeTime, smallTime], "s", LINEAR);
    yield `  through the library: ${libraryTime.toFixed(3)} s`;
  }
};
