import type { FormatProblem, Host, Tab } from "@dre/core/plugin";
import { isBound, type Output } from "./settings/options.js";
import { isSameSheet, nameProblem, sheetNameOf } from "./sheet-names.js";

const RESERVED_NAME = "History";

/** The problems that need more than one setting, or the template, to be seen. */
export async function checkOutput(output: Output, host: Host): Promise<FormatProblem[]> {
  const { template } = output.options;
  if (!template) return checkSheetNames(output.tabs, []);
  const { checkTemplate } = await import("./template/check.js");
  const { problems, sheetNames } = await checkTemplate(template, output, host);
  const added = output.tabs.filter((tab) => !isBound(tab, output.options));
  return [...problems, ...checkSheetNames(added, sheetNames)];
}

function checkSheetNames(tabs: readonly Tab[], templateSheets: readonly string[]): FormatProblem[] {
  const taken = [...templateSheets];
  return tabs.flatMap((tab): FormatProblem[] => {
    const { query } = tab;
    const name = sheetNameOf(tab);
    const problem = nameProblem(name);
    if (problem) return [{ query, code: "invalid-field", message: `\`tab_name\` "${name}" ${problem}.` }];
    const hint = "Give the query entry a `tab_name` of its own.";
    const clash = taken.find((other) => isSameSheet(other, name));
    taken.push(name);
    if (clash !== undefined) {
      const owner = templateSheets.includes(clash) ? "the template" : "the workbook";
      const message = `Query "${query}" cannot have the sheet "${name}": ${owner} already has "${clash}".`;
      return [{ query, code: "invalid-field", message, hint }];
    }
    if (isSameSheet(name, RESERVED_NAME)) {
      const message = `Excel in English reserves the sheet name "${name}", and some programs refuse a workbook that has it.`;
      return [{ query, warning: true, message, hint: "Give the query entry another `tab_name`." }];
    }
    const message = `The sheet of query "${query}" is named "${name}", to fit Excel's rules for names.`;
    return name === tab.name ? [] : [{ query, warning: true, message, hint }];
  });
}
