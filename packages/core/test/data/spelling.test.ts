import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  batchFromRows,
  compactJson,
  compileStrftime,
  copyBytes,
  dataViewOf,
  decimalToText,
  floatText,
  parseDecimal,
  roundDecimal,
  rowsOf,
  textReaderFor,
  types,
  vectorFromValues,
} from "../../src/data/index.js";

function spell(type, values) {
  const read = textReaderFor(type, vectorFromValues({ name: "v", type }, values));
  return values.map((_, row) => read(row));
}
const sample = (arbitrary, numRuns = 20_000) => fc.sample(arbitrary, { seed: 7, numRuns });

describe("floats", () => {
  test.each([
    [7, "7.0"],
    [-0, "-0.0"],
    [1e-5, "0.00001"],
    [2.5e-7, "2.5e-7"],
    [9999999999999998, "9999999999999998.0"],
    [1e16, "1e16"],
    [Number.NaN, "NaN"],
    [-Infinity, "-inf"],
  ])("%d is %s", (value, text) => {
    expect(spell(types.float64, [value])).toEqual([text]);
  });

  test("doubles have the runtime's shortest digits", () => {
    const neighbours = (value) => {
      const [bits] = new BigInt64Array(Float64Array.of(value).buffer);
      return [...new Float64Array(BigInt64Array.of(bits - 1n, bits, bits + 1n).buffer)];
    };
    const values = [
      ...sample(fc.double({ min: 1e-6, max: 1e17 }), 200_000),
      ...sample(fc.double()),
      ...sample(fc.tuple(fc.integer(), fc.nat(12))).flatMap(([digits, scale]) => neighbours(digits / 10 ** scale)),
      ...Array.from({ length: 80 }, (_, power) => neighbours(2 ** (power - 20))).flat(),
      ...Array.from({ length: 25 }, (_, power) => neighbours(Number(`1e${power - 7}`))).flat(),
    ];
    expect(spell(types.float64, values).filter((text, row) => text !== floatText(values[row]))).toEqual([]);
  });

  test("no single has a shorter spelling", () => {
    const values = [...sample(fc.float({ noNaN: true })), ...sample(fc.integer()).map((n) => Math.fround(n / 7000))];
    const shortest = (value) =>
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => Number(value.toPrecision(n))).find((n) => Math.fround(n) === value);
    const finite = values.filter((value) => value !== 0);
    expect(spell({ kind: "float", bits: 32 }, finite)).toEqual(finite.map((value) => floatText(shortest(value))));
  });

  test("singles have the digits of their own precision", () => {
    expect(spell({ kind: "float", bits: 32 }, [0.1, 16777216, 3.4028235e38, 1e-45])).toEqual([
      "0.1",
      "16777216.0",
      "3.4028235e38",
      "1e-45",
    ]);
  });
});

test("integers of every length have every digit", () => {
  const edges = Array.from({ length: 19 }, (_, power) => 10n ** BigInt(power)).flatMap((n) => [n - 1n, n, -n]);
  const near = sample(fc.bigInt(-(2n ** 54n), 2n ** 54n));
  const values = [...edges, ...near, 2n ** 53n - 1n, 2n ** 53n + 1n, 9007199199999999n, -(2n ** 63n)];
  expect(spell(types.int64, values)).toEqual(values.map(String));
});

test("unsigned integers keep their top bit", () => {
  const values = [2n ** 31n, 2n ** 63n, 2n ** 64n - 1n, ...sample(fc.bigInt(0n, 2n ** 64n - 1n))];
  expect(spell({ kind: "integer", bits: 64, signed: false }, values)).toEqual(values.map(String));
});

test.each([0, 1, 2, 4, 5, 8, 9, 10, 18, 36, 38])("decimals keep %d places", (scale) => {
  const magnitudes = [10n ** 4n, 2n ** 53n, 10n ** 38n - 1n].map((limit) => fc.bigInt(-limit, limit));
  const edges = [0n, 2n ** 32n, 2n ** 64n, 2n ** 96n, 10n ** 18n, 10n ** 36n].flatMap((n) => [n - 1n, n, -n, -n - 1n]);
  const texts = [...edges, ...sample(fc.oneof(...magnitudes), 5000)].map((unscaled) =>
    decimalToText({ unscaled, scale }),
  );
  expect(spell({ kind: "decimal", precision: 38, scale }, texts)).toEqual(texts);
});

