import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Agent } from "node:http";
import { pipeline } from "node:stream/promises";
import {
  cancellable,
  connectionFailure,
  createAgent,
  DreError,
  type Host,
  httpFailure,
  isConnectionError,
  isDreError,
  jsonObject,
  messageOf,
  withIdleTimeout,
} from "@dre/core/plugin";
import { Storage, type StorageOptions } from "@google-cloud/storage";
import { commitFailure, DELIVERY_TAG, type ObjectName, type ObjectStore, type Upload } from "../store.js";
import type { GcsFields } from "./fields.js";

const KEY_TAKEN = 412;
const signInHint = "Set `service_account_key_path` to a current key, or run `gcloud auth application-default login`.";
const hints: Record<number, string> = {
  401: signInHint,
  403: "The account needs storage.objects.create on the bucket, and storage.objects.delete to replace an object.",
  404: "Check the bucket's name, or create it.",
};

interface Reply {
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly data?: { readonly error?: { readonly message?: string } };
}

export async function connectGcs(fields: GcsFields, host: Host): Promise<ObjectStore> {
  const { endpoint, service_account_key, service_account_key_path } = fields;
  const signsIn = Boolean(!endpoint || service_account_key || service_account_key_path);
  const keyPath = service_account_key_path ?? (signsIn ? host.env.GOOGLE_APPLICATION_CREDENTIALS : undefined);
  const key = service_account_key ?? (keyPath && (await readFile(keyPath, "utf8")));
  const storage = new Storage({
    ...(key && { credentials: parseKey(key) }),
    apiEndpoint: endpoint,
    useAuthWithCustomEndpoint: signsIn,
    retryOptions: { autoRetry: false, retryableErrorFn: () => false },
  });
  const agent = await createAgent(new URL(storage.apiEndpoint), fields);
  return new GcsStore(storage, agent, signsIn, fields.timeout, host.signal);
}

/** JSON.parse would quote part of the key in its error. */
function parseKey(text: string): StorageOptions["credentials"] {
  const key = jsonObject<{ type: string }>(text.trim());
  if (key.type) return key;
  throw new DreError("The service account key is not a JSON key.", {
    kind: "auth",
    hint: "Give the whole file that Google Cloud issued.",
  });
}

class GcsStore implements ObjectStore {
  private readonly headers: { Authorization?: string } = {};

  constructor(
    private readonly storage: Storage,
    private readonly agent: Agent,
    private readonly signsIn: boolean,
    private readonly timeoutMs: number,
    private readonly signal: AbortSignal,
  ) {
    storage.interceptors.push({
      request: (options) => ({ uri: "", ...options, agent, headers: { ...options.headers, ...this.headers } }),
    });
  }

  async put(upload: Upload): Promise<boolean> {
    const { file, deliveryId, replace } = upload;
    await this.signIn();
    const md5 = createHash("md5");
    await cancellable(this.signal, (signal) => pipeline(createReadStream(file.path), md5, { signal }));
    // Told the length and digest beforehand, the service refuses anything else, so the SDK need not check afterwards.
    const metadata = {
      contentLength: file.size,
      md5Hash: (md5.read() as Buffer).toString("base64"),
      metadata: { [DELIVERY_TAG]: deliveryId },
    };
    const sink = this.fileOf(upload).createWriteStream({
      resumable: true,
      validation: false,
      contentType: file.mediaType,
      metadata,
      ...(!replace && { preconditionOpts: { ifGenerationMatch: 0 } }),
    });
    let [started, reply]: [boolean, Reply | undefined] = [false, undefined];
    sink.on("uri", () => (started = true)).on("response", (response: Reply) => (reply = response));
    const source = createReadStream(file.path, { highWaterMark: 1024 * 1024 });
    try {
      await cancellable(this.signal, (signal) => pipeline(source, sink, { signal }));
      return true;
    } catch (cause) {
      this.agent.destroy();
      reply = replyIn(cause) ?? reply;
      if (reply?.status === KEY_TAKEN) return false;
      const error = failure(upload, cause, reply);
      throw started && source.bytesRead === file.size ? commitFailure(error) : error;
    }
  }

  async deliveryOf(object: ObjectName): Promise<string | undefined> {
    const [{ metadata }] = await this.request(object, () => this.fileOf(object).getMetadata());
    return metadata?.[DELIVERY_TAG]?.toString();
  }

  async signedLink(object: ObjectName, lifetimeMs: number): Promise<string> {
    const hint = "`link_expires` needs a service account key, or an account with iam.serviceAccounts.signBlob.";
    if (!this.signsIn) throw new DreError("A link cannot be signed without credentials.", { kind: "auth", hint });
    const now = Date.now();
    const settings = { version: "v4", action: "read", accessibleAt: now, expires: now + lifetimeMs } as const;
    const [link] = await this.authenticating(hint, () => this.fileOf(object).getSignedUrl(settings));
    return link;
  }

  async close(): Promise<void> {
    this.agent.destroy();
  }

  private fileOf({ bucket, key }: ObjectName) {
    return this.storage.bucket(bucket).file(key);
  }

  /** The SDK's own request for a token has no timeout, and its uploads send none to an `endpoint`. Tokens are cached. */
  private async signIn(): Promise<void> {
    if (!this.signsIn) return;
    const token = await this.authenticating(signInHint, () => this.storage.authClient.getAccessToken());
    this.headers.Authorization = `Bearer ${token}`;
  }

  private authenticating<T>(hint: string, work: () => Promise<T>): Promise<T> {
    return withIdleTimeout(this.timeoutMs, this.signal, work).catch((cause: unknown) => {
      if (isDreError(cause) || isConnectionError(cause)) throw connectionFailure("Google's sign-in", cause);
      const retryable = (replyIn(cause)?.status ?? 0) >= 500;
      throw new DreError(`Signing in to Google Cloud failed: ${messageOf(cause)}`, { kind: "auth", retryable, hint });
    });
  }

  private request<T>(object: ObjectName, work: () => Promise<T>): Promise<T> {
    return withIdleTimeout(this.timeoutMs, this.signal, work).catch((cause: unknown) => {
      throw failure(object, cause, replyIn(cause));
    });
  }
}

/** The SDK's two HTTP clients put the status in different places. */
function replyIn(error: unknown): Reply | undefined {
  const { response, code } = error as { response?: Reply; code?: unknown };
  if (response?.status) return response;
  return typeof code === "number" ? { status: code } : undefined;
}

function failure({ bucket, key }: ObjectName, cause: unknown, reply: Reply | undefined): DreError {
  const status = reply?.status ?? 0;
  if (isDreError(cause) || status < 300) {
    // The message of a failed request quotes its URL, which lets anyone finish the upload.
    if (cause instanceof Error) cause.message = cause.message.replace(/^request to \S+ failed, reason: /, "");
    return connectionFailure(`the bucket ${bucket}`, cause);
  }
  const refusal = {
    status,
    reason: reply?.data?.error?.message ?? messageOf(cause),
    retryAfter: reply?.headers?.["retry-after"],
  };
  return httpFailure(`For gs://${bucket}/${key}, the store`, refusal, { hint: hints[status] });
}
