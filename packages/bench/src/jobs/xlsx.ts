import { statSync } from "node:fs";
import { join } from "node:path";
import { DuckDBTypeId } from "@duckdb/node-api";
import { columnsOf } from "../columns.js";
import { fasterBy, type Job } from "../job.js";
import { type Command, execute, packageDir, peer, race, secondsOf } from "../processes.js";
import { writeReport } from "../project.js";
import type { Shape } from "../shapes.js";

/** Both peers take many seconds, which varies little, so each runs once. */
export const xlsx: Job = async function* ({ dir, shapes, rows, rounds }) {
  const program = buildXlsxWriter(dir);
  if (!program) yield "Left out libxlsxwriter, which needs a C compiler and Debian's libxlsxwriter-dev.";
  for (const shape of shapes) {
    const report = writeReport(dir, shape.sql(rows), { format: "xlsx" });
    const [ours] = race(rounds, report.run);
    const file = join(dir, "peer.xlsx");
    if (program) {
      const theirs = secondsOf([program, ...(await exportCells(shape, rows, dir)), file]);
      yield fasterBy(`${shape.name}, faster than libxlsxwriter`, [ours, theirs], 4, 8);
      const sizes = [report.fileSize(), statSync(file).size] as const;
      const detail = sizes.map((size) => `${(size / 2 ** 20).toFixed(1)} MB`).join(" / ");
      yield {
        label: `${shape.name}, file size`,
        detail,
        value: sizes[0] / sizes[1],
        unit: "x",
        better: "lower",
        bar: 1.15,
      };
    }
    const exceljs = secondsOf(peer("exceljs.cjs", shape.sql(rows), file));
    yield fasterBy(`${shape.name}, faster than exceljs`, [ours, exceljs], 12, 25);
  }
};

function buildXlsxWriter(dir: string): string | undefined {
  const program = join(dir, "xlsxwriter");
  const compile: Command = ["cc", "-O2", join(packageDir, "peers/xlsxwriter.c"), "-o", program, "-lxlsxwriter"];
  try {
    execute(compile);
    return program;
  } catch {
    return undefined;
  }
}

const kindLetters: Partial<Record<DuckDBTypeId, string>> = {
  [DuckDBTypeId.VARCHAR]: "t",
  [DuckDBTypeId.BOOLEAN]: "b",
  [DuckDBTypeId.DATE]: "d",
  [DuckDBTypeId.TIMESTAMP]: "m",
};

/** The C program's input, made before its clock starts: the cells, with dates as Excel's numbers, and their kinds. */
async function exportCells(shape: Shape, rows: number, dir: string): Promise<[file: string, kinds: string]> {
  const columns = (await columnsOf(shape)).map(({ name, type }) => ({
    name: `"${name}"`,
    kind: kindLetters[type] ?? "n",
  }));
  const cells = columns.map(({ name, kind }) =>
    "dm".includes(kind) ? `epoch(${name}) / 86400 + 25569 as ${name}` : name,
  );
  const file = join(dir, "cells.tsv");
  execute(
    peer(
      "duckdb.cjs",
      `copy (select ${cells.join(", ")} from (${shape.sql(rows)})) to '${file}' (delimiter '\t', quote '')`,
    ),
  );
  return [file, columns.map(({ kind }) => kind).join("")];
}
