// Generated layouts must give what plain string handling gives.
import { floatText, types } from "@dre/core/plugin";
import { writeFixture } from "@dre/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixedWidth } from "../src/index.js";

const textOf = (characters) => fc.string({ unit: fc.constantFrom(...Array.from(characters)), maxLength: 30 });
const wideDecimal = fc.bigInt(10n ** 20n, 10n ** 38n - 1n).map((n) => `-${String(n).replace(/\d{18}$/, ".$&")}`);
const day = fc.integer({ min: -40_000, max: 40_000 }).map((days) => new Date(days * 864e5).toISOString().slice(0, 10));

/** Each value is the text that it is written as. */
const kinds = [
  { type: types.text, value: textOf("ab -0\x7f\0") },
  { type: types.text, value: textOf("a-é東🙂\x7f") },
  { type: types.date, value: day },
  { type: types.int32, value: fc.integer().map(String), isNumber: true },
  { type: types.int64, value: fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String), isNumber: true },
  { type: types.float64, value: fc.double({ noNaN: true, min: -1e20, max: 1e20 }).map(floatText), isNumber: true },
  { type: { kind: "decimal", precision: 38, scale: 18 }, value: wideDecimal, isNumber: true },
];

const fill = fc.constantFrom(" ", " ", "0", "0", "*", "\x7f", "·", "🙂");
const field = fc.record({
  width: fc.oneof(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 60, max: 70 })),
  align: fc.constantFrom("left", "right"),
  pad: fill,
  null_fill: fill,
});
const column = fc
  .constantFrom(...kinds)
  .chain((kind) =>
    fc.record({ kind: fc.constant(kind), field, values: fc.array(fc.option(kind.value), { minLength: 12 }) }),
  );

function expected(text, { width, align, pad, null_fill }, { isNumber }) {
  if (text === null) return null_fill.repeat(width);
  const kept = Array.from(text).slice(0, width);
  const gap = pad.repeat(width - kept.length);
  if (align === "left") return kept.join("") + gap;
  const sign = isNumber && pad === "0" && kept[0] === "-" ? kept.shift() : "";
  return sign + gap + kept.join("");
}

test("any values, in fields of any width, alignment and fill", async () => {
  const layouts = fc.array(column, { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(layouts, fc.integer({ min: 1, max: 12 }), async (columns, length) => {
    const rows = Array.from({ length }, (_, row) => columns.map(({ values }) => values[row]));
    const file = await writeFixture(
      fixedWidth,
      { columns: columns.map(({ kind }, index) => ({ name: `c${index}`, type: kind.type })), rows },
      { columns: columns.map(({ field }, index) => ({ name: `c${index}`, truncate: true, ...field })) },
    );
    const records = rows.map((row) => row.map((text, at) => expected(text, columns[at].field, columns[at].kind)));
    expect(String(file)).toBe(records.map((fields) => `${fields.join("")}\r\n`).join(""));
  });
  await fc.assert(property, { seed: 20310309, numRuns: 1500 });
});

test.each(["left", "right"])("the longest number is refused by name in a last field aligned %s", async (align) => {
  const fixture = { columns: [{ name: "v", type: types.float64 }], rows: [[-Number.MAX_VALUE]] };
  const columns = [{ name: "v", width: 1, decimals: 100, align }];
  await expect(writeFixture(fixedWidth, fixture, { columns })).rejects.toThrow("needs a width of 411");
});

test("a value that is cut, however long, leaves the next record whole", async () => {
  const long = `-${"9".repeat(20)}.${"9".repeat(18)}`;
  const columns = [
    { name: "a", type: types.int32 },
    { name: "b", type: { kind: "decimal", precision: 38, scale: 18 } },
  ];
  const layout = [
    { name: "a", width: 2 },
    { name: "b", width: 1, truncate: true },
  ];
  const file = await writeFixture(
    fixedWidth,
    {
      columns,
      rows: [
        [1, long],
        [2, long],
        [3, long],
      ],
    },
    { columns: layout },
  );
  expect(String(file)).toBe("1 -\r\n2 -\r\n3 -\r\n");
});

test("a short record keeps nothing of the longer ones before it", async () => {
  const columns = [{ name: "v", type: types.text }];
  const tables = [
    { query: "long", columns, rows: [["x".repeat(40)], ["y".repeat(40)]] },
    { query: "short", columns, rows: [["a"], [null], [""]] },
  ];
  const records = [
    { query: "long", columns: [{ name: "v", width: 40 }] },
    { query: "short", columns: [{ name: "v", width: 2, align: "right", null_fill: "*" }] },
  ];
  const file = await writeFixture(fixedWidth, tables, { records, line_ending: "\n" });
  expect(String(file)).toBe(`${"x".repeat(40)}\n${"y".repeat(40)}\n a\n**\n  \n`);
});
