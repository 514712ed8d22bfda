// The SDK's Thrift calls. Its own sessions give only rows of JavaScript values, which lose digits and microseconds.
import type { Agent, ClientRequest } from "node:http";
import { connections, DBSQLClient, type LogLevel } from "@databricks/sql";
import type { TStatus } from "@databricks/sql/thrift/TCLIService_types.js";
import {
  cancellable,
  connectionFailure,
  createAgent,
  DreError,
  type Host,
  httpFailure,
  isDreError,
} from "@dre/core/plugin";
import { accessToken } from "../sign-in/index.js";
import { workspaceUrl } from "../sign-in/workspace.js";
import type { Fields } from "./fields.js";

type Driver = Awaited<ReturnType<DBSQLClient["getDriver"]>>;

type HttpConnection = InstanceType<typeof connections.HttpConnection>;

const ERROR_STATUS = 3;
const INVALID_HANDLE_STATUS = 4;

/** An HTTP error status from the workspace. */
export class Refusal extends DreError {
  constructor(
    readonly status: number,
    failure: DreError,
  ) {
    super(failure.message, failure.details);
  }
}

export function checkStatus({ statusCode, displayMessage, errorMessage }: TStatus): void {
  const message = displayMessage ?? errorMessage;
  const code: number = statusCode;
  if (code === ERROR_STATUS) throw new DreError(message ?? "Databricks refused the request.", { kind: "query" });
  if (code === INVALID_HANDLE_STATUS)
    throw new DreError(`The session or its query has ended on the warehouse. ${message ?? ""}`.trim(), {
      kind: "connection",
    });
}

/** The SDK's HTTP library hears only of errors on a request, and would wait for ever on a reply that is cut short. */
function reportingCutReplies(agent: Agent): Agent {
  const internals = agent as Agent & { addRequest(request: ClientRequest, options: object): void };
  const addRequest = internals.addRequest.bind(agent);
  internals.addRequest = (request, options) => {
    request.once("response", (response) => response.once("error", (error) => request.emit("error", error)));
    addRequest(request, options);
  };
  return agent;
}

function driverLog(host: Host) {
  const isOn = host.env.DATABRICKS_LOG_LEVEL?.toLowerCase() === "debug";
  return {
    log(_: LogLevel, message: string) {
      if (isOn) host.log("info", `@databricks/sql: ${message}`);
    },
  };
}

export class Client extends DBSQLClient {
  private readonly http: HttpConnection;

  private constructor(
    private readonly url: URL,
    private readonly agent: Agent,
    fields: Fields,
    private readonly run: Host,
  ) {
    super({ logger: driverLog(run) });
    const https = url.protocol === "https:";
    const address = { host: url.hostname, port: Number(url.port) || (https ? 443 : 80), path: fields.http_path, https };
    // The agent times out a connection that is idle. The SDK's own timeout would also stop one that is only slow.
    this.http = new connections.HttpConnection(
      { ...address, socketTimeout: 0, headers: { "User-Agent": "dre" } },
      this,
    );
    this.http.getAgent = async () => agent;
    this.http.getRetryPolicy = async () => ({
      shouldRetry: async () => ({ shouldRetry: false }),
      invokeWithRetry: (send) => send(),
    });
  }

  static async create(fields: Fields, host: Host): Promise<Client> {
    const url = new URL(workspaceUrl(fields.host)!);
    const client = new Client(url, reportingCutReplies(await createAgent(url, fields)), fields, host);
    const provider = { authenticate: async () => ({ Authorization: `Bearer ${await accessToken(fields, host)}` }) };
    await client.connect({
      host: url.hostname,
      path: fields.http_path,
      authType: "custom",
      provider,
      telemetryEnabled: false,
    });
    return client;
  }

  override async getConnectionProvider(): Promise<HttpConnection> {
    return this.http;
  }

  /** Sends one request, once. */
  async call<Reply extends { status: TStatus }>(
    send: (driver: Driver) => Promise<Reply>,
    signal = this.run.signal,
  ): Promise<Reply> {
    const reply = await cancellable(signal, async () => send(await this.getDriver())).catch((error: unknown) => {
      throw this.failure(error);
    });
    checkStatus(reply.status);
    return reply;
  }

  release(): void {
    this.agent.destroy();
  }

  private failure(error: unknown): DreError {
    const server = `Databricks (${this.url.host})`;
    const { response } = error as { response?: Response };
    if (isDreError(error) || !response) return connectionFailure(server, error);
    const { status, headers } = response;
    const reason =
      headers.get("x-thriftserver-error-message") ?? headers.get("x-databricks-reason-phrase") ?? undefined;
    const isSignIn = status === 401 || status === 403;
    const hint = isSignIn
      ? "Check that the credentials are current, and may use this warehouse."
      : "Check `host` and `http_path`.";
    const refusal = { status, reason, retryAfter: headers.get("retry-after") ?? undefined };
    return new Refusal(status, httpFailure(server, refusal, { kind: isSignIn ? "auth" : "connection", hint }));
  }
}
