import { setTimeout as sleep } from "node:timers/promises";
import { thrift } from "@databricks/sql";
import type {
  TFetchResultsResp,
  TGetOperationStatusResp,
  TGetResultSetMetadataResp,
  TOperationHandle,
  TSessionHandle,
  TSparkDirectResults,
} from "@databricks/sql/thrift/TCLIService_types.js";
import { cancellable, DreError, type Host } from "@dre/core/plugin";
import { rereading, tidyUp } from "@dre/warehouse";
import Int64 from "node-int64";
import { type Client, checkStatus } from "./client.js";

const { TFetchOrientation, TOperationState: State } = thrift.TCLIService_types;

const ROWS_PER_FETCH = 100_000;
const LONGEST_POLL_WAIT_MS = 1000;

const unfinished = new Set([State.INITIALIZED_STATE, State.PENDING_STATE, State.RUNNING_STATE]);

/** One statement on the warehouse. A quick one comes back with its status, columns and first rows in `direct`. */
export class Operation {
  private isRunning = true;
  private hasFetched = false;

  private constructor(
    private readonly client: Client,
    private readonly operationHandle: TOperationHandle,
    private readonly direct: TSparkDirectResults,
    private readonly maxRows: Int64,
    private readonly host: Host,
  ) {}

  static async start(
    client: Client,
    sessionHandle: TSessionHandle,
    statement: string,
    limit: number,
    host: Host,
  ): Promise<Operation> {
    const maxRows = new Int64(Math.max(1, Math.min(limit, ROWS_PER_FETCH)));
    const { operationHandle, directResults } = await client.call((driver) =>
      driver.executeStatement({
        sessionHandle,
        statement,
        runAsync: true,
        getDirectResults: { maxRows },
        canReadArrowResult: true,
        canDownloadResult: true,
        canDecompressLZ4Result: false,
        useArrowNativeTypes: {
          timestampAsArrow: true,
          decimalAsArrow: true,
          complexTypesAsArrow: true,
          intervalTypesAsArrow: false,
        },
      }),
    );
    return new Operation(client, operationHandle!, directResults ?? {}, maxRows, host);
  }

  /** Waits for the statement's end. Resolves to undefined when it has no result set. */
  async finish(): Promise<TGetResultSetMetadataResp | undefined> {
    const { client, operationHandle, direct, host } = this;
    const status = await this.finalStatus();
    this.isRunning = false;
    if (status.operationState !== State.FINISHED_STATE) {
      const ending = `The statement ended on the warehouse as ${State[status.operationState!]}.`;
      throw new DreError(status.displayMessage ?? status.errorMessage ?? ending, { kind: "query" });
    }
    if (!(status.hasResultSet ?? operationHandle.hasResultSet)) return undefined;
    const metadata =
      direct.resultSetMetadata ??
      (await rereading(host, () => client.call((driver) => driver.getResultSetMetadata({ operationHandle }))));
    checkStatus(metadata.status);
    return metadata;
  }

  /** The next rows, or links to them. Each fetch moves the server's cursor, so a lost one is never repeated. */
  async fetch(): Promise<TFetchResultsResp> {
    const { operationHandle, maxRows } = this;
    const isFirst = !this.hasFetched;
    this.hasFetched = true;
    if (isFirst && this.direct.resultSet) {
      checkStatus(this.direct.resultSet.status);
      return this.direct.resultSet;
    }
    const orientation = isFirst ? TFetchOrientation.FETCH_FIRST : TFetchOrientation.FETCH_NEXT;
    return this.client.call((driver) => driver.fetchResults({ operationHandle, orientation, maxRows, fetchType: 0 }));
  }

  async close(): Promise<void> {
    const { client, operationHandle } = this;
    if (this.direct.closeOperation) return;
    await tidyUp(this.host, "end the statement", async (signal) => {
      if (this.isRunning) await client.call((driver) => driver.cancelOperation({ operationHandle }), signal);
      await client.call((driver) => driver.closeOperation({ operationHandle }), signal);
    });
  }

  private async finalStatus(): Promise<TGetOperationStatusResp> {
    const { client, operationHandle, host } = this;
    const ask = () => rereading(host, () => client.call((driver) => driver.getOperationStatus({ operationHandle })));
    let status = this.direct.operationStatus ?? (await ask());
    checkStatus(status.status);
    for (let wait = 20; unfinished.has(status.operationState!); wait = Math.min(wait * 1.5, LONGEST_POLL_WAIT_MS)) {
      await cancellable(host.signal, (signal) => sleep(wait, undefined, { signal }));
      status = await ask();
    }
    return status;
  }
}
