import { readFileSync } from "node:fs";
import { types } from "@dre/core/plugin";
import { describeNeeding, writeFixture } from "@dre/testkit";
import { describe, expect, test } from "vitest";
import { xlsx } from "../src/index.js";
import {
  decimal,
  inExcelJs,
  inOpenpyxl,
  libreOffice,
  openpyxl,
  partsOf,
  patched,
  saved,
  table,
  throughLibreOffice,
  validationErrors,
  write,
} from "./support.js";

const numbers = (count, entry?) =>
  table(
    { n: types.int32 },
    Array.from({ length: count }, (_, index) => [index + 1]),
    entry,
  );

const timesheet = (options?) =>
  table(
    { worker: types.text, hours: decimal(4, 1), rate: decimal(6, 2), pay: decimal(9, 3), day: types.date },
    [
      ["Ada", "7.5", "20.10", "150.750", "2031-03-09"],
      ["Bo", "8.0", "0.10", "0.800", null],
      [null, "0.1", "0.20", "0.020", "2031-01-02"],
    ],
    { name: "Q1's hours", options },
  );

const firstSheet = async (tables, options?) => (await inExcelJs(await write(tables, options))).worksheets[0];
const columnsOf = async (bytes) =>
  (await inExcelJs(bytes)).worksheets.map((sheet) => [sheet.name, ...sheet.getColumn(1).values.filter(Boolean)]);

