import { join } from "node:path";
import { atMost, type Job } from "../job.js";
import { race } from "../processes.js";
import { writeReport } from "../project.js";
import { mixed } from "../shapes.js";

export const template: Job = async function* ({ dir, rows, rounds }) {
  const sql = mixed.sql(Math.ceil(rows / 5));
  const bindings = [{ sheet: "Orders", query: "data", anchor: "A4", header: false }];
  const filled = writeReport(dir, sql, { format: "xlsx", template: { file: "orders.xlsx", bindings } });
  await writeTemplate(join(filled.dir, "reports/bench/orders.xlsx"));
  const plain = writeReport(dir, sql, { format: "xlsx" });
  yield atMost("a fifth of the rows, against plain xlsx", race(rounds, filled.run, plain.run), 1.5, 1.1);
};

/** A title, a header, one styled row to repeat, and a total below it. */
async function writeTemplate(file: string): Promise<void> {
  const { default: exceljs } = await import("exceljs");
  const workbook = new exceljs.Workbook();
  const sheet = workbook.addWorksheet("Orders");
  sheet.getCell("A1").value = "Orders";
  sheet.getRow(3).values = "Id Day Moment Customer Region Note Quantity Amount Ratio Paid".split(" ");
  sheet.getRow(3).font = { bold: true };
  sheet.getCell("H4").numFmt = "#,##0.00";
  sheet.getCell("H5").value = { formula: "SUM(H4:H4)" };
  await workbook.xlsx.writeFile(file);
}
