// Whole runs of the built CLI, from DuckDB to files in a folder.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "@dre/testkit";
import { DuckDBInstance } from "@duckdb/node-api";
import { expect, test } from "vitest";

const cli = join(import.meta.dirname, "../../../packages/cli/bin/dre.js");
const flights = join(import.meta.dirname, "../node_modules/vega-datasets/data/flights-3m.parquet");

function run(sql, output, env = {}) {
  const dir = tempDir();
  const path = `out/report.${output.format}`;
  const files = {
    "dre_project.yml": { name: "test", default_profile: "memory" },
    "dependencies.yml": { plugins: ["duckdb", output.format] },
    "profiles.yml": {
      connections: { memory: { targets: { dev: { type: "duckdb", install_extensions: false } } } },
      destinations: { disk: { targets: { dev: { type: "local" } } } },
    },
    "reports/report/report.yml": { queries: ["data"], output: { ...output, destination: { profile: "disk", path } } },
    "reports/report/data.sql": sql,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, "run", "--project-dir", dir], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  return { dir, file: join(dir, path), status, printed: stdout + stderr };
}

test.each(["csv", "parquet"])("DuckDB reads the 3,000,000 flights back from %s, row for row", async (format) => {
  const { file, status, printed } = run(`select * from '${flights}'`, { format });
  expect(status, printed).toBe(0);
  const reader = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
  const compared = await reader.runAndReadAll(`
    select count(*), count(*) filter (source is distinct from written)
    from (select t as source from '${flights}' t) positional join (select t as written from '${file}' t)`);
  expect(compared.getRows()).toEqual([[3_000_000n, 0n]]);
});

test.each(["Pacific/Auckland", "America/Los_Angeles", "Asia/Kathmandu"])("values are exact on a host in %s", (TZ) => {
  const sql = `select 9007199254740993::bigint, '-12345678901234567890.123456789012345678'::decimal(38, 18),
    timestamp '2026-05-06 07:08:09.123456', date '1899-12-30', date '2026-03-01', 'Zoë 東京',
    timestamptz '2026-06-30 23:30:00', [timestamptz '2026-06-30 23:30:00+02']`;
  const { file, status, printed } = run(sql, { format: "csv", header: false }, { TZ, LC_ALL: "th_TH.UTF-8" });
  expect(status, printed).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(
    "9007199254740993,-12345678901234567890.123456789012345678,2026-05-06 07:08:09.123456,1899-12-30,2026-03-01," +
      'Zoë 東京,2026-06-30 23:30:00+00:00,"[""2026-06-30 21:30:00+00:00""]"\r\n',
  );
});

test("a query that fails at row 3,000,000 leaves no file", () => {
  const sql = "select case when i = 3000000 then error('boom') else i end as n from range(4000000) t(i)";
  const { dir, file, status, printed } = run(sql, { format: "csv" });
  expect([status, existsSync(file)]).toEqual([1, false]);
  expect(printed).toMatch(/boom/);
  expect(printed).toMatch(/query-failed/);
  expect(readdirSync(dir, { recursive: true }).filter((name) => name.includes(".csv"))).toEqual([]);
});
