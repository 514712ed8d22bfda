import { RRuleTemporal } from "rrule-temporal";
import { addMonths, civilFromDays, daysFromCivil, SECONDS_PER_DAY } from "../data/calendar.js";
import { compileStrftime } from "../data/strftime.js";
import { parseDate, parseTimestamp } from "../data/temporal.js";
import { failure } from "../errors/diagnostics.js";
import { DreError } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import { type Recurrence, secondOfDay, type Timing } from "./timing.js";

const WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const WEEKDAY = `(${WEEKDAYS.join("|")})`;
/** The calendar repeats its weekdays and leap years after this many years. */
const CALENDAR_CYCLE = 28;
const A_CYCLE_START = daysFromCivil(2024, 1, 1);
const MAX_ITERATIONS = 5_000_000;
const compact = compileStrftime("%Y%m%dT%H%M%SZ");

const within = (lowest: number, highest: number) => (value: string) =>
  value
    .split(",")
    .every((item) => /^[+-]?\d+$/.test(item) && +item >= lowest && +item <= highest && (+item !== 0 || lowest === 0));

const PARTS = new Map<string, (value: string) => boolean>([
  ["FREQ", (value) => /^(HOURLY|DAILY|WEEKLY|MONTHLY|YEARLY)$/.test(value)],
  ["INTERVAL", (value) => /^[1-9]\d{0,3}$/.test(value)],
  ["COUNT", (value) => /^[1-9]\d{0,5}$/.test(value)],
  ["UNTIL", (value) => untilOf(value) !== undefined],
  ["BYMONTH", within(1, 12)],
  ["BYMONTHDAY", within(-31, 31)],
  ["BYYEARDAY", within(-366, 366)],
  ["BYWEEKNO", within(-53, 53)],
  [
    "BYDAY",
    (value) => value.split(",").every((item) => new RegExp(`^([+-]?([1-9]|[1-4]\\d|5[0-3]))?${WEEKDAY}$`).test(item)),
  ],
  ["BYHOUR", within(0, 23)],
  ["BYMINUTE", within(0, 59)],
  ["BYSETPOS", within(-366, 366)],
  ["WKST", (value) => new RegExp(`^${WEEKDAY}$`).test(value)],
]);

function untilOf(value: string): number | undefined {
  const [, year, month, day, hour = "23", minute = "59", second = "59"] =
    /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)Z?)?$/.exec(value) ?? [];
  return parseTimestamp(`${year}-${month}-${day} ${hour}:${minute}:${second}`)?.seconds;
}

function readParts(rule: string): Map<string, string> {
  const parts = new Map<string, string>();
  for (const part of rule
    .trim()
    .toUpperCase()
    .replace(/^RRULE:/, "")
    .split(";")
    .filter(Boolean)) {
    const [name = "", value = ""] = part.trim().split("=");
    if (name === "BYSECOND")
      throw failure("schedule-seconds", "`rrule` has BYSECOND, and DRE does not schedule seconds.");
    if (name === "FREQ" && /^(SECOND|MINUTE)LY$/.test(value)) {
      throw failure(
        "schedule-too-frequent",
        `\`rrule\` cannot have FREQ=${value}.`,
        undefined,
        "Use cron, or FREQ=HOURLY with BYMINUTE.",
      );
    }
    const isValid = PARTS.get(name);
    if (!isValid)
      throw new DreError(`\`rrule\` has the unknown part ${name}.`, {
        hint: suggestion(name, PARTS.keys(), "Known", PARTS.size),
      });
    if (!isValid(value) || parts.has(name)) throw new DreError(`\`rrule\` cannot have ${part}.`);
    parts.set(name, value);
  }
  if (!parts.has("FREQ")) throw new DreError("`rrule` needs a FREQ.");
  return parts;
}

