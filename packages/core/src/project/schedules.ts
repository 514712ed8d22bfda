import { check } from "../config/check.js";
import type { YamlNode } from "../config/yaml.js";
import type { Code } from "../errors/codes.js";
import { type Diagnostics, failure, ProjectError } from "../errors/diagnostics.js";
import { DreError } from "../errors/error.js";
import { listed, suggestion } from "../errors/nearest.js";
import { recurrenceOf } from "../timing/firings.js";
import { type Recurrence, type Timing, timingSchema, timingShape } from "../timing/timing.js";
import type { Documents } from "./documents.js";
import type { Binding, Project, Schedule } from "./model.js";
import { identifier } from "./schemas/common.js";
import { scheduleSchema } from "./schemas/project.js";
import { selectorTerms, selectReports } from "./selectors.js";

interface Timed {
  readonly timing: Timing;
  readonly recurrence: Recurrence;
}

const TIMING_KEYS = Object.keys(timingShape);

async function timedBy(
  timing: Timing,
  node: YamlNode,
  code: Code,
  diagnostics: Diagnostics,
): Promise<Timed | undefined> {
  const { at } = node.get("cron") ?? node.get("rrule") ?? node.get("every") ?? node;
  try {
    const recurrence = await recurrenceOf(timing);
    if (recurrence.untimed)
      diagnostics.warn(
        "schedule-no-time",
        "This timing has no time of day, so it fires at midnight.",
        at,
        'Add `at: "HH:MM"`.',
      );
    return { timing, recurrence };
  } catch (error) {
    return diagnostics.caught(error, code, at);
  }
}

/** The parsed value only when the node has no fault at all: half a timing would fire at the wrong times. */
function checkWhole<T>(
  schema: Parameters<typeof check<T>>[0],
  node: YamlNode,
  code: Code,
  diagnostics: Diagnostics,
): T | undefined {
  const before = diagnostics.size;
  const parsed = check(schema, node, diagnostics, { missing: code, invalid: code });
  return diagnostics.size === before ? parsed : undefined;
}

async function readTimings(
  documents: readonly YamlNode[],
  diagnostics: Diagnostics,
): Promise<Map<string, { node: YamlNode; timed: Timed | undefined }>> {
  const timings = new Map<string, { node: YamlNode; timed: Timed | undefined }>();
  for (const [name, node] of documents.flatMap(({ entries }) => [...entries])) {
    if (!identifier.safeParse(name).success)
      diagnostics.error("invalid-timing", "A timing's name must consist of letters, digits and _.", node.at);
    if (timings.has(name))
      diagnostics.error(
        "duplicate-timing-name",
        `The timing "${name}" is also declared in ${timings.get(name)!.node.file}.`,
        node.at,
      );
    const timing = checkWhole(timingSchema, node, "invalid-timing", diagnostics);
    timings.set(name, { node, timed: timing && (await timedBy(timing, node, "invalid-timing", diagnostics)) });
  }
  return timings;
}

async function bindingsOf(node: YamlNode, project: Project): Promise<Binding[]> {
  const [reportName, set, select] = ["report", "set", "select"].map((key) => node.get(key));
  if ((reportName === undefined) === (select === undefined))
    throw new DreError("A schedule needs exactly one of `report` and `select`.");
  if (!reportName) {
    if (set) throw new DreError("`set` goes only with `report`.", { at: set.at });
    const terms = selectorTerms([select!.text]);
    if (terms.length === 0) throw new DreError("`select` is empty.", { at: select!.at });
    return (await selectReports(project, terms, select!.at)).flatMap(({ bindings }) => bindings);
  }
  const report = project.reports.get(reportName.text);
  if (!report) {
    const hint = suggestion(reportName.text, project.reports.keys(), "Reports");
    throw failure("selector-matches-nothing", `There is no report "${reportName.text}".`, reportName.at, hint);
  }
  const bindings = report.bindings.filter((binding) => !set || binding.set === set.text);
  if (bindings.length > 0) return bindings;
  const hint = suggestion(
    set!.text,
    report.bindings.flatMap((binding) => binding.set ?? []),
    "Its Sets",
  );
  throw failure("selector-matches-nothing", `The report "${report.name}" has no Set "${set!.text}".`, set!.at, hint);
}

export function firingTimezone({ timing }: Schedule, { settings }: Project): string {
  return timing.timezone ?? settings.timezone ?? "UTC";
}

function warnOfOtherZones(schedule: Schedule, project: Project): void {
  const firing = firingTimezone(schedule, project);
  const elsewhere = schedule.bindings.filter(
    ({ timezone = "UTC" }) => schedule.timing.timezone === undefined && timezone !== firing,
  );
  if (elsewhere.length === 0) return;
  const reports = listed(new Set(elsewhere.map(({ report, timezone }) => `${report.name} (${timezone})`)));
  const message = `The schedule "${schedule.name}" fires in ${firing}, and these reports render in another timezone: ${reports}.`;
  project.diagnostics.warn("schedule-timezone-mismatch", message, schedule.yaml.at, "Give the schedule a `timezone`.");
}

/** Fills `project.schedules`. */
export async function readSchedules(documents: Documents, project: Project): Promise<void> {
  const { diagnostics, schedules } = project;
  const timings = await readTimings(documents.timings, diagnostics);
  const nodes = documents.schedules.flatMap((list) =>
    list.isList ? list.items : (diagnostics.error("invalid-schedule", "Schedules must be a list.", list.at) ?? []),
  );
  const names = new Set<string>();
  for (const yaml of nodes) {
    const entry = checkWhole(scheduleSchema, yaml, "invalid-schedule", diagnostics);
    if (!entry) continue;
    const { name, enabled, timing: timingName } = entry;
    if (names.has(name)) diagnostics.error("duplicate-schedule-name", `Two schedules are named "${name}".`, yaml.at);
    names.add(name);
    const inline: Timing = Object.fromEntries(Object.entries(entry).filter(([key]) => TIMING_KEYS.includes(key)));
    const [stray] = Object.keys(inline);
    if (timingName !== undefined && stray)
      diagnostics.error("invalid-schedule", `\`${stray}\` cannot stand beside \`timing\`.`, yaml.get(stray)!.at);
    if (timingName !== undefined && !timings.has(timingName)) {
      diagnostics.error(
        "unknown-timing",
        `There is no timing "${timingName}".`,
        yaml.get("timing")!.at,
        suggestion(timingName, timings.keys(), "Timings"),
      );
    }
    const timed =
      timingName === undefined
        ? await timedBy(inline, yaml, "invalid-schedule", diagnostics)
        : timings.get(timingName)?.timed;
    const bindings = await bindingsOf(yaml, project).catch((error: unknown) => {
      if (!(error instanceof ProjectError)) return diagnostics.caught(error, "invalid-schedule", yaml.at);
      for (const diagnostic of error.diagnostics) diagnostics.add(diagnostic);
      return undefined;
    });
    if (!timed || !bindings) continue;
    schedules.set(name, {
      name,
      yaml,
      enabled,
      vars: yaml.get("vars")?.entries ?? new Map(),
      timingName,
      ...timed,
      bindings,
    });
    for (const binding of bindings) binding.schedules.push(schedules.get(name)!);
    warnOfOtherZones(schedules.get(name)!, project);
  }
  const used = new Set(nodes.map((node) => node.get("timing")?.text));
  for (const [name, { node }] of timings)
    if (!used.has(name)) diagnostics.warn("unused-timing", `No schedule uses the timing "${name}".`, node.at);
}
