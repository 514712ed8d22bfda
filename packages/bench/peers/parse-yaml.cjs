// Parses every YAML file under a folder, and does nothing with them.
const { readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");
const { parse } = require("yaml");

const dir = process.argv[2];
for (const name of readdirSync(dir, { recursive: true })) {
  if (name.endsWith(".yml")) parse(readFileSync(path.join(dir, name), "utf8"));
}
