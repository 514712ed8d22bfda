import { execFileSync } from "node:child_process";
import { program } from "@dre/testkit";
import { project, report } from "../../../packages/core/test/support/project.js";

export const readers = ["chromium", "qpdf", "pdftotext"].map(program);
export const output = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });
export const pagesOf = (path, ...args) =>
  output("pdftotext", "-layout", ...args, path, "-")
    .split("\f")
    .slice(0, -1);
export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="40"><text y="20">LOGO</text></svg>';

/** A project whose report `r` has one output, rendered from `template` when there is one. */
export function documentProject(format, { sql = "select 1 as n", template, options, queries, files, env }) {
  const yaml = {
    output: { format, ...(template && { template: { file: "t.html" } }), ...options },
    ...(queries && { queries }),
  };
  const own = { "dependencies.yml": { plugins: ["duckdb", "document"] }, "reports/r/t.html": template ?? null };
  return project({ ...own, ...report(sql, yaml), ...files }, env);
}

/** The path of the file that a successful run wrote. */
export async function written(subject, options) {
  const run = await subject.runOne(options);
  if (run.error) throw new Error(run.error);
  return subject.path(run.outputs[0].path);
}

export async function messages(subject) {
  return (await subject.validate()).diagnostics.map(({ message, hint = "" }) => `${message} ${hint}`).join("\n");
}
