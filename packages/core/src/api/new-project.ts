import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { jsonDocument } from "../config/json.js";
import { diagnosticOf, failure, ProjectError } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { builtInIndex, providerIn } from "../registry/index-file.js";

export interface NewProjectOptions {
  readonly dir: string;
  /** The default connection. Default `warehouse`. */
  readonly profile?: string | undefined;
  /** The source plugin to declare. Default `duckdb`. */
  readonly type?: string | undefined;
  /** False leaves profiles to another folder. */
  readonly withProfiles?: boolean | undefined;
}

const SCHEMA_DIR = ".dre/schemas";
const EDITED_SCHEMAS = [
  "project",
  "report",
  "profiles",
  "dependencies",
  "sets",
  "schedules",
  "timings",
  "sources",
  "lookup",
];
/** The source that needs no server and no settings, so that a new project runs at once. */
const STARTER_SOURCE = "duckdb";

export const usageError = (message: string, hint?: string) =>
  new ProjectError([diagnosticOf(failure("invalid-usage", message, undefined, hint), "invalid-usage")]);

/** Writes the files into a missing or empty folder, and returns their names. */
export function writeScaffold(dir: string, files: Readonly<Record<string, string | Uint8Array>>): string[] {
  if (existsSync(dir) && (!statSync(dir).isDirectory() || readdirSync(dir).some((name) => name !== ".git"))) {
    throw usageError(`${dir} is not empty.`, "Name a folder that is missing or empty.");
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return Object.keys(files);
}

/** The first-party sources: those in these packages, or all. */
export function sourceTypes(packages?: readonly string[]): string[] {
  const provided = [...builtInIndex().packages]
    .filter(([name]) => packages?.includes(name) ?? true)
    .flatMap(([, { versions }]) => versions[0]!.provides);
  return provided.flatMap((plugin) => /^source\/(.*)/.exec(plugin)?.[1] ?? []);
}

export async function createProject({
  dir,
  profile = "warehouse",
  type = STARTER_SOURCE,
  withProfiles = true,
}: NewProjectOptions): Promise<string[]> {
  const sourcePackage = providerIn(builtInIndex(), `source/${type}`);
  if (!sourcePackage)
    throw usageError(`There is no source plugin "${type}".`, suggestion(type, sourceTypes(), "Sources"));
  if (!/^[A-Za-z_][\w-]*$/.test(profile)) throw usageError("--profile must consist of letters, digits, _ and -.");
  const name = basename(resolve(dir))
    .replace(/\W+/g, "_")
    .replace(/^(?=\d|$|(true|false|null)$)/i, "dre_");
  const schemas = (await import("./json-schemas.js")).jsonSchemas();
  const checkedBy = (schema: string, up = "") =>
    `# yaml-language-server: $schema=${up}${SCHEMA_DIR}/${schema}.schema.json\n`;
  const associations = {
    report: "reports/**/*.yml",
    sets: "sets.yml",
    schedules: "schedules.yml",
    timings: "timings.yml",
    sources: "sources/*.yml",
    lookup: "lookups/**/*.yml",
  };
  const profiles = `${checkedBy("profiles")}# Keep secrets out of this file: write password: "{{ env_var('DRE_SECRET_DB') }}".
connections:
  ${profile}:
    targets:
      dev: {type: ${type}}
`;
  return writeScaffold(dir, {
    "dre_project.yml": `${checkedBy("project")}name: ${name}\ndefault_profile: ${profile}\ntimezone: UTC\n`,
    "dependencies.yml": `${checkedBy("dependencies")}plugins:\n  - ${sourcePackage}\n  - csv\n`,
    ...(withProfiles && type === STARTER_SOURCE ? { "profiles.yml": profiles } : {}),
    "reports/hello/hello.yml": `${checkedBy("report", "../../")}queries: [hello]\noutput:\n  format: csv\n`,
    "reports/hello/hello.sql": "select 'Hello from {{ run.report }}' as greeting, date '{{ run.date }}' as run_date\n",
    ".gitignore": "target/\ndre_deps/\n",
    ".vscode/settings.json": jsonDocument({
      "yaml.schemas": Object.fromEntries(
        Object.entries(associations).map(([schema, files]) => [`./${SCHEMA_DIR}/${schema}.schema.json`, files]),
      ),
    }),
    ...Object.fromEntries(
      EDITED_SCHEMAS.map((schema) => [`${SCHEMA_DIR}/${schema}.schema.json`, jsonDocument(schemas[schema])]),
    ),
  });
}
