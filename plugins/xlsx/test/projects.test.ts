// Whole projects through the built CLI.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeNeeding, tempDir } from "@dre/testkit";
import { expect, test } from "vitest";
import { inOpenpyxl, libreOffice, openpyxl, throughLibreOffice, validationErrors } from "./support.js";

const root = join(import.meta.dirname, "../../..");
const FLIGHTS = join(import.meta.dirname, "../node_modules/vega-datasets/data/flights-3m.parquet");

/** Runs a copy of the workbooks example, with these files added. Returns its `out` folder and what it printed. */
function runExample(files, ...selection) {
  const dir = tempDir();
  cpSync(join(root, "examples/workbooks"), dir, {
    recursive: true,
    filter: (path) => !/(out|target|lock)$/.test(path),
  });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  const command = [join(root, "packages/cli/bin/dre.js"), "run", "--project-dir", dir, ...selection];
  const env = { ...process.env, TZ: "Pacific/Auckland" };
  const { status, stderr } = spawnSync(process.execPath, command, { env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return { out: join(dir, "out"), stderr };
}

test("per-row workbooks give a warning once between them", () => {
  const files = {
    "reports/old/old.yml":
      "queries: [ids, days]\noutput: { format: xlsx, for_each: { query: ids, key: id }, destination: false }",
    "reports/old/ids.sql": "select range as id from range(5)",
    "reports/old/days.sql": "select range as id, date '1850-01-01' as day from range(5)",
  };
  expect(runExample(files, "old").stderr.match(/outside Excel's calendar/g)).toHaveLength(1);
});

describeNeeding([openpyxl, libreOffice], "xlsx projects", () => {
  test("the example's workbooks are valid, and their totals add up", async () => {
    const { out } = runExample({});
    const files = ["sales_review.xlsx", "receivables.xlsx"].map((name) => join(out, name));
    expect(await Promise.all(files.map(validationErrors))).toEqual([[], []]);
    const [sales, receivables] = await Promise.all((await throughLibreOffice(files)).map(inOpenpyxl));
    expect(sales["By month"].values.C15).toBeCloseTo(sales["By region"].values.C8);
    expect(receivables.Ageing.values).toMatchObject({ B6: expect.closeTo(863_168.2), G6: 8, B17: "Total" });
  });

  test("real flights have the same values in openpyxl and LibreOffice as in DuckDB", async () => {
    // Every 300th flight of the half year. The text of each row is DuckDB's own spelling.
    const flights = `from read_parquet('${FLIGHTS}', file_row_number = true) where file_row_number % 300 = 0 order by file_row_number`;
    const { out } = runExample(
      {
        "dependencies.yml": "plugins: [duckdb, xlsx, csv]",
        "reports/flights/cells.sql": `select date, delay, distance, origin, destination ${flights}`,
        "reports/flights/lines.sql": `select concat_ws('|', strftime(date, '%Y-%m-%dT%H:%M:%S'), delay, distance, origin, destination) ${flights}`,
        "reports/flights/flights.yml": `queries: [cells, lines]
output:
  - {format: xlsx, queries: [cells], header: false, destination: {profile: local, path: out/flights.xlsx}}
  - {format: csv, queries: [lines], header: false, destination: {profile: local, path: out/flights.csv}}`,
      },
      "-s",
      "flights",
    );
    const expected = readFileSync(join(out, "flights.csv"), "utf8")
      .trim()
      .split(/\||\r?\n/);
    expect(expected).toHaveLength(50_000);
    const file = join(out, "flights.xlsx");
    for (const path of [file, ...(await throughLibreOffice([file]))]) {
      expect(Object.values((await inOpenpyxl(path)).cells.values).map(String)).toEqual(expected);
    }
  });
});
