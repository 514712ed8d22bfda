import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { types } from "@dre/core/plugin";
import { describeFormat, parseSettings, tempDir, testHost, writeFixture } from "@dre/testkit";
import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csv, delimited } from "../src/index.js";

const reader = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();

async function readWithDuckDb(file, count, { delimiter = ",", quote = '"' } = {}) {
  const path = join(tempDir(), "a.csv");
  writeFileSync(path, file);
  const columns = Array.from({ length: count }, (_, index) => `c${index}: 'varchar'`).join();
  const sql = `from read_csv($path, auto_detect = false, header = true, columns = {${columns}}, new_line = '\\r\\n',
    delim = $delimiter, quote = $quote, escape = $quote, nullstr = '<null>')`;
  return (await reader.runAndReadAll(sql, { path, delimiter, quote })).getRows();
}

for (const format of [csv, delimited]) {
  describeFormat(format, {
    options: { null: "<null>" },
    readBack: (file, columns) => readWithDuckDb(file, columns.length),
  });
}

const table = (columns, ...rows) => ({
  columns: Object.entries(columns).map(([name, type]) => ({ name, type })),
  rows,
});
const texts = (...values) => table({ a: types.text }, ...values.map((value) => [value]));
const body = async (fixture, options = {}, host = testHost()) =>
  String(await writeFixture(csv, fixture, { header: false, line_ending: "\n", ...options }, host));

test("by default has a header, commas and CRLF", async () => {
  expect(String(await writeFixture(csv, table({ a: types.int32, "b,c": types.text }, [1, null])))).toBe(
    'a,"b,c"\r\n1,\r\n',
  );
});

test("no rows give the header alone, or nothing", async () => {
  expect(await body(texts(), { header: true })).toBe("a\n");
  expect(await body(texts())).toBe("");
});

describe("quoting", () => {
  const row = table({ n: types.int32, wood: types.text, day: types.date, note: types.text }, [
    7,
    'Oak, "aged"',
    "2031-03-09",
    null,
  ]);

  test.each([
    ["minimal", 'n,wood,day,note\n7,"Oak, ""aged""",2031-03-09,NA\n'],
    ["all", '"n","wood","day","note"\n"7","Oak, ""aged""","2031-03-09",NA\n'],
    ["strings", '"n","wood","day","note"\n7,"Oak, ""aged""","2031-03-09",NA\n'],
  ])("%s", async (quoting, expected) => {
    expect(await body(row, { quoting, null: "NA", header: true })).toBe(expected);
  });

  test("none names the value that it cannot hold", async () => {
    await expect(body(row, { quoting: "none" })).rejects.toThrow(/^Row 1, column "wood" has a delimiter/);
    await expect(body(texts(...Array(3000).fill("a"), "b\n"), { quoting: "none" })).rejects.toThrow(/^Row 3001,/);
    await expect(body(texts(null), { quoting: "none", null: "," })).rejects.toThrow(/^Row 1,/);
    await expect(body(row, { quoting: "none", header: true, delimiter: "o" })).rejects.toThrow(/^The header of/);
  });

  test.each([
    ["minimal", "a,b", '"a,b"'],
    ["minimal", 'a"', '"a"""'],
    ["strings", "a,b", '"a,b"'],
    ["strings", 'a"', 'a"'],
    ["all", "a,b", "a,b"],
  ])("under %s the null marker %s is written %s", async (quoting, marker, expected) => {
    expect(await body(texts(null), { quoting, null: marker })).toBe(`${expected}\n`);
  });

  test("a lone empty field is not a blank line, and spaces need no quotes", async () => {
    expect(await body(texts("", null, " a "))).toBe('""\n""\n a \n');
    expect(await body(texts("", null), { quoting: "strings" })).toBe('""\n\n');
  });

  test("any value that holds the delimiter is quoted", async () => {
    const values = table({ n: types.int32, day: types.date, b: types.binary }, [-1, "2031-03-09", "ff00"]);
    expect(await body(values, { delimiter: "-" })).toBe('"-1"-"2031-03-09"-ff00\n');
    expect(await body(values, { delimiter: "f" })).toBe('-1f2031-03-09f"ff00"\n');
  });

  test("the delimiter and quote may be any character", async () => {
    const values = table({ a: types.text, b: types.text }, ["£", "¦«"]);
    expect(await body(values, { delimiter: "¦", quote: "«" })).toBe("£¦«¦«««\n");
  });
});

test("decimal_mark changes numbers only", async () => {
  const money = { kind: "decimal", precision: 9, scale: 2 };
  const columns = { a: money, b: types.float64, c: types.numeric, d: types.time, e: types.text };
  const values = table(columns, ["-1.50", 7, "0.125", "01:02:03.250", "1.5"]);
  expect(await body(values, { decimal_mark: ",", delimiter: ";" })).toBe("-1,50;7,0;0,125;01:02:03.250;1.5\n");
  expect(await body(values, { decimal_mark: "," })).toBe('"-1,50","7,0","0,125",01:02:03.250,1.5\n');
});

