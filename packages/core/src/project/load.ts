import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Template } from "@dre/jinja";
import { check } from "../config/check.js";
import { readPackageDeclarations, readPluginDeclarations } from "../config/declarations.js";
import { countSetting, type Inputs, resolveTargetPath, type Setting } from "../config/inputs.js";
import type { Masker } from "../config/secrets.js";
import { readYaml, type YamlNode } from "../config/yaml.js";
import { Diagnostics, failure } from "../errors/diagnostics.js";
import type { Host } from "../plugin/host.js";
import type { Network } from "../registry/fetching.js";
import { Lock } from "../registry/lock.js";
import { resolveMacroPackages } from "../registry/macro-packages.js";
import { checkNames } from "../template/names.js";
import { declaredBindings, readSharedSets } from "./bindings.js";
import { readDocuments } from "./documents.js";
import { ProjectFiles, stemOf } from "./files.js";
import { readFolderLayers } from "./layers.js";
import { findLookups } from "./lookups/lookup.js";
import { readMacros, SHARED_FILES } from "./macro-files.js";
import type { Project, Report, SqlFile } from "./model.js";
import { unknownRef } from "./relations.js";
import { readManagedReports, withUnmanagedReports } from "./reports.js";
import { readSchedules } from "./schedules.js";
import { projectFileSchema } from "./schemas/project.js";
import { readSources } from "./sources.js";

export const PROJECT_FILE = "dre_project.yml";

interface LoadContext extends Pick<Host, "signal" | "log"> {
  readonly masker: Masker;
  /** Whether missing macro packages may be cloned. */
  readonly install: boolean;
  /** True when every report's SQL is about to be rendered. */
  readonly rendersAll: boolean;
  /** Hears how many files there are, before they are read. */
  onListed(files: number): void;
}

export function readProjectFile({ root }: Inputs): YamlNode {
  const path = join(root, PROJECT_FILE);
  if (!existsSync(path)) {
    throw failure(
      "project-file-missing",
      `There is no ${PROJECT_FILE} in ${root}.`,
      undefined,
      "Pass --project-dir, or start a project with `dre new DIR`.",
    );
  }
  const yaml = readYaml(path, PROJECT_FILE);
  if (!yaml.isMap)
    throw failure(
      "invalid-project",
      "The file must be a map of settings.",
      yaml.at,
      "Start it with `name: <project name>`.",
    );
  return yaml;
}

export function httpTimeoutSetting({ env }: Inputs, declared: number | undefined): Setting<number> {
  return countSetting("http_timeout", { DRE_HTTP_TIMEOUT: env.DRE_HTTP_TIMEOUT, "flags.http_timeout": declared }, 60);
}

export function networkOf(
  inputs: Inputs,
  { signal, log }: Pick<Host, "signal" | "log">,
  httpTimeout?: number,
): Network {
  return {
    signal,
    log,
    env: inputs.env,
    projectDir: inputs.root,
    idleTimeoutMs: httpTimeoutSetting(inputs, httpTimeout).value * 1000,
  };
}

function findSqlFiles(files: ProjectFiles, diagnostics: Diagnostics): Map<string, SqlFile> {
  const sqlFiles = new Map<string, SqlFile>();
  for (const file of files.under("reports").filter((path) => /\.sql$/i.test(path))) {
    const name = stemOf(file);
    if (sqlFiles.has(name))
      diagnostics.error(
        "duplicate-sql-name",
        `${sqlFiles.get(name)!.file} has the same stem.`,
        { file },
        "Rename one of them.",
      );
    else sqlFiles.set(name, { name, file, template: () => files.template(file) });
  }
  return sqlFiles;
}

