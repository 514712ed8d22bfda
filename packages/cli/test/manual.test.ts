// Runs the manual. A block whose first line names a file is written to that file, and an `sh` block is run.
import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { project, repoRoot, runProgram } from "../../core/test/support/project.js";
import { blocksOf, runShell, textOf } from "./support/pages.js";

const under = (folder, pattern) =>
  readdirSync(join(repoRoot, folder), { recursive: folder === "docs" }).flatMap((name) =>
    pattern(name, join(folder, name)),
  );
const docs = under("docs", (name, path) => (name.endsWith(".md") ? path : []));
const readmes = ["packages", "plugins", "examples"].flatMap((folder) =>
  under(folder, (_, path) => (existsSync(join(repoRoot, path, "README.md")) ? `${path}/README.md` : [])),
);
const tool = (name) => join(repoRoot, "node_modules/.bin", name);

/** Type checks and bundles it, as `npm test` and `npm run build` do in a plugin's folder. */
const compiling = (file) => `
  "${tool("tsc")}" --ignoreConfig --noEmit --strict --skipLibCheck --target es2023 --module nodenext --customConditions dre-source --resolveJsonModule --types node ${file}
  "${tool("esbuild")}" ${file} --platform=node --format=esm --outfile=${file.replace(/ts$/, "js")} ${file.startsWith("plugins/") ? "--bundle" : ""}`;

function scriptOf({ language, code, file }) {
  if (language === "sh") return code;
  expect(file, code).toBeDefined();
  return `mkdir -p ${dirname(file)}\ncat > ${file} <<'END'\n${code}END\n${language === "ts" ? compiling(file) : ""}`;
}

describe("each example works", () => {
  const runnable = (page) =>
    blocksOf(page).filter(({ language, code }) => language !== "text" && !code.startsWith("npm run bench"));
  test.each(docs.filter((page) => runnable(page).length > 0))("%s", async (page) => {
    const home = project({ "package.json": { type: "module" } });
    await home.cli(["new", "base"]);
    cpSync(home.path("base"), home.path("work"), { recursive: true });
    home.write({
      "work/dependencies.yml": { plugins: ["duckdb", "csv", "xlsx", "email", "postgres"] },
      "node_modules/@dre/.keep": "",
      "node_modules/@types/.keep": "",
    });
    const libraries = {
      "@dre/core": "packages/core",
      zod: "packages/core/node_modules/zod",
      "@types/node": "node_modules/@types/node",
    };
    for (const [name, path] of Object.entries(libraries))
      symlinkSync(join(repoRoot, path), home.path(`node_modules/${name}`));

    const script = [...runnable(page).map(scriptOf), "dre validate"].join("\n");
    await runShell(home, script, "work");
  });
});

test("every link leads to a file and a heading that exist", () => {
  const anchorsOf = (page) =>
    Array.from(textOf(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", ...docs, ...readmes].flatMap((page) =>
    Array.from(
      textOf(page)
        .replace(/^```.*?^```|`[^`\n]*`/gms, "")
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ).flatMap(([link, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return existsSync(join(repoRoot, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("generated files are up to date", async () => {
  expect(await runProgram(process.execPath, [join(repoRoot, "scripts/generate.mjs"), "--check"])).toMatchObject({
    code: 0,
    stderr: "",
  });
});
