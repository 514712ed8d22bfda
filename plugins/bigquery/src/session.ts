import { type Batch, DreError, type Host, type ResultStream, type Session } from "@dre/core/plugin";
import { batchesOfCells, readAhead, resultOf, sessionOn, tidyUp, type Warehouse } from "@dre/warehouse";
import { Api, Refusal } from "./api.js";
import { readerFor } from "./columns.js";
import { dialect } from "./dialect.js";
import type { Fields } from "./fields.js";
import { type Finished, isScript, Jobs, unlessFailed } from "./jobs.js";
import { Credentials } from "./sign-in.js";

export async function openSession(fields: Fields, host: Host): Promise<Session> {
  const api = new Api(fields, await Credentials.of(fields, host));
  const jobs = new Jobs(api, fields, host);
  jobs.location ??= await datasetLocation(api, fields, host);
  const { job } = await jobs.runOnce("select 1", 0);
  const { statistics } = job.statistics?.sessionInfo ? job : await jobs.describe(job.jobReference.jobId);
  jobs.sessionId = statistics?.sessionInfo?.sessionId;
  if (!jobs.sessionId) throw new DreError("BigQuery started no session.");
  return sessionOn(new BigQueryWarehouse(jobs, host), host);
}

/** A session stays where it began, and its first job names no table that would tell BigQuery where that should be. */
async function datasetLocation(api: Api, { project, dataset }: Fields, { signal }: Host): Promise<string | undefined> {
  if (!dataset) return undefined;
  try {
    const path = `${encodeURIComponent(project)}/datasets/${encodeURIComponent(dataset)}`;
    return (await api.get<{ location?: string }>({ path, signal })).location;
  } catch (error) {
    if (error instanceof Refusal && (error.status === 403 || error.status === 404) && !error.details.retryable)
      return undefined;
    throw error;
  }
}

/** DDL and DML report their table's schema, so a schema alone does not mean rows. */
function hasResultSet({ job, firstPage }: Finished): boolean {
  const mayHaveRows = job.statistics?.query?.statementType === "SELECT" || isScript(job);
  return mayHaveRows && firstPage.numDmlAffectedRows === undefined && Boolean(firstPage.schema?.fields?.length);
}

class BigQueryWarehouse implements Warehouse {
  readonly name = "BigQuery";
  readonly dialect = dialect;
  readonly temporary = "table";

  constructor(
    private readonly jobs: Jobs,
    private readonly host: Host,
  ) {}

  async execute(sql: string, limit: number): Promise<ResultStream | undefined> {
    const finished = await this.jobs.run(sql, limit);
    if (!hasResultSet(finished)) return undefined;
    const { job, firstPage } = finished;
    const readers = firstPage.schema!.fields!.map(readerFor);
    let wanted = limit;
    const pages = readAhead(firstPage, ({ pageToken, cells }, abandoned) => {
      wanted -= cells.cellCount / readers.length;
      if (!pageToken || wanted <= 0) return undefined;
      return this.jobs.page(
        job.jobReference.jobId,
        wanted,
        { pageToken },
        AbortSignal.any([this.host.signal, abandoned]),
      );
    });
    async function* batches(): AsyncGenerator<Batch> {
      for await (const { cells } of pages) yield* batchesOfCells(cells, readers);
    }
    const columns = readers.map(({ column }) => column);
    return resultOf(columns, batches(), {
      limit,
      total: firstPage.totalRows ? Number(firstPage.totalRows) : undefined,
    });
  }

  async check(sql: string): Promise<boolean> {
    const { statistics } = unlessFailed(await this.jobs.insert(sql, this.host.signal, { dryRun: true }));
    this.host.log("debug", `The statement would process ${statistics?.totalBytesProcessed ?? 0} bytes.`);
    return true;
  }

  close(): Promise<void> {
    return tidyUp(this.host, "end the BigQuery session", (signal) =>
      this.jobs.insert("call BQ.ABORT_SESSION()", signal),
    );
  }
}
