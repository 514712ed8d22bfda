import { DreError, type Host, HttpClient, renewingToken, type Timeouts } from "@dre/core/plugin";
import { fromBrowser, fromSavedSession } from "./browser.js";
import { fromCli, fromConfigFile, fromCredentials, fromEntry, fromEnvironment } from "./configured.js";
import type { Method, SignIn } from "./context.js";
import { fromAzure, fromAzureDevOps, fromGitHub, fromGoogle } from "./federated.js";
import type { SignInFields } from "./fields.js";
import { workspaceUrl } from "./workspace.js";

const asServicePrincipal: Method = (signIn) => fromCredentials(signIn, { ...signIn.fields, token: undefined });
const standardChain = [fromEnvironment, fromConfigFile, fromCli, fromGitHub, fromAzureDevOps, fromAzure, fromGoogle];

/** The first that is set up is used. */
const methods: Record<SignInFields["auth_type"], readonly Method[]> = {
  pat: [fromEntry],
  token: [fromEntry],
  oauth: [asServicePrincipal, fromSavedSession, fromBrowser],
  auto: [fromEntry, ...standardChain, fromSavedSession, fromBrowser],
};

/**
 * A bearer token for the workspace; ask before each request. It is renewed ahead of its expiry, and shared by every
 * source and destination of the run that signs in the same way.
 */
export async function accessToken(fields: SignInFields & Timeouts, host: Host): Promise<string> {
  const workspace = workspaceUrl(fields.host)!;
  const { auth_type, token, client_id, client_secret, profile, scopes } = fields;
  const key = JSON.stringify([workspace, auth_type, token, client_id, client_secret, profile, scopes]);
  const obtain = () => {
    const http = new HttpClient("the Databricks sign-in", fields, host.signal);
    return firstToken({ workspace, fields, host, http }).finally(() => http.close());
  };
  const current = await host.shared(`databricks: ${key}`, async () => renewingToken(obtain));
  return current();
}

async function firstToken(signIn: SignIn) {
  const { auth_type } = signIn.fields;
  for (const method of methods[auth_type]) {
    const token = await method(signIn);
    if (token) return token;
  }
  const ways = [
    "set `client_id` and `client_secret`",
    ...(auth_type === "auto"
      ? [
          "set `token` or DATABRICKS_TOKEN",
          "name a `profile` of ~/.databrickscfg",
          "run `databricks auth login`",
          "use your CI system's OIDC token",
        ]
      : []),
    "run DRE once at a terminal, to sign in with a browser",
  ];
  throw new DreError(`There are no credentials for ${signIn.workspace}, and nobody is at the terminal to sign in.`, {
    kind: "auth",
    hint: `Do one of these: ${ways.join("; ")}.`,
  });
}
