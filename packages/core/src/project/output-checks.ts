// What can be wrong with a Binding's outputs, as far as is known without plugins.
import type { Template } from "@dre/jinja";
import { templateOf } from "../config/jinja.js";
import type { Code } from "../errors/codes.js";
import { type Diagnostics, diagnosticOf } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { checkNames } from "../template/names.js";
import { type Binding, type DestinationEntry, type Output, type Project, tabNameOf } from "./model.js";
import { conditionOf, destinationStrings, mentions, outputStrings, templatedStrings } from "./output-templates.js";
import { checkSecretUse } from "./secret-checks.js";

export function sameRows(a: Output, b: Output): boolean {
  return a.forEach?.query === b.forEach?.query && a.forEach?.key.join("\n") === b.forEach?.key.join("\n");
}

/** Checks that each `results.x`, `outputs.x` and `each` in a template exists. */
export function checkReads(
  { outline, file }: Template,
  output: Output,
  binding: Binding,
  code: Code,
  diagnostics: Diagnostics,
): void {
  const known = new Map([
    ["results", [...output.queries.map(({ name }) => name), ...(output.forEach ? [output.forEach.query] : [])]],
    ["outputs", binding.outputs.flatMap((other) => (other !== output && other.name) || [])],
  ]);
  for (const { path, line } of outline.paths) {
    const [root = "", name = ""] = path;
    if (outline.assigned.has(root)) continue;
    if (root === "each" && !output.forEach)
      diagnostics.error(code, "`each` exists only in an output that has `for_each`.", { file, line });
    const names = known.get(root);
    if (path.length !== 2 || !names || names.includes(name) || /^(items|keys|values|get)$/.test(name)) continue;
    const what = root === "results" ? "one of this output's queries" : "another output of this report";
    diagnostics.error(code, `\`${root}.${name}\` is not ${what}.`, { file, line }, suggestion(name, names));
  }
}

function checkTemplates(output: Output, binding: Binding, { files }: Project, diagnostics: Diagnostics): void {
  const inspect = (parse: () => Template, code: Code, syntaxCode: Code) => {
    try {
      const template = parse();
      checkNames(template, diagnostics);
      checkReads(template, output, binding, code, diagnostics);
    } catch (error) {
      const diagnostic = diagnosticOf(error, "jinja-syntax");
      diagnostics.add({ ...diagnostic, code: diagnostic.code === "jinja-syntax" ? syntaxCode : diagnostic.code });
    }
  };
  const { when, templateFile, isMessage } = output;
  const ownSyntax = isMessage ? "invalid-output-option" : "jinja-syntax";
  if (typeof when?.value === "string")
    inspect(() => conditionOf(when), "invalid-output-option", "invalid-output-option");
  if (isMessage && templateFile) inspect(() => files.template(templateFile), "invalid-output-option", ownSyntax);
  for (const node of outputStrings(output)) inspect(() => templateOf(node), "invalid-output-option", ownSyntax);
  for (const node of output.destinations.flatMap(destinationStrings))
    inspect(() => templateOf(node), "invalid-destination-option", "jinja-syntax");
}

function checkDestination(
  entry: DestinationEntry,
  output: Output,
  { outputs }: Binding,
  diagnostics: Diagnostics,
): void {
  const refuse = (message: string, hint?: string) =>
    diagnostics.error("invalid-destination-option", message, entry.at, hint);
  if (entry.zip && output.isMessage) refuse("A message cannot go in a zip.");
  if (entry.zip && entry.path && !/(\.zip|\/|\}\})$/i.test(entry.path.text))
    refuse("With `zip`, the `path` must end in .zip.");
  if (entry.attach.length > 0 && !output.isMessage && !entry.zip) refuse("`attach` works on a message, or with `zip`.");
  const attachable = outputs.filter((other) => other !== output && !other.isMessage);
  for (const name of entry.attach) {
    const attached = attachable.find((other) => other.name === name);
    if (!attached)
      refuse(
        `\`attach\` names "${name}", which is not another file output.`,
        suggestion(
          name,
          attachable.flatMap((other) => other.name ?? []),
        ),
      );
    else if (attached.forEach && !sameRows(attached, output))
      refuse(`"${name}" is per-row, so only an output with the same \`for_each\` query and key can attach it.`);
  }
  const pathTemplates = templatedStrings([entry.path]);
  const variesByRow = () => entry.path!.text.endsWith("/") || mentions(pathTemplates, "each");
  if (output.forEach && entry.path && diagnostics.attempt(variesByRow, "jinja-syntax") === false) {
    refuse(
      "Every row would go to this one `path`.",
      `Use each.<column> in it, such as {{ each.${output.forEach.key[0] ?? "id"} }}.`,
    );
  }
}

function checkOutput(output: Output, binding: Binding, diagnostics: Diagnostics): void {
  const { at, forEach, queries } = output;
  const tabNames = new Set<string>();
  for (const query of queries) {
    const name = tabNameOf(query).toLowerCase();
    if (tabNames.has(name))
      diagnostics.error("invalid-field", `Two tabs of one output are named "${tabNameOf(query)}".`, query.at);
    tabNames.add(name);
    if (output.isMessage && query.onEmpty === "skip")
      diagnostics.warn("invalid-field", "`on_empty: skip` on a query has no effect on a message.", query.at);
  }
  if (output.fileName && !forEach)
    diagnostics.error(
      "invalid-output-option",
      "`file_name` needs `for_each`.",
      output.fileName.at,
      "The destination's `path` names an ordinary output's file.",
    );
  if (forEach?.key.length === 0 && queries.length > 0) {
    diagnostics.error(
      "invalid-output-option",
      "`for_each` needs a `key` to split the output's other queries by.",
      forEach.at,
    );
  }
  if (output.name !== undefined && binding.outputs.find(({ name }) => name === output.name) !== output) {
    diagnostics.error("duplicate-output", `Two outputs are named "${output.name}".`, at);
  }
  for (const entry of output.destinations) checkDestination(entry, output, binding, diagnostics);
}

/** A fault in a notice would otherwise show only on the day that it is needed. */
function checkNotice(entry: DestinationEntry, diagnostics: Diagnostics): void {
  if (entry.hold || entry.zip || entry.attach.length > 0)
    diagnostics.error("invalid-destination-option", "`on_failure` takes no `hold`, `zip` or `attach`.", entry.at);
  for (const node of destinationStrings(entry))
    diagnostics.attempt(() => checkNames(templateOf(node), diagnostics), "jinja-syntax");
}

export function checkOutputs(binding: Binding, project: Project, diagnostics: Diagnostics): void {
  for (const output of binding.outputs) {
    checkOutput(output, binding, diagnostics);
    checkTemplates(output, binding, project, diagnostics);
  }
  for (const entry of binding.onFailure) checkNotice(entry, diagnostics);
  diagnostics.attempt(() => checkSecretUse(binding, diagnostics), "invalid-output-option");
  for (const query of binding.queries) {
    const isUsed = binding.outputs.some(
      ({ queries, forEach }) => queries.includes(query) || forEach?.query === query.name,
    );
    if (query.tab && !isUsed)
      diagnostics.warn(
        "unused-query",
        `No output uses the query "${query.name}".`,
        query.at,
        "Add it to an output's `queries`, or set `tab: false`.",
      );
  }
}
