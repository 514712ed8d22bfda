import { randomUUID } from "node:crypto";
import { DreError, type Host, isDreError, type ResultStream, type Session } from "@dre/core/plugin";
import { isExplainable, rereading, sessionOn, tidyUp, type Warehouse } from "@dre/warehouse";
import { Client } from "./client.js";
import { dialect } from "./dialect.js";
import type { Fields } from "./fields.js";
import { type QueryData, streamOf } from "./results.js";

const stillRunning = new Set(["333333", "333334"]);

/** Two chunks are in memory at a time, and they would otherwise grow to 160 MB. */
const parameters = { CLIENT_RESULT_CHUNK_SIZE: 48 };

/** By the first hexadecimal digit of `statementTypeId`. */
const families = { dml: 3, session: 4, transaction: 5, ddl: 6 };

export async function openSession(fields: Fields, host: Host): Promise<Session> {
  return sessionOn(new SnowflakeWarehouse(await Client.connect(fields, host), host), host);
}

/** Snowflake answers every statement with rows, if only a count or a status. */
function hasResultSet({ statementTypeId = 0, rowtype = [] }: QueryData): boolean {
  const family = statementTypeId >> 12;
  // `show` and `describe` are of one family with `use` and `alter session`.
  if (family === families.session) return !(rowtype.length === 1 && rowtype[0]!.name === "status");
  return family !== families.dml && family !== families.transaction && family !== families.ddl;
}

class SnowflakeWarehouse implements Warehouse {
  readonly name = "Snowflake";
  readonly dialect = dialect;
  readonly temporary = "table";

  constructor(
    private readonly client: Client,
    private readonly host: Host,
  ) {}

  async execute(sql: string, limit: number): Promise<ResultStream | undefined> {
    const data = await this.run(sql);
    if (!data.rowtype) throw new DreError("DRE does not run `put` or `get`, which move files to and from a stage.");
    return hasResultSet(data) ? streamOf(data, limit, this.client, this.host) : undefined;
  }

  async check(sql: string): Promise<boolean> {
    if (!isExplainable(sql)) return false;
    await this.run(`explain using text ${sql}`);
    return true;
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private async run(sqlText: string): Promise<QueryData> {
    const { client, host } = this;
    const requestId = randomUUID();
    try {
      const request = {
        sqlText,
        parameters,
        disableOfflineChunks: false,
        queryContextDTO: client.service.getQueryContextDTO(),
      };
      let reply = await client.call<QueryData>(
        `/queries/v1/query-request?requestId=${requestId}`,
        request,
        host.signal,
      );
      while (stillRunning.has(reply.code ?? "")) {
        const { getResultUrl } = reply.data;
        reply = await rereading(host, () => client.call<QueryData>(getResultUrl!, undefined, host.signal));
      }
      client.service.deserializeQueryContext(reply.data.queryContext);
      return reply.data;
    } catch (error) {
      const hasEnded = isDreError(error) && error.details.kind === "query";
      const abort = (signal: AbortSignal) =>
        client.call(`/queries/v1/abort-request?requestId=${randomUUID()}`, { requestId }, signal);
      if (!hasEnded) await tidyUp(host, "cancel the query", abort);
      throw error;
    }
  }
}
