// Assembles reports from their files, and finds the .sql files that belong to none.
import { posix } from "node:path";
import { check } from "../config/check.js";
import { byCodePoint } from "../config/json.js";
import { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { type Documents, folderNameOf } from "./documents.js";
import { layerOf, refuseSchedule } from "./layers.js";
import type { Layer, Report, SqlFile } from "./model.js";
import { readQueries, textsOf } from "./queries.js";
import { reportSchema } from "./schemas/report.js";

interface ReportContext {
  readonly sqlFiles: ReadonlyMap<string, SqlFile>;
  readonly layersOf: (folder: readonly string[]) => Layer[];
  readonly diagnostics: Diagnostics;
}

function reportOf(
  name: string,
  managed: boolean,
  ownFiles: readonly string[],
  yaml: YamlNode,
  context: ReportContext,
): Report {
  const file = ownFiles[0]!;
  const inReports = file.startsWith("reports/");
  const folder = inReports ? file.split("/").slice(1, -1) : [];
  const layers = [...context.layersOf(folder).slice(0, inReports ? undefined : 1), layerOf(yaml)];
  const tags = [...new Set(layers.flatMap((layer) => textsOf(layer.get("tags"))))];
  const queries = readQueries(yaml.get("queries"), context.sqlFiles, context.diagnostics.of(name));
  return { name, managed, file, ownFiles, folder, yaml, layers, tags, queries, bindings: [] };
}

function refuseRemovedKeys(yaml: YamlNode, diagnostics: Diagnostics): void {
  refuseSchedule(yaml, "schedule", diagnostics);
  for (const output of [yaml, ...(yaml.get("sets")?.items ?? [])].flatMap(
    (owner) => owner.get("output")?.items ?? [],
  )) {
    const limit = output.get("for_each")?.entries.get("max_population_rows");
    if (limit)
      diagnostics.error(
        "removed-key",
        "`max_population_rows` is gone: there is no limit on rows.",
        limit.at,
        "Delete the key.",
      );
    output.get("for_each")?.entries.delete("max_population_rows");
  }
}

function mergeFiles(name: string, parts: readonly YamlNode[], context: ReportContext): Report {
  const diagnostics = context.diagnostics.of(name);
  const declaring = parts.filter((part) => part.entries.has("queries"));
  const main = declaring[0] ?? parts[0]!;
  for (const rival of declaring.slice(1)) {
    const hint = "A report takes its folder's name. Give one of them a `name:`.";
    diagnostics.error(
      "duplicate-report-name",
      `The report "${name}" is also declared in ${main.file}.`,
      rival.at,
      hint,
    );
  }
  if (!main.get("queries")?.items.length) {
    diagnostics.error(
      "missing-queries",
      `The report "${name}" lists no queries.`,
      (main.child("queries") ?? main).at,
      "Add `queries: [<stem of a .sql file>]`.",
    );
  }
  const own = [main, ...parts.filter((part) => part !== main && !declaring.includes(part))];
  const merged = new Map<string, YamlNode>();
  for (const part of own) {
    refuseRemovedKeys(part, diagnostics);
    check(reportSchema, part, diagnostics);
    for (const [key, value] of part.entries) {
      const earlier = merged.get(key);
      if (!earlier) merged.set(key, value);
      else if (key !== "name")
        diagnostics.error("conflicting-declaration", `\`${key}\` is also set in ${earlier.file}.`, value.at);
    }
  }
  return reportOf(
    name,
    true,
    own.map(({ file }) => file),
    main.with(merged),
    context,
  );
}

export function readManagedReports({ reports, unreadable }: Documents, context: ReportContext): Report[] {
  const partsByName = new Map<string, YamlNode[]>();
  for (const part of reports) {
    const hasFolder = /^reports\/.+\//.test(part.file);
    const name = part.get("name")?.text || (hasFolder ? folderNameOf(part.file) : undefined);
    if (name !== undefined) partsByName.set(name, [...(partsByName.get(name) ?? []), part]);
    else
      context.diagnostics.error(
        "missing-field",
        "`name` is required for a report that has no folder of its own under reports/.",
        part.at,
      );
  }
  const read = Array.from(partsByName, ([name, parts]) => mergeFiles(name, parts, context));
  // A report whose file does not parse still exists, so that selecting it shows the error.
  const broken = new Map(
    [...unreadable].filter(([, name]) => !partsByName.has(name)).map(([file, name]) => [name, file]),
  );
  return [
    ...read,
    ...Array.from(broken, ([name, file]) => reportOf(name, true, [file], new YamlNode(file, 1, new Map()), context)),
  ];
}

/** Adds a report for each .sql file that nothing lists or refers to, and puts them all in name order. */
export function withUnmanagedReports(
  managed: readonly Report[],
  unreadable: Iterable<string>,
  referenced: ReadonlySet<string>,
  allowed: boolean | undefined,
  context: ReportContext,
): Map<string, Report> {
  const reports = new Map(managed.map((report) => [report.name, report]));
  const listedQueries = new Set(managed.flatMap(({ queries }) => queries.map(({ name }) => name)));
  // Beside a broken report, nobody can tell which files it meant to list.
  const broken = managed.filter(({ queries }) => queries.length === 0 || queries.some(({ sql }) => !sql));
  const doubtful = new Set([...unreadable, ...broken.map(({ file }) => file)].map((file) => posix.dirname(file)));
  for (const { name, file } of context.sqlFiles.values()) {
    if (listedQueries.has(name) || referenced.has(name) || doubtful.has(posix.dirname(file))) continue;
    const diagnostics = context.diagnostics.of(name);
    const message = "No report lists this file and no ref() uses it";
    if (reports.has(name)) {
      diagnostics.error(
        "duplicate-report-name",
        `${message}, so it would be a second report named "${name}".`,
        { file },
        "List it under `queries:`, or delete it.",
      );
      continue;
    }
    if (allowed === false)
      diagnostics.error(
        "unmanaged-report",
        `${message}.`,
        { file },
        "List it under a report's `queries:`, or delete it.",
      );
    else
      diagnostics.warn(
        "unmanaged-report",
        `${message}, so it runs read-only as the report "${name}"${allowed ? "" : " and is never delivered"}.`,
        { file },
      );
    const yaml = new YamlNode(file, undefined, new Map([["queries", new YamlNode(file, undefined, name)]]));
    reports.set(name, reportOf(name, false, [file], yaml, context));
  }
  return new Map([...reports].sort(([a], [b]) => byCodePoint(a, b)));
}
