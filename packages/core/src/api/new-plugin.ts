import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { jsonDocument } from "../config/json.js";
import { API_VERSION } from "../plugin/define.js";
import { builtInIndex } from "../registry/index-file.js";
import type { PluginKind } from "../registry/load.js";
import { usageError, writeScaffold } from "./new-project.js";
import { pluginStarters } from "./plugin-starters.js";

export interface NewPluginOptions {
  readonly dir: string;
  readonly kind: PluginKind;
}

const BUNDLE = "esbuild src/index.ts --bundle --platform=node --format=esm --outfile=dist/index.js";

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "nodenext",
    customConditions: ["dre-source"],
    strict: true,
    skipLibCheck: true,
    resolveJsonModule: true,
    types: ["node"],
    noEmit: true,
  },
  include: ["src", "test"],
};

function readme(name: string, kind: PluginKind): string {
  return `# ${name}

A ${kind} plugin for DRE.

\`\`\`sh
npm install
npm test        # type check, and DRE's conformance suite
npm run build   # bundles DRE's kit and zod into dist/index.js
\`\`\`

Use it in place with \`{name: ${name}, local: <this folder>}\` under \`plugins:\`, or publish it and declare
\`{name: ${name}, npm: dre-plugin-${name}}\`. To use a library, list it under \`dependencies\`, add
\`--external:<library>\` to the build script, and load it with \`await import()\` where it is first needed.
`;
}

/** Creates a working, typed plugin package with the conformance suite wired in. Returns its files' names. */
export function createPlugin({ dir, kind }: NewPluginOptions): string[] {
  const name =
    basename(resolve(dir))
      .toLowerCase()
      .replace(/^dre[-_](plugin[-_])?/, "")
      .replace(/[^a-z0-9]+/g, "_")
      .replace(/^_|_$/g, "") || "example";
  const { kits, url } = builtInIndex();
  if (!kits) throw usageError("This copy of DRE does not carry the plugin kit.", "Use the dre command.");
  // Nothing is fetched from npm under a DRE name: the kit comes from this copy of DRE.
  const carried = Object.entries(kits).map(([npmName, location]) => ({
    npmName,
    path: fileURLToPath(new URL(location, url)),
  }));
  const tarballs = carried.filter(({ path }) => path.endsWith(".tgz"));
  const manifest = {
    name: `dre-plugin-${name}`,
    version: "0.1.0",
    type: "module",
    files: ["dist"],
    exports: "./dist/index.js",
    dre: { name, apiVersion: API_VERSION, provides: [`${kind}/${name}`] },
    scripts: { build: BUNDLE, test: "tsc && vitest run", prepack: BUNDLE },
    devDependencies: {
      ...Object.fromEntries(
        carried.map(({ npmName, path }) => [
          npmName,
          `file:${path.endsWith(".tgz") ? `vendor/${basename(path)}` : path}`,
        ]),
      ),
      "@types/node": "^20.19.0",
      esbuild: "0.28.2",
      typescript: "7.1.2",
      vitest: "4.1.12",
      zod: "4.6.7",
    },
  };
  return writeScaffold(dir, {
    "package.json": jsonDocument(manifest),
    "tsconfig.json": jsonDocument(TSCONFIG),
    "README.md": readme(name, kind),
    ".gitignore": "node_modules/\ndist/\n",
    "src/index.ts": pluginStarters[kind].code(name),
    "test/conformance.test.ts": pluginStarters[kind].test,
    ...Object.fromEntries(tarballs.map(({ path }) => [`vendor/${basename(path)}`, readFileSync(path)])),
  });
}
