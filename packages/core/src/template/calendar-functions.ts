import {
  defineFunction,
  describe,
  fail,
  integerArgument,
  isText,
  type Operation,
  operation,
  plain,
  stringArgument,
  table,
  type Value,
} from "@dre/jinja";
import { addMonths, daysFromCivil, isRealDate, weekdayOf } from "../data/calendar.js";
import { parseDate, parseTimestamp } from "../data/temporal.js";
import { suggestion } from "../errors/nearest.js";
import { type Calendar, DateTimeValue, DateValue, PERIOD_UNITS, Period, type PeriodUnit } from "./dates.js";

function toDateTime(value: Value, calendar: Calendar): DateTimeValue {
  if (value instanceof DateTimeValue) return value;
  if (value instanceof DateValue) return value.start;
  if (!isText(value) && typeof value !== "bigint") return fail(`Expected a date or its text, not ${describe(value)}.`);
  const text = typeof value === "bigint" ? String(value) : plain(value).trim();
  const time = parseTimestamp(text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3"));
  if (!time) return fail(`"${text}" is not a real date. Write YYYY-MM-DD, with a time after it if you need one.`);
  if (time.offset === undefined) return DateTimeValue.atWallTime(time.seconds, time.nanos, calendar);
  return DateTimeValue.atInstant({ seconds: time.seconds - time.offset, nanos: time.nanos }, calendar);
}

function toDate(value: Value, calendar: Calendar): DateValue {
  const days = isText(value) ? parseDate(plain(value)) : undefined;
  if (days !== undefined) return new DateValue(days, calendar);
  return value instanceof DateValue ? value : toDateTime(value, calendar).date;
}

function dateOf(parts: readonly Value[], calendar: Calendar): DateValue {
  const [year = 0, month = 1, day = 1] = parts.map((part) => integerArgument(part, "A part of a date"));
  if (!isRealDate(year, month, day)) fail(`${year}-${month}-${day} is not a real date.`);
  return new DateValue(daysFromCivil(year, month, day), calendar);
}

function weekOf(year: Value, weekValue: Value, calendar: Calendar): Period {
  const week = integerArgument(weekValue, "The week");
  const isIso = calendar.weekNumbering === "iso";
  // 4 January is always in ISO week 1.
  const anchor = dateOf([year, 1n, isIso ? 4n : 1n], calendar);
  const first = (isIso ? anchor.days - weekdayOf(anchor.days) + 1 : anchor.period("week").first) + (week - 1) * 7;
  const start = anchor.on(first);
  if (week < 1 || (week > 1 && start.week.year !== Number(year))) fail(`${Number(year)} has no week ${week}.`);
  return start.period("week");
}

const toDateSoFar = (unit: PeriodUnit) => (day: DateValue) =>
  new Period(day.period(unit).first, day.days, day.calendar);

const namedPeriods = table<(day: DateValue, count: () => number) => Period>({
  today: ({ days, calendar }) => new Period(days, days, calendar),
  yesterday: ({ days, calendar }) => new Period(days - 1, days - 1, calendar),
  ...Object.fromEntries(
    PERIOD_UNITS.flatMap((unit) => [
      [`this_${unit}`, (day: DateValue) => day.period(unit)],
      [`last_${unit}`, (day: DateValue) => day.period(unit).step(-1)],
    ]),
  ),
  mtd: toDateSoFar("month"),
  qtd: toDateSoFar("quarter"),
  ytd: toDateSoFar("year"),
  last_n_days: ({ days, calendar }, count) => new Period(days - count(), days - 1, calendar),
  last_n_months: (day, count) => Period.ofMonths(addMonths(day.period("month").first, -count()), count(), day.calendar),
});

function namedPeriod(nameValue: Value, n: Value | undefined, day: DateValue): Period {
  const name = stringArgument(nameValue, "The period's name");
  const make =
    namedPeriods.get(name) ??
    fail(`There is no period "${name}". ${suggestion(name, namedPeriods.keys(), "Known", 20)}`);
  return make(day, () =>
    typeof n === "bigint" && n > 0n ? Number(n) : fail(`period('${name}') needs n=, a whole number of at least 1.`),
  );
}

/** Each is made for the run's date, which carries the calendar. */
export const calendarFunctions = table<(today: DateValue) => Value>({
  date: ({ calendar }) =>
    defineFunction("date", ["year", "month?", "day?"], ([first, month, day]) =>
      month === undefined
        ? toDate(first, calendar)
        : dateOf([first, month, day ?? fail("date() needs a day too.")], calendar),
    ),
  datetime: ({ calendar }) => defineFunction("datetime", ["text"], ([text]) => toDateTime(text, calendar)),
  month_of: ({ calendar }) =>
    defineFunction("month_of", ["year", "month"], (parts) => dateOf(parts, calendar).period("month")),
  year_of: ({ calendar }) => defineFunction("year_of", ["year"], (parts) => dateOf(parts, calendar).period("year")),
  quarter_of: ({ calendar }) =>
    defineFunction("quarter_of", ["year", "quarter"], ([year, quarterValue]) => {
      const quarter = integerArgument(quarterValue, "The quarter");
      if (quarter < 1 || quarter > 4) fail("The quarter must be 1, 2, 3 or 4.");
      return dateOf([year, BigInt(quarter * 3)], calendar).period("quarter");
    }),
  week_of: ({ calendar }) =>
    defineFunction("week_of", ["year", "week"], ([year, week]) => weekOf(year, week, calendar)),
  date_range: ({ calendar }) =>
    defineFunction(
      "date_range",
      ["start", "end"],
      ([start, end]) => new Period(toDate(start, calendar).days, toDate(end, calendar).days, calendar),
    ),
  period: (today) =>
    defineFunction("period", ["name", "n?", "as_of?"], ([name, n, asOf = null]) =>
      namedPeriod(name, n, asOf === null ? today : toDate(asOf, today.calendar)),
    ),
});

export function calendarFilters(calendar: Calendar): Record<string, Operation> {
  return {
    as_date: operation([], (value) => (value === null ? null : toDate(value, calendar))),
    as_datetime: operation([], (value) => (value === null ? null : toDateTime(value, calendar))),
  };
}
