import type { Masker } from "../config/secrets.js";
import type { Batch, ResultStream } from "../data/batch.js";
import { failure } from "../errors/diagnostics.js";
import { DreError, type Place, toDreError } from "../errors/error.js";
import { type Dialect, inlineRelation } from "../plugin/dialect.js";
import type { Host } from "../plugin/host.js";
import { retrying } from "../plugin/retrying.js";
import type { Session } from "../plugin/source.js";
import type { Lookup } from "../project/lookups/lookup.js";
import type { Binding } from "../project/model.js";
import type { Endpoints } from "./endpoints.js";
import { SqlLiterals } from "./sql-literals.js";

/** One database session, with DRE's logging, error codes and care for secrets around it. */
export class Connection {
  private readonly loaded = new Map<Lookup, Promise<string>>();
  private statementsSent = 0;

  constructor(
    readonly name: string,
    readonly dialect: Dialect,
    private readonly session: Session,
    private readonly context: {
      host: Host;
      masker: Masker;
      stateless?: boolean | undefined;
      literals?: SqlLiterals | undefined;
      silence?(silent: boolean): void;
    },
  ) {}

  private failureOf(thrown: unknown, sql: string, at?: Place): DreError {
    const error = toDreError(thrown, { code: "query-failed", at });
    return this.context.literals?.maskError(error, sql) ?? error;
  }

  /** Logs the statement, and gives the function that turns its failures into DRE's. */
  private announce(sql: string, at: Place | undefined): (error: unknown) => DreError {
    const { host, masker, literals } = this.context;
    host.signal.throwIfAborted();
    literals?.learn(sql, this.dialect);
    host.log("debug", `SQL on ${this.name}:\n${sql}`);
    const holdsSecret = masker.holdsSecret(sql);
    this.context.silence?.(holdsSecret);
    return (error) => {
      const failed = this.failureOf(error, sql, at);
      if (!holdsSecret) return failed;
      // The database may quote the statement cut short or altered, where masking would miss it.
      return new DreError("The statement failed. It holds a secret, so the database's own words are withheld.", {
        ...failed.details,
        hint: undefined,
      });
    };
  }

  async execute(sql: string, at?: Place, limit?: number): Promise<ResultStream | undefined> {
    if (this.context.stateless && this.statementsSent++ > 0) {
      throw failure(
        "invalid-field",
        `The connection "${this.name}" cannot hold a session, so a Binding may send it only one statement.`,
        at,
      );
    }
    const explain = this.announce(sql, at);
    const result = await this.session.execute(sql, limit).catch((error: unknown) => Promise.reject(explain(error)));
    async function* explained(batches: AsyncIterable<Batch>): AsyncGenerator<Batch> {
      try {
        yield* batches;
      } catch (error) {
        throw explain(error);
      }
    }
    return result && { columns: result.columns, batches: explained(result.batches) };
  }

  /** Runs a statement to its end, and drops any rows. */
  async perform(sql: string, at?: Place): Promise<void> {
    for await (const _ of (await this.execute(sql, at))?.batches ?? []) this.context.host.signal.throwIfAborted();
  }

  /** False when the database cannot check such a statement. */
  async check(sql: string, at: Place): Promise<boolean> {
    const explain = this.announce(sql, at);
    return (await this.session.check?.(sql).catch((error: unknown) => Promise.reject(explain(error)))) ?? false;
  }

  /** The lookup's temporary table, loaded once. A source that cannot load one gets the rows as a subquery. */
  load(lookup: Lookup): Promise<string> {
    const loadOnce = async () => {
      const { columns, rows } = await lookup.read();
      const table = await this.session.load?.(lookup.name, columns, rows).catch((error: unknown) => {
        throw this.failureOf(error, "", { file: lookup.file });
      });
      if (table !== undefined) return table;
      this.context.host.log(
        "warn",
        `The connection "${this.name}" has no temporary tables, so the lookup "${lookup.name}" is written into the SQL.`,
      );
      return inlineRelation(columns, rows, this.dialect);
    };
    if (!this.loaded.has(lookup)) this.loaded.set(lookup, loadOnce());
    return this.loaded.get(lookup)!;
  }

  async commit(): Promise<void> {
    await this.session.commit?.().catch((error: unknown) => Promise.reject(this.failureOf(error, "")));
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

/** A Binding's sessions: one for each connection, opened when first needed. */
export class Sessions {
  /** Set for a Binding with `secret_columns`, whose SQL may itself hold secrets. */
  readonly literals: SqlLiterals | undefined;
  private readonly host: Host;
  private readonly opened = new Map<string, Promise<Connection>>();
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly endpoints: Endpoints,
    host: Host,
    private readonly masker: Masker,
    /** Absent for checks that belong to no Binding. */
    private readonly binding?: Binding,
  ) {
    const readsSecrets = masker.enabled && binding?.queries.some(({ secretColumns }) => secretColumns.length > 0);
    const literals = readsSecrets ? new SqlLiterals(masker) : undefined;
    this.literals = literals;
    this.host = literals ? { ...host, log: (level, message) => host.log(level, literals.mask(message)) } : host;
  }

  get(name: string, at?: Place): Promise<Connection> {
    if (!this.opened.has(name)) this.opened.set(name, this.open(name, at));
    return this.opened.get(name)!;
  }

  private async open(name: string, at: Place | undefined): Promise<Connection> {
    const { plugin, fields } = await this.endpoints.get("connection", name, at);
    const readOnly = this.binding?.report.managed === false;
    let isSilent = false;
    const host: Host = { ...this.host, log: (level, message) => isSilent || this.host.log(level, message) };
    try {
      host.signal.throwIfAborted();
      const session = await retrying(() => plugin.open(fields, host, { readOnly }), fields, host);
      const silence = (silent: boolean) => void (isSilent = silent);
      return new Connection(name, plugin.dialect, session, {
        host: this.host,
        masker: this.masker,
        stateless: plugin.stateless,
        literals: this.literals,
        silence,
      });
    } catch (error) {
      const { message, details } = toDreError(error, { code: "connection-failed" });
      throw new DreError(`Connecting to "${name}" failed: ${message}`, { ...details, cause: error });
    }
  }

  /** Rows of a per-row output render side by side, and a session takes one request at a time. */
  inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.lastTurn.then(action, action);
    this.lastTurn = result;
    return result;
  }

  async commit(): Promise<void> {
    for (const connection of this.opened.values()) await (await connection).commit();
  }

  async close(): Promise<void> {
    const connections = [...this.opened.values()];
    this.opened.clear();
    await Promise.allSettled(connections.map(async (connection) => (await connection).close()));
  }
}
