import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { types } from "@dre/core/plugin";
import {
  describeNeeding,
  describeSource,
  postgresNeeds,
  pythonWith,
  queryRows,
  startPostgres,
  tempDir,
  testHost,
} from "@dre/testkit";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { describeRoute } from "../../../packages/wire/test/route-suite.js";
import { describeSession } from "../../../packages/wire/test/session-suite.js";
import { dre, rowsOf, useServer, valueOf } from "../../../packages/wire/test/subject.js";
import { postgres } from "../src/index.js";

/** Defaults that a session must not inherit. */
const settings = [
  "standard_conforming_strings=off",
  "TimeZone=Asia/Tokyo",
  "DateStyle=German",
  "extra_float_digits=-3",
];
const python = pythonWith("openpyxl");

describeNeeding(postgresNeeds, "on PostgreSQL", () => {
  const db = useServer(postgres, () => startPostgres({ settings }));
  const processes = (sql) => `from pg_stat_activity where state = 'active' and query = $$${sql}$$`;
  const statements = {
    series: (count) => `select generate_series(1, ${count}) as n`,
    slow: (seconds) => `select pg_sleep(${seconds})`,
    running: (sql) => Number(db.sql(`select count(*) ${processes(sql)}`)),
    killAll: (sql) => db.sql(`select pg_terminate_backend(pid) ${processes(sql)}`),
    isEncrypted: (session) => valueOf(session, "select ssl from pg_stat_ssl where pid = pg_backend_pid()"),
    startPlain: () => startPostgres({ tls: false }),
    createWritingFunction:
      "create or replace function add_entry() returns integer language sql as 'insert into ledger values (9) returning n'",
  };

  describeSource(postgres, {
    fields: () => db.server.entry,
    series: statements.series,
    invalid: "select * from no_such_table",
    failsMidway: "select 1 / (300000 - n) from generate_series(1, 400000) n",
    slow: statements.slow(60),
    noResult: "create temp table t as select 1 as a",
    writes: "create table written (n integer)",
    values: {},
  });
  describeRoute(db, statements);
  describeSession(db, statements);

  describe("types", () => {
    beforeAll(() => void db.sql("create type mood as enum ('calm', 'NULL'); create domain cents as numeric(9, 2)"));

    test.each([
      ["(-32768)::smallint", "integer", -32768],
      ["(-2147483648)::integer", "integer", -2147483648],
      ["0.1::real", "float", 0.1],
      ["'-infinity'::float8", "float", -Infinity],
      ["(-0.05)::numeric(9, 2)", "decimal", "-0.05"],
      ["0::numeric(9, 2)", "decimal", "0.00"],
      ["(-90071992547409.91)::numeric(18, 2)", "decimal", "-90071992547409.91"],
      ["90071992547409.93::numeric(18, 2)", "decimal", "90071992547409.93"],
      ["5.1::cents", "decimal", "5.10"],
      ["sum(5.10)", "numeric", "5.10"],
      ["1e40::numeric(50, 1)", "numeric", `1${"0".repeat(40)}.0`],
      ["12345::numeric(3, -2)", "numeric", "12300"],
      ["'\\x6100'::bytea", "binary", new Uint8Array([97, 0])],
      ["'a'::char(3)", "text", "a  "],
      ["date '0044-03-15 BC'", "date", "-0043-03-15"],
      ["timestamp '1960-01-02 03:04:05.000001'", "timestamp", "1960-01-02 03:04:05.000001"],
      ["timestamp '9999-12-31 23:59:59.999999'", "timestamp", "9999-12-31 23:59:59.999999"],
      ["timestamptz '2026-06-30 23:30:00'", "timestamp", "2026-06-30 23:30:00+00:00"],
      ["time '24:00'", "time", "24:00:00"],
      ["timetz '03:04:05+05:30'", "text", "03:04:05+05:30"],
      ["interval '14 months 3 days 4 hours'", "text", "1 year 2 mons 3 days 04:00:00"],
      ["'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'::uuid", "text", "f81d4fae-7dec-11d0-a765-00a0c91e6bf6"],
      ["'calm'::mood", "text", "calm"],
      ["daterange('2026-01-01', '2026-02-01')", "text", "[2026-01-01,2026-02-01)"],
      ["row(1, 'a b')", "text", '(1,"a b")'],
      ["null", "text", null],
      [`'{"a": [1, 5.10], "b": "x y"}'::jsonb`, "json", '{"a":[1,5.10],"b":"x y"}'],
      ["array[[1, null], [9007199254740993, -4]]", "json", "[[1,null],[9007199254740993,-4]]"],
      [`array['a,b', 'NULL', null, '', '{', 'q"\\', 'é']`, "json", '["a,b","NULL",null,"","{","q\\"\\\\","é"]'],
      ["'[0:1]={t,f}'::boolean[]", "json", "[true,false]"],
      ["array[0.1::float8 + 0.2, 'nan']", "json", '[0.30000000000000004,"NaN"]'],
      ["array[5.1::cents]", "json", "[5.10]"],
      ["array['calm', 'NULL']::mood[]", "json", '["calm","NULL"]'],
      [`array['{"a": 1}'::jsonb]`, "json", '[{"a":1}]'],
      ["array[timestamptz '2020-01-02 03:00:00+01']", "json", '["2020-01-02 02:00:00+00:00"]'],
      ["array[box '(1,1),(0,0)', box '(2,2),(0,0)']", "json", '["(1,1),(0,0)","(2,2),(0,0)"]'],
      ["array[chr(1), chr(10), 'NUL1']", "json", '["\\u0001","\\n","NUL1"]'],
      [String.raw`array['[ "a \" b\\" , 1 ]'::json]`, "json", String.raw`[["a \" b\\",1]]`],
      ["'{}'::integer[]", "json", "[]"],
    ])("%s", async (expression, kind, value) => {
      const { columns, rows } = await queryRows(await db.open(), `select ${expression}`);
      expect([columns[0].type.kind, rows]).toEqual([kind, [[value]]]);
    });

    test.each([
      "'infinity'::date",
      "'-infinity'::date",
      "'infinity'::timestamp",
      "'-infinity'::timestamptz",
      "'nan'::numeric(9, 2)",
      "'-infinity'::numeric",
    ])("%s is an error naming the column", async (value) => {
      await expect(rowsOf(await db.open(), `select ${value} as due`)).rejects.toThrow(/Column "due" has/);
    });

    test("varied rows match what psql prints", async () => {
      const sql = `
        select n, nullif(n % 3, 0)::smallint, hashint8(n)::bigint * 4000000007, (hashint4(n) / 1000.0)::numeric(12, 3),
          (hashint4(n) * 1e20 / 7)::numeric(38, 9), case when n % 5 > 0 then repeat('é', n % 200) end,
          date '2000-01-01' + hashint4(n) % 500000, timestamp '2000-01-01' + hashint4(n) * interval '1 second'
        from generate_series(1, 30000) n`;
      const lines = (await rowsOf(await db.open(), sql)).map((row) => row.join("|"));
      expect(lines.join("\n")).toBe(db.sql(`set DateStyle = ISO; ${sql}`));
    });
  });

  describe("settings", () => {
    test("role and schema are names, and the rest of the path stays", async () => {
      db.sql(`create role "Report's"; create schema "Odd ""one""" authorization "Report's"`);
      const session = await db.open({ role: "Report's", schema: 'Odd "one"' });
      expect(await rowsOf(session, "select current_user, current_schemas(false)")).toEqual([
        ["Report's", '["Odd \\"one\\"","public"]'],
      ]);
      await expect(db.open({ role: "nobody" })).rejects.toThrow(/role "nobody" does not exist/);
    });

    test("the database defaults to the user's name", async () => {
      await expect(db.open({ database: undefined })).rejects.toThrow(/database "dre" does not exist/);
    });

    test("PG variables change nothing", async () => {
      onTestFinished(() => void vi.unstubAllEnvs());
      const variables = {
        PGOPTIONS: "-c work_mem=77MB",
        PGSSLMODE: "disable",
        PGSSLNEGOTIATION: "direct",
        PGREPLICATION: "true",
      };
      for (const [name, value] of Object.entries({ ...variables, PGPASSWORD: db.server.entry.password }))
        vi.stubEnv(name, value);
      const session = await db.open();
      expect([await valueOf(session, "show work_mem"), await statements.isEncrypted(session)]).toEqual(["4MB", true]);
      await expect(db.open({ password: undefined })).rejects.toThrow(/`password` is not set/);
    });

    test.each(["standard_conforming_strings = off", "client_encoding = latin1"])(
      "set %s is refused",
      async (change) => {
        const session = await db.open();
        await expect(session.execute(`set ${change}`)).rejects.toThrow(/which DRE relies on/);
        await expect(session.execute("select 1")).rejects.toThrow(/which DRE relies on/);
      },
    );

    test("SQL cannot switch a read-only session off", async () => {
      const session = await db.open({}, { readOnly: true });
      await rowsOf(session, "select set_config('default_transaction_read_only', 'off', false)");
      await expect(session.execute("create table escaped (n integer)")).rejects.toThrow(/read-only/);
      await session.execute("create or replace temp view v as select 1 as n");
      expect(await rowsOf(session, "table v")).toEqual([[1]]);
    });

    test("a lookup is declined without the privilege, and loaded for an account that is read-only by default", async () => {
      db.sql(`create role viewer login password 'p'; alter role viewer set default_transaction_read_only = on`);
      const columns = [{ name: "id", type: types.int64 }];
      const viewer = { user: "viewer", password: "p" };
      expect(await (await db.open(viewer)).load("ids", columns, [[1n]])).toBe("dre_lookup_ids");
      db.sql("revoke temporary on database postgres from public");
      const session = await db.open({ ...viewer, isolation: "repeatable_read" });
      expect(await session.load("ids", columns, [[1n]])).toBeUndefined();
      expect(await valueOf(session, "select 1")).toBe(1);
    });
  });

  test("an error carries the server's hint, and a warning is logged", async () => {
    const host = testHost();
    const session = await db.open({}, { host });
    const error = await session.execute("select relnam from pg_class").catch((thrown) => thrown);
    expect([error.message, error.details.hint]).toEqual([
      expect.stringMatching(/42703/),
      expect.stringMatching(/relname/),
    ]);
    await session.execute("do $$ begin raise warning 'stale rates'; end $$");
    expect(host.warnings).toEqual(["PostgreSQL says: stale rates"]);
  });

  test("COPY with the client's streams leaves the session usable", async () => {
    const session = await db.open();
    await session.execute("create temp table t (n integer)");
    await expect(session.execute("copy t from stdin")).rejects.toThrow(/no data/);
    expect(await session.execute("copy (select 1) to stdout")).toBeUndefined();
    expect(await valueOf(session, "select 1")).toBe(1);
  });

  describeNeeding([python], "the two-databases example", () => {
    test("has a tab from each", async () => {
      const dir = tempDir();
      cpSync(join(import.meta.dirname, "../../../examples/two-databases"), dir, { recursive: true });
      db.sql(readFileSync(join(dir, "ledger.sql"), "utf8"));
      const { port, user, password } = db.server.entry;
      const env = { LEDGER_PORT: String(port), LEDGER_USER: user, DRE_SECRET_LEDGER_PASSWORD: password };
      const { status, printed } = await dre(["run", "--project-dir", dir], env);
      expect(status, printed).toBe(0);
      const read =
        "import json, sys, openpyxl; print(json.dumps({s.title: list(s.values) for s in openpyxl.load_workbook(sys.argv[1])}))";
      const sheets = JSON.parse(
        execFileSync(python.path, ["-c", read, join(dir, "out/budget_and_actuals.xlsx")], { encoding: "utf8" }),
      );
      expect(sheets).toEqual({
        Budget: [
          ["department", "budget"],
          ["Engineering", 48000],
          ["Marketing", 21500],
          ["Support", 12250.5],
        ],
        Actuals: [
          ["department", "invoices", "spent"],
          ["Engineering", 2, 45210.75],
          ["Marketing", 2, 23040.1],
          ["Support", 1, 9875],
        ],
      });
    });
  });
});
