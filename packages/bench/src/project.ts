import { mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, dre } from "./processes.js";

/** Writes a project over in-memory DuckDB in a new folder under `parent`. An object is written as YAML. */
export function writeProject(
  parent: string,
  plugins: readonly string[],
  files: Record<string, string | object>,
): string {
  const dir = mkdtempSync(join(parent, "project-"));
  const all = {
    "dre_project.yml": { name: "bench", default_profile: "memory" },
    "dependencies.yml": { plugins: ["duckdb", ...plugins] },
    "profiles.yml": { connections: { memory: { targets: { dev: { type: "duckdb", install_extensions: false } } } } },
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return dir;
}

interface BenchReport {
  readonly dir: string;
  readonly run: Command;
  /** The size of the file that a run wrote. */
  fileSize(): number;
}

/** A project with one report, over one query named `data`. */
export function writeReport(
  parent: string,
  sql: string,
  output: { readonly format: string; readonly [option: string]: unknown },
): BenchReport {
  const dir = writeProject(parent, [output.format], {
    "reports/bench/bench.yml": { queries: ["data"], output },
    "reports/bench/data.sql": sql,
  });
  return {
    dir,
    run: dre("run", "--project-dir", dir),
    fileSize() {
      const names = readdirSync(join(dir, "target"), { recursive: true, encoding: "utf8" });
      return statSync(join(dir, "target", names.find((name) => name.endsWith(`.${output.format}`))!)).size;
    },
  };
}
