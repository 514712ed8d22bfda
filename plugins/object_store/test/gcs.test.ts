import { createHash, generateKeyPairSync, verify } from "node:crypto";
import { writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import {
  describeDestination,
  FaultProxy,
  fileFixture,
  mockHttp,
  parseSettings,
  tempDir,
  testHost,
  testSender,
} from "@dre/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { gcs } from "../src/index.js";
import { mockGcs } from "./gcs-mock.js";

const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const keyOf = (client_email: string) =>
  JSON.stringify({
    type: "service_account",
    project_id: "p",
    client_email,
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
  });
const key = keyOf("reports@p.test");
const one = (path = "a.csv", options = {}) => ({ path, options, files: [fileFixture("a.csv", "1")] });

/** Google's addresses are fixed in its SDK, so every HTTPS request is turned to a mock: for tokens, or `storagePort`. */
async function mockGoogle(storagePort?: number) {
  const tokens = await mockHttp(({ body }) => {
    const [header, claims, signature] = new URLSearchParams(String(body)).get("assertion")!.split(".");
    expect(verify("sha256", Buffer.from(`${header}.${claims}`), publicKey, Buffer.from(signature!, "base64url"))).toBe(
      true,
    );
    const known = JSON.parse(Buffer.from(claims!, "base64url").toString()).iss === "reports@p.test";
    return known
      ? { json: { access_token: "granted", expires_in: 3600 } }
      : { status: 400, json: { error: "invalid_grant" } };
  });
  const spy = vi.spyOn(https, "request").mockImplementation(({ hostname, path, method, headers }) =>
    http.request({
      host: "127.0.0.1",
      port: hostname.startsWith("storage.") ? storagePort : tokens.port,
      path,
      method,
      headers: { ...headers, host: hostname },
    }),
  );
  onTestFinished(() => spy.mockRestore());
}

describeDestination(gcs, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    await mockGoogle();
    const { port, files } = await mockGcs({ token: "granted" });
    const proxy = await FaultProxy.start(port);
    const fields = { endpoint: proxy.url, service_account_key: key };
    return {
      proxy,
      files,
      fields,
      folder: "gs://reports/",
      wrongCredentials: { service_account_key: keyOf("wrong-secret") },
    };
  },
});

test("an emulator gets no credentials, and a clash may come at the start of an upload", async () => {
  const { url: endpoint, objects } = await mockGcs({ clashAtEnd: false });
  const { deliver, failure } = testSender(gcs, { endpoint, bucket: "reports" });
  await deliver(one());
  expect((await deliver(one("a.csv", { if_exists: "number" }))).location).toBe("gs://reports/a_2.csv");
  expect(objects.get("a.csv")!.resource.contentType).toBe("text/csv");
  expect((await failure(one("gs://missing/a.csv"))).message).toContain("bucket does not exist");
  expect((await failure(one("b.csv", { link_expires: "1h" }))).message).toContain("cannot be signed");
  expect(objects.size).toBe(2);
});

test("takes a key file from the field, or from the host's GOOGLE_APPLICATION_CREDENTIALS", async () => {
  const { port, url: endpoint, objects } = await mockGcs({ token: "granted" });
  await mockGoogle(port);
  const path = join(tempDir(), "key.json");
  writeFileSync(path, key);
  await testSender(gcs, { endpoint, bucket: "reports", service_account_key_path: path }).deliver(one("field"));
  await testSender(gcs, { bucket: "reports" }, testHost({ env: { GOOGLE_APPLICATION_CREDENTIALS: path } })).deliver(
    one("env"),
  );
  expect([...objects.keys()]).toEqual(["field", "env"]);
});

test("`link_expires` gives a V4 link that the key's public half verifies", async () => {
  await mockGoogle();
  const { url: endpoint } = await mockGcs({ token: "granted" });
  const { url } = await testSender(gcs, { endpoint, service_account_key: key }).deliver(
    one("gs://reports/a ü.csv", { link_expires: "7d" }),
  );
  const { hostname, pathname, search, searchParams } = new URL(url!);
  const [query, signature] = search.slice(1).split("&X-Goog-Signature=");
  const request = ["GET", pathname, query, `host:${hostname}\n`, "host", "UNSIGNED-PAYLOAD"].join("\n");
  const scope = searchParams.get("X-Goog-Credential")!.replace("reports@p.test/", "");
  const signed = [
    "GOOG4-RSA-SHA256",
    searchParams.get("X-Goog-Date"),
    scope,
    createHash("sha256").update(request).digest("hex"),
  ];
  expect(verify("sha256", Buffer.from(signed.join("\n")), publicKey, Buffer.from(signature!, "hex"))).toBe(true);
  expect(searchParams.get("X-Goog-Expires")).toBe("604800");
});

test("a broken key is reported without being quoted, and two keys are refused", async () => {
  const { url: endpoint } = await mockGcs();
  const { message } = await testSender(gcs, { endpoint, service_account_key: '{"private_key": oops' }).failure(one());
  expect(message).toBe("The service account key is not a JSON key.");
  await expect(parseSettings(gcs.fields, { service_account_key: "a", service_account_key_path: "b" })).rejects.toThrow(
    "together",
  );
});
