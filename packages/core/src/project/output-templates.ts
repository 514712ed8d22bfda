// The templates inside an output, and what they read.
import { hasJinja, type Template } from "@dre/jinja";
import { templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import { commonNames } from "../template/names.js";
import type { DestinationEntry, Output } from "./model.js";

/** Printing an undefined value is an error, so a misspelt column fails where a plain `if` would take it as false. */
const VERDICT = "{% if verdict is undefined %}{{ verdict }}{% elif verdict %}yes{% endif %}";

/** `when` is a bare expression. One in braces is taken as meant. */
export function conditionOf(when: YamlNode): Template {
  return templateOf(when, (text) => `{% set verdict = ${text.replace(/^\s*\{\{(.*)\}\}\s*$/s, "$1")} %}${VERDICT}`);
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
  const keys = isMessage ? ["text", "title"] : ["password", "author", "subject"];
  return templatedStrings([fileName, ...keys.map((key) => entries.get(key)), ...cellValues]);
}

export function mentions(nodes: readonly YamlNode[], name: string): boolean {
  return nodes.some((node) => templateOf(node).outline.paths.some(({ path }) => path[0] === name));
}

const OUTPUT_NAMES = ["results", "outputs", "each", "destination", "args", "loop"];

/** A macro sees the names of the template that calls it, so any unknown name may stand for a read of the data. */
export function mayCallMacros(node: YamlNode): boolean {
  const { paths, assigned } = templateOf(node).outline;
  const isOwn = (root: string) => commonNames.includes(root) || OUTPUT_NAMES.includes(root) || assigned.has(root);
  return paths.some(({ path: [root = ""] }) => root === "dispatch" || !isOwn(root));
}

export function mayRead(nodes: readonly YamlNode[], ...names: string[]): boolean {
  return names.some((name) => mentions(nodes, name)) || nodes.some(mayCallMacros);
}

/** Whether any of the output's templates can read rows, so that the first ones must be kept. */
export function readsResults(output: Output): boolean {
  const strings = [...outputStrings(output), ...output.destinations.flatMap(destinationStrings)];
  return output.isMessage || typeof output.when?.value === "string" || mayRead(strings, "results");
}
