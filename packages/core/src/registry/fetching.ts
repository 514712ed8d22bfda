// The three ways in which anything reaches this machine: HTTP, npm and git.
import { execFile } from "node:child_process";
import { createWriteStream } from "node:fs";
import { copyFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type { Env } from "../config/files.js";
import { DreError, isDreError, messageOf, systemCodeOf } from "../errors/error.js";
import type { Host } from "../plugin/host.js";
import { retrying } from "../plugin/retrying.js";

const CONNECT_TIMEOUT_MS = 30_000;
const TRIES_AFTER_THE_FIRST = 2;

export interface Network extends Pick<Host, "signal" | "log"> {
  readonly env: Env;
  /** Whose `.npmrc` applies. */
  readonly projectDir: string;
  readonly idleTimeoutMs: number;
}

async function downloadOnce(url: URL, path: string, network: Network, headers: Record<string, string>): Promise<void> {
  const stall = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const allow = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("the server stopped answering")), milliseconds);
  };
  const shown = url.origin + url.pathname;
  try {
    allow(Math.min(CONNECT_TIMEOUT_MS, network.idleTimeoutMs));
    const { ok, status, body } = await fetch(url, { headers, signal: AbortSignal.any([network.signal, stall.signal]) });
    if (!ok || !body) {
      await body?.cancel();
      throw new DreError(`${shown} answered HTTP ${status}.`, { retryable: status === 429 || status >= 500 });
    }
    await pipeline(async function* () {
      for await (const chunk of body) {
        allow(network.idleTimeoutMs);
        yield chunk;
      }
    }, createWriteStream(path));
  } catch (error) {
    if (isDreError(error)) throw error;
    throw new DreError(`Downloading ${shown} failed: ${messageOf((error as Error).cause ?? error)}.`, {
      retryable: true,
      cause: error,
    });
  } finally {
    clearTimeout(timer);
  }
}

export async function download(
  url: URL,
  path: string,
  network: Network,
  headers: Record<string, string> = {},
): Promise<void> {
  if (url.protocol === "file:") return copyFile(url, path);
  return retrying(
    () => downloadOnce(url, path, network, headers),
    { retries: TRIES_AFTER_THE_FIRST, retry_wait: 500 },
    network,
  );
}

/** Runs a program without a shell, and gives its stdout. */
export function runProgram(
  program: "npm" | "git",
  args: readonly string[],
  cwd: string,
  { env, signal }: Pick<Network, "env" | "signal">,
): Promise<string> {
  // On Windows npm is a batch file, which only the command interpreter can start.
  const shell = program === "npm" && process.platform === "win32";
  return new Promise((resolve, reject) => {
    const options = { cwd, env, signal, shell, maxBuffer: 1 << 28 };
    execFile(program, shell ? args.map((arg) => `"${arg}"`) : args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      if (systemCodeOf(error) === "ENOENT")
        return reject(new DreError(`${program} is needed, and is not on the PATH.`));
      const reasons = stderr
        .split("\n")
        .filter((line) => line.trim() && !/complete log|^npm (warn|notice)/i.test(line));
      const reason = reasons
        .slice(0, 4)
        .map((line) => line.replace(/^npm (error|ERR!) ?/, ""))
        .join(" ");
      reject(new DreError(`${program} ${args[0]} failed: ${reason || error.message}`.replace(/\/\/[^\s/@]+@/g, "//")));
    });
  });
}
