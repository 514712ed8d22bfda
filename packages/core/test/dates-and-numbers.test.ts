import { describe, expect, test } from "vitest";
import { expectAll } from "./support/expressions.js";
import { project, rendered, report, settings } from "./support/project.js";

const toronto = (more) => settings({ timezone: "America/Toronto", ...more });

describe("dates", () => {
  test("a date and its periods", () => {
    const pairs = Object.entries({
      "year ~ run.date.month ~ run.date.day ~ run.date.quarter": "20283141",
      weekday: "2",
      "week ~ '/' ~ run.date.week_year": "11/2028",
      day_of_year: "74",
      days_in_month: "31",
      month_name: "March",
      iso: "2028-03-14",
      yyyymmdd: "20280314",
      yyyymm: "202803",
      ddmmyyyy: "14032028",
      "yyyy ~ run.date.mm ~ run.date.dd": "20280314",
      "format('%a %-d %b %Y %%')": "Tue 14 Mar 2028 %",
      prev_day: "2028-03-13",
      next_day: "2028-03-15",
      "add(days=-45)": "2028-01-29",
      "add(weeks=2)": "2028-03-28",
      week_start: "2028-03-13",
      week_end: "2028-03-19",
      month_start: "2028-03-01",
      month_end: "2028-03-31",
      quarter_end: "2028-03-31",
      year_start: "2028-01-01",
      next_week: "2028-03-20 to 2028-03-26",
      next_month: "2028-04-01 to 2028-04-30",
      this_quarter: "2028-01-01 to 2028-03-31",
      next_quarter: "2028-04-01 to 2028-06-30",
      this_year: "2028-01-01 to 2028-12-31",
      prev_year: "2027-01-01 to 2027-12-31",
      "prev_month.next": "2028-03-01 to 2028-03-31",
      "add(days=16, months=-1)": "2028-03-01",
      quarter_start: "2028-01-01",
      year_end: "2028-12-31",
      start: "2028-03-14 00:00:00",
      end: "2028-03-14 23:59:59.999999",
      unix: "1836619200",
      unix_ms: "1836619200000",
      "as_period().days": "1",
      prev_week: "2028-03-06 to 2028-03-12",
      prev_quarter: "2027-10-01 to 2027-12-31",
      next_year: "2029-01-01 to 2029-12-31",
      "prev_month.end": "2028-02-29 23:59:59.999999",
      "prev_month.start.date": "2028-02-01",
      "prev_month.days": "29",
      "prev_month.prev.last_day": "2028-01-31",
      "this_month.start.utc": "2028-03-01 05:00:00",
      "start.utc": "2028-03-14 04:00:00",
    });
    return expectAll(
      pairs.map(([attribute, value]) => [`run.date.${attribute}`, value]),
      toronto({ locale: "de" }),
    );
  });

  test("a datetime", () => {
    const pairs = [
      ["run.now", "2028-03-14 22:45:00"],
      ["run.date", "2028-03-14"],
      ["run.scheduled_at.iso", "2028-03-14T22:45:00-04:00"],
      ["run.now.time ~ run.now.offset ~ run.now.timezone", "22:45:00-04:00America/Toronto"],
      ["[run.now.hour, run.now.minute, run.now.second, run.now.day]", "[22, 45, 0, 14]"],
      ["[run.now.date, run.now.year, run.now.month, run.now.unix]", "[2028-03-14, 2028, 3, 1836701100]"],
      ["run.now.utc", "2028-03-15 02:45:00"],
      ["run.now.add(years=1, weeks=1, minutes=1, seconds=1)", "2029-03-21 22:46:01"],
      ["run.now.add(days=-3).time ~ ' ' ~ run.now.add(hours=-72).time", "22:45:00 21:45:00"],
      ["datetime('2028-07-09 08:00:00Z') ~ ' ' ~ datetime(run.date)", "2028-07-09 04:00:00 2028-03-14 00:00:00"],
      ["run.now.unix_ms", "1836701100000"],
      ["run.now.tz('Asia/Tokyo')", "2028-03-15 11:45:00"],
      ["run.now.format('%Hh%M %z')", "22h45 -0400"],
      ["run.now.add(hours=2)", "2028-03-15 00:45:00"],
      ["run.now.add(days=-3).offset", "-05:00"],
      ["datetime('2028-03-12 02:30:00')", "2028-03-12 03:00:00"],
      ["datetime('2028-11-05 01:30:00').offset", "-04:00"],
      ["'2028-07-09 08:00:00+02:00' | as_datetime", "2028-07-09 02:00:00"],
      ["run.now > run.date and run.date < date(2029, 1, 1)", "True"],
    ];
    return expectAll(pairs, toronto(), { env: { DRE_RUN_AT: "2028-03-15T02:45:00Z", DRE_RUN_DATE: "" } });
  });

  test("DRE_RUN_DATE does not move run.now, and without either variable both are the present", async () => {
    const at = { DRE_RUN_AT: "2028-03-15T02:45:00Z", DRE_RUN_DATE: "2020-01-01" };
    expect(await rendered("{{ run.date }} {{ run.now }}", {}, { env: at })).toBe("2020-01-01 2028-03-15 02:45:00");
    const before = Date.now();
    const options = { env: { DRE_RUN_DATE: "" }, timezone: "Pacific/Kiritimati" };
    const [now, isToday] = (await rendered("{{ run.now.unix_ms }} {{ run.date == run.now.date }}", {}, options)).split(
      " ",
    );
    expect([Number(now) >= before, Number(now) <= Date.now(), isToday]).toEqual([true, true, "True"]);
  });

  test("constructors and named periods", () => {
    const pairs = [
      ["date(2028, 3, 31).add(months=-1)", "2028-02-29"],
      ["date('2028-02-29').add(years=1)", "2029-02-28"],
      ["['20280709' | as_date, 20280709 | as_date]", "[2028-07-09, 2028-07-09]"],
      ["'2028-07-01T01:15:00Z' | as_date", "2028-06-30"],
      ["month_of(2028, 2).days ~ ' ' ~ quarter_of(2028, 3).first_day ~ ' ' ~ year_of(2028).days", "29 2028-07-01 366"],
      ["week_of(2028, 20)", "2028-05-15 to 2028-05-21"],
      ["date_range('2028-04-01', '2028-04-10').next", "2028-04-11 to 2028-04-20"],
      ["period('yesterday')", "2028-03-13 to 2028-03-13"],
      ["period('last_month')", "2028-02-01 to 2028-02-29"],
      ["period('today')", "2028-03-14 to 2028-03-14"],
      ["period('last_week')", "2028-03-06 to 2028-03-12"],
      ["period('this_month')", "2028-03-01 to 2028-03-31"],
      ["period('this_quarter')", "2028-01-01 to 2028-03-31"],
      ["period('last_quarter')", "2027-10-01 to 2027-12-31"],
      ["period('this_year')", "2028-01-01 to 2028-12-31"],
      ["period('last_year')", "2027-01-01 to 2027-12-31"],
      ["period('ytd', as_of=date(2028, 5, 2))", "2028-01-01 to 2028-05-02"],
      ["period('last_n_days', n=10).next", "2028-03-14 to 2028-03-23"],
      ["date_range(run.date, date(run.date.next_day)).days", "2"],
      ["[date('2028-01-01').week, date('2029-12-31').week_year]", "[52, 2030]"],
      ["period('qtd')", "2028-01-01 to 2028-03-14"],
      ["period('mtd').prev", "2028-02-16 to 2028-02-29"],
      ["period('last_n_days', n=10)", "2028-03-04 to 2028-03-13"],
      ["period('last_n_months', n=3)", "2027-12-01 to 2028-02-29"],
      ["period('last_n_months', n=3).prev", "2027-09-01 to 2027-11-30"],
      ["period('this_week', as_of='2028-01-01')", "2027-12-27 to 2028-01-02"],
      ["[date('2028-01-02').week, date('2028-01-02').week_year, date('2029-12-31').week]", "[52, 2027, 1]"],
      ["run.scheduled_at is none and run.set is none and run.schedule is none", "True"],
    ];
    return expectAll(pairs, toronto());
  });

  test("US weeks", () => {
    const pairs = [
      [
        "['2028-01-01', '2028-01-02', '2028-03-14', '2029-12-31'] | map('as_date') | map(attribute='week') | list",
        "[1, 2, 12, 53]",
      ],
      ["run.date.this_week ~ ' ' ~ run.date.weekday", "2028-03-12 to 2028-03-18 2"],
      ["week_of(2028, 12).first_day", "2028-03-12"],
    ];
    return expectAll(pairs, toronto({ week_start: "sunday", week_numbering: "us" }));
  });

  test.each([
    [{ week_start: "sunday", week_numbering: "iso" }, "52 2027 2028-01-02"],
    [{ week_start: "monday", week_numbering: "us" }, "1 2028 2027-12-27"],
  ])("Sunday 2 January under %j", async (weeks, expected) => {
    const template = "{% set d = date(2028, 1, 2) %}{{ d.week }} {{ d.week_year }} {{ d.week_start }}";
    expect(await rendered(template, settings(weeks))).toBe(expected);
  });

  test.each([
    "date(2027, 2, 29)",
    "date_range('2028-02-02', '2028-02-01')",
    "period('fortnight')",
    "period('last_n_days')",
    "period('last_n_days', n=0)",
    "run.now.tz('EST')",
    "run.date.format('%Q')",
    "week_of(2028, 53)",
  ])("%s is an error", async (expression) => expect(await rendered(`{{ ${expression} }}`)).toMatch(/^parse-failed/));
});

