// Each plugin ships an npm-shrinkwrap.json, so that one version means the same libraries on every machine.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readManifest, runTool } from "./workspace.mjs";

export const SHRINKWRAP = "npm-shrinkwrap.json";

function essentials({ name, version, dependencies, optionalDependencies }) {
  return JSON.parse(JSON.stringify({ name, version, dependencies, optionalDependencies }));
}

export function needsShrinkwrap(dir) {
  const wanted = essentials(readManifest(dir));
  if (!wanted.dependencies && !wanted.optionalDependencies) return false;
  const path = join(dir, SHRINKWRAP);
  return (
    !existsSync(path) || !isDeepStrictEqual(essentials(JSON.parse(readFileSync(path, "utf8")).packages[""]), wanted)
  );
}

/** npm picks versions that fit the Node that runs it, so run this on the oldest Node supported. */
export function writeShrinkwrap(dir) {
  const scratch = mkdtempSync(join(tmpdir(), "dre-shrinkwrap-"));
  writeFileSync(join(scratch, "package.json"), JSON.stringify(essentials(readManifest(dir))));
  runTool(
    "npm",
    [
      "install",
      "--package-lock-only",
      "--omit-lockfile-registry-resolved",
      "--legacy-peer-deps",
      "--ignore-scripts",
      "--loglevel=error",
    ],
    scratch,
  );
  const lock = JSON.parse(readFileSync(join(scratch, "package-lock.json"), "utf8"));
  // npm leaves out an optional package that its registry lacks, and `npm ci` then refuses the whole file.
  const paths = Object.keys(lock.packages);
  for (const { optionalDependencies = {} } of Object.values(lock.packages)) {
    for (const name of Object.keys(optionalDependencies))
      if (!paths.some((path) => path.endsWith(`node_modules/${name}`))) delete optionalDependencies[name];
  }
  writeFileSync(join(dir, SHRINKWRAP), `${JSON.stringify(lock, null, 2)}\n`);
  rmSync(scratch, { recursive: true });
}
