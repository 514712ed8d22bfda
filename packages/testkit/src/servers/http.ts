import { createServer, type IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { LOOPBACK, listen } from "./process.js";

export interface MockRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

export interface MockReply {
  /** Default 200. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Buffer;
  readonly json?: unknown;
}

export interface HttpMock {
  readonly port: number;
  /** The origin, without a trailing slash. */
  readonly url: string;
  /** Those that arrived whole, in order. */
  readonly requests: MockRequest[];
}

/** An HTTP server for the current test. A handler that throws, as a failed `expect` does, answers 400. */
export async function mockHttp(handle: (request: MockRequest) => MockReply | Promise<MockReply>): Promise<HttpMock> {
  const requests: MockRequest[] = [];
  const server = createServer((incoming, response) => {
    const answer = async () => {
      const { method = "GET", headers } = incoming;
      const url = new URL(`http://${headers.host}${incoming.url}`);
      const request = { method, url, headers, body: await buffer(incoming) };
      requests.push(request);
      const reply = await handle(request);
      const type = reply.json === undefined ? {} : { "content-type": "application/json" };
      response
        .writeHead(reply.status ?? 200, { ...type, ...reply.headers })
        .end(reply.body ?? JSON.stringify(reply.json));
    };
    answer().catch((error: unknown) => response.writeHead(400).end(String(error)));
  });
  const port = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return { port, url: `http://${LOOPBACK}:${port}`, requests };
}
