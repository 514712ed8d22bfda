// Writes one workbook for each value of a query's first column, with exceljs.
const path = require("node:path");
const { DuckDBInstance } = require("@duckdb/node-api");
const { Workbook } = require("exceljs");

async function main(sql, dir) {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const result = await (await instance.connect()).runAndReadAll(sql);
  const groups = new Map();
  for (const row of result.getRowsJS()) {
    const cells = row.map((value) => (typeof value === "bigint" ? Number(value) : value));
    groups.set(cells[0], [...(groups.get(cells[0]) ?? []), cells]);
  }
  for (const [key, rows] of groups) {
    const workbook = new Workbook();
    workbook.addWorksheet("data").addRows([result.columnNames(), ...rows]);
    await workbook.xlsx.writeFile(path.join(dir, `${key}.xlsx`));
  }
}

void main(process.argv[2], process.argv[3]);
