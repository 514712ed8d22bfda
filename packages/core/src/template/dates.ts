// The date, datetime and period objects of templates.
import {
  defineFunction,
  fail,
  integerArgument,
  isText,
  JinjaObject,
  plain,
  stringArgument,
  table,
  type Value,
} from "@dre/jinja";
import type { Instant } from "../config/inputs.js";
import { isTimezone, TIMEZONE_RULE } from "../config/timezones.js";
import {
  addMonths,
  civilFromDays,
  daysFromCivil,
  daysInMonth,
  isoWeekOf,
  SECONDS_PER_DAY,
  weekdayOf,
} from "../data/calendar.js";
import { compileStrftime, offsetText } from "../data/strftime.js";
import { parseDate } from "../data/temporal.js";
import { instantOfWallTime, zoneOffset } from "../data/zones.js";

export interface Calendar {
  readonly timezone: string;
  readonly weekStart: "monday" | "sunday";
  readonly weekNumbering: "iso" | "us";
}

export const PERIOD_UNITS = ["week", "month", "quarter", "year"] as const;
export type PeriodUnit = (typeof PERIOD_UNITS)[number];

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };
const MAX_DAYS = 100_000_000;
const isoDate = compileStrftime("%F");
const clock = compileStrftime("%T");

type Getters<Subject> = Record<string, (subject: Subject) => Value>;

function formatted(patterns: Record<string, string>): Getters<DateValue> {
  const getter = (pattern: string) => {
    const format = compileStrftime(pattern);
    return ({ days }: DateValue) => format(days * SECONDS_PER_DAY);
  };
  return Object.fromEntries(Object.entries(patterns).map(([name, pattern]) => [name, getter(pattern)]));
}

/** Years and months first, then weeks and days. */
function shifted(days: number, amounts: readonly (Value | undefined)[]): number {
  const [byDays = 0, weeks = 0, months = 0, years = 0] = amounts.map((amount) =>
    integerArgument(amount ?? 0n, "add()'s amount"),
  );
  return addMonths(days, years * 12 + months) + weeks * 7 + byDays;
}

export class DateValue extends JinjaObject {
  readonly typeName = "date";

  constructor(
    readonly days: number,
    readonly calendar: Calendar,
  ) {
    super();
    if (!(Math.abs(days) < MAX_DAYS)) fail("The date is out of range.");
  }

  on(days: number): DateValue {
    return new DateValue(days, this.calendar);
  }

  get start(): DateTimeValue {
    return DateTimeValue.atWallTime(this.days * SECONDS_PER_DAY, 0, this.calendar);
  }

  get end(): DateTimeValue {
    return DateTimeValue.atInstant(
      { seconds: this.on(this.days + 1).start.seconds - 1, nanos: 999_999_000 },
      this.calendar,
    );
  }

  get week(): { year: number; week: number } {
    if (this.calendar.weekNumbering === "iso") return isoWeekOf(this.days);
    const { year } = civilFromDays(this.days);
    return { year, week: Math.floor((this.days - this.on(daysFromCivil(year, 1, 1)).period("week").first) / 7) + 1 };
  }

  period(unit: PeriodUnit): Period {
    if (unit === "week") {
      const first = this.days - ((weekdayOf(this.days) + (this.calendar.weekStart === "sunday" ? 0 : 6)) % 7);
      return new Period(first, first + 6, this.calendar);
    }
    const { year, month } = civilFromDays(this.days);
    const months = MONTHS_IN[unit];
    return Period.ofMonths(daysFromCivil(year, month - ((month - 1) % months), 1), months, this.calendar);
  }

  override attribute(name: string): Value | undefined {
    return dateAttributes.get(name)?.(this);
  }

  override attributeNames(): string[] {
    return [...dateAttributes.keys()];
  }

  override print(): string {
    return isoDate(this.days * SECONDS_PER_DAY);
  }

  override hash(): string {
    return `date ${this.days}`;
  }

  override compare(other: Value): number | undefined {
    if (other instanceof DateTimeValue) return this.start.compare(other);
    const days = other instanceof DateValue ? other.days : isText(other) ? parseDate(plain(other)) : undefined;
    return days === undefined ? undefined : this.days - days;
  }
}

