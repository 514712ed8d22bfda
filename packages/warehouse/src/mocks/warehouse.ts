import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export type Page = readonly (readonly unknown[])[];

/** What a statement gives, with types and values as the service sends them. */
export interface Answer<Type = unknown> {
  /** Without them, the statement has no result set. */
  readonly columns?: readonly { readonly name: string; readonly type: Type }[];
  readonly pages?: readonly Page[];
  readonly error?: string;
  /** How many times the statement is reported as still running. */
  readonly waits?: number;
  /** This page, counted from 0, is answered with an error. */
  readonly failsAtPage?: number;
  /** This page arrives without its last row, and with no error. */
  readonly shortPage?: number;
}

export type CommonKind = "integer" | "decimal" | "float" | "text" | "boolean" | "date" | "timestamp";
export type CommonTypes<Type> = Record<CommonKind, readonly [type: Type, encode?: (text: string) => unknown]>;

export type Step = "connect" | "statement" | "status" | "page";

export interface Fault {
  readonly step: Step;
  /** `drop` loses the whole reply, `cut` its second half, and `stall` holds that half back. A number is an HTTP status. */
  readonly how: "drop" | "cut" | "stall" | number;
  /** Default: every time. */
  times?: number;
}

export interface Request {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface Reply {
  readonly step?: Step | undefined;
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body: Buffer | object;
}

export const ROWS_PER_PAGE = 1500;

const createsLookup = /^create or replace temporary (?:table|view) (dre_lookup_\w+) as \(select /;
const literal = /cast\((?:null|'?([^' ]+)'?) as [\w ]+\)|(?:date )?'((?:[^'\\]|\\[^])*)'|\b(true|false)\b/g;
const lookupKinds = { id: "integer", label: "text", ratio: "float", active: "boolean", day: "date" } as const;

/** It runs no SQL: it knows the statements that it is given answers for, and the rows of a loaded lookup. */
export abstract class MockWarehouse<Type = unknown> {
  url = "";
  /** The bearer token or password that it accepts. */
  secret = "secret";
  fault: Fault | undefined;
  readonly statements: string[] = [];
  readonly cancelled: string[] = [];
  readonly sessions = new Set<string>();
  readonly requests: (Request & { step?: Step | undefined })[] = [];
  /** Requests that the real service would not understand. */
  readonly violations: string[] = [];
  /** Answers a request in the service's place, as an identity provider would. */
  beside: ((request: Request) => Reply | undefined) | undefined;
  private readonly answers = new Map<string, Answer<Type>>();
  private readonly encoded = new WeakMap<Page, Buffer>();
  private readonly server = createServer((incoming, response) => void this.serve(incoming, response));

  /** A profile entry that reaches it. */
  abstract get entry(): Record<string, unknown>;
  protected abstract readonly commonTypes: CommonTypes<Type>;
  protected abstract handle(request: Request): Promise<Reply> | Reply;

  async start(): Promise<this> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  answer(sql: string, answer: Answer<Type>): string {
    this.answers.set(sql, answer);
    return sql;
  }

  /** An answer from values spelt as DRE spells them. */
  table(
    kinds: Readonly<Record<string, CommonKind>>,
    rows: readonly (readonly (string | null)[])[],
    pageSize = ROWS_PER_PAGE,
  ): Answer<Type> {
    const common = Object.values(kinds).map((kind) => this.commonTypes[kind]);
    const encoded = rows.map((row) =>
      row.map((text, index) => (text === null ? null : (common[index]![1] ?? String)(text))),
    );
    return {
      columns: Object.keys(kinds).map((name, index) => ({ name, type: common[index]![0] })),
      pages: Array.from({ length: Math.ceil(rows.length / pageSize) }, (_, page) =>
        encoded.slice(page * pageSize, (page + 1) * pageSize),
      ),
    };
  }

  count(step: Step): number {
    return this.requests.filter((request) => request.step === step).length;
  }

  protected run(sql: string): Answer<Type> {
    this.statements.push(sql);
    const lookup = createsLookup.exec(sql)?.[1];
    if (!lookup) return this.plan(sql);
    const unescape = (text?: string) =>
      text?.replace(/\\([^])/g, (_, next: string) => ({ n: "\n", r: "\r" })[next] ?? next);
    const values = [...sql.matchAll(literal)].map(
      ([, number, text, truth]) => number ?? unescape(text) ?? truth ?? null,
    );
    const width = Object.keys(lookupKinds).length;
    const rows = Array.from({ length: values.length / width }, (_, row) =>
      values.slice(row * width, (row + 1) * width),
    );
    this.answer(`select * from ${lookup} order by id`, this.table(lookupKinds, rows));
    return {};
  }

  protected plan(sql: string): Answer<Type> {
    return this.answers.get(sql) ?? { error: `Syntax error in: ${sql}` };
  }

  /** Encodes a page once, however often it is served. */
  protected pageBytes({ pages = [], shortPage }: Answer<Type>, index: number, encode: (page: Page) => Buffer): Buffer {
    const page = pages[index] ?? [];
    if (index === shortPage) return encode(page.slice(0, -1));
    if (!this.encoded.has(page)) this.encoded.set(page, encode(page));
    return this.encoded.get(page)!;
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", headers } = incoming;
    const request = { method, headers, url: new URL(incoming.url!, this.url), body: await buffer(incoming) };
    try {
      const reply = this.beside?.(request) ?? (await this.handle(request));
      this.requests.push({ ...request, step: reply.step });
      this.send(reply, response);
    } catch (error) {
      this.violations.push(`${method} ${request.url.pathname}: ${String(error)}`);
      response.writeHead(400).end();
    }
  }

  private send({ step, status = 200, headers, body }: Reply, response: ServerResponse): void {
    const { fault } = this;
    const how =
      fault && fault.step === step && (fault.times === undefined || fault.times-- > 0) ? fault.how : undefined;
    if (how === "drop") return void response.destroy();
    if (typeof how === "number") return void response.writeHead(how, { "retry-after": "0" }).end();
    const bytes = Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body));
    response.writeHead(status, { "content-type": "application/json", "content-length": bytes.length, ...headers });
    if (!how) return void response.end(bytes);
    response.write(bytes.subarray(0, bytes.length >> 1), () => how === "cut" && response.socket?.end());
  }
}

export const rowCountOf = ({ pages = [] }: Answer) => pages.reduce((rows, page) => rows + page.length, 0);
export const daysOf = (date: string) => Date.parse(date) / 86_400_000;
export const secondsOf = (timestamp: string) => Date.parse(`${timestamp.replace(" ", "T")}Z`) / 1000;
