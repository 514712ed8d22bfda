// Sorts a project's YAML files by their shape: file names are only a convention.
import { posix } from "node:path";
import { dependenciesFileSchema } from "../config/declarations.js";
import { unknownKey } from "../config/problems.js";
import { parseYamlFile, type YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { timingShape } from "../timing/timing.js";
import { isYaml, type ProjectFiles, stemOf } from "./files.js";
import { REPORT_KEYS } from "./schemas/report.js";

export interface Documents {
  /** Declaring files and fragments alike. */
  readonly reports: YamlNode[];
  /** Files under reports/ that could not be read as a report, each with the report that it seems to belong to. */
  readonly unreadable: Map<string, string>;
  readonly sets: YamlNode[];
  readonly schedules: YamlNode[];
  readonly timings: YamlNode[];
  readonly sources: YamlNode[];
  readonly plugins: YamlNode[];
  readonly packages: YamlNode[];
}

const DEPENDENCY_FILES = /^(dependencies|packages)\.ya?ml$/;
const NAME_LINE = /^name: +["']?([\p{L}\d_][\p{L}\d_.-]*)/mu;

export function folderNameOf(file: string): string {
  return posix.basename(posix.dirname(file));
}

function take(node: YamlNode, key: string): YamlNode | undefined {
  const child = node.get(key);
  node.entries.delete(key);
  return child;
}

/** Moves out the keys that may stand in any file, beside its own. */
function takeDeclarations(node: YamlNode, documents: Documents, diagnostics: Diagnostics): void {
  const isPluginList = (list: YamlNode | undefined) =>
    list?.isList &&
    list.items.some(
      (item) => !item.isMap || (item.entries.size === 1 && !item.entries.has("name") && !item.entries.has("tables")),
    );
  for (const key of ["sources", "formats", "destinations"]) {
    if (!isPluginList(node.get(key))) continue;
    const hint = "List their packages under `plugins:` in dependencies.yml.";
    diagnostics.error(
      "moved-plugin-declaration",
      `Plugins are not declared under \`${key}:\`.`,
      take(node, key)!.at,
      hint,
    );
  }
  if (node.entries.has("sources")) node.entries.delete("version");
  for (const key of ["sources", "plugins", "packages"] as const) {
    const declared = take(node, key);
    if (declared && key === "packages" && !DEPENDENCY_FILES.test(node.file)) {
      diagnostics.error(
        "misplaced-packages",
        "`packages:` belongs in dependencies.yml or packages.yml, at the project root.",
        declared.at,
      );
    } else if (declared) documents[key].push(declared);
  }
}

function kindOf(node: YamlNode): "reports" | "sets" | "schedules" | "timings" | undefined {
  const inReports = node.file.startsWith("reports/");
  const stem = inReports ? "" : stemOf(node.file);
  if (node.isList) {
    const isSchedule = (item: YamlNode) =>
      ["report", "select", "timing", "cron", "every", "rrule"].some((key) => item.entries.has(key));
    return stem === "schedules" || node.items.some(isSchedule) ? "schedules" : undefined;
  }
  if (!node.isMap) return undefined;
  if (node.entries.has("queries") || (inReports && [...node.entries.keys()].some((key) => REPORT_KEYS.has(key))))
    return "reports";
  const values = [...node.entries.values()];
  const allAreMaps = values.every((value) => value.isMap || value.value === null);
  const someHas = (keys: string[]) => allAreMaps && values.some((value) => keys.some((key) => value.entries.has(key)));
  if (stem === "sets" || (stem !== "timings" && someHas(["profile", "vars", "locale"]))) return "sets";
  if (stem === "timings" || someHas(Object.keys(timingShape).slice(0, 3))) return "timings";
  if (stem === "schedules") return "schedules";
  return inReports ? "reports" : undefined;
}

function sortDocument(node: YamlNode, documents: Documents, diagnostics: Diagnostics): void {
  const { file } = node;
  takeDeclarations(node, documents, diagnostics);
  if (node.value === null || (node.isMap && node.entries.size === 0)) return;
  if (DEPENDENCY_FILES.test(file)) {
    if (!node.isMap)
      diagnostics.error("invalid-field", "The file must be a map with `plugins:` or `packages:`.", node.at);
    for (const [key, { at }] of node.entries) {
      const { message, hint } = unknownKey([key], Object.keys(dependenciesFileSchema.shape));
      if (key !== "extensions") diagnostics.error("unknown-key", message, at, hint);
    }
    return;
  }
  const kind = kindOf(node);
  if (kind) documents[kind].push(node);
  else if (file.startsWith("reports/")) {
    documents.unreadable.set(file, folderNameOf(file));
    diagnostics
      .of(folderNameOf(file))
      .error("invalid-report", "A report's file must be a map of report keys, such as `queries:`.", node.at);
  } else
    diagnostics.warn(
      "unrecognized-yaml",
      "This file is not a report, Sets, schedules, timings or declarations, so it is ignored.",
      node.at,
    );
}

export function readDocuments(files: ProjectFiles, projectYaml: YamlNode, diagnostics: Diagnostics): Documents {
  const documents: Documents = {
    reports: [],
    unreadable: new Map(),
    sets: [],
    schedules: [],
    timings: [],
    sources: [],
    plugins: [],
    packages: [],
  };
  takeDeclarations(projectYaml, documents, diagnostics);
  for (const file of files.all) {
    if (!isYaml(file) || /^(lookups\/|dre_project\.yml$)|(^|\/)profiles\.ya?ml$/.test(file.replace(/^reports\/.*/, "")))
      continue;
    let text = "";
    try {
      text = files.text(file);
      sortDocument(parseYamlFile(text, file), documents, diagnostics);
    } catch (error) {
      // A report must not run without one of its files, so even a file that does not parse is asked for its name.
      const owner = file.startsWith("reports/") && (NAME_LINE.exec(text)?.[1] ?? folderNameOf(file));
      if (owner) documents.unreadable.set(file, owner);
      (owner ? diagnostics.of(owner) : diagnostics).caught(error, "yaml-syntax", { file });
    }
  }
  return documents;
}
