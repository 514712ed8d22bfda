import { createHash, generateKeyPairSync, verify } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort, mockHttp, parseSettings, tempDir, testHost } from "@dre/testkit";
import { describe, expect, test, vi } from "vitest";
import { databricksDestination } from "../src/destination/index.js";
import { accessToken } from "../src/sign-in/index.js";

/** A workspace's token endpoint. Each token is named after the grant that earned it. */
async function setUp() {
  const home = tempDir();
  const issued = { challenge: "", lifetime: 3600, refreshStatus: 200 };
  const server = await mockHttp(({ url, headers, body }) => {
    expect(url.pathname).toBe("/oidc/v1/token");
    const form = Object.fromEntries(new URLSearchParams(String(body)));
    const grant = (access_token: string, rest = {}) => ({
      json: { access_token, expires_in: issued.lifetime, ...rest },
    });
    if (form.grant_type === "refresh_token") {
      return issued.refreshStatus === 200
        ? grant(`renewed by ${form.refresh_token}`)
        : { status: issued.refreshStatus };
    }
    if (form.grant_type === "authorization_code") {
      expect(createHash("sha256").update(form.code_verifier!).digest("base64url")).toBe(issued.challenge);
      expect(form).toMatchObject({ code: "code", client_id: "databricks-cli" });
      return grant("browser", { refresh_token: "r1" });
    }
    expect(form.scope).toBe("all-apis");
    if (form.subject_token) return grant(`${form.client_id} by ${form.subject_token}`);
    const [id, secret] = atob(headers.authorization!.replace("Basic ", "")).split(":");
    return secret === "right" ? grant(`principal ${id}`) : { status: 401, json: { error: "invalid_client" } };
  });
  const hostWith = (env = {}, interactive = false) =>
    testHost({ env: { HOME: home, DRE_NO_BROWSER: "1", ...env }, interactive });
  const signIn = async (own = {}, host = hostWith()) =>
    accessToken(await parseSettings(databricksDestination.fields, { host: server.url, ...own }), host);
  return { ...server, home, issued, hostWith, signIn };
}

function fakeTool(name: string, expectedArgs: string, answer: object) {
  const bin = tempDir();
  writeFileSync(
    join(bin, name),
    `#!/bin/sh\ncase "$*" in ${JSON.stringify(expectedArgs)}*) echo '${JSON.stringify(answer)}';; esac\n`,
    { mode: 0o755 },
  );
  return { PATH: bin };
}

test.each([
  [{ host: "http://dbc.test" }, "host: must be"],
  [{ host: "https://dbc.test/", auth_type: "pat" }, "token: is required"],
  [{ host: "dbc.test", client_secret: "s" }, "client_id: is required"],
])("refuses %j offline", async (fields, problem) => {
  await expect(parseSettings(databricksDestination.fields, fields)).rejects.toThrow(problem);
});

test("the entry comes before the environment, and `oauth` ignores a token", async () => {
  const { signIn, hostWith, home } = await setUp();
  const principal = { client_id: "a", client_secret: "right" };
  const host = hostWith({ DATABRICKS_TOKEN: "env" });
  expect(await signIn({ token: "own", ...principal }, host)).toBe("own");
  expect(await signIn({ auth_type: "oauth", token: "own", ...principal }, host)).toBe("principal a");
  expect(await signIn({}, host)).toBe("env");
  expect(await signIn({}, hostWith({ DATABRICKS_CLIENT_ID: "b", DATABRICKS_CLIENT_SECRET: "right" }))).toBe(
    "principal b",
  );
  await expect(signIn({ ...principal, client_secret: "no" })).rejects.toMatchObject({
    details: { kind: "auth", retryable: false },
  });
  expect(existsSync(join(home, ".dre"))).toBe(false);
});

test.each([
  [3600, 1],
  [60, 2],
])("a token that lasts %d seconds is fetched %d times for two requests", async (lifetime, fetches) => {
  const { signIn, hostWith, issued, requests } = await setUp();
  const host = hostWith();
  issued.lifetime = lifetime;
  for (const _ of [1, 2]) await signIn({ client_id: "a", client_secret: "right" }, host);
  expect(requests).toHaveLength(fetches);
});

test("a credential goes only to the workspace that it is for", async () => {
  const { signIn, hostWith, home, url } = await setUp();
  await expect(signIn({}, hostWith({ DATABRICKS_TOKEN: "env", DATABRICKS_HOST: "other.test" }))).rejects.toThrow(
    "no credentials",
  );
  const sections = `[DEFAULT]\nhost = other.test\ntoken = other\n[a.b]\nhost = ${url}/\ntoken = first\n[job]\nhost=${url}\nclient_id=c\nclient_secret=right\n`;
  writeFileSync(join(home, ".databrickscfg"), sections);
  expect(await signIn()).toBe("first");
  expect(await signIn({ profile: "a.b" }, hostWith({ DATABRICKS_CONFIG_PROFILE: "job" }))).toBe("first");
  expect(await signIn({}, hostWith({ DATABRICKS_CONFIG_PROFILE: "job" }))).toBe("principal c");
  await expect(signIn({ profile: "DEFAULT" })).rejects.toThrow("is not for");
  await expect(signIn({ profile: "absent" })).rejects.toThrow("does not exist");
});

