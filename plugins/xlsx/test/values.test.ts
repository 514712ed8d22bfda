import { types } from "@dre/core/plugin";
import { describeNeeding, testHost } from "@dre/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decimal, inExcelJs, inOpenpyxl, openpyxl, partsOf, saved, table, validationErrors, write } from "./support.js";

/** One column's cells as the file stores them: numbers as numbers, whatever their format. */
async function stored(type, values, options?, host?) {
  const rows = values.map((value) => [value]);
  const bytes = await write(table({ v: type }, rows), { header: false, ...options }, host);
  const sheet = (await inExcelJs(bytes)).worksheets[0];
  const numbers = new Map(
    [...partsOf(bytes)["xl/worksheets/sheet1.xml"].matchAll(/<c r="A(\d+)"(?: s="\d+")?><v>(.*?)<\/v>/g)].map(
      ([, row, digits]) => [Number(row), Number(digits)],
    ),
  );
  return values.map((_, index) => numbers.get(index + 1) ?? sheet.getCell(index + 1, 1).value);
}

test("numbers past 15 digits become text, with one warning a column", async () => {
  const host = testHost();
  const values = [999_999_999_999_999n, -999_999_999_999_999n, 1_000_000_000_000_000n, 9_007_199_254_740_993n, null];
  expect(await stored(types.int64, values, {}, host)).toEqual([
    999_999_999_999_999,
    -999_999_999_999_999,
    "1000000000000000",
    "9007199254740993",
    null,
  ]);
  expect(host.warnings).toEqual([expect.stringMatching(/Sheet "data", column "v".*as text, without a number format/)]);
  const unsigned = { kind: "integer", bits: 64, signed: false };
  expect(await stored(unsigned, [2n ** 64n - 1n, 7n])).toEqual(["18446744073709551615", 7]);
});

test("a decimal's leading and trailing zeros are not significant", async () => {
  const values = ["1.5", "0.000123456789012345", "0.123456789012345678", "-12345678901234567.89", "0"];
  expect(await stored(decimal(38, 18), values)).toEqual([
    1.5,
    0.000123456789012345,
    "0.123456789012345678",
    "-12345678901234567.890000000000000000",
    0,
  ]);
});

test("a long decimal is the nearest number when its scale varies or it has a format", async () => {
  const values = ["33.333333333333333333", "1234567890123456.5"];
  expect(await stored(types.numeric, values)).toEqual([100 / 3, "1234567890123456.5"]);
  const formatted = await stored(decimal(38, 18), values, { columns: { v: { format: "0.00" } } });
  expect(formatted).toEqual([100 / 3, "1234567890123456.500000000000000000"]);
  const tiny = `0.${"0".repeat(400)}1`;
  expect(await stored(types.numeric, [tiny, "NaN"])).toEqual([tiny, "NaN"]);
});

test("floats are numbers unless they are not finite", async () => {
  expect(await stored(types.float64, [0.1 + 0.2, 1e300, NaN, -Infinity])).toEqual([0.1 + 0.2, 1e300, "NaN", "-inf"]);
  expect(await stored({ kind: "float", bits: 32 }, [0.1])).toEqual([0.1]);
});

test("dates outside Excel's calendar become text", async () => {
  const dates = ["1900-02-28", "1900-03-01", "9999-12-31", "10000-01-01"];
  expect(await stored(types.date, dates)).toEqual(["1900-02-28", 61, 2_958_465, "10000-01-01"]);
  const moments = ["1899-12-31 23:00:00.000001", "1900-03-01 06:00", "9999-12-31 23:59:59.999999"];
  expect(await stored(types.timestamp, moments)).toEqual([moments[0], 61.25, moments[2]]);
});

test("a zoned timestamp is its wall time, and a time is a fraction of a day", async () => {
  const inIndia = { kind: "timestamp", unit: "ns", zone: "Asia/Kolkata" };
  expect(await stored(inIndia, ["2026-06-30 18:30:00Z"])).toEqual([46_204]);
  expect(await stored(types.time, ["18:00:00"])).toEqual([0.75]);
});

test("a value that became text has no number format", async () => {
  const bytes = await write(table({ d: types.date }, [["1800-01-01"], ["2031-03-09"]]));
  const sheet = (await inExcelJs(bytes)).worksheets[0];
  expect([sheet.getCell("A2").numFmt, sheet.getCell("A3").numFmt]).toEqual([undefined, "yyyy-mm-dd"]);
});

