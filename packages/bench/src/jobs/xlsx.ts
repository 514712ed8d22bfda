import { statSync } from "node:fs";
import { join } from "node:path";
import { DuckDBTypeId } from "@duckdb/node-api";
import { columnsOf } from "../columns.js";
import { fasterBy, growth, type Job, type Settings } from "../job.js";
import { type Command, execute, packageDir, peer, race, secondsOf } from "../processes.js";
import { writeReport } from "../project.js";
import { mixed, type Shape } from "../shapes.js";

const MONEY = "#,##0.00";
/** The peers' `styled` mode writes the same. */
const STYLED = {
  style: { header: { fill: "#D9E2F3" }, banded_rows: "#F3F6FB" },
  columns: {
    quantity: { total: "sum" },
    amount: { format: MONEY, total: "sum" },
    worth: { formula: "={quantity}*{amount}", format: MONEY, total: "sum" },
  },
};

export const xlsx: Job = (settings) => againstPeers(settings, settings.shapes);

/** The mixed shape with fills, number formats, a formula in every row, and totals. */
export const styledXlsx: Job = (settings) => {
  const sql = (rows: number) => `select *, quantity * amount as worth from (${mixed.sql(rows)})`;
  return againstPeers(settings, [{ ...mixed, name: "styled", sql }], STYLED);
};

/** Both peers take many seconds, which varies little, so each runs once. */
async function* againstPeers({ dir, rows, rounds }: Settings, shapes: readonly Shape[], look?: object) {
  const program = buildXlsxWriter(dir);
  if (!program) yield "Left out libxlsxwriter, which needs a C compiler and Debian's libxlsxwriter-dev.";
  const file = join(dir, "peer.xlsx");
  const target = look ? [file, "styled"] : [file];
  for (const shape of shapes) {
    const report = writeReport(dir, shape.sql(rows), { format: "xlsx", ...look });
    const [ours] = race(rounds, report.run);
    if (program) {
      const theirs = secondsOf([program, ...(await exportCells(shape, rows, dir)), ...target]);
      yield fasterBy(`${shape.name}, faster than libxlsxwriter`, [ours, theirs], 4, 8);
      yield growth(
        `${shape.name}, file size`,
        [report.fileSize() / 2 ** 20, statSync(file).size / 2 ** 20],
        "MB",
        1.15,
      );
    }
    const exceljs = secondsOf(peer("exceljs.cjs", shape.sql(rows), ...target));
    yield fasterBy(`${shape.name}, faster than exceljs`, [ours, exceljs], 12, 25);
  }
}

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
