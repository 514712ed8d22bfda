import { inlineRelation, quoteIdentifier, types } from "@dre/core/plugin";
import { parseSettings, queryRows, testHost } from "@dre/testkit";
import { MockBigQuery } from "@dre/warehouse/mocks";
import {
  describeConformance,
  describeFaults,
  describeRuns,
  openOn,
  readColumn,
  series,
  started,
} from "@dre/warehouse/suite";
import { expect, test } from "vitest";
import { bigquery } from "../src/index.js";
import { parsePage } from "../src/pages.js";

const createMock = () => new MockBigQuery();

describeConformance(bigquery, createMock, {
  series: (count) => `select n from unnest(generate_array(1, ${count})) as n order by n`,
  invalid: "select from where",
  failsMidway: "select if(n < 4000, n, error('boom')) from unnest(generate_array(1, 5000)) as n",
  slow: "begin declare until_then timestamp default current_timestamp() + interval 1 minute; while current_timestamp() < until_then do select 1; end while; end",
  noResult: "create temp table nothing (id int64)",
  values: {
    bigInteger: { type: "INTEGER", row: ["9007199254740993"] },
    smallestInteger: { type: "INTEGER", row: ["-9223372036854775808"] },
    wideDecimal: {
      sql: "select bignumeric '-12345678901234567890.123456789012345678' as v",
      type: "BIGNUMERIC",
      row: ["-12345678901234567890.123456789012345678"],
    },
    trailingZero: {
      sql: "begin create temp table money (v numeric(9, 2)); insert money values (5.1); select v from money; end",
      type: { type: "NUMERIC", precision: "9", scale: "2" },
      row: ["5.1"],
    },
    float: { sql: "select cast('0.30000000000000004' as float64) as v", type: "FLOAT", row: ["0.30000000000000004"] },
    boolean: { type: "BOOLEAN", row: ["true"] },
    oldDate: { type: "DATE", row: ["1899-12-30"] },
    time: { sql: "select time '23:59:59.000125' as v", type: "TIME", row: ["23:59:59.000125"] },
    microseconds: {
      sql: "select datetime '2026-05-06 07:08:09.123456' as v",
      type: "DATETIME",
      row: ["2026-05-06T07:08:09.123456"],
    },
    zone: {
      sql: "select timestamp '2026-06-30 23:30:00.000001+05:30' as v",
      type: "TIMESTAMP",
      row: ["1782842400000001"],
    },
    unicode: { type: "STRING", row: ['Zoë, "東京" 🙂'] },
    nulls: { sql: "select cast(null as string) as a, 'NULL' as b, '' as c", type: "STRING", row: [null, "NULL", ""] },
    nestedJson: {
      sql: `select json '{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}' as v`,
      type: "JSON",
      row: ['{"a":[1,null,9007199254740993],"b":{"c":"x y"}}'],
    },
    // A result is a table in BigQuery, and never has two columns of one name.
    repeatedNames: false,
    noRows: { type: "INTEGER" },
  },
});
describeFaults(bigquery, createMock);
describeRuns(bigquery, createMock);

const order = {
  type: "RECORD",
  fields: [
    { name: "2024", type: "INTEGER" },
    { name: "at", type: "TIMESTAMP" },
    { name: "tags", type: "STRING", mode: "REPEATED" },
    { name: "more", type: "JSON" },
    { name: "ratio", type: "FLOAT" },
  ],
};
const orderCells = [
  { v: "9007199254740993" },
  { v: "-1" },
  { v: [{ v: 'a"]}' }, { v: "<" }] },
  { v: '{"a": 1}' },
  { v: "NaN" },
];

test.each([
  [
    "NUMERIC",
    ["-99999999999999999999999999999.999999999", "1"],
    ["decimal", "-99999999999999999999999999999.999999999", "1.000000000"],
  ],
  [{ type: "BIGNUMERIC", precision: "30" }, ["12"], ["decimal", "12"]],
  [{ type: "BIGNUMERIC", precision: "50", scale: "2" }, [`${"9".repeat(48)}.5`], ["numeric", `${"9".repeat(48)}.5`]],
  ["FLOAT", ["1.0E-7", "NaN", "-Infinity", null], ["float", 1e-7, NaN, -Infinity, null]],
  ["BYTES", ["AP8="], ["binary", new Uint8Array([0, 255])]],
  ["TIMESTAMP", ["253402300799999999"], ["timestamp", "9999-12-31 23:59:59.999999+00:00"]],
  [
    "INTERVAL",
    ["2-0 10 0:30:0", "-1-2 3 -4:0:0.500", "0-0 0 0:0:0"],
    ["text", "P2Y10DT30M", "P-1Y-2M3DT-4H-0.500S", "PT0S"],
  ],
  ["GEOGRAPHY", ["POINT(1 2)"], ["text", "POINT(1 2)"]],
  [
    { type: "RANGE", rangeElementType: { type: "DATE" } },
    ["[2031-03-09, UNBOUNDED)"],
    ["json", '{"start":"2031-03-09","end":null}'],
  ],
  [{ type: "INTEGER", mode: "REPEATED" }, [[], [{ v: "1" }, { v: "2" }]], ["json", "[]", "[1,2]"]],
  [
    order,
    [{ f: orderCells }, null],
    [
      "json",
      '{"2024":9007199254740993,"at":"1969-12-31 23:59:59.999999+00:00","tags":["a\\"]}","<"],"more":{"a":1},"ratio":"NaN"}',
      null,
    ],
  ],
])("reads %j", async (type, values, expected) => {
  expect(await readColumn(bigquery, await started(createMock()), type, values)).toEqual(expected);
});

