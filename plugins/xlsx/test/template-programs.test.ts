import { readFileSync } from "node:fs";
import { join } from "node:path";
import { types } from "@dre/core/plugin";
import { describeNeeding, pythonWith, tempDir } from "@dre/testkit";
import { expect, test } from "vitest";
import {
  decimal,
  inOpenpyxl,
  libreOffice,
  openpyxl,
  partsOf,
  python,
  saved,
  table,
  throughLibreOffice,
  validationErrors,
  write,
  xlsxwriter,
} from "./support.js";

const stock = table(
  { cost: decimal(9, 2), sku: types.text, units: types.int32 },
  [1, 2, 3, 4, 5].map((n) => [`${n}.50`, `sku-${n}`, n]),
  { query: "stock" },
);
const bindings = [
  { sheet: "Cover", cell: "C2", value: "=Stock" },
  { sheet: "Cover", cell: "C4", query: "stock", column: "cost" },
  { sheet: "Items", query: "stock", anchor: "B7", columns: ["sku", "units", "cost"] },
];

async function templateBy(maker) {
  const path = join(tempDir(), "template.xlsx");
  const isOpenpyxl = maker === "openpyxl";
  await python(isOpenpyxl ? openpyxl : xlsxwriter, "make_template.py", isOpenpyxl ? maker : "xlsxwriter", path);
  return maker === "LibreOffice" ? (await throughLibreOffice([path]))[0] : path;
}

describeNeeding([openpyxl, xlsxwriter, pythonWith("PIL"), libreOffice], "xlsx templates made by other programs", () => {
  test.each(["XlsxWriter", "openpyxl", "LibreOffice"])("%s's comes out whole, with its ranges grown", async (maker) => {
    const file = await templateBy(maker);
    const bytes = await write([stock, table({ n: types.int32 }, [[1]])], { template: { file, bindings } });
    const path = saved(bytes);
    // These programs' own files are not all valid. Filling one adds nothing to what is wrong with it.
    const [before, after] = await Promise.all([file, path].map(validationErrors));
    expect(after.filter((error) => !before.includes(error))).toEqual([]);

    const ours = await inOpenpyxl(path);
    expect(Object.keys(ours)).toEqual(["Cover", "Items", "data"]);
    expect(ours.Cover.values).toEqual({ C2: "=Stock", C4: 1.5 });
    expect(ours.Items).toMatchObject({
      values: { B7: "sku-1", B11: "sku-5", B12: "Total", B14: "Confidential" },
      formulas: { E11: "=C11*D11", F7: "=SUM(E$7:E7)", F11: "=SUM(E$7:E11)", C12: "=SUM(C7:C11)" },
      merged: ["B14:F14"],
      tables: { Stock: "B6:F11" },
      comments: ["B12"],
    });

    const [original, parts] = [readFileSync(file), bytes].map(partsOf);
    const sheet = parts["xl/worksheets/sheet2.xml"];
    expect(sheet).toMatch(/<row r="11"[^>]* ht="24"/);
    expect(sheet).toMatch(/<conditionalFormatting sqref="C7:C11">.*<formula>\$C\$12</);
    expect(sheet).toMatch(/<dataValidation [^>]*sqref="C7:C11"/);
    expect(sheet).toMatch(/<hyperlink [^>]*ref="B15"[^>]* location="Items!B12"/);
    expect(parts["xl/workbook.xml"]).toContain("$A$1:$F$14");
    expect(parts["xl/charts/chart1.xml"].match(/(?<=!)[^<]+/g)).toEqual(
      ["$C$6", "$B$7:$B$11", "$C$7:$C$11"].map((cells) => expect.toBeOneOf([cells, cells.replaceAll("$", "")])),
    );
    const tops = [...parts["xl/drawings/drawing1.xml"].matchAll(/<(?:xdr:)?from>.*?row>(\d+)</g)].map(([, row]) => row);
    expect(new Set(tops)).toEqual(new Set(["15", "17"]));
    expect(Object.entries(parts).find(([name]) => name.endsWith(".vml"))[1]).toMatch(/Row>11</);
    expect(Object.keys(parts)).toEqual(expect.arrayContaining(Object.keys(original)));
    for (const name of Object.keys(original).filter((part) => /media|theme|docProps/.test(part))) {
      expect(parts[name]).toBe(original[name]);
    }

    const theirs = await inOpenpyxl((await throughLibreOffice([path]))[0]);
    expect(theirs.Cover.values).toMatchObject({ C5: 62.5, C6: 15, C7: 17.5, C8: 62.5 });
  });

  test("a pivot table survives, and sums the new rows once it is opened", async () => {
    const [file] = await throughLibreOffice([join(import.meta.dirname, "pivot.fods")]);
    const sales = table({ region: types.text, units: types.int32 }, [
      ["east", 2],
      ["west", 3],
      ["east", 5],
    ]);
    const bytes = await write(sales, {
      template: { file, bindings: [{ sheet: "Sales", query: "data", anchor: "A2" }] },
    });
    const [original, parts] = [readFileSync(file), bytes].map(partsOf);
    expect(parts["xl/pivotTables/pivotTable1.xml"]).toBe(original["xl/pivotTables/pivotTable1.xml"]);
    expect(parts["xl/pivotCache/pivotCacheDefinition1.xml"]).toMatch(/refreshOnLoad="1".*ref="A1:B4"/);
    const { Summary } = await inOpenpyxl((await throughLibreOffice([saved(bytes)]))[0]);
    expect(Object.values(Summary.values).slice(-6)).toEqual(["east", 7, "west", 3, expect.any(String), 10]);
  });
});