const dateAttributes = table<(date: DateValue) => Value>({
  year: ({ days }) => BigInt(civilFromDays(days).year),
  month: ({ days }) => BigInt(civilFromDays(days).month),
  day: ({ days }) => BigInt(civilFromDays(days).day),
  quarter: ({ days }) => BigInt(Math.ceil(civilFromDays(days).month / 3)),
  weekday: ({ days }) => BigInt(weekdayOf(days)),
  week: ({ week }) => BigInt(week.week),
  week_year: ({ week }) => BigInt(week.year),
  day_of_year: (date) => BigInt(date.days - date.period("year").first + 1),
  days_in_month: ({ days }) => BigInt(daysInMonth(civilFromDays(days).year, civilFromDays(days).month)),
  ...formatted({
    month_name: "%B",
    iso: "%F",
    yyyymmdd: "%Y%m%d",
    yyyymm: "%Y%m",
    ddmmyyyy: "%d%m%Y",
    yyyy: "%Y",
    mm: "%m",
    dd: "%d",
  }),
  prev_day: (date) => date.on(date.days - 1),
  next_day: (date) => date.on(date.days + 1),
  start: (date) => date.start,
  end: (date) => date.end,
  unix: (date) => BigInt(date.start.seconds),
  unix_ms: (date) => BigInt(date.start.seconds) * 1000n,
  format: (date) => date.start.attribute("format")!,
  add: (date) =>
    defineFunction("add", ["days?", "weeks?", "months?", "years?"], (amounts) => date.on(shifted(date.days, amounts))),
  as_period: (date) => defineFunction("as_period", [], () => new Period(date.days, date.days, date.calendar)),
  ...Object.fromEntries(
    PERIOD_UNITS.flatMap((unit) =>
      Object.entries<Getters<DateValue>[string]>({
        [`${unit}_start`]: (date) => date.on(date.period(unit).first),
        [`${unit}_end`]: (date) => date.on(date.period(unit).last),
        [`this_${unit}`]: (date) => date.period(unit),
        [`prev_${unit}`]: (date) => date.period(unit).step(-1),
        [`next_${unit}`]: (date) => date.period(unit).step(1),
      }),
    ),
  ),
});

/** An inclusive run of whole days. One made of whole months steps by months. */
export class Period extends JinjaObject {
  readonly typeName = "period";

  constructor(
    readonly first: number,
    readonly last: number,
    readonly calendar: Calendar,
    private readonly months?: number,
  ) {
    super();
    if (last < first) fail("A period cannot end before it starts.");
  }

  static ofMonths(first: number, months: number, calendar: Calendar): Period {
    return new Period(first, addMonths(first, months) - 1, calendar, months);
  }

  step(direction: 1 | -1): Period {
    if (this.months) return Period.ofMonths(addMonths(this.first, direction * this.months), this.months, this.calendar);
    const shift = direction * (this.last - this.first + 1);
    return new Period(this.first + shift, this.last + shift, this.calendar);
  }

  override attribute(name: string): Value | undefined {
    return periodAttributes.get(name)?.(this);
  }

  override attributeNames(): string[] {
    return [...periodAttributes.keys()];
  }

  override print(): string {
    return `${isoDate(this.first * SECONDS_PER_DAY)} to ${isoDate(this.last * SECONDS_PER_DAY)}`;
  }

  override hash(): string {
    return `period ${this.first} ${this.last}`;
  }
}

const periodAttributes = table<(period: Period) => Value>({
  start: ({ first, calendar }) => new DateValue(first, calendar).start,
  end: ({ last, calendar }) => new DateValue(last, calendar).end,
  first_day: ({ first, calendar }) => new DateValue(first, calendar),
  last_day: ({ last, calendar }) => new DateValue(last, calendar),
  days: ({ first, last }) => BigInt(last - first + 1),
  prev: (period) => period.step(-1),
  next: (period) => period.step(1),
});

/** An instant, shown in its calendar's zone. */
export class DateTimeValue extends JinjaObject implements Instant {
  readonly typeName = "datetime";

  private constructor(
    readonly seconds: number,
    readonly nanos: number,
    readonly offset: number,
    readonly calendar: Calendar,
    /** From a database's timestamp without a zone. */
    readonly naive = false,
  ) {
    super();
  }

  static atInstant({ seconds, nanos }: Instant, calendar: Calendar): DateTimeValue {
    return new DateTimeValue(seconds, nanos, zoneOffset(calendar.timezone)(seconds), calendar);
  }

