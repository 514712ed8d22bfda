import { createVerify, generateKeyPairSync } from "node:crypto";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { createCertificate, describeNeeding, listen, openssl, parseSettings, tempDir, testHost } from "@dre/testkit";
import { MockSnowflake } from "@dre/warehouse/mocks";
import { openOn, runReport, series, started } from "@dre/warehouse/suite";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { snowflake } from "../src/index.js";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const locked = { type: "pkcs8", cipher: "aes-256-cbc", passphrase: "phrase" };

let mock;
const signIn = (settings, host) => openOn(snowflake, mock, { password: undefined, ...settings }, host);
const answerAt = (path, body) => (mock.beside = ({ url }) => (url.pathname === path ? { body } : undefined));

beforeEach(async () => {
  mock = await started(new MockSnowflake());
});

afterEach(() => vi.unstubAllEnvs());

test.each([
  [{ password: "secret" }, { AUTHENTICATOR: "SNOWFLAKE", PASSWORD: "secret" }],
  [
    { authenticator: "OAuth", token: "secret" },
    { AUTHENTICATOR: "OAUTH", TOKEN: "secret" },
  ],
  [
    { authenticator: "jwt", token: "secret" },
    { AUTHENTICATOR: "OAUTH", TOKEN: "secret" },
  ],
  [
    { authenticator: "programmatic_access_token", token: "secret" },
    { AUTHENTICATOR: "PROGRAMMATIC_ACCESS_TOKEN", TOKEN: "secret" },
  ],
  [
    { authenticator: "workload_identity", workload_identity_provider: "OIDC", token: "secret" },
    { PROVIDER: "OIDC", TOKEN: "secret" },
  ],
])("signs in with %j", async (settings, login) => {
  vi.stubEnv("SNOWFLAKE_WIF_ALLOWED_HOST_SUFFIXES", "127.0.0.1");
  await signIn(settings);
  expect(mock.logins).toMatchObject([login]);
});

function saved(text) {
  const path = join(tempDir(), "key.p8");
  writeFileSync(path, text);
  return path;
}

test.each([
  [
    "an encrypted file",
    () => ({
      private_key_path: saved(privateKey.export({ format: "pem", ...locked })),
      private_key_passphrase: "phrase",
    }),
  ],
  [
    "PEM on one line",
    () => ({ private_key: privateKey.export({ format: "pem", type: "pkcs1" }).replaceAll("\n", "\\n") }),
  ],
  ["base64 DER", () => ({ private_key: privateKey.export({ format: "der", type: "pkcs8" }).toString("base64") })],
  [
    "encrypted DER",
    () => ({
      private_key: privateKey.export({ format: "der", ...locked }).toString("base64"),
      private_key_passphrase: "phrase",
    }),
  ],
])("signs in with a key pair from %s", async (_, settings) => {
  mock.accepts = ({ TOKEN }) =>
    createVerify("sha256")
      .update(TOKEN.replace(/\.[^.]*$/, ""))
      .verify(publicKey, TOKEN.split(".")[2], "base64url");
  await signIn(settings());
  expect(mock.logins).toMatchObject([{ AUTHENTICATOR: "SNOWFLAKE_JWT" }]);
});

test("says so when a key lacks its passphrase", async () => {
  await expect(signIn({ private_key: privateKey.export({ format: "pem", ...locked }) })).rejects.toThrow(
    "The private key cannot be read.",
  );
});

test("exchanges a refresh token", async () => {
  answerAt("/oauth/token-request", { access_token: "secret", expires_in: 600 });
  await signIn({ authenticator: "oauth", token: "refresh", oauth_client_id: "id", oauth_client_secret: "shh" });
  const { headers, body } = mock.requests[0];
  expect([headers.authorization, String(body)]).toEqual([
    `Basic ${btoa("id:shh")}`,
    "grant_type=refresh_token&refresh_token=refresh",
  ]);
});

test("asks for MFA, then signs in unattended with the token that was kept", async () => {
  const cache = tempDir();
  chmodSync(cache, 0o700);
  vi.stubEnv("SF_TEMPORARY_CREDENTIAL_CACHE_DIR", cache);
  const settings = { authenticator: "username_password_mfa", password: "secret", client_request_mfa_token: true };
  await signIn(settings, testHost({ interactive: true }));
  await signIn(settings);
  expect(mock.logins.map(({ EXT_AUTHN_DUO_METHOD, TOKEN }) => [EXT_AUTHN_DUO_METHOD, TOKEN ?? undefined])).toEqual([
    ["push", undefined],
    ["push", "kept"],
  ]);
});

