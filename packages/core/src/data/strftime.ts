import { DreError } from "../errors/error.js";
import { dataViewOf } from "./bytes.js";
import { civilFromDays, daysFromCivil, isoWeekOf, SECONDS_PER_DAY, weekdayOf } from "./calendar.js";
import { writeAscii, writeDigits } from "./digits.js";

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

/** Writes UTF-8 at `at`, and returns the position after it. */
type Part = (m: Moment, out: DataView, at: number) => number;

const encoder = new TextEncoder();

function partsOf(pattern: string): Part[] {
  return [...pattern.matchAll(/%([-_0]?)(:z|[369]f|.?)|[^%]+/gs)].flatMap<Part>(([text, flag = "", code]) => {
    if (code === undefined) return literalPart(encoder.encode(text));
    const spell = textCodes[code];
    if (spell) return (m, out, at) => writeAscii(out, at, spell(m));
    if (shorthands[code]) return partsOf(shorthands[code]);
    const [read, width = 0, usualFill = "0"] = numberCodes[code] ?? [];
    if (!read) throw new DreError(`"${text}" is not a date format code.`, { hint: "Write %% for a percent sign." });
    const fill = fills[flag] ?? usualFill;
    const zeroFilledBelow = fill === "0" ? 10 ** width : 0;
    return (m, out, at) => {
      const value = read(m);
      if (value >= 0 && value < zeroFilledBelow) return writeDigits(out, at, value, width);
      return writeAscii(out, at, String(value).padStart(width, fill));
    };
  });
}

function literalPart(bytes: Uint8Array): Part {
  return (_, out, at) => {
    for (let i = 0; i < bytes.length; i++) out.setUint8(at + i, bytes[i]!);
    return at + bytes.length;
  };
}

/** The most bytes that a pattern can give. The longest code is `%Z`, a zone's name. */
export function strftimeRoom(pattern: string): number {
  return pattern.length * 32;
}

/** `compileStrftime` for many values: it writes UTF-8 at `at`, and returns the position after it. */
export function compileStrftimeWriter(pattern: string) {
  const parts = partsOf(pattern);
  return (out: DataView, start: number, wallSeconds: number, nanos = 0, offset = 0, zone = "UTC"): number => {
    const days = Math.floor(wallSeconds / SECONDS_PER_DAY);
    const { year, month, day } = civilFromDays(days);
    const second = (wallSeconds - days * SECONDS_PER_DAY) | 0;
    const moment = { year, month, day, days, second, nanos, offset, zone };
    let at = start;
    for (let index = 0; index < parts.length; index++) at = parts[index]!(moment, out, at);
    return at;
  };
}

/** Compiles a strftime pattern, with English names. An unknown code is an error. */
export function compileStrftime(pattern: string): Strftime {
  const write = compileStrftimeWriter(pattern);
  const bytes = Buffer.allocUnsafe(strftimeRoom(pattern));
  const view = dataViewOf(bytes);
  return (...time) => bytes.toString("utf8", 0, write(view, 0, ...time));
}
