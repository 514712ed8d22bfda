import { inlineRelation, types } from "@dre/core/plugin";
import { queryRows, testHost } from "@dre/testkit";
import { MockSnowflake } from "@dre/warehouse/mocks";
import {
  describeConformance,
  describeFaults,
  describeRuns,
  openOn,
  readColumn,
  runReport,
  series,
  started,
} from "@dre/warehouse/suite";
import { expect, test } from "vitest";
import { snowflake } from "../src/index.js";

const createMock = () => new MockSnowflake();
const fixed = (precision, scale = 0) => ({ type: "fixed", precision, scale });
const numbers = (count) =>
  `select row_number() over (order by seq4()) as n from table(generator(rowcount => ${count}))`;

describeConformance(snowflake, createMock, {
  series: (count) => `${numbers(count)} order by n`,
  invalid: "select from where",
  failsMidway: `select 1 / (n - 4000) from (${numbers(5000)})`,
  slow: "select system$wait(60)",
  noResult: "alter session set query_tag = 'dre'",
  values: {
    bigInteger: { type: fixed(38), row: ["9007199254740993"] },
    smallestInteger: { type: fixed(38), row: ["-9223372036854775808"] },
    wideDecimal: { type: fixed(38, 18), row: ["-12345678901234567890.123456789012345678"] },
    trailingZero: { type: fixed(9, 2), row: ["5.10"] },
    float: { type: "real", row: ["0.30000000000000004"] },
    boolean: { type: "boolean", row: ["1"] },
    oldDate: { type: "date", row: ["-25569"] },
    time: { type: { type: "time", scale: 6 }, row: ["86399.000125"] },
    microseconds: { type: { type: "timestamp_ntz", scale: 6 }, row: ["1778051289.123456"] },
    zone: { type: { type: "timestamp_tz", scale: 9 }, row: ["1782842400.000001000 1770"] },
    unicode: { type: "text", row: ['Zoë, "東京" 🙂'] },
    nulls: { type: "text", row: [null, "NULL", ""] },
    nestedJson: {
      sql: `select parse_json('{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}') as v`,
      type: "variant",
      row: ['{\n  "a": [\n    1,\n    null,\n    9007199254740993\n  ],\n  "b": {\n    "c": "x y"\n  }\n}'],
    },
    repeatedNames: { type: fixed(1), row: ["1", "2"] },
    noRows: { type: fixed(1) },
  },
});
describeFaults(snowflake, createMock);
describeRuns(snowflake, createMock);

const nanos = (type) => ({ type, scale: 9 });

test.each([
  [fixed(18), ["-999999999999999999"], ["integer", -999999999999999999n]],
  [fixed(19), ["1"], ["decimal", "1"]],
  ["real", ["inf", "-inf", "NaN", "1e-07"], ["float", Infinity, -Infinity, NaN, 1e-7]],
  ["boolean", ["0", "TRUE", null], ["boolean", false, true, null]],
  ["binary", ["00FF"], ["binary", new Uint8Array([0, 255])]],
  [nanos("time"), ["1.000000001"], ["time", "00:00:01.000000001"]],
  [
    nanos("timestamp_ntz"),
    ["253402300799.999999000", "-0.500000000"],
    ["timestamp", "9999-12-31 23:59:59.999999", "1969-12-31 23:59:59.500"],
  ],
  [nanos("timestamp_ltz"), ["1778051289.123456789"], ["timestamp", "2026-05-06 07:08:09.123456789+00:00"]],
  ["array", ['[\n  undefined,\n  NaN,\n  "undefined NaN"\n]'], ["json", '[null,"NaN","undefined NaN"]']],
  ["variant", ["<a>1 2</a>", '"x"'], ["json", '"<a>1 2</a>"', '"x"']],
  [{ type: "object", extTypeName: "GEOGRAPHY" }, ['{\n  "type": "Point"\n}'], ["text", '{"type":"Point"}']],
  ["vector", ["[1.5,2]"], ["text", "[1.5,2]"]],
])("reads %j", async (type, values, expected) => {
  expect(await readColumn(snowflake, await started(createMock()), type, values)).toEqual(expected);
});

