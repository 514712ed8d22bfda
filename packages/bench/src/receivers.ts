// Local servers to deliver to, each with the program that people otherwise use for it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "./processes.js";

export interface Receiver {
  readonly type: string;
  readonly plugin: string;
  readonly peerName: string;
  readonly port: number;
  /** DRE's profile entry, for the server or for something that stands at another port. */
  entry(port: number): object;
  /** The peer's upload of every file in a folder. */
  peer(folder: string): Command;
  stop(): Promise<void>;
}

type Testkit = typeof import("@dre/testkit");

async function s3({ program, startMinio }: Testkit): Promise<Receiver> {
  const { port, endpoint, bucket, accessKeyId, secretAccessKey, stop } = await startMinio();
  const keys = { access_key_id: accessKeyId, secret_access_key: secretAccessKey };
  const remote = `:s3,provider=Minio,endpoint='${endpoint}',access_key_id=${accessKeyId},secret_access_key=${secretAccessKey}:`;
  return {
    type: "s3",
    plugin: "object_store",
    peerName: "rclone",
    port,
    entry: (port) => ({ endpoint: `http://127.0.0.1:${port}`, allow_http: true, region: "us-east-1", bucket, ...keys }),
    peer: (folder) => [
      program("rclone").path!,
      "copy",
      "--config=",
      "--no-check-dest",
      "--s3-no-check-bucket",
      folder,
      `${remote}${bucket}/peer`,
    ],
    stop,
  };
}

async function sftp({ program, startOpenSsh }: Testkit): Promise<Receiver> {
  const { port, home, username, userKey, hostKeys, stop } = await startOpenSsh();
  const [knownHosts, batch] = [join(home, "known_hosts"), join(home, "batch")];
  writeFileSync(knownHosts, `[127.0.0.1]:${port} ${hostKeys.ed25519.publicKey}\n`);
  mkdirSync(join(home, "peer"));
  // The cipher that DRE picks. On a processor with AES instructions it is faster than OpenSSH's default.
  const options = ["-q", "-F", "none", "-c", "aes128-gcm@openssh.com", "-o", `UserKnownHostsFile=${knownHosts}`];
  return {
    type: "sftp",
    plugin: "sftp",
    peerName: "OpenSSH",
    port,
    entry: (port) => ({
      host: "127.0.0.1",
      port,
      username,
      private_key_path: userKey.path,
      host_key_fingerprint: hostKeys.ed25519.fingerprint,
    }),
    peer(folder) {
      writeFileSync(batch, `put "${folder}"/* peer\n`);
      return [
        program("sftp").path!,
        ...options,
        "-i",
        userKey.path,
        "-P",
        String(port),
        "-b",
        batch,
        `${username}@127.0.0.1`,
      ];
    },
    stop,
  };
}

/** Runs each server in turn, or says what it lacks. */
export async function* receivers(): AsyncGenerator<Receiver | string> {
  const testkit = await import("@dre/testkit");
  const { minioNeeds, openSshNeeds, program } = testkit;
  const candidates = [
    { start: s3, needs: [...minioNeeds, program("rclone")] },
    { start: sftp, needs: [...openSshNeeds, program("sftp")] },
  ];
  for (const { start, needs } of candidates) {
    const missing = needs.filter(({ path }) => !path).map(({ name }) => name);
    if (missing.length > 0) {
      yield `Left out ${start.name}, which needs ${missing.join(", ")}.`;
      continue;
    }
    const receiver = await start(testkit);
    try {
      yield receiver;
    } finally {
      await receiver.stop();
    }
  }
}