test("decimals round halves away from zero", () => {
  const round = (text, places) => decimalToText(roundDecimal(parseDecimal(text), places));
  expect([round("1.005", 2), round("-2.5", 0), round("-.04", 1), round("1e2", 1)]).toEqual([
    "1.01",
    "-3",
    "0.0",
    "100.0",
  ]);
});

describe("dates and times", () => {
  test("timestamps agree with the runtime's calendar", () => {
    const dates = sample(fc.date({ min: new Date("0000-01-01"), max: new Date("9999-12-31"), noInvalidDate: true }));
    const texts = dates.map((date) =>
      date
        .toISOString()
        .replace("T", " ")
        .replace(/(\.000)?Z/, ""),
    );
    const data = new Uint8Array(BigInt64Array.from(dates, (date) => BigInt(date.getTime()) * 1000n).buffer);
    const read = textReaderFor(types.timestamp, { validity: null, data, offsets: null });
    expect(dates.map((_, row) => read(row))).toEqual(texts);
    expect(spell(types.timestamp, texts)).toEqual(texts);
  });

  test("years outside four digits, and fractions of 3, 6 or 9 digits", () => {
    const dates = ["1970-01-01", "-0001-12-31", "12345-01-02"];
    expect(spell(types.date, dates)).toEqual(dates);
    const times = ["24:00:00", "01:02:03.250", "01:02:03.000125", "01:02:03.000000001"];
    expect(spell({ kind: "time", unit: "ns" }, times)).toEqual(times);
  });

  test.each([
    ["%Y %y %C %m %d %e %j", "2031 31 20 03 09  9 068"],
    ["%H %I %M %S %p %3f %6f %9f", "14 02 05 07 PM 250 250000 250000001"],
    ["%a %A %b %B, %-d/%-m", "Sun Sunday Mar March, 9/3"],
    ["%FT%T%z %:z %s", "2031-03-09T14:05:07-0330 -03:30 1930844107"],
    ["%G-W%V-%u 年 100%%", "2031-W10-7 年 100%"],
  ])("strftime %s", (pattern, text) => {
    expect(compileStrftime(pattern)(Date.UTC(2031, 2, 9, 14, 5, 7) / 1000, 250_000_001, -12_600)).toBe(text);
  });

  test("a zoned timestamp changes its offset when the clocks do", () => {
    const type = { ...types.timestamp, zone: "America/New_York" };
    expect(spell(type, ["2026-11-01 05:59:59Z", "2026-11-01 06:00:00Z", "1850-01-01 12:00:00Z"])).toEqual([
      "2026-11-01 01:59:59-04:00",
      "2026-11-01 01:00:00-05:00",
      "1850-01-01 07:03:58-04:56:02",
    ]);
  });
});

test.each([
  [types.int32, 2 ** 31],
  [types.int64, "1.5"],
  [{ kind: "decimal", precision: 4, scale: 2 }, "1.005"],
  [{ kind: "decimal", precision: 4, scale: 2 }, "100"],
  [types.date, "2026-02-30"],
  [types.time, "01:02:03.0000001"],
  [types.float64, "one"],
  [types.boolean, "yes"],
])("a vector of %o refuses %s", (type, value) => {
  expect(() => vectorFromValues({ name: "v", type }, [value])).toThrow('Column "v"');
});

test("rows come back out of a batch as they went in", () => {
  const columns = [types.boolean, types.int64, types.text, types.binary].map((type) => ({ name: "v", type }));
  const rows = [
    [true, 2n ** 53n + 1n, "é", Uint8Array.of(0, 255)],
    [null, null, null, null],
    [false, 0n, "", new Uint8Array()],
  ];
  expect(rowsOf(columns, batchFromRows(columns, rows))).toEqual(rows);
});

test("copyBytes touches nothing outside its range", () => {
  const from = Uint8Array.from({ length: 300 }, (_, index) => (index % 255) + 1);
  for (let size = 0; size < 290; size++) {
    const to = new Uint8Array(300);
    expect(copyBytes(dataViewOf(from), 3, 3 + size, dataViewOf(to.subarray(1)), 1)).toBe(1 + size);
    expect([...to]).toEqual([0, 0, ...from.subarray(3, 3 + size), ...Array(298 - size).fill(0)]);
  }
});

test("compactJson drops only the space outside strings", () => {
  expect(compactJson('{ "2": 1.10,\n "1": "a \\" b\\\\" , "c": [ ] }')).toBe('{"2":1.10,"1":"a \\" b\\\\","c":[]}');
});
