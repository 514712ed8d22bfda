// Identities that a CI system or a cloud gives the job.
import { createSign } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type HttpRequest, httpFailure, jsonObject, requestToken } from "@dre/core/plugin";
import { askTool, type Method, type SignIn, tokenUrl } from "./context.js";

/** Azure Databricks' application ID, the same in every tenant. */
const AZURE_RESOURCE = "2ff814a6-3304-4ab8-85cb-cd0e6f879c1d";

const principalOf = ({ fields, host }: SignIn) => fields.client_id ?? (host.env.DATABRICKS_CLIENT_ID || undefined);

/** Fetches the job's OIDC token from a CI system, and exchanges it for the workspace's. */
async function exchange(signIn: SignIn, system: string, request: HttpRequest, key: string) {
  const reply = await signIn.http.send(request);
  const subject_token = jsonObject<Record<string, string>>(reply.text)[key];
  if (!subject_token) {
    throw httpFailure(
      system,
      { status: reply.status, reason: "no OIDC token" },
      { kind: "auth", hint: "Allow the job to request one." },
    );
  }
  return requestToken(signIn.http, {
    url: tokenUrl(signIn.workspace),
    form: {
      grant_type: "urn:ietf:params:oauth:grant-type:token-exchange",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      subject_token,
      client_id: principalOf(signIn),
      scope: signIn.fields.scopes ?? "all-apis",
    },
    hint: `Give the service principal a federation policy for ${system}, and name it in \`client_id\`.`,
  });
}

export const fromGitHub: Method = async (signIn) => {
  const {
    ACTIONS_ID_TOKEN_REQUEST_URL: address,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: token,
    DATABRICKS_TOKEN_AUDIENCE,
  } = signIn.host.env;
  if (!address || !token) return undefined;
  const url = new URL(address);
  url.searchParams.set("audience", DATABRICKS_TOKEN_AUDIENCE || tokenUrl(signIn.workspace));
  return exchange(
    signIn,
    "GitHub Actions",
    { url, method: "GET", headers: { authorization: `Bearer ${token}` } },
    "value",
  );
};

export const fromAzureDevOps: Method = async (signIn) => {
  const { SYSTEM_OIDCREQUESTURI: address, SYSTEM_ACCESSTOKEN: token } = signIn.host.env;
  if (!address || !token) return undefined;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return exchange(signIn, "Azure DevOps", { url: `${address}?api-version=7.2-preview.1`, headers }, "oidcToken");
};

/** An Entra service principal, else the user of `az login`. */
export const fromAzure: Method = async ({ workspace, host, http }) => {
  if (!/\.(azuredatabricks\.net|databricks\.azure\.(us|cn))$/.test(workspace)) return undefined;
  const { ARM_TENANT_ID, ARM_CLIENT_ID: client_id, ARM_CLIENT_SECRET: client_secret, AZURE_AUTHORITY_HOST } = host.env;
  if (ARM_TENANT_ID && client_id && client_secret) {
    return requestToken(http, {
      url: new URL(`/${ARM_TENANT_ID}/oauth2/v2.0/token`, AZURE_AUTHORITY_HOST || "https://login.microsoftonline.com")
        .href,
      form: { grant_type: "client_credentials", client_id, client_secret, scope: `${AZURE_RESOURCE}/.default` },
      hint: "Check ARM_TENANT_ID, ARM_CLIENT_ID and ARM_CLIENT_SECRET.",
    });
  }
  const args = ["account", "get-access-token", "--resource", AZURE_RESOURCE, "--output", "json"];
  const { accessToken, expires_on = 0 } = await askTool<{ accessToken: string; expires_on: number }>(host, "az", args);
  return accessToken ? { value: accessToken, expiresAt: expires_on * 1000 } : undefined;
};

/** A service account's ID token. GOOGLE_CREDENTIALS holds its key, or the key's path. */
export const fromGoogle: Method = async ({ workspace, host, http }) => {
  const source = (host.env.GOOGLE_CREDENTIALS || host.env.GOOGLE_APPLICATION_CREDENTIALS)?.trim();
  if (!source || !workspace.endsWith(".gcp.databricks.com")) return undefined;
  const text = source.startsWith("{") ? source : await readFile(host.resolvePath(source), "utf8");
  const { client_email, private_key, token_uri } =
    jsonObject<Record<"client_email" | "private_key" | "token_uri", string>>(text);
  if (!private_key || !token_uri) return undefined;
  const now = Math.floor(Date.now() / 1000);
  const claims = { iss: client_email, aud: token_uri, target_audience: workspace, iat: now, exp: now + 3600 };
  const unsigned = [{ alg: "RS256", typ: "JWT" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const assertion = `${unsigned}.${createSign("sha256").update(unsigned).sign(private_key, "base64url")}`;
  const form = { grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion };
  return requestToken(http, { url: token_uri, form, hint: "Check that the service account's key is current." });
};
