import { addProblem, existingFile, networkFields, secret, tcpPort } from "@dre/core/plugin";
import * as z from "zod";

const manual = { manual: true };
const text = (description: string) => z.string().optional().meta(manual).describe(description);
const hidden = (description: string) => secret().optional().meta(manual).describe(description);
const flag = (description: string) => z.boolean().optional().meta(manual).describe(description);

/** The field that each authenticator signs in with. An Okta URL takes a password. */
const credentials = {
  snowflake: "password",
  username_password_mfa: "password",
  externalbrowser: undefined,
  oauth: "token",
  jwt: "token",
  programmatic_access_token: "token",
  workload_identity: "workload_identity_provider",
} as const;

const isOkta = (authenticator: string) => /^https:\/\/./.test(authenticator);

const entry = z.object({
  account: z
    .string()
    .regex(/^\w[\w.-]*$/, "must be an account identifier such as orgname-accountname, not a URL")
    .describe("`orgname-accountname`, or a locator with its region."),
  user: z.string().describe("The user's login name."),
  authenticator: z
    .string()
    .toLowerCase()
    .refine(
      (name) => Object.hasOwn(credentials, name) || isOkta(name),
      `must be ${Object.keys(credentials).join(", ")} or an Okta URL`,
    )
    .default("snowflake")
    .describe("How to sign in."),
  password: secret().optional().describe("The password, or a programmatic access token."),
  private_key_path: existingFile().optional().meta(manual).describe("A PEM file, for key-pair sign-in."),
  private_key: hidden("The key as PEM text or base64 DER."),
  private_key_passphrase: hidden("For an encrypted key."),
  token: hidden("An access token. With `oauth_client_id`, a refresh token."),
  oauth_client_id: text("The OAuth client that exchanges a refresh token."),
  oauth_client_secret: hidden("That client's secret."),
  workload_identity_provider: z
    .enum(["AWS", "AZURE", "GCP", "OIDC"])
    .optional()
    .meta(manual)
    .describe("For `workload_identity`. `OIDC` needs `token`."),
  workload_identity_entra_resource: text("The Entra resource, for the `AZURE` provider."),
  role: z.string().optional().describe("The session's role."),
  warehouse: z.string().optional().describe("The session's warehouse."),
  database: z.string().optional().describe("The session's database."),
  schema: z.string().optional().describe("The session's schema."),
  query_tag: z.string().max(2000).optional().meta(manual).describe("A tag on every query of the session."),
  client_session_keep_alive: flag("Keeps the session alive during a long report."),
  client_request_mfa_token: flag("Lets the driver keep the MFA token. Unset: on for macOS and Windows."),
  client_store_temporary_credential: flag("Lets the driver keep the SSO token. Unset: on for macOS and Windows."),
  host: z
    .string()
    .regex(/^[\w.-]+$/, "must be a host name, without a protocol or port")
    .optional()
    .meta(manual)
    .describe("Unset: `<account>.snowflakecomputing.com`."),
  port: tcpPort().optional().meta(manual).describe("The port of `host`."),
  protocol: z.enum(["https", "http"]).default("https").meta(manual).describe("The protocol of `host`."),
  proxy_host: text("An HTTP proxy."),
  proxy_port: tcpPort().optional().meta(manual).describe("The proxy's port."),
  insecure_mode: z
    .boolean()
    .default(false)
    .meta(manual)
    .describe("Skips the revocation check. Certificates are still verified."),
  ...networkFields(),
  connect_retries: z.int().min(0).optional().meta(manual).describe("Another name for `retries`."),
});

type Entry = z.output<typeof entry>;

export const hasKey = (settings: Entry) => Boolean(settings.private_key ?? settings.private_key_path);

function checkSignIn(settings: Entry, context: z.RefinementCtx): void {
  const { authenticator } = settings;
  const need = (key: keyof Entry, reason: string) => {
    if (settings[key] === undefined) addProblem(context, key, `is required with ${reason}`);
  };
  const credential = isOkta(authenticator) ? "password" : credentials[authenticator as keyof typeof credentials];
  if (settings.private_key && settings.private_key_path)
    addProblem(context, "private_key", "cannot be set together with `private_key_path`");
  if (hasKey(settings) && authenticator !== "snowflake")
    addProblem(context, "authenticator", "must be left out when a private key is given");
  if (credential && !hasKey(settings))
    need(
      credential,
      authenticator === "snowflake" ? "no private key or other `authenticator`" : "this `authenticator`",
    );
  if (settings.workload_identity_provider === "OIDC") need("token", "the `OIDC` provider");
  for (const [one, other] of [
    ["oauth_client_id", "oauth_client_secret"],
    ["proxy_host", "proxy_port"],
  ] as const) {
    if (settings[one]) need(other, `\`${one}\``);
    if (settings[other]) need(one, `\`${other}\``);
  }
}

export const fields = entry.superRefine(checkSignIn).transform((settings) => {
  const domain = /\.cn-/i.test(settings.account) ? "snowflakecomputing.cn" : "snowflakecomputing.com";
  const host = settings.host ?? `${settings.account}.${domain}`;
  const origin = `${settings.protocol}://${host}${settings.port ? `:${settings.port}` : ""}`;
  return { ...settings, host, origin, retries: settings.connect_retries ?? settings.retries };
});

export type Fields = z.output<typeof fields>;
