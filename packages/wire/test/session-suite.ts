// A session on a real server: faults, back-pressure, read-only mode, isolation and whole runs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inlineRelation, stringLiteral, types } from "@dre/core/plugin";
import { FaultProxy, testHost } from "@dre/testkit";
import { beforeEach, describe, expect, test } from "vitest";
import { rowsOf, valueOf } from "./subject.js";

const ENDLESS = 100_000_000;
const patiently = { timeout: 20_000 };
const ids = [{ name: "id", type: types.int64 }];

export function describeSession(db, { series, slow, running, killAll, createWritingFunction }) {
  const count = () => Number(db.sql("select count(*) from ledger"));
  const countIn = async (session) => Number(await valueOf(session, "select count(*) from ledger"));

  describe("a session", () => {
    beforeEach(
      () => void db.sql("drop table if exists ledger; create table ledger (n integer); insert into ledger values (1)"),
    );

    test.each(["cut", "stall", "strand"])("fails for good when its connection meets a %s mid-result", async (fault) => {
      const proxy = await FaultProxy.start(db.server.port);
      const session = await db.open({ port: proxy.port, stall_timeout: "100ms" });
      const { batches } = await session.execute(series(ENDLESS));
      let isBroken = false;
      const reading = (async () => {
        for await (const _ of batches) isBroken ||= proxy[fault]() === undefined;
      })();
      const error = await reading.catch((thrown) => thrown);
      expect(error.message).toMatch(/connection to 127.0.0.1:\d+\/\w+ was lost/);
      expect(error.details.retryable).toBeFalsy();
      await expect(session.execute("select 1")).rejects.toThrow(/was lost/);
    });

    test("fails when the server ends it", async () => {
      const reading = rowsOf(await db.open(), slow(62)).catch((error) => error);
      await expect.poll(() => running(slow(62)), patiently).toBe(1);
      killAll(slow(62));
      expect((await reading).message).toMatch(/was lost/);
    });

    test("waits for a statement that is silent but at work", async () => {
      const proxy = await FaultProxy.start(db.server.port);
      expect(await rowsOf(await db.open({ port: proxy.port, stall_timeout: "300ms" }), slow(1.5))).toHaveLength(1);
      expect(proxy.connections).toBeGreaterThan(1);
    });

    test("holds the server back for a slow reader, and stops it on closing", async () => {
      const session = await db.open({ stall_timeout: "100ms" });
      const batches = (await session.execute(series(ENDLESS + 1))).batches[Symbol.asyncIterator]();
      await batches.next();
      const before = process.memoryUsage().arrayBuffers;
      await sleep(1500);
      expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(8e6);
      expect(running(series(ENDLESS + 1))).toBe(1);
      expect((await batches.next()).done).toBe(false);
      await session.close();
      await expect.poll(() => running(series(ENDLESS + 1)), patiently).toBe(0);
    });

    test("stops a cancelled statement on the server, and starts no other", async () => {
      const host = testHost();
      const session = await db.open({}, { host });
      const reading = rowsOf(session, slow(63)).catch((error) => error);
      await expect.poll(() => running(slow(63)), patiently).toBe(1);
      host.abort();
      expect((await reading).details.kind).toBe("cancelled");
      await expect.poll(() => running(slow(63)), patiently).toBe(0);
      await expect(session.execute("delete from ledger")).rejects.toThrow(/cancelled/);
      expect(count()).toBe(1);
    });

    test("stops a query at the limit, and lets a write finish", async () => {
      const session = await db.open();
      expect(await rowsOf(session, series(ENDLESS * 10), 2)).toHaveLength(2);
      const { batches } = await session.execute(`insert into ledger ${series(50_000)} returning n`, 2);
      expect((await batches[Symbol.asyncIterator]().next()).value.length).toBe(2);
      await session.close();
      expect(count()).toBe(50_001);
    });

    test("runs one statement only", async () => {
      await expect((await db.open()).execute("select 1; delete from ledger")).rejects.toThrow();
      expect(count()).toBe(1);
    });

    test("checks without running, and says what it cannot check", async () => {
      const session = await db.open();
      expect(await session.check("/* first */ delete from ledger")).toBe(true);
      expect(await session.check("create temporary table t as select * from ledger")).toBe(true);
      expect(await session.check("drop table ledger")).toBe(false);
      expect(await session.check("create table u (n integer, m integer generated always as (n) stored)")).toBe(false);
      await expect(session.check("select nothing from ledger")).rejects.toThrow(/nothing/);
      expect(count()).toBe(1);
    });

    test.each(["none", "repeatable_read"])(
      "that is read-only makes only temporary objects, with isolation %s",
      async (isolation) => {
        db.sql(createWritingFunction);
        const session = await db.open({ isolation }, { readOnly: true });
        const refuses = (sql) => expect(rowsOf(session, sql)).rejects.toThrow(/read.only/i);
        await refuses("select add_entry()");
        await session.execute("-- scratch\ncreate temporary table scratch as select n from ledger");
        await refuses("delete from ledger");
        await refuses("create temporary table sneaky as select add_entry() as n");
        const lookup = await session.load("ids", ids, [[1n]]);
        await refuses("select add_entry()");
        expect(await rowsOf(session, `select n from scratch join ${lookup} on id = n`)).toEqual([[1]]);
        await session.commit();
        expect(count()).toBe(1);
      },
    );

    test("sees others' changes, unless it is isolated", async () => {
      const [plain, isolated] = [await db.open(), await db.open({ isolation: "repeatable_read" })];
      expect([await countIn(plain), await countIn(isolated)]).toEqual([1, 1]);
      db.sql("insert into ledger values (2)");
      await isolated.load("ids", ids, [[1n]]);
      await isolated.execute("create temporary table scratch (n integer)");
      expect([await countIn(plain), await countIn(isolated)]).toEqual([2, 1]);
    });

    test("that is isolated keeps its writes only once committed", async () => {
      for (const commits of [false, true]) {
        const session = await db.open({ isolation: "repeatable_read" });
        await session.execute("insert into ledger values (2)");
        if (commits) await session.commit();
        await session.close();
        expect(count()).toBe(commits ? 2 : 1);
      }
    });

    test("that is isolated refuses to go on outside its transaction", async () => {
      const session = await db.open({ isolation: "repeatable_read" });
      await expect(session.execute("commit")).rejects.toThrow(/ended the transaction/);
    });

    test("reads the dialect's literals and inlined rows back unchanged", async () => {
      const { dialect } = db.source;
      const session = await db.open();
      const text = `a\\'; "b" \\n\n🙂\\`;
      expect(await valueOf(session, `select ${stringLiteral(text, dialect)}`)).toBe(text);
      const decimal = { kind: "decimal", precision: 18, scale: 2 };
      const kinds = {
        id: types.int64,
        label: types.text,
        "net amount": decimal,
        ratio: types.float64,
        order: types.date,
      };
      const columns = Object.entries(kinds).map(([name, type]) => ({ name, type }));
      const rows = [
        [1n, text, "5.10", 0.1, "2031-03-09"],
        [9007199254740993n, null, null, null, null],
      ];
      expect(await rowsOf(session, `select * from ${inlineRelation(columns, rows, dialect)} t order by id`)).toEqual(
        rows,
      );
      expect(await rowsOf(session, `select * from ${await session.load("a b", columns, rows)} order by id`)).toEqual(
        rows,
      );
      expect(await rowsOf(session, `select * from ${inlineRelation(columns, [], dialect)} t`)).toEqual([]);
    });

    test("loads a large lookup, and an empty one in its place", async () => {
      const session = await db.open();
      const relation = await session.load(
        "ids",
        ids,
        Array.from({ length: 100_000 }, (_, index) => [BigInt(index)]),
      );
      expect(await valueOf(session, `select sum(id) from ${relation}`)).toBe("4999950000");
      expect(await valueOf(session, `select count(*) from ${await session.load("ids", ids, [])}`)).toBe(0n);
    });

    test("reads values of every size among nulls", async () => {
      const session = await db.open();
      for (const size of [250, 251, 70_000, 2 ** 24 - 9, 20_000_000]) {
        const rows = await rowsOf(
          session,
          `select case when n <> 2 then repeat('x', ${size}) end, n from (${series(3)}) t`,
        );
        expect(rows.map(([text, n]) => [text?.length, Number(n)])).toEqual([
          [size, 1],
          [undefined, 2],
          [size, 3],
        ]);
      }
    });

    test("in a whole run gives exact values, with a lookup and literals, on a host in any zone", async () => {
      const sql = `-- it's; one statement
        select 9007199254740993, cast(5.1 as decimal(9, 2)), timestamp '2026-05-06 07:08:09.123456', date '2026-03-01',
          {{ "O'Neil; \\\\" | literal }}, name from {{ ref('regions') }} r where id = '2'`;
      const files = { "lookups/regions.csv": "id,name\n1,North\n2,Zoë 東京\n" };
      const { file, status, printed } = await db.run(sql, { files, env: { TZ: "Pacific/Auckland" } });
      expect(status, printed).toBe(0);
      expect(readFileSync(file, "utf8")).toBe(
        "9007199254740993,5.10,2026-05-06 07:08:09.123456,2026-03-01,O'Neil; \\,Zoë 東京\r\n",
      );
    });

    test("in a whole run is opened again after a drop, but a lost statement is sent once and delivers nothing", async () => {
      const proxy = await FaultProxy.start(db.server.port);
      proxy.after(1, () => proxy.cut());
      proxy.loseReplyOnce(async () => count() > 1);
      const fields = { port: proxy.port, retry_wait: "10ms" };
      const { dir, file, status, printed } = await db.run("insert into ledger values (2); select 1", { fields });
      expect([status, existsSync(file), count()], printed).toEqual([1, false, 2]);
      expect(printed).toMatch(/Trying again[^]*was lost/);
      expect(readdirSync(dir, { recursive: true }).filter((name) => name.includes(".csv"))).toEqual([]);
    });
  });
}
