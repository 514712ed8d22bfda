import { types } from "@dre/core/plugin";
import { writeFixture } from "@dre/testkit";
import { expect, test } from "vitest";
import { fixedWidth } from "../src/index.js";

const money = { kind: "decimal", precision: 12, scale: 2 };

/** One kind of record: each field is its name, its column's type, its layout and its value in each row. */
function record(query, ...fields) {
  return {
    layout: { query, columns: fields.map(([name, , layout]) => ({ name, ...layout })) },
    table: {
      query,
      columns: fields.map(([name, type]) => ({ name, type })),
      rows: fields[0].slice(3).map((_, row) => fields.map((field) => field[3 + row])),
    },
  };
}

test("a payroll file in the style of ACH: 94-byte records in blocks of ten", async () => {
  const header = record(
    "header",
    ["code", types.text, { picture: "X(3)" }, "101"],
    ["destination", types.text, { width: 10, align: "right" }, "123456780"],
    ["origin", types.int64, { picture: "9(10)" }, 987654321n],
    ["created", types.timestamp, { width: 10, date_format: "%y%m%d%H%M" }, "2031-03-09 14:05:59"],
    ["constants", types.text, { picture: "X(7)" }, "A094101"],
    ["bank", types.text, { picture: "X(23)" }, "EXAMPLE BANK"],
    ["company", types.text, { picture: "X(23)", truncate: true }, "NORTHWIND TRADERS INTERNATIONAL"],
    ["reference", types.text, { picture: "X(8)" }, null],
  );
  const entries = record(
    "entries",
    ["code", types.int32, { picture: "9(3)" }, 622, 632],
    ["routing", types.text, { picture: "9(9)" }, "012345672", "123456780"],
    ["account", types.text, { picture: "X(17)" }, "00123", "4455667788"],
    ["amount", money, { picture: "9(8)V99" }, "2500.10", "0.05"],
    ["payee_id", types.text, { picture: "X(15)" }, "E-1", null],
    ["payee", types.text, { picture: "X(24)" }, "CAFÉ NORD", "OAK & ASH LTD"],
    ["trace", types.int64, { picture: "9(16)" }, 123456780000001n, 123456780000002n],
  );
  const trailer = record(
    "trailer",
    ["code", types.int32, { picture: "9" }, 9],
    ["batches", types.int32, { picture: "9(6)" }, 1],
    ["blocks", types.int32, { picture: "9(6)" }, 1],
    ["entries", types.int64, { picture: "9(8)" }, 2n],
    ["hash", types.int64, { picture: "9(10)" }, 13580245n],
    ["debits", money, { picture: "9(10)V99" }, null],
    ["credits", money, { picture: "9(10)V99" }, "2500.15"],
    ["reserved", types.text, { picture: "X(39)" }, null],
  );

  const file = await writeFixture(fixedWidth, [entries.table, trailer.table, header.table], {
    records: [header.layout, entries.layout, trailer.layout],
    block: { size: 10, fill: 9 },
    encoding: "latin1",
    width_unit: "bytes",
  });

  const expected = [
    "101| 123456780|0987654321|3103091405|A094101|EXAMPLE BANK           |NORTHWIND TRADERS INTER|        ",
    "622|012345672|00123            |0000250010|E-1            |CAF\xc9 NORD               |0123456780000001",
    "632|123456780|4455667788       |0000000005|               |OAK & ASH LTD           |0123456780000002",
    "9|000001|000001|00000002|0013580245|000000000000|000000250015|                                       ",
    ...Array(6).fill("9".repeat(94)),
  ];
  expect(file.toString("latin1")).toBe(expected.map((line) => `${line.replaceAll("|", "")}\r\n`).join(""));
  expect(file.length).toBe(10 * (94 + 2));
});

test("a control total that overflows its picture names its query", async () => {
  const entries = record("entries", ["amount", money, { picture: "9V99" }, "9.00", "1.00"]);
  const trailer = record("trailer", ["amount", money, { picture: "9V99" }, "10.00"]);
  const writing = writeFixture(fixedWidth, [entries.table, trailer.table], {
    records: [entries.layout, trailer.layout],
  });
  await expect(writing).rejects.toThrow('In query "trailer": Row 1, column "amount"');
});
