import { rmSync } from "node:fs";
import { outputFor } from "../columns.js";
import type { Job } from "../job.js";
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
    const larger = peakAt(rows * 10);
    const detail = `${larger.toFixed(0)} MB / ${peak.toFixed(0)} MB`;
    yield {
      label: `${format}, ten times the rows`,
      detail,
      value: larger / peak,
      unit: "x",
      better: "lower",
      bar: 1.3,
    };
  }
};
