import { readFile } from "node:fs/promises";
import {
  connectionFailure,
  DreError,
  type Host,
  HttpClient,
  isConnectionError,
  isDreError,
  jsonObject,
  messageOf,
  requestToken,
  withIdleTimeout,
} from "@dre/core/plugin";
import {
  type AuthClient,
  GoogleAuth,
  IdentityPoolClient,
  Impersonated,
  type JWTInput,
  OAuth2Client,
} from "google-auth-library";
import type { Fields } from "./fields.js";

const CLOUD_PLATFORM = "https://www.googleapis.com/auth/cloud-platform";

type Method = (fields: Fields, scopes: string[], host: Host) => Promise<AuthClient> | AuthClient;

/** Given a project, the library does not ask gcloud or the metadata server for one. */
function fromGoogle({ project }: Fields, scopes: string[], credentials?: JWTInput): Promise<AuthClient> {
  return new GoogleAuth({ projectId: project, scopes, credentials }).getClient();
}

function fromKey(fields: Fields, scopes: string[], key: string | object): Promise<AuthClient> {
  // JSON.parse's own error would quote the key.
  const credentials: JWTInput = typeof key === "string" ? jsonObject<JWTInput>(key.trim()) : key;
  if (!credentials.private_key || !credentials.client_email) {
    throw new Error("the key is not a service account's JSON, with `client_email` and `private_key`");
  }
  return fromGoogle(fields, scopes, credentials);
}

async function entraToken(fields: Fields, host: Host): Promise<string> {
  const { request_url: url, request_data } = fields.token_endpoint!;
  const http = new HttpClient("Microsoft Entra", fields, host.signal);
  const form = Object.fromEntries(new URLSearchParams(request_data.trim()));
  return (await requestToken(http, { url, form, hint: "Check `token_endpoint`." }).finally(() => http.close())).value;
}

const methods: Record<Fields["method"], Method> = {
  oauth: (fields, scopes) => fromGoogle(fields, scopes),
  "service-account": async (fields, scopes) => fromKey(fields, scopes, await readFile(fields.keyfile!, "utf8")),
  "service-account-json": (fields, scopes) => fromKey(fields, scopes, fields.keyfile_json!),
  "oauth-secrets"({ token, refresh_token, client_id, client_secret, token_uri }) {
    const client = new OAuth2Client({ client_id, client_secret, endpoints: { oauth2TokenUrl: token_uri } });
    client.setCredentials(refresh_token ? { refresh_token } : { access_token: token });
    return client;
  },
  "external-oauth-wif": (fields, scopes, host) =>
    new IdentityPoolClient({
      audience: fields.workload_pool_provider_path!,
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      subject_token_supplier: { getSubjectToken: () => entraToken(fields, host) },
      service_account_impersonation_url: fields.service_account_impersonation_url,
      scopes,
    }),
};

async function createClient(fields: Fields, host: Host): Promise<AuthClient> {
  const { impersonate_service_account: targetPrincipal, scopes, quota_project } = fields;
  const own = await methods[fields.method](fields, targetPrincipal ? [CLOUD_PLATFORM] : scopes, host);
  const client = targetPrincipal ? new Impersonated({ sourceClient: own, targetPrincipal, targetScopes: scopes }) : own;
  if (quota_project) client.quotaProjectId = quota_project;
  return client;
}

function signInFailure(cause: unknown, { method }: Fields): DreError {
  if (isDreError(cause) || isConnectionError(cause)) return connectionFailure("Google's sign-in", cause);
  const { status = 0 } = cause as { status?: number };
  const adc =
    "Run `gcloud auth application-default login`, set GOOGLE_APPLICATION_CREDENTIALS, or choose another `method`.";
  return new DreError(`Signing in to Google failed: ${messageOf(cause).replace(/\.$/, "")}.`, {
    kind: "auth",
    retryable: status === 429 || status >= 500,
    hint: method === "oauth" ? adc : `Check the fields of \`method: ${method}\`.`,
    cause,
  });
}

/** An entry's sign-in, shared by its Bindings. Nothing of it is written to disk. */
export class Credentials {
  private client: AuthClient | undefined;

  private constructor(
    private readonly fields: Fields,
    private readonly host: Host,
  ) {}

  static of(fields: Fields, host: Host): Promise<Credentials> {
    return host.shared(`bigquery: ${JSON.stringify(fields)}`, async () => new Credentials(fields, host));
  }

  /** The headers that authorise a request. The token is renewed ahead of its expiry. */
  async headers(signal: AbortSignal): Promise<Record<string, string>> {
    const authorise = async () => {
      const client = (this.client ??= await createClient(this.fields, this.host));
      const { token } = await client.getAccessToken();
      if (!token) throw new Error("the reply holds no access token");
      return {
        authorization: `Bearer ${token}`,
        ...(client.quotaProjectId && { "x-goog-user-project": client.quotaProjectId }),
      };
    };
    return withIdleTimeout(this.fields.connect_timeout, signal, authorise).catch((error: unknown) => {
      throw signInFailure(error, this.fields);
    });
  }

  /** Drops a token that BigQuery refused. False when there is no way to get another. */
  forget(): boolean {
    this.client = undefined;
    return this.fields.method !== "oauth-secrets" || this.fields.refresh_token !== undefined;
  }
}
