// snowflake-sdk's public `execute` resends a statement after a lost reply, with no option to stop it, evaluates VARIANT
// text as JavaScript, and reports to Snowflake's telemetry. So DRE puts a connection together from the SDK's parts, as
// its `createConnection` does, and uses the request service beneath. The version is pinned, and the tests drive it.
import type { Agent } from "node:http";
import { createRequire } from "node:module";
import type * as Snowflake from "snowflake-sdk";

export interface SdkError extends Error {
  readonly code?: string | number;
  readonly response?: HttpResponse;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
}

export interface HttpRequest {
  readonly method: string;
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly json?: object | undefined;
  readonly callback?: (error: SdkError | null, response: HttpResponse | null, body: unknown) => unknown;
}

/** It applies the proxy and the certificate checks. */
export interface SdkHttpClient {
  request(request: HttpRequest): { abort(): void };
  requestAsync(request: HttpRequest): Promise<unknown>;
  getAgent(url: URL, proxy: object | undefined): Agent;
}

/** It adds the session's token to a request, and renews a token that has expired. */
export interface Service {
  request(request: Omit<HttpRequest, "callback"> & { callback(error: SdkError | null, body: unknown): void }): void;
  getQueryContextDTO(): object | undefined;
  deserializeQueryContext(context: unknown): void;
}

interface Config {
  getProxy(): object | undefined;
  destroyAgentCache(): void;
}

interface Context {
  getServices(): { sf: Service };
}

/** Read while the SDK loads, when it would otherwise probe every cloud's metadata address. */
const SWITCHES = ["SNOWFLAKE_DISABLE_PLATFORM_DETECTION", "SNOWFLAKE_DISABLE_MINICORE"];

const load = createRequire(import.meta.url);
const part = <T>(path: string) => load(`snowflake-sdk/dist/lib/${path}.js`) as T;

/** Leaves the environment as it was, for a program that embeds DRE. */
function loadQuietly(): typeof Snowflake {
  const before = SWITCHES.map((name) => [name, process.env[name]] as const);
  for (const name of SWITCHES) process.env[name] = "true";
  try {
    return load("snowflake-sdk") as typeof Snowflake;
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

export const snowflake = loadQuietly();

const { driverName: name, driverVersion: version } = part<{ driverName: string; driverVersion: string }>("util");
const ConnectionConfig =
  part<new (options: object, validate: boolean, qaMode: boolean, client: object) => Config>(
    "connection/connection_config",
  );

export const createConfig = (options: object) =>
  new ConnectionConfig(options, true, false, { name, version, environment: { ...process.versions } });
export const { NodeHttpClient } = part<{ NodeHttpClient: new (config: Config) => SdkHttpClient }>("http/node");
export const ConnectionContext = part<new (config: Config, http: SdkHttpClient) => Context>(
  "connection/connection_context",
);
export const Connection = part<new (context: Context) => Snowflake.Connection>("connection/connection");
