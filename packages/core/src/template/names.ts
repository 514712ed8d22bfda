// The names that DRE gives templates, and the checks that need no render.
import { builtinFilters, builtinFunctions, type Template } from "@dre/jinja";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import type { DreError, Place } from "../errors/error.js";
import { nearest, suggestion } from "../errors/nearest.js";
import { calendarFunctions } from "./calendar-functions.js";

export const RUN_ATTRIBUTES = [
  "report",
  "set",
  "schedule",
  "target",
  "timezone",
  "date",
  "now",
  "scheduled_at",
] as const;
export const RESTRICTED_NAMES = ["var", "env_var", "run", "target"];

export const commonNames = [
  ...RESTRICTED_NAMES,
  ..."connection profile source ref lookup run_query columns dispatch raise_error".split(" "),
  ...calendarFunctions.keys(),
  ...builtinFunctions.keys(),
];

const filterNames = new Set([
  ...builtinFilters.keys(),
  ..."number percent signed currency compact as_date as_datetime literal identifier".split(" "),
]);

/** The error for reading something of `run` or `target` that is not there. */
export function attributeError(root: string | undefined, name: string | undefined, at?: Place): DreError | undefined {
  if (name === undefined) return undefined;
  if (root === "target" && name !== "name") {
    return failure(
      "removed-template-name",
      `target.${name} is no longer available: target has only a name.`,
      at,
      `Use connection.${name}.`,
    );
  }
  if (root !== "run" || RUN_ATTRIBUTES.some((known) => known === name)) return undefined;
  const replacement = new Map([
    ["profile", "connection.name"],
    ["source_type", "connection.type"],
  ]).get(name);
  if (replacement)
    return failure("removed-template-name", `run.${name} is no longer available.`, at, `Use ${replacement}.`);
  return failure("unknown-run-attribute", `run has no attribute "${name}".`, at, suggestion(name, RUN_ATTRIBUTES));
}

export function checkNames(
  { outline, file }: Template,
  diagnostics: Diagnostics,
  extraFilters: readonly string[] = [],
): void {
  for (const { path, line } of outline.paths) {
    const error =
      path.length === 2 && !outline.assigned.has(path[0]!) && attributeError(path[0], path[1], { file, line });
    if (error) diagnostics.caught(error, "jinja-syntax");
  }
  for (const { name, line } of outline.filters) {
    if (filterNames.has(name) || extraFilters.includes(name)) continue;
    const near = nearest(name, [...filterNames, ...extraFilters]);
    diagnostics.error(
      "jinja-syntax",
      `There is no filter "${name}".`,
      { file, line },
      near && `Did you mean \`${near}\`?`,
    );
  }
}
