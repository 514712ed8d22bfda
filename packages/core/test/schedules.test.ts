import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listOccurrences } from "../src/index.js";
import { shardOf } from "../src/project/selection.js";
import { project, refusal, report } from "./support/project.js";

const CHICAGO = "America/Chicago";
const scheduled = (timing, yaml, more = {}) =>
  project(
    {
      ...report("select 1", yaml),
      "schedules.yml": [{ name: "s", report: "r", timezone: CHICAGO, ...timing }],
      ...more,
    },
    { DRE_RUN_DATE: "" },
  );
const listing = (subject, options) =>
  listOccurrences(subject.optionsOf({ from: "2029-01-01T06:00:00Z", to: "2029-12-31", ...options }));
const datesOf = async (timing, limit) =>
  (await listing(scheduled(timing), { limit })).occurrences.map(({ run_date }) => run_date.slice(5)).join(" ");

describe("firings", () => {
  test.each([
    [{ cron: "0 8 10,20 * fri" }, "01-05 01-10 01-12 01-19 01-20 01-26"],
    [{ cron: "0 8 */10 * wed" }, "01-31 02-21 03-21 04-11"],
    [{ cron: "@monthly" }, "01-01 02-01"],
    [{ cron: "0 8 5/15 JAN *" }, "01-05 01-20"],
    [{ cron: "0 8 * * 7" }, "01-07 01-14"],
    [{ cron: "0 8 * * 3/2" }, "01-03 01-05 01-07 01-10"],
    [{ rrule: "FREQ=MONTHLY;BYDAY=3TH" }, "01-18 02-15 03-15"],
    [{ rrule: "RRULE:FREQ=MONTHLY;BYMONTHDAY=-2" }, "01-30 02-27 03-30"],
    [{ rrule: "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=3" }, "01-03 02-05 03-05 04-04"],
    [{ rrule: "FREQ=WEEKLY;INTERVAL=3;BYDAY=WE", starting: "2028-12-20" }, "01-10 01-31 02-21"],
    [{ every: { days: 9 }, starting: "2028-12-28" }, "01-06 01-15 01-24 02-02"],
    [{ every: { months: 1 }, starting: "2029-01-30" }, "01-30 02-28 03-30 04-30"],
    [
      { cron: "0 8 * * mon", except: ["2029-01-01", "2029-01-08"], also: ["2029-01-03", "2029-01-08"] },
      "01-03 01-08 01-15",
    ],
  ])("%j begins %s", async (timing, dates) => expect(await datesOf(timing, dates.split(" ").length)).toBe(dates));

  test.each([
    [{ rrule: "FREQ=DAILY;COUNT=4", starting: "2028-12-30" }, "01-01 01-02"],
    [{ rrule: "FREQ=DAILY;COUNT=3", starting: "2029-01-01", except: ["2029-01-02"] }, "01-01 01-03"],
    [{ rrule: "FREQ=WEEKLY;BYDAY=TU;UNTIL=20290116", at: "14:00" }, "01-02 01-09 01-16"],
    [{ rrule: "FREQ=YEARLY;BYWEEKNO=20" }, "05-14 05-15 05-16 05-17 05-18 05-19 05-20"],
  ])("%j is only %s", async (timing, dates) => expect(await datesOf(timing)).toBe(dates));

  test.each([
    ["15,45 2 * * *", "2029-03-11", "2029-03-11T08:00:00Z"],
    ["15 1 * * *", "2029-11-04", "2029-11-04T06:15:00Z"],
  ])("%s fires once as the clocks change on %s", async (cron, from, instant) => {
    const { occurrences } = await listing(scheduled({ cron }), { from, to: `${from}T23:00:00Z` });
    expect(occurrences.map(({ fires_at }) => fires_at)).toEqual([instant]);
  });

  test("do not depend on the window that they are listed in", async () => {
    const timings = [
      { cron: "30 1,2 * * sun" },
      { rrule: "FREQ=HOURLY;INTERVAL=7", starting: "2020-05-05", at: "01:10" },
      { every: { weeks: 3 }, starting: "2001-02-03", at: "23:30" },
    ];
    for (const timing of timings) {
      const subject = scheduled(timing);
      const instants = async (options) => (await listing(subject, options)).occurrences.map(({ fires_at }) => fires_at);
      const whole = await instants();
      for (const date of fc.sample(
        fc.date({ min: new Date("2029-01-02"), max: new Date("2029-12-30"), noInvalidDate: true }),
        { seed: 9, numRuns: 4 },
      )) {
        const cut = `${date.toISOString().slice(0, 19)}Z`;
        expect([...(await instants({ to: cut })), ...(await instants({ from: cut }))]).toEqual(whole);
      }
    }
  });
});

test.each([
  [{ cron: "0 0 8 * * *" }, "schedule-seconds"],
  [{ cron: "0 8 L * *" }, "invalid-schedule"],
  [{ cron: "0 17-9 * * *" }, "invalid-schedule"],
  [{ cron: "0 8 30 feb *" }, "schedule"],
  [{ cron: "0 8 * * *", at: "08:00" }, "invalid-schedule"],
  [{ cron: "0 8,9 * * *", also: ["2029-01-01"] }, "invalid-schedule"],
  [{ every: { days: 1 }, at: "08:00" }, "schedule"],
  [{ rrule: "FREQ=MINUTELY" }, "schedule-too-frequent"],
  [{ rrule: "FREQ=WEEKLY", at: "08:00" }, "schedule-needs-anchor"],
  [{ rrule: "FREQ=WEEKLY;BYMONTHDAY=3", at: "08:00" }, "schedule-not-expandable"],
  [{ rrule: "FREQ=DAILY" }, "~schedule-no-time"],
  [{ timing: "absent", timezone: undefined }, "unknown-timing"],
  [{ cron: "@daily", report: undefined, select: "tag:absent" }, "selector-matches-nothing"],
])("%j is refused as %s, with its line", async (timing, code) => {
  const [problem, ...others] = await scheduled(timing).problems();
  expect([problem, others]).toEqual([
    expect.stringMatching(new RegExp(`^${code.startsWith("~") ? "" : "[\\w-]*"}${code}[\\w-]* schedules.yml:\\d`)),
    [],
  ]);
});

