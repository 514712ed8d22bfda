import { addMonths, SECONDS_PER_DAY } from "../data/calendar.js";
import { parseDate } from "../data/temporal.js";
import { instantOfWallTime, zoneOffset } from "../data/zones.js";
import { failure } from "../errors/diagnostics.js";
import { DreError } from "../errors/error.js";
import { type Recurrence, secondOfDay, type Timing } from "./timing.js";

function everyRecurrence({ every = {}, starting, at }: Timing): Recurrence {
  if (starting === undefined) {
    throw failure(
      "schedule-needs-anchor",
      "`every` counts from a first date.",
      undefined,
      "Add `starting: YYYY-MM-DD`.",
    );
  }
  const start = parseDate(starting)!;
  const { days = 0, weeks = 0, months = 0 } = every;
  const dayOf = (step: number) => addMonths(start, step * months) + step * (days + weeks * 7);
  return {
    timeOfDay: secondOfDay(at),
    untimed: at === undefined,
    between(firstDay, lastDay) {
      const walls: number[] = [];
      const longestStep = days + weeks * 7 + months * 31;
      for (let step = Math.max(0, Math.floor((firstDay - start) / longestStep)); dayOf(step) <= lastDay; step++) {
        if (dayOf(step) >= firstDay) walls.push(dayOf(step) * SECONDS_PER_DAY + secondOfDay(at));
      }
      return walls;
    },
  };
}

/** Throws when the timing is malformed or can never fire. Each library loads only for a timing of its kind. */
export async function recurrenceOf(timing: Timing): Promise<Recurrence> {
  const { cron, every, rrule, starting, at, also = [] } = timing;
  if ([cron, every, rrule].filter((kind) => kind !== undefined).length !== 1) {
    throw new DreError("A timing needs exactly one of `cron`, `every` and `rrule`.");
  }
  if (cron !== undefined && (starting ?? at) !== undefined)
    throw new DreError("`starting` and `at` cannot stand beside `cron`.");
  let recurrence: Recurrence;
  if (cron !== undefined) recurrence = (await import("./cron.js")).cronRecurrence(cron);
  else recurrence = every ? everyRecurrence(timing) : (await import("./rrule.js")).rruleRecurrence(timing);
  if (also.length > 0 && recurrence.timeOfDay === undefined)
    throw new DreError("`also` needs a timing with exactly one time of day.");
  return recurrence;
}

/** The instants from `from` up to but excluding `to`, in seconds since 1970, in order. */
export function firingsBetween(
  timing: Timing,
  recurrence: Recurrence,
  timezone: string,
  from: number,
  to: number,
): number[] {
  const offsetAt = zoneOffset(timezone);
  const dayOf = (seconds: number) => Math.floor(seconds / SECONDS_PER_DAY);
  const instantOf = (wall: number) => instantOfWallTime(wall, offsetAt);
  const excepted = new Set(timing.except?.map(parseDate));
  const regular = recurrence
    .between(dayOf(from) - 1, dayOf(to) + 1)
    .filter((wall) => !excepted.has(dayOf(wall)))
    .map(instantOf)
    .filter((instant) => instant <= (recurrence.untilUtc ?? Infinity));
  const extra = (timing.also ?? []).map((date) =>
    instantOf(parseDate(date)! * SECONDS_PER_DAY + recurrence.timeOfDay!),
  );
  return [...new Set([...regular, ...extra])]
    .filter((instant) => instant >= from && instant < to)
    .sort((a, b) => a - b);
}
