import { inlineRelation, types } from "@dre/core/plugin";
import { freePort, queryRows, testHost } from "@dre/testkit";
import { MockDatabricks } from "@dre/warehouse/mocks";
import {
  describeConformance,
  describeFaults,
  describeRuns,
  openOn,
  readColumn,
  series,
  started,
} from "@dre/warehouse/suite";
import * as arrow from "apache-arrow";
import { describe, expect, test } from "vitest";
import { databricksSource as databricks } from "../src/source/index.js";

const createMock = () => new MockDatabricks();
const [int64, int32, text] = [new arrow.Int64(), new arrow.Int32(), new arrow.Utf8()];
const zoned = new arrow.TimestampMicrosecond("Etc/UTC");

describeConformance(databricks, createMock, {
  series: (count) => `select id as n from range(1, ${count + 1}) order by n`,
  invalid: "select nonsense from nowhere",
  failsMidway: "select if(id < 4000, id, raise_error('boom')) from range(5000)",
  slow: "select max(sha2(cast(id as string), 512)) from range(1000000000000)",
  noResult: "create temporary view nothing as select 1 as id",
  values: {
    bigInteger: { type: int64, row: [9007199254740993n] },
    smallestInteger: { type: int64, row: [-9223372036854775808n] },
    wideDecimal: { type: new arrow.Decimal(18, 38, 128), row: [-12345678901234567890123456789012345678n] },
    trailingZero: { type: new arrow.Decimal(2, 9, 128), row: [510n] },
    float: {
      sql: "select cast('0.30000000000000004' as double) as v",
      type: new arrow.Float64(),
      row: [0.30000000000000004],
    },
    boolean: { type: new arrow.Bool(), row: [true] },
    oldDate: { type: new arrow.DateDay(), row: [-25569n] },
    // The SDK's protocol has no type for a time of day.
    time: false,
    microseconds: {
      sql: "select timestamp_ntz '2026-05-06 07:08:09.123456' as v",
      type: [zoned, "TIMESTAMP_NTZ"],
      row: [1778051289123456n],
    },
    zone: { sql: "select timestamp '2026-06-30 23:30:00.000001+05:30' as v", type: zoned, row: [1782842400000001n] },
    unicode: { type: text, row: ['Zoë, "東京" 🙂'] },
    nulls: { type: text, row: [null, "NULL", ""] },
    nestedJson: {
      sql: `select parse_json('{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}') as v`,
      type: [text, "VARIANT"],
      row: ['{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}'],
    },
    repeatedNames: { type: int32, row: [1, 2] },
    noRows: { type: int32 },
  },
});
describe("with rows in the replies", () => describeFaults(databricks, createMock, { rereadsPages: false }));
describe("with rows in cloud storage", () =>
  describeFaults(databricks, () => Object.assign(createMock(), { usesLinks: true })));
describeRuns(databricks, createMock);

const field = (name, type) => new arrow.Field(name, type, true);
const list = (type) => new arrow.List(field("element", type));
const order = new arrow.Struct([field("id", int64), field("tags", list(text)), field("ratio", new arrow.Float64())]);
const map = new arrow.Map_(field("entries", new arrow.Struct([field("key", int32), field("value", list(zoned))])));

test.each([
  ["small integers", new arrow.Int8(), [-128, null], ["integer", -128, null]],
  ["floats", new arrow.Float32(), [0.1], ["float", 0.1]],
  ["binary", new arrow.Binary(), [new Uint8Array([0, 255])], ["binary", new Uint8Array([0, 255])]],
  ["a bare NULL", new arrow.Null(), [null], ["text", null]],
  ["arrays", list(int32), [[1, null], [], null], ["json", "[1,null]", "[]", null]],
  [
    "structs",
    order,
    [{ id: 9007199254740993n, tags: ['a"\n'], ratio: NaN }, null],
    ["json", '{"id":9007199254740993,"tags":["a\\"\\n"],"ratio":"NaN"}', null],
  ],
  [
    "maps",
    map,
    [
      new Map([
        [2, [1000]],
        [1, null],
      ]),
    ],
    ["json", '{"2":["1970-01-01 00:00:01+00:00"],"1":null}'],
  ],
])("reads %s", async (_, type, values, expected) => {
  expect(await readColumn(databricks, await started(createMock()), type, values)).toEqual(expected);
});

