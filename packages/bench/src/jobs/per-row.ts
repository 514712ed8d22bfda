import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fasterBy, growth, type Job } from "../job.js";
import { dre, peakMegabytesOf, peer, race } from "../processes.js";
import { writeProject } from "../project.js";
import { mixed } from "../shapes.js";

const ROWS_EACH = 20;

const linesOf = (accounts: number) =>
  `select (row_number() over () % ${accounts})::integer as account, * from (${mixed.sql(accounts * ROWS_EACH)})`;

function statements(parent: string, accounts: number) {
  const dir = writeProject(parent, ["xlsx"], {
    "reports/statements/statements.yml": {
      queries: ["accounts", "lines"],
      output: { format: "xlsx", for_each: { query: "accounts", key: "account" } },
    },
    "reports/statements/accounts.sql": `select range::integer as account from range(${accounts})`,
    "reports/statements/lines.sql": linesOf(accounts),
  });
  return dre("run", "--project-dir", dir);
}

export const perRow: Job = function* ({ dir, rounds }) {
  const loop = peer("exceljs-loop.cjs", linesOf(2000), mkdtempSync(join(dir, "peer-")));
  yield fasterBy("2,000 workbooks, faster than exceljs", race(rounds, statements(dir, 2000), loop), 4, 10);
  const [few, many] = [2000, 20_000].map((accounts) => peakMegabytesOf(statements(dir, accounts)));
  yield growth("peak memory, ten times the workbooks", [many!, few!], "MB", 1.3);
};
