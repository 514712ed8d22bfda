import { rmSync } from "node:fs";
import { outputFor } from "../columns.js";
import { growth, type Job } from "../job.js";
import { peakMegabytesOf } from "../processes.js";
import { writeReport } from "../project.js";
import { mixed } from "../shapes.js";

export const memory: Job = async function* ({ dir, rows }) {
  for (const format of ["csv", "fixed_width", "parquet", "xlsx"]) {
    const output = await outputFor(format, mixed);
    const peakAt = (count: number) => {
      const report = writeReport(dir, mixed.sql(count), output);
      const peak = peakMegabytesOf(report.run);
      rmSync(report.dir, { recursive: true });
      return peak;
    };
    const peak = peakAt(rows);
    yield { label: `${format}, peak`, detail: "", value: peak, unit: " MB", better: "lower", bar: 400 };
    yield growth(`${format}, ten times the rows`, [peakAt(rows * 10), peak], "MB", 1.3);
  }
};
