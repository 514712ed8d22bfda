import {
  type ExportOptions,
  exportSchedules,
  jsonDocument,
  listOccurrences,
  type Occurrence,
  type ScheduleListing,
} from "@dre/core";
import { type Command, Option } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { outputOption, wholeNumber, withProjectFlags } from "../flags.js";
import { bindingLabel, table } from "../output/table.js";

const TEXT_LIMIT = 5;

interface FilterFlags {
  readonly schedule?: string[];
  readonly select?: string[];
}

function withFilterFlags(command: Command): Command {
  return withProjectFlags(command, "projectDir", "profilesDir")
    .option("--schedule <name>", "only this schedule; repeatable", (name, earlier?: string[]) => [
      ...(earlier ?? []),
      name,
    ])
    .option("-s, --select <selector...>", "only schedules that run a selected report");
}

function listingText({ occurrences, schedules }: ScheduleListing): string {
  const zones = new Map<string, Intl.DateTimeFormat>();
  const timeOf = ({ fires_at: instant, fires_at_local: local, timezone: timeZone }: Occurrence) => {
    if (!zones.has(timeZone))
      zones.set(timeZone, new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "short" }));
    return `${local.slice(0, 16).replace("T", " ")} ${zones.get(timeZone)!.format(new Date(instant)).split(" ").at(-1)}`;
  };
  const reportsOf = ({ bindings }: Pick<Occurrence, "bindings">) => bindings.map(bindingLabel).join(", ");
  const paused = Object.entries(schedules).filter(([, { enabled }]) => !enabled);
  return table([
    ["TIME", "SCHEDULE", "REPORTS"],
    ...occurrences.map((occurrence) => [timeOf(occurrence), occurrence.schedule, reportsOf(occurrence)]),
    ...paused.map(([name, schedule]) => ["paused", name, reportsOf(schedule)]),
  ]);
}

function addList(schedule: Command): void {
  const command = withFilterFlags(schedule.command("ls").description("List when schedules fire"))
    .option("--from <when>", "a date or an instant, inclusive (default: now)")
    .option("--to <when>", "exclusive (default: 35 days on)")
    .option("--limit <n>", `firings for each schedule (default: ${TEXT_LIMIT} as text, all as JSON)`, wholeNumber)
    .option("--split", "one occurrence for each Binding")
    .addOption(outputOption());
  type Flags = FilterFlags & { from?: string; to?: string; limit?: number; split?: boolean; output: string };
  perform<Flags>(
    command,
    async ({ flags: { schedule: schedules, select, from, to, limit, split, output }, printer, options }) => {
      printer.stdoutIsTaken = true;
      const listing = await listOccurrences({
        ...options,
        schedules,
        select,
        from,
        to,
        split,
        limit: limit ?? (output === "text" ? TEXT_LIMIT : undefined),
      });
      printer.out(output === "json" ? jsonDocument(listing) : listingText(listing));
      return EXIT.success;
    },
    EXIT.cannotStart,
  );
}

function addExport(schedule: Command): void {
  const command = withProjectFlags(
    withFilterFlags(schedule.command("export").description("Print the schedules as a scheduler's own definition")),
    "target",
    "targetPath",
    "var",
  )
    .addOption(
      new Option("--to <scheduler>", "which scheduler")
        .choices(["crontab", "github", "kubernetes", "airflow"])
        .makeOptionMandatory(),
    )
    .option("--dre <program>", "how to start DRE there (default: dre)")
    .option("--workdir <dir>", "where the project is there")
    .option("--image <image>", "kubernetes: the image that holds DRE and the project")
    .option("--shards <n>", "kubernetes: pods for each firing (default: one a Binding, up to 4)", wholeNumber)
    .option("--install <spec>", "github: what `npm install -g` installs DRE from");
  perform<FilterFlags & Pick<ExportOptions, "to" | "dre" | "workdir" | "image" | "shards" | "install">>(
    command,
    async ({ flags, printer, options }) => {
      printer.stdoutIsTaken = true;
      printer.out(await exportSchedules({ ...flags, ...options, schedules: flags.schedule }));
      return EXIT.success;
    },
    EXIT.cannotStart,
  );
}

export function addSchedule(program: Command): void {
  const schedule = program.command("schedule").description("List schedules' firings, or export them to a scheduler");
  addList(schedule);
  addExport(schedule);
}
