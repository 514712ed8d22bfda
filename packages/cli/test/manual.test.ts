// Runs the manual. A block whose first line names a file is written to that file, and an `sh` block is run.
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { cliPath, profiles, project, repoRoot, runProgram } from "../../core/test/support/project.js";

const under = (folder, pattern) =>
  readdirSync(join(repoRoot, folder), { recursive: folder === "docs" }).flatMap((name) =>
    pattern(name, join(folder, name)),
  );
const docs = under("docs", (name, path) => (name.endsWith(".md") ? path : []));
const readmes = ["packages", "plugins", "examples"].flatMap((folder) =>
  under(folder, (_, path) => (existsSync(join(repoRoot, path, "README.md")) ? `${path}/README.md` : [])),
);
const textOf = (page) => readFileSync(join(repoRoot, page), "utf8");
const blocksOf = (page) =>
  Array.from(textOf(page).matchAll(/^```(\w+)\n(.*?)^```$/gms), ([, language, code]) => ({ language, code }));
const tool = (name) => join(repoRoot, "node_modules/.bin", name);

/** Type checks and bundles it, as `npm test` and `npm run build` do in a plugin's folder. */
const compiling = (file) => `
  "${tool("tsc")}" --ignoreConfig --noEmit --strict --skipLibCheck --target es2023 --module nodenext --customConditions dre-source --resolveJsonModule --types node ${file}
  "${tool("esbuild")}" ${file} --platform=node --format=esm --outfile=${file.replace(/ts$/, "js")} ${file.startsWith("plugins/") ? "--bundle" : ""}`;

function scriptOf({ language, code }) {
  if (language === "sh") return code;
  const file = /^(?:#|--|\/\/) (\S+\.\w+)\n/.exec(code)?.[1];
  expect(file, code).toBeDefined();
  return `mkdir -p ${dirname(file)}\ncat > ${file} <<'END'\n${code}END\n${language === "ts" ? compiling(file) : ""}`;
}

describe("each example works", () => {
  const runnable = (page) =>
    blocksOf(page).filter(({ language, code }) => language !== "text" && !code.startsWith("npm run bench"));
  test.each(docs.filter((page) => runnable(page).length > 0))("%s", async (page) => {
    const home = project({
      ".bin/dre": `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`,
      "package.json": { type: "module" },
    });
    chmodSync(home.path(".bin/dre"), 0o755);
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
    const env = { ...home.env, PATH: `${home.path(".bin")}:${home.env.PATH}` };
    const { code, stdout, stderr } = await runProgram("sh", ["-ec", script], { cwd: home.path("work"), env });
    expect(code, stdout + stderr).toBe(0);
  });
});

/** Plugins' pages show parts of files, and name queries, files and variables of the reader's own. */
test.each(readmes.filter((page) => page.startsWith("plugins/")))("the YAML in %s is valid", async (page) => {
  const blocks = blocksOf(page).flatMap(({ language, code }) => (language === "yaml" ? { code, ...parse(code) } : []));
  const section = (name) => Object.assign({}, ...blocks.map((block) => block[name]));
  const subject = project({
    "dependencies.yml": { plugins: readdirSync(join(repoRoot, "plugins")) },
    ...profiles(section("connections"), section("destinations")),
  });
  for (const [index, { code, queries }] of blocks.filter(({ output }) => output).entries()) {
    const names = queries?.map((entry) => entry.query ?? entry) ?? [/results\.(\w+)/.exec(code)?.[1] ?? "q"];
    subject.write({
      ...Object.fromEntries(names.map((name) => [`reports/${name}.sql`, "select 1"])),
      [`reports/r${index}/report.yml`]: queries ? code : `queries: [${names[0]}]\n${code}`,
    });
  }
  const { diagnostics } = await subject.validate({ allTargets: true });
  const isTheReadersOwn = ({ code, message }) =>
    /^(unset-env-var|missing-template|undeclared-plugin|unknown-profile|target-mismatch)$/.test(code) ||
    message.includes("does not exist");
  expect(diagnostics.filter((diagnostic) => !isTheReadersOwn(diagnostic))).toEqual([]);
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