test("reads a page that is laid out with spaces", () => {
  const page = parsePage(
    Buffer.from(
      JSON.stringify({ rows: [{ f: [{ v: null }, { v: "a" }] }], pageToken: "next", jobComplete: true }, null, 2),
    ),
  );
  expect(page).toMatchObject({ pageToken: "next", jobComplete: true, cells: { cellCount: 2 } });
});

test("puts the entry's settings on every job, and sends the SQL as it is", async () => {
  const mock = await started(createMock());
  const settings = {
    project: undefined,
    database: "data",
    schema: "sales",
    execution_project: "payer",
    quota_project: "quota",
  };
  const session = await openOn(bigquery, mock, {
    ...settings,
    priority: "batch",
    maximum_bytes_billed: 1000,
    job_execution_timeout_seconds: 90,
  });
  await session.execute(mock.answer("select '{{projectId}}'", {}));
  expect(mock.inserts[0].jobReference.location).toBe("asia-south1");
  expect(mock.inserts[1]).toMatchObject({
    jobReference: { projectId: "payer" },
    configuration: {
      jobTimeoutMs: "90000",
      query: {
        query: "select '{{projectId}}'",
        priority: "BATCH",
        maximumBytesBilled: "1000",
        defaultDataset: { projectId: "data", datasetId: "sales" },
      },
    },
  });
  expect(new Set(mock.requests.map(({ headers }) => headers["x-goog-user-project"]))).toEqual(new Set(["quota"]));
});

test("finds a job whose reply was lost, and reads its rows", async () => {
  const mock = await started(createMock());
  const session = await openOn(bigquery, mock);
  mock.fault = { step: "statement", how: "drop", times: 1 };
  expect((await queryRows(session, series(mock, 2))).rows).toEqual([[1n], [2n]]);
});

test.each([
  ["select 1", ["backendError"], {}, [true, 2]],
  ["select 1", ["backendError", "rateLimitExceeded"], {}, [false, 2]],
  ["select 1", ["backendError"], { job_retries: 0 }, [false, 1]],
  ["select 1", ["backendError"], { job_retry_deadline_seconds: "1ms" }, [false, 1]],
  ["select 1", ["invalidQuery"], {}, [false, 1]],
  ["begin insert t values (1); select 1; end", ["backendError"], {}, [false, 1]],
])("job_retries: %s failing with %j under %j", async (sql, reasons, settings, expected) => {
  const mock = await started(createMock());
  const session = await openOn(bigquery, mock, { retry_wait: "1ms", ...settings });
  mock.jobFailures.push(...reasons);
  const succeeded = await session.execute(mock.answer(sql, {})).then(
    () => true,
    () => false,
  );
  expect([succeeded, mock.statements.length]).toEqual(expected);
});

test("cancels a job that outlasts job_execution_timeout_seconds", async () => {
  const mock = await started(createMock());
  const session = await openOn(bigquery, mock, { job_execution_timeout_seconds: "300ms" });
  await expect(session.execute(mock.answer("select slowly", { waits: Infinity }))).rejects.toThrow(
    "stopped after 0.3s",
  );
  expect(mock.cancelled).toEqual(["select slowly"]);
});

test("logs the bytes of a dry run", async () => {
  const [mock, host] = [await started(createMock()), testHost()];
  await (await openOn(bigquery, mock, {}, host)).check(series(mock, 1));
  expect(host.logs).toEqual([{ level: "debug", message: "The statement would process 1234 bytes." }]);
});

test("writes BigQuery's own SQL", () => {
  const { dialect } = bigquery;
  const columns = [
    { name: "id", type: types.int64 },
    { name: "order", type: { kind: "decimal", precision: 20, scale: 12 } },
  ];
  expect(
    inlineRelation(
      columns,
      [
        [1n, "0.5"],
        [null, null],
      ],
      dialect,
    ),
  ).toBe(
    "(select * from unnest([struct(cast(1 as int64) as id, cast('0.5' as bignumeric) as `order`), struct(cast(null as int64), cast(null as bignumeric))]))",
  );
  expect(quoteIdentifier("a`b\\", dialect)).toBe("`a\\`b\\\\`");
  expect(dialect.timestampLiteral("2031-03-09 14:05:00", undefined)).toBe("datetime '2031-03-09 14:05:00'");
});

test.each([
  [{}, "project: is required"],
  [{ project: "a", database: "b" }, "database: is another name"],
  [{ project: "a", method: "service-account" }, "keyfile: is required"],
  [{ project: "a", method: "oauth-secrets", refresh_token: "r" }, "client_id: is required"],
  [{ project: "a", api_endpoint: "http://bigquery.example" }, "api_endpoint: must be an https"],
])("refuses the entry %j", async (entry, problem) => {
  await expect(parseSettings(bigquery.fields, entry)).rejects.toThrow(problem);
});
