import { diagnosticOf, failure, ProjectError } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { listed, suggestion } from "../errors/nearest.js";
import type { Project, Report } from "./model.js";
import { planOf } from "./plan.js";

/** Terms are a union however they are separated. */
export function selectorTerms(selectors: readonly string[]): string[] {
  return selectors.flatMap((selector) => selector.split(/[\s,;]+/)).filter(Boolean);
}

const dottedFolder = ({ folder }: Report) => folder.join(".");
const isBelow = (report: Report, folder: string) => `${dottedFolder(report)}.`.startsWith(`${folder}.`);

function dottedFolders(reports: readonly Report[]): Set<string> {
  return new Set(reports.flatMap(({ folder }) => folder.map((_, depth) => folder.slice(0, depth + 1).join("."))));
}

function nothing(
  term: string,
  name: string,
  candidates: Iterable<string>,
  label: string,
  at: Place | undefined,
): Error {
  return failure("selector-matches-nothing", `"${term}" matches no report.`, at, suggestion(name, candidates, label));
}

function byFolder(term: string, path: string, reports: readonly Report[], at: Place | undefined): Report[] {
  const folders = dottedFolders(reports);
  const named = folders.has(path) ? [path] : [...folders].filter((folder) => folder.endsWith(`.${path}`));
  if (named.length > 1)
    throw failure(
      "ambiguous-selector",
      `"${term}" could be any of these folders: ${listed(named)}.`,
      at,
      "Write the dotted path.",
    );
  if (named.length === 0) throw nothing(term, path, folders, "Folders", at);
  return reports.filter((report) => isBelow(report, named[0]!));
}

function byName(term: string, project: Project, reports: readonly Report[], at: Place | undefined): Report[] {
  const report = project.reports.get(term);
  if (!report && term.includes(".")) {
    const matches = reports.filter((one) => isBelow(one, term) || `${dottedFolder(one)}.${one.name}` === term);
    if (matches.length > 0) return matches;
  }
  const inFolders = reports.filter(({ folder }) => folder.includes(term));
  const folders = new Set(inFolders.map(({ folder }) => folder.slice(0, folder.indexOf(term) + 1).join(".")));
  // A report is not ambiguous with its own folder.
  if (report) folders.delete(report.folder.slice(0, report.folder.indexOf(term) + 1).join("."));
  if (folders.size + (report ? 1 : 0) > 1) {
    const choices = [
      ...(report ? [`the report ${[...report.folder, term].join(".")}`] : []),
      ...Array.from(folders, (folder) => `folder:${folder}`),
    ];
    throw failure(
      "ambiguous-selector",
      `"${term}" could mean ${choices.join(" or ")}.`,
      at,
      "Write the dotted path, or folder:<path>.",
    );
  }
  if (report || inFolders.length > 0) return report ? [report] : inFolders;
  throw nothing(term, term, new Set([...project.reports.keys(), ...dottedFolders(reports)]), "Reports and folders", at);
}

async function bySource(term: string, id: string, project: Project, at: Place | undefined): Promise<Report[]> {
  const declared = [...project.sources.values()].flatMap(({ name, tables }) => [
    name,
    ...Array.from(tables.keys(), (table) => `${name}.${table}`),
  ]);
  if (!declared.includes(id))
    throw failure("unknown-source", `The source "${id}" is not declared.`, at, suggestion(id, declared, "Sources"));
  const readers: Report[] = [];
  for (const report of project.reports.values()) {
    const plans = await Promise.all(report.bindings.map((binding) => planOf(project, binding)));
    const read = plans.flatMap(({ queries }) => queries.flatMap(({ sources }) => sources));
    if (read.some((table) => `${table.id}.`.startsWith(`${id}.`))) readers.push(report);
  }
  if (readers.length === 0)
    throw failure("selector-matches-nothing", `No report reads "${term.slice("source:".length)}".`, at);
  return readers;
}

async function matching(term: string, project: Project, at: Place | undefined): Promise<Report[]> {
  const reports = [...project.reports.values()];
  const [, method, value = ""] = /^(\w+):(.*)$/.exec(term) ?? [];
  if (method === undefined) return byName(term, project, reports, at);
  if (method === "source") return bySource(term, value, project, at);
  if (method === "folder")
    return byFolder(term, value.replace(/^reports\/|\/$/g, "").replaceAll("/", "."), reports, at);
  if (method !== "tag")
    throw failure(
      "invalid-selector",
      `"${method}:" is not a kind of selector.`,
      at,
      suggestion(method, ["tag", "folder", "source"]),
    );
  const tagged = reports.filter(({ tags }) => tags.includes(value));
  if (tagged.length === 0) throw nothing(term, value, new Set(reports.flatMap(({ tags }) => tags)), "Tags", at);
  return tagged;
}

/** In name order; all of them when there is no term. Throws a ProjectError unless every term matches something. */
export async function selectReports(project: Project, terms: readonly string[], at?: Place): Promise<Report[]> {
  if (terms.length === 0) return [...project.reports.values()];
  const selected = new Set<Report>();
  const problems = [];
  for (const term of terms) {
    try {
      for (const report of await matching(term, project, at)) selected.add(report);
    } catch (error) {
      problems.push(diagnosticOf(error, "invalid-selector"));
    }
  }
  if (problems.length > 0) throw new ProjectError(problems);
  return [...project.reports.values()].filter((report) => selected.has(report));
}
