import type { Host } from "@dre/core/plugin";
import type { SshConnection, SshTarget } from "./connection.js";

export * from "./settings.js";
export type { SshConnection, SshTarget };

/** Checks the server's key, then signs in. ssh2 loads on first use. */
export async function connectSsh(target: SshTarget, host: Host): Promise<SshConnection> {
  const { connect } = await import("./connection.js");
  return connect(target, host);
}
