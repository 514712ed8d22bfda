import { addProblem, duration, existingFile, isLoopback, networkFields, secret } from "@dre/core/plugin";
import * as z from "zod";

const manual = { manual: true };
const text = (description: string) => z.string().optional().meta(manual).describe(description);
const hidden = (description: string) => secret().optional().meta(manual).describe(description);
const limit = (description: string) => duration().optional().meta(manual).describe(description);

/** Credentials go to these, so plain HTTP is for this machine only. */
function endpoint() {
  const isSafe = ({ protocol, hostname }: URL) =>
    protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
  return z
    .string()
    .refine((url) => URL.canParse(url) && isSafe(new URL(url)), "must be an https:// URL")
    .meta(manual);
}

const dbtOnly = [
  "gcs_bucket",
  "compute_region",
  "dataproc_region",
  "dataproc_cluster_name",
  "dataproc_batch",
  "submission_method",
];
const ignored = z.unknown().optional().meta(manual).describe("dbt's. It has no effect.");

const entry = z.object({
  method: z
    .enum(["oauth", "service-account", "service-account-json", "oauth-secrets", "external-oauth-wif"])
    .default("oauth")
    .describe("How to sign in."),
  project: z.string().optional().describe("The project that tables are read from. Required."),
  database: text("Another name for `project`."),
  dataset: z.string().optional().describe("The dataset of unqualified table names."),
  schema: text("Another name for `dataset`."),
  location: z.string().optional().describe("Where jobs run, such as `EU`. Unset: where `dataset` is."),
  execution_project: text("The project that runs and pays for jobs. Unset: `project`."),
  quota_project: text("The project charged for API quota."),
  keyfile: existingFile().optional().describe("For `service-account`: the key file."),
  keyfile_json: z
    .union([z.string(), z.record(z.string(), z.unknown())])
    .optional()
    .meta({ ...manual, secret: true })
    .describe("For `service-account-json`: the key, as a map or as JSON text."),
  token: hidden("For `oauth-secrets`: an access token."),
  refresh_token: hidden("For `oauth-secrets`: a refresh token, with `client_id` and `client_secret`."),
  client_id: text("The refresh token's OAuth client."),
  client_secret: hidden("That client's secret."),
  token_uri: endpoint()
    .default("https://oauth2.googleapis.com/token")
    .describe("Where the refresh token is exchanged."),
  workload_pool_provider_path: text("For `external-oauth-wif`: the provider, from `//iam.googleapis.com/` on."),
  token_endpoint: z
    .object({ type: z.literal("entra"), request_url: endpoint(), request_data: z.string() })
    .optional()
    .meta({ ...manual, secret: true })
    .describe("For `external-oauth-wif`: `type: entra`, `request_url` and the form in `request_data`."),
  service_account_impersonation_url: endpoint()
    .optional()
    .describe("For `external-oauth-wif`: a service account to act as."),
  impersonate_service_account: text("The email of a service account to act as, on top of any method."),
  scopes: z
    .union([z.string().transform((scopes) => scopes.split(/[\s,]+/).filter(Boolean)), z.array(z.string())])
    .default(["bigquery", "cloud-platform", "drive"].map((name) => `https://www.googleapis.com/auth/${name}`))
    .meta(manual)
    .describe("OAuth scopes. Drive is for tables backed by Sheets."),
  priority: z.enum(["interactive", "batch"]).default("interactive").meta(manual).describe("The jobs' priority."),
  maximum_bytes_billed: z
    .int()
    .min(0)
    .optional()
    .meta(manual)
    .describe("A job that would bill more fails without running."),
  job_creation_timeout_seconds: limit("The limit on starting a query. Unset: `timeout`."),
  job_execution_timeout_seconds: limit("The limit on running a query, which is then stopped."),
  job_retries: z
    .int()
    .min(0)
    .default(1)
    .meta(manual)
    .describe("Reruns of a job that BigQuery reports as failed by a server error or rate limit."),
  job_retry_deadline_seconds: limit("No rerun starts after this long."),
  api_endpoint: endpoint()
    .default("https://bigquery.googleapis.com")
    .describe("For Private Service Connect or an emulator."),
  ...networkFields(),
  ...Object.fromEntries(dbtOnly.map((name) => [name, ignored])),
});

type Entry = z.output<typeof entry>;

function neededToSignIn({ method, token, refresh_token }: Entry): (keyof Entry)[] {
  const needs: Record<Entry["method"], (keyof Entry)[]> = {
    oauth: [],
    "service-account": ["keyfile"],
    "service-account-json": ["keyfile_json"],
    "oauth-secrets": token && !refresh_token ? [] : ["refresh_token", "client_id", "client_secret"],
    "external-oauth-wif": ["workload_pool_provider_path", "token_endpoint"],
  };
  return needs[method];
}

export const fields = entry
  .superRefine((settings, context) => {
    if (!settings.project && !settings.database) addProblem(context, "project", "is required");
    for (const [key, alias] of [
      ["project", "database"],
      ["dataset", "schema"],
    ] as const) {
      const differ = settings[key] && settings[alias] && settings[key] !== settings[alias];
      if (differ) addProblem(context, alias, `is another name for \`${key}\`, and must not differ from it`);
    }
    const unless = settings.method === "oauth-secrets" ? ", unless `token` is given alone" : "";
    for (const key of neededToSignIn(settings)) {
      if (!settings[key]) addProblem(context, key, `is required with \`method: ${settings.method}\`${unless}`);
    }
  })
  .transform((settings) => {
    const project = (settings.project ?? settings.database)!;
    return {
      ...settings,
      project,
      dataset: settings.dataset ?? settings.schema,
      execution_project: settings.execution_project ?? project,
    };
  });

export type Fields = z.output<typeof fields>;
