import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

/** Runs the pinned pnpm through npx, so a machine needs only Node and npm. Its output goes to stderr. */
export function pnpm(...args) {
  // An enclosing `npm install -g` would otherwise redirect the inner install.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|prefix|location|global_prefix|local_prefix|omit|force)$/i.test(name),
  );
  execFileSync("npx", ["-y", readManifest(root).packageManager, ...args], {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
    env: { ...Object.fromEntries(inherited), CI: "true", TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" },
  });
}
