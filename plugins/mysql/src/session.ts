import {
  type Column,
  fromFirstWord,
  type Host,
  quoteIdentifier,
  type ResultStream,
  type Row,
  type Session,
} from "@dre/core/plugin";
import { createsTemporary, dialectChanged, Route, Watchdog } from "@dre/wire";
import { dialect, FOREIGN_MODE } from "./dialect.js";
import type { Fields } from "./fields.js";
import { loadLookup } from "./lookups.js";
import { signIn } from "./sign-in.js";
import { Thread } from "./thread.js";
import { Transactions } from "./transactions.js";
import { decoderFor, textDecoderFor } from "./types.js";
import { SERVER_ID, watched } from "./watched.js";

const QUERY = /^(select|with|values|table)\b/i;
/** Preparing any other statement checks only its syntax. */
const CHECKED = /^(select|with|values|table|insert|replace|update|delete|create\b[^]*\bselect)\b/i;
const CHANGES_ROWS = /^(insert|replace|update|delete)\b/i;
const UTC = "+00:00";
const NO_LIMIT = "18446744073709551615";

/** Beside the dialect's own, the settings whose defaults can cut a result short or change a value. */
const SETTINGS = [
  "names utf8mb4",
  `time_zone = '${UTC}'`,
  "autocommit = 1",
  `sql_select_limit = ${NO_LIMIT}`,
  "group_concat_max_len = 1073741824",
  // The server gives up on a client that is slow to read, as one that waits for a writer is.
  "net_write_timeout = 86400",
];

export function openSession(fields: Fields, host: Host, readOnly: boolean): Promise<Session> {
  const route = new Route("mysql", { ...fields, database: fields.schema ?? fields.database ?? fields.dbname }, host);
  return route.open(async (stream) => {
    const { link, connectionId } = await signIn(stream, route);
    const thread = new Thread(link);
    const [[mode, serverId, ownId] = []] = await thread.query(
      `select @@sql_mode, ${SERVER_ID}, connection_id() limit 1`,
    );
    const modes = mode!.split(",").filter((one) => !FOREIGN_MODE.test(one));
    await thread.query(`set ${SETTINGS.join(", ")}, sql_mode = '${modes.join(",")}'`);
    if (fields.role) await thread.query(`set role ${quoteIdentifier(fields.role, dialect)}`);
    const isolated = fields.isolation === "repeatable_read";
    if (isolated) await thread.query("set session transaction isolation level repeatable read");
    const identity = { connectionId, serverId: serverId!, isDirect: Number(ownId) === connectionId };
    const watchdog = new Watchdog(link, route, watched(route, thread, identity));
    return new MySqlSession(thread, new Transactions(thread, readOnly, isolated), watchdog, readOnly);
  });
}

class MySqlSession implements Session {
  private isUtc = true;
  private limit = Infinity;

  constructor(
    private readonly thread: Thread,
    private readonly transactions: Transactions,
    private readonly watchdog: Watchdog,
    private readonly readOnly: boolean,
  ) {}

  execute(sql: string, limit = Infinity): Promise<ResultStream | undefined> {
    const { thread, transactions, watchdog } = this;
    return watchdog.guard(async () => {
      if (this.readOnly && createsTemporary(sql)) {
        await transactions.createTemporary(sql);
        return undefined;
      }
      const isQuery = QUERY.test(fromFirstWord(sql));
      await transactions.enter();
      await this.limitRows(isQuery ? limit : Infinity);
      const result = await thread.start(sql);
      if (!result) {
        await this.conclude(sql);
        return undefined;
      }
      const decoders = result.fields.map((field) =>
        result.isBinary ? decoderFor(field, this.isUtc) : textDecoderFor(field),
      );
      let wanted = limit;
      const next = async () => {
        const batch = wanted > 0 ? await thread.nextBatch(decoders, wanted) : undefined;
        wanted -= batch?.length ?? 0;
        // Anything but a query must run to its end, however few of its rows are read.
        if (!isQuery && (!batch || wanted === 0)) await this.conclude(sql);
        return batch;
      };
      return { columns: decoders.map(({ column }) => column), batches: watchdog.batches(next) };
    });
  }

  async check(sql: string): Promise<boolean> {
    return CHECKED.test(fromFirstWord(sql)) && this.watchdog.guard(() => this.thread.prepare(sql));
  }

  load(name: string, columns: readonly Column[], rows: readonly Row[]): Promise<string | undefined> {
    return this.watchdog.guard(async () => {
      await this.transactions.enterWritable();
      return loadLookup(this.thread, name, columns, rows);
    });
  }

  commit(): Promise<void> {
    return this.watchdog.guard(() => this.transactions.commit());
  }

  close(): Promise<void> {
    return this.watchdog.close();
  }

  /** The server stops a query at the limit, unless the query has a `limit` of its own. */
  private async limitRows(limit: number): Promise<void> {
    if (limit === this.limit) return;
    await this.thread.query(`set sql_select_limit = ${Number.isSafeInteger(limit) ? Math.max(limit, 1) : NO_LIMIT}`);
    this.limit = limit;
  }

  /** Sees a statement that is not a query to its end. It may have changed what the session relies on. */
  private async conclude(sql: string): Promise<void> {
    await this.thread.finish();
    this.transactions.requireSnapshot();
    // Asking would reset `row_count()`, which the next statement may want.
    if (CHANGES_ROWS.test(fromFirstWord(sql))) return;
    const [[mode, zone, ...encodings] = []] = await this.thread.query(
      "select @@sql_mode, @@time_zone, @@character_set_client, @@character_set_results limit 1",
    );
    if (mode!.split(",").some((one) => FOREIGN_MODE.test(one))) throw dialectChanged("sql_mode");
    if (encodings.some((encoding) => encoding !== "utf8mb4")) throw dialectChanged("names");
    this.isUtc = zone === UTC || zone === "UTC";
  }
}