describe("the formula guard", () => {
  test("marks formulas in text and headers, inside the quotes, and warns once", async () => {
    const host = testHost();
    const values = table({ "=h": types.text }, ["=1+1"], ["@a"], ["+a,b"], ["-2+3"], ["\tx"], ["\rx"]);
    expect(await body(values, { header: true }, host)).toBe(`'=h\n'=1+1\n'@a\n"'+a,b"\n'-2+3\n'\tx\n"'\rx"\n`);
    expect(host.warnings).toEqual([expect.stringMatching(/7 text cells.*formula_guard/)]);
  });

  test("leaves signed numbers, phone numbers, lone signs and the null marker", async () => {
    const host = testHost();
    const harmless = ["-5", "+1.5e-3", "+44 (20) 7946-0958", "-", "+", "a=b"];
    expect(await body(texts(...harmless, null), { null: "=NA" }, host)).toBe(`${harmless.join("\n")}\n=NA\n`);
    expect(host.warnings).toEqual([]);
  });

  test("can be switched off", async () => {
    expect(await body(texts("=1+1"), { formula_guard: false })).toBe("=1+1\n");
  });
});

describe("encodings", () => {
  const hex = async (text, options) =>
    (await writeFixture(csv, texts(text), { header: false, line_ending: "\n", ...options })).toString("hex");

  test.each([
    [{}, "é", "c3a90a"],
    [{ byte_order_mark: true, encoding: "UTF8" }, "é", "efbbbfc3a90a"],
    [{ encoding: "ISO-8859-1" }, "é", "e90a"],
    [{ encoding: "cp1252" }, "€", "800a"],
    [{ encoding: "shift_jis" }, "東", "938c0a"],
    [{ encoding: "utf-16le" }, "é", "e9000a00"],
  ])("%o", async (options, text, expected) => {
    expect(await hex(text, options)).toBe(expected);
  });

  test.each([
    ["latin1", "€"],
    ["ascii", "é"],
    ["windows-1252", "\uFFFD"],
    ["windows-1252", "🙂"],
  ])("%s never replaces %s", async (encoding, character) => {
    await expect(body(texts("?", `a${character}`), { encoding })).rejects.toThrow(
      `Row 2, column "a" has "${character}"`,
    );
  });
});

test.each([
  [{ delimiter: "||" }, "delimiter"],
  [{ delimiter: "\n" }, "delimiter"],
  [{ delimiter: '"' }, "quote"],
  [{ encoding: "klingon" }, "encoding"],
  [{ encoding: "base64" }, "encoding"],
  [{ encoding: "latin1", byte_order_mark: true }, "byte_order_mark"],
  [{ line_ending: "\r" }, "line_ending"],
])("refuses %o", async (options, key) => {
  await expect(parseSettings(csv.options, options)).rejects.toThrow(new RegExp(`^${key}: `));
});

test.each([
  [{ kind: "decimal", precision: 38, scale: 38 }, `-0.${"9".repeat(38)}`],
  [types.int64, "-9223372036854775808"],
  [types.float64, "-0.000012345678901234568"],
  [{ ...types.timestamp, zone: "America/New_York" }, "1850-01-01 07:03:58.000001-04:56:02"],
])("the widest %o fits as a file's only value, with every 9 written twice", async (type, text) => {
  const written = (options) => writeFixture(csv, table({ v: type }, [text]), { header: false, ...options });
  expect(String(await written({}))).toBe(`${text}\r\n`);
  expect(String(await written({ quote: "9", quoting: "all" }))).toBe(`9${text.replaceAll("9", "99")}9\r\n`);
});

test("DuckDB reads back any text, under any delimiter, quote and mode", async () => {
  const unit = fc.constantFrom(...Array.from(`ab,;|\t"' \r\n\\=é東🙂¦`));
  const cell = fc.option(fc.oneof(fc.string({ unit }), fc.string({ unit, minLength: 100, maxLength: 300 })));
  const options = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t", "¦"),
    quote: fc.constantFrom('"', "'"),
    quoting: fc.constantFrom("minimal", "all", "strings"),
  });
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell, cell)), options, async (rows, chosen) => {
    const values = table({ a: types.text, b: types.text, c: types.text }, ...rows);
    const file = await writeFixture(csv, values, { ...chosen, null: "<null>", formula_guard: false });
    expect(await readWithDuckDb(file, 3, chosen)).toEqual(rows);
  });
  await fc.assert(property, { seed: 20310309, numRuns: 150 });
});
