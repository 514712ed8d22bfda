import { isNull, type ResultStream, type Session, type Source, textReaderFor, types } from "@dre/core/plugin";
import { describe, expect, onTestFinished, test } from "vitest";
import { type ConformanceValue, type ConformanceValueName, conformanceValues } from "./conformance-values.js";
import { csvOf } from "./csv.js";
import { parseSettings, type TestHost, testHost } from "./host.js";
import { queryRows } from "./read.js";
import { undescribedSettings } from "./settings.js";

/** Statements in the source's own language. A test whose statement is left out does not run. */
export interface SourceSuite {
  /** The profile entry, as written in YAML. */
  readonly fields?: object | (() => object | Promise<object>);
  /** Gives one column holding 1 to `count`, in order. */
  series(count: number): string;
  /** Is refused. */
  readonly invalid: string;
  /** Fails after some of its rows. */
  readonly failsMidway?: string;
  /** Runs for a minute or more. */
  readonly slow?: string;
  /** Has no result set. */
  readonly noResult?: string;
  /** Is refused in a read-only session, and would succeed in another. */
  readonly writes?: string;
  /**
   * Runs the table of `conformanceValues`. Give a statement where its standard SQL will not do, and `false` for a
   * value that the database does not have. `{}` takes them all as they are.
   */
  readonly values?: Partial<Record<ConformanceValueName, string | false>>;
  /** Gives a loaded lookup's columns `id, label, ratio, active, day`, by `id`. Default: standard SQL. */
  selectLookup?(relation: string): string;
}

const MANY_ROWS = 10_000;

/** The duties of every source. */
export function describeSource<Fields>(source: Source<Fields>, suite: SourceSuite): void {
  async function open(host: TestHost = testHost(), readOnly = false): Promise<Session> {
    const settings = typeof suite.fields === "function" ? await suite.fields() : (suite.fields ?? {});
    const session = await source.open(await parseSettings(source.fields, settings), host, { readOnly });
    onTestFinished(() => session.close());
    return session;
  }
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => [String(index + 1)]);
  const series = async (session: Session, count: number, limit?: number) =>
    textsOf((await session.execute(suite.series(count), limit))!);
  const given = (sql: string | undefined, name: string, body: (sql: string) => Promise<void>) => {
    if (sql !== undefined) test(name, () => body(sql));
  };

  describe(`the ${source.name} source conforms`, () => {
    test("has a valid name, and describes every field", () => {
      expect(source.name).toMatch(/^[a-z0-9_]+$/);
      expect(undescribedSettings(source.fields)).toEqual([]);
    });

    test("streams every row in order", async () => {
      expect(await series(await open(), MANY_ROWS)).toEqual(upTo(MANY_ROWS));
    });

    test("stops at the limit", async () => {
      const session = await open();
      for (const limit of [0, 3, 2500]) expect(await series(session, MANY_ROWS, limit)).toEqual(upTo(limit));
    });

    test("takes another statement after a result is abandoned", async () => {
      const session = await open();
      const batches = (await session.execute(suite.series(MANY_ROWS)))!.batches[Symbol.asyncIterator]();
      await batches.next();
      await batches.return?.();
      expect(await series(session, 2)).toEqual(upTo(2));
    });

    test("stays usable after refusing a statement", async () => {
      const session = await open();
      await expect(drain(session, suite.invalid)).rejects.toThrow();
      expect(await series(session, 2)).toEqual(upTo(2));
    });

    given(suite.failsMidway, "never passes off a failure as the end of the rows", async (sql) => {
      await expect(drain(await open(), sql)).rejects.toThrow();
    });

    given(suite.noResult, "tells no result set from an empty one", async (sql) => {
      expect(await (await open()).execute(sql)).toBeUndefined();
    });

    given(suite.slow, "stops when the run is cancelled", async (sql) => {
      const host = testHost();
      const running = drain(await open(host), sql);
      setTimeout(() => host.abort(), 200);
      await expect(running).rejects.toThrow();
    });

    given(suite.writes, "refuses to write in a read-only session", async (sql) => {
      const session = await open(testHost(), true);
      await expect(drain(session, sql)).rejects.toThrow();
      expect(await series(session, 2)).toEqual(upTo(2));
    });

    test("checks statements, if it can", async () => {
      const session = await open();
      if (!session.check) return;
      expect(await session.check(suite.series(2))).toBe(true);
      await expect(session.check(suite.invalid)).rejects.toThrow();
    });

    test("loads a lookup exactly, if it can", async () => {
      const session = await open();
      if (!session.load) return;
      const columns = Object.entries(lookupTypes).map(([name, type]) => ({ name, type }));
      const relation = (await session.load("rates", columns, lookupRows))!;
      const sql = suite.selectLookup?.(relation) ?? `select * from ${relation} order by id`;
      const { rows } = await queryRows(session, sql);
      expect(rows.map(([id, ...rest]) => [String(id), ...rest])).toEqual(
        lookupRows.map(([id, ...rest]) => [String(id), ...rest]),
      );
    });

    for (const [name, value] of Object.entries<ConformanceValue>(suite.values ? conformanceValues : {})) {
      const sql = suite.values?.[name as ConformanceValueName] ?? value.sql;
      given(sql || undefined, `keeps the value ${name}`, async (statement) => {
        const result = (await (await open()).execute(statement))!;
        expect(await textsOf(result)).toEqual(value.rows);
        // Some databases fold names to upper case.
        expect(result.columns.map((column) => column.name.toLowerCase())).toEqual(value.names);
        for (const { type } of result.columns) expect(value.kinds).toContain(type.kind);
      });
      given(sql || undefined, `writes the value ${name} as the csv that every source gives`, async (statement) => {
        const result = (await (await open()).execute(statement))!;
        const columns = result.columns.map((column) => ({ ...column, name: column.name.toLowerCase() }));
        expect(await csvOf({ ...result, columns })).toBe(`${value.names.join(",")}\r\n${value.csv}`);
      });
    }
  });
}

const lookupTypes = {
  id: types.int64,
  label: types.text,
  ratio: types.float64,
  active: types.boolean,
  day: types.date,
};
const lookupRows = [
  [1n, 'O\'Neil \\ "Zoë";\t--\n', 0.1, true, "1899-12-30"],
  [2n, null, null, null, null],
  [9007199254740993n, "", -2.5e-7, false, "2031-03-09"],
];

async function drain(session: Session, sql: string): Promise<void> {
  const result = await session.execute(sql);
  for await (const batch of result?.batches ?? []) expect(batch.length).toBeGreaterThan(0);
}

/** Reads the batches only after the last has arrived, since a source may not reuse what it has handed on. */
async function textsOf({ columns, batches }: ResultStream): Promise<(string | null)[][]> {
  const all = [];
  for await (const batch of batches) all.push(batch);
  return all.flatMap(({ length, vectors }) => {
    expect(length).toBeGreaterThan(0);
    const readers = vectors.map((vector, index) => textReaderFor(columns[index]!.type, vector));
    return Array.from({ length }, (_, row) => readers.map((read, i) => (isNull(vectors[i]!, row) ? null : read(row))));
  });
}
