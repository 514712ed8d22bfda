// `dre schedule ls`: when each schedule fires, and the exact command for each firing.
import { sha256 } from "../config/files.js";
import { instantText, parseInstant } from "../config/inputs.js";
import { canonicalJson } from "../config/json.js";
import { plainEntries } from "../config/yaml.js";
import { SECONDS_PER_DAY } from "../data/calendar.js";
import { compileStrftime } from "../data/strftime.js";
import { parseDate } from "../data/temporal.js";
import { zoneOffset } from "../data/zones.js";
import { failure } from "../errors/diagnostics.js";
import type { Binding, Project, Schedule } from "../project/model.js";
import { planOf } from "../project/plan.js";
import { firingTimezone } from "../project/schedules.js";
import { scheduleNamed } from "../project/selection.js";
import { selectorTerms, selectReports } from "../project/selectors.js";
import { VERSION } from "../records/manifest.js";
import { firingsBetween } from "../timing/firings.js";
import { Command, type CommandOptions, isError, requireNoErrors } from "./command.js";

const USUAL_WINDOW_DAYS = 35;
const LONGEST_WINDOW_DAYS = 366;
const localTime = compileStrftime("%FT%T%:z");

export interface ScheduleFilter extends CommandOptions {
  /** Default: all. */
  readonly schedules?: readonly string[] | undefined;
  /** Only schedules that run at least one selected report. */
  readonly select?: readonly string[] | undefined;
}

export interface OccurrenceOptions extends ScheduleFilter {
  /** A date (midnight UTC) or RFC 3339, inclusive. Default: now, to the minute. */
  readonly from?: string | undefined;
  /** Exclusive. Default: 35 days after `from`. */
  readonly to?: string | undefined;
  /** Firings for each schedule. */
  readonly limit?: number | undefined;
  /** One occurrence for each Binding of each firing. */
  readonly split?: boolean | undefined;
}

interface ScheduledBinding {
  readonly report: string;
  readonly set: string | null;
  readonly binding: string;
}

interface ScheduleFacts {
  readonly timing: string | null;
  readonly timezone: string;
  readonly vars: Record<string, unknown>;
  readonly bindings: readonly ScheduledBinding[];
}

export interface Occurrence extends ScheduleFacts {
  readonly key: string;
  readonly schedule: string;
  readonly fires_at: string;
  readonly fires_at_local: string;
  readonly run_date: string;
  readonly invocation: {
    readonly argv: readonly string[];
    readonly env: { readonly DRE_RUN_AT: string; readonly DRE_RUN_DATE: string };
  };
}

export interface ScheduleListing {
  readonly dre_schedule_version: 1;
  readonly dre_version: string;
  readonly project: string;
  readonly window: { readonly from: string; readonly to: string };
  readonly split: boolean;
  /** True when nothing was filtered out, so that a schedule that is absent has been removed. */
  readonly complete: boolean;
  readonly project_hash: string;
  readonly schedules: Record<string, ScheduleFacts & { readonly definition_hash: string; readonly enabled: boolean }>;
  readonly occurrences: readonly Occurrence[];
  readonly problems: readonly { readonly schedule: string; readonly code: string; readonly message: string }[];
}

function windowOf({ from, to }: OccurrenceOptions): [from: number, to: number] {
  const read = (flag: string, text: string) => {
    const days = parseDate(text);
    const seconds = days === undefined ? parseInstant(text)?.seconds : days * SECONDS_PER_DAY;
    if (seconds !== undefined) return seconds;
    throw failure(
      "invalid-usage",
      `${flag} must be a date, or an instant such as 2029-01-06T03:30:00Z, not "${text}".`,
    );
  };
  const start = from === undefined ? Math.floor(Date.now() / 60_000) * 60 : read("--from", from);
  const end = to === undefined ? start + USUAL_WINDOW_DAYS * SECONDS_PER_DAY : read("--to", to);
  if (end > start && end - start <= LONGEST_WINDOW_DAYS * SECONDS_PER_DAY) return [start, end];
  throw failure("invalid-usage", `--to must come after --from, by at most ${LONGEST_WINDOW_DAYS} days.`);
}

const scheduledBinding = ({ report, set, name }: Binding): ScheduledBinding => ({
  report: report.name,
  set,
  binding: name,
});

