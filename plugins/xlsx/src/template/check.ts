import { DreError, type FormatProblem, type Host, isDreError } from "@dre/core/plugin";
import { type SheetEntry, sheetsOf } from "../groundwork.js";
import { OfficePackage } from "../package/office-package.js";
import type { Binding, Options, Output, TabOptions } from "../settings/options.js";
import { isSameSheet } from "../sheet-names.js";
import { areaOf, mergeProblem, overlapProblem } from "./layout.js";
import { mergesOf } from "./merges.js";
import { loadTemplate, type TemplateParts } from "./template-parts.js";

type Template = NonNullable<Options["template"]>;

export const TOTALS_HINT = "Put the totals row in the template: a SUM that ends on the block row grows with it.";
const IN_THE_TEMPLATE = "Set it up in the template instead.";
const ON_THE_BINDING = "Set it on the binding instead.";
/** The keys of a query entry that only a new sheet takes, each with its hint. */
const NEW_SHEET_KEYS = new Map<keyof TabOptions, string>([
  ["anchor", ON_THE_BINDING],
  ["header", ON_THE_BINDING],
  ["charts", IN_THE_TEMPLATE],
  ["freeze_header", IN_THE_TEMPLATE],
  ["autofilter", IN_THE_TEMPLATE],
]);

export function worksheetNamed(sheets: readonly SheetEntry[], name: string): SheetEntry {
  const worksheets = sheets.filter((sheet) => sheet.isWorksheet);
  const sheet = worksheets.find((candidate) => isSameSheet(candidate.name, name));
  if (sheet) return sheet;
  const hint = `Its sheets are: ${worksheets.map((candidate) => candidate.name).join(", ")}.`;
  throw new DreError(`The template has no sheet "${name}".`, { code: "format-failed", hint });
}

export async function checkTemplate(template: Template, output: Output, host: Host) {
  const problems = settingProblems(template, output);
  const report = (error: unknown) => {
    if (!isDreError(error)) throw error;
    problems.push({ message: error.message, code: error.details.code, hint: error.details.hint });
  };
  const parts = await loadTemplate(template.file, host).catch(report);
  if (!parts) return { problems, sheetNames: [] };
  const sheets = sheetsOf(new OfficePackage(parts));
  for (const binding of template.bindings) {
    const onItsSheet = template.bindings.filter(({ sheet }) => isSameSheet(sheet!, binding.sheet!));
    if (binding !== onItsSheet[0]) continue;
    try {
      problems.push(...layoutProblems(parts, worksheetNamed(sheets, binding.sheet!), onItsSheet));
    } catch (error) {
      report(error);
    }
  }
  return { problems, sheetNames: sheets.map(({ name }) => name) };
}

function layoutProblems(
  parts: TemplateParts,
  { name, path }: SheetEntry,
  bindings: readonly Binding[],
): FormatProblem[] {
  const merges = parts.hasElement(path, "mergeCell") ? mergesOf(parts.tree(path)) : [];
  const areas = bindings.map((binding) => areaOf(binding));
  return areas.flatMap((area, index) => {
    const problem =
      overlapProblem(name, area, areas.slice(0, index)) ?? mergeProblem(name, bindings[index]!, area, merges);
    return problem ? { ...problem, code: "invalid-template" } : [];
  });
}

function settingProblems({ bindings }: Template, { options, tabs }: Output): FormatProblem[] {
  const problems: FormatProblem[] = [];
  const queries = new Set(bindings.flatMap(({ query }) => query ?? []));
  for (const query of queries) {
    if (tabs.some((tab) => tab.query === query)) continue;
    const message = `A template binding names "${query}", which is not one of this output's queries.`;
    const hint = "A bound query gets no sheet of its own, so it needs no `tab: false`.";
    problems.push({ code: "invalid-template", message, hint });
  }
  const refuseTotals = ({ columns = {} }: Pick<Options, "columns">, query?: string) => {
    for (const [name, { total }] of Object.entries(columns)) {
      const message = `\`columns.${name}.total\` is not accepted with a template.`;
      if (total !== undefined) problems.push({ query, message, hint: TOTALS_HINT });
    }
  };
  const bound = tabs.filter((tab) => queries.has(tab.query));
  if (bound.length === tabs.length) refuseTotals(options);
  for (const { query, options: entry } of bound) {
    refuseTotals(entry, query);
    for (const [key, hint] of NEW_SHEET_KEYS) {
      const message = `\`${key}\` does not apply to a query that fills a template.`;
      if (entry[key]) problems.push({ query, warning: true, message, hint });
    }
  }
  return problems;
}