describe("sheets", () => {
  test("a long result continues on further sheets, each with its header and total", async () => {
    const name = "A name of thirty-one characters";
    const tables = [numbers(4, { name, options: { columns: { n: { total: "sum" } } } }), numbers(0, { query: "none" })];
    expect(await columnsOf(await write(tables, { max_rows_per_sheet: 2 }))).toEqual([
      [name, "n", 1, 2, { formula: "SUM(A2:A3)", result: 3 }],
      ["A name of thirty-one charac (2)", "n", 3, 4, { formula: "SUM(A2:A3)", result: 7 }],
      ["none", "n"],
    ]);
  });

  test("a sheet rolls over early at Excel's last row", async () => {
    const bytes = await write(numbers(3, { options: { anchor: "a1048573", columns: { n: { total: "max" } } } }));
    expect(partsOf(bytes)["xl/worksheets/sheet1.xml"]).toContain('<c r="A1048576" s="2"><f>MAX(A1048574:A1048575)</f>');
    expect(partsOf(bytes)["xl/worksheets/sheet2.xml"]).toContain('<c r="A1048574"><v>3</v>');
  });

  test("a column setting may belong to a tab that was skipped", async () => {
    const tabs = ["data", "skipped"].map((query) => ({ query }));
    const withTabs = { ...xlsx, write: (job, host) => xlsx.write({ ...job, tabs }, host) };
    const bytes = await writeFixture(withTabs, numbers(1), { columns: { bonus: { width: 9 } } });
    expect(await columnsOf(bytes)).toEqual([["data", "n", 1]]);
  });

  test("the same rows give the same bytes", async () => {
    expect((await write(numbers(50_000))).equals(await write(numbers(50_000)))).toBe(true);
  });

  test.each([
    [timesheet({ anchor: "XFA1" }), {}, /5 columns from XFA pass XFD/],
    [timesheet({ anchor: "A1048576" }), {}, /leaves no room for rows/],
    [timesheet({ columns: { Pay: { width: 9 } } }), {}, /Sheet "Q1's hours" refers to column "Pay"/],
    [timesheet(), { columns: { bonus: { width: 9 } } }, /"bonus", but no sheet has that column/],
    [timesheet(), { columns: { worker: { format: "0.0" } } }, /column "worker": the number format "0.0" does not suit/],
    [timesheet(), { columns: { day: { format: "0.0" } } }, /column "day": the number format/],
    [timesheet(), { columns: { pay: { format: "d mmm" } } }, /column "pay": the date format/],
    [timesheet(), { columns: { day: { total: "sum" } } }, /column "day": `total: sum` does not suit/],
    [timesheet(), { columns: { worker: { total: "min" } } }, /column "worker": `total: min` does not suit/],
    [timesheet(), { columns: { pay: { formula: "={tax}" } } }, /column "pay": the formula refers to column "tax"/],
    [timesheet(), { columns: { pay: { total: "=SUM({tax:*})" } } }, /column "pay": the total refers to column "tax"/],
    [timesheet({ charts: [{ type: "pie", x: "pay", y: "worker" }] }), {}, /"worker": a chart's `y` must be a number/],
    [[numbers(2), numbers(1, { name: "DATA (2)" })], { max_rows_per_sheet: 1 }, /"DATA \(2\)" is taken/],
  ])("refuses what cannot be written (%#)", async (tables, options, message) => {
    await expect(write(tables, options)).rejects.toThrow(message);
  });
});

describe("widths", () => {
  /** In characters, as Excel shows them. */
  const widths = async (tables, options?) =>
    (await firstSheet(tables, options)).columns?.map(({ width }) => Math.round((width - 5 / 7) * 100) / 100);
  const widthOf = async (type, values, settings = {}) => {
    const rows = values.map((value) => [value]);
    return (await widths(table({ v: type }, rows), { columns: { v: settings } }))[0];
  };

  test.each([
    [types.text, ["a"], undefined, 8.43],
    [types.text, ["東京都千代田区"], undefined, 16],
    [types.text, ["short\nthe longest line\nx"], undefined, 18],
    [types.text, ["x".repeat(99)], undefined, 60],
    [types.timestamp, ["2031-03-09 14:05"], undefined, 21],
    [types.float64, [1, 1 / 3, 2], undefined, 13],
    [decimal(12, 2), ["1.00", "100000.25", "200000.00"], undefined, 11],
    [types.float64, [98_765.43], "#,##0.0", 10],
    [types.float64, [-1_234_567, 5], "#,##0;[Red](#,##0)", 13],
    [types.float64, [6_000.5], "[$£-809]0.00", 10],
    [types.date, ["2031-03-09", "2031-09-09", "2032-05-09"], "mmmm yyyy", 16],
    [types.time, ["18:40"], "hh:mm AM/PM", 10],
  ])("a fitted column is its longest displayed text plus 2 (%#)", async (type, values, format, width) => {
    expect(await widthOf(type, values, format && { format })).toBeCloseTo(width, 1);
  });

  test("a number late in the sheet, or a total, still widens the column, and late text does not", async () => {
    const early = Array(10_000).fill(1);
    expect(await widthOf(types.int64, [...early, 12_345_678_901])).toBe(13);
    expect(await widthOf(types.int32, Array(20).fill(9_999_999), { total: "sum" })).toBe(11);
    expect(await widthOf(types.text, [...early, "x".repeat(40)])).toBeCloseTo(8.43, 1);
  });

  test("a column's width wins over the entry's autofit, and that over the output's", async () => {
    const columns = { worker: { width: 72.5 }, hours: { width: "auto" } };
    expect(partsOf(await write(timesheet({ autofit: false })))["xl/worksheets/sheet1.xml"]).not.toContain("<cols");
    expect((await widths(timesheet({ autofit: false, columns }))).slice(0, 2)).toEqual([72.5, 8.43]);
    expect((await widths(timesheet({ autofit: true }), { autofit: false }))[4]).toBe(12);
  });
});

describe("styles", () => {
  const fillOf = (cell) => cell.fill?.fgColor?.argb;

  test("by default only the header and totals are styled", async () => {
    const sheet = await firstSheet(timesheet({ columns: { pay: { total: "sum" } } }));
    expect(sheet.getCell("A1").font).toMatchObject({ bold: true, name: "Calibri", size: 11 });
    expect(sheet.getCell("B2").style).toEqual({});
    expect(sheet.getCell("A5")).toMatchObject({ value: "Total", font: { bold: true } });
    expect(Object.keys(sheet.getCell("B5").border)).toEqual(["top"]);
  });

  test("output, entry and column styles merge key by key", async () => {
    const entry = {
      anchor: "A2",
      style: { font: { size: 9 }, header: { font_color: "fafafa" } },
      columns: { pay: { format: "0.0", style: { fill: "#00FF00", border: "medium" } } },
    };
    const style = { font: { name: "Arial" }, fill: "#111111", banded_rows: "#EEEAF7", borders: "thin" };
    const sheet = await firstSheet(timesheet(entry), {
      style: { ...style, header: { fill: "#3A2E5C" } },
      columns: { pay: { total: "sum", style: { italic: true, align: "center" } }, day: { total: "count" } },
    });
    expect(sheet.getCell("D2").font).toEqual({ bold: true, name: "Arial", size: 9, color: { argb: "FFFAFAFA" } });
    expect(["E2", "E3", "E4", "E5", "D4"].map((name) => fillOf(sheet.getCell(name)))).toEqual(
      ["3A2E5C", "111111", "EEEAF7", "111111", "00FF00"].map((hex) => `FF${hex}`),
    );
    expect(sheet.getCell("D3")).toMatchObject({
      numFmt: "0.0",
      font: { italic: true, name: "Arial" },
      alignment: { horizontal: "center" },
      border: { left: { style: "medium" } },
    });
    expect(sheet.getCell("A5").border.bottom.style).toBe("thin");
    expect(["D2", "D6", "E6"].map((name) => sheet.getCell(name).numFmt)).toEqual([undefined, "0.0", undefined]);
  });

  test("an entry can switch a band off", async () => {
    const sheet = await firstSheet(timesheet({ style: { banded_rows: false } }), { style: { banded_rows: "EEEEEE" } });
    expect(fillOf(sheet.getCell("A3"))).toBeUndefined();
  });

  test("the header can be frozen and filtered, and the filter stops above the totals", async () => {
    const entry = { anchor: "B3", freeze_header: true, columns: { pay: { total: "sum" } } };
    const sheet = await firstSheet(timesheet(entry), { autofilter: true });
    expect(sheet.views).toMatchObject([{ state: "frozen", ySplit: 3 }]);
    expect(sheet.autoFilter).toBe("B3:F6");
  });

  test("conditional formats cover the data, and a null passes no comparison", async () => {
    const conditional = [{ when: "< 2031-02-01", style: { bold: true } }, { data_bar: "#638EC6" }];
    const sheet = await firstSheet(timesheet({ columns: { day: { conditional } } }));
    expect(sheet.conditionalFormattings).toMatchObject([
      {
        ref: "E2:E4",
        rules: [
          { type: "expression", formulae: ["ISBLANK(E2)"], priority: 1 },
          { type: "cellIs", operator: "lessThan", formulae: ["DATE(2031,2,1)"], style: { font: { bold: true } } },
          { type: "dataBar", color: { argb: "FF638EC6" }, priority: 3 },
        ],
      },
    ]);
  });
});

describe("totals", () => {
  const totalOf = async (type, values, settings) => {
    const rows = values.map((value) => [value]);
    const bytes = await write(table({ v: type }, rows), { columns: { v: settings } });
    return /<\/f>(?:<v>([^<]*)<\/v>)?<\/c><\/row><\/sheetData>/.exec(partsOf(bytes)["xl/worksheets/sheet1.xml"])[1];
  };

  test.each([
    [decimal(9, 2), Array(5000).fill("0.10"), { total: "sum" }, "500"],
    [types.int64, [...Array(20).fill(10n ** 15n - 1n), ...Array(20).fill(1n - 10n ** 15n), 1], { total: "sum" }, "1"],
    [types.numeric, ["0.1", "0.25", null], { total: "average" }, "0.175"],
    [types.float64, [1e16, 1, -1e16, NaN], { total: "sum" }, "1"],
    [types.int32, [null], { total: "average" }, undefined],
    [types.text, [null], { formula: "=1", format: "0.0", total: "sum" }, undefined],
    [types.text, [null, null], { formula: "=1", total: "count" }, "2"],
  ])("store what Excel would calculate, or nothing (%#)", async (type, values, settings, result) => {
    expect(await totalOf(type, values, settings)).toBe(result);
  });
});

describeNeeding([openpyxl, libreOffice], "xlsx formulas in LibreOffice", () => {
  test("a workbook with every feature is valid, and recalculates to its stored results", async () => {
    const conditional = [
      { when: "between 0 and 1", style: { font_color: "#C00000", fill: "#FFEEEE", border: "thin", underline: true } },
      { color_scale: ["#FF0000", "#FFFFFF", "#00FF00"] },
      { data_bar: "#638EC6" },
    ];
    const entry = {
      anchor: "B3",
      columns: {
        worker: { total: "count" },
        hours: { total: "average", conditional },
        rate: { total: "=SUM({pay:*})/SUM({hours:*})" },
        pay: { formula: "=IFS(TRUE,{hours}*{rate}*SUM({{1,0}}))", total: "sum", format: "[$€-x-euro2] #,##0.00" },
        day: { total: "min" },
      },
      charts: ["column", "bar", "line", "area", "pie"].map((type) => ({ type, x: "day", y: "pay", title: "P&L <1>" })),
    };
    const flags = table({ n: types.int32, big: types.boolean, label: types.text }, [[2, true, "2 <"], [0]], {
      options: { columns: { big: { formula: "={n}>1" }, label: { formula: '={n}&" <"' } } },
    });
    const style = { banded_rows: "#EEEAF7", borders: "thin", font: { name: "Arial" }, align: "right" };
    const path = saved(await write([timesheet(entry), flags], { style, autofilter: true, freeze_header: true }));
    expect(await validationErrors(path)).toEqual([]);

    const ours = await inOpenpyxl(path);
    const hours = ours["Q1's hours"];
    expect(hours.formulas).toMatchObject({ E4: "=_xlfn.IFS(TRUE,C4*D4*SUM({1,0}))", D7: "=SUM(E4:E6)/SUM(C4:C6)" });
    expect(hours.values).toMatchObject({ B7: 2, C7: 5.2, E7: 151.57, F7: "2031-01-02T00:00:00" });
    expect(hours.values.D7).toBeUndefined();

    // LibreOffice trusts stored results, so it is given a copy that has none.
    const [recalculated] = await throughLibreOffice([saved(withoutResults(path))]);
    const theirs = await inOpenpyxl(recalculated);
    expect(theirs["Q1's hours"].values).toEqual({ ...hours.values, D7: expect.closeTo(151.57 / 15.6, 9) });
    expect(theirs.data.values).toEqual({ ...ours.data.values, B3: false, C3: "0 <" });
    const charts = Object.keys(partsOf(readFileSync(recalculated))).filter((name) => /charts\/chart\d/.test(name));
    expect(charts).toHaveLength(5);
  });
});

function withoutResults(path) {
  return patched(readFileSync(path), (xml) => xml.replace(/<\/f><v>[^<]*<\/v>/g, "</f>"));
}
