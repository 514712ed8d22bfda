import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { batchFromRows, types } from "@dre/core/plugin";
import { describeFormat, tempDir, testHost, writeFixture } from "@dre/testkit";
import { DuckDBInstance } from "@duckdb/node-api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parquet } from "../src/index.js";

const reader = await (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
await reader.run("set TimeZone = 'UTC'");

async function query(file, sql) {
  const path = join(tempDir(), "a.parquet");
  writeFileSync(path, file);
  return (await reader.runAndReadAll(sql, { path })).getRows();
}

const asText = "select columns(*)::varchar from read_parquet($path)";

describeFormat(parquet, { readBack: (file) => query(file, asText) });

const column = (type, ...values) => ({ columns: [{ name: "v", type }], rows: values.map((value) => [value]) });
const integer = (bits, signed) => ({ kind: "integer", bits, signed });
const decimal = (precision, scale) => ({ kind: "decimal", precision, scale });
const timestamp = (unit, zone = null) => ({ kind: "timestamp", unit, zone });

test.each([
  ["BOOLEAN", types.boolean, "true"],
  ["TINYINT", integer(8, true), "-128"],
  ["SMALLINT", integer(16, true), "-32768"],
  ["INTEGER", types.int32, "-2147483648"],
  ["BIGINT", types.int64, "9007199254740993"],
  ["UTINYINT", integer(8, false), "255"],
  ["USMALLINT", integer(16, false), "65535"],
  ["UINTEGER", integer(32, false), "4294967295"],
  ["UBIGINT", integer(64, false), "18446744073709551615"],
  ["FLOAT", { kind: "float", bits: 32 }, "0.1"],
  ["DOUBLE", types.float64, "-inf"],
  ["DECIMAL(1,0)", decimal(1, 0), "-9"],
  ["DECIMAL(9,2)", decimal(9, 2), "-5.10"],
  ["DECIMAL(18,4)", decimal(18, 4), "-12345678901234.5678"],
  ["DECIMAL(38,18)", decimal(38, 18), "-12345678901234567890.123456789012345678"],
  ["VARCHAR", types.text, "Zoë 東京"],
  ["VARCHAR", types.json, '{"a":1}'],
  ["BLOB", types.binary, "00ff", "\\x00\\xFF"],
  ["DATE", types.date, "1066-10-14"],
  ["TIME", types.time, "23:59:59.000125"],
  ["TIME_NS", { kind: "time", unit: "ns" }, "23:59:59.123456789"],
  ["TIMESTAMP", timestamp("s"), "1899-05-06 07:08:09"],
  ["TIMESTAMP", timestamp("ms"), "2026-05-06 07:08:09.123"],
  ["TIMESTAMP", timestamp("us"), "2026-05-06 07:08:09.123456"],
  ["TIMESTAMP_NS", timestamp("ns"), "2026-05-06 07:08:09.123456789"],
  ["TIMESTAMP WITH TIME ZONE", timestamp("us", "Asia/Kolkata"), "2026-06-30 23:30:00+00"],
])("DuckDB reads back %s from %o", async (sqlType, type, value, text = value) => {
  const file = await writeFixture(parquet, column(type, value, null));
  expect(await query(file, "select typeof(v), v::varchar from read_parquet($path)")).toEqual([
    [sqlType, text],
    [sqlType, null],
  ]);
});

test("a file with no rows has the schema, with the zone's name in its Arrow entry", async () => {
  const file = await writeFixture(parquet, column(timestamp("us", "Asia/Kolkata")));
  const [[arrow]] = await query(
    file,
    "select decode(value) from parquet_kv_metadata($path) where key = 'ARROW:schema'",
  );
  expect(Buffer.from(arrow, "base64").includes("Asia/Kolkata")).toBe(true);
  expect(await query(file, "select repetition_type from parquet_schema($path) where name = 'v'")).toEqual([
    ["OPTIONAL"],
  ]);
});

test("a decimal of varying scale is exact text, with a warning that shows the cast", async () => {
  const host = testHost();
  const file = await writeFixture(parquet, column(types.numeric, "1.50", "0.125"), {}, host);
  expect(await query(file, "from read_parquet($path)")).toEqual([["1.50"], ["0.125"]]);
  expect(host.warnings).toEqual([expect.stringContaining("cast(v as decimal(")]);
});

test("columns that share a name are refused", async () => {
  const { columns } = column(types.int32);
  await expect(writeFixture(parquet, { columns: [...columns, ...columns], rows: [] })).rejects.toThrow('named "v"');
});

test("rows go out in Snappy row groups, and a slow sink holds the query back", async () => {
  const { columns, rows } = column(types.int32, ...Array.from({ length: 10_000 }, (_, row) => row));
  const batch = batchFromRows(columns, rows);
  let read = 0;
  async function* batches() {
    for (; read < 100; read++) yield batch;
  }
  async function* tables() {
    yield { columns, batches: batches() };
  }
  const chunks = [];
  let readAtFirstWrite;
  async function write(bytes) {
    await new Promise((resolve) => setTimeout(resolve, chunks.length === 1 ? 300 : 0));
    if (chunks.length === 1) readAtFirstWrite = read;
    chunks.push(Buffer.from(bytes));
  }
  await parquet.write({ options: {}, tables: tables(), sink: { write } }, testHost());
  expect(readAtFirstWrite).toBeLessThan(30);
  const sql = "select count(*), sum(row_group_num_rows), min(compression) from parquet_metadata($path)";
  expect(await query(Buffer.concat(chunks), sql)).toEqual([[8n, 1_000_000n, "SNAPPY"]]);
});

test("any mix of batch sizes, nulls and repeated or distinct text reads back", async () => {
  const kinds = { flag: types.boolean, label: types.text, amount: decimal(20, 0), small: integer(16, true) };
  const columns = Object.entries(kinds).map(([name, type]) => ({ name, type }));
  const shape = fc.record({
    length: fc.integer({ min: 1, max: 700 }),
    distinct: fc.constantFrom(1, 5, 300),
    nullEvery: fc.constantFrom(1, 3, Infinity),
  });
  const property = fc.asyncProperty(fc.array(shape, { minLength: 1, maxLength: 6 }), async (shapes) => {
    const groups = shapes.map(({ length, distinct, nullEvery }) =>
      Array.from({ length }, (_, row) =>
        [row % 5 === 0, "é".repeat(row % distinct ? 1 : 0) + (row % distinct || ""), -row * 1e12, -row].map(
          (value, index) => ((row + index + 1) % nullEvery === 0 ? null : String(value)),
        ),
      ),
    );
    const chunks = [];
    const tables = [{ columns, batches: groups.map((rows) => batchFromRows(columns, rows)) }];
    await parquet.write({ tables, sink: { write: async (bytes) => chunks.push(Buffer.from(bytes)) } }, testHost());
    expect(await query(Buffer.concat(chunks), asText)).toEqual(groups.flat());
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
