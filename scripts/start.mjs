// Runs the quick-start example, and says where its files are.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cliPath, root } from "./workspace.mjs";

const project = join(root, "examples", "quickstart");
const { status } = spawnSync(process.execPath, [cliPath, "run", "--project-dir", project], { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
const out = join(project, "out");
console.log("\nThe example wrote:");
for (const name of readdirSync(out)) console.log(`  ${join(out, name)}`);
