// `--if-due` and `--once`: which firing of a schedule a run is for.
import { durationSetting, type Inputs } from "../config/inputs.js";
import { SECONDS_PER_DAY } from "../data/calendar.js";
import { zoneOffset } from "../data/zones.js";
import { failure } from "../errors/diagnostics.js";
import type { Project, Schedule } from "../project/model.js";
import { firingTimezone } from "../project/schedules.js";
import type { RunRequest } from "../run/options.js";
import { firingsBetween } from "../timing/firings.js";

const HOUR_MS = 3_600_000;
const LOOK_BACK_DAYS = [2, 40, 1500];

/** The inputs that render for the firing, or undefined when none is due. */
export function inputsForFiring(project: Project, schedule: Schedule, { ifDue, once }: RunRequest): Inputs | undefined {
  const { inputs } = project;
  if (!ifDue && (!once || inputs.scheduledAt)) return inputs;
  const timezone = firingTimezone(schedule, project);
  const { seconds: now } = inputs.now;
  const latestWithin = (seconds: number) =>
    firingsBetween(schedule.timing, schedule.recurrence, timezone, now - seconds, now + 1).at(-1);
  let firing: number | undefined;
  if (ifDue) {
    const window = (ifDue === true ? null : durationSetting("if_due", { "--if-due": ifDue }).value) ?? HOUR_MS;
    firing = schedule.enabled ? latestWithin(Math.floor(window / 1000)) : undefined;
    if (firing === undefined) return undefined;
  } else {
    for (const days of LOOK_BACK_DAYS) firing ??= latestWithin(days * SECONDS_PER_DAY);
    if (firing === undefined)
      throw failure(
        "invalid-usage",
        `The schedule "${schedule.name}" has not fired yet, so --once has no firing to remember.`,
        undefined,
        "Set DRE_RUN_AT.",
      );
  }
  const instant = { seconds: firing, nanos: 0 };
  return {
    ...inputs,
    now: instant,
    scheduledAt: instant,
    runDate: Math.floor((firing + zoneOffset(timezone)(firing)) / SECONDS_PER_DAY),
  };
}
