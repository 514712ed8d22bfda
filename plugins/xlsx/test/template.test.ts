import { types } from "@dre/core/plugin";
import { parseSettings, testHost } from "@dre/testkit";
import ExcelJS from "exceljs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { xlsx } from "../src/index.js";
import { inExcelJs, partsOf, patched, saved, table, validationErrors, write } from "./support.js";

const SHEET = "xl/worksheets/sheet1.xml";
const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** A workbook whose sheet S was set up by `design`. */
async function templateOf(design?) {
  const book = new ExcelJS.Workbook();
  design?.(book.addWorksheet("S"), book);
  if (!design) book.addWorksheet("S");
  return new Uint8Array(await book.xlsx.writeBuffer());
}

const rows = (count, query = "data", options?) =>
  table(
    { n: types.int32, day: types.date },
    Array.from({ length: count }, (_, index) => [index + 1, "2031-03-09"]),
    { query, options },
  );
const block = (anchor, keys?) => ({ sheet: "S", query: "data", anchor, ...keys });
const fill = (template, tables, bindings, options?) =>
  write(tables, { template: { file: saved(template), bindings }, ...options });
const filledSheet = async (...job) => (await inExcelJs(await fill(...job))).worksheets[0];
const cells = (sheet, names) =>
  names.split(" ").map((name) => sheet.getCell(name).formula ?? sheet.getCell(name).value);

