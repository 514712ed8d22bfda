import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cliPath = join(root, "packages/cli/bin/dre.js");
export const pluginDirs = readdirSync(join(root, "plugins"))
  .sort()
  .map((name) => join(root, "plugins", name))
  .filter((dir) => existsSync(join(dir, "package.json")));

export const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

/** Runs npm or npx, with its output on stderr. */
export function runTool(program, args, cwd = root) {
  // An enclosing `npm install -g` would otherwise redirect the inner command.
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^npm_config_(global|prefix|location|global_prefix|local_prefix|omit|force|dry_run|pack_destination)$/i.test(
        name,
      ),
  );
  execFileSync(program, args, {
    cwd,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
    env: {
      ...Object.fromEntries(inherited),
      CI: "true",
      DRE_BUILDING: "1",
      TURBO_TELEMETRY_DISABLED: "1",
      TURBO_NO_UPDATE_NOTIFIER: "1",
    },
  });
}

/** Runs the pinned pnpm through npx, so a machine needs only Node and npm. */
export const pnpm = (...args) => runTool("npx", ["-y", readManifest(root).packageManager, ...args]);
