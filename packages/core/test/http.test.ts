import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { listen, mockHttp } from "../../testkit/src/index.js";
import { HttpClient, httpFailure, renewingToken } from "../src/plugin/index.js";

function client(timeouts = {}) {
  const { signal } = new AbortController();
  const http = new HttpClient("the service", { connect_timeout: 10_000, timeout: 10_000, ...timeouts }, signal);
  onTestFinished(() => http.close());
  return http;
}

test.each([
  [429, false, { retryable: true }],
  [500, false, { retryable: true }],
  [404, false, { retryable: false }],
  [503, true, { retryable: true }],
  [500, true, { retryable: false }],
  [504, true, { retryable: false, unconfirmed: true }],
])("HTTP %d, when a repeat would deliver twice: %s", (status, once, verdict) => {
  expect(httpFailure("The service", { status, once }).details).toMatchObject(verdict);
});

test("Retry-After may be a date, or nonsense", () => {
  const waitFor = (retryAfter: string) => httpFailure("The service", { status: 429, retryAfter }).details.retryAfterMs;
  expect(waitFor(new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000);
  expect(waitFor(new Date(0).toUTCString())).toBe(0);
  expect(waitFor("soon")).toBeUndefined();
});

test("a TLS handshake that never ends has sent nothing, so a post can be tried again", async () => {
  const silent = createServer((socket) => socket.on("error", () => {}).resume());
  onTestFinished(() => void silent.close());
  const url = `https://127.0.0.1:${await listen(silent)}/secret-path`;
  const { message, details } = await client({ connect_timeout: 200, timeout: 50 })
    .send({ url, once: true })
    .catch((error) => error);
  expect(details.retryable).toBe(true);
  expect(details.unconfirmed).toBeUndefined();
  expect(message).toContain("no connection within");
  expect(message).not.toContain("secret-path");
});

test("a reused connection waits `timeout` for a reply, however soon the server drops idle ones", async () => {
  const server = await mockHttp(async ({ url }) => {
    if (url.pathname === "/slow") await sleep(1300);
    return { headers: { connection: "keep-alive", "keep-alive": "timeout=2" } };
  });
  const http = client();
  await http.send({ url: server.url });
  expect((await http.send({ url: `${server.url}/slow` })).ok).toBe(true);
});

test("redirects are not followed", async () => {
  const server = await mockHttp(() => ({ status: 307, headers: { location: "/elsewhere" } }));
  expect(await client().send({ url: server.url })).toMatchObject({ status: 307, ok: false });
  expect(server.requests).toHaveLength(1);
});

test("a token is renewed ahead of its expiry, once for all who wait", async () => {
  const lifetimes = [60_000, 3_600_000];
  let issued = 0;
  const token = renewingToken(async () => ({ expiresAt: Date.now() + lifetimes[issued]!, value: `t${++issued}` }));
  expect([await Promise.all([token(), token()]), await token(), await token()]).toEqual([["t1", "t1"], "t2", "t2"]);
});