test.each(["externalbrowser", "username_password_mfa"])(
  "%s fails at once with nobody at the terminal",
  async (authenticator) => {
    const keepsNothing = { client_request_mfa_token: false, client_store_temporary_credential: false };
    await expect(signIn({ authenticator, password: "secret", ...keepsNothing })).rejects.toThrow(
      "nobody is at the terminal",
    );
    expect(mock.requests).toEqual([]);
  },
);

test("signs in through a browser", async () => {
  answerAt("/session/authenticator-request", {
    success: true,
    data: { ssoUrl: "https://sso.example/start", proofKey: "proof" },
  });
  const host = testHost({ interactive: true, env: { DRE_NO_BROWSER: "1" } });
  const opening = signIn({ authenticator: "externalbrowser", client_store_temporary_credential: false }, host);
  await vi.waitFor(() => expect(host.logs[0].message).toContain("https://sso.example/start"), 10_000);
  await fetch(`http://127.0.0.1:${JSON.parse(mock.requests[0].body).data.BROWSER_MODE_REDIRECT_PORT}/?token=secret`);
  await opening;
  expect(mock.logins).toMatchObject([{ AUTHENTICATOR: "EXTERNALBROWSER", PROOF_KEY: "proof" }]);
});

describeNeeding([openssl], "Okta", () => {
  test("signs in with a SAML response, but not through a server that is not trusted", async () => {
    const { key, cert, certPath } = createCertificate(tempDir());
    const form = '<form action="https://acme-reports.snowflakecomputing.com/fed/login">';
    const okta = createServer({ key, cert }, ({ url }, response) => {
      if (url === "/token")
        response.writeHead(200, { "content-type": "application/json" }).end('{"sessionToken":"once"}');
      else response.end(url.includes("onetimetoken=once") ? form : "");
    });
    const authenticator = `https://127.0.0.1:${await listen(okta)}`;
    onTestFinished(() => okta.close().closeAllConnections());
    answerAt("/session/authenticator-request", {
      success: true,
      data: { ssoUrl: `${authenticator}/sso`, tokenUrl: `${authenticator}/token` },
    });
    mock.accepts = (login) => login.RAW_SAML_RESPONSE === form;
    const entry = { ...mock.entry, authenticator, insecure_mode: true };
    await expect(signIn(entry)).rejects.toThrow(/certificate/);
    const { status, printed } = await runReport(snowflake, entry, series(mock, 1), { NODE_EXTRA_CA_CERTS: certPath });
    expect(status, printed).toBe(0);
  });
});

test("a run sends no telemetry and leaves no log file", async () => {
  const { status, dir } = await runReport(snowflake, mock.entry, series(mock, 1));
  expect([status, mock.requests.map(({ url }) => url.pathname)]).toEqual([
    0,
    ["/session/v1/login-request", "/queries/v1/query-request", "/session"],
  ]);
  expect(readdirSync(dir)).not.toContain("snowflake.log");
});

test("gives up on a sign-in after connect_timeout", async () => {
  mock.fault = { step: "connect", how: "stall" };
  await expect(signIn({ password: "secret", connect_timeout: "300ms" })).rejects.toMatchObject({
    details: { retryable: true },
  });
});

test.each([
  [{}, "password: is required"],
  [{ authenticator: "constructor" }, "authenticator: must be"],
  [{ private_key: "a", private_key_path: "b" }, "cannot be set together"],
  [{ authenticator: "oauth", token: "t", oauth_client_id: "id" }, "oauth_client_secret: is required"],
  [{ authenticator: "workload_identity", workload_identity_provider: "OIDC" }, "token: is required"],
  [{ account: "https://acme.snowflakecomputing.com", password: "p" }, "not a URL"],
])("refuses the entry %j", async (entry, problem) => {
  await expect(parseSettings(snowflake.fields, { account: "acme", user: "dre", ...entry })).rejects.toThrow(problem);
});