  static atWallTime(wall: number, nanos: number, calendar: Calendar): DateTimeValue {
    return DateTimeValue.atInstant(
      { seconds: instantOfWallTime(wall, zoneOffset(calendar.timezone)), nanos },
      calendar,
    );
  }

  /** Shows exactly this wall time, even one that the zone's clocks skipped. */
  static naive(wall: number, nanos: number, calendar: Calendar): DateTimeValue {
    const { offset } = DateTimeValue.atWallTime(wall, nanos, calendar);
    return new DateTimeValue(wall - offset, nanos, offset, calendar, true);
  }

  get wall(): number {
    return this.seconds + this.offset;
  }

  get date(): DateValue {
    return new DateValue(Math.floor(this.wall / SECONDS_PER_DAY), this.calendar);
  }

  get secondOfDay(): number {
    return this.wall - this.date.days * SECONDS_PER_DAY;
  }

  get time(): string {
    const digits = String(this.nanos).padStart(9, "0").replace(/000$/, "");
    return clock(this.wall) + (this.nanos === 0 ? "" : `.${digits}`);
  }

  inZone(timezone: string): DateTimeValue {
    if (!isTimezone(timezone)) fail(`"${timezone}" ${TIMEZONE_RULE}.`);
    return DateTimeValue.atInstant(this, { ...this.calendar, timezone });
  }

  /** Days and longer move the wall clock; hours and shorter are elapsed time. */
  add(amounts: readonly (Value | undefined)[]): DateTimeValue {
    const days = shifted(this.date.days, amounts.slice(0, 4));
    const moved =
      days === this.date.days
        ? this
        : DateTimeValue.atWallTime(
            this.date.on(days).days * SECONDS_PER_DAY + this.secondOfDay,
            this.nanos,
            this.calendar,
          );
    const [hours = 0, minutes = 0, seconds = 0] = [4, 5, 6].map((index) =>
      integerArgument(amounts[index] ?? 0n, "add()'s amount"),
    );
    return DateTimeValue.atInstant(
      { seconds: moved.seconds + hours * 3600 + minutes * 60 + seconds, nanos: this.nanos },
      this.calendar,
    );
  }

  /** What it does not have itself, such as `yyyymmdd`, its date answers. */
  override attribute(name: string): Value | undefined {
    return dateTimeAttributes.get(name)?.(this) ?? this.date.attribute(name);
  }

  override attributeNames(): string[] {
    return [...new Set([...dateTimeAttributes.keys(), ...dateAttributes.keys()])];
  }

  override print(): string {
    return `${isoDate(this.wall)} ${this.time}`;
  }

  override hash(): string {
    return `instant ${this.seconds} ${this.nanos}`;
  }

  override compare(other: Value): number | undefined {
    const instant = other instanceof DateValue ? other.start : other;
    return instant instanceof DateTimeValue ? this.seconds - instant.seconds || this.nanos - instant.nanos : undefined;
  }
}

const dateTimeAttributes = table<(time: DateTimeValue) => Value>({
  date: ({ date }) => date,
  time: ({ time }) => time,
  hour: ({ secondOfDay }) => BigInt(Math.floor(secondOfDay / 3600)),
  minute: ({ secondOfDay }) => BigInt(Math.floor(secondOfDay / 60) % 60),
  second: ({ secondOfDay }) => BigInt(secondOfDay % 60),
  timezone: ({ calendar }) => calendar.timezone,
  offset: ({ offset }) => offsetText(offset),
  iso: ({ wall, time, offset }) => `${isoDate(wall)}T${time}${offsetText(offset)}`,
  unix: ({ seconds }) => BigInt(seconds),
  unix_ms: ({ seconds, nanos }) => BigInt(seconds) * 1000n + BigInt(Math.floor(nanos / 1e6)),
  utc: (time) => time.inZone("UTC"),
  tz: (time) => defineFunction("tz", ["name"], ([name]) => time.inZone(stringArgument(name, "The timezone"))),
  format: ({ wall, nanos, offset, calendar }) =>
    defineFunction("format", ["pattern"], ([pattern]) =>
      compileStrftime(stringArgument(pattern, "The format"))(wall, nanos, offset, calendar.timezone),
    ),
  add: (time) =>
    defineFunction("add", ["days?", "weeks?", "months?", "years?", "hours?", "minutes?", "seconds?"], (amounts) =>
      time.add(amounts),
    ),
});
