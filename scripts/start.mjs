// Runs the quick-start example, and says where its files are.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.mjs";

const project = join(root, "examples", "quickstart");
const { status } = spawnSync(
  process.execPath,
  [join(root, "packages/cli/bin/dre.js"), "run", "--project-dir", project],
  { stdio: "inherit" },
);
if (status !== 0) process.exit(status ?? 1);
console.log(
  `\nThe example wrote:\n${readdirSync(join(project, "out"))
    .map((name) => `  ${join(project, "out", name)}`)
    .join("\n")}`,
);
