// Credentials that someone wrote down: in the profile entry, the environment, or the Databricks CLI's files.
import { readFile } from "node:fs/promises";
import { type AccessToken, DreError, requestToken } from "@dre/core/plugin";
import { askTool, inHome, type Method, type SignIn, tokenUrl } from "./context.js";
import { isOtherWorkspace, workspaceUrl } from "./workspace.js";

type Credentials = Partial<Record<"host" | "token" | "client_id" | "client_secret", string | undefined>>;

export async function fromCredentials(
  { workspace, fields, http }: SignIn,
  credentials: Credentials,
): Promise<AccessToken | undefined> {
  const { token, client_id, client_secret } = credentials;
  if (token) return { value: token.trim(), expiresAt: Infinity };
  if (!client_id || !client_secret) return undefined;
  return requestToken(http, {
    url: tokenUrl(workspace),
    headers: { authorization: `Basic ${Buffer.from(`${client_id}:${client_secret}`).toString("base64")}` },
    form: { grant_type: "client_credentials", scope: fields.scopes ?? "all-apis" },
    hint: "Check the service principal's ID and secret, and that it has been added to this workspace.",
  });
}

export const fromEntry: Method = (signIn) => fromCredentials(signIn, signIn.fields);

export const fromEnvironment: Method = async (signIn) => {
  const { DATABRICKS_HOST, DATABRICKS_TOKEN, DATABRICKS_CLIENT_ID, DATABRICKS_CLIENT_SECRET } = signIn.host.env;
  if (isOtherWorkspace(DATABRICKS_HOST, signIn.workspace)) return undefined;
  return fromCredentials(signIn, {
    token: DATABRICKS_TOKEN,
    client_id: DATABRICKS_CLIENT_ID,
    client_secret: DATABRICKS_CLIENT_SECRET,
  });
};

const chosenSection = ({ fields, host }: SignIn) => fields.profile ?? (host.env.DATABRICKS_CONFIG_PROFILE || undefined);

/** The parser would nest a section whose name has dots, as one named after a host does. */
const withoutDots = (name: string) => name.replaceAll(".", "%2E");

/** The chosen section, else the first for this workspace. A credential only ever goes to the host that its section names. */
export const fromConfigFile: Method = async (signIn) => {
  const { workspace, host } = signIn;
  const path = host.env.DATABRICKS_CONFIG_FILE
    ? host.resolvePath(host.env.DATABRICKS_CONFIG_FILE)
    : inHome(host, ".databrickscfg");
  const text = await readFile(path, "utf8").catch(() => "");
  const { parse } = await import("ini");
  const sections: Record<string, Credentials | undefined> = parse(text.replace(/^\s*\[.*\]/gm, withoutDots));
  const isForWorkspace = (section: Credentials | undefined) => workspaceUrl(section?.host ?? "") === workspace;
  const name = chosenSection(signIn);
  if (name === undefined)
    return fromCredentials(signIn, [sections.DEFAULT, ...Object.values(sections)].find(isForWorkspace) ?? {});
  const section = sections[withoutDots(name)];
  if (isForWorkspace(section)) return fromCredentials(signIn, section!);
  const problem = section ? `is not for ${workspace}` : "does not exist";
  throw new DreError(`The section [${name}] of ${path} ${problem}.`, {
    kind: "auth",
    hint: "Choose another `profile`, or correct `host`.",
  });
};

/** The sign-in that `databricks auth login` or the VS Code extension left. */
export const fromCli: Method = async (signIn) => {
  const name = chosenSection(signIn);
  const args = ["auth", "token", ...(name ? ["--profile", name] : ["--host", signIn.workspace])];
  const cli = signIn.host.env.DATABRICKS_CLI_PATH || "databricks";
  const { access_token, expiry = "" } = await askTool<{ access_token: string; expiry: string }>(signIn.host, cli, args);
  return access_token ? { value: access_token, expiresAt: Date.parse(expiry) || 0 } : undefined;
};
