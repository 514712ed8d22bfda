import {
  type Batch,
  type Column,
  type Dialect,
  fromFirstWord,
  type Host,
  inlineRelation,
  lookupRelation,
  type ResultStream,
  type Row,
  type Session,
  warnOnce,
} from "@dre/core/plugin";
import { asFinal } from "./requests.js";

/** What differs from one warehouse to the next. */
export interface Warehouse {
  readonly name: string;
  readonly dialect: Dialect;
  /** What a lookup is loaded into. */
  readonly temporary: "table" | "view";
  execute(sql: string, limit: number): Promise<ResultStream | undefined>;
  check(sql: string): Promise<boolean>;
  close(): Promise<void>;
}

/** True for queries and DML, which `explain` plans without running. */
export function isExplainable(sql: string): boolean {
  return /^(select|with|from|values|insert|update|delete|merge)\b/i.test(fromFirstWord(sql));
}

export function sessionOn(warehouse: Warehouse, host: Host): Session {
  const fail = (error: unknown) => Promise.reject(asFinal(error));
  async function* withFinalFailures(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
    try {
      yield* batches;
    } catch (error) {
      throw asFinal(error);
    }
  }
  let closing: Promise<void> | undefined;
  return {
    async execute(sql, limit = Infinity) {
      const result = await warehouse.execute(sql, limit).catch(fail);
      return result && { columns: result.columns, batches: withFinalFailures(result.batches) };
    },
    check: (sql) => warehouse.check(sql).catch(fail),
    load: (name, columns, rows) => loadLookup(warehouse, host, name, columns, rows).catch(fail),
    close: () => (closing ??= warehouse.close()),
  };
}

async function loadLookup(
  warehouse: Warehouse,
  host: Host,
  lookup: string,
  columns: readonly Column[],
  rows: readonly Row[],
): Promise<string> {
  const { name, dialect, temporary } = warehouse;
  const relation = lookupRelation(lookup, dialect);
  await warnOnce(
    host,
    `${name} has no bulk path for lookups, so ${relation} is sent as one statement. Keep a large lookup in a table.`,
  );
  const sql = `create or replace temporary ${temporary} ${relation} as ${inlineRelation(columns, rows, dialect)}`;
  for await (const _ of (await warehouse.execute(sql, Infinity))?.batches ?? []);
  return relation;
}
