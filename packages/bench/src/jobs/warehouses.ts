import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { CommonKind, MockWarehouse } from "@dre/warehouse/mocks";
import type { Job } from "../job.js";
import { dre, race } from "../processes.js";
import { writeProject, writeReport } from "../project.js";
import { mixed } from "../shapes.js";

const ROWS_PER_PAGE = 25_000;

const env = {
  HOME: process.env.HOME,
  DATABRICKS_TELEMETRY_DISABLED: "1",
  METADATA_SERVER_DETECTION: "none",
  SNOWFLAKE_DISABLE_PLATFORM_DETECTION: "true",
};

const kinds: Record<string, CommonKind> = {
  id: "integer",
  day: "date",
  moment: "timestamp",
  customer: "text",
  region: "text",
  note: "text",
  quantity: "integer",
  amount: "decimal",
  ratio: "float",
  paid: "boolean",
};

/** A row of the mixed shape. */
function mixedRow(_: unknown, i: number): (string | null)[] {
  const after = (seconds: number) => new Date(Date.UTC(2020, 0, 1, 0, 0, seconds)).toISOString();
  return [
    String(i * 1_000_003),
    after((i % 2000) * 86_400).slice(0, 10),
    after(i * 37).slice(0, 19),
    `Customer ${i}`,
    ["north", "south", "east", "west"][i % 4]!,
    i % 10 === 0 ? null : i % 10 === 1 ? `Said "très bien", order ${i}` : `Café order number ${i}`,
    String(i % 1000),
    (((i * 7919) % 10_000_000) / 100).toFixed(2),
    String(i / 7),
    String(i % 3 === 0),
  ];
}

/** A run that reads one page of rows so many times over. The mock is in this process, so the run must not block it. */
async function measure(parent: string, type: string, mock: MockWarehouse, pages: number, rounds: number) {
  const page = mock.table(kinds, Array.from({ length: ROWS_PER_PAGE }, mixedRow), ROWS_PER_PAGE);
  // Every service sends a few rows with its first answer, and the bulk after it.
  const first = page.pages![0]!.slice(0, 100);
  const sql = mock.answer("select * from mixed", {
    ...page,
    pages: [first, ...Array.from({ length: pages }, () => page.pages![0]!)],
  });
  const dir = writeProject(parent, [], {
    "dre_project.yml": { name: "bench", default_profile: "warehouse" },
    "dependencies.yml": { plugins: [type, "csv"] },
    "profiles.yml": { connections: { warehouse: { targets: { dev: { type, ...mock.entry } } } } },
    "reports/bench/bench.yml": { queries: ["data"], output: { format: "csv" } },
    "reports/bench/data.sql": sql,
  });
  const [node, ...args] = dre("run", "--project-dir", dir);
  const peak = 'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';
  const runs = [];
  // The first run has the mock encode its page.
  for (let round = 0; round <= rounds; round++) {
    const start = performance.now();
    const { stderr } = await promisify(execFile)(node, ["--import", peak, ...args], { env });
    runs.push({
      seconds: (performance.now() - start) / 1000,
      megabytes: Number(/^peak (\d+)$/m.exec(stderr)![1]) / 1024,
    });
  }
  return runs.slice(1).sort((a, b) => a.seconds - b.seconds)[rounds >> 1]!;
}

/** The client's side alone: loopback has no latency, and the mocks serve bytes that are ready. */
export const warehouses: Job = async function* ({ dir, rows, rounds }) {
  const { MockBigQuery, MockDatabricks, MockSnowflake } = await import("@dre/warehouse/mocks");
  const mocks = {
    databricks: Object.assign(new MockDatabricks(), { usesLinks: true }),
    bigquery: Object.assign(new MockBigQuery(), { compresses: false }),
    snowflake: new MockSnowflake(),
  };
  const speed = (count: number, seconds: number) =>
    `${Math.round(count / seconds / 1000) * 1000} rows/s (${seconds.toFixed(2)} s)`;
  yield `duckdb to csv, for comparison: ${speed(rows, race(rounds, writeReport(dir, mixed.sql(rows), { format: "csv" }).run)[0])}`;
  const pages = Math.ceil(rows / ROWS_PER_PAGE);
  for (const [type, mock] of Object.entries(mocks)) {
    await mock.start();
    try {
      const small = await measure(dir, type, mock, 0, rounds);
      const { seconds, megabytes } = await measure(dir, type, mock, pages, rounds);
      yield `${type} to csv, from a mock: ${speed(pages * ROWS_PER_PAGE, seconds)}. 100 rows take ${small.seconds.toFixed(2)} s.`;
      yield { label: `${type}, peak`, detail: "", value: megabytes, unit: " MB", better: "lower", bar: 400 };
    } finally {
      mock.stop();
    }
  }
};
