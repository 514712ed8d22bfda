import { type TimeUnit, unitsPerSecond, type Vector, viewOf } from "./batch.js";
import { civilFromDays, daysFromCivil, isRealDate, SECONDS_PER_DAY } from "./calendar.js";
import { bigIntAt, quadOf, safeInt64, writeAscii, writeDigits } from "./digits.js";
import { parseOffset } from "./zones.js";

const DASH = 0x2d;
const COLON = 0x3a;

/** Reads a time or timestamp vector as whole seconds and nanoseconds, allocating nothing per row. */
export class TickReader {
  seconds = 0;
  nanos = 0;
  private readonly words: Int32Array;
  private readonly perSecond: number;
  private readonly nanosPerUnit: number;

  constructor(vector: Vector, unit: TimeUnit) {
    this.words = viewOf(vector, Int32Array);
    this.perSecond = unitsPerSecond[unit];
    this.nanosPerUnit = 1e9 / this.perSecond;
  }

  read(row: number): void {
    const ticks = safeInt64(this.words, row * 2);
    if (Number.isNaN(ticks)) return this.readWide(row);
    this.seconds = Math.floor(ticks / this.perSecond);
    this.nanos = (ticks - this.seconds * this.perSecond) * this.nanosPerUnit;
  }

  private readWide(row: number): void {
    const ticks = bigIntAt(this.words, row * 2, 2);
    const perSecond = BigInt(this.perSecond);
    const rest = ((ticks % perSecond) + perSecond) % perSecond;
    this.seconds = Number((ticks - rest) / perSecond);
    this.nanos = Number(rest) * this.nanosPerUnit;
  }
}

/** The dates in a report lie close together, so each day's text is remembered in a slot picked by its low bits. */
const REMEMBERED_DAYS = 4096;
/** For each slot: the day's number, its `2031-03-` as the bytes of a double, and its `09`. */
const rememberedDays = new Int32Array(REMEMBERED_DAYS);
const rememberedMonths = new Float64Array(REMEMBERED_DAYS);
const rememberedPairs = new Int16Array(REMEMBERED_DAYS);

// Day 0 belongs in slot 0, which must not look as if it held it already.
rememberedDays[0] = 1;

const pairOf = (value: number) => quadOf(value) >> 16;

/** `2031-03-09`. Years are ISO 8601's: 1 BC is `0000`, and 2 BC is `-0001`. */
export function writeDate(out: DataView, at: number, days: number): number {
  const slot = days & (REMEMBERED_DAYS - 1);
  if (rememberedDays[slot] !== days) return writeNewDate(out, at, days, slot);
  out.setFloat64(at, rememberedMonths[slot]!, true);
  out.setInt16(at + 8, rememberedPairs[slot]!, true);
  return at + 10;
}

function writeNewDate(out: DataView, at: number, days: number, slot: number): number {
  const { year, month, day } = civilFromDays(days);
  if (year < 0 || year > 9999) {
    const digits = (value: number, count: number) => String(Math.abs(value)).padStart(count, "0");
    return writeAscii(out, at, `${year < 0 ? "-" : ""}${digits(year, 4)}-${digits(month, 2)}-${digits(day, 2)}`);
  }
  out.setInt32(at, quadOf(year), true);
  out.setInt32(at + 4, DASH | (pairOf(month) << 8) | (DASH << 24), true);
  rememberedDays[slot] = days;
  rememberedMonths[slot] = out.getFloat64(at, true);
  rememberedPairs[slot] = pairOf(day);
  return writeDate(out, at, days);
}

/** `14:05:00`, then the fewest of 0, 3, 6 or 9 fraction digits that is exact. */
export function writeTime(out: DataView, at: number, secondOfDay: number, nanos: number): number {
  const seconds = secondOfDay | 0;
  const minutes = (seconds / 60) | 0;
  const hours = (minutes / 60) | 0;
  const minutePair = pairOf(minutes - hours * 60);
  out.setInt32(at, pairOf(hours) | (COLON << 16) | (minutePair << 24), true);
  out.setInt32(at + 4, (minutePair >> 8) | (COLON << 8) | (pairOf(seconds - minutes * 60) << 16), true);
  return nanos === 0 ? at + 8 : writeFraction(out, at + 8, nanos | 0);
}

function writeFraction(out: DataView, at: number, nanos: number): number {
  out.setUint8(at, 0x2e);
  if (nanos % 1e6 === 0) return writeDigits(out, at + 1, nanos / 1e6, 3);
  if (nanos % 1e3 === 0) return writeDigits(out, at + 1, nanos / 1e3, 6);
  return writeDigits(out, at + 1, nanos, 9);
}

export function writeWallTime(out: DataView, start: number, wallSeconds: number, nanos: number): number {
  // Whole numbers divide several times quicker, which covers 1970 to 2106.
  const isUsual = wallSeconds >= 0 && wallSeconds < 2 ** 32;
  const days = isUsual ? ((wallSeconds >>> 0) / 86_400) >>> 0 : Math.floor(wallSeconds / SECONDS_PER_DAY);
  const at = writeDate(out, start, days);
  out.setUint8(at, 0x20);
  return writeTime(out, at + 1, (wallSeconds - days * SECONDS_PER_DAY) | 0, nanos | 0);
}

/** `+05:30`, with seconds only for the local mean times of old dates. */
export function writeOffset(out: DataView, at: number, offsetSeconds: number): number {
  out.setUint8(at, offsetSeconds < 0 ? DASH : 0x2b);
  const end = writeTime(out, at + 1, Math.abs(offsetSeconds), 0);
  return offsetSeconds % 60 === 0 ? end - 3 : end;
}

/** `YYYY-MM-DD` as days since 1970, or undefined when it is not a real day. */
export function parseDate(text: string): number | undefined {
  const match = /^(-?\d{4,7})-(\d\d)-(\d\d)$/.exec(text);
  if (!match) return undefined;
  const [year, month, day] = [Number(match[1]), Number(match[2]), Number(match[3])];
  return isRealDate(year, month, day) ? daysFromCivil(year, month, day) : undefined;
}

export interface ParsedTime {
  /** On the wall clock: since midnight for a time, since 1970 for a timestamp. */
  readonly seconds: number;
  readonly nanos: number;
  /** Seconds east of UTC, when the text gives an offset. */
  readonly offset: number | undefined;
}

export function parseTime(text: string): ParsedTime | undefined {
  const match = /^(\d\d):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)? ?([Zz]|[+-]\d\d(?::?\d\d){0,2})?$/.exec(text);
  if (!match) return undefined;
  const seconds = Number(match[1]) * 3600 + Number(match[2]) * 60 + Number(match[3] ?? 0);
  if (seconds > SECONDS_PER_DAY) return undefined;
  const offset = match[5] === undefined ? undefined : parseOffset(match[5]);
  return { seconds, nanos: Number((match[4] ?? "").padEnd(9, "0")), offset };
}

/** ISO 8601 with a space or a `T` before the time. A date alone is its midnight. */
export function parseTimestamp(text: string): ParsedTime | undefined {
  const split = text.search(/[ Tt]/);
  const days = parseDate(split < 0 ? text : text.slice(0, split));
  const time = parseTime(split < 0 ? "00:00" : text.slice(split + 1));
  if (days === undefined || !time) return undefined;
  return { seconds: days * SECONDS_PER_DAY + time.seconds, nanos: time.nanos, offset: time.offset };
}
