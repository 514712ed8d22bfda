import { DreError, type FormatProblem, type Host, isDreError } from "@dre/core/plugin";
import { OfficePackage } from "../package/office-package.js";
import type { Options, Output } from "../settings/options.js";
import { isSameSheet } from "../sheet-names.js";
import { type SheetEntry, sheetsOf } from "../workbook.js";
import { loadTemplate } from "./template-parts.js";

type Template = NonNullable<Options["template"]>;

export const TOTALS_HINT = "Put the totals row in the template: a SUM that ends on the block row grows with it.";
const NEW_SHEET_KEYS = ["charts", "freeze_header", "autofilter"] as const;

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
  for (const name of new Set(template.bindings.map(({ sheet }) => sheet!))) {
    try {
      worksheetNamed(sheets, name);
    } catch (error) {
      report(error);
    }
  }
  return { problems, sheetNames: sheets.map(({ name }) => name) };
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
    for (const key of NEW_SHEET_KEYS.filter((name) => entry[name])) {
      const message = `\`${key}\` does not apply to a query that fills a template.`;
      problems.push({ query, warning: true, message, hint: "Set it up in the template instead." });
    }
  }
  return problems;
}
