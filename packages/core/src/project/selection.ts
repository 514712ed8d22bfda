// From selectors, `--set` and `--schedule` to Bindings.
import { sha256 } from "../config/files.js";
import { failure } from "../errors/diagnostics.js";
import { listed, nearest, suggestion } from "../errors/nearest.js";
import { ALL_SETS, bind, defaultBinding } from "./bindings.js";
import { type Binding, labelOf, type Project, type Report, type Schedule } from "./model.js";
import { folderName } from "./schemas/common.js";
import { selectorTerms, selectReports } from "./selectors.js";

export interface SelectOptions {
  /** Report names, folders, `tag:`, `folder:` and `source:` terms. Default: every report. */
  readonly select?: readonly string[] | undefined;
  /** A Set's name, or `all`. */
  readonly set?: string | undefined;
  /** The Bindings of this schedule, with its vars and timezone. */
  readonly schedule?: string | undefined;
  /** Replaces the inherited connection. */
  readonly profile?: string | undefined;
  /** Asked when a report has several Sets and no default. It answers with a Set's name, or `all`. */
  readonly chooseSet?: ((report: string, sets: readonly string[]) => Promise<string>) | undefined;
}

interface Selection {
  readonly bindings: readonly Binding[];
  readonly schedule: Schedule | undefined;
  readonly notices: readonly string[];
}

export function scheduleNamed({ schedules }: Project, name: string): Schedule {
  const schedule = schedules.get(name);
  if (schedule) return schedule;
  throw failure(
    "invalid-selector",
    `There is no schedule "${name}".`,
    undefined,
    suggestion(name, schedules.keys(), "Schedules"),
  );
}

function withinSchedule(
  schedule: Schedule,
  reports: readonly Report[] | undefined,
  set: string | undefined,
): Binding[] {
  const wanted = (binding: Binding) =>
    (reports?.includes(binding.report) ?? true) && (set === undefined || set === ALL_SETS || binding.name === set);
  const bindings = schedule.bindings.filter(wanted);
  const outside = reports?.find((report) => !schedule.bindings.some((binding) => binding.report === report));
  if (bindings.length > 0 && !outside) return bindings;
  const message = `The schedule "${schedule.name}" does not run ${outside ? `"${outside.name}"` : "that Binding"}. It runs: ${listed(schedule.bindings.map(labelOf))}.`;
  throw failure("invalid-selector", message);
}

function underSet(
  project: Project,
  reports: readonly Report[],
  set: string,
  options: SelectOptions,
  onlyDeclared: boolean,
  notices: string[],
): Binding[] {
  const declared = (report: Report) => report.bindings.filter((binding) => binding.name === set);
  const found = reports.flatMap(declared);
  const isShared = project.sharedSets.has(set);
  if (found.length > 0 && (onlyDeclared || !isShared)) {
    const without = reports.filter((report) => declared(report).length === 0).map(({ name }) => name);
    if (without.length > 0 && !onlyDeclared) notices.push(`Left out, for having no Set "${set}": ${listed(without)}.`);
    return found;
  }
  if (!isShared) {
    const known = new Set([
      ...reports.flatMap(({ bindings }) => bindings.flatMap((binding) => binding.set ?? [])),
      ...project.sharedSets.keys(),
    ]);
    const isShaped = options.profile !== undefined || project.inputs.vars.size > 0;
    if (!isShaped || nearest(set, known) !== undefined || !folderName.safeParse(set).success) {
      const hint = `${suggestion(set, known, "Sets")} An ad hoc Set needs --profile or --var, and a name unlike these.`;
      throw failure("invalid-selector", `The Set "${set}" is not declared.`, undefined, hint);
    }
    notices.push(`"${set}" is not a declared Set, so it runs ad hoc, with the values given.`);
  }
  return reports.map((report) => declared(report)[0] ?? bind(project, report, set));
}

async function byDefault(project: Project, report: Report, { chooseSet }: SelectOptions): Promise<readonly Binding[]> {
  const usual = defaultBinding(project, report);
  if (usual) return [usual];
  const sets = report.bindings.map(({ name }) => name);
  const choice = await chooseSet?.(report.name, sets);
  const chosen = report.bindings.filter(({ name }) => choice === ALL_SETS || choice === name);
  if (chosen.length > 0) return chosen;
  const message = `The report "${report.name}" has several Sets and no default: ${listed(sets, 30)}.`;
  throw failure(
    "invalid-selector",
    message,
    undefined,
    "Pass --set NAME or --set all, or give the report a `default_set`.",
  );
}

/** Without `--set`, `describe` takes every Set, and `execute` each report's default one. */
export async function selectBindings(
  project: Project,
  options: SelectOptions,
  purpose: "describe" | "execute",
): Promise<Selection> {
  const terms = selectorTerms(options.select ?? []);
  if (options.select?.length && terms.length === 0) throw failure("invalid-selector", "The selector is empty.");
  const reports = await selectReports(project, terms);
  const { set } = options;
  const notices: string[] = [];
  const schedule = options.schedule === undefined ? undefined : scheduleNamed(project, options.schedule);
  const bindings: Binding[] = [];
  if (schedule) bindings.push(...withinSchedule(schedule, terms.length > 0 ? reports : undefined, set));
  else if (set !== undefined && set !== ALL_SETS)
    bindings.push(...underSet(project, reports, set, options, purpose === "describe", notices));
  else {
    const takesAll = set === ALL_SETS || purpose === "describe";
    for (const report of reports)
      bindings.push(...(takesAll ? report.bindings : await byDefault(project, report, options)));
  }
  return { bindings, schedule, notices };
}

/** A Binding's part depends on its name alone, so adding a report moves no other. */
export function shardOf(report: string, binding: string, count: number): number {
  return Number.parseInt(sha256(`${report}/${binding}`).slice(0, 12), 16) % count;
}