describe("the listing", () => {
  const sets = { sets: [{ name: "lakeside" }, { name: "harbor" }], default_set: "lakeside" };
  const weekly = (more) =>
    scheduled({ timing: "friday", timezone: undefined, vars: { span: "week" }, ...more }, sets, {
      "timings.yml": { friday: { cron: "30 21 * * fri", timezone: CHICAGO } },
      "profiles.yml": null,
    });

  test("splits into one invocation for each Binding", async () => {
    const subject = weekly();
    const { occurrences, complete } = await listing(subject, { split: true, limit: 1 });
    expect([occurrences.length, complete, subject.has("target")]).toEqual([2, true, false]);
    expect(occurrences[0]).toEqual({
      key: "s/2029-01-06T03:30:00Z/r/harbor",
      schedule: "s",
      timing: "friday",
      fires_at: "2029-01-06T03:30:00Z",
      fires_at_local: "2029-01-05T21:30:00-06:00",
      timezone: CHICAGO,
      run_date: "2029-01-05",
      bindings: [{ report: "r", set: "harbor", binding: "harbor" }],
      vars: { span: "week" },
      invocation: {
        argv: ["dre", "run", "--schedule", "s", "-s", "r", "--set", "harbor"],
        env: { DRE_RUN_AT: "2029-01-06T03:30:00Z", DRE_RUN_DATE: "2029-01-05" },
      },
    });
  });

  test("hashes the definition and not the window, and lists a paused schedule with no firings", async () => {
    const [first, later, paused] = [
      await listing(weekly()),
      await listing(weekly(), { from: "2029-06-01" }),
      await listing(weekly({ enabled: false })),
    ];
    expect(later.project_hash).toBe(first.project_hash);
    expect(paused.schedules.s.definition_hash).not.toBe(first.schedules.s.definition_hash);
    expect(paused.occurrences).toEqual([]);
  });

  test.each([{ to: "2031-01-01" }, { from: "soon" }, { schedules: ["absent"] }])("refuses %j", async (options) => {
    expect(await refusal(listing(weekly(), options))).not.toBe("started");
  });
});

describe("running a schedule", () => {
  const destination = {
    profile: "store",
    path: "{{ run.set }}-{{ run.date.iso }}-{{ run.now.format('%H%M') }}-{{ var('span') }}.csv",
  };
  const nightly = () =>
    scheduled(
      { cron: "30 21 * * *", vars: { span: "day" } },
      { sets: [{ name: "a" }, { name: "b" }], output: { destination } },
    );
  const at = (instant, options) => ({ schedule: "s", env: { DRE_RUN_AT: instant }, ...options });
  const paths = (subject) => subject.arrived().map(({ path }) => path);

  test("--if-due renders for the firing, once, and otherwise does nothing", async () => {
    const subject = nightly();
    expect(await subject.run(at("2029-01-06T05:00:00Z", { ifDue: true }))).toMatchObject({
      status: "success",
      bindings: [],
    });
    for (const instant of ["2029-01-06T03:41:00Z", "2029-01-06T04:20:00Z"])
      await subject.run(at(instant, { ifDue: true }));
    await subject.run(at("2029-01-07T05:00:00Z", { ifDue: "2h", set: "b" }));
    expect(paths(subject)).toEqual([
      "a-2029-01-05-2130-day.csv",
      "b-2029-01-05-2130-day.csv",
      "b-2029-01-06-2130-day.csv",
    ]);
  });

  test("--once finishes a failed firing, and remembers it after its run is pruned", async () => {
    const subject = nightly().faults({ store: { times: 1, only: "b-", error: {} } });
    const statuses = [];
    for (const day of ["06", "06", "07", "06"])
      statuses.push((await subject.run(at(`2029-01-${day}T03:30:00Z`, { once: true }))).status);
    expect(statuses).toEqual(["error", "success", "success", "success"]);
    expect(paths(subject).map((path) => path.slice(0, 12))).toEqual([
      "a-2029-01-05",
      "b-2029-01-05",
      "a-2029-01-06",
      "b-2029-01-06",
    ]);
  });

  test("refuses a Binding outside it", async () => {
    expect(await refusal(nightly().run({ schedule: "s", set: "c" }))).not.toBe("started");
  });
});

test("shards are disjoint and complete, and an empty one succeeds", async () => {
  const names = fc.uniqueArray(
    fc.stringMatching(/^[a-z]{1,8}$/).filter((name) => name !== "all"),
    { minLength: 1, maxLength: 12 },
  );
  for (const [sets, count] of fc.sample(fc.tuple(names, fc.integer({ min: 1, max: 6 })), { seed: 4, numRuns: 8 })) {
    const subject = project(report("select 1", { sets: sets.map((name) => ({ name })) }));
    const ran = [];
    for (let index = 0; index < count; index++) {
      const { status, bindings } = await subject.run({ set: "all", dryRun: true, shard: `${index}/${count}` });
      expect(status).toBe("success");
      // A Binding's shard depends on its name alone, so adding a report moves no other.
      expect(bindings.filter(({ results }) => shardOf("r", results.set, count) !== index)).toEqual([]);
      ran.push(...bindings.map(({ results }) => results.set));
    }
    expect([ran.length, new Set(ran)]).toEqual([sets.length, new Set(sets)]);
  }
});
