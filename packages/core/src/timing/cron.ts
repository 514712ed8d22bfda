import { CronPattern } from "croner";
import { civilFromDays, daysInMonth, SECONDS_PER_DAY, weekdayOf } from "../data/calendar.js";
import { failure } from "../errors/diagnostics.js";
import { DreError, messageOf } from "../errors/error.js";
import type { Recurrence } from "./timing.js";

const MACROS: Record<string, string> = {
  "@yearly": "0 0 1 1 *",
  "@annually": "0 0 1 1 *",
  "@monthly": "0 0 1 * *",
  "@weekly": "0 0 * * 0",
  "@daily": "0 0 * * *",
  "@midnight": "0 0 * * *",
  "@hourly": "0 * * * *",
};
const HIGHEST = [59, 23, 31, 12, 7];
const NAMES = ["", "", "", "|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", "|sun|mon|tue|wed|thu|fri|sat"];
const LEAP_YEAR = 2028;

/** The five fields, in the portable grammar alone: croner would also take L, W, # and ?. */
export function cronFields(expression: string): string[] {
  const text = expression.trim().toLowerCase();
  const fields = (MACROS[text] ?? text).split(/\s+/);
  if (fields.length === 6 && !/^\d{4}/.test(fields[5]!)) {
    throw failure(
      "schedule-seconds",
      "`cron` has six fields, and DRE does not schedule seconds.",
      undefined,
      "Remove the first field.",
    );
  }
  if (fields.length !== 5)
    throw new DreError("`cron` needs five fields: minute, hour, day of month, month and weekday.");
  return fields.map((field, index) => {
    const value = `(\\d+${NAMES[index]})`;
    const part = new RegExp(`^(\\*|${value}(-${value})?)(/\\d+)?$`);
    if (!field.split(",").every((one) => part.test(one)))
      throw new DreError(`\`cron\` cannot have "${field}" as field ${index + 1}.`);
    return field.replace(/(?<=^|,)(\w+)(?=\/)/g, `$1-${HIGHEST[index]}`);
  });
}

function parsePattern(fields: readonly string[]): CronPattern {
  try {
    return new CronPattern(fields.join(" "));
  } catch (error) {
    throw new DreError(`\`cron\` is not valid: ${messageOf(error).replace("CronPattern: ", "")}.`);
  }
}

export function cronRecurrence(expression: string): Recurrence {
  const fields = cronFields(expression);
  const { minute, hour, day, month, dayOfWeek } = parsePattern(fields);
  const chosen = (flags: readonly unknown[]) => flags.flatMap((isSet, index) => (isSet ? index : []));
  const times = chosen(hour).flatMap((h) => chosen(minute).map((m) => h * 3600 + m * 60));
  // As in Vixie cron, the two day fields combine with OR only when neither starts with a star.
  const needsBoth = fields[2]!.startsWith("*") || fields[4]!.startsWith("*");
  if (needsBoth && !chosen(month).some((index) => chosen(day)[0]! < daysInMonth(LEAP_YEAR, index + 1))) {
    throw new DreError("`cron` names a day that none of its months has, so it can never fire.");
  }
  const firesOn = (days: number) => {
    const date = civilFromDays(days);
    const [onDate, onWeekday] = [day[date.day - 1], dayOfWeek[weekdayOf(days) % 7]];
    return month[date.month - 1] && (needsBoth ? onDate && onWeekday : onDate || onWeekday);
  };
  return {
    timeOfDay: times.length === 1 ? times[0] : undefined,
    untimed: false,
    between(firstDay, lastDay) {
      const walls: number[] = [];
      for (let days = firstDay; days <= lastDay; days++) {
        if (firesOn(days)) for (const time of times) walls.push(days * SECONDS_PER_DAY + time);
      }
      return walls;
    },
  };
}
