import { type TimeUnit, unitsPerSecond, type Vector, viewOf } from "./batch.js";
import { civilFromDays, daysFromCivil, isRealDate, SECONDS_PER_DAY } from "./calendar.js";
import { bigIntAt, safeInt64, writeAscii, writeDigits, writePair, writeQuad } from "./digits.js";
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

/** The dates in a report lie close together, so each day's parts are remembered in a slot picked by its low bits. */
const REMEMBERED_DAYS = 4096;
const rememberedDays = new Int32Array(REMEMBERED_DAYS);
const rememberedParts = new Int32Array(REMEMBERED_DAYS);

/** `2031-03-09`. Years are ISO 8601's: 1 BC is `0000`, and 2 BC is `-0001`. */
export function writeDate(out: Uint8Array, start: number, days: number): number {
  const slot = days & (REMEMBERED_DAYS - 1);
  if (rememberedDays[slot] !== days || rememberedParts[slot] === 0) {
    const { year, month, day } = civilFromDays(days);
    if (year < 0 || year > 9999) {
      const yearText = `${year < 0 ? "-" : ""}${String(Math.abs(year)).padStart(4, "0")}`;
      return writeMonthAndDay(out, writeAscii(out, start, yearText), month, day);
    }
    rememberedDays[slot] = days;
    rememberedParts[slot] = (year << 16) | (month << 8) | day;
  }
  const parts = rememberedParts[slot]!;
  return writeMonthAndDay(out, writeQuad(out, start, parts >> 16), (parts >> 8) & 0xff, parts & 0xff);
}

function writeMonthAndDay(out: Uint8Array, at: number, month: number, day: number): number {
  out[at] = DASH;
  writePair(out, at + 1, month);
  out[at + 3] = DASH;
  return writePair(out, at + 4, day);
}

/** `14:05:00`, then the fewest of 0, 3, 6 or 9 fraction digits that is exact. */
export function writeTime(out: Uint8Array, at: number, secondOfDay: number, nanos: number): number {
  const seconds = secondOfDay | 0;
  const minutes = (seconds / 60) | 0;
  const hours = (minutes / 60) | 0;
  writePair(out, at, hours);
  out[at + 2] = COLON;
  writePair(out, at + 3, minutes - hours * 60);
  out[at + 5] = COLON;
  writePair(out, at + 6, seconds - minutes * 60);
  const fraction = nanos | 0;
  if (fraction === 0) return at + 8;
  out[at + 8] = 0x2e;
  if (fraction % 1e6 === 0) return writeDigits(out, at + 9, fraction / 1e6, 3);
  if (fraction % 1e3 === 0) return writeDigits(out, at + 9, fraction / 1e3, 6);
  return writeDigits(out, at + 9, fraction, 9);
}

export function writeWallTime(out: Uint8Array, start: number, wallSeconds: number, nanos: number): number {
  const days = Math.floor(wallSeconds / SECONDS_PER_DAY);
  const at = writeDate(out, start, days);
  out[at] = 0x20;
  return writeTime(out, at + 1, (wallSeconds - days * SECONDS_PER_DAY) | 0, nanos | 0);
}

/** `+05:30`, with seconds only for the local mean times of old dates. */
export function writeOffset(out: Uint8Array, at: number, offsetSeconds: number): number {
  out[at] = offsetSeconds < 0 ? DASH : 0x2b;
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
