// Has a format check an output's options, before anything runs.
import { nodesAlong } from "../config/check.js";
import type { Problem } from "../config/problems.js";
import { declaredKeys, parseSettings } from "../config/settings.js";
import { plainEntries } from "../config/yaml.js";
import type { Code } from "../errors/codes.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { messageOf, type Place } from "../errors/error.js";
import { listed } from "../errors/nearest.js";
import type { Format, OutputToCheck, Tab } from "../plugin/format.js";
import type { Schema } from "../plugin/schema.js";
import { type Binding, type Entries, type Options, type Output, tabNameOf } from "../project/model.js";
import type { Engine } from "./engine.js";
import type { PreparedOutput } from "./job.js";
import { checkDocument } from "./output/document-checks.js";

export function optionsFor(
  { entries, leftovers }: Options,
  schema: Schema<unknown>,
  alsoKnown: readonly string[] = [],
): Entries {
  if (leftovers.size === 0) return entries;
  const declared = declaredKeys(schema);
  return new Map([...entries].filter(([key]) => !leftovers.has(key) || declared.has(key) || alsoKnown.includes(key)));
}

export function reportProblems(
  problems: readonly Problem[],
  entries: Entries,
  owner: { label: string; at: Place; code: Code },
  diagnostics: Diagnostics,
): void {
  for (const { path, message, hint, code } of problems) {
    const [key, ...rest] = path;
    const node = entries.get(String(key));
    const usual = key === "template" && rest.length > 0 ? "invalid-template" : owner.code;
    const at = node ? nodesAlong(node, rest).at(-1)!.at : owner.at;
    diagnostics.add({ severity: "error", code: code ?? usual, message: `${owner.label}: ${message}`, at, hint });
  }
}

async function tabsOf(output: Output, format: Format, label: string, diagnostics: Diagnostics): Promise<Tab[]> {
  const tabs: Tab[] = [];
  for (const query of output.queries) {
    const own = new Map([...query.tabOptions].filter(([key]) => declaredKeys(format.tabOptions).has(key)));
    const parsed = format.tabOptions && (await parseSettings(format.tabOptions, plainEntries(own)));
    reportProblems(
      parsed?.problems ?? [],
      own,
      { label: `${label}, query "${query.name}"`, at: query.at, code: "invalid-output-option" },
      diagnostics,
    );
    tabs.push({
      query: query.name,
      name: tabNameOf(query),
      named: query.tabName !== undefined,
      options: parsed?.value,
    });
  }
  return tabs;
}

async function runOwnCheck(
  { format, options, tabs, output }: Omit<PreparedOutput, "destinations">,
  templates: OutputToCheck<unknown>["templates"],
  label: string,
  engine: Engine,
  diagnostics: Diagnostics,
): Promise<void> {
  try {
    for (const { message, code = "invalid-output-option", warning, hint, query } of (await format.check?.(
      { options, tabs, templates },
      engine.host,
    )) ?? []) {
      const at = output.queries.find(({ name }) => name === query)?.at ?? output.at;
      diagnostics.add({ severity: warning ? "warning" : "error", code, message: `${label}: ${message}`, at, hint });
    }
  } catch (error) {
    diagnostics.warn(
      "options-unchecked",
      `${label}: the format failed while checking its options: ${messageOf(error)}`,
      output.at,
    );
  }
}

/** Undefined when the format is absent. */
export async function prepareFormat(
  output: Output,
  binding: Binding,
  engine: Engine,
  diagnostics: Diagnostics,
): Promise<Omit<PreparedOutput, "destinations"> | undefined> {
  const { name: report } = binding.report;
  const format = await engine.plugins.find("format", output.format, output.formatAt);
  if (!format)
    return diagnostics.warn(
      "plugin-not-found",
      `The options of the format "${output.format}" are not checked, as it is not installed.`,
      output.formatAt,
    );

  const label = `The ${format.name} output of "${report}"`;
  const before = diagnostics.size;
  const entries = optionsFor(output.options, format.options);
  const settings = plainEntries(entries);
  const hasTemplate = entries.has("template") && output.templateFile !== undefined && !output.isMessage;
  if (hasTemplate)
    settings.template = { ...(settings.template as object), file: engine.project.files.pathOf(output.templateFile!) };
  const { value: options, problems } = await parseSettings(format.options, settings);
  reportProblems(problems, entries, { label, at: output.at, code: "invalid-output-option" }, diagnostics);
  if (output.extension && format.fixedExtension)
    diagnostics.error("invalid-output-option", `${label}: \`extension\` cannot be changed.`, output.extension.at);

  const stem = output.name ?? report;
  const extension = (output.extension?.text ?? format.extension).replace(/^(?=.)/, ".");
  const tabs = await tabsOf(output, format, label, diagnostics);
  const prepared = { output, label: output.name ?? stem + extension, stem, extension, format, options, tabs };
  const isSound = options !== undefined && diagnostics.size === before && (hasTemplate || !entries.has("template"));
  const templates = format.templateLanguage && checkDocument(output, binding, engine.project, diagnostics);
  if (isSound) await runOwnCheck(prepared, templates, label, engine, diagnostics);
  return prepared;
}

/** Each format leaves out the keys of a query entry that it does not know, so one that none knows would do nothing. */
export function checkTabOptionsAreRead(
  { queries }: Binding,
  outputs: readonly PreparedOutput[],
  diagnostics: Diagnostics,
): void {
  for (const query of queries) {
    for (const [key, { at }] of query.tabOptions) {
      const formats = outputs.filter(({ output }) => output.queries.includes(query)).map(({ format }) => format);
      if (formats.length === 0 || formats.some(({ tabOptions }) => declaredKeys(tabOptions).has(key))) continue;
      const message = `\`${key}\` on a query has no meaning for ${listed(new Set(formats.map(({ name }) => name)))}.`;
      const isOutputKey = formats.some(({ options }) => declaredKeys(options).has(key));
      const hint = isOutputKey ? `The output has its own \`${key}\`.` : undefined;
      diagnostics.add({
        severity: key === "columns" ? "error" : "warning",
        code: "invalid-output-option",
        message,
        at,
        hint,
      });
    }
  }
}
