import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rowsOf as rowsOfBatch } from "@dre/core/plugin";
import { describeSource, parseSettings, queryRows, tempDir, testHost } from "@dre/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { duckdb } from "../src/index.js";

const offline = { install_extensions: false };
const slow = "select sum(hash(i)) from range(100000000000) t(i)";

async function open(fields = {}, host = testHost(), readOnly = false) {
  const session = await duckdb.open(await parseSettings(duckdb.fields, { ...offline, ...fields }), host, { readOnly });
  onTestFinished(() => session.close());
  return session;
}
const rowsOf = async (session, sql) => (await queryRows(session, sql)).rows;

describeSource(duckdb, {
  fields: offline,
  series: (count) => `select i from range(1, ${count + 1}) t(i)`,
  invalid: "select * from no_such_table",
  failsMidway: "select case when i = 3000000 then error('boom') else i end from range(4000000) t(i)",
  slow,
  noResult: "create table t as select 1 as a",
  values: { time: "select time '23:59:59.000125' as v" },
});

describe("types", () => {
  test.each([
    ["(-128)::tinyint", "integer", -128],
    ["65535::usmallint", "integer", 65535],
    ["4294967295::uinteger", "integer", 4294967295],
    ["18446744073709551615::ubigint", "integer", 18446744073709551615n],
    ["0.1::float", "float", 0.1],
    ["-9.9::decimal(4,1)", "decimal", "-9.9"],
    ["-0.05::decimal(9,2)", "decimal", "-0.05"],
    ["-1234567890123456.78::decimal(18,2)", "decimal", "-1234567890123456.78"],
    ["sum(9007199254740993)", "decimal", "9007199254740993"],
    ["170141183460469231731687303715884105727::hugeint", "text", "170141183460469231731687303715884105727"],
    ["'340282366920938463463374607431768211455'::uhugeint", "text", "340282366920938463463374607431768211455"],
    ["'-12345678901234567890123456789012345678901'::bignum", "text", "-12345678901234567890123456789012345678901"],
    ["'2020-01-02 03:04:05'::timestamp_s", "timestamp", "2020-01-02 03:04:05"],
    ["'2020-01-02 03:04:05.25'::timestamp_ms", "timestamp", "2020-01-02 03:04:05.250"],
    ["'1960-01-02 03:04:05.123456789'::timestamp_ns", "timestamp", "1960-01-02 03:04:05.123456789"],
    ["'03:04:05.123456789'::time_ns", "time", "03:04:05.123456789"],
    ["'03:04:05+05:30'::timetz", "text", "03:04:05+05:30"],
    ["interval '14 months 3 days 4 hours'", "text", "1 year 2 months 3 days 04:00:00"],
    ["'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'::uuid", "text", "f81d4fae-7dec-11d0-a765-00a0c91e6bf6"],
    ["'b'::enum('a', 'b')", "text", "b"],
    ["'0101'::bit", "text", "0101"],
    ["null", "text", null],
    ["'a\\x00'::blob", "binary", new Uint8Array([97, 0])],
    ["{'a': [1, null], '2': 5.10, 'b': 9007199254740993}", "json", '{"a":[1,null],"2":5.10,"b":9007199254740993}'],
    ["[0.1::float, 'nan']::float[2]", "json", '[0.1,"NaN"]'],
    ["map {date '2020-01-02': 'a\"b'}", "json", '{"2020-01-02":"a\\"b"}'],
    ["[]::varchar[]", "json", "[]"],
    ["[null, [], ['é', null, 'a\"\\' || chr(10)]]", "json", '[null,[],["é",null,"a\\"\\\\\\n"]]'],
    ["[null, {'a\"': -1::tinyint, 'b': 2.0::double}]", "json", '[null,{"a\\"":-1,"b":2.0}]'],
    ["'{\"a b\": [1, 2.50]}'::json", "json", '{"a b":[1,2.50]}'],
    ["union_value(n := 7)", "json", '{"n":7}'],
    ["(1, 'a')", "json", '[1,"a"]'],
    ["{'a': [1, 2]}::variant", "json", '{"a":[1,2]}'],
    ["['{\"a\": 1}'::json]", "json", '[{"a":1}]'],
    ["[timestamptz '2020-01-02 03:00:00+01']", "json", '["2020-01-02 02:00:00+00:00"]'],
  ])("%s", async (expression, kind, value) => {
    const { columns, rows } = await queryRows(await open(), `select ${expression}`);
    expect([columns[0].type.kind, rows]).toEqual([kind, [[value]]]);
  });

  test.each(["'infinity'::date", "'-infinity'::date", "'infinity'::timestamp", "'-infinity'::timestamptz"])(
    "%s is an error naming the column",
    async (value) => {
      await expect(rowsOf(await open(), `select ${value} as due`)).rejects.toThrow(/"due" has an infinite/);
    },
  );

  test("a HUGEINT that outgrows its decimal column is an error naming the column", async () => {
    const sql =
      "select case when i < 3000 then 1 else (1::hugeint << 126) + (1::hugeint << 125) end as n from range(3001) t(i)";
    await expect(rowsOf(await open(), sql)).rejects.toThrow('"n" has a HUGEINT of 39 digits');
  });

  test("text of every length survives, whether built, repeated or read from a table", async () => {
    const session = await open();
    const text = "case when i % 11 > 0 then repeat('é', i % 40) || repeat('x', (i % 997 = 0)::int * 9000) || i end";
    const expected = Array.from({ length: 6000 }, (_, i) =>
      i % 11 > 0 ? `${"é".repeat(i % 40)}${"x".repeat(i % 997 === 0 ? 9000 : 0)}${i}` : null,
    );
    await session.execute(`create table t as select i, ${text} as s from range(6000) t(i)`);
    expect((await rowsOf(session, `select ${text} from range(6000) t(i)`)).flat()).toEqual(expected);
    expect((await rowsOf(session, "select s from t order by i desc")).flat()).toEqual(expected.toReversed());
    expect(await rowsOf(session, "select 'one long constant text' from range(3)")).toEqual(
      Array(3).fill(["one long constant text"]),
    );
  });

  test("batches stay whole after later queries have reused DuckDB's memory", async () => {
    const session = await open();
    const select = (seed) => `select nullif(i + ${seed}, 7), (i + ${seed})::decimal(38, 2),
      case when i % 5 > 0 then repeat('ab', i % 13) || (i % 9 + ${seed}) end as s, encode(s) from range(9000) t(i)`;
    const { columns, batches } = await session.execute(select(0));
    const kept = [];
    for await (const batch of batches) kept.push(batch);
    for (const seed of [1, 2, 3]) await rowsOf(session, select(seed));
    const expected = Array.from({ length: 9000 }, (_, i) => {
      const text = i % 5 > 0 ? `${"ab".repeat(i % 13)}${i % 9}` : null;
      return [i === 7 ? null : BigInt(i), `${i}.00`, text, text && new TextEncoder().encode(text)];
    });
    expect(kept.flatMap((batch) => rowsOfBatch(columns, batch))).toEqual(expected);
  });

  test("large enums and UUIDs, with nulls among them, read as DuckDB spells them", async () => {
    const session = await open();
    await session.execute("create type label as enum (select 'é' || i from range(300) t(i))");
    await session.execute(`create table t as select ('é' || (i % 300))::label as a, md5(i::text)::uuid as b
      from (select case when n % 7 > 0 then n end as i from range(3000) t(n))`);
    expect(await rowsOf(session, "from t")).toEqual(await rowsOf(session, "select a::text, b::text from t"));
  });

  test("every type in DuckDB's own sampler can be read", async () => {
    const session = await open();
    const names = await rowsOf(session, "select column_name from (describe from test_all_types())");
    expect(names.length).toBeGreaterThan(50);
    for (const [name] of names) {
      const rows = await rowsOf(session, `select "${name}" from test_all_types()`);
      expect([name, rows.map(([value]) => value === null)]).toEqual([name, [false, false, true]]);
    }
  });

  test("zoned timestamps follow the zone that the SQL sets", async () => {
    const session = await open();
    await session.execute("set TimeZone = 'Asia/Kolkata'");
    expect(await rowsOf(session, "select timestamptz '2026-06-30 23:30:00+00'")).toEqual([
      ["2026-07-01 05:00:00+05:30"],
    ]);
  });
});

