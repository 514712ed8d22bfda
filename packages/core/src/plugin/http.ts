// HTTP for destinations. Unlike `fetch`, it knows whether a failed request was sent, and times out only when idle.
import { createReadStream } from "node:fs";
import type { Agent, ClientRequest, IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { DreError, type ErrorDetails } from "../errors/error.js";
import type { DeliveryFile } from "./destination.js";
import { asUnconfirmed, asUnsettled, cancellable, connectionFailure, socketError, type Timeouts } from "./network.js";

/** Shorter than any server's, so that no request is written to a connection that the server is closing. */
const KEEP_ALIVE_MS = 4000;
const MAX_REPLY_BYTES = 16 * 1024 * 1024;
const MAX_QUOTED_LENGTH = 300;

export interface HttpRequest {
  readonly url: string | URL;
  /** Default POST. */
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>> | undefined;
  readonly body?: string | Pick<DeliveryFile, "path" | "size"> | undefined;
  /** True when sending it twice would deliver twice. A lost reply is then `unconfirmed`, and not `retryable`. */
  readonly once?: boolean;
  /** True when it completes a delivery and is safe to repeat. A lost reply is then `retryable` and `unsettled`. */
  readonly commits?: boolean;
  /** Takes a successful reply's body, in place of `text`. */
  readonly onData?: (chunk: Buffer) => void;
}

export interface HttpReply {
  readonly status: number;
  readonly ok: boolean;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
}

const transportFor = (url: URL) => (url.protocol === "http:" ? import("node:http") : import("node:https"));

/** An agent that reuses its connections and applies both timeouts to them. It serves for an SDK's requests too. */
export async function createAgent(url: URL, { connect_timeout, timeout }: Timeouts): Promise<Agent> {
  const BaseAgent: typeof Agent = (await transportFor(url)).Agent;
  class TimingAgent extends BaseAgent {
    override createConnection(...args: Parameters<Agent["createConnection"]>) {
      const socket = super.createConnection(...args) as Socket;
      let problem = `no connection within ${connect_timeout / 1000}s`;
      socket.setTimeout(connect_timeout).on("timeout", () => socket.destroy(socketError("ETIMEDOUT", problem)));
      return socket.once(readyEvent(socket), () => {
        problem = `no progress for ${timeout / 1000}s`;
        socket.setTimeout(timeout);
      });
    }

    override keepSocketAlive(socket: Socket) {
      const kept = super.keepSocketAlive(socket);
      socket.setTimeout(Math.min(socket.timeout || Infinity, KEEP_ALIVE_MS));
      return kept;
    }

    override reuseSocket(socket: Socket, request: ClientRequest) {
      super.reuseSocket(socket.setTimeout(timeout), request);
    }
  }
  return new TimingAgent({ keepAlive: true });
}

const readyEvent = (socket: Socket) => ("encrypted" in socket ? "secureConnect" : "connect");

/** Follows no redirects. Its errors name the service and the host, never a URL's path or query. */
export class HttpClient {
  private readonly agents = new Map<string, Agent>();

  constructor(
    private readonly service: string,
    private readonly timeouts: Timeouts,
    private readonly signal: AbortSignal,
  ) {}

  /** Resolves with any reply, whatever its status. */
  async send({
    url: address,
    method = "POST",
    headers,
    body = "",
    once,
    commits,
    onData,
  }: HttpRequest): Promise<HttpReply> {
    const url = new URL(address);
    const { request } = await transportFor(url);
    const agent = this.agents.get(url.protocol) ?? (await createAgent(url, this.timeouts));
    this.agents.set(url.protocol, agent);
    const length = typeof body === "string" ? Buffer.byteLength(body) : body.size;
    const allHeaders = { "user-agent": "dre", ...headers, ...(method !== "GET" && { "content-length": length }) };
    let sent = false;
    try {
      return await cancellable(this.signal, async (signal) => {
        const outgoing = request(url, { method, agent, headers: allHeaders, signal });
        const response = new Promise<IncomingMessage>((resolve, reject) => {
          outgoing.on("response", resolve).on("error", reject);
        });
        await Promise.race([connected(outgoing), response]);
        sent = true;
        writeBody(outgoing, body);
        const reply = await readReply(await response, onData);
        // A server may refuse an upload without reading it.
        if (!outgoing.writableEnded) outgoing.destroy();
        return reply;
      });
    } catch (cause) {
      const failure = connectionFailure(`${this.service} (${url.host})`, cause);
      if (sent && once) throw asUnconfirmed(failure);
      throw sent && commits ? asUnsettled(failure) : failure;
    }
  }

  async close(): Promise<void> {
    for (const agent of this.agents.values()) agent.destroy();
  }
}

function connected(request: ClientRequest): Promise<void> {
  return new Promise((resolve) => {
    request.once("socket", (socket) => (request.reusedSocket ? resolve() : socket.once(readyEvent(socket), resolve)));
  });
}

function writeBody(request: ClientRequest, body: NonNullable<HttpRequest["body"]>): void {
  if (typeof body === "string") return void request.end(body);
  const file = createReadStream(body.path, { highWaterMark: 256 * 1024 });
  request.once("close", () => file.destroy());
  file.on("error", (error) => request.destroy(error)).pipe(request);
}

async function readReply(response: IncomingMessage, onData: HttpRequest["onData"]): Promise<HttpReply> {
  const status = response.statusCode!;
  const ok = status >= 200 && status < 300;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if (ok && onData) onData(chunk);
    else if ((size += chunk.length) > MAX_REPLY_BYTES) break;
    else chunks.push(chunk);
  }
  return { status, ok, headers: response.headers, text: Buffer.concat(chunks).toString() };
}

/** The object in a reply's body, or an empty one when it holds anything else, such as a proxy's error page. */
export function jsonObject<T extends object>(text: string): Partial<T> {
  try {
    return { ...(JSON.parse(text) as T) };
  } catch {
    return {};
  }
}

/** `Retry-After` holds seconds or a date. */
function parseRetryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+(\.\d+)?$/.test(header.trim()) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

export interface HttpRefusal {
  readonly status: number;
  /** The service's own words. */
  readonly reason?: string | undefined;
  readonly retryAfter?: string | undefined;
  /** As in `HttpRequest`. */
  readonly once?: boolean;
}

/** An error status as a failure. `details` adds the hint, or overrides the verdict. */
export function httpFailure(
  service: string,
  refusal: HttpRefusal,
  details: ErrorDetails & { cause?: unknown } = {},
): DreError {
  const { status, once } = refusal;
  const reason = refusal.reason?.replace(/\s+/g, " ").trim().slice(0, MAX_QUOTED_LENGTH).replace(/\.$/, "");
  const busy = status === 429 || status === 503;
  const temporary = busy || status === 408 || (status >= 500 && status !== 501);
  const failure = new DreError(`${service} answered HTTP ${status}${reason ? `: ${reason}` : ""}.`, {
    kind: status === 401 || status === 403 ? "auth" : "delivery",
    retryable: once ? busy : temporary,
    retryAfterMs: parseRetryAfter(refusal.retryAfter),
    ...details,
    ...(temporary && { hint: "Try again later. If the service is limiting requests, set `rate` or raise `retries`." }),
  });
  // A gateway says only that it got no reply from the service behind it.
  return once && (status === 502 || status === 504) ? asUnconfirmed(failure) : failure;
}
