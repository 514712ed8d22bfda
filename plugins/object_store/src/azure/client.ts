import type { Agent } from "node:http";
import { isIP } from "node:net";
import type { TokenCredential } from "@azure/identity";
import { BlobServiceClient, type StoragePipelineOptions, StorageSharedKeyCredential } from "@azure/storage-blob";
import {
  createAgent,
  DreError,
  type Host,
  isDreError,
  isLoopback,
  messageOf,
  warnOnce,
  withIdleTimeout,
} from "@dre/core/plugin";
import { type AzureFields, signInMethods } from "./fields.js";

export async function createClient(
  fields: AzureFields,
  host: Host,
): Promise<{ client: BlobServiceClient; agent: Agent }> {
  const [method, ...ignored] = signInMethods.filter((name) => fields[name]);
  if (ignored.length > 0)
    await warnOnce(host, `azure_blob signs in with \`${method}\`, and ignores \`${ignored.join("`, `")}\`.`);
  const { url, credential } = await signIn(fields, host);
  const agent = await createAgent(new URL(url), fields);
  // The SDK hands its options on to its HTTP pipeline, which takes an agent.
  const options: StoragePipelineOptions & { agent: Agent } = { retryOptions: { maxTries: 1 }, agent };
  return { client: new BlobServiceClient(url, credential, options), agent };
}

async function signIn(fields: AzureFields, host: Host) {
  const { account_name, connection_string, sas_token, access_key } = fields;
  if (connection_string) {
    const { url, credential, accountName } = parseConnectionString(connection_string);
    return { url: fields.endpoint ? accountUrl(accountName, fields.endpoint) + new URL(url).search : url, credential };
  }
  const url = accountUrl(account_name!, fields.endpoint);
  if (sas_token) return { url: `${url}?${sas_token.replace(/^\?/, "")}` };
  if (access_key) return { url, credential: new StorageSharedKeyCredential(account_name!, access_key) };
  return { url, credential: await identity(fields, host) };
}

function parseConnectionString(text: string): BlobServiceClient {
  try {
    return BlobServiceClient.fromConnectionString(text.trim());
  } catch {
    throw new DreError("`connection_string` cannot be read.", {
      kind: "auth",
      hint: "Copy it whole from the account's Access keys page.",
    });
  }
}

/** An emulator has the account in its path. */
function accountUrl(account: string, endpoint: string | undefined): string {
  if (!endpoint) return `https://${account}.blob.core.windows.net`;
  const { origin, hostname, pathname } = new URL(endpoint);
  const emulated = isLoopback(hostname) || isIP(hostname) !== 0 || !hostname.includes(".");
  return origin + (pathname === "/" && emulated ? `/${account}` : pathname.replace(/\/$/, ""));
}

async function identity({ use_managed_identity, timeout }: AzureFields, host: Host) {
  const { AzureCliCredential, ManagedIdentityCredential } = await import("@azure/identity");
  const credential = use_managed_identity
    ? new ManagedIdentityCredential({ clientId: host.env.AZURE_CLIENT_ID })
    : new AzureCliCredential();
  const hint = use_managed_identity
    ? "Assign this machine a managed identity, or sign in another way."
    : "Run `az login`.";
  const getToken: TokenCredential["getToken"] = (...args) =>
    withIdleTimeout(timeout, host.signal, () => credential.getToken(...args)).catch((cause: unknown) => {
      throw isDreError(cause)
        ? cause
        : new DreError(`Signing in to Azure failed: ${messageOf(cause)}`, { kind: "auth", hint });
    });
  return { getToken };
}
