import { randomUUID } from "node:crypto";
import type { Agent } from "node:http";
import {
  AnonymousCredential,
  BlobSASPermissions,
  type BlobServiceClient,
  type RestError,
  StorageSharedKeyCredential,
} from "@azure/storage-blob";
import { cancellable, connectionFailure, DreError, type Host, httpFailure, isDreError } from "@dre/core/plugin";
import { sendParts, singlePart } from "../parts.js";
import { commitFailure, DELIVERY_TAG, type ObjectName, type ObjectStore, type Upload } from "../store.js";
import { createClient } from "./client.js";
import type { AzureFields } from "./fields.js";

/** The layout of a signature. Emulators lag behind the SDK's newest, which adds nothing that a link needs. */
const LINK_VERSION = "2020-12-06";
const CLOCK_SKEW_MS = 5 * 60_000;
/** Other conflicts share their status, so the code decides. */
const keyTaken = new Set(["BlobAlreadyExists", "ConditionNotMet"]);
/** Another writer's commit discards this one's blocks; bytes may be damaged on the way. */
const temporaryErrors = new Set(["InvalidBlockList", "Md5Mismatch"]);
const hints: Record<number, string> = {
  401: "Sign in to Azure again.",
  403: "Check the key or token and its expiry. An identity needs the role Storage Blob Data Contributor.",
  404: "Check the container's name, or create it.",
};

export async function connectAzure(fields: AzureFields, host: Host): Promise<ObjectStore> {
  const { client, agent } = await createClient(fields, host);
  return new AzureStore(client, agent, host.signal);
}

class AzureStore implements ObjectStore {
  constructor(
    private readonly client: BlobServiceClient,
    private readonly agent: Agent,
    private readonly signal: AbortSignal,
  ) {}

  async put(upload: Upload): Promise<boolean> {
    const { file, deliveryId, replace } = upload;
    const blob = this.blobOf(upload);
    const description = {
      blobHTTPHeaders: { blobContentType: file.mediaType },
      metadata: { [DELIVERY_TAG]: deliveryId },
      conditions: replace ? {} : { ifNoneMatch: "*" },
    };
    const whole = await singlePart(file);
    if (whole) {
      const checked = { ...description, transactionalContentMD5: whole.md5 };
      return this.commit(upload, (abortSignal) =>
        blob.upload(whole.bytes, whole.bytes.length, { ...checked, abortSignal }),
      );
    }

    const blocks = await this.request(upload, (signal) =>
      sendParts(file, signal, async ({ bytes, md5 }, _index, abortSignal) => {
        // Unique, so that two writers of one blob never mix their blocks.
        const id = Buffer.from(randomUUID()).toString("base64");
        await blob.stageBlock(id, bytes, bytes.length, { transactionalContentMD5: md5, abortSignal });
        return id;
      }),
    );
    return this.commit(upload, (abortSignal) => blob.commitBlockList(blocks, { ...description, abortSignal }));
  }

  async deliveryOf(object: ObjectName): Promise<string | undefined> {
    const { metadata } = await this.request(object, (abortSignal) =>
      this.blobOf(object).getProperties({ abortSignal }),
    );
    return metadata?.[DELIVERY_TAG];
  }

  async signedLink(object: ObjectName, lifetimeMs: number): Promise<string> {
    const { credential } = this.client;
    if (credential instanceof AnonymousCredential) {
      const hint = "`link_expires` needs the account's key, a managed identity or the Azure CLI.";
      throw new DreError("A link cannot be signed with a SAS token.", { kind: "auth", hint });
    }
    const expiresOn = new Date(Date.now() + lifetimeMs);
    const settings = { permissions: BlobSASPermissions.parse("r"), expiresOn, version: LINK_VERSION };
    if (credential instanceof StorageSharedKeyCredential) return this.blobOf(object).generateSasUrl(settings);
    const startsOn = new Date(Date.now() - CLOCK_SKEW_MS);
    const key = await this.request(object, (abortSignal) =>
      this.client.getUserDelegationKey(startsOn, expiresOn, { abortSignal }),
    );
    return this.blobOf(object).generateUserDelegationSasUrl(settings, key);
  }

  async close(): Promise<void> {
    this.agent.destroy();
  }

  private blobOf({ bucket, key }: ObjectName) {
    return this.client.getContainerClient(bucket).getBlockBlobClient(key);
  }

  private request<T>(object: ObjectName, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return cancellable(this.signal, send).catch((cause: RestError) => Promise.reject(failure(object, cause)));
  }

  private commit(object: ObjectName, send: (signal: AbortSignal) => Promise<unknown>): Promise<boolean> {
    return cancellable(this.signal, send).then(
      () => true,
      (cause: RestError) =>
        keyTaken.has(cause.code ?? "") ? false : Promise.reject(commitFailure(failure(object, cause))),
    );
  }
}

function failure({ bucket, key }: ObjectName, cause: RestError): DreError {
  const { statusCode: status, code = "", response } = cause;
  if (isDreError(cause) || !status) return connectionFailure(`the container ${bucket}`, cause);
  // A proxy's error page is not Azure's XML, and the SDK's complaint about that explains nothing.
  const reason = code && code !== "PARSE_ERROR" ? `${code}: ${cause.message.split("\n")[0]}` : "";
  return httpFailure(
    `For az://${bucket}/${key}, the store`,
    { status, reason, retryAfter: response?.headers.get("retry-after") },
    { hint: hints[status], ...(temporaryErrors.has(code) && { retryable: true }) },
  );
}
