import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cliPath, repoRoot, runProgram } from "../../../core/test/support/project.js";

export const textOf = (page) => readFileSync(join(repoRoot, page), "utf8");

/** A page's code blocks. `file` is the name in a comment on the first line. */
export const blocksOf = (page) =>
  Array.from(textOf(page).matchAll(/^```(\w+)\n(.*?)^```$/gms), ([, language, code]) => ({
    language,
    code,
    file: /^(?:#|--|\/\/|<!--) (\S+\.\w+)(?: -->)?\n/.exec(code)?.[1],
  }));

/** Runs commands in a project's folder, with `dre` on the PATH. All of them must succeed. */
export async function runShell(subject, script, folder = ".") {
  subject.write({ ".bin/dre": `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n` });
  chmodSync(subject.path(".bin/dre"), 0o755);
  const env = { ...subject.env, PATH: `${subject.path(".bin")}:${subject.env.PATH}` };
  const { code, stdout, stderr } = await runProgram("sh", ["-ec", script], { cwd: subject.path(folder), env });
  expect(code, stdout + stderr).toBe(0);
}