/** Parses every query, giving each problem to the reports that list the file. Returns the names that `ref()` uses. */
function checkSql(
  managed: readonly Report[],
  macroFiles: readonly Template[],
  known: Pick<Project, "sqlFiles" | "lookups">,
  parse: (file: string) => Template,
  diagnostics: Diagnostics,
): Set<string> {
  const owners = new Map<string, string[]>();
  for (const { name, queries } of managed)
    for (const query of queries) owners.set(query.name, [...(owners.get(query.name) ?? []), name]);
  const referenced = new Set<string>();
  const checkRefs = ({ outline, file }: Template, found: Diagnostics) => {
    for (const {
      name,
      literals: [target],
      line,
    } of outline.calls) {
      if (name !== "ref" || typeof target !== "string" || outline.assigned.has(name)) continue;
      referenced.add(target);
      if (!known.sqlFiles.has(target) && !known.lookups.has(target))
        found.caught(unknownRef(target, known, { file, line }), "unknown-ref");
    }
  };
  for (const template of macroFiles) checkRefs(template, diagnostics.of(SHARED_FILES));
  for (const { name, file } of known.sqlFiles.values()) {
    if (known.lookups.has(name))
      diagnostics.error("duplicate-ref-name", `The lookup ${known.lookups.get(name)!.file} has the same name.`, {
        file,
      });
    for (const found of (owners.get(name) ?? [name]).map((owner) => diagnostics.of(owner))) {
      const template = found.attempt(() => parse(file), "jinja-syntax");
      if (!template) continue;
      checkNames(template, found);
      checkRefs(template, found);
    }
  }
  return referenced;
}

/** Reads a project and resolves its layers. Problems are gathered; only one that leaves no project at all is thrown. */
export async function load(inputs: Inputs, context: LoadContext): Promise<Project> {
  const { root } = inputs;
  const diagnostics = new Diagnostics();
  const yaml = readProjectFile(inputs);
  const targetPath = resolveTargetPath(inputs, yaml.get("target_path"));
  const files = new ProjectFiles(root, targetPath.value, diagnostics);
  context.onListed(files.all.length);
  const documents = readDocuments(files, yaml, diagnostics);

  if (yaml.entries.has("target")) {
    diagnostics.error(
      "removed-key",
      "`target` is not a project setting.",
      yaml.child("target")!.at,
      "Use --target, DRE_TARGET, or a profile's own `target`.",
    );
    yaml.entries.delete("target");
  }
  const name = yaml.get("name");
  const settings =
    check(projectFileSchema, yaml, diagnostics) ?? projectFileSchema.parse({ name: name?.text || "project" });
  context.masker.enabled = settings.mask_secrets;

  const lock = diagnostics.attempt(() => new Lock(root), "invalid-lock") ?? new Lock(undefined);
  const network = networkOf(inputs, context, settings.flags?.http_timeout);
  const macroPackages = await resolveMacroPackages(
    readPackageDeclarations(documents.packages, diagnostics),
    lock,
    network,
    context.install,
    diagnostics,
  );
  const { library: macros, parsed: macroFiles } = readMacros(files, macroPackages, settings, diagnostics);
  const sqlFiles = findSqlFiles(files, diagnostics);
  const lookups = findLookups(files, diagnostics);

  const reportContext = { sqlFiles, layersOf: readFolderLayers(yaml, files.folders, diagnostics), diagnostics };
  const managed = readManagedReports(documents, reportContext);
  const parse = (file: string) => (context.rendersAll ? files.template(file) : files.passingTemplate(file));
  const referenced = checkSql(managed, macroFiles, { sqlFiles, lookups }, parse, diagnostics);
  const project: Project = {
    root,
    inputs,
    settings,
    yaml,
    targetPath,
    files,
    reports: withUnmanagedReports(
      managed,
      documents.unreadable.keys(),
      referenced,
      settings.allow_unmanaged,
      reportContext,
    ),
    sharedSets: readSharedSets(documents.sets, diagnostics),
    sqlFiles,
    lookups,
    sources: readSources(documents.sources, diagnostics),
    schedules: new Map(),
    macros,
    macroPackages,
    plugins: readPluginDeclarations(documents.plugins, diagnostics),
    lock,
    network,
    masker: context.masker,
    diagnostics,
  };
  for (const report of project.reports.values()) report.bindings.push(...declaredBindings(project, report));
  await readSchedules(documents, project);
  return project;
}
