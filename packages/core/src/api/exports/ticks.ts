// When a scheduler must start DRE for a schedule. It may start it more often than that: `--if-due` decides.
import { SECONDS_PER_DAY } from "../../data/calendar.js";
import { zoneOffset } from "../../data/zones.js";
import type { Schedule } from "../../project/model.js";
import { cronFields } from "../../timing/cron.js";

export interface Ticks {
  readonly cron: string;
  readonly timezone: string;
}

const HORIZONS_IN_DAYS = [400, 366 * 28];
/** Clocks change in these small hours, and schedulers disagree about what then happens. */
const LAST_UNSAFE_SECOND = 4 * 3600;

const secondOfDay = (seconds: number) => ((seconds % SECONDS_PER_DAY) + SECONDS_PER_DAY) % SECONDS_PER_DAY;

function fieldOf(values: readonly number[], all: number): string {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  return distinct.length === all ? "*" : distinct.join(",");
}

function timesOfDay({ recurrence }: Schedule, today: number): number[] {
  if (recurrence.timeOfDay !== undefined) return [recurrence.timeOfDay];
  let walls: number[] = [];
  for (const days of HORIZONS_IN_DAYS) if (walls.length === 0) walls = recurrence.between(today, today + days);
  return walls.length === 0 ? [0] : [...new Set(walls.map(secondOfDay))];
}

/** `knows` says what the scheduler can be told about time: any zone, only UTC, or nothing at all. */
export function ticksOf(schedule: Schedule, timezone: string, now: number, knows: "zones" | "utc" | "nothing"): Ticks {
  const today = Math.floor(now / SECONDS_PER_DAY);
  const times = timesOfDay(schedule, today);
  const { cron, also = [] } = schedule.timing;
  const fields = cron !== undefined && also.length === 0 ? cronFields(cron) : undefined;
  const isZoneSafe =
    knows === "zones"
      ? timezone === "UTC" || times.every((time) => time >= LAST_UNSAFE_SECOND)
      : knows === "utc" && timezone === "UTC";
  // Not every scheduler reads 7, or a range that ends on it, as Sunday.
  if (fields && isZoneSafe && !/7|-sun/.test(fields[4]!)) return { cron: fields.join(" "), timezone };

  const offsets = new Set(
    Array.from({ length: 53 }, (_, week) => zoneOffset(timezone)(now + week * 7 * SECONDS_PER_DAY)),
  );
  const inUtc = [...offsets].flatMap((offset) => times.map((time) => secondOfDay(time - offset)));
  const minutes = fieldOf(
    inUtc.map((time) => Math.floor(time / 60) % 60),
    60,
  );
  const hours =
    knows === "nothing"
      ? "*"
      : fieldOf(
          inUtc.map((time) => Math.floor(time / 3600)),
          24,
        );
  return { cron: `${minutes} ${hours} * * *`, timezone: "UTC" };
}
