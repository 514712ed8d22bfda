import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type AccessToken, type Host, type HttpClient, jsonObject } from "@dre/core/plugin";
import type { SignInFields } from "./fields.js";

const TOOL_TIMEOUT_MS = 60_000;

export interface SignIn {
  /** The workspace's origin. */
  readonly workspace: string;
  readonly fields: SignInFields;
  readonly host: Host;
  readonly http: HttpClient;
}

/** One way to sign in. It resolves to undefined when it is not set up, and fails when it is set up and refused. */
export type Method = (signIn: SignIn) => Promise<AccessToken | undefined>;

export const tokenUrl = (workspace: string) => `${workspace}/oidc/v1/token`;

export function inHome({ env }: Host, ...names: string[]): string {
  return join(env.HOME ?? env.USERPROFILE ?? homedir(), ...names);
}

/** What a command-line tool prints as JSON. Empty when the tool is missing or signed out. */
export async function askTool<T extends object>(
  { env, signal }: Host,
  command: string,
  args: string[],
): Promise<Partial<T>> {
  const run = promisify(execFile)(command, args, { env: { PATH: "", ...env }, signal, timeout: TOOL_TIMEOUT_MS });
  return jsonObject<T>((await run.catch(() => ({ stdout: "" }))).stdout);
}
