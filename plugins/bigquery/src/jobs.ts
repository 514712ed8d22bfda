// Runs statements as jobs. Their IDs are chosen here, so that a lost reply leads to asking, never to a second job.
import { randomUUID } from "node:crypto";
import { DreError, type Host, isDreError, retrying, toDreError } from "@dre/core/plugin";
import { asFinal, rereading, tidyUp } from "@dre/warehouse";
import { type Api, type Call, isTemporary, type Problem, Refusal } from "./api.js";
import type { Fields } from "./fields.js";
import { type Page, parsePage } from "./pages.js";

const LONGEST_POLL_MS = 10_000;
const ROWS_PER_PAGE = 50_000;

export interface Job {
  readonly jobReference: { readonly jobId: string; readonly location?: string | undefined };
  readonly status?: { readonly errorResult?: Problem };
  readonly statistics?: {
    readonly totalBytesProcessed?: string;
    readonly sessionInfo?: { readonly sessionId?: string };
    readonly query?: { readonly statementType?: string };
  };
}

export interface Finished {
  readonly job: Job;
  readonly firstPage: Page;
}

/** A job that BigQuery says has ended in failure. */
class JobFailure extends DreError {
  constructor(
    problem: Problem,
    readonly job: Job,
  ) {
    super(problem.message ?? "The job failed.", { retryable: isTemporary(problem) });
  }
}

export class Jobs {
  location: string | undefined;
  /** Until it is set, a job starts a session. */
  sessionId: string | undefined;

  constructor(
    private readonly api: Api,
    private readonly fields: Fields,
    private readonly host: Host,
  ) {
    this.location = fields.location;
  }

  /** Sends a statement without waiting for its end. */
  insert(sql: string, signal: AbortSignal, { jobId = newJobId(), dryRun = false } = {}): Promise<Job> {
    const {
      project,
      execution_project,
      dataset,
      priority,
      maximum_bytes_billed,
      job_execution_timeout_seconds: limit,
    } = this.fields;
    const query = {
      query: sql,
      useLegacySql: false,
      priority: priority.toUpperCase(),
      maximumBytesBilled: maximum_bytes_billed?.toString(),
      defaultDataset: dataset && { projectId: project, datasetId: dataset },
      ...(this.sessionId
        ? { connectionProperties: [{ key: "session_id", value: this.sessionId }] }
        : { createSession: true }),
    };
    return this.api.post<Job>(
      { ...this.call("jobs", signal), query: {}, timeout: this.fields.job_creation_timeout_seconds },
      {
        jobReference: { projectId: execution_project, jobId, location: this.location },
        configuration: { dryRun, jobTimeoutMs: limit ? String(limit) : undefined, query },
      },
    );
  }

  /** Runs a statement to its end. It runs again only when BigQuery says that it failed, and that this may pass. */
  run(sql: string, limit: number): Promise<Finished> {
    const deadline = Date.now() + (this.fields.job_retry_deadline_seconds ?? Infinity);
    const attempt = () =>
      this.runOnce(sql, limit).catch((error: unknown) => {
        // A script that fails keeps what its earlier statements did.
        const mayRerun = error instanceof JobFailure && !isScript(error.job) && Date.now() < deadline;
        throw mayRerun ? error : asFinal(error);
      });
    return retrying(attempt, { ...this.fields, retries: this.fields.job_retries }, this.host);
  }

  async runOnce(sql: string, limit: number): Promise<Finished> {
    const jobId = newJobId();
    const { job_execution_timeout_seconds: timeout } = this.fields;
    try {
      const started = await this.start(sql, jobId);
      this.location ??= started.jobReference.location;
      const deadline = Date.now() + (timeout || Infinity);
      for (;;) {
        const firstPage = await this.poll(jobId, limit, deadline);
        if (firstPage.jobComplete)
          return { job: started.statistics?.query?.statementType ? started : await this.describe(jobId), firstPage };
        if (Date.now() < deadline) continue;
        throw new DreError(`The query was stopped after ${timeout! / 1000}s.`, {
          kind: "timed_out",
          hint: "Raise `job_execution_timeout_seconds`.",
        });
      }
    } catch (error) {
      if (isWorthCancelling(error))
        await tidyUp(this.host, "cancel the job", (signal) => this.api.post(this.call(`jobs/${jobId}/cancel`, signal)));
      throw error;
    }
  }

  page(jobId: string, limit: number, query: Call["query"], signal = this.host.signal): Promise<Page> {
    const call = this.call(`queries/${jobId}`, signal, {
      "formatOptions.useInt64Timestamp": true,
      maxResults: Math.min(limit, ROWS_PER_PAGE),
      ...query,
    });
    return rereading({ ...this.host, signal }, async () => parsePage(await this.api.download(call)));
  }

  describe(jobId: string): Promise<Job> {
    return rereading(this.host, () => this.api.get<Job>(this.call(`jobs/${jobId}`, this.host.signal)));
  }

  private async start(sql: string, jobId: string): Promise<Job> {
    const job = await this.insert(sql, this.host.signal, { jobId }).catch((error: unknown) => {
      const mayHaveStarted = isDreError(error) && error.details.retryable;
      return mayHaveStarted ? this.describe(jobId).catch(() => Promise.reject(error)) : Promise.reject(error);
    });
    return unlessFailed(job);
  }

  private async poll(jobId: string, limit: number, deadline: number): Promise<Page> {
    const timeoutMs = Math.ceil(
      Math.max(0, Math.min(LONGEST_POLL_MS, (this.fields.timeout || Infinity) / 2, deadline - Date.now())),
    );
    try {
      return await this.page(jobId, limit, { timeoutMs });
    } catch (error) {
      // A failed job and a failed request get the same answer here.
      if (error instanceof Refusal)
        unlessFailed(await this.describe(jobId).catch(() => Promise.reject(asFinal(error))));
      throw error;
    }
  }

  private call(path: string, signal: AbortSignal, query?: Call["query"]): Call {
    return {
      path: `${encodeURIComponent(this.fields.execution_project)}/${path}`,
      query: { location: this.location, ...query },
      signal,
    };
  }
}

const newJobId = (): string => `dre_${randomUUID()}`;

/** Not when the job is over, never began, or is out of reach for want of a sign-in. */
function isWorthCancelling(error: unknown): boolean {
  const { kind, retryable } = toDreError(error).details;
  return !(error instanceof JobFailure || (error instanceof Refusal && !retryable) || kind === "auth");
}

export function unlessFailed(job: Job): Job {
  if (job.status?.errorResult) throw new JobFailure(job.status.errorResult, job);
  return job;
}

export function isScript(job: Job): boolean {
  return /^(SCRIPT|CALL|EXECUTE_IMMEDIATE)$/.test(job.statistics?.query?.statementType ?? "");
}
