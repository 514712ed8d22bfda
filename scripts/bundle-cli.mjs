// Bundles the CLI: a script that V8 can cache compiled, the module that starts it, and libraries that few runs need.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { commonOptions, writeNotices } from "./bundle.mjs";

/** A script has no `import()` of its own. */
const hostImport = {
  name: "host-import",
  setup: ({ onLoad }) =>
    onLoad({ filter: /registry[/\\]import-module\.ts$/ }, () => ({
      contents: "export const importModule = hostImport",
    })),
};

/** Even unused, a library in the script costs each command its share of reading the script and its cached code. */
const LOADED_APART = /^(apache-arrow|iconv-lite|exceljs|papaparse|rrule-temporal|tar|@zip\.js\/.*)$/;
const libraries = {};
const librariesApart = {
  name: "libraries-apart",
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: LOADED_APART }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData?.isResolving) return undefined;
      const name = `libraries/${path.replace(/^@|\/.*/g, "")}`;
      libraries[name] = (await resolve(path, { kind, resolveDir, pluginData: { isResolving: true } })).path;
      return { path: `./${name}.cjs`, external: true };
    }),
};

const scriptOptions = {
  ...commonOptions,
  format: "cjs",
  minifySyntax: true,
  legalComments: "none",
  define: { "import.meta.url": "scriptUrl" },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...scriptOptions,
  entryPoints: ["src/program.ts"],
  supported: { "dynamic-import": false },
  banner: { js: '(function(module,require,scriptUrl,hostImport){"use strict";' },
  footer: { js: "})" },
  plugins: [...commonOptions.plugins, hostImport, librariesApart],
});
const apart = await build({
  ...scriptOptions,
  entryPoints: libraries,
  outExtension: { ".js": ".cjs" },
  minifyIdentifiers: true,
  banner: { js: '"use strict";const scriptUrl=require("node:url").pathToFileURL(__filename).href;' },
});
// esbuild escapes strings but not regular expressions, and one wide character doubles the script's size in memory.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const script = readFileSync("dist/program.js", "utf8").replace(/[\u0080-\uffff]/g, escaped);
writeFileSync("dist/program.js", script);
const buildId = createHash("sha256").update(script).digest("hex");
await build({ ...commonOptions, entryPoints: ["src/main.ts"], splitting: true, define: { BUILD_ID: `"${buildId}"` } });
writeNotices({ inputs: { ...metafile.inputs, ...apart.metafile.inputs } });
