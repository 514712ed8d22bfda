import { addProblem, secret, tcpPort } from "@dre/core/plugin";
import * as z from "zod";
import { workspaceUrl } from "./workspace.js";

const manual = { manual: true };

/** The fields that say which workspace to use, and as whom. Add `checkSignIn` to the object. */
export function signInFields() {
  return {
    host: z
      .string()
      .refine((host) => workspaceUrl(host) !== undefined, "must be the workspace's host name or https:// URL")
      .describe("The workspace, such as `dbc-1234.cloud.databricks.com`."),
    auth_type: z.enum(["auto", "pat", "token", "oauth"]).default("auto").describe("How to sign in. `token` is `pat`."),
    token: secret().optional().describe("A personal access token, or any bearer token."),
    client_id: z
      .string()
      .optional()
      .meta(manual)
      .describe("A service principal's ID, or the browser sign-in's client."),
    client_secret: secret().optional().meta(manual).describe("A service principal's OAuth secret."),
    profile: z.string().optional().meta(manual).describe("A section of `~/.databrickscfg`."),
    scopes: z
      .union([z.string(), z.array(z.string())])
      .transform((scopes) => [scopes].flat().join(" "))
      .optional()
      .meta(manual)
      .describe("Unset: `all-apis`, with `offline_access` for the browser."),
    redirect_port: tcpPort().default(8020).meta(manual).describe("Where the browser sign-in returns."),
  };
}

export type SignInFields = z.output<z.ZodObject<ReturnType<typeof signInFields>>>;

export function checkSignIn(
  { auth_type, token, client_id, client_secret }: SignInFields,
  context: z.RefinementCtx,
): void {
  if ((auth_type === "pat" || auth_type === "token") && !token)
    addProblem(context, "token", `is required with \`auth_type: ${auth_type}\``);
  if (client_secret && !client_id) addProblem(context, "client_id", "is required with `client_secret`");
}
