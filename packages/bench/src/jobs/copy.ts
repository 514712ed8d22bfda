import { rmSync } from "node:fs";
import { join } from "node:path";
import { outputFor } from "../columns.js";
import { atMost, type Job } from "../job.js";
import { peer, race } from "../processes.js";
import { writeReport } from "../project.js";

/** A format against DuckDB's own `COPY ... TO`. */
function againstCopy(format: string, copyFormat: string, barFor: (shape: string) => number): Job {
  return async function* ({ dir, shapes, rows, rounds }) {
    for (const shape of shapes) {
      const sql = shape.whole ?? shape.sql(rows);
      const report = writeReport(dir, sql, await outputFor(format, shape));
      const copy = peer("duckdb.cjs", `copy (${sql}) to '${join(dir, "copy")}' (format ${copyFormat})`);
      yield atMost(`${shape.name}, against COPY`, race(rounds, report.run, copy), barFor(shape.name), 1);
      rmSync(report.dir, { recursive: true });
    }
  };
}

const textBar = (shape: string) => (shape === "doubles" ? 2.5 : 1.5);

export const csv = againstCopy("csv", "csv", textBar);
export const fixedWidth = againstCopy("fixed_width", "csv", textBar);
export const parquet = againstCopy("parquet", "parquet", () => 2);
