import { decimalToText, parseDecimal, roundDecimal, types } from "@dre/core/plugin";
import { describeFormat, parseSettings, testHost, writeFixture } from "@dre/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fixedWidth } from "../src/index.js";

describeFormat(fixedWidth, {
  options: (columns) => ({ columns: columns.map(({ name }) => ({ name, width: 45, null_fill: "~" })) }),
  readBack: (file) =>
    Array.from(String(file).matchAll(/(.{45})(.{45})\r\n/guy), ([, ...fields]) =>
      fields.map((text) => (text.startsWith("~") ? null : text.trimEnd())),
    ),
  except: ["lineBreaks"],
});

const column = (type, ...values) => ({ columns: [{ name: "v", type }], rows: values.map((value) => [value]) });
async function lines(fixture, field, options = {}, host = testHost()) {
  const file = await writeFixture(fixedWidth, fixture, { columns: [{ name: "v", ...field }], ...options }, host);
  return String(file).split("\r\n").slice(0, -1);
}
const numbers = (field, ...values) => lines(column(types.numeric, ...values), field);
const texts = (field, options, ...values) => lines(column(types.text, ...values), field, options);

describe("numbers", () => {
  test.each([
    ["leading", ["64 ", "-64"]],
    ["always", ["+64", "-64"]],
    ["trailing", ["64+", "64-"]],
    ["overpunch", ["6D ", "6M "]],
  ])("sign: %s", async (sign, expected) => {
    expect(await numbers({ width: 3, sign }, "64", "-64")).toEqual(expected);
  });

  test("overpunch has a letter for every digit", async () => {
    const digits = Array.from("0123456789");
    const all = await numbers({ picture: "S99" }, ...digits.map((d) => `1${d}`), ...digits.map((d) => `-1${d}`));
    expect(all.map((line) => line[1]).join("")).toBe("{ABCDEFGHI}JKLMNOPQR");
  });

  test.each([
    [{ picture: "9(4)" }, "57.125", "0057"],
    [{ picture: "9(4)V99" }, "57.125", "005713"],
    [{ picture: "S9(3)V9" }, "57.125", "057A"],
    [{ picture: "S9(3)V9" }, "-8.16", "008K"],
    [{ picture: "9(3).9(2)" }, "57.125", "057.13"],
    [{ picture: "S9(3)V9", sign: "trailing" }, "-8.16", "0082-"],
    [{ picture: "9(3)", sign: "always" }, "7", "+007"],
    [{ picture: 999 }, "7", "007"],
    [{ width: 3, align: "right", pad: 0 }, "7", "007"],
    [{ picture: "V99" }, "0.25", "25"],
    [{ picture: "9(3)", align: "left", pad: "*" }, "7", "7**"],
    [{ picture: "9V9" }, "-0.04", "00"],
    [{ picture: "S9(3)V99", null_fill: " " }, null, "     "],
    [{ picture: "99" }, null, "00"],
    [{ width: 5, align: "right", pad: "0" }, "-64", "-0064"],
    [{ width: 5, align: "right", sign: "always" }, "64", "  +64"],
    [{ width: 6, align: "right", decimals: 1, decimal_point: "," }, "88.25", "  88,3"],
    [{ width: 6, decimals: 1 }, "-99.95", "-100.0"],
    [{ width: 5, decimals: 2, decimal_point: "implied" }, "12", "1200 "],
    [{ width: 5, type: "number" }, "1.50", "1.50 "],
  ])("%o writes %s as %s", async (field, value, expected) => {
    expect(await numbers(field, value)).toEqual([expected]);
  });

  test.each([
    [{ picture: "9(4)" }, "-8.16", "is negative"],
    [{ picture: "99" }, "99.5", "has 3 whole digits"],
    [{ picture: "99", sign: "leading" }, "100", "has 3 whole digits"],
    [{ width: 2, type: "number", truncate: true }, "100", "needs a width of 3"],
  ])("%o refuses %s", async (field, value, problem) => {
    await expect(numbers(field, "1", value)).rejects.toThrow(`Row 2, column "v" ${problem}`);
  });

  test("floats round on their digits, and text may hold a number", async () => {
    expect(await lines(column(types.float64, 1.005, 2.5e-7, 1e21), { width: 25, decimals: 2, pad: "_" })).toEqual(
      ["1.01", "0.00", "1000000000000000000000.00"].map((text) => text.padEnd(25, "_")),
    );
    expect(await texts({ picture: "99V9" }, {}, " +007 ", ".55", "3.")).toEqual(["070", "006", "030"]);
    for (const bad of [column(types.text, "1,5"), column(types.text, ""), column(types.float64, Number.NaN)]) {
      await expect(lines(bad, { picture: "999" })).rejects.toThrow("is not a finite number");
    }
  });

  test("rounding agrees with big-integer arithmetic", async () => {
    const values = fc.array(fc.stringMatching(/^-?[0459]{1,20}(\.[0459]{1,8})?$/), { minLength: 1 });
    const property = fc.asyncProperty(values, fc.nat(9), async (given, decimals) => {
      const expected = given.map((value) => decimalToText(roundDecimal(parseDecimal(value), decimals)).padEnd(40));
      expect(await numbers({ width: 40, decimals }, ...given)).toEqual(expected);
    });
    await fc.assert(property, { seed: 64 });
  });

  test("cutting or zero-filling a number on the right gets a warning", async () => {
    const host = testHost();
    expect(await lines(column(types.int32, 1, 1234, 5678), { width: 2, pad: "0", truncate: true }, {}, host)).toEqual([
      "10",
      "12",
      "56",
    ]);
    expect(host.warnings).toEqual([expect.stringContaining("zeros on the right"), expect.stringContaining("cut")]);
  });
});