/** The words that narrow a schedule's run to one Binding. A dotted path cannot be taken for a folder of the same name. */
export function narrowingTo({ report, set }: Binding, project: Project): string[] {
  const isAlsoAFolder = [...project.files.folders].some(
    (folder) => folder.endsWith(`/${report.name}`) && !`reports/${report.folder.join("/")}/`.startsWith(`${folder}/`),
  );
  return [
    "-s",
    isAlsoAFolder ? [...report.folder, report.name].join(".") : report.name,
    ...(set === null ? [] : ["--set", set]),
  ];
}

/** Any error stops it: a consumer takes a schedule that is absent for one that was deleted. */
export async function loadSchedules(
  command: Command,
  { schedules: names = [], select = [] }: ScheduleFilter,
): Promise<{ project: Project; chosen: Schedule[] }> {
  const project = await command.load();
  for (const report of project.reports.values()) for (const binding of report.bindings) await planOf(project, binding);
  requireNoErrors(
    project.diagnostics.all.filter((diagnostic) => isError(diagnostic) && diagnostic.code !== "unset-env-var"),
  );
  const named =
    names.length > 0
      ? [...new Set(names)].map((name) => scheduleNamed(project, name))
      : [...project.schedules.values()];
  const reports = new Set(await selectReports(project, selectorTerms(select)));
  return { project, chosen: named.filter(({ bindings }) => bindings.some(({ report }) => reports.has(report))) };
}

export function listOccurrences(options: OccurrenceOptions = {}): Promise<ScheduleListing> {
  return Command.perform(options, async (command) => {
    const [from, to] = windowOf(options);
    const { project, chosen } = await loadSchedules(command, options);
    const factsOf = (schedule: Schedule): ScheduleFacts => ({
      timing: schedule.timingName ?? null,
      timezone: firingTimezone(schedule, project),
      ...project.masker.maskDeep({ vars: plainEntries(schedule.vars) }),
      bindings: schedule.bindings.map(scheduledBinding),
    });
    const hashOf = (schedule: Schedule) =>
      sha256(
        canonicalJson({
          ...factsOf(schedule),
          timing: { ...schedule.timing, timezone: undefined },
          enabled: schedule.enabled,
        }),
      );
    const utc = (seconds: number) => instantText({ seconds, nanos: 0 });

    const occurrences = chosen
      .filter(({ enabled }) => enabled)
      .flatMap((schedule) => {
        const facts = factsOf(schedule);
        const argv = ["dre", "run", "--schedule", schedule.name];
        const parts = options.split
          ? schedule.bindings.map((binding) => ({
              suffix: `/${binding.report.name}/${binding.name}`,
              bindings: [scheduledBinding(binding)],
              argv: [...argv, ...narrowingTo(binding, project)],
            }))
          : [{ suffix: "", bindings: facts.bindings, argv }];
        const offsetAt = zoneOffset(facts.timezone);
        return firingsBetween(schedule.timing, schedule.recurrence, facts.timezone, from, to)
          .slice(0, options.limit)
          .flatMap((instant) => {
            const [firesAt, local] = [utc(instant), localTime(instant + offsetAt(instant), 0, offsetAt(instant))];
            const env = { DRE_RUN_AT: firesAt, DRE_RUN_DATE: local.slice(0, 10) };
            return parts.map(
              (part): Occurrence => ({
                key: `${schedule.name}/${firesAt}${part.suffix}`,
                schedule: schedule.name,
                timing: facts.timing,
                fires_at: firesAt,
                fires_at_local: local,
                timezone: facts.timezone,
                run_date: env.DRE_RUN_DATE,
                bindings: part.bindings,
                vars: facts.vars,
                invocation: { argv: part.argv, env },
              }),
            );
          });
      });
    occurrences.sort((a, b) =>
      a.fires_at === b.fires_at ? (a.key < b.key ? -1 : 1) : a.fires_at < b.fires_at ? -1 : 1,
    );
    return {
      dre_schedule_version: 1,
      dre_version: VERSION,
      project: project.settings.name,
      window: { from: utc(from), to: utc(to) },
      split: options.split === true,
      complete: !options.schedules?.length && !options.select?.length,
      project_hash: sha256(
        canonicalJson(
          Object.fromEntries(Array.from(project.schedules, ([name, schedule]) => [name, hashOf(schedule)])),
        ),
      ),
      schedules: Object.fromEntries(
        chosen.map((schedule) => [
          schedule.name,
          { definition_hash: hashOf(schedule), enabled: schedule.enabled, ...factsOf(schedule) },
        ]),
      ),
      occurrences,
      // A schedule that cannot be expanded is a validation error, which has stopped the listing above.
      problems: [],
    };
  });
}
