import { check } from "../config/check.js";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { inherited, layerOf, mergeEntries } from "./layers.js";
import type { Binding, Entries, Project, Report } from "./model.js";
import { checkOutputs } from "./output-checks.js";
import { destinationDrafts, outputDrafts } from "./output-layers.js";
import { destinationOf, outputOf } from "./outputs.js";
import { queriesOfSet } from "./queries.js";
import { setsFileSchema } from "./schemas/report.js";
import { checkVarSchema, varDefaults } from "./vars.js";

/** `--set all` means every Set. */
export const ALL_SETS = "all";

export function readSharedSets(documents: readonly YamlNode[], diagnostics: Diagnostics): Entries {
  const sets = new Map<string, YamlNode>();
  for (const document of documents) {
    check(setsFileSchema, document, diagnostics);
    for (const [name, set] of document.entries) {
      if (sets.has(name))
        diagnostics.error("duplicate-set", `The Set "${name}" is also declared in ${sets.get(name)!.file}.`, set.at);
      else sets.set(name, set);
    }
  }
  return sets;
}

/** A report under one Set, which may be shared, inline, both, or neither for an ad hoc one. */
export function bind(project: Project, report: Report, set: string | null, inline?: YamlNode): Binding {
  const diagnostics = project.diagnostics.of(report.name);
  const shared = set === null ? undefined : project.sharedSets.get(set);
  const layers = [...report.layers, ...[shared, inline].filter((node) => node !== undefined).map(layerOf)];
  const queries = inline ? queriesOfSet(report.queries, inline, diagnostics) : report.queries;
  const outputLayers = layers.flatMap((layer) => layer.get("output") ?? []);
  const drafts = outputDrafts(outputLayers, layers[0]!.get("output")?.get("format"), report.yaml.at, diagnostics);
  const binding: Binding = {
    report,
    set,
    name: set ?? "default",
    vars: mergeEntries(varDefaults(report), ...layers.map((layer) => layer.get("vars")?.entries)),
    profile: inherited(layers, "profile"),
    timezone: inherited(layers, "timezone")?.text,
    locale: inherited(layers, "locale")?.text ?? "en",
    queries,
    schedules: [],
    outputs: drafts.map((draft) => outputOf(draft, report, queries, project, diagnostics)),
    onFailure: destinationDrafts([], inherited(layers, "on_failure"), diagnostics).flatMap((draft) =>
      destinationOf(draft, undefined, diagnostics),
    ),
  };
  if (queries.length > 0) checkOutputs(binding, project, diagnostics);
  return binding;
}

export function declaredBindings(project: Project, report: Report): Binding[] {
  const diagnostics = project.diagnostics.of(report.name);
  const { yaml } = report;
  const items = yaml.get("sets")?.items ?? [];
  checkVarSchema(report, diagnostics);
  if (items.length > 0 && yaml.get("profile")) {
    diagnostics.error(
      "profile-and-sets",
      "A report cannot have both `profile` and `sets`.",
      yaml.get("profile")!.at,
      "Move `profile` into the Sets, or to the folder as `+profile`.",
    );
  }
  const bindings = new Map<string, Binding>();
  for (const item of items) {
    const name = (item.get("name") ?? item).text;
    if (name === ALL_SETS)
      diagnostics.error("invalid-field", "A Set cannot be called `all`, which --set uses for every Set.", item.at);
    if (!item.isMap && !project.sharedSets.has(name)) {
      diagnostics.error(
        "unknown-set",
        `The Set "${name}" is not declared.`,
        item.at,
        suggestion(name, project.sharedSets.keys(), "Shared Sets"),
      );
    }
    if (bindings.has(name)) diagnostics.error("duplicate-set", `The Set "${name}" is listed twice.`, item.at);
    else bindings.set(name, bind(project, report, name, item.isMap ? item : undefined));
  }
  const defaultSet = yaml.get("default_set");
  if (defaultSet && !bindings.has(defaultSet.text)) {
    const hint = suggestion(defaultSet.text, bindings.keys(), "Its Sets");
    diagnostics.error(
      "unknown-default-set",
      `"${defaultSet.text}" is not one of the report's Sets.`,
      defaultSet.at,
      hint,
    );
  }
  return bindings.size > 0 ? [...bindings.values()] : [bind(project, report, null)];
}

/** The Binding that runs without `--set`, if there is one. */
export function defaultBinding({ yaml }: Project, report: Report): Binding | undefined {
  const named = (node: YamlNode | undefined) => node && report.bindings.find(({ set }) => set === node.text);
  return (
    named(report.yaml.get("default_set")) ??
    named(yaml.get("default_set")) ??
    (report.bindings.length === 1 ? report.bindings[0] : undefined)
  );
}
