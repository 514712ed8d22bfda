import * as z from "zod";
import { isTimezone, TIMEZONE_RULE } from "../config/timezones.js";
import { parseDate } from "../data/temporal.js";

const date = z.string().refine((text) => parseDate(text) !== undefined, "must be a real date written YYYY-MM-DD");
const count = z.int().min(1).max(10_000).optional();

export const timezoneSchema = z
  .string()
  .refine(isTimezone, { message: TIMEZONE_RULE, params: { code: "invalid-timezone" } });

export const timingShape = {
  cron: z.string().optional().describe("Five fields, or a macro such as `@daily`."),
  every: z
    .strictObject({ days: count, weeks: count, months: count })
    .refine((every) => Object.keys(every).length === 1, "needs exactly one of `days`, `weeks` and `months`")
    .optional()
    .describe("A fixed step from `starting`."),
  rrule: z.string().optional().describe("An RFC 5545 rule."),
  starting: date.optional().describe("The first date. Not with `cron`."),
  at: z
    .string()
    .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time written HH:MM")
    .optional()
    .describe("The time of day. Not with `cron`."),
  except: z.array(date).optional().describe("Local dates with no firing."),
  also: z.array(date).optional().describe("Local dates with an extra firing."),
  timezone: timezoneSchema.optional().describe("Where it fires, and the timezone of its runs."),
};

export const timingSchema = z.strictObject(timingShape);

export type Timing = z.output<typeof timingSchema>;

/** When something recurs on the wall clock, in seconds since 1970 as if the zone were UTC. */
export interface Recurrence {
  /** In order, from the start of `firstDay` to the end of `lastDay`. */
  between(firstDay: number, lastDay: number): number[];
  /** The second of the day, when there is exactly one. */
  readonly timeOfDay: number | undefined;
  /** True when the timing names no time, so that it fires at midnight. */
  readonly untimed: boolean;
  /** An instant after which nothing fires. */
  readonly untilUtc?: number | undefined;
}

export function secondOfDay(at = "00:00"): number {
  return Number(at.slice(0, 2)) * 3600 + Number(at.slice(3)) * 60;
}
