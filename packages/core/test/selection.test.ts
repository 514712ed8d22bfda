import { describe, expect, test } from "vitest";
import { project, refusal, report, settings } from "./support/project.js";

describe("Sets", () => {
  const three = { a: "select 1", b: "select 2", c: "select 3" };

  test("exclude, queries and tab_names reshape the query list", async () => {
    const subject = project(
      report(three, {
        queries: [{ query: "a", tab_name: "First", anchor: "B2" }, "b", "c"],
        output: { format: "xlsx", queries: ["a", "b", "c"] },
        sets: [
          { name: "less", exclude: ["b"], tab_names: { a: "Renamed" } },
          { name: "swapped", queries: ["c", { query: "a", header: false }] },
        ],
      }),
    );
    expect(await subject.binding("r", 0)).toMatchObject({
      queries: [{ query: "a", tab_name: "Renamed" }, { query: "c" }],
      outputs: [{ queries: ["a", "c"] }],
    });
    expect((await subject.binding("r", 1)).queries).toMatchObject([
      { query: "c" },
      { query: "a", tab_name: "First", anchor: "B2", header: false },
    ]);
  });

  test("a query's xlsx keys mean nothing to csv", async () => {
    const queries = [{ query: "a", anchor: "C3", header: false, autofit: false }, "b"];
    const subject = project(
      report({ a: "select 1 as n", b: "select 2" }, { queries, sets: [{ name: "s", exclude: ["b"] }] }),
    );
    expect((await subject.runOne()).read("r.csv")).toBe("n\n1\n");
  });

  test("a shared Set that the report does not list brings its values, and an ad hoc one a notice", async () => {
    const subject = project({ ...report("select 1"), "sets.yml": { north: { profile: "slow", vars: { v: "n" } } } });
    expect(await subject.runOne({ set: "north" })).toMatchObject({ profile: "slow", vars: { v: "n" } });
    expect(subject.said("warn")).toBe("");
    await subject.run({ set: "trial", profile: "slow" });
    expect(subject.said("warn")).toContain('"trial" is not a declared Set');
  });

  test.each([
    ["validate", {}, "east,west"],
    ["validate", { set: "west" }, "west"],
    ["compile", {}, "east"],
    ["compile", { set: "all" }, "east,west"],
    ["compile", { schedule: "both" }, "east,west"],
    ["compile", { schedule: "both", set: "west" }, "west"],
    ["compile", { schedule: "one" }, "west"],
    ["compile", { schedule: "one", set: "east" }, "invalid-selector"],
    ["compile", { schedule: "absent" }, "invalid-selector"],
  ])("%s with %j covers %s", async (command, options, expected) => {
    const subject = project({
      ...report("select 1", { sets: [{ name: "east" }, { name: "west" }], default_set: "east" }),
      ...settings({ default_set: "west" }),
      "schedules.yml": [
        { name: "both", report: "r", cron: "@daily" },
        { name: "one", report: "r", set: "west", cron: "@daily" },
      ],
    });
    const covered = await subject[command](options).then(
      ({ bindings }) => bindings.map(({ set }) => set).join(),
      (error) => error.diagnostics[0].code,
    );
    expect(covered).toBe(expected);
  });

  const setsRun = async (yaml, options, more = {}) => {
    const subject = project({
      ...report("select 1", yaml),
      "sets.yml": { east: {}, west: {}, north: { vars: { v: "n" } } },
      ...more,
    });
    return subject.run(options).then(
      ({ bindings }) => bindings.map(({ results }) => results.binding).join(),
      (error) => error.diagnostics[0].code,
    );
  };
  const two = { sets: ["east", "west"] };

  test.each([
    [{}, {}, "default"],
    [{}, { set: "all" }, "default"],
    [{ sets: ["east"] }, {}, "east"],
    [{ ...two, default_set: "west" }, {}, "west"],
    [two, {}, "invalid-selector"],
    [two, { chooseSet: async () => "west" }, "west"],
    [two, { set: "all" }, "east,west"],
    [two, { set: "north" }, "north"],
    [two, { set: "trial" }, "invalid-selector"],
    [two, { set: "trial", vars: { v: "1" } }, "trial"],
    [two, { set: "trial", profile: "other" }, "trial"],
    [two, { set: "eats", vars: { v: "1" } }, "invalid-selector"],
    [two, { set: "../x", vars: { v: "1" } }, "invalid-selector"],
  ])("%j with %j runs %s", async (yaml, options, expected) => {
    expect(await setsRun(yaml, options)).toBe(expected);
  });

  test("the project's default_set counts only where a report lists it", async () => {
    expect(await setsRun(two, {}, settings({ default_set: "west" }))).toBe("west");
    expect(await setsRun(two, {}, settings({ default_set: "north" }))).toBe("invalid-selector");
  });
});