test("takes the Databricks CLI's sign-in", async () => {
  const { signIn, hostWith, url } = await setUp();
  expect(await signIn({}, hostWith(fakeTool("databricks", `auth token --host ${url}`, { access_token: "cli" })))).toBe(
    "cli",
  );
});

test("exchanges the OIDC token of GitHub Actions or Azure DevOps", async () => {
  const { signIn, hostWith, url } = await setUp();
  const ci = await mockHttp(({ method, headers, url: asked }) => {
    expect(headers.authorization).toBe("Bearer job");
    if (method === "GET") expect(asked.searchParams.get("audience")).toBe(`${url}/oidc/v1/token`);
    return { json: method === "GET" ? { value: "github" } : { oidcToken: "devops" } };
  });
  const github = { ACTIONS_ID_TOKEN_REQUEST_URL: `${ci.url}/?v=1`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "job" };
  expect(await signIn({ client_id: "a" }, hostWith(github))).toBe("a by github");
  expect(await signIn({ client_id: "a" }, hostWith({ SYSTEM_OIDCREQUESTURI: ci.url, SYSTEM_ACCESSTOKEN: "job" }))).toBe(
    "a by devops",
  );
});

// The workspaces of these two are only named: all requests go to the mocks.
test("takes Azure credentials for an Azure workspace", async () => {
  const { signIn, hostWith } = await setUp();
  const entra = await mockHttp(({ url }) => ({ json: { access_token: url.pathname } }));
  const arm = { ARM_TENANT_ID: "t", ARM_CLIENT_ID: "c", ARM_CLIENT_SECRET: "s", AZURE_AUTHORITY_HOST: entra.url };
  const host = "adb-0.azuredatabricks.net";
  expect(await signIn({ host }, hostWith(arm))).toBe("/t/oauth2/v2.0/token");
  expect(await signIn({ host }, hostWith(fakeTool("az", "account get-access-token", { accessToken: "az" })))).toBe(
    "az",
  );
  await expect(signIn({}, hostWith(arm))).rejects.toThrow("no credentials");
});

test("takes a Google service account for a Google Cloud workspace", async () => {
  const { signIn, hostWith } = await setUp();
  const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const google = await mockHttp(({ body }) => {
    const [header, claims, signature] = new URLSearchParams(String(body)).get("assertion")!.split(".");
    expect(verify("sha256", Buffer.from(`${header}.${claims}`), publicKey, Buffer.from(signature!, "base64url"))).toBe(
      true,
    );
    return { json: { id_token: JSON.parse(Buffer.from(claims!, "base64url").toString()).target_audience } };
  });
  const key = {
    client_email: "a@p.test",
    token_uri: google.url,
    private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
  expect(await signIn({ host: "0.gcp.databricks.com" }, hostWith({ GOOGLE_CREDENTIALS: JSON.stringify(key) }))).toBe(
    "https://0.gcp.databricks.com",
  );
});

describe("the browser", () => {
  async function throughBrowser({ signIn, hostWith, issued }: Awaited<ReturnType<typeof setUp>>) {
    const [host, redirect_port] = [hostWith({}, true), await freePort()];
    const token = signIn({ redirect_port }, host);
    const { message } = await vi.waitUntil(() => host.logs[0], 10_000);
    const query = new URL(message.split(" ").at(-1)!).searchParams;
    expect(Object.fromEntries(query)).toMatchObject({
      scope: "all-apis offline_access",
      redirect_uri: `http://localhost:${redirect_port}`,
    });
    issued.challenge = query.get("code_challenge")!;
    expect((await fetch(`http://127.0.0.1:${redirect_port}/?code=other&state=other`)).status).toBe(400);
    await fetch(`http://127.0.0.1:${redirect_port}/?code=code&state=${query.get("state")}`);
    return token;
  }

  test("is not opened with nobody at the terminal, and an unreadable file is no sign-in", async () => {
    const { signIn, home } = await setUp();
    mkdirSync(join(home, ".dre"));
    writeFileSync(join(home, ".dre/oauth_sessions.json"), "{ broken");
    await expect(signIn()).rejects.toMatchObject({
      details: { kind: "auth", hint: expect.stringContaining("databricks auth login") },
    });
  });

  test("leaves a private sign-in for later runs", async () => {
    const workspace = await setUp();
    expect(await throughBrowser(workspace)).toBe("browser");
    const path = join(workspace.home, ".dre/oauth_sessions.json");
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(JSON.parse(readFileSync(path, "utf8")).version).toBe(1);
    expect(await workspace.signIn()).toBe("browser");
    expect(workspace.requests).toHaveLength(1);
  });

  test("opens again only when the refresh token is rejected", async () => {
    const workspace = await setUp();
    workspace.issued.lifetime = 1;
    await throughBrowser(workspace);
    for (const _ of [1, 2]) expect(await workspace.signIn()).toBe("renewed by r1");
    workspace.issued.refreshStatus = 503;
    await expect(workspace.signIn({}, workspace.hostWith({}, true))).rejects.toMatchObject({
      details: { retryable: true },
    });
    workspace.issued.refreshStatus = 400;
    expect(await throughBrowser(workspace)).toBe("browser");
  });
});