describe("blocks", () => {
  const withTotal = () =>
    templateOf((sheet) => {
      sheet.addRows([["old", "old"], ["sample", null, "note"], [{ formula: "SUM(A2:A2)", result: 9 }]]);
    });

  test("a header replaces its row, and other contents of the block row stay on the first", async () => {
    const sheet = await filledSheet(await withTotal(), rows(3), [block("A1", { header: true })]);
    expect(cells(sheet, "A1 B1 A2 C2 A4 C4 A5")).toEqual(["n", "day", 1, "note", 3, null, "SUM(A2:A4)"]);
    expect(sheet.getCell("A5").result).toBeUndefined();
  });

  test("a total, a list or a name for the block row's one cell takes in every row", async () => {
    const template = await templateOf((sheet, book) => {
      for (const name of ["Summed", "Listed", "First"]) book.definedNames.add("S!$A$1", name);
      sheet.addRows([[0], ["SUM(A1)", "SUM(S!summed)+First", "A1"].map((formula) => ({ formula }))]);
      sheet.getCell("D2").value = { formula: "SUM(A1*A1)", shareType: "array", ref: "D2" };
      sheet.getCell("A3").dataValidation = { type: "list", formulae: ["$A$1"] };
      sheet.getCell("B3").dataValidation = { type: "list", formulae: ["Listed"] };
      sheet.getCell("C3").dataValidation = { type: "custom", formulae: ["$A$1"] };
    });
    const book = await inExcelJs(await fill(template, rows(5), [block("A1")]));
    const [sheet] = book.worksheets;
    expect(cells(sheet, "A6 C6 D6")).toEqual(["SUM(A1:A5)", "A1", "SUM(A1:A5*A1:A5)"]);
    expect(["A7", "C7"].map((name) => sheet.getCell(name).dataValidation.formulae)).toEqual([["$A$1:$A$5"], ["$A$1"]]);
    expect(Object.fromEntries(book.definedNames.model.map(({ name, ranges }) => [name, ranges[0]]))).toEqual({
      Summed: "S!$A$1:$A$5",
      Listed: "S!$A$1:$A$5",
      First: "S!$A$1",
    });
  });

  test("with no rows, the cells are blank and nothing moves", async () => {
    const bindings = [block("A2"), { sheet: "S", cell: "A1", query: "data", column: "n" }];
    const sheet = await filledSheet(await withTotal(), rows(0), bindings);
    expect(cells(sheet, "A1 A2 A3")).toEqual([null, null, "SUM(A2:A2)"]);
  });

  test("blocks side by side share rows, and addresses are the template's in any order", async () => {
    const bindings = [
      { sheet: "s", cell: "B3", value: "end" },
      block("A5", { columns: ["n"] }),
      block("A2"),
      block("D2", { query: "long", columns: ["n"] }),
    ];
    const sheet = await filledSheet(await withTotal(), [rows(3000), rows(5000, "long")], bindings);
    expect(cells(sheet, "A3001 A3002 D3001 D5001 A5002 B5002 A5004 A8003")).toEqual([
      3000,
      null,
      3000,
      5000,
      "SUM(A2:A5001)",
      "end",
      1,
      3000,
    ]);
  });

  test("cells keep the template's formatting under a column's settings", async () => {
    const template = await templateOf((sheet) => {
      sheet.getCell("A1").style = { numFmt: "0.00", font: { name: "Georgia", bold: true } };
      sheet.getCell("B1").numFmt = "d mmm";
      sheet.getColumn(3).style = { numFmt: "0.0", font: { italic: true } };
      for (const column of [1, 2, 3, 4]) sheet.getColumn(column).width = 30;
    });
    const styled = rows(2, "styled", {
      columns: { n: { format: "0%", formula: "={day}-1", style: { fill: "#FFFF00" } }, day: { width: "auto" } },
    });
    const sheet = await filledSheet(template, [rows(2), styled], [block("A1"), block("C1", { query: "styled" })], {
      style: { underline: true },
    });
    expect(["A2", "B2", "C2", "D2"].map((name) => sheet.getCell(name).numFmt)).toEqual([
      "0.00",
      "d mmm",
      "0%",
      "yyyy-mm-dd",
    ]);
    expect(sheet.getCell("A2").font).toEqual({ name: "Georgia", bold: true });
    expect(sheet.getCell("C2")).toMatchObject({
      formula: "D2-1",
      font: { italic: true },
      fill: { fgColor: { argb: "FFFFFF00" } },
    });
    expect(sheet.columns.map(({ width }) => Math.floor(width))).toEqual([30, 30, 30, 12]);
  });

  test("merges, shared and array formulas, and page breaks follow", async () => {
    const template = await templateOf((sheet) => {
      sheet.mergeCells("E1:F1");
      sheet.getCell("C1").value = { formula: "SUM(A$1:A1*2)", shareType: "array", ref: "C1" };
      sheet.fillFormula("A2:B3", "A1+SUM(A$1:A$1)");
      sheet.autoFilter = "A1:B1";
      sheet.getRow(2).addPageBreak();
    });
    const bytes = await fill(template, rows(3), [block("A1")]);
    const sheet = (await inExcelJs(bytes)).worksheets[0];
    expect(cells(sheet, "A4 B5")).toEqual(["A1+SUM(A$1:A$3)", "B4+SUM(B$1:B$3)"]);
    expect(sheet.getCell("C3").value).toMatchObject({ formula: "SUM(A$1:A3*2)", shareType: "array", ref: "C3" });
    expect(sheet.model.merges).toEqual(["E1:F1", "E2:F2", "E3:F3"]);
    expect(sheet.autoFilter).toBe("A1:B3");
    expect(partsOf(bytes)[SHEET]).toContain('<brk id="4"');
  });

  test("a column's formula and conditions have the template's addresses", async () => {
    const conditional = [{ when: "> $A$3", style: { bold: true } }];
    const columns = { n: { formula: "={day}*$A$3/SUM($B$2)+SUM($B$2:{day})", conditional } };
    const bytes = await fill(await withTotal(), rows(3), [block("A2")], { columns });
    expect(cells((await inExcelJs(bytes)).worksheets[0], "A4")).toEqual(["B4*$A$5/SUM($B$2:$B$4)+SUM($B$2:B4)"]);
    expect(partsOf(bytes)[SHEET]).toContain("<formula>$A$5</formula>");
  });

  test("an added sheet's formulas follow the template's rows, whichever query comes first", async () => {
    const template = await templateOf((sheet, book) => {
      sheet.addRows([["n"], [0], [{ formula: "SUM(A2:A2)" }]]);
      book.definedNames.add("S!$A$2", "Amounts");
    });
    const columns = {
      n: { formula: "={day}/S!$A$3+SUM(s!A2)+SUM(Amounts)+$A$3", total: "=SUM({n:*})-S!A3" },
      day: { conditional: [{ when: "> $A$3", style: { bold: true } }] },
    };
    const tables = [rows(2, "before", { columns }), rows(4), rows(2, "after", { columns })];
    const bytes = await fill(template, tables, [block("A2")]);
    const book = await inExcelJs(bytes);
    expect(book.worksheets.map(({ name }) => name)).toEqual(["S", "before", "after"]);
    for (const sheet of book.worksheets.slice(1))
      expect(cells(sheet, "A3 A4")).toEqual(["B3/S!$A$6+SUM(s!A2:A5)+SUM(Amounts)+$A$3", "SUM(A2:A3)-S!A6"]);
    expect(book.definedNames.model).toEqual([{ name: "Amounts", ranges: ["S!$A$2:$A$5"] }]);
    expect(partsOf(bytes)["xl/worksheets/sheet2.xml"]).toContain("<formula>$A$3</formula>");
  });

  test("merged cells hide no bound value in silence", async () => {
    const file = saved(await templateOf((sheet) => sheet.mergeCells("B1:C2")));
    const warningsOf = async (binding) => {
      const host = testHost();
      await write(rows(2), { template: { file, bindings: [binding] } }, host);
      return host.warnings;
    };
    expect(await warningsOf({ sheet: "S", cell: "B1", value: "x" })).toEqual([]);
    await expect(warningsOf({ sheet: "S", cell: "B2", value: "x" })).rejects.toThrow("B1:C2 would hide B2");
    expect(await warningsOf(block("A1"))).toEqual([]);
    expect(await warningsOf(block("B1"))).toEqual([expect.stringContaining("hide part of the table at B1")]);
    // The check before the run has warned of this one.
    expect(await warningsOf(block("B2"))).toEqual([]);
  });

  test("every stored result of an array formula is dropped", async () => {
    const template = await templateOf((sheet) => {
      sheet.getCell("A2").value = { formula: "A1:B1*2", shareType: "array", ref: "A2:B2", result: 77 };
      sheet.getCell("B2").value = 77;
    });
    const xml = partsOf(await fill(template, rows(2), [block("A1")]))[SHEET];
    expect(xml).toContain('ref="A3:B3">A1:B2*2<');
    expect(xml).not.toContain("<v>77");
  });

  test("a header written over a table's renames its columns, in formulas too", async () => {
    const template = await templateOf((sheet) => {
      sheet.addTable({ name: "T", ref: "A1", columns: [{ name: "Old" }, { name: "When" }], rows: [[0, 0]] });
      sheet.getCell("D9").value = { formula: 'SUM(T[Old])&"T[Old]"' };
    });
    const parts = partsOf(await fill(template, rows(2), [block("A1", { header: true })]));
    expect(parts["xl/tables/table1.xml"]).toMatch(/ref="A1:B3".*name="n".*name="day"/);
    expect(parts[SHEET]).toContain('<f>SUM(T[n])&amp;"T[Old]"</f>');
    await expect(fill(template, rows(2), [block("A1")])).rejects.toThrow(/over the headings of table "T"/);
  });

  test.each([
    [[block("A1"), block("B1")], {}, /A1:B1 and B1:C1 overlap/],
    [[block("A1", { columns: ["m"] })], {}, /Sheet "S" refers to column "m"/],
    [[block("A1048575")], {}, /would pass row 1048576/],
    [[block("A1", { sheet: "Nope" })], {}, /no sheet "Nope"/],
    [[block("A1")], { n: { total: "sum" } }, /`total` is not accepted/],
    [[block("A1", { columns: ["n"] })], { n: { formula: "={day}" } }, /"day", which the block does not place/],
  ])("refuses what cannot be filled (%#)", async (bindings, columns, message) => {
    await expect(fill(await templateOf(), rows(3), bindings, { columns })).rejects.toThrow(message);
  });
});

