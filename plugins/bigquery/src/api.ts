// BigQuery's REST calls through its SDK, with the SDK's retries and value conversion left out.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { addAbortSignal, type Readable } from "node:stream";
import {
  connectionFailure,
  DreError,
  httpFailure,
  isDreError,
  jsonObject,
  type Watch,
  withIdleTimeout,
} from "@dre/core/plugin";
import { readBody } from "@dre/warehouse";
import { BigQuery } from "@google-cloud/bigquery";
import { PassThroughClient } from "google-auth-library";
import type { Fields } from "./fields.js";
import type { Credentials } from "./sign-in.js";

export interface Problem {
  readonly reason?: string;
  readonly message?: string;
}

interface ErrorBody {
  readonly message?: string;
  readonly errors?: readonly Problem[];
}

export interface Call {
  /** What follows `/projects/`. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | number | boolean | undefined>>;
  readonly signal: AbortSignal;
  readonly timeout?: number | undefined;
}

type Request = Parameters<BigQuery["requestStream"]>[0];

export function isTemporary({ reason = "" }: Problem): boolean {
  return /^(job)?(backendError|internalError|rateLimitExceeded)$/i.test(reason);
}

/** BigQuery's own answer, as opposed to a lost one. */
export class Refusal extends DreError {
  constructor(
    readonly status: number,
    { message, errors = [] }: ErrorBody = {},
    retryAfter?: string,
  ) {
    const { message: summary, details } = httpFailure("BigQuery", { status, reason: message, retryAfter });
    const retryable = details.retryable || errors.some(isTemporary);
    // A message about the SQL is given whole.
    super(message && !retryable && status !== 401 ? message : summary, {
      ...details,
      kind: status === 401 ? "auth" : undefined,
      retryable,
    });
  }
}

export class Api {
  private readonly sdk: BigQuery;
  private readonly origin: string;

  constructor(
    private readonly fields: Fields,
    private readonly credentials: Credentials,
  ) {
    this.origin = fields.api_endpoint.replace(/\/+$/, "");
    this.sdk = new BigQuery({
      projectId: fields.execution_project,
      authClient: new PassThroughClient(),
      autoRetry: false,
      // Google compresses only for a user agent that says "gzip".
      userAgent: "dre (gzip)",
    });
  }

  post<T>(call: Call, content: object = {}): Promise<T> {
    return this.send(call, (request) => {
      // Given as `json`, the SDK would replace every `{{projectId}}` in the SQL.
      const headers = { ...request.headers, "content-type": "application/json" };
      return new Promise<T>((resolve, reject) => {
        this.sdk.request(
          { ...request, method: "POST", headers, body: JSON.stringify(content) },
          (error, body: T, response) => {
            const status = response?.statusCode ?? 0;
            if (status >= 300)
              reject(
                new Refusal(
                  status,
                  (body as { error?: ErrorBody } | undefined)?.error,
                  response?.headers["retry-after"],
                ),
              );
            else if (error) reject(error);
            else resolve(body);
          },
        );
      });
    });
  }

  async get<T>(call: Call): Promise<T> {
    return JSON.parse((await this.download(call)).toString()) as T;
  }

  download(call: Call): Promise<Buffer> {
    return this.send(call, async (request, { signal, progressed }) => {
      const stream = this.sdk.requestStream({
        ...request,
        headers: { ...request.headers, "accept-encoding": "gzip" },
      }) as unknown as Readable;
      // It raises some errors twice.
      stream.on("error", () => {});
      const [response] = (await once(stream, "response")) as [IncomingMessage];
      addAbortSignal(signal, response);
      const body = await readBody(response, stream, progressed);
      if (response.statusCode === 200) return body;
      throw new Refusal(
        response.statusCode!,
        jsonObject<{ error: ErrorBody }>(body.toString()).error,
        response.headers["retry-after"],
      );
    });
  }

  /** A request that is refused for its token did nothing, so it goes again with a new one. */
  private async send<T>(
    call: Call,
    transfer: (request: Request, watch: Watch) => Promise<T>,
    mayRenew = true,
  ): Promise<T> {
    const { path, query = {}, signal, timeout = this.fields.timeout } = call;
    const qs = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined));
    const request = {
      uri: `${this.origin}/bigquery/v2/projects/${path}`,
      qs,
      headers: await this.credentials.headers(signal),
    };
    try {
      return await withIdleTimeout(timeout, signal, (watch) => transfer(request, watch));
    } catch (error) {
      const isExpired = error instanceof Refusal && error.status === 401;
      if (isExpired && mayRenew && this.credentials.forget()) return this.send(call, transfer, false);
      throw isDreError(error) ? error : connectionFailure(`BigQuery (${new URL(this.origin).host})`, error);
    }
  }
}
