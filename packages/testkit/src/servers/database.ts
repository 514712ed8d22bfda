import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { LOOPBACK, type LocalServer } from "./process.js";

export interface DatabaseSettings {
  /** Whether the server offers TLS. Default true. */
  readonly tls?: boolean;
  readonly settings?: readonly string[];
}

export interface DatabaseServer extends LocalServer {
  /** A profile entry for an account that may do anything. */
  readonly entry: ReturnType<typeof newAccount>;
  /** Its self-signed certificate, for `localhost` and 127.0.0.1. */
  readonly certPath: string;
  /** The command line of the database's own client, signed in as that account. */
  readonly client: readonly [string, ...string[]];
  /** Runs statements in that client, and returns the values that it prints. */
  readonly sql: (statements: string) => string;
}

export function newAccount(port: number, database: string) {
  return { host: LOOPBACK, port, user: "dre", password: randomUUID(), database };
}

export function sqlThrough([client, ...args]: DatabaseServer["client"]): DatabaseServer["sql"] {
  return (input) => execFileSync(client, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
}
