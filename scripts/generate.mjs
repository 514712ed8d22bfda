// Rewrites every committed file that is derived from the code. With --check, only fails if one is out of date.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { core, withReferences } from "./reference.mjs";
import { registryIndex } from "./registry-index.mjs";
import { needsShrinkwrap, SHRINKWRAP, writeShrinkwrap } from "./shrinkwrap.mjs";
import { pluginDirs, root } from "./workspace.mjs";

const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);
const docs = readdirSync(join(root, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const pages = [...pluginDirs.map((dir) => join(dir, "README.md")), ...docs.map((name) => join(root, "docs", name))];

const staleFiles = [
  [join(root, "registry/index.json"), registryIndex()],
  ...Object.entries(core.jsonSchemas()).map(([name, schema]) => [
    join(root, "packages/core/schemas", `${name}.schema.json`),
    core.jsonDocument(schema),
  ]),
  ...pages.map((path) => [path, withReferences(readFileSync(path, "utf8"))]),
].filter(([path, content]) => read(path) !== content);
const staleShrinkwraps = pluginDirs.filter(needsShrinkwrap);

if (process.argv.includes("--check")) {
  const stale = [...staleFiles.map(([path]) => path), ...staleShrinkwraps.map((dir) => join(dir, SHRINKWRAP))];
  for (const path of stale) console.error(`${relative(root, path)} is out of date. Run \`npm run generate\`.`);
  process.exitCode = Math.min(1, stale.length);
} else {
  for (const [path, content] of staleFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  for (const dir of staleShrinkwraps) writeShrinkwrap(dir);
}
