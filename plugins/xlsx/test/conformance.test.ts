import { describeFormat } from "@dre/testkit";
import { xlsx } from "../src/index.js";
import { inExcelJs } from "./support.js";

function spelled(value, type) {
  if (typeof value === "number" && type.kind === "decimal") return value.toFixed(type.scale);
  if (!(value instanceof Date)) return value;
  const [date, time] = value.toISOString().slice(0, 19).split("T");
  return { date, time, timestamp: `${date} ${time}` }[type.kind];
}

describeFormat(xlsx, {
  async readBack(file, columns) {
    const sheet = (await inExcelJs(file)).worksheets[0];
    const rows = sheet.getRows(2, sheet.rowCount - 1) ?? [];
    return rows.map((row) => columns.map(({ type }, index) => spelled(row.getCell(index + 1).value, type)));
  },
  // exceljs rounds to the millisecond. values.test.ts reads the microseconds from the stored serial.
  except: ["microseconds"],
});
