// npm run bench -- [JOB...] [--shape NAME]... [--rows N] [--rounds N]
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Figure } from "./job.js";
import { jobs } from "./jobs/index.js";
import { shapes } from "./shapes.js";

const shapeNames = shapes.map(({ name }) => name);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    shape: { type: "string", multiple: true, default: shapeNames },
    rows: { type: "string", default: "1000000" },
    rounds: { type: "string", default: "3" },
  },
});

function requireKnown(kind: string, names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  console.error(`There is no ${kind} "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

function reaches({ value, better }: Figure, target: number | undefined): boolean {
  return target !== undefined && (better === "lower" ? value <= target : value >= target);
}

function lineOf(figure: Figure): string {
  const { label, detail, value, unit, bar, goal } = figure;
  return [
    `  ${label.padEnd(42)}${detail.padStart(22)}`,
    `${value.toFixed(unit === "x" ? 2 : 0)}${unit}`.padStart(8),
    `bar ${bar}${unit}`.padEnd(10),
    (goal === undefined ? "" : `goal ${goal}${unit}`).padEnd(9),
    reaches(figure, goal) ? "pass, goal met" : reaches(figure, bar) ? "pass" : "FAIL",
  ].join("  ");
}

requireKnown("job", positionals, Object.keys(jobs));
requireKnown("shape", values.shape, shapeNames);
const settings = {
  shapes: shapes.filter(({ name }) => values.shape.includes(name)),
  rows: Number(values.rows),
  rounds: Number(values.rounds),
};
console.log(
  `Node ${process.version}, ${availableParallelism()} cores, ${settings.rows} rows. Figures are DRE's / the peer's.`,
);

for (const name of positionals.length > 0 ? positionals : Object.keys(jobs)) {
  console.log(name);
  const dir = mkdtempSync(join(tmpdir(), "dre-bench-"));
  try {
    for await (const figure of jobs[name]!({ ...settings, dir })) {
      console.log(typeof figure === "string" ? `  ${figure}` : lineOf(figure));
      if (typeof figure !== "string" && !reaches(figure, figure.bar)) process.exitCode = 1;
    }
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}
