import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  type Answer,
  type CommonTypes,
  MockWarehouse,
  type Reply,
  type Request,
  rowCountOf,
  type Step,
} from "./warehouse.js";

/** A type's name, or a field without its name. */
type Type = string | object;

interface Insert {
  jobReference: { projectId: string; jobId: string; location?: string };
  configuration: {
    dryRun?: boolean;
    query: {
      query: string;
      useLegacySql?: boolean;
      createSession?: boolean;
      connectionProperties?: { key: string; value: string }[];
    };
  };
}

interface Job {
  readonly sql: string;
  readonly answer: Answer<Type>;
  readonly resource: object;
  readonly problem: Problem | undefined;
  waits: number;
}

interface Problem {
  readonly reason: string;
  readonly message: string;
}

const LOCATION = "asia-south1";

function refusal(status: number, problem: Problem, step?: Step): Reply {
  return { step, status, body: { error: { code: status, message: problem.message, errors: [problem] } } };
}

export class MockBigQuery extends MockWarehouse<Type> {
  /** The reasons for which the next jobs fail. */
  readonly jobFailures: string[] = [];
  readonly inserts: Insert[] = [];
  compresses = true;
  private readonly jobs = new Map<string, Job>();

  protected readonly commonTypes: CommonTypes<Type> = {
    integer: ["INTEGER"],
    decimal: [{ type: "NUMERIC", precision: "12", scale: "2" }],
    float: ["FLOAT"],
    text: ["STRING"],
    boolean: ["BOOLEAN"],
    date: ["DATE"],
    timestamp: ["DATETIME", (text) => text.replace(" ", "T")],
  };

  get entry() {
    return { method: "oauth-secrets", token: this.secret, project: "acme", api_endpoint: this.url };
  }

  protected async handle({ method, url, headers, body }: Request): Promise<Reply> {
    if (headers.authorization !== `Bearer ${this.secret}`)
      return refusal(401, { reason: "authError", message: "Invalid Credentials" });
    const [, collection, id = "", action = ""] =
      /^\/bigquery\/v2\/projects\/[\w-]+\/(\w+)(?:\/([\w-]+))?(\/\w+)?$/.exec(url.pathname) ?? [];
    const route = `${method} ${collection}${action}`;
    if (route === "GET datasets") return { body: { location: LOCATION } };
    if (route === "POST jobs") {
      assert.match(headers["content-type"] ?? "", /^application\/json/);
      return this.insert(JSON.parse(body.toString()) as Insert);
    }
    const job = this.jobs.get(id);
    if (!job || url.searchParams.get("location") !== LOCATION)
      return refusal(404, { reason: "notFound", message: `Not found: Job ${id}` });
    if (route === "GET jobs")
      return {
        body: {
          ...job.resource,
          status: job.waits > 0 ? { state: "RUNNING" } : { state: "DONE", errorResult: job.problem },
        },
      };
    if (route === "POST jobs/cancel") {
      if (job.waits > 0) this.cancelled.push(job.sql);
      return { body: { job: job.resource } };
    }
    assert.equal(route, "GET queries");
    const reply = await this.results(job, url.searchParams);
    const isCompressed =
      this.compresses &&
      Buffer.isBuffer(reply.body) &&
      /gzip/.test(headers["accept-encoding"] ?? "") &&
      /gzip/.test(headers["user-agent"] ?? "");
    return isCompressed
      ? { ...reply, body: gzipSync(reply.body as Buffer), headers: { "content-encoding": "gzip" } }
      : reply;
  }

  private insert(insert: Insert): Reply {
    const { jobReference, configuration } = insert;
    const { query: sql, useLegacySql, createSession, connectionProperties } = configuration.query;
    this.inserts.push(insert);
    assert.equal(useLegacySql, false);
    assert.ok(!this.jobs.has(jobReference.jobId), "a job's ID was used twice");
    const sessionId = createSession
      ? `session${this.inserts.length}`
      : connectionProperties!.find(({ key }) => key === "session_id")!.value;
    if (createSession) this.sessions.add(sessionId);
    else assert.equal(jobReference.location, LOCATION);
    if (!this.sessions.has(sessionId))
      return refusal(400, {
        reason: "invalid",
        message: `Session ${sessionId} has expired and is no longer available.`,
      });
    if (configuration.dryRun) {
      const { error } = this.plan(sql);
      return error
        ? refusal(400, { reason: "invalidQuery", message: error })
        : { body: { jobReference, statistics: { totalBytesProcessed: "1234" } } };
    }
    const endsSession = /^call BQ\.ABORT_SESSION\(\)$/i.test(sql) && this.sessions.delete(sessionId);
    const answer = createSession ? this.table({ f0_: "integer" }, [["1"]]) : endsSession ? {} : this.run(sql);
    const reason = this.jobFailures.shift() ?? (answer.error && "invalidQuery");
    const statementType = /^begin/.test(sql) ? "SCRIPT" : answer.columns ? "SELECT" : "CREATE_TABLE";
    const resource = {
      jobReference: { ...jobReference, location: LOCATION },
      statistics: { sessionInfo: { sessionId }, query: { statementType } },
    };
    const problem = reason ? { reason, message: answer.error ?? `The job failed with ${reason}.` } : undefined;
    this.jobs.set(jobReference.jobId, { sql, answer, resource, problem, waits: answer.waits ?? 0 });
    return { step: createSession ? "connect" : "statement", body: { ...resource, status: { state: "RUNNING" } } };
  }

  private async results(job: Job, query: URLSearchParams): Promise<Reply> {
    const { answer, problem } = job;
    assert.equal(query.get("formatOptions.useInt64Timestamp"), "true");
    if (job.waits-- > 0)
      return sleep(10, { step: "status", body: { kind: "bigquery#getQueryResultsResponse", jobComplete: false } });
    if (problem) return refusal(problem.reason === "invalidQuery" ? 400 : 503, problem);
    if (!answer.columns)
      return { body: { schema: { fields: [{ name: "id", type: "INTEGER" }] }, totalRows: "0", jobComplete: true } };
    const index = Number(query.get("pageToken") ?? 0);
    if (index === answer.failsAtPage)
      return refusal(403, { reason: "accessDenied", message: "Access Denied: Table" }, "page");
    const head = JSON.stringify({
      schema: {
        fields: answer.columns.map(({ name, type }) => ({
          name,
          mode: "NULLABLE",
          ...(typeof type === "string" ? { type } : type),
        })),
      },
      totalRows: String(rowCountOf(answer)),
      pageToken: index + 1 < (answer.pages?.length ?? 0) ? String(index + 1) : undefined,
    });
    const rows = this.pageBytes(answer, index, (page) => {
      // Google writes these characters as escapes.
      const json = JSON.stringify(page.map((row) => ({ f: row.map((v) => ({ v })) }))).replace(
        /[<>=]/g,
        (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`,
      );
      return Buffer.from(page.length > 0 ? `,"rows":${json}` : "");
    });
    return {
      step: index > 0 ? "page" : undefined,
      body: Buffer.concat([Buffer.from(head.slice(0, -1)), rows, Buffer.from(',"jobComplete":true}')]),
    };
  }
}