test("keeps two columns of one name and different types apart", async () => {
  const mock = await started(createMock());
  const sql = mock.answer("select n, n", {
    columns: [
      { name: "n", type: text },
      { name: "n", type: int32 },
    ],
    pages: [[["a", 1]]],
  });
  expect((await queryRows(await openOn(databricks, mock), sql)).rows).toEqual([["a", 1]]);
});

test("takes the counts of DML for no result, and leaves no statement open", async () => {
  const mock = await started(createMock());
  const session = await openOn(databricks, mock);
  const counts = mock.table({ num_affected_rows: "integer", num_inserted_rows: "integer" }, [["1", "1"]]);
  expect(await session.execute(mock.answer("insert into t values (1)", { ...counts, waits: 1 }))).toBeUndefined();
  await queryRows(session, series(mock, 6000), 10);
  expect(mock.operations.size).toBe(0);
});

test("opens its session in UTC with the entry's defaults, as dre, and sends nothing else", async () => {
  const mock = await started(createMock());
  await openOn(databricks, mock, { catalog: "main", schema: "sales" });
  expect(mock.opened).toMatchObject([
    { configuration: { timezone: "UTC" }, initialNamespace: { catalogName: "main", schemaName: "sales" } },
  ]);
  expect(mock.requests.map(({ headers }) => headers["user-agent"])).toEqual(["dre"]);
});

test("shows the driver's log under DATABRICKS_LOG_LEVEL=debug, without the token", async () => {
  const [mock, host] = [await started(createMock()), testHost({ env: { DATABRICKS_LOG_LEVEL: "debug" } })];
  await openOn(databricks, mock, {}, host);
  expect(JSON.stringify(host.logs)).toContain("@databricks/sql: ");
  expect(JSON.stringify(host.logs)).not.toContain(mock.secret);
});

test("waits for a warehouse to start, until retry_timeout", async () => {
  const [mock, host] = [await started(createMock()), testHost()];
  mock.fault = { step: "connect", how: 503, times: 3 };
  await openOn(databricks, mock, {}, host);
  expect(host.logs).toEqual([{ level: "info", message: "Waiting for the Databricks warehouse to start." }]);
  mock.fault = { step: "connect", how: 503 };
  await expect(openOn(databricks, mock, { retry_timeout: "200ms" })).rejects.toSatisfy(
    ({ message, details }) => /did not start/.test(message) && !details.retryable,
  );
});

test("fails at once when the host refuses the connection", async () => {
  const opening = openOn(databricks, await started(createMock()), { host: `http://127.0.0.1:${await freePort()}` });
  await expect(opening).rejects.toMatchObject({
    message: expect.stringContaining("ECONNREFUSED"),
    details: { retryable: false },
  });
});

test("renews a service principal's token as it nears its expiry", async () => {
  const mock = await started(createMock());
  let issued = 0;
  mock.beside = ({ url }) =>
    url.pathname === "/oidc/v1/token"
      ? { body: { access_token: (mock.secret = `token${++issued}`), expires_in: 60 } }
      : undefined;
  const session = await openOn(databricks, mock, { token: undefined, client_id: "id", client_secret: "shh" });
  expect((await queryRows(session, series(mock, 3000))).rows).toHaveLength(3000);
  expect(issued).toBeGreaterThan(2);
});

test("writes Databricks' own SQL", () => {
  const { dialect } = databricks;
  const columns = [
    { name: "a b", type: types.text },
    { name: "ratio", type: types.float64 },
  ];
  expect(
    inlineRelation(
      columns,
      [
        ["d'Arc", 0.5],
        [null, null],
      ],
      dialect,
    ),
  ).toBe(
    "(select * from (values ('d\\'Arc', cast('0.5' as double)), (cast(null as string), cast(null as double))) as t(`a b`, ratio))",
  );
  expect(dialect.timestampLiteral("2031-03-09 14:05:00", undefined)).toBe("timestamp_ntz '2031-03-09 14:05:00'");
});
