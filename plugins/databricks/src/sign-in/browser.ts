// OAuth's authorization-code flow with PKCE, and the saved sign-in that it leaves.
import { spawn } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import {
  cancellation,
  DreError,
  type Host,
  isDreError,
  isFresh,
  messageOf,
  requestToken,
  withIdleTimeout,
} from "@dre/core/plugin";
import { type Method, type SignIn, tokenUrl } from "./context.js";
import { loadSession, saveSession } from "./saved-sessions.js";

const PATIENCE_MS = 5 * 60_000;

const clientOf = ({ fields }: SignIn) => fields.client_id ?? "databricks-cli";
const sessionKey = (signIn: SignIn) => `${signIn.workspace} ${clientOf(signIn)}`;
const signInError = (message: string, hint = "Run again to sign in.") => new DreError(message, { kind: "auth", hint });

async function obtainAndSave(signIn: SignIn, grant: Record<string, string>) {
  const form = { client_id: clientOf(signIn), ...grant };
  const issued = await requestToken(signIn.http, {
    url: tokenUrl(signIn.workspace),
    form,
    hint: "Run again to sign in.",
  });
  const token = { ...issued, refreshToken: issued.refreshToken ?? grant.refresh_token };
  await saveSession(signIn.host, sessionKey(signIn), token).catch((error: unknown) => {
    signIn.host.log("warn", `The Databricks sign-in could not be saved for later runs: ${messageOf(error)}`);
  });
  return token;
}

export const fromSavedSession: Method = async (signIn) => {
  const saved = await loadSession(signIn.host, sessionKey(signIn));
  if (saved && isFresh(saved)) return saved;
  if (!saved?.refreshToken) return undefined;
  return obtainAndSave(signIn, { grant_type: "refresh_token", refresh_token: saved.refreshToken }).catch(
    (error: unknown) => {
      // Only a rejected token is a reason to open the browser again; an outage is not.
      if (isDreError(error) && error.details.kind === "auth" && !error.details.retryable) return undefined;
      throw error;
    },
  );
};

export const fromBrowser: Method = async (signIn) => {
  const { workspace, fields, host } = signIn;
  if (!host.interactive) return undefined;
  const [code_verifier, state] = [randomBytes(48).toString("base64url"), randomBytes(16).toString("base64url")];
  const redirect_uri = `http://localhost:${fields.redirect_port}`;
  const query = new URLSearchParams({
    response_type: "code",
    client_id: clientOf(signIn),
    scope: fields.scopes ?? "all-apis offline_access",
    code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
    code_challenge_method: "S256",
    redirect_uri,
    state,
  });
  const server = createServer();
  await once(server.listen(fields.redirect_port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw signInError(
      `The browser sign-in cannot listen: ${messageOf(error)}.`,
      "Free that port, or set `redirect_port`.",
    );
  });
  try {
    showSignIn(`${workspace}/oidc/v1/authorize?${query.toString()}`, host);
    const answer = await withIdleTimeout(PATIENCE_MS, host.signal, () => redirectTo(server, state)).catch(() => {
      throw host.signal.aborted ? cancellation() : signInError("Nobody signed in to Databricks within 5 minutes.");
    });
    const code = answer.get("code");
    if (!code)
      throw signInError(`Databricks refused the sign-in: ${answer.get("error_description") ?? answer.get("error")}.`);
    return await obtainAndSave(signIn, { grant_type: "authorization_code", code, code_verifier, redirect_uri });
  } finally {
    server.close().closeAllConnections();
  }
};

/** The query that the browser comes back with. Requests without our `state` are someone else's. */
function redirectTo(server: Server, state: string): Promise<URLSearchParams> {
  return new Promise((resolve) => {
    server.on("request", (request, response) => {
      const answer = new URLSearchParams(request.url?.split("?")[1]);
      if (answer.get("state") !== state) response.writeHead(400).end();
      else
        response
          .writeHead(200, { "content-type": "text/plain" })
          .end("You can close this tab and return to DRE.", () => resolve(answer));
    });
  });
}

function showSignIn(url: string, host: Host): void {
  host.log("info", `Sign in to Databricks at ${url}`);
  if (host.env.DRE_NO_BROWSER === "1") return;
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [command, ...args] = openers[process.platform] ?? ["xdg-open"];
  // Without a browser, the address above still serves.
  spawn(command!, [...args, url], { stdio: "ignore", detached: true, env: host.env })
    .on("error", () => {})
    .unref();
}
