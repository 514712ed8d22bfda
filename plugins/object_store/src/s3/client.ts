import { S3Client, type S3ClientConfig } from "@aws-sdk/client-s3";
import { createAgent, DreError, type Host, messageOf } from "@dre/core/plugin";
import type { S3Fields } from "./fields.js";

const QUIET = "AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED";

export async function createClient(fields: S3Fields, host: Host): Promise<S3Client> {
  const { env } = host;
  const profile = fields.profile ?? (env.AWS_PROFILE || undefined);
  const region = fields.region ?? (env.AWS_REGION || env.AWS_DEFAULT_REGION || (await configuredRegion(profile, host)));
  const [httpAgent, httpsAgent] = await Promise.all(
    ["http", "https"].map((scheme) => createAgent(new URL(`${scheme}://s3`), fields)),
  );
  return quietClient({
    region,
    profile,
    credentials: await credentialsFor(fields, profile, region, host),
    ...(fields.endpoint && { endpoint: fields.endpoint, forcePathStyle: true }),
    maxAttempts: 1,
    expectContinueHeader: false,
    // Compatible stores reject the SDK's newer checksums; every upload carries an MD5 instead.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { httpAgent, httpsAgent, socketTimeout: 0 },
  });
}

/** The SDK prints a notice about its own future releases, which does not concern a pinned one. */
function quietClient(config: S3ClientConfig): S3Client {
  const before = process.env[QUIET];
  process.env[QUIET] = "true";
  try {
    return new S3Client(config);
  } finally {
    if (before === undefined) delete process.env[QUIET];
    else process.env[QUIET] = before;
  }
}

function configuredRegion(profile: string | undefined, host: Host): Promise<string> {
  const ask = () => quietClient({ profile }).config.region();
  return host.shared(`s3: region of ${profile}`, () => ask().catch(() => "us-east-1"));
}

async function credentialsFor(fields: S3Fields, profile: string | undefined, region: string, host: Host) {
  const { access_key_id, secret_access_key, session_token } = fields;
  const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN } = host.env;
  if (access_key_id)
    return { accessKeyId: access_key_id, secretAccessKey: secret_access_key!, sessionToken: session_token };
  // As in the AWS CLI, keys in the environment give way to a profile that is named outright, but not to AWS_PROFILE.
  if (AWS_ACCESS_KEY_ID && AWS_SECRET_ACCESS_KEY && !fields.profile) {
    return { accessKeyId: AWS_ACCESS_KEY_ID, secretAccessKey: AWS_SECRET_ACCESS_KEY, sessionToken: AWS_SESSION_TOKEN };
  }
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
  const { AWS_SHARED_CREDENTIALS_FILE: filepath, AWS_CONFIG_FILE: configFilepath } = host.env;
  const chain = defaultProvider({ profile, filepath, configFilepath, clientConfig: { region } });
  return () =>
    chain().catch((cause: unknown) => {
      const tried = `AWS_ACCESS_KEY_ID, the AWS profile "${profile ?? "default"}" (keys, SSO, credential_process), web identity, and container and instance roles`;
      throw new DreError(`No AWS credentials were found. Tried ${tried}: ${messageOf(cause)}`, {
        kind: "auth",
        hint: "Set `access_key_id` and `secret_access_key`, name a `profile`, or run `aws sso login`.",
        cause,
      });
    });
}