describe("number filters", () => {
  const expressions = [
    "48250.5 | number",
    "-7310.456 | number(2)",
    "0.1875 | percent",
    "1500 | signed",
    "-64 | signed",
    "0 | signed",
    "0.07 | percent | signed",
    "48250 | currency('EUR')",
    "19.5 | currency('GBP', 2)",
    "8640000 | compact",
  ];

  test.each([
    ["en", "48,251 -7,310.46 18.8% +1,500 −64 0 +7.0% €48,250 £19.50 8.6M"],
    ["de_DE", "48.251 -7.310,46 18,8_% +1.500 −64 0 +7,0_% 48.250_€ 19,50_£ 8,6M"],
    ["de-CH", "48'251 -7'310.46 18.8% +1'500 −64 0 +7.0% €_48'250 £_19.50 8.6M"],
    ["fr-BE", "48_251 -7_310,46 18,8_% +1_500 −64 0 +7,0_% 48_250_€ 19,50_£ 8,6M"],
    ["pt-BR", "48.251 -7.310,46 18,8% +1.500 −64 0 +7,0% €_48.250 £_19,50 8,6M"],
  ])("in %s", (locale, expected) =>
    expectAll(
      expected.split(" ").map((value, index) => [expressions[index], value]),
      settings({ locale }),
    ),
  );

  test.each([
    ["en ja zh ko es-MX es-US EN-au", "1,234.5 12.5% €1,234"],
    ["de es da de-AT", "1.234,5 12,5_% 1.234_€"],
    ["it", "1.234,5 12,5% 1.234_€"],
    ["nl pt-BR", "1.234,5 12,5% €_1.234"],
    ["fr sv nb no fi cs", "1_234,5 12,5_% 1_234_€"],
    ["pt pl fr-CH", "1_234,5 12,5% 1_234_€"],
    ["de-CH it-CH", "1'234.5 12.5% €_1'234"],
  ])("%s write %s", async (locales, expected) => {
    const sets = locales.split(" ").map((locale) => ({ name: locale, locale }));
    const subject = project(
      report("{{ 1234.5 | number(1) }} {{ 0.125 | percent }} {{ 1234 | currency('EUR') }}", { sets }),
    );
    await subject.compile({ set: "all" });
    for (const { name } of sets)
      expect(subject.read(`target/compiled/r/${name}/q.sql`).replaceAll("\u00a0", "_"), name).toBe(expected);
  });

  test("edges", () =>
    expectAll([
      ["2.675 | number(2)", "2.68"],
      ["-0.004 | number(decimals=2)", "0.00"],
      ["none | number", ""],
      ["'3.25' | number(1)", "3.3"],
      ["9007199254740993 | number", "9,007,199,254,740,993"],
      ["-12 | currency('EUR')", "-€12"],
      ["12 | currency('AUD') ~ ' ' ~ 12 | currency('CHF')", "A$12 CHF_12"],
      ["[999, 999950, 2000, -1500000000] | map('compact') | join(' ')", "999 1M 2K -1.5B"],
      ["-2.5 | number ~ ' ' ~ 0 | percent | signed ~ ' ' ~ -0.4 | signed", "-3 0.0% 0"],
      ["1 | currency('USD') ~ 1 | currency('JPY') ~ 1 | currency('SEK')", "$1¥1kr_1"],
      ["[1500, 2 * 10 ** 12] | map('compact') | join(' ')", "1.5K 2T"],
      ["[none | percent, none | signed, none | currency('EUR'), none | compact] | join", ""],
      ["-0.5 | percent | signed", "−50.0%"],
    ]));

  test.each(["'nan' | number", "'inf' | percent", "[1] | compact", "true | signed"])(
    "%s names the filter",
    async (expression) => {
      expect(await rendered(`{{ ${expression} }}`)).toContain(`filter ${expression.split(" ").at(-1)}`);
    },
  );
});
