import { batchFromRows, rowsOf, types } from "@dre/core/plugin";
import { tempDir, testHost } from "@dre/testkit";
import { expect, onTestFinished, test } from "vitest";
import { duckdb } from "../src/index.js";

async function imported(type, values) {
  const workspace = await duckdb.workspace(tempDir(), testHost());
  onTestFinished(() => workspace.close());
  const columns = [{ name: 'a "b"', type }];
  await workspace.import("t", {
    columns,
    batches: [
      batchFromRows(
        columns,
        values.map((value) => [value]),
      ),
    ],
  });
  return async (sql = "from t") => {
    const result = await workspace.execute(sql);
    const read = [];
    for await (const batch of result.batches) read.push(...rowsOf(result.columns, batch));
    return read.map(([value]) =>
      value instanceof Uint8Array ? Buffer.from(value).toString("hex") : value === null ? null : String(value),
    );
  };
}

const decimal = (precision, scale) => ({ kind: "decimal", precision, scale });
const timestamp = (unit, zone = null) => ({ kind: "timestamp", unit, zone });

test.each([
  [types.boolean, "true", "false"],
  [{ kind: "integer", bits: 8, signed: true }, "-128"],
  [{ kind: "integer", bits: 64, signed: false }, "18446744073709551615"],
  [types.int64, "-9007199254740993"],
  [{ kind: "float", bits: 32 }, "0.1"],
  [types.float64, "0.30000000000000004"],
  [decimal(4, 2), "-99.99"],
  [decimal(9, 0), "-999999999"],
  [decimal(18, 3), "-999999999999999.999"],
  [decimal(38, 18), "-12345678901234567890.123456789012345678"],
  [types.text, "", "Zoë 東京, longer than twelve bytes", "a\0b"],
  [types.json, '{"a":[1,null]}'],
  [types.binary, "00ff"],
  [types.date, "1066-10-14"],
  [types.time, "23:59:59.999999"],
  [{ kind: "time", unit: "ns" }, "23:59:59.999999999"],
  [timestamp("s"), "1969-12-31 23:59:59"],
  [timestamp("ns"), "2026-05-06 07:08:09.123456789"],
  [timestamp("ms", "UTC"), "2026-05-06 07:08:09.123+00:00"],
  [timestamp("ns", "UTC"), "2026-05-06 07:08:09.123456+00:00"],
])("a workspace loads %j exactly, from a batch of any length", async (type, ...samples) => {
  const values = Array.from({ length: 4100 }, (_, row) => (row % 7 === 3 ? null : samples[row % samples.length]));
  expect(await (await imported(type, values))()).toEqual(values);
});

test("decimals of varying scale load as numbers", async () => {
  const read = await imported(types.numeric, ["10", "-0.125", null, "2.50000"]);
  expect(await read('select sum("a ""b""") from t')).toEqual(["12.375"]);
});

test.each([
  [types.numeric, ["1".repeat(30), `0.${"1".repeat(20)}`], /does not fit/],
  [timestamp("ns", "UTC"), ["2026-05-06 07:08:09.123456789+00:00"], /nanoseconds/],
])("%j fails where it would lose digits", async (type, values, message) => {
  await expect(imported(type, values)).rejects.toThrow(message);
});

test("a workspace has its limits", async () => {
  const read = await imported(types.int32, [1]);
  const settings =
    "select current_setting('threads') || ' ' || current_setting('memory_limit') || ' ' || current_setting('max_temp_directory_size')";
  expect(await read(settings)).toEqual(["1 488.2 MiB 1.8 GiB"]);
});