function checkParts(parts: ReadonlyMap<string, string>, { at, starting }: Timing): void {
  const frequency = parts.get("FREQ")!;
  const has = (...names: string[]) => names.some((name) => parts.has(name));
  if (has("COUNT") && has("UNTIL")) throw new DreError("`rrule` cannot have both COUNT and UNTIL.");
  if (at !== undefined && has("BYHOUR", "BYMINUTE")) throw new DreError("`at` cannot stand beside BYHOUR or BYMINUTE.");
  const unsuited = Object.entries({
    BYMONTHDAY: has("BYMONTHDAY") && frequency === "WEEKLY",
    BYYEARDAY: has("BYYEARDAY") && /DAILY|WEEKLY|MONTHLY/.test(frequency),
    BYWEEKNO: has("BYWEEKNO") && frequency !== "YEARLY",
    "A numbered BYDAY": /\d/.test(parts.get("BYDAY") ?? "") && (!/MONTHLY|YEARLY/.test(frequency) || has("BYWEEKNO")),
  }).find(([, isUnsuited]) => isUnsuited);
  if (unsuited) throw failure("schedule-not-expandable", `${unsuited[0]} does not suit FREQ=${frequency}.`);
  const borrowsItsDay = /WEEKLY|MONTHLY|YEARLY/.test(frequency) && !has("BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO");
  if (starting === undefined && (Number(parts.get("INTERVAL")) > 1 || has("COUNT") || borrowsItsDay)) {
    throw failure(
      "schedule-needs-anchor",
      "This `rrule` counts from a first date.",
      undefined,
      "Add `starting: YYYY-MM-DD`.",
    );
  }
}

export function rruleRecurrence(timing: Timing): Recurrence {
  const parts = readParts(timing.rrule!);
  checkParts(parts, timing);
  // A numbered week is all of its days. The library would take one from the start, which may move with the window.
  if (parts.has("BYWEEKNO") && !parts.has("BYDAY")) parts.set("BYDAY", WEEKDAYS.join(","));
  const until = parts.get("UNTIL");
  parts.delete("UNTIL");
  const lastWall = until === undefined ? Infinity : untilOf(until)! + (until.endsWith("Z") ? SECONDS_PER_DAY : 0);
  const starting = timing.starting === undefined ? undefined : parseDate(timing.starting)!;

  // The rule is expanded as if in UTC, where every wall time exists once. DST is applied afterwards.
  const ruleFrom = (days: number) =>
    new RRuleTemporal({
      rruleString: `DTSTART:${compact(days * SECONDS_PER_DAY + secondOfDay(timing.at))}\nRRULE:${[...parts].map((part) => part.join("=")).join(";")}`,
      maxIterations: MAX_ITERATIONS,
      maxCandidateEvaluations: MAX_ITERATIONS,
    });
  const between = (firstDay: number, lastDay: number) => {
    // Without an anchor, starting a whole period early keeps BYSETPOS counting from the period's beginning.
    const { year, month } = civilFromDays(firstDay);
    const early =
      parts.get("FREQ") === "YEARLY" ? daysFromCivil(year - 1, 1, 1) : addMonths(daysFromCivil(year, month, 1), -1);
    const [from, to] = [firstDay * SECONDS_PER_DAY, Math.min(lastWall, (lastDay + 1) * SECONDS_PER_DAY - 1)];
    if (to < from) return [];
    return ruleFrom(starting ?? early)
      .between(new Date(from * 1000), new Date(to * 1000), true)
      .map((time) => time.epochMilliseconds / 1000);
  };

  const origin =
    starting ?? (until === undefined ? A_CYCLE_START : Math.floor(lastWall / SECONDS_PER_DAY) - 366 * CALENDAR_CYCLE);
  const firesWithin = (days: number) => between(origin, origin + days).length > 0;
  if (![35, 400, 366 * CALENDAR_CYCLE].some(firesWithin)) throw new DreError("This `rrule` can never fire.");

  const [hours = [], minutes = []] = ["BYHOUR", "BYMINUTE"].map((name) => parts.get(name)?.split(",").map(Number));
  const isHourly = parts.get("FREQ") === "HOURLY";
  const hasOneTime = hours.length <= 1 && minutes.length <= 1 && (!isHourly || hours.length === 1);
  return {
    between,
    timeOfDay: hasOneTime ? secondOfDay(timing.at) + (hours[0] ?? 0) * 3600 + (minutes[0] ?? 0) * 60 : undefined,
    untimed: timing.at === undefined && hours.length + minutes.length === 0 && !isHourly,
    untilUtc: until?.endsWith("Z") ? untilOf(until) : undefined,
  };
}
