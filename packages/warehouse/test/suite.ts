// What the three warehouse sources are all tested for, each through its real SDK.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import {
  conformanceValues,
  createCertificate,
  describeNeeding,
  describeSource,
  listen,
  openssl,
  parseSettings,
  queryRows,
  tempDir,
  testHost,
} from "@dre/testkit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";

const cli = join(import.meta.dirname, "../../cli/bin/dre.js");
const upTo = (count) => Array.from({ length: count }, (_, index) => [String(index + 1)]);

export const series = (mock, count, more = {}) =>
  mock.answer(`series ${count}`, { ...mock.table({ n: "integer" }, upTo(count)), ...more });

/** A mock for one test, which fails if the mock got a request that it did not understand. */
export async function started(mock) {
  await mock.start();
  onTestFinished(() => {
    mock.stop();
    expect(mock.violations).toEqual([]);
  });
  return mock;
}

export async function openOn(source, mock, settings = {}, host = testHost()) {
  const session = await source.open(await parseSettings(source.fields, { ...mock.entry, ...settings }), host, {
    readOnly: false,
  });
  onTestFinished(() => session.close());
  return session;
}

/** The kind of a column of this wire type, and its values as DRE reads them. */
export async function readColumn(source, mock, type, values) {
  const sql = mock.answer("select v", { columns: [{ name: "v", type }], pages: [values.map((value) => [value])] });
  const { columns, rows } = await queryRows(await openOn(source, mock), sql);
  return [columns[0].type.kind, ...rows.flat()];
}

/**
 * The conformance suite on the mock, and on a live account when `DRE_TEST_<NAME>` holds its profile entry as JSON.
 * `values` gives each conformance value's SQL where it is not the standard one, and its columns on the wire.
 */
export function describeConformance(source, createMock, { series: seriesSql, values, ...statements }) {
  const sqlOf = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, value && (value.sql ?? conformanceValues[name].sql)]),
  );
  const suite = { ...statements, series: seriesSql, values: sqlOf };

  describe("on a mock", () => {
    const mock = createMock();
    beforeAll(async () => {
      await mock.start();
      mock.answer(suite.slow, { waits: Infinity });
      mock.answer(suite.noResult, {});
      mock.answer(suite.failsMidway, { ...mock.table({ n: "integer" }, upTo(5000)), failsAtPage: 2 });
      for (const [name, value] of Object.entries(values).filter(([, value]) => value)) {
        const columns = conformanceValues[name].names.map((column) => ({ name: column, type: value.type }));
        mock.answer(sqlOf[name], { columns, pages: value.row ? [[value.row]] : [] });
      }
    });
    afterAll(() => {
      mock.stop();
      expect(mock.violations).toEqual([]);
    });
    describeSource(source, {
      ...suite,
      fields: () => mock.entry,
      series: (count) => mock.answer(seriesSql(count), mock.table({ n: "integer" }, upTo(count))),
    });
  });

  const variable = `DRE_TEST_${source.name.toUpperCase()}`;
  const entry = process.env[variable];
  if (entry) describe("on a live account", () => describeSource(source, { ...suite, fields: JSON.parse(entry) }));
  else describe(`${source.name} on a live account (needs ${variable})`, () => test.skip("conforms", () => {}));
}

