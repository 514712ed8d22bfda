import { failure } from "../../errors/diagnostics.js";
import { firingTimezone } from "../../project/schedules.js";
import { Command } from "../command.js";
import { loadSchedules, type ScheduleFilter } from "../occurrences.js";
import type { ExportedSchedule, ExportSettings } from "./job.js";

export interface ExportOptions extends ScheduleFilter, ExportSettings {
  readonly to: "crontab" | "github" | "kubernetes" | "airflow";
}

/** The project's schedules as that scheduler's own definition. `target`, `profilesDir` and `vars` go into each command. */
export function exportSchedules(options: ExportOptions): Promise<string> {
  return Command.perform(options, async (command) => {
    const { project, chosen } = await loadSchedules(command, options);
    if (chosen.length === 0)
      throw failure(
        "selector-matches-nothing",
        "There is no schedule to export.",
        undefined,
        "Declare one in schedules.yml.",
      );
    const { dre = "dre", target, profilesDir, vars = {} } = options;
    const flags = [
      ...(target ? [`--target=${target}`] : []),
      ...(profilesDir ? [`--profiles-dir=${profilesDir}`] : []),
      ...Object.entries(vars).map(([name, value]) => `--var=${name}=${value}`),
    ];
    if (flags.some((flag) => project.masker.holdsSecret(flag))) {
      throw failure(
        "invalid-usage",
        "A --var holds a secret, which an export would write out.",
        undefined,
        "Read it with env_var() instead.",
      );
    }
    const exporters = await import("./exporters.js");
    const schedules = chosen.map(
      (schedule): ExportedSchedule => ({
        schedule,
        argv: [dre, "run", "--schedule", schedule.name, ...flags],
        ticks: (knows) =>
          exporters.ticksOf(schedule, firingTimezone(schedule, project), project.inputs.now.seconds, knows),
      }),
    );
    return exporters[options.to](schedules, project, options);
  });
}