test("text stays text, and binary is hexadecimal", async () => {
  const texts = ["=1+1", "007", " padded ", "", "a\vb", "_x0041_", "<&>", "one\r\ntwo", "Zoë 東京 😀", "\uffff"];
  expect(await stored(types.text, texts)).toEqual(texts);
  expect(await stored(types.binary, [Uint8Array.of(0, 171)])).toEqual(["00ab"]);
  expect(await stored(types.boolean, [true, false, null])).toEqual([true, false, null]);
});

test("text over 32,767 UTF-16 units fails, naming its cell", async () => {
  const longest = "東".repeat(32_767);
  expect(await stored(types.text, [longest])).toEqual([longest]);
  const tooLong = table({ note: types.text }, [["a"], ["😀".repeat(16_384)]], { options: { anchor: "C5" } });
  await expect(write(tooLong)).rejects.toThrow(/Sheet "data", cell C7.*"note" has 32768 characters/);
});

const seeded = { seed: 20_310_309, numRuns: 25 };
const column = (values) => fc.array(fc.option(values), { minLength: 1, maxLength: 200, size: "max" });

test("any text reads back the same", async () => {
  const pieces = fc.constantFrom(
    "_",
    "x",
    "000A",
    "_x005F",
    "\x01",
    "\ufffe",
    "\uff21",
    "&",
    "\r",
    " ",
    "\x7f",
    "é",
    "abcdefgh",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces }));
  await fc.assert(
    fc.asyncProperty(column(text), async (texts) => {
      expect(await stored(types.text, texts)).toEqual(texts);
    }),
    seeded,
  );
});

test("any double, and any decimal of 15 digits, reads back the same", async () => {
  const doubles = column(fc.double({ noNaN: true, noDefaultInfinity: true }));
  await fc.assert(
    fc.asyncProperty(doubles, async (values) => {
      expect(await stored(types.float64, values)).toEqual(values);
    }),
    seeded,
  );
  const digits = column(fc.bigInt(1n - 10n ** 15n, 10n ** 15n - 1n));
  await fc.assert(
    fc.asyncProperty(digits, fc.integer({ min: 0, max: 30 }), async (values, scale) => {
      const texts = values.map((value) => (value === null ? null : `${value as bigint}e-${scale}`));
      expect(await stored(decimal(38, scale), texts)).toEqual(texts.map((text) => text && Number(text)));
    }),
    seeded,
  );
});

test("any timestamp up to 2079 keeps its microseconds", async () => {
  const micros = fc.bigInt(-2_203_891_200_000_000n, 3_439_756_800_000_000n);
  await fc.assert(
    fc.asyncProperty(fc.array(micros, { minLength: 1, maxLength: 200, size: "max" }), async (values) => {
      const texts = values.map((value) => {
        const fraction = ((value % 1_000_000n) + 1_000_000n) % 1_000_000n;
        const second = new Date(Number((value - fraction) / 1000n)).toISOString().slice(0, 19);
        return `${second}.${String(fraction).padStart(6, "0")}`;
      });
      const microsOf = (serial) =>
        BigInt(Math.floor(serial) - 25_569) * 86_400_000_000n + BigInt(Math.round((serial % 1) * 86_400e6));
      expect((await stored(types.timestamp, texts)).map(microsOf)).toEqual(values);
    }),
    seeded,
  );
});

describeNeeding([openpyxl], "xlsx values in openpyxl", () => {
  test("every type is valid and reads back", async () => {
    const columns = { ...types, price: decimal(9, 2) };
    const row = [true, -1, 2n ** 53n + 1n, 0.5, "1.25", "Zoë", '{"a":[1,null]}', "00ff", "2031-03-09", "14:05:00"];
    const path = saved(
      await write(table(columns, [[...row, "2031-03-09 14:05:00.25", "2026-06-30 23:30Z", "5.10"], []])),
    );
    expect(await validationErrors(path)).toEqual([]);
    expect(Object.values((await inOpenpyxl(path)).data.values).slice(13)).toEqual([
      ...row.with(2, "9007199254740993").with(4, 1.25).with(8, "2031-03-09T00:00:00"),
      "2031-03-09T14:05:00.250000",
      "2026-06-30T23:30:00",
      5.1,
    ]);
  });

  test("a large sheet, whose strings outgrow the shared table, reads back whole", async () => {
    const rows = Array.from({ length: 70_000 }, (_, index) => [` <${index}> é`]);
    const bytes = await write(table({ text: types.text }, rows), { header: false });
    expect(partsOf(bytes)["xl/worksheets/sheet1.xml"]).toMatch(/t="s".*t="inlineStr"/s);
    expect(Object.values((await inOpenpyxl(saved(bytes))).data.values)).toEqual(rows.flat());
  });
});
