// Bundles the package in the current folder from the entry points given as arguments.
// `dependencies` stay imports; everything else, such as the plugin kit and zod, is built in.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { readManifest } from "./workspace.mjs";

const { dependencies, peerDependencies } = readManifest(".");

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  metafile: true,
  entryPoints: process.argv.slice(2),
  outdir: "dist",
  outbase: "src",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: ["dre-source", "module"],
  mainFields: ["module", "main"],
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "warning",
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
});

// The libraries' licences ask that their notices travel with their code.
const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const notices = [...libraries].sort().map((dir) => {
  const { name, version, license } = readManifest(dir);
  const texts = readdirSync(dir, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && /^(licen[cs]e|notice)/i.test(entry.name),
  );
  return [
    `${name} ${version} (${license})`,
    ...texts.map((entry) => readFileSync(`${dir}/${entry.name}`, "utf8")),
  ].join("\n\n");
});
if (notices.length > 0) writeFileSync("dist/THIRD_PARTY_NOTICES.txt", notices.join("\n\n-----\n\n"));