export function describeFaults(source, createMock, { rereadsPages = true } = {}) {
  async function connected(settings = {}) {
    const mock = await started(createMock());
    const host = testHost();
    return { mock, host, session: await openOn(source, mock, settings, host) };
  }
  const finalFailure = { details: { retryable: false } };

  test("waits for a statement that is still running", async () => {
    const { mock, session } = await connected();
    expect((await queryRows(session, series(mock, 4000, { waits: 3 }))).rows).toHaveLength(4000);
    expect(mock.statements).toHaveLength(1);
  });

  test("outlasts a lost answer about a running statement", async () => {
    const { mock, session } = await connected();
    mock.fault = { step: "status", how: "drop", times: 1 };
    expect((await queryRows(session, series(mock, 2, { waits: 3 }))).rows).toHaveLength(2);
    expect(mock.statements).toHaveLength(1);
  });

  test("gives the warehouse's own words for a statement that fails while it runs", async () => {
    const { mock, session } = await connected();
    const sql = mock.answer("select 1 / 0", { waits: 2, error: "Division by zero" });
    await expect(session.execute(sql)).rejects.toMatchObject({ message: "Division by zero", ...finalFailure });
  });

  test("reads only a little ahead of a slow consumer", async () => {
    const { mock, session } = await connected();
    const batches = (await session.execute(series(mock, 30_000))).batches[Symbol.asyncIterator]();
    await batches.next();
    await sleep(200);
    expect(mock.count("page")).toBeLessThanOrEqual(2);
    await batches.return();
  });

  test.each(["drop", "cut", "stall", 503])(
    "fails when pages stop arriving: %s",
    async (how) => {
      const { mock, session } = await connected(how === "stall" ? { timeout: "1s" } : {});
      mock.fault = { step: "page", how };
      await expect(queryRows(session, series(mock, 6000))).rejects.toMatchObject(finalFailure);
      expect(mock.statements).toHaveLength(1);
    },
    15_000,
  );

  test.runIf(rereadsPages)("reads a page again after a blip, with no row lost or doubled", async () => {
    const { mock, session } = await connected();
    mock.fault = { step: "page", how: "cut", times: 1 };
    expect((await queryRows(session, series(mock, 6000))).rows.map((row) => row.map(String))).toEqual(upTo(6000));
  });

  test("fails when a page has fewer rows than it should", async () => {
    const { mock, session } = await connected();
    await expect(queryRows(session, series(mock, 6000, { shortPage: 2 }))).rejects.toThrow(
      /has \d+ rows, but \d+ arrived/,
    );
  });

  test.each(["drop", "cut", 503])(
    "never sends a statement twice when its reply is lost: %s",
    async (how) => {
      const { mock, session } = await connected();
      mock.fault = { step: "statement", how, times: 1 };
      const sql = mock.answer("insert into t values (1)", {});
      await session.execute(sql).catch((error) => expect(error).toMatchObject(finalFailure));
      expect(mock.statements).toEqual([sql]);
    },
    15_000,
  );

  test("cancels a statement on the server, and still ends its session", async () => {
    const { mock, host, session } = await connected();
    const sql = mock.answer("select slowly", { waits: Infinity });
    const running = session.execute(sql);
    await vi.waitFor(() => expect(mock.count("status")).toBeGreaterThan(0), 10_000);
    host.abort();
    await expect(running).rejects.toMatchObject({ details: { kind: "cancelled" } });
    expect(mock.cancelled).toEqual([sql]);
    await session.close();
    expect(mock.sessions.size).toBe(0);
  });

  test("fails, and opens no other session, when its own has ended", async () => {
    const { mock, session } = await connected();
    mock.sessions.clear();
    await expect(session.execute(series(mock, 1))).rejects.toThrow(/session/i);
    expect([mock.sessions.size, mock.statements]).toEqual([0, []]);
  });

  test("refused credentials fail at once", async () => {
    const mock = await started(createMock());
    const { entry } = mock;
    mock.secret = "another";
    await expect(openOn(source, mock, entry)).rejects.toSatisfy(
      ({ details }) => details.kind === "auth" && !details.retryable,
    );
  });

  test("a connection that drops while connecting may be tried again", async () => {
    const mock = await started(createMock());
    mock.fault = { step: "connect", how: "drop" };
    await expect(openOn(source, mock)).rejects.toMatchObject({ details: { retryable: true } });
    expect(mock.count("connect")).toBe(1);
  });

  test("checks a statement without running it, and warns of a lookup's slow path", async () => {
    const { mock, host, session } = await connected();
    expect(await session.check(mock.answer("-- Why\nselect 1 as n", {}))).toBe(true);
    await expect(session.check("select nonsense")).rejects.toThrow("Syntax error in: select nonsense");
    expect(mock.statements).toEqual([]);
    await session.load("rates", [{ name: "a", type: { kind: "text" } }], []);
    expect(host.warnings).toEqual([expect.stringContaining("no bulk path")]);
  });
}

