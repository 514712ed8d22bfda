import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { program, type Requirement } from "../requirements.js";
import { freePort, LOOPBACK, type LocalServer, serverDir, startProcess } from "./process.js";

const minio = program("minio");

export const minioNeeds: readonly Requirement[] = [minio];

export interface S3Server extends LocalServer {
  readonly endpoint: string;
  /** Exists, and is empty. */
  readonly bucket: string;
  /** Where the server keeps the bucket. It has an entry for the first part of each key. */
  readonly folder: string;
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
}

export async function startMinio(): Promise<S3Server> {
  const [dir, port, bucket, accessKeyId, secretAccessKey] = [
    serverDir(),
    await freePort(),
    "reports",
    "test-access-key",
    randomUUID(),
  ];
  const endpoint = `http://${LOOPBACK}:${port}`;
  const folder = join(dir, "data", bucket);
  mkdirSync(folder, { recursive: true });
  const server = await startProcess({
    command: minio.path!,
    args: ["server", "data", "--address", `${LOOPBACK}:${port}`, "--certs-dir", "certs", "--quiet"],
    env: {
      MINIO_UPDATE: "off",
      MINIO_CALLHOME_ENABLE: "off",
      MINIO_BROWSER: "off",
      MINIO_ROOT_USER: accessKeyId,
      MINIO_ROOT_PASSWORD: secretAccessKey,
    },
    port,
    dir,
    ready: async () => (await fetch(`${endpoint}/minio/health/cluster`)).ok,
  });
  return { ...server, endpoint, bucket, folder, accessKeyId, secretAccessKey };
}
