import { atMost, type Job } from "../job.js";
import { dre, peer, race } from "../processes.js";
import { writeReport } from "../project.js";
import { mixed } from "../shapes.js";

/** Short processes vary more, and cost little to repeat. */
const MORE_ROUNDS = 5;

export const smallReport: Job = function* ({ dir, rounds }) {
  for (const format of ["csv", "xlsx"]) {
    const report = writeReport(dir, mixed.sql(10), { format });
    const times = race(rounds * MORE_ROUNDS, report.run, peer("duckdb.cjs", "select 1"));
    yield atMost(`10 rows to ${format}, against select 1`, times, 2, 1.3);
  }
};

export const version: Job = function* ({ rounds }) {
  yield atMost(
    "against node -e 0",
    race(rounds * MORE_ROUNDS, dre("--version"), [process.execPath, "-e", "0"]),
    2,
    1.3,
  );
};