/** Runs the built CLI on a project with one csv report. */
export async function runReport(source, entry, sql, env = {}, signal) {
  const dir = tempDir();
  const files = {
    "dre_project.yml": { name: "test", default_profile: "warehouse" },
    "dependencies.yml": { plugins: [source.name, "csv"] },
    "profiles.yml": {
      connections: { warehouse: { targets: { dev: { type: source.name, retry_wait: "10ms", ...entry } } } },
      destinations: { disk: { targets: { dev: { type: "local" } } } },
    },
    "reports/report/report.yml": {
      queries: ["data"],
      output: { format: "csv", destination: { profile: "disk", path: "out.csv" } },
    },
    "reports/report/data.sql": sql,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [cli, "run"],
      { cwd: dir, env: { ...process.env, ...env } },
      (error, stdout, stderr) => {
        const csv = existsSync(join(dir, "out.csv")) ? readFileSync(join(dir, "out.csv"), "utf8") : undefined;
        resolve({ dir, csv, status: error?.code ?? 0, printed: stdout + stderr });
      },
    );
    signal?.addEventListener("abort", () => child.kill("SIGINT"));
  });
}

export function describeRuns(source, createMock) {
  describeNeeding([openssl], "over TLS", () => {
    test("reads from a server that is trusted, and sends nothing to one that is not", async () => {
      const mock = await started(createMock());
      const { key, cert, certPath } = createCertificate(tempDir());
      const port = Number(new URL(mock.url).port);
      const front = createServer({ key, cert }, (client) =>
        pipeline(client, connect(port, "127.0.0.1"), client, () => {}),
      );
      mock.url = `https://127.0.0.1:${await listen(front)}`;
      onTestFinished(() => front.close());
      await expect(openOn(source, mock)).rejects.toThrow(/certificate/);
      expect(mock.requests).toEqual([]);
      const { csv, printed } = await runReport(source, mock.entry, series(mock, 4000), {
        NODE_EXTRA_CA_CERTS: certPath,
      });
      expect(csv, printed).toBe(`n\r\n${upTo(4000).join("\r\n")}\r\n`);
    });
  });

  describe("through the CLI", () => {
    test("connects at the second try, runs two statements in one session, and delivers exact values", async () => {
      const mock = await started(createMock());
      mock.fault = { step: "connect", how: "drop", times: 1 };
      const kinds = { id: "integer", amount: "decimal", day: "date", at: "timestamp", note: "text" };
      const row = ["9007199254740993", "5.10", "2026-03-01", "2026-05-06 07:08:09", "Zoë"];
      const statements = [
        mock.answer("create temporary table t as select 'it\\'s; fine' as a", {}),
        mock.answer("select * from t", mock.table(kinds, [row])),
      ];
      const { status, printed, csv } = await runReport(source, mock.entry, statements.join(";\n"), {
        TZ: "Pacific/Auckland",
      });
      expect(status, printed).toBe(0);
      expect(csv).toBe(`id,amount,day,at,note\r\n${row.join()}\r\n`);
      expect(mock.statements).toEqual(statements);
    });

    test("Ctrl-C cancels the statement and ends the session", async () => {
      const [mock, interrupt] = [await started(createMock()), new AbortController()];
      const sql = mock.answer("select slowly", { waits: Infinity });
      const running = runReport(source, mock.entry, sql, {}, interrupt.signal);
      await vi.waitFor(() => expect(mock.count("status")).toBeGreaterThan(0), 20_000);
      interrupt.abort();
      expect((await running).csv).toBeUndefined();
      expect([mock.cancelled, mock.sessions.size]).toEqual([[sql], 0]);
    }, 30_000);

    test("delivers nothing when the connection is lost in the middle of a result", async () => {
      const mock = await started(createMock());
      mock.fault = { step: "page", how: "cut" };
      const { status, printed, csv } = await runReport(source, mock.entry, series(mock, 6000));
      expect([status, csv, mock.statements.length, mock.sessions.size]).toEqual([1, undefined, 1, 0]);
      expect(printed).toMatch(/query-failed/);
    }, 30_000);
  });
}
