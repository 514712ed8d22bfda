// The three ways in which anything reaches this machine: HTTP, npm and git.
import { execFile } from "node:child_process";
import { createWriteStream, existsSync, rmSync, writeFileSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Env, readIfPresent } from "../config/files.js";
import { DreError, isDreError, messageOf, systemCodeOf } from "../errors/error.js";
import type { Host } from "../plugin/host.js";
import { withIdleTimeout } from "../plugin/network.js";
import { retrying } from "../plugin/retrying.js";

const TRIES_AFTER_THE_FIRST = 2;

export interface Network extends Pick<Host, "signal" | "log"> {
  readonly env: Env;
  /** Whose `.npmrc` applies. */
  readonly projectDir: string;
  readonly idleTimeoutMs: number;
}

async function downloadOnce(url: URL, path: string, network: Network, headers: Record<string, string>): Promise<void> {
  const shown = url.origin + url.pathname;
  await withIdleTimeout(network.idleTimeoutMs, network.signal, async ({ signal, progressed }) => {
    const { ok, status, body } = await fetch(url, { headers, signal });
    if (!ok || !body)
      throw new DreError(`${shown} answered HTTP ${status}.`, { retryable: status === 429 || status >= 500 });
    progressed();
    await pipeline(async function* () {
      for await (const chunk of body) {
        progressed();
        yield chunk;
      }
    }, createWriteStream(path));
  }).catch((cause: Error) => {
    if (isDreError(cause)) throw cause;
    throw new DreError(`Downloading ${shown} failed: ${messageOf(cause.cause ?? cause)}.`, { retryable: true, cause });
  });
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

/**
 * Runs npm in a folder of DRE's own, under the project's `.npmrc` and no other that the folder holds. In the project
 * itself npm would pass over that file for one beside a `package.json` further up, and `--prefix` would hide the
 * machine's. Either way a private package would be asked of the public registry.
 */
export async function runNpm(args: readonly string[], dir: string, network: Network): Promise<string> {
  const [manifest, settings] = [join(dir, "package.json"), join(dir, ".npmrc")];
  if (!existsSync(manifest)) writeFileSync(manifest, "{}");
  rmSync(settings, { force: true });
  writeFileSync(settings, readIfPresent(join(network.projectDir, ".npmrc")) ?? "", { mode: 0o600 });
  try {
    return await runProgram("npm", [...args, "--workspaces=false", "--loglevel=error"], dir, network);
  } finally {
    rmSync(settings);
  }
}
