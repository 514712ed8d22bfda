import { types } from "@dre/core/plugin";
import { describeNeeding, describeSource, mariaDbNeeds, queryRows, startMariaDb } from "@dre/testkit";
import { beforeAll, describe, expect, test } from "vitest";
import { describeRoute } from "../../../packages/wire/test/route-suite.js";
import { describeSession } from "../../../packages/wire/test/session-suite.js";
import { rowsOf, useServer, valueOf } from "../../../packages/wire/test/subject.js";
import { mysql } from "../src/index.js";

const settings = [
  "max-allowed-packet=64M",
  // Defaults that a session must not inherit.
  "sql-mode=ANSI,NO_BACKSLASH_ESCAPES,ERROR_FOR_DIVISION_BY_ZERO",
  "default-time-zone=+09:00",
  "group-concat-max-len=4",
  "net-write-timeout=1",
  "transaction-isolation=READ-COMMITTED",
];

describeNeeding(mariaDbNeeds, "on MariaDB", () => {
  const db = useServer(mysql, () => startMariaDb({ settings }));
  const threads = (sql) => `from information_schema.processlist where info = '${sql}'`;
  const statements = {
    series: (count) => `select seq as n from seq_1_to_${count}`,
    slow: (seconds) => `select sleep(${seconds})`,
    running: (sql) => Number(db.sql(`select count(*) ${threads(sql)}`)),
    killAll: (sql) => db.sql(`kill ${db.sql(`select id ${threads(sql)}`)}`),
    isEncrypted: async (session) => (await rowsOf(session, "show status like 'Ssl_cipher'"))[0][1] !== "",
    startPlain: () => startMariaDb({ tls: false }),
    createWritingFunction: `delimiter //
      create or replace function add_entry() returns integer begin insert into ledger values (9); return 9; end //`,
  };

  // Only a table's columns have these three types.
  beforeAll(() => {
    db.sql(`create table typed (yes boolean, instant timestamp(6), document json);
      set time_zone = '+05:30';
      insert into typed values (true, '2026-06-30 23:30:00.000001', '{"a": [1, null, 9007199254740993], "b": {"c": "x y"}}')`);
  });

  describeSource(mysql, {
    fields: () => db.server.entry,
    series: statements.series,
    invalid: "select * from no_such_table",
    failsMidway: "select 300000 - seq from seq_1_to_400000",
    slow: statements.slow(60),
    noResult: "create temporary table t as select 1 as a",
    writes: "create table written (n integer)",
    values: {
      bigInteger: "select cast('9007199254740993' as signed) as v",
      smallestInteger: "select cast('-9223372036854775808' as signed) as v",
      float: "select cast('0.30000000000000004' as double) as v",
      boolean: "select yes as v from typed",
      microseconds: "select cast('2026-05-06 07:08:09.123456' as datetime(6)) as v",
      zone: "select instant as v from typed",
      nulls: "select cast(null as char) as a, 'NULL' as b, '' as c",
      nestedJson: "select document as v from typed",
    },
  });
  describeRoute(db, statements);
  describeSession(db, statements);

  describe("types", () => {
    async function stored(type, literal) {
      const session = await db.open();
      await session.execute(`create temporary table t (due ${type})`);
      await session.execute(`insert into t values (${literal}), (null)`);
      return queryRows(session, "select due from t");
    }

    test.each([
      ["tinyint", "-128", "integer", -128],
      ["smallint unsigned", "65535", "integer", 65535],
      ["mediumint", "-8388608", "integer", -8388608],
      ["int unsigned", "4294967295", "integer", 4294967295],
      ["bigint unsigned", "18446744073709551615", "integer", 18446744073709551615n],
      ["year", "2031", "integer", 2031],
      ["boolean", "false", "boolean", false],
      ["bit(1)", "1", "boolean", true],
      ["bit(12)", "258", "binary", new Uint8Array([1, 2])],
      ["float", "16777216", "float", 16777216],
      ["decimal(4, 4)", "-0.0005", "decimal", "-0.0005"],
      ["decimal(9, 2) zerofill", "5.1", "decimal", "5.10"],
      ["decimal(38, 0) unsigned", "9".repeat(38), "decimal", "9".repeat(38)],
      ["decimal(65, 1)", "1e40", "numeric", `1${"0".repeat(40)}.0`],
      ["datetime", "'1000-01-01'", "timestamp", "1000-01-01 00:00:00"],
      ["datetime(6)", "'9999-12-31 23:59:59.999999'", "timestamp", "9999-12-31 23:59:59.999999"],
      ["timestamp", "'2026-06-30 23:30:00'", "timestamp", "2026-06-30 23:30:00+00:00"],
      ["time", "'00:00:00'", "time", "00:00:00"],
      ["varchar(9) character set latin1", "'Zoë'", "text", "Zoë"],
      ["varchar(9) collate utf8mb4_bin", "'Zoë'", "text", "Zoë"],
      ["blob", "x'6100'", "binary", new Uint8Array([97, 0])],
      ["enum('a', 'b')", "'b'", "text", "b"],
      ["set('a', 'b')", "'a,b'", "text", "a,b"],
      ["uuid", "'f81d4fae-7dec-11d0-a765-00a0c91e6bf6'", "text", "f81d4fae-7dec-11d0-a765-00a0c91e6bf6"],
    ])("%s holding %s", async (type, literal, kind, value) => {
      const { columns, rows } = await stored(type, literal);
      expect([columns[0].type.kind, rows]).toEqual([kind, [[value], [null]]]);
    });

    test.each([
      ["date", "'0000-00-00'"],
      ["datetime", "'2026-00-01'"],
      ["time", "'-01:00:00'"],
      ["time", "'25:00:00'"],
      ["tinyint(1)", "2"],
    ])("%s holding %s is an error naming the column", async (type, literal) => {
      await expect(stored(type, literal)).rejects.toThrow(/Column "due" has/);
    });

    test("varied rows match what the server's client prints", async () => {
      const sql = `
        select n, nullif(n % 3, 0), h * 4000000007, cast(h / 1000 as decimal(12, 3)), cast(h * 100000000000000000000 / 7 as decimal(38, 9)),
          if(n % 5 > 0, repeat('é', n % 200), null), date '2000-01-01' + interval h % 300000 day,
          timestamp '2000-01-01 00:00:00' + interval h second, null, h / 7, sum(h / 3) over (order by n)
        from (select seq as n, cast(crc32(seq) as signed) - 2147483648 as h from seq_1_to_30000) t order by n`;
      const lines = (await rowsOf(await db.open(), sql)).map((row) => row.map((value) => value ?? "NULL").join("\t"));
      expect(lines.join("\n")).toBe(db.sql(sql));
    });
  });

  describe("settings", () => {
    test("the server's defaults cut nothing short, and its other modes stay", async () => {
      const [[text, mode]] = await rowsOf(
        await db.open(),
        'select group_concat("abc", seq), @@sql_mode from seq_1_to_2',
      );
      expect([text, mode]).toEqual(["abc1,abc2", expect.stringContaining("ERROR_FOR_DIVISION_BY_ZERO")]);
    });

    test.each(["sql_mode = 'NO_BACKSLASH_ESCAPES'", "names latin1"])("set %s is refused", async (change) => {
      await expect((await db.open()).execute(`set ${change}`)).rejects.toThrow(/which DRE relies on/);
    });

    test("a timestamp is wall time once the SQL sets another zone", async () => {
      const session = await db.open();
      await session.execute("set time_zone = '+02:00'");
      expect(await valueOf(session, "select instant from typed")).toBe("2026-06-30 20:00:00.000001");
      const literal = mysql.dialect.timestampLiteral("2026-06-30 23:30:00.000001", "+05:30");
      expect(await valueOf(session, `select count(*) from typed where instant = ${literal}`)).toBe(1n);
    });

    test("a role is taken on, and a lookup is declined without the privilege", async () => {
      db.sql(`create role reader; grant select on reports.* to reader;
        create user viewer identified by 'p'; grant reader to viewer; grant insert on reports.* to viewer`);
      const session = await db.open({ user: "viewer", password: "p", role: "reader" });
      expect(await valueOf(session, "select yes from typed")).toBe(true);
      expect(await session.load("ids", [{ name: "id", type: types.int64 }], [[1n]])).toBeUndefined();
    });
  });

  test("row_count() is that of the report's last statement", async () => {
    const session = await db.open();
    await session.execute("create temporary table t (n integer)");
    await session.execute("insert into t values (1), (2)");
    expect(await valueOf(session, "select row_count()")).toBe(2n);
  });

  test("a procedure gives its one result set", async () => {
    db.sql(`delimiter //
      create procedure one() select 1 as n //
      create procedure two() begin select 1; select 2; end //`);
    const session = await db.open();
    expect(await rowsOf(session, "call one()")).toEqual([[1]]);
    await expect(rowsOf(session, "call two()")).rejects.toThrow(/several result sets/);
    expect(await rowsOf(session, "select 3")).toEqual([[3]]);
  });

  test("a statement that cannot be prepared still runs, and gives text", async () => {
    const session = await db.open();
    expect(await rowsOf(session, "execute immediate 'select 1, null'")).toEqual([["1", null]]);
  });

  test("a query's own limit does not lift the row limit", async () => {
    const session = await db.open();
    expect(await rowsOf(session, `${statements.series(50_000)} limit 40000`, 2)).toEqual([[1n], [2n]]);
    expect(await rowsOf(session, statements.series(3))).toHaveLength(3);
  });

  test("a placeholder and a local file are refused", async () => {
    const session = await db.open();
    await expect(session.execute("select ?")).rejects.toThrow(/placeholder/);
    await expect(session.execute(`load data local infile 'rows.csv' into table typed`)).rejects.toThrow(
      /local infile/i,
    );
  });
});
