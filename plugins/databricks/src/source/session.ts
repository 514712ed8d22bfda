import { setTimeout as sleep } from "node:timers/promises";
import { thrift } from "@databricks/sql";
import type { TGetResultSetMetadataResp, TSessionHandle } from "@databricks/sql/thrift/TCLIService_types.js";
import {
  cancellable,
  DreError,
  type Host,
  HttpClient,
  isDreError,
  type ResultStream,
  rowsOf,
  type Session,
  systemCodeOf,
} from "@dre/core/plugin";
import { asFinal, isExplainable, sessionOn, tidyUp, type Warehouse } from "@dre/warehouse";
import Int64 from "node-int64";
import { Client, Refusal } from "./client.js";
import { dialect } from "./dialect.js";
import type { Fields } from "./fields.js";
import { Operation } from "./operation.js";
import { streamOf } from "./results.js";

const ASK_AGAIN_MS = 5000;
const SHORTEST_WAIT_MS = 100;
const LOG_WAITING_EVERY_MS = 30_000;

/** `explain` succeeds on a bad query, and gives the error in place of a plan. */
const planningError = /^(?:== Physical Plan ==\s*)?(?:Error occurred during query planning:\s*|(?=[\w.]+Exception\b))/;

export async function openSession(fields: Fields, host: Host): Promise<Session> {
  const client = await Client.create(fields, host);
  try {
    const handle = await whenStarted(() => requestSession(client, fields), fields, host);
    return sessionOn(
      new DatabricksWarehouse(client, handle, new HttpClient("Databricks' result storage", fields, host.signal), host),
      host,
    );
  } catch (error) {
    client.release();
    throw isDreError(error) && systemCodeOf(error.cause) === "ECONNREFUSED" ? asFinal(error) : error;
  }
}

async function requestSession(
  client: Client,
  { catalog: catalogName, schema: schemaName }: Fields,
): Promise<TSessionHandle> {
  const { sessionHandle } = await client.call((driver) =>
    driver.openSession({
      client_protocol_i64: new Int64(thrift.TCLIService_types.TProtocolVersion.SPARK_CLI_SERVICE_PROTOCOL_V8),
      configuration: { timezone: "UTC" },
      canUseMultipleCatalogs: true,
      ...((catalogName ?? schemaName) && { initialNamespace: { catalogName, schemaName } }),
    }),
  );
  return sessionHandle!;
}

/** A warehouse that is starting answers 503 or 429. */
async function whenStarted<T>(request: () => Promise<T>, { retry_timeout }: Fields, host: Host): Promise<T> {
  const deadline = Date.now() + retry_timeout;
  for (let loggedAt = 0; ; ) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Refusal && (error.status === 503 || error.status === 429))) throw error;
      if (Date.now() >= deadline) {
        const hint = "Check the warehouse's state, or raise `retry_timeout`.";
        throw new DreError(`The warehouse did not start within ${retry_timeout / 1000}s. ${error.message}`, {
          kind: "connection",
          hint,
        });
      }
      if (Date.now() - loggedAt >= LOG_WAITING_EVERY_MS) {
        host.log("info", "Waiting for the Databricks warehouse to start.");
        loggedAt = Date.now();
      }
      const wait = Math.min(error.details.retryAfterMs ?? ASK_AGAIN_MS, LOG_WAITING_EVERY_MS, deadline - Date.now());
      await cancellable(host.signal, (signal) => sleep(Math.max(wait, SHORTEST_WAIT_MS), undefined, { signal }));
    }
  }
}

/** DML answers with counts of rows, and DDL with no column or an empty `Result`. */
function isOnlyStatus(sql: string, { schema }: TGetResultSetMetadataResp): boolean {
  const names = schema?.columns.map(({ columnName }) => columnName).join() ?? "";
  return names === "" || /^num_affected_rows(,num_\w+)*$/.test(names) || (names === "Result" && !isExplainable(sql));
}

class DatabricksWarehouse implements Warehouse {
  readonly name = "Databricks";
  readonly dialect = dialect;
  readonly temporary = "view";

  constructor(
    private readonly client: Client,
    private readonly sessionHandle: TSessionHandle,
    private readonly storage: HttpClient,
    private readonly host: Host,
  ) {}

  async execute(sql: string, limit: number): Promise<ResultStream | undefined> {
    const operation = await Operation.start(this.client, this.sessionHandle, sql, limit, this.host);
    try {
      const metadata = await operation.finish();
      if (metadata && !isOnlyStatus(sql, metadata))
        return streamOf(operation, metadata, limit, this.storage, this.host);
    } catch (error) {
      await operation.close();
      throw error;
    }
    await operation.close();
    return undefined;
  }

  async check(sql: string): Promise<boolean> {
    if (!isExplainable(sql)) return false;
    const result = await this.execute(`explain ${sql}`, Infinity);
    let plan = "";
    for await (const batch of result?.batches ?? []) plan += `${rowsOf(result!.columns, batch).join("\n")}\n`;
    if (planningError.test(plan)) throw new DreError(plan.replace(planningError, "").trim(), { kind: "query" });
    return true;
  }

  /** Ending the session also stops a statement whose handle never arrived. */
  async close(): Promise<void> {
    const { client, sessionHandle } = this;
    await tidyUp(this.host, "end the Databricks session", (signal) =>
      client.call((driver) => driver.closeSession({ sessionHandle }), signal),
    );
    client.release();
    await this.storage.close();
  }
}
