import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";

/** Something outside npm that a group of tests needs. */
export interface Requirement {
  readonly name: string;
  /** The program to run, or undefined when it is not installed. */
  readonly path: string | undefined;
}

function binFoldersUnder(parent: string): string[] {
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name, "bin")) : [];
}

function candidates(name: string): string[] {
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/bin",
    "/usr/sbin",
    ...binFoldersUnder("/usr/lib/postgresql"),
    ...binFoldersUnder(join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "dre-test-tools")),
  ];
  return folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
}

export function program(name: string): Requirement {
  return { name, path: candidates(name)[0] };
}

/** A Python that can import the module. */
export function pythonWith(module: string): Requirement {
  const path = candidates("python3").find((python) => spawnSync(python, ["-c", `import ${module}`]).status === 0);
  return { name: `Python's ${module}`, path };
}

/** A group that is skipped, by name, when something it needs is missing. With `DRE_TEST_NO_SKIP` set it fails. */
export function describeNeeding(needs: readonly Requirement[], name: string, body: () => void): void {
  const missing = needs.filter(({ path }) => path === undefined).map((need) => need.name);
  if (missing.length === 0) describe(name, body);
  else {
    describe(`${name} (needs ${missing.join(", ")})`, () => {
      test.runIf(process.env.DRE_TEST_NO_SKIP)("has what it needs", () => {
        throw new Error(`Skipping is forbidden, and this is not installed: ${missing.join(", ")}.`);
      });
    });
  }
}