describe("text", () => {
  test("widths count code points, and truncation keeps the leftmost", async () => {
    const field = { width: 3, truncate: true, align: "right", pad: "·" };
    expect(await texts(field, {}, "é", "🙂東京é!", "a\tb", "")).toEqual(["··é", "🙂東京", "a\tb", "···"]);
    await expect(texts({ picture: "X(3)" }, {}, "abcd")).rejects.toThrow('Row 1, column "v" needs a width of 4');
  });

  test("widths can count bytes in the file's encoding, without splitting a character", async () => {
    const field = { width: 5, truncate: true };
    expect(await texts(field, { width_unit: "bytes" }, "é", "東京")).toEqual(["é   ", "東  "]);
    const options = { columns: [{ name: "v", ...field }], width_unit: "bytes", encoding: "shift_jis" };
    const file = await writeFixture(fixedWidth, column(types.text, "東京都"), options);
    expect(file.toString("hex")).toBe("938c8b9e200d0a");
  });

  test("a line break fails, or becomes one space", async () => {
    await expect(texts({ width: 5 }, {}, "a", "b\r")).rejects.toThrow('Row 2, column "v" has a line break');
    expect(await texts({ width: 5 }, { line_breaks: "replace" }, "a\r\nb\nc", "é")).toEqual(["a b c", "é    "]);
  });

  test("a character that the encoding lacks is named", async () => {
    await expect(texts({ width: 5 }, { encoding: "latin1" }, "é", "東")).rejects.toThrow('Row 2, column "v" has "東"');
  });

  test("header labels are left-aligned, cut, and written even with no rows", async () => {
    expect(await texts({ picture: "9(4)" }, { header: true })).toEqual(["v   "]);
    expect(await texts({ width: 3, header: "Amount" }, { header: true })).toEqual(["Amo"]);
  });
});

test.each([
  [types.date, "2031-03-09", "%d%m%y", "090331"],
  [types.date, "2031-03-09", "%Y年%-m月 %a", "2031年3月 Sun"],
  [types.time, "14:05:00.250", "%I%M%p.%3f", "0205PM.250"],
  [{ ...types.timestamp, zone: "Asia/Kolkata" }, "2031-03-09 20:00:00Z", "%F %T%:z", "2031-03-10 01:30:00+05:30"],
])("date_format on %o", async (type, value, date_format, expected) => {
  expect(await lines(column(type, value), { width: expected.length, date_format })).toEqual([expected]);
});

test("a layout that does not suit the result fails, even with no rows", async () => {
  await expect(texts({ name: "w", width: 1 }, {})).rejects.toThrow('the column "w"');
  await expect(texts({ width: 8, date_format: "%F" }, {})).rejects.toThrow("needs a date");
});

test.each([
  [{}, "width"],
  [{ width: 1, picture: "9" }, "width"],
  [{ width: 0 }, "width"],
  [{ width: 1, pad: "ab" }, "pad"],
  [{ picture: "S9(5) COMP-3" }, "picture"],
  [{ picture: "9(0)" }, "picture"],
  [{ picture: "99", decimals: 1 }, "decimals"],
  [{ picture: "XX", sign: "always" }, "sign"],
  [{ width: 4, decimal_point: "implied" }, "decimal_point"],
  [{ width: 4, type: "text", decimals: 1 }, "decimals"],
  [{ picture: "9(8)", date_format: "%F" }, "date_format"],
  [{ width: 4, date_format: "%Q" }, "date_format"],
])("refuses the field %o", async (field, key) => {
  const parsing = parseSettings(fixedWidth.options, { columns: [{ name: "v", ...field }] });
  await expect(parsing).rejects.toThrow(`columns.0.${key}: `);
});

test("check finds layouts and queries that do not match, and fills that cannot work", async () => {
  const records = [{ query: "trailer", columns: [{ name: "v", width: 1, pad: "é" }] }];
  const options = await parseSettings(fixedWidth.options, { records, width_unit: "bytes" });
  const problems = await fixedWidth.check({ options, tabs: [{ query: "detail" }] }, testHost());
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('names the query "trailer"'),
    expect.stringContaining('no layout for the query "detail"'),
    expect.stringContaining("one-byte"),
  ]);
});
