// Bundles the package in the current folder from the entry points given as arguments.
// `dependencies` stay imports; everything else, such as the plugin kit and zod, is built in.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { readManifest } from "./workspace.mjs";

const { dependencies, peerDependencies, dre: isPlugin } = readManifest(".");

/** yaml's build for Node reads process.env for every token, and cannot be tree-shaken. Its other build is the same code. */
const portableYaml = {
  name: "portable-yaml",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^yaml$/ }, ({ importer }) => ({
      path: join(createRequire(importer).resolve("yaml/package.json"), "../browser/index.js"),
    })),
};

/** Importing one of Node's modules loads all that it exports lazily, such as web crypto. Asking for it does not. */
const lazyBuiltins = {
  name: "lazy-builtins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:(crypto|fs|util|zlib)$/ }, ({ path }) => ({ path, namespace: "builtin" }));
    onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}")`,
    }));
  },
};

export const commonOptions = {
  plugins: [portableYaml],
  metafile: true,
  outdir: "dist",
  outbase: "src",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: ["dre-source", "module"],
  mainFields: ["module", "main"],
  external: Object.keys({ ...dependencies, ...peerDependencies }),
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "warning",
};

/** The libraries' licences ask that their notices travel with their code. */
export function writeNotices({ inputs }) {
  const libraries = new Set(
    Object.keys(inputs).flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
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
}

/**
 * esbuild turns a module's constants into `var`, which V8 reads and checks on each use, where it folds a `const`.
 * And every run parses its plugins, so their size is start-up time.
 */
async function tuned(code) {
  const { format, target, lineLimit } = commonOptions;
  // Each file's code follows a comment with its path. A library may count on how `var` is hoisted.
  const files = code.split(/^(?=\/\/ \S+$)/m);
  const withConstants = (except) =>
    files
      .map((file) =>
        /^\/\/ \S+\.ts$/m.test(file)
          ? file.replace(/^var (?=(\w+) = )/gm, (keyword, name) => (except.has(name) ? keyword : "const "))
          : file,
      )
      .join("");
  const { warnings } = await transform(withConstants(new Set()), { logLimit: 0 });
  const assigned = warnings.filter(({ id }) => id === "assign-to-constant").map(({ text }) => text.split('"')[1]);
  const logOverride = { "assign-to-constant": "error" };
  return (await transform(withConstants(new Set(assigned)), { format, target, lineLimit, minify: true, logOverride }))
    .code;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  rmSync("dist", { recursive: true, force: true });
  const { metafile, outputFiles } = await build({
    ...commonOptions,
    entryPoints: process.argv.slice(2),
    splitting: true,
    ...(isPlugin && { minifyWhitespace: false, lineLimit: 0, plugins: [lazyBuiltins] }),
    write: false,
  });
  // Bundled CommonJS libraries call `require` for Node's own modules, through one shim.
  const withRequire =
    'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);\n';
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    const code = isPlugin ? await tuned(text) : text;
    writeFileSync(path, code.includes("typeof require") ? withRequire + code : code);
  }
  writeNotices(metafile);
}
