import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type Column, DreError, type Host, quoteIdentifier, type ResultStream, type Workspace } from "@dre/core/plugin";
import type { PreparedStatement, Result } from "@duckdb/node-bindings";
import { appendBatch, storedTypeName } from "./appending.js";
import { openSealed } from "./database.js";
import { dialect } from "./dialect.js";
import { native } from "./native.js";
import { DuckDbSession } from "./session.js";

const MAX_DIGITS = 38;

export async function openWorkspace(dir: string, host: Host): Promise<Workspace> {
  host.signal.throwIfAborted();
  const limits = {
    memory_limit: "512MB",
    threads: "1",
    temp_directory: join(dir, "spill"),
    max_temp_directory_size: "2GB",
  };
  return new DuckDbWorkspace(await openSealed(join(dir, "workspace.duckdb"), limits), host);
}

class DuckDbWorkspace extends DuckDbSession implements Workspace {
  /** Runs queries only, so that no test changes what the next one sees. */
  protected override runPrepared(prepared: PreparedStatement): Promise<Result> {
    if (native.prepared_statement_type(prepared) !== native.StatementType.SELECT) {
      throw new DreError("A local test must be a query.");
    }
    return super.runPrepared(prepared);
  }

  async import(name: string, { columns, batches }: ResultStream): Promise<void> {
    const table = quoteIdentifier(name, dialect);
    const definitions = columns.map(({ name, type }) => `${quoteIdentifier(name, dialect)} ${storedTypeName(type)}`);
    await this.run(`create table ${table} (${definitions.join(", ")})`);
    const appender = native.appender_create_ext(this.database.connection, null, null, name);
    try {
      for await (const batch of batches) {
        // Appending is synchronous, and a cancellation can only arrive between turns of the event loop.
        await setImmediate();
        this.host.signal.throwIfAborted();
        appendBatch(appender, columns, batch);
      }
    } finally {
      native.appender_close_sync(appender);
    }
    for (const column of columns) if (column.type.kind === "numeric") await this.fixScale(table, column);
  }

  /** DuckDB has no decimal of varying scale, so the column takes the largest scale that its values need. */
  private async fixScale(table: string, { name }: Column): Promise<void> {
    const column = quoteIdentifier(name, dialect);
    const places = `length(rtrim(split_part(${column}, '.', 2), '0'))`;
    const scale = await this.textOf(`select coalesce(max(${places}), 0)::varchar from ${table}`);
    await this.run(`alter table ${table} alter ${column} type decimal(${MAX_DIGITS}, ${scale})`).catch(
      (cause: unknown) => {
        this.host.signal.throwIfAborted();
        throw new DreError(
          `Column "${name}" does not fit a decimal of ${MAX_DIGITS} digits. Round or cast it in the query.`,
          { cause },
        );
      },
    );
  }
}
