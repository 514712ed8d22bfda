import type { Column, ResultStream } from "../data/batch.js";
import type { Row } from "../data/rows.js";
import type { Dialect } from "./dialect.js";
import type { Host } from "./host.js";
import type { Schema } from "./schema.js";

/** A database, chosen by a connection's `type`. */
export interface Source<Fields = unknown> {
  readonly name: string;
  /** The entry's keys beside `type`. `threads` is the engine's, and is passed on only when declared here. */
  readonly fields: Schema<Fields>;
  readonly dialect: Dialect;
  /** True when only one Binding at a time may use this entry, as with a file that has a single writer. */
  exclusive?(fields: Fields): boolean;
  /** True when nothing lasts from one statement to the next. A Binding with several statements is then refused. */
  readonly stateless?: boolean;
  /** The engine tries again after a `retryable` failure. It never repeats anything else. */
  open(fields: Fields, host: Host, mode: { readonly readOnly: boolean }): Promise<Session>;
  /** A throwaway database on disk under `dir`, with no access to other files or the network. Local data tests run in it. */
  workspace?(dir: string, host: Host): Promise<Workspace>;
}

export interface Workspace extends Session {
  /** Loads a result exactly into a new table of this name, or fails. */
  import(name: string, result: ResultStream): Promise<void>;
}

/** One database session, private to a Binding. It gets one request at a time, and stops when `host.signal` aborts. */
export interface Session {
  /**
   * Runs exactly one statement, once, reading at most `limit` rows. Resolves to undefined when the statement has no
   * result set. The engine always starts on the batches, and ends or abandons them before its next request.
   */
  execute(sql: string, limit?: number): Promise<ResultStream | undefined>;
  /** Has the database verify a statement without running it. False means that it cannot check this kind. */
  check?(sql: string): Promise<boolean>;
  /**
   * Puts a lookup's rows in a temporary table or view, and returns its name as SQL: usually `lookupRelation(name,
   * dialect)`. When absent, or when it resolves to undefined because this account may not make one, the rows are inlined.
   */
  load?(name: string, columns: readonly Column[], rows: readonly Row[]): Promise<string | undefined>;
  /** Called once the Binding's queries have all succeeded, to commit a transaction that the session holds. */
  commit?(): Promise<void>;
  close(): Promise<void>;
}
