import {
  type Column,
  columnIdentifier,
  DreError,
  fromFirstWord,
  type Host,
  lookupRelation,
  quoteIdentifier,
  type ResultStream,
  type Row,
  type Session,
  sqlTypeName,
  stringLiteral,
  type Value,
} from "@dre/core/plugin";
import { createsTemporary, Route, Watchdog } from "@dre/wire";
import { Backend, ServerError } from "./backend.js";
import { dialect } from "./dialect.js";
import type { Fields } from "./fields.js";
import { signIn } from "./sign-in.js";
import { Transactions } from "./transactions.js";
import { Types } from "./types.js";
import { SERVER_ID, watched } from "./watched.js";

const EXPLAINABLE = /^(select|with|values|table|insert|update|delete|merge)\b/i;
const CREATE_TABLE_AS =
  /^create\s+(\w+\s+){0,2}(table|materialized\s+view)\s+(if\s+not\s+exists\s+)?([^\s("]|"[^"]*")+\s*(\([^()]*\)\s*)?\bas\b/i;
/** The session may not write, as on a replica, or lacks the privilege. */
const NO_TEMPORARY_TABLES = ["25006", "0A000", "42501"];

export function openSession(fields: Fields, host: Host, readOnly: boolean): Promise<Session> {
  const route = new Route("postgres", { ...fields, database: fields.database ?? fields.dbname ?? fields.user }, host);
  return route.open(async (stream) => {
    const own = await signIn(stream, route);
    const backend = new Backend(own.link, route);
    const [processId, serverId] = (await backend.query(setUp(fields))).at(-1)!;
    const transactions = new Transactions(backend);
    if (fields.isolation === "repeatable_read") await transactions.takeSnapshot();
    const session = watched(route, own, backend, Number(processId) === own.processId ? serverId! : undefined);
    return new PostgresSession(backend, transactions, new Watchdog(own.link, route, session), readOnly);
  });
}

function setUp({ role, schema }: Fields): string {
  const front = schema && stringLiteral(quoteIdentifier(schema, dialect), dialect);
  return [
    role && `set role ${quoteIdentifier(role, dialect)}`,
    front &&
      `select set_config('search_path', concat_ws(', ', ${front}, nullif(current_setting('search_path'), '')), false)`,
    // Floats inside arrays and JSON arrive as text, which a lower setting would round.
    "set extra_float_digits = 3",
    `select pg_catalog.pg_backend_pid(), ${SERVER_ID}`,
  ]
    .filter(Boolean)
    .join("; ");
}

class PostgresSession implements Session {
  private readonly types: Types;

  constructor(
    private readonly backend: Backend,
    private readonly transactions: Transactions,
    private readonly watchdog: Watchdog,
    private readonly readOnly: boolean,
  ) {
    this.types = new Types(backend);
  }

  execute(sql: string, limit = Infinity): Promise<ResultStream | undefined> {
    const { backend, transactions, watchdog, readOnly } = this;
    return watchdog.guard(async () => {
      const mayCreate = readOnly && createsTemporary(sql);
      await (readOnly ? transactions.enclose(mayCreate ? "read write" : "read only") : transactions.leave());
      const decoders = await this.start(sql, limit);
      if (!decoders) {
        await backend.finish();
        await (mayCreate ? transactions.leaveTemporaryWork() : transactions.leave());
        return undefined;
      }
      let wanted = limit;
      const next = async () => {
        const batch = await backend.nextBatch(decoders, wanted);
        wanted -= batch?.length ?? 0;
        if (!batch && mayCreate) await transactions.leaveTemporaryWork();
        return batch;
      };
      return { columns: decoders.map(({ column }) => column), batches: watchdog.batches(next) };
    });
  }

  async check(sql: string): Promise<boolean> {
    if (![EXPLAINABLE, CREATE_TABLE_AS].some((form) => form.test(fromFirstWord(sql)))) return false;
    return this.watchdog.guard(async () => {
      await this.transactions.enclose("read only");
      await this.start(`explain (analyze false) ${sql}`, Infinity);
      await this.backend.finish();
      return true;
    });
  }

  load(name: string, columns: readonly Column[], rows: readonly Row[]): Promise<string | undefined> {
    const relation = lookupRelation(name, dialect);
    const definitions = columns.map(
      ({ name, type }) => `${columnIdentifier(name, dialect)} ${sqlTypeName(type, dialect)}`,
    );
    const lines = rows.map((row) => `${row.map(copyText).join("\t")}\n`);
    return this.watchdog.guard(async () => {
      try {
        await this.transactions.enclose("read write");
        await this.backend.query(`drop table if exists pg_temp.${relation}`);
        await this.backend.query(`create temp table ${relation} (${definitions.join(", ")})`);
      } catch (error) {
        if (error instanceof ServerError && NO_TEMPORARY_TABLES.includes(error.sqlState)) return undefined;
        throw error;
      }
      await this.backend.copyIn(`copy pg_temp.${relation} from stdin`, lines);
      // Nothing else gathers statistics on a temporary table, and joins are planned badly without them.
      await this.backend.query(`analyze pg_temp.${relation}`);
      await this.transactions.leave();
      return relation;
    });
  }

  commit(): Promise<void> {
    return this.watchdog.guard(() => this.transactions.commit());
  }

  close(): Promise<void> {
    return this.watchdog.close();
  }

  private async start(sql: string, limit: number) {
    if (sql.includes("\0")) throw new DreError("The statement holds a NUL character, which PostgreSQL cannot take.");
    const fields = await this.backend.describe(sql);
    const decoders = fields && (await this.types.decodersFor(fields));
    this.backend.start(decoders?.map(({ binary }) => binary === true) ?? [], limit);
    return decoders;
  }
}

const copyEscapes: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };

function copyText(value: Value): string {
  return value === null ? "\\N" : String(value).replace(/[\\\t\n\r]/g, (character) => copyEscapes[character]!);
}
