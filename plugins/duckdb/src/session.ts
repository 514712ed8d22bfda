import {
  type Column,
  DreError,
  fromFirstWord,
  type Host,
  lookupRelation,
  lookupTable,
  messageOf,
  quoteIdentifier,
  type ResultStream,
  type Row,
  type Session,
  sqlTypeName,
} from "@dre/core/plugin";
import type { PreparedStatement, Result } from "@duckdb/node-bindings";
import { Cursor } from "./cursor.js";
import { type OpenDatabase, openDatabase } from "./database.js";
import { dialect } from "./dialect.js";
import type { Fields } from "./fields.js";
import { withProjectPaths } from "./file-names.js";
import { native } from "./native.js";
import { streamOf } from "./results.js";

const INTERRUPT_EVERY_MS = 20;
const explainable = /^(select|with|from|values|table|insert|update|delete|merge|create)\b/i;

export async function openSession(fields: Fields, host: Host, readOnly: boolean): Promise<Session> {
  host.signal.throwIfAborted();
  return new DuckDbSession(await openDatabase(fields, host, readOnly), host);
}

export class DuckDbSession implements Session {
  private zone = "UTC";
  private cursor: Cursor | undefined;
  private closed = false;
  private interrupting: NodeJS.Timeout | undefined;

  constructor(
    protected readonly database: OpenDatabase,
    protected readonly host: Host,
  ) {
    host.signal.addEventListener("abort", this.keepInterrupting);
  }

  /** DuckDB forgets an interrupt that arrives just before a statement starts, so it is repeated. */
  private readonly keepInterrupting = () => {
    this.interrupting = setInterval(() => native.interrupt(this.database.connection), INTERRUPT_EVERY_MS).unref();
  };

  async execute(sql: string, limit = Infinity): Promise<ResultStream | undefined> {
    const result = await this.start(withProjectPaths(sql, this.host.projectDir));
    const cursor = this.follow(result);
    if (native.result_return_type(result) === native.ResultType.QUERY_RESULT) {
      return streamOf(cursor, this.zone, limit);
    }
    await cursor.close();
    if (/time\s*zone/i.test(sql)) this.zone = await this.textOf("select current_setting('TimeZone')");
    return undefined;
  }

  async check(sql: string): Promise<boolean> {
    if (!explainable.test(fromFirstWord(sql))) return false;
    await this.run(`explain ${withProjectPaths(sql, this.host.projectDir)}`);
    return true;
  }

  async load(name: string, columns: readonly Column[], rows: readonly Row[]): Promise<string> {
    const relation = lookupRelation(name, dialect);
    const definitions = columns.map(
      ({ name, type }) => `${quoteIdentifier(name, dialect)} ${sqlTypeName(type, dialect)}`,
    );
    await this.run(`create or replace temp table ${relation} (${definitions.join(", ")})`);
    const appender = native.appender_create_ext(this.database.connection, "temp", "main", lookupTable(name));
    for (const row of rows) {
      // The appender casts text to the column's type, which is exact for every type that a lookup has.
      for (const value of row) {
        if (value === null) native.append_null(appender);
        else native.append_varchar(appender, String(value));
      }
      native.appender_end_row(appender);
    }
    native.appender_close_sync(appender);
    return relation;
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.cursor?.close();
    this.host.signal.removeEventListener("abort", this.keepInterrupting);
    clearInterval(this.interrupting);
    this.database.close();
  }

  protected async run(sql: string): Promise<void> {
    await this.cursor?.close();
    native.destroy_result_sync(await this.request(() => native.query(this.database.connection, sql)));
  }

  /** DuckDB expands some single statements, such as `pivot`, into several. The last has the result. */
  private async start(sql: string): Promise<Result> {
    await this.cursor?.close();
    const { connection } = this.database;
    const { extracted_statements: statements, statement_count: count } = await this.request(() =>
      native.extract_statements(connection, sql),
    );
    if (count === 0) throw new DreError(native.extract_statements_error(statements) || "The statement is empty.");
    const execute = async (index: number, how: (prepared: PreparedStatement) => Promise<Result>) => {
      const prepared = await this.request(() => native.prepare_extracted_statement(connection, statements, index));
      return this.request(() => how(prepared)).finally(() => native.destroy_prepare_sync(prepared));
    };
    for (let index = 0; index < count - 1; index++) {
      native.destroy_result_sync(await execute(index, native.execute_prepared));
    }
    return execute(count - 1, (prepared) => this.runPrepared(prepared));
  }

  /** Anything but a query must run to its end, however few of its rows are read. */
  protected runPrepared(prepared: PreparedStatement): Promise<Result> {
    return native.prepared_statement_type(prepared) === native.StatementType.SELECT
      ? native.execute_prepared_streaming(prepared)
      : native.execute_prepared(prepared);
  }

  private follow(result: Result): Cursor {
    this.cursor = new Cursor(
      result,
      () => this.request(() => native.fetch_chunk(result)),
      () => native.interrupt(this.database.connection),
    );
    return this.cursor;
  }

  /** The result of a query that returns one text. */
  protected async textOf(sql: string): Promise<string> {
    const { batches } = (await this.execute(sql))!;
    let text = "";
    for await (const { vectors } of batches) text = Buffer.from(vectors[0]!.data).toString();
    return text;
  }

  /** One call to DuckDB, which a cancelled run interrupts. */
  private async request<T>(call: () => Promise<T>): Promise<T> {
    const { signal } = this.host;
    try {
      signal.throwIfAborted();
      return await call();
    } catch (cause) {
      if (signal.aborted) throw new DreError("The query was cancelled.", { kind: "cancelled", cause });
      throw new DreError(messageOf(cause), { cause });
    }
  }
}