describe("parts", () => {
  test("with no bindings, the template's sheets keep their bytes", async () => {
    const template = await templateOf((sheet) => sheet.addRow(["text", { formula: "1+1", result: 2 }]));
    const [before, after] = [template, await fill(template, rows(1), [])].map(partsOf);
    expect(after[SHEET]).toBe(before[SHEET]);
    expect(after["xl/worksheets/sheet2.xml"]).toContain("<v>1</v>");
  });

  test("a template in the 1904 date system gets its serials", async () => {
    const template = await templateOf((_, book) => (book.properties.date1904 = true));
    const days = table({ day: types.date }, [["1904-01-02"], ["1903-12-31"]]);
    const sheet = await filledSheet(template, days, [block("A1")]);
    expect(cells(sheet, "A1 A2")).toEqual([new Date("1904-01-02"), "1903-12-31"]);
  });

  test("a sheet with prefixed elements and no addresses is read like any other", async () => {
    const xml = `<x:worksheet xmlns:x="${MAIN}"><x:sheetData><x:row/><x:row><x:c/><x:c><x:f>A2</x:f></x:c></x:row></x:sheetData></x:worksheet>`;
    const bytes = await fill(patched(await write(rows(0, "S")), String, { [SHEET]: xml }), rows(2), [block("A1")]);
    expect(cells((await inExcelJs(bytes)).worksheets[0], "A2 B3")).toEqual([2, "A3"]);
    expect(await validationErrors(saved(bytes))).toEqual([]);
  });

  test("rules and sparklines in the extension list follow", async () => {
    const extensions = `<extLst><ext uri="{05C60535-1F16-4fd2-B633-F4F36F0B64E0}" xmlns:x14="x14" xmlns:xm="xm">
      <x14:dataValidation><x14:formula1><xm:f>S!$A$5:$A$6</xm:f></x14:formula1><xm:sqref>B1</xm:sqref></x14:dataValidation>
      <x14:sparklines><x14:sparkline><xm:f>S!A1:B1</xm:f><xm:sqref>C1</xm:sqref></x14:sparkline></x14:sparklines>
    </ext></extLst>`;
    const template = patched(await templateOf(), (xml) =>
      xml.replace("</worksheet>", () => `${extensions}</worksheet>`),
    );
    const xml = partsOf(await fill(template, rows(2), [block("A1")]))[SHEET];
    expect(xml.match(/(?<=<xm:\w+>)[^<]+/g)).toEqual(["S!$A$6:$A$7", "B1:B2", "S!A1:B1", "C1", "S!A2:B2", "C2"]);
  });

  test("a pivot's source grows and refreshes, another's is left alone, and the calculation chain goes", async () => {
    const cache = (sheet) =>
      `<pivotCacheDefinition xmlns="${MAIN}"><cacheSource type="worksheet"><worksheetSource ref="A1:B2" sheet="${sheet}"/></cacheSource></pivotCacheDefinition>`;
    const added = { "xl/fed.xml": cache("S"), "xl/other.xml": cache("Rates"), "xl/calcChain.xml": "<calcChain/>" };
    const links = Object.keys(added).map((path) => {
      const type = path.includes("calc") ? "calcChain" : "pivotCacheDefinition";
      return `<Relationship Id="${path}" Type="${RELATIONSHIPS}/${type}" Target="/${path}"/>`;
    });
    const link = (xml, path) =>
      path.includes("workbook.xml.rels") ? xml.replace("</Rel", `${links.join("")}</Rel`) : xml;
    const parts = partsOf(await fill(patched(await templateOf(), link, added), rows(3), [block("A2")]));
    expect(parts["xl/fed.xml"]).toMatch(/refreshOnLoad="1".*ref="A1:B4"/);
    expect(parts["xl/other.xml"]).toBe(cache("Rates"));
    expect(JSON.stringify(parts)).not.toContain("calcChain");
  });
});

