// Bundles the package in the current folder from the entry points given as arguments.
// `dependencies` stay imports; everything else, such as the plugin kit and zod, is built in.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { readManifest } from "./workspace.mjs";

const { dependencies, peerDependencies } = readManifest(".");

rmSync("dist", { recursive: true, force: true });
await build({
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
