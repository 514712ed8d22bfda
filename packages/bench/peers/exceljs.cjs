// Streams a query's rows into a workbook with exceljs. `styled` is the look of src/jobs/xlsx.ts.
const { DuckDBInstance } = require("@duckdb/node-api");
const { stream } = require("exceljs");

const fillOf = (argb) => ({ type: "pattern", pattern: "solid", fgColor: { argb } });
const [HEADER, BAND] = [fillOf("FFD9E2F3"), fillOf("FFF3F6FB")];

function style(row) {
  const value = row.getCell("K");
  value.value = { formula: `G${row.number}*H${row.number}`, result: value.value };
  value.numFmt = row.getCell("H").numFmt = "#,##0.00";
  if (row.number % 2 === 1) row.fill = BAND;
}

async function main(sql, filename, styled) {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const result = await (await instance.connect()).stream(sql);
  const workbook = new stream.xlsx.WorkbookWriter({ filename, useStyles: true });
  const sheet = workbook.addWorksheet("data");
  let last = sheet.addRow(result.columnNames());
  if (styled) last.fill = HEADER;
  last.commit();
  for await (const rows of result.yieldRowsJs()) {
    for (const row of rows) {
      last = sheet.addRow(row.map((value) => (typeof value === "bigint" ? Number(value) : value)));
      if (styled) style(last);
      last.commit();
    }
  }
  for (const letter of styled ? "GHK" : "") {
    sheet.getCell(`${letter}${last.number + 1}`).value = { formula: `SUM(${letter}2:${letter}${last.number})` };
  }
  await workbook.commit();
}

void main(...process.argv.slice(2));
