// One signed-in connection: requests to the account, and downloads of result chunks.
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import {
  cancellable,
  connectionFailure,
  DreError,
  type Host,
  httpFailure,
  isConnectionError,
  isDreError,
  isLoopback,
  messageOf,
  socketError,
  systemCodeOf,
  warnOnce,
  withIdleTimeout,
} from "@dre/core/plugin";
import { readBody, tidyUp } from "@dre/warehouse";
import type { LogLevel } from "snowflake-sdk";
import type { Fields } from "./fields.js";
import {
  Connection,
  ConnectionContext,
  createConfig,
  type HttpRequest,
  NodeHttpClient,
  type SdkError,
  snowflake,
} from "./sdk.js";
import { signInOptions, waitsForPerson } from "./sign-in.js";

/** Snowflake holds a request for a running query for 45 seconds before it answers. */
const LONGEST_ANSWER_MS = 90_000;
const SIGN_IN_BY_PERSON_MS = 5 * 60_000;

interface Reply<Data> {
  readonly code?: string;
  readonly data: Data;
}

class Transport extends NodeHttpClient {
  origin = "";
  private readonly unanswered = new Set<{ abort(): void }>();

  override request(request: HttpRequest): { abort(): void } {
    if (new URL(request.url).pathname === "/telemetry/send") return { abort() {} };
    const sent = super.request({
      ...request,
      callback: (...reply) => {
        this.unanswered.delete(sent);
        return request.callback?.(...reply);
      },
    });
    this.unanswered.add(sent);
    return sent;
  }

  /** The SDK starts Okta and browser sign-ins at an address of its own making, whatever `host` and `port` say. */
  override requestAsync(request: HttpRequest): Promise<unknown> {
    const { pathname } = new URL(request.url);
    return super.requestAsync(
      pathname === "/session/authenticator-request" ? { ...request, url: this.origin + pathname } : request,
    );
  }

  abortAll(): void {
    for (const request of this.unanswered) request.abort();
  }
}

/** The SDK's log is one for the process. Left alone, it writes to the console and to a file in the current folder. */
function directLog(host: Host): void {
  const level = host.env.SNOWFLAKE_LOG_LEVEL?.toUpperCase() ?? "";
  const log = (message: string) => host.log("info", `snowflake-sdk: ${message}`);
  const isOn = /^(ERROR|WARN|INFO|DEBUG|TRACE)$/.test(level);
  const write = isOn ? log : () => {};
  snowflake.configure({
    logLevel: isOn ? (level as LogLevel) : "OFF",
    customLogger: { error: write, warn: write, info: write, debug: write, trace: write },
  });
}

function sessionOptions(fields: Fields): object {
  const { account, host, role, warehouse, database, schema } = fields;
  return {
    ...{ account, host, role, warehouse, database, schema },
    accessUrl: fields.origin,
    username: fields.user,
    application: "dre",
    queryTag: fields.query_tag,
    clientSessionKeepAlive: fields.client_session_keep_alive,
    proxyHost: fields.proxy_host,
    proxyPort: fields.proxy_port,
    certRevocationCheckMode: fields.insecure_mode ? "DISABLED" : "ADVISORY",
    timeout: Math.max(fields.timeout, LONGEST_ANSWER_MS),
    sfRetryMaxLoginRetries: 0,
  };
}

export class Client {
  readonly service;
  private readonly config;
  private readonly transport;
  private readonly connection;

  private constructor(
    options: object,
    private readonly fields: Fields,
    private readonly host: Host,
  ) {
    this.config = createConfig(options);
    this.transport = Object.assign(new Transport(this.config), { origin: fields.origin });
    const context = new ConnectionContext(this.config, this.transport);
    this.service = context.getServices().sf;
    this.connection = new Connection(context);
  }

  static async connect(fields: Fields, host: Host): Promise<Client> {
    if (fields.protocol === "http" && !isLoopback(fields.host)) {
      await warnOnce(host, `\`protocol: http\` sends credentials and results to ${fields.host} unencrypted.`);
    }
    directLog(host);
    const client = new Client({ ...sessionOptions(fields), ...(await signInOptions(fields, host)) }, fields, host);
    const signIn = () =>
      new Promise<void>((resolve, reject) => client.connection.connect((error) => (error ? reject(error) : resolve())));
    try {
      await withIdleTimeout(
        waitsForPerson(fields) ? SIGN_IN_BY_PERSON_MS : fields.connect_timeout,
        host.signal,
        signIn,
      );
      return client;
    } catch (error) {
      client.release();
      throw client.failure(error as SdkError, "auth");
    }
  }

  /** Sends one request to the account, once. */
  call<Data>(url: string, json: object | undefined, signal: AbortSignal): Promise<Reply<Data>> {
    const request = { method: json ? "POST" : "GET", url, json, headers: { Accept: "application/snowflake" } };
    const send = () =>
      new Promise<Reply<Data>>((resolve, reject) => {
        this.service.request({
          ...request,
          callback: (error, body) => (error ? reject(this.failure(error, "query")) : resolve(body as Reply<Data>)),
        });
      });
    return cancellable(signal, send);
  }

  /** Resolves to undefined when the storage refuses the address, as it does once that has expired. */
  async download(address: string, headers: HttpRequest["headers"], signal: AbortSignal): Promise<Buffer | undefined> {
    const url = new URL(address);
    const storage = `Snowflake's result storage (${url.host})`;
    // The SDK's agent has the proxy and the certificate checks. Its own download would decompress on this thread.
    const agent = this.transport.getAgent(url, this.config.getProxy());
    return withIdleTimeout(this.fields.timeout, signal, async (watch) => {
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        (url.protocol === "http:" ? http : https)
          .get(url, { agent, headers, signal: watch.signal }, resolve)
          .on("error", reject);
      });
      const body = await readBody(response, response, watch.progressed);
      if (response.statusCode === 200) return body;
      if (response.statusCode === 403) return undefined;
      throw httpFailure(storage, { status: response.statusCode! }, { kind: "connection" });
    }).catch((error: unknown) => Promise.reject(connectionFailure(storage, error)));
  }

  async close(): Promise<void> {
    await tidyUp(
      this.host,
      "end the Snowflake session",
      () => new Promise((resolve) => this.connection.destroy(resolve)),
    );
    this.release();
  }

  private release(): void {
    this.transport.abortAll();
    this.config.destroyAgentCache();
  }

  private failure(error: SdkError, kind: "auth" | "query"): DreError {
    const server = `Snowflake (${new URL(this.fields.origin).host})`;
    if (isDreError(error)) return error;
    if (error.name === "NetworkError") return connectionFailure(server, networkErrorOf(error.cause));
    if (isConnectionError(error)) return connectionFailure(server, networkErrorOf(error));
    if (error.response) {
      const refusal = { status: error.response.status, retryAfter: error.response.headers["retry-after"] };
      return httpFailure(server, refusal, { kind: "connection", hint: "Check `account` and `host`.", cause: error });
    }
    if (error.code === snowflake.ErrorCode.ERR_CONN_REQUEST_STATUS_DISCONNECTED) {
      return new DreError("Snowflake has ended the session.", { kind: "connection", cause: error });
    }
    return new DreError(messageOf(error), { kind, cause: error });
  }
}

/** axios has codes of its own for a timeout and for a reply that is cut short. */
function networkErrorOf(error: unknown): unknown {
  const code = systemCodeOf(error);
  if (code === "ECONNABORTED") return socketError("ETIMEDOUT", messageOf(error));
  return code === "ERR_BAD_RESPONSE" ? socketError("ECONNRESET", messageOf(error)) : error;
}
