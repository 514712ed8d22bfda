// Bundles the CLI as one script, which V8 can cache compiled, and the small module that starts it.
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

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...commonOptions,
  entryPoints: ["src/program.ts"],
  format: "cjs",
  minifySyntax: true,
  legalComments: "none",
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "scriptUrl" },
  banner: { js: '(function(module,require,scriptUrl,hostImport){"use strict";' },
  footer: { js: "})" },
  plugins: [...commonOptions.plugins, hostImport],
});
// esbuild escapes strings but not regular expressions, and one wide character doubles the script's size in memory.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
const script = readFileSync("dist/program.js", "utf8").replace(/[\u0080-\uffff]/g, escaped);
writeFileSync("dist/program.js", script);
const buildId = createHash("sha256").update(script).digest("hex");
await build({ ...commonOptions, entryPoints: ["src/main.ts"], splitting: true, define: { BUILD_ID: `"${buildId}"` } });
writeNotices(metafile);
