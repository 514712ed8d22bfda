import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import {
  type Answer,
  type CommonTypes,
  daysOf,
  MockWarehouse,
  type Page,
  type Reply,
  type Request,
  rowCountOf,
  secondsOf,
} from "./warehouse.js";

/** A type's name, or an entry of `rowtype` without its name. */
type Type = string | object;
type Login = Readonly<Record<string, unknown>>;

interface Query {
  readonly sql: string;
  readonly answer: Answer<Type>;
  waits: number;
}

const KEY_HEADER = "x-amz-server-side-encryption-customer-key";
const statementTypes: Record<string, number> = {
  insert: 0x3100,
  alter: 0x4100,
  show: 0x4400,
  commit: 0x5100,
  create: 0x6000,
};

const succeeded = (data: object | null, code: string | null = null) => ({ success: true, code, message: null, data });
const failed = (code: string, message: string, data: object | null = null) => ({ success: false, code, message, data });

export class MockSnowflake extends MockWarehouse<Type> {
  readonly logins: Login[] = [];
  accepts = (login: Login) => login.PASSWORD === this.secret || login.TOKEN === this.secret;
  /** Raising it expires the session tokens that have been given out. */
  tokenEpoch = 0;
  /** Raising it expires the chunks' addresses. */
  linkEpoch = 0;
  private readonly queries = new Map<string, Query>();

  protected readonly commonTypes: CommonTypes<Type> = {
    integer: [{ type: "fixed", precision: 18, scale: 0 }],
    decimal: [{ type: "fixed", precision: 12, scale: 2 }],
    float: ["real"],
    text: ["text"],
    boolean: ["boolean", (text) => (text === "true" ? "1" : "0")],
    date: ["date", (text) => String(daysOf(text))],
    timestamp: [{ type: "timestamp_ntz", scale: 9 }, (text) => `${secondsOf(text)}.000000000`],
  };

  get entry() {
    const { hostname: host, port, protocol } = new URL(this.url);
    return {
      account: "acme-reports",
      user: "dre",
      password: this.secret,
      host,
      port: Number(port),
      protocol: protocol.slice(0, -1),
    };
  }

  protected async handle({ method, url, headers, body }: Request): Promise<Reply> {
    const [id = ""] = /[\da-f-]{36}/.exec(url.pathname) ?? [];
    const route = `${method} ${id ? url.pathname.replace(id, "ID") : url.pathname}`;
    if (route === "GET /chunks/ID") return this.chunk(this.queries.get(id)!, url.searchParams, headers);
    const json = JSON.parse(body.toString() || "{}") as {
      data: Login;
      sqlText: string;
      requestId: string;
      requestType: string;
    };
    if (route === "POST /session/v1/login-request") return { step: "connect", body: this.login(json.data) };
    const [, session = "", epoch] = /^Snowflake Token="(\w+)\.(\w+)"$/.exec(headers.authorization ?? "") ?? [];
    if (!this.sessions.has(session))
      return { body: failed("390111", "Session no longer exists.  New login required to access the service.") };
    if (route === "POST /session/token-request") {
      assert.deepEqual([epoch, json.requestType], ["master", "RENEW"]);
      return {
        body: succeeded({
          sessionToken: `${session}.${this.tokenEpoch}`,
          masterToken: `${session}.master`,
          validityInSecondsST: 3600,
          validityInSecondsMT: 14_400,
        }),
      };
    }
    if (epoch !== String(this.tokenEpoch))
      return { body: failed("390112", "Your session has expired. Please login again.") };
    switch (route) {
      case "POST /session":
        assert.equal(url.searchParams.get("delete"), "true");
        this.sessions.delete(session);
        return { body: succeeded(null) };
      case "POST /queries/v1/query-request":
        return { step: "statement", body: await this.begin(url.searchParams.get("requestId")!, json.sqlText) };
      case "GET /queries/ID/result":
        return { step: "status", body: await this.outcome(id) };
      case "POST /queries/v1/abort-request": {
        const query = this.queries.get(json.requestId);
        if (query && query.waits > 0) this.cancelled.push(query.sql);
        return { body: succeeded(null) };
      }
      default:
        return assert.fail("no such endpoint");
    }
  }

  private login(login: Login): object {
    this.logins.push(login);
    assert.equal(login.CLIENT_APP_ID, "JavaScript");
    if (!this.accepts(login)) return failed("390100", "Incorrect username or password was specified.");
    const session = `session${this.logins.length}`;
    this.sessions.add(session);
    const validity = { validityInSeconds: 3600, masterValidityInSeconds: 14_400 };
    return succeeded({
      token: `${session}.${this.tokenEpoch}`,
      masterToken: `${session}.master`,
      ...validity,
      sessionId: 1,
      parameters: [],
      mfaToken: "kept",
    });
  }

  private begin(id: string, sql: string): Promise<object> {
    const explained = /^explain using text ([^]*)/.exec(sql)?.[1];
    const answer = explained
      ? { ...this.table({ content: "text" }, [["GlobalStats:"]]), error: this.plan(explained).error }
      : this.run(sql);
    this.queries.set(id, { sql, answer, waits: answer.waits ?? 0 });
    return this.outcome(id);
  }

  private async outcome(queryId: string): Promise<object> {
    const query = this.queries.get(queryId)!;
    if (query.waits-- > 0)
      return sleep(10, succeeded({ queryId, getResultUrl: `/queries/${queryId}/result` }, "333333"));
    if (query.answer.error) return failed("001003", query.answer.error, { queryId, sqlState: "42000" });
    const answer = query.answer.columns
      ? query.answer
      : this.table({ status: "text" }, [["Statement executed successfully."]]);
    const [rowset = [], ...rest] = answer.pages ?? [];
    return succeeded({
      queryId,
      version: 1,
      statementTypeId: statementTypes[query.sql.split(" ")[0]!] ?? 0x1000,
      rowtype: answer.columns!.map(({ name, type }) => ({
        name,
        precision: null,
        scale: null,
        ...(typeof type === "string" ? { type } : type),
      })),
      rowset,
      total: rowCountOf(answer),
      qrmk: "key",
      chunks: rest.map((page, index) => ({
        url: `${this.url}/chunks/${queryId}?page=${index + 1}&epoch=${this.linkEpoch}`,
        rowCount: page.length,
      })),
    });
  }

  private chunk({ answer }: Query, query: URLSearchParams, headers: Request["headers"]): Reply {
    assert.deepEqual([headers[KEY_HEADER], headers.authorization], ["key", undefined]);
    const index = Number(query.get("page"));
    if (query.get("epoch") !== String(this.linkEpoch)) return { status: 403, body: {} };
    if (index === answer.failsAtPage) return { step: "page", status: 404, body: {} };
    const encode = (page: Page) => gzipSync(page.map((row) => JSON.stringify(row)).join(",\n"));
    return {
      step: "page",
      headers: { "content-type": "application/octet-stream", "content-encoding": "gzip" },
      body: this.pageBytes(answer, index, encode),
    };
  }
}
