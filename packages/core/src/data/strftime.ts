import { DreError } from "../errors/error.js";
import { civilFromDays, daysFromCivil, isoWeekOf, SECONDS_PER_DAY, weekdayOf } from "./calendar.js";

export const monthNames = "January February March April May June July August September October November December".split(
  " ",
);
const dayNames = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

interface Moment {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly days: number;
  readonly second: number;
  readonly nanos: number;
  readonly offset: number;
  readonly zone: string;
}

/** Formats a wall time, given in seconds since 1970, with its offset from UTC. */
export type Strftime = (wallSeconds: number, nanos?: number, offset?: number, zone?: string) => string;

const dayOfYear = (m: Moment) => m.days - daysFromCivil(m.year, 1, 1);
const hour = (m: Moment) => Math.floor(m.second / 3600);
const hour12 = (m: Moment) => hour(m) % 12 || 12;
const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");
const fraction = (digits: number) => (m: Moment) => String(m.nanos).padStart(9, "0").slice(0, digits);

/** `+05:30`, or `+0530` with an empty separator. */
export function offsetText(offset: number, separator = ":"): string {
  const size = Math.abs(offset);
  return `${offset < 0 ? "-" : "+"}${twoDigits(size / 3600)}${separator}${twoDigits((size / 60) % 60)}`;
}

const numberCodes: Record<string, readonly [read: (m: Moment) => number, width: number, fill?: string]> = {
  Y: [(m) => m.year, 4],
  y: [(m) => m.year % 100, 2],
  C: [(m) => Math.floor(m.year / 100), 2],
  m: [(m) => m.month, 2],
  d: [(m) => m.day, 2],
  e: [(m) => m.day, 2, " "],
  j: [(m) => dayOfYear(m) + 1, 3],
  H: [hour, 2],
  k: [hour, 2, " "],
  I: [hour12, 2],
  l: [hour12, 2, " "],
  M: [(m) => Math.floor(m.second / 60) % 60, 2],
  S: [(m) => m.second % 60, 2],
  s: [(m) => m.days * SECONDS_PER_DAY + m.second - m.offset, 1],
  u: [(m) => weekdayOf(m.days), 1],
  w: [(m) => weekdayOf(m.days) % 7, 1],
  q: [(m) => Math.ceil(m.month / 3), 1],
  G: [(m) => isoWeekOf(m.days).year, 4],
  V: [(m) => isoWeekOf(m.days).week, 2],
  U: [(m) => Math.floor((dayOfYear(m) + 7 - (weekdayOf(m.days) % 7)) / 7), 2],
  W: [(m) => Math.floor((dayOfYear(m) + 8 - weekdayOf(m.days)) / 7), 2],
};

const textCodes: Record<string, (m: Moment) => string> = {
  B: (m) => monthNames[m.month - 1]!,
  b: (m) => monthNames[m.month - 1]!.slice(0, 3),
  A: (m) => dayNames[weekdayOf(m.days) - 1]!,
  a: (m) => dayNames[weekdayOf(m.days) - 1]!.slice(0, 3),
  p: (m) => (hour(m) < 12 ? "AM" : "PM"),
  P: (m) => (hour(m) < 12 ? "am" : "pm"),
  z: (m) => offsetText(m.offset, ""),
  ":z": (m) => offsetText(m.offset),
  Z: (m) => m.zone,
  f: fraction(6),
  "3f": fraction(3),
  "6f": fraction(6),
  "9f": fraction(9),
  "%": () => "%",
};

const shorthands: Record<string, string> = { F: "%Y-%m-%d", T: "%H:%M:%S", R: "%H:%M", D: "%m/%d/%y", h: "%b" };
const fills: Record<string, string> = { "-": "", _: " ", "0": "0" };

function partsOf(pattern: string): ((m: Moment) => string)[] {
  return [...pattern.matchAll(/%([-_0]?)(:z|[369]f|.?)|[^%]+/gs)].flatMap(([text, flag = "", code]) => {
    if (code === undefined) return () => text;
    const part = textCodes[code] ?? (shorthands[code] && partsOf(shorthands[code]));
    if (part) return part;
    const [read, width = 0, usualFill = "0"] = numberCodes[code] ?? [];
    if (!read) throw new DreError(`"${text}" is not a date format code.`, { hint: "Write %% for a percent sign." });
    const fill = fills[flag] ?? usualFill;
    return (m) => String(read(m)).padStart(width, fill);
  });
}

/** Compiles a strftime pattern, with English names. An unknown code is an error. */
export function compileStrftime(pattern: string): Strftime {
  const parts = partsOf(pattern);
  return (wallSeconds, nanos = 0, offset = 0, zone = "UTC") => {
    const days = Math.floor(wallSeconds / SECONDS_PER_DAY);
    const { year, month, day } = civilFromDays(days);
    const moment = { year, month, day, days, second: wallSeconds - days * SECONDS_PER_DAY, nanos, offset, zone };
    let text = "";
    for (const part of parts) text += part(moment);
    return text;
  };
}