describe("selectors", () => {
  const at = (folder, name, yaml = {}, sql = "select 1") => ({
    [`reports/${folder}/${name}.yml`]: { name, queries: [`${name}_q`], ...yaml },
    [`reports/${folder}/${name}_q.sql`]: sql,
  });
  const files = {
    ...at("ops/berths", "berths", { tags: ["harbour"] }, "select * from {{ calls() }}"),
    ...at("ops/feeds", "tides"),
    ...at("ops/feeds/eu", "dues", {}, "select * from {{ source('port', 'dues') }}"),
    ...at("finance/eu", "feeds"),
    "macros/m.sql": "{% macro calls() %}{{ source('port', 'calls') }}{% endmacro %}",
    "sources.yml": {
      sources: [{ name: "port", tags: "sourced", tables: [{ name: "calls" }, { name: "dues" }, { name: "idle" }] }],
    },
    ...settings({ reports: { ops: { feeds: { "+tags": ["feeds"] } } } }),
  };

  test.each([
    [[], "berths dues feeds tides"],
    [["berths"], "berths"],
    [["ops"], "berths dues tides"],
    [["ops.feeds"], "dues tides"],
    [["finance.eu.feeds"], "feeds"],
    [["folder:ops/feeds"], "dues tides"],
    [["folder:feeds"], "dues tides"],
    [["tag:harbour"], "berths"],
    [["source:port"], "berths dues"],
    [["source:port.calls"], "berths"],
    [["tides,berths;dues tides", "berths"], "berths dues tides"],
    [["feeds"], "ambiguous-selector"],
    [["eu"], "ambiguous-selector"],
    [["berths", "tag:harbor"], "selector-matches-nothing"],
    [["source:port.idle"], "selector-matches-nothing"],
    [["source:port.cals"], "unknown-source"],
    [["tag:feeds"], "dues tides"],
    [["tag:sourced"], "selector-matches-nothing"],
    [["folder:tides"], "selector-matches-nothing"],
    [["source:prot"], "unknown-source"],
    [["tags:x"], "invalid-selector"],
    [[""], "invalid-selector"],
  ])("%j selects %s", async (select, expected) => {
    const selected = await project(files)
      .load({ select })
      .then(
        ({ manifest }) => Object.keys(manifest.reports).join(" "),
        (error) => error.diagnostics[0].code,
      );
    expect(selected).toBe(expected);
  });

  test("a schedule selects in the same words", async () => {
    const schedules = [{ name: "s", select: "source:port.dues, tag:harbour", cron: "@daily" }];
    const { manifest } = await project({ ...files, "schedules.yml": schedules }).load();
    expect(manifest.schedules.s.bindings.map(({ report }) => report)).toEqual(["berths", "dues"]);
  });

  test.each([
    ["invalid-lookup", { "lookups/part.json": "[" }],
    ["jinja-syntax", { "reports/part.sql": "{{" }],
  ])("%s in a shared file stops only the runs that use it", async (code, shared) => {
    const subject = project({ ...shared, ...report("select 1"), ...report("from {{ ref('part') }}", {}, "user") });
    expect(await refusal(subject.run({ select: ["r"] }))).toBe("started");
    expect(await refusal(subject.run({ select: ["user"] }))).toBe(code);
  });

  test("a misspelt tag is answered with the near one", async () => {
    await expect(project(files).run({ select: ["tag:harbor"] })).rejects.toMatchObject({
      diagnostics: [{ hint: expect.stringContaining("Did you mean `harbour`?") }],
    });
  });

  test("a run does not ask plugins about the reports that it leaves out", async () => {
    const subject = project({ ...report("select 1"), ...report("select 1", { output: { delimeter: ";" } }, "odd") });
    expect((await subject.runOne({ select: ["r"] })).project_errors).toBeUndefined();
  });

  test("a broken report stops only the runs that select it", async () => {
    const subject = project({
      ...report("select 1"),
      ...report("select {{", {}, "bad"),
      ...report("select 1", { profile: "gone" }, "lost"),
    });
    const result = await subject.runOne({ select: ["r"] });
    expect(result.project_errors).toMatchObject([
      { path: "reports/bad/bad_q.sql", code: "jinja-syntax" },
      { path: "reports/lost/lost.yml", code: "unknown-profile" },
    ]);
    expect(subject.said("warn")).toBe("2 other reports have errors; run dre validate");
    expect(await refusal(subject.run({ select: ["bad"] }))).toBe("jinja-syntax");
    expect((await subject.validate({ select: ["r"] })).ok).toBe(false);
    expect(await refusal(subject.write({ "sets.yml": "a: [" }).run({ select: ["r"] }))).toBe("yaml-syntax");
  });
});
