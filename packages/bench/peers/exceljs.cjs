// Streams a query's rows into a workbook with exceljs.
const { DuckDBInstance } = require("@duckdb/node-api");
const { stream } = require("exceljs");

async function main(sql, filename) {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const result = await (await instance.connect()).stream(sql);
  const workbook = new stream.xlsx.WorkbookWriter({ filename, useStyles: true });
  const sheet = workbook.addWorksheet("data");
  sheet.addRow(result.columnNames()).commit();
  for await (const rows of result.yieldRowsJs()) {
    for (const row of rows)
      sheet.addRow(row.map((value) => (typeof value === "bigint" ? Number(value) : value))).commit();
  }
  await workbook.commit();
}

void main(process.argv[2], process.argv[3]);