describe("statements", () => {
  test("a column named Count is a result, and a count of changed rows is not", async () => {
    const session = await open();
    expect(await session.execute("create table t (a int)")).toBeUndefined();
    expect(await session.execute("insert into t values (1), (2)")).toBeUndefined();
    expect(await rowsOf(session, 'select count(*)::int as "Count" from t')).toEqual([[2]]);
  });

  test("a limit does not cut a write short", async () => {
    const session = await open();
    await session.execute("create table t (a int)");
    expect((await queryRows(session, "insert into t from range(9000) returning a", 1)).rows).toEqual([[0]]);
    expect(await rowsOf(session, "select count(*) from t")).toEqual([[9000n]]);
  });

  test("a result that is abandoned leaves the transaction whole", async () => {
    const session = await open();
    await session.execute("begin");
    await session.execute("create table t as select 1 as a");
    for await (const _ of (await session.execute("select md5(i::text) from range(9000000) t(i)")).batches) break;
    await session.execute("commit");
    expect(await rowsOf(session, "from t")).toEqual([[1]]);
  });

  test("pivot works", async () => {
    const sql = "pivot (values ('a', 1), ('b', 2)) t(k, v) on k using first(v)";
    expect(await rowsOf(await open(), sql)).toEqual([[1, 2]]);
  });

  test("a syntax error gives DuckDB's message", async () => {
    await expect((await open()).execute("selec 1")).rejects.toThrow(/^Parser Error/);
  });

  test("check runs nothing", async () => {
    const session = await open();
    expect(await session.check("-- setup\ncreate table t as select 1")).toBe(true);
    expect(await session.check("set threads = 1")).toBe(false);
    await expect(session.execute("from t")).rejects.toThrow(/does not exist/);
  });
});

