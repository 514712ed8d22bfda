// Compiling the program is a third of a small run, so each command keeps what V8 compiled for it.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as Program from "./program.js";

/** The hash of the program's text, set by the build. V8 itself compares only lengths. */
declare const BUILD_ID: string;

// Importing these as modules would also load everything that they export lazily.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { homedir } = process.getBuiltinModule("node:os");
const { Script } = process.getBuiltinModule("node:vm");

type Wrapper = (module: object, require: NodeJS.Require, url: string, load: (url: string) => Promise<unknown>) => void;

function save(path: string, code: Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(`${path}.${process.pid}`, Buffer.concat([Buffer.from(BUILD_ID), code]));
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // A read-only home folder only makes each start slower.
  }
}

export function loadProgram([first = ""]: readonly string[]): typeof Program {
  const url = new URL("program.js", import.meta.url);
  const cachePath = join(homedir(), ".dre", "code-cache", /^(run|validate|compile|ls)$/.test(first) ? first : "other");
  const stored = existsSync(cachePath) ? readFileSync(cachePath) : undefined;
  const isOfThisBuild = stored?.toString("latin1", 0, BUILD_ID.length) === BUILD_ID;
  const cachedData = isOfThisBuild ? stored.subarray(BUILD_ID.length) : undefined;
  const script = new Script(readFileSync(url, "latin1"), { filename: url.href, cachedData });
  if (script.cachedDataRejected !== false) process.on("exit", () => save(cachePath, script.createCachedData()));
  const module = { exports: {} };
  (script.runInThisContext() as Wrapper)(module, createRequire(url), url.href, (plugin) => import(plugin));
  return module.exports as typeof Program;
}
