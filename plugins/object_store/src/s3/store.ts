import {
  AbortMultipartUploadCommand,
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  type S3Client,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import {
  CLEANUP_TIMEOUT_MS,
  cancellable,
  connectionFailure,
  type DreError,
  type Host,
  httpFailure,
  isDreError,
} from "@dre/core/plugin";
import { type Part, sendParts, singlePart } from "../parts.js";
import { commitFailure, DELIVERY_TAG, type ObjectName, type ObjectStore, type Upload } from "../store.js";
import { createClient } from "./client.js";
import type { S3Fields } from "./fields.js";

interface S3Error extends Error {
  readonly $response?: { readonly statusCode: number; readonly headers: Readonly<Record<string, string>> };
}

const KEY_TAKEN = 412;
const checkKeys = "Check the access keys, or sign in to AWS again.";
const hints: Record<string, string> = {
  AccessDenied: "The account needs s3:PutObject on this key, and s3:GetObject for links.",
  ExpiredToken: checkKeys,
  InvalidAccessKeyId: checkKeys,
  SignatureDoesNotMatch: checkKeys,
  NoSuchBucket: "Check the bucket's name, or create it.",
  NotImplemented: "This store may lack the conditional writes that `if_exists: error` and `number` need.",
  RequestTimeTooSkewed: "Set this machine's clock.",
};
/** A concurrent write, a slow request, or bytes damaged on the way. */
const temporaryErrors = new Set([
  "ConditionalRequestConflict",
  "RequestTimeout",
  "BadDigest",
  "InternalError",
  "SlowDown",
]);

export async function connectS3(fields: S3Fields, host: Host): Promise<ObjectStore> {
  return new S3Store(
    await createClient(fields, host),
    (region) => createClient({ ...fields, region }, host),
    host.signal,
  );
}

const bodyOf = ({ bytes, md5 }: Part) => ({ Body: bytes, ContentMD5: md5.toString("base64") });

class S3Store implements ObjectStore {
  constructor(
    private client: S3Client,
    private readonly clientFor: (region: string) => Promise<S3Client>,
    private readonly signal: AbortSignal,
  ) {}

  async put(upload: Upload): Promise<boolean> {
    const { bucket: Bucket, key: Key, file, deliveryId, replace } = upload;
    const description = { Bucket, Key, ContentType: file.mediaType, Metadata: { [DELIVERY_TAG]: deliveryId } };
    const condition = replace ? {} : { IfNoneMatch: "*" };
    const whole = await singlePart(file);
    if (whole) {
      const command = new PutObjectCommand({ ...description, ...condition, ...bodyOf(whole) });
      return this.commit(upload, (abortSignal) => this.client.send(command, { abortSignal }));
    }

    const create = new CreateMultipartUploadCommand(description);
    const { UploadId } = await this.request(upload, (abortSignal) => this.client.send(create, { abortSignal }));
    const target = { Bucket, Key, UploadId };
    let stored = false;
    try {
      const Parts = await this.request(upload, (signal) =>
        sendParts(file, signal, async (part, index, abortSignal) => {
          const command = new UploadPartCommand({ ...target, PartNumber: index + 1, ...bodyOf(part) });
          return { PartNumber: index + 1, ETag: (await this.client.send(command, { abortSignal })).ETag };
        }),
      );
      const complete = new CompleteMultipartUploadCommand({ ...target, ...condition, MultipartUpload: { Parts } });
      stored = await this.commit(upload, (abortSignal) => this.client.send(complete, { abortSignal }));
      return stored;
    } finally {
      // Unfinished parts are billed until they are removed.
      const abortSignal = AbortSignal.timeout(CLEANUP_TIMEOUT_MS);
      if (!stored) await this.client.send(new AbortMultipartUploadCommand(target), { abortSignal }).catch(() => {});
    }
  }

  async deliveryOf(object: ObjectName): Promise<string | undefined> {
    const command = new HeadObjectCommand({ Bucket: object.bucket, Key: object.key });
    return (await this.request(object, (abortSignal) => this.client.send(command, { abortSignal }))).Metadata?.[
      DELIVERY_TAG
    ];
  }

  async signedLink(object: ObjectName, lifetimeMs: number): Promise<string> {
    const { getSignedUrl } = await import("@aws-sdk/s3-request-presigner");
    const command = new GetObjectCommand({ Bucket: object.bucket, Key: object.key });
    return this.request(object, () => getSignedUrl(this.client, command, { expiresIn: Math.floor(lifetimeMs / 1000) }));
  }

  async close(): Promise<void> {
    this.client.destroy();
  }

  /** Moves to the bucket's own region when told of it, and stays there, so that parts and links are signed for it. */
  private async request<T>(object: ObjectName, send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const followRedirect = async (cause: S3Error) => {
      const region = cause.$response?.headers["x-amz-bucket-region"];
      if (!region || region === (await this.client.config.region())) throw cause;
      this.client.destroy();
      this.client = await this.clientFor(region);
      return cancellable(this.signal, send);
    };
    return cancellable(this.signal, send)
      .catch(followRedirect)
      .catch((cause: S3Error) => {
        // Some stores hang up after a refusal without saying so. The client stays usable, on new connections.
        this.client.destroy();
        throw failure(object, cause);
      });
  }

  private commit(object: ObjectName, send: (signal: AbortSignal) => Promise<unknown>): Promise<boolean> {
    return this.request(object, send).then(
      () => true,
      (error: DreError) => {
        if ((error.cause as S3Error | undefined)?.$response?.statusCode === KEY_TAKEN) return false;
        throw commitFailure(error);
      },
    );
  }
}

function failure({ bucket, key }: ObjectName, cause: S3Error): DreError {
  if (isDreError(cause) || !cause.$response) return connectionFailure(`the bucket ${bucket}`, cause);
  const { statusCode: status, headers } = cause.$response;
  const reason = cause.name === "Unknown" ? undefined : `${cause.name}: ${cause.message}`;
  return httpFailure(
    `For s3://${bucket}/${key}, the store`,
    { status, reason, retryAfter: headers["retry-after"] },
    { hint: hints[cause.name], cause, ...(temporaryErrors.has(cause.name) && { retryable: true }) },
  );
}