describe("databases", () => {
  test("each in-memory session starts empty", async () => {
    const host = testHost();
    for (const session of await Promise.all([1, 2, 3, 4].map(() => open({}, host)))) {
      await expect(session.execute("from t")).rejects.toThrow(/does not exist/);
      await session.execute("create table t (a int)");
    }
  });

  test("a file is created, shared, locked until the last close, and opened read-only", async () => {
    const host = testHost();
    const file = { path: "a.duckdb" };
    const opensElsewhere = () => {
      const script = `require("@duckdb/node-bindings").open(${JSON.stringify(join(host.projectDir, file.path))})`;
      return spawnSync(process.execPath, ["-e", script], { cwd: import.meta.dirname }).status === 0;
    };
    await expect(open(file, host, true)).rejects.toThrow(/does not exist/);
    const [first, second] = [await open(file, host), await open(file, host)];
    expect(host.logs).toEqual([{ level: "info", message: expect.stringContaining("Created") }]);
    await first.execute("create table t as select 7 as a");
    await first.close();
    expect(await rowsOf(second, "from t")).toEqual([[7]]);
    expect(opensElsewhere()).toBe(false);
    await second.close();
    expect(opensElsewhere()).toBe(true);

    const reader = await open(file, host, true);
    await expect(reader.execute("drop table t")).rejects.toThrow(/read-only/);
    expect(await reader.execute("create temp table u as from t")).toBeUndefined();
  });

  test("threads and memory_limit reach DuckDB", async () => {
    const session = await open({ threads: 1, memory_limit: "100MiB" });
    const sql = "select current_setting('threads'), current_setting('memory_limit')";
    expect(await rowsOf(session, sql)).toEqual([[1n, "100.0 MiB"]]);
    await expect(open({ memory_limit: "lots" })).rejects.toMatchObject({
      details: { code: "invalid-connection-setting" },
    });
  });
});

describe.each(["plain", "o'neil, sons"])("file names in SQL, in a project folder named %s", (folder) => {
  async function project() {
    const projectDir = join(tempDir(), folder);
    mkdirSync(projectDir);
    return { projectDir, session: await open({}, testHost({ projectDir })) };
  }

  test("are written and read there", async () => {
    const { projectDir, session } = await project();
    await session.execute("/* to 'x' */ copy (select 'to' as a, 'b.csv' as b) to 'out.csv' (header true)");
    await session.execute("attach if not exists 'other.duckdb' as other");
    await session.execute("export database 'dump'");
    for (const name of ["out.csv", "other.duckdb", "dump"]) expect(existsSync(join(projectDir, name))).toBe(true);
    for (const from of ["'out.csv'", "read_csv('o*.csv')", "read_csv(['out.csv'])"]) {
      expect(await rowsOf(session, `select * from ${from}`)).toEqual([["to", "b.csv"]]);
    }
  });

  test("are not shadowed by a file in the current folder", async () => {
    const { projectDir, session } = await project();
    expect(existsSync("package.json")).toBe(true);
    writeFileSync(join(projectDir, "package.json"), '{"name": "mine"}');
    const sql = "select name, 'package.json' from read_json('package.json')";
    expect(await rowsOf(session, sql)).toEqual([["mine", "package.json"]]);
  });
});

describe("a query that DuckDB's own threads still work on", () => {
  async function leftRunning(host) {
    const session = await open({ threads: 2 }, host);
    for (const sql of ["begin", "create table kept as select 1 as n"]) await session.execute(sql);
    await session.execute(slow, 0);
    await sleep(100);
    return session;
  }

  test("stops when a cancelled session closes", async () => {
    const host = testHost();
    const session = await leftRunning(host);
    host.abort();
    await expect(session.close()).resolves.toBeUndefined();
  });

  test("stops for the next statement, and leaves the transaction usable", async () =>
    expect(await rowsOf(await leftRunning(), "from kept")).toEqual([[1]]));
});
