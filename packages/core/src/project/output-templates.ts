// The templates inside an output, and what they read.
import { hasJinja, type Template } from "@dre/jinja";
import { templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import type { DestinationEntry, Output } from "./model.js";

/** `when` is a bare expression. One in braces is taken as meant. */
export function conditionOf(when: YamlNode): Template {
  return templateOf(when, (text) => `{% if ${text.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1")} %}yes{% endif %}`);
}

export function templatedStrings(nodes: readonly (YamlNode | undefined)[]): YamlNode[] {
  return nodes.flatMap((node) => node?.strings() ?? []).filter(({ text }) => hasJinja(text));
}

export function destinationStrings({ path, zip, options }: DestinationEntry): YamlNode[] {
  return templatedStrings([path, zip?.password, ...options.entries.values()]);
}

/** Other options are not templates: an xlsx formula, for one, uses braces for itself. */
export function outputStrings({ isMessage, options: { entries }, fileName }: Output): YamlNode[] {
  const cellValues =
    entries
      .get("template")
      ?.get("bindings")
      ?.items.map((binding) => binding.get("value")) ?? [];
  return templatedStrings([
    fileName,
    ...(isMessage ? [entries.get("text"), entries.get("title")] : [entries.get("password"), ...cellValues]),
  ]);
}

export function mentions(nodes: readonly YamlNode[], name: string): boolean {
  return nodes.some((node) => templateOf(node).outline.paths.some(({ path }) => path[0] === name));
}

/** Whether any of the output's templates can read rows, so that the first ones must be kept. */
export function readsResults(output: Output): boolean {
  const strings = [...outputStrings(output), ...output.destinations.flatMap(destinationStrings)];
  return output.isMessage || typeof output.when?.value === "string" || mentions(strings, "results");
}