describe("check", () => {
  async function problems(file, bindings, tabs = []) {
    const options = await parseSettings(xlsx.options, { template: { file, bindings } });
    const found = await xlsx.check(
      { options, tabs: tabs.map((tab) => ({ named: false, options: {}, ...tab })) },
      testHost(),
    );
    return found.map(({ warning, code = "", message }) => `${warning ? "~" : ""}${code} ${message}`);
  }

  test("finds what is wrong before any query runs", async () => {
    const bindings = [block("A1", { sheet: "Gone" }), block("A1", { query: "typo" })];
    const tabs = [
      { query: "data", name: "S", options: { columns: { n: { total: "sum" } } } },
      { query: "s", name: "s" },
    ];
    expect(await problems(saved(await templateOf()), bindings, tabs)).toEqual([
      expect.stringMatching(/^invalid-template .*"typo"/),
      expect.stringContaining("`columns.n.total` is not accepted"),
      'format-failed The template has no sheet "Gone".',
      expect.stringContaining('the template already has "S"'),
    ]);
  });

  test.each([
    [
      [block("E1", { columns: ["n", "day"] }), { sheet: "s", cell: "F1", value: "x" }],
      /^invalid.* E1:F1 and F1:F1 overlap/,
    ],
    [[block("E1", { header: true }), block("E2")], /^invalid.* E1:E2 and E2:E2 overlap/],
    [[{ sheet: "S", cell: "C1", query: "data", column: "n" }], /^invalid.* B1:C2 would hide C1/],
    [[block("A1", { columns: ["n", "day", "n"] })], /^~.* hide part of the table at A1/],
    [[block("A1"), block("B1"), block("A3"), block("A1", { sheet: "Other" })], undefined],
  ])("finds bindings that overlap or are hidden, as far as their widths are known (%#)", async (bindings, problem) => {
    const template = await templateOf((sheet, book) => {
      sheet.mergeCells("B1:C2");
      book.addWorksheet("Other");
    });
    const found = await problems(saved(template), bindings, [{ query: "data", name: "data" }]);
    expect(found).toEqual(problem ? [expect.stringMatching(problem)] : []);
  });

  test("warns that a bound query's own anchor and header do nothing", async () => {
    const tabs = [{ query: "data", name: "data", options: { anchor: { column: 2, row: 2 }, header: true } }];
    expect(await problems(saved(await templateOf()), [block("A1")], tabs)).toEqual([
      expect.stringMatching(/^~ `anchor` does not apply/),
      expect.stringMatching(/^~ `header` does not apply/),
    ]);
  });

  test("says why a file cannot be a template", async () => {
    const oversized = Buffer.from(zipSync({ "big.xml": new Uint8Array(1) }, { level: 0 }));
    oversized.writeUInt32LE(2 ** 30 + 1, oversized.indexOf("PK\x01\x02") + 24);
    const damaged = patched(await templateOf(), (xml) => xml.replace("</workbook>", ""));
    const files = [Buffer.from("a,b\n"), zipSync({}), damaged, oversized].map((bytes) => saved(bytes));
    expect(await Promise.all([...files, `${files[0]}.gone`].map((file) => problems(file, [])))).toEqual(
      [/^invalid-template .* not an xlsx/, /not an xlsx/, /is damaged/, /limit of 1 GB/, /^missing-template/].map(
        (text) => [expect.stringMatching(text)],
      ),
    );
  });
});