test("refuses, and does not round, nanoseconds that come after the column's unit is settled", async () => {
  const mock = await started(createMock());
  const sql = mock.answer("select at", {
    columns: [{ name: "AT", type: nanos("timestamp_ntz") }],
    pages: [[["1.000000000"]], [["1.000000001"]]],
  });
  await expect(queryRows(await openOn(snowflake, mock), sql)).rejects.toMatchObject({
    message: expect.stringContaining('Column "AT"'),
    details: { hint: expect.stringContaining("timestamp_ntz(6)") },
  });
});

test("tells rows from the status of DML, DDL and transactions", async () => {
  const mock = await started(createMock());
  const session = await openOn(snowflake, mock);
  const counted = mock.table({ "number of rows inserted": "integer" }, [["1"]]);
  for (const sql of [
    mock.answer("insert into t values (1)", counted),
    mock.answer("create table t (a int)", {}),
    mock.answer("commit", {}),
  ]) {
    expect(await session.execute(sql)).toBeUndefined();
  }
  expect((await queryRows(session, mock.answer("show tables", mock.table({ name: "text" }, [["T"]])))).rows).toEqual([
    ["T"],
  ]);
  expect(await session.check("create table t (a int)")).toBe(false);
});

test("renews an expired session token, and expired chunk addresses, and runs the statement once", async () => {
  const mock = await started(createMock());
  const session = await openOn(snowflake, mock);
  mock.tokenEpoch++;
  const { batches } = await session.execute(series(mock, 6000));
  mock.tokenEpoch++;
  mock.linkEpoch++;
  let rows = 0;
  for await (const { length } of batches) rows += length;
  expect([rows, mock.statements.length, mock.logins.length]).toEqual([6000, 1, 1]);
});

test("passes on the session's defaults, and shows the driver's log on request", async () => {
  const [mock, host] = [await started(createMock()), testHost({ env: { SNOWFLAKE_LOG_LEVEL: "debug" } })];
  await openOn(
    snowflake,
    mock,
    { role: "R", warehouse: "W", database: "D", schema: "S", query_tag: "month end" },
    host,
  );
  expect(Object.fromEntries(mock.requests[0].url.searchParams)).toMatchObject({
    roleName: "R",
    warehouse: "W",
    databaseName: "D",
    schemaName: "S",
  });
  expect(mock.logins[0]).toMatchObject({
    ACCOUNT_NAME: "acme-reports",
    LOGIN_NAME: "dre",
    SESSION_PARAMETERS: { QUERY_TAG: "month end" },
  });
  expect(host.logs.length).toBeGreaterThan(0);
  expect(JSON.stringify(host.logs)).not.toContain(mock.secret);
});

test("writes Snowflake's own SQL", () => {
  const { dialect } = snowflake;
  const rows = Array.from({ length: 16_385 }, () => ["a\\"]);
  expect(inlineRelation([{ name: "a", type: types.text }], rows, dialect)).toMatch(
    / union all select \* from \(values \('a\\\\'\)\) as t\(a\)\)$/,
  );
  expect(dialect.timestampLiteral("2031-03-09 14:05:00", "+05:30")).toBe(
    "cast('2031-03-09 14:05:00 +05:30' as timestamp_tz)",
  );
});

test("takes numbers and booleans as the text that env_var() gives", async () => {
  const mock = await started(createMock());
  const entry = { ...mock.entry, port: String(mock.entry.port), insecure_mode: "true", connect_retries: "0" };
  mock.fault = { step: "connect", how: 503 };
  const { status, printed } = await runReport(snowflake, entry, "select 1");
  expect([status, mock.count("connect")], printed).toEqual([1, 1]);
  expect(printed).toMatch(/connection-failed/);
});
