import { createVerify, generateKeyPairSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { queryRows, tempDir, testHost } from "@dre/testkit";
import { MockBigQuery } from "@dre/warehouse/mocks";
import { openOn, series, started } from "@dre/warehouse/suite";
import { gaxios } from "google-auth-library";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { bigquery } from "../src/index.js";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const key = {
  type: "service_account",
  client_email: "dre@acme.example",
  private_key: privateKey.export({ format: "pem", type: "pkcs8" }),
};
const refreshing = { token: undefined, refresh_token: "refresh", client_id: "id", client_secret: "shh" };

let mock;
/** What each identity service was sent, by its address. */
let asked;

function identity({ url, headers, body }) {
  if (url.pathname.startsWith("/bigquery/")) return undefined;
  const isJson = headers["content-type"].startsWith("application/json");
  asked.push({
    at: url.pathname.slice(1),
    bearer: headers.authorization,
    ...(isJson ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(String(body)))),
  });
  const impersonates = url.pathname.endsWith(":generateAccessToken");
  if (impersonates)
    return { body: { accessToken: (mock.secret = "impersonated"), expireTime: "2999-01-01T00:00:00Z" } };
  return { body: { access_token: (mock.secret = `token${asked.length}`), token_type: "Bearer", expires_in: 3600 } };
}

beforeEach(async () => {
  mock = await started(new MockBigQuery());
  asked = [];
  mock.beside = identity;
  // Google's library has its addresses built in, so every request that it makes is sent to the mock instead.
  const request = Reflect.get(gaxios.Gaxios.prototype, "request");
  vi.spyOn(gaxios.Gaxios.prototype, "request").mockImplementation(function (options) {
    const { origin, host, pathname } = new URL(options.url);
    return request.call(this, {
      ...options,
      url: origin === mock.url ? options.url : `${mock.url}/${host}${pathname}`,
    });
  });
  vi.stubEnv("CLOUDSDK_CONFIG", tempDir());
  vi.stubEnv("GOOGLE_APPLICATION_CREDENTIALS", "");
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function saved(content) {
  const path = join(tempDir(), "key.json");
  writeFileSync(path, JSON.stringify(content));
  return path;
}

test.each([
  ["a key file", () => ({ method: "service-account", keyfile: saved(key) })],
  ["a key as a map", () => ({ method: "service-account-json", keyfile_json: key })],
  ["a key as text", () => ({ method: "service-account-json", keyfile_json: JSON.stringify(key) })],
])("signs in with %s", async (_, settings) => {
  await openOn(bigquery, mock, settings());
  expect(asked).toMatchObject([{ at: "oauth2.googleapis.com/token" }]);
  const [header, claims, signature] = asked[0].assertion.split(".");
  expect(createVerify("sha256").update(`${header}.${claims}`).verify(publicKey, signature, "base64url")).toBe(true);
  expect(JSON.parse(Buffer.from(claims, "base64url"))).toMatchObject({
    iss: key.client_email,
    scope: expect.stringContaining("auth/drive"),
  });
});

test("a damaged key is refused without being quoted", async () => {
  const opening = openOn(bigquery, mock, { method: "service-account-json", keyfile_json: '{"private_key": hunter2' });
  await expect(opening).rejects.toSatisfy(
    ({ message }) => /not a service account's JSON/.test(message) && !/hunter2/.test(message),
  );
});

test("signs in with application default credentials, and their quota project", async () => {
  vi.stubEnv(
    "GOOGLE_APPLICATION_CREDENTIALS",
    saved({ type: "authorized_user", ...refreshing, quota_project_id: "mine" }),
  );
  await openOn(bigquery, mock, { method: "oauth" });
  expect(asked).toMatchObject([{ grant_type: "refresh_token", refresh_token: "refresh" }]);
  expect(mock.requests.at(-1).headers["x-goog-user-project"]).toBe("mine");
});

test("says how to get default credentials when there are none", async () => {
  const details = { kind: "auth", retryable: false, hint: expect.stringContaining("gcloud auth") };
  await expect(openOn(bigquery, mock, { method: "oauth" })).rejects.toMatchObject({ details });
});

test("shares a refreshed token between sessions, and replaces it when it expires in the middle of a result", async () => {
  const [settings, host] = [{ ...refreshing, token_uri: `${mock.url}/token` }, testHost()];
  await openOn(bigquery, mock, settings, host);
  const session = await openOn(bigquery, mock, settings, host);
  expect(asked).toMatchObject([{ at: "token", client_id: "id", client_secret: "shh" }]);
  let rows = 0;
  for await (const { length } of (await session.execute(series(mock, 9000))).batches)
    if ((rows += length) === length) mock.secret = "expired";
  expect([rows, asked.length, mock.statements.length]).toEqual([9000, 2, 1]);
});

test("an expired access token that cannot be renewed fails the query", async () => {
  const session = await openOn(bigquery, mock);
  mock.secret = "expired";
  await expect(queryRows(session, series(mock, 1))).rejects.toThrow("HTTP 401: Invalid Credentials");
});

test("never uses a token reply that is incomplete", async () => {
  mock.beside = () => ({ body: { expires_in: 3600 } });
  await expect(openOn(bigquery, mock, { ...refreshing, token_uri: `${mock.url}/token` })).rejects.toThrow(
    /access token/,
  );
  expect(mock.requests).toHaveLength(1);
});

test("exchanges an Entra token, then acts as a service account", async () => {
  await openOn(bigquery, mock, {
    method: "external-oauth-wif",
    workload_pool_provider_path:
      "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/entra",
    token_endpoint: {
      type: "entra",
      request_url: `${mock.url}/entra`,
      request_data: "grant_type=client_credentials&client_secret=a%26b",
    },
    service_account_impersonation_url: `${mock.url}/v1/reports:generateAccessToken`,
  });
  expect(asked).toMatchObject([
    { at: "entra", client_secret: "a&b" },
    {
      at: "sts.googleapis.com/v1/token",
      subject_token: "token1",
      audience: expect.stringMatching(/providers\/entra$/),
    },
    { at: "v1/reports:generateAccessToken", bearer: "Bearer token2" },
  ]);
});

test("impersonates a service account on top of another method", async () => {
  await openOn(bigquery, mock, { token: "own", impersonate_service_account: "reports@acme.example", scopes: "a b" });
  const at = "iamcredentials.googleapis.com/v1/projects/-/serviceAccounts/reports@acme.example:generateAccessToken";
  expect(asked).toMatchObject([{ at, bearer: "Bearer own", scope: ["a", "b"] }]);
});
