import { rowsOf, types, vectorFromValues } from "@dre/core/plugin";
import { expect, test } from "vitest";
import {
  batchesOfCells,
  CellScanner,
  floatReader,
  isExplainable,
  isoReader,
  scaledReader,
  textReader,
} from "../src/index.js";

function read(reader, json) {
  const cells = new CellScanner(Buffer.from(json));
  cells.expect("[");
  do cells.cell();
  while (cells.take(","));
  cells.expect("]");
  return [...batchesOfCells(cells, [reader])].flatMap((batch) => rowsOf([reader.column], batch).flat());
}

/** The kit's own, slower builder is the reference. */
function expectAsBuilt(reader, texts) {
  const built = rowsOf([reader.column], { length: texts.length, vectors: [vectorFromValues(reader.column, texts)] });
  expect(read(reader, JSON.stringify(texts))).toEqual(built.flat());
}

const column = (type) => ({ name: "v", type });

test("text reads as JSON.parse reads it", () => {
  const json = String.raw`[ "", "null", null ,"a\"b\\", "\u00e9\ud83d\ude42\n\/", "東京 ],", "\\\"" ]`;
  expect(read(textReader(column(types.text)), json)).toEqual(JSON.parse(json));
});

test.each(['["a', '["a"', '["a\\"]', "[null", '[{"v":"a"]'])("%s is refused as cut short", (json) => {
  expect(() => read(textReader(column(types.text)), json)).toThrow(/damaged/);
});

test("numbers are exact on both sides of 2^53, at every scale", () => {
  const digits = "90071992547409931234567890123456789012";
  for (const scale of [0, 2, 9, 25]) {
    const texts = [null, "0", "-0", "1e3"];
    for (let length = 1; length <= 38 - scale; length++) {
      for (let places = 0; places <= scale; places++) {
        const text = `${digits.slice(0, length)}${places ? "." : ""}${digits.slice(0, places)}`;
        texts.push(text, `-${text}`, ...(places ? [`${text}000`, `-0.${digits.slice(0, places)}`] : []));
      }
    }
    expectAsBuilt(scaledReader(column({ kind: "decimal", precision: 38, scale }), scale), texts);
  }
  expectAsBuilt(scaledReader(column(types.int64), 0), [
    "9007199254740991",
    "9007199254740992",
    "-4294967296",
    "-9223372036854775808",
  ]);
});

test.each(["9223372036854775808", "1.5", "", "abc"])("%j is refused as an integer", (text) => {
  expect(() => read(scaledReader(column(types.int64), 0), JSON.stringify([text]))).toThrow(/Column "v"/);
});

test("floats, dates and timestamps read as the builder reads them", () => {
  expectAsBuilt(floatReader(column(types.float64)), [
    "0.1",
    "-2.5E-7",
    "142857.14285714287",
    "-0.0",
    "-12.25",
    "1.0E23",
    null,
  ]);
  expectAsBuilt(floatReader(column(types.float64)), ["1", "NaN", "inf", "-Infinity"]);
  expectAsBuilt(isoReader(column(types.date)), ["0001-01-01", "1969-12-31", null, "2024-02-29", "9999-12-31"]);
  const times = [
    "0001-01-01T00:00:00.000001",
    "1969-12-31T23:59:59.5",
    "2255-06-05T23:47:34.740993",
    "9999-12-31T23:59:59.999999",
  ];
  expectAsBuilt(isoReader(column(types.timestamp)), times);
});

test("only queries and DML are explained", () => {
  const statements = [
    "/* a */ (select 1)",
    "// a\nWITH t as (select 1) select 1",
    "/* a */ drop table t /* b */ select",
    "set a = 1",
  ];
  expect(statements.map(isExplainable)).toEqual([true, true, false, false]);
});
