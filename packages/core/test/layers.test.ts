import { describe, expect, test } from "vitest";
import { project, refusal, report, settings } from "./support/project.js";

const nested = (yaml) => ({
  "reports/ops/r/r.yml": { queries: ["q"], ...yaml },
  "reports/ops/r/q.sql": "select 1 as n",
});

describe("layers", () => {
  test("vars are replaced whole, by name, from var_schema's default up to --var", async () => {
    const subject = project({
      ...settings({
        vars: { a: "project", b: "project", deep: { x: 1, y: 2 } },
        reports: { "+vars": { b: "top", c: "top" }, ops: { "+vars": { c: "ops", d: "ops" } } },
      }),
      ...nested({
        var_schema: { z: { type: "string", default: "schema" }, a: { type: "string", default: "schema" } },
        vars: { d: "report", e: "report", deep: { x: 3 } },
        sets: [{ name: "east", vars: { f: "inline", g: "inline" } }],
      }),
      "sets.yml": { east: { vars: { e: "shared", f: "shared" } } },
      "schedules.yml": [{ name: "s", report: "r", cron: "@daily", vars: { g: "schedule", h: "schedule" } }],
    });
    const { vars } = await subject.runOne({ schedule: "s", vars: { h: "flag" } });
    expect(vars).toEqual({
      z: "schema",
      a: "project",
      b: "top",
      c: "ops",
      d: "report",
      e: "shared",
      f: "inline",
      g: "schedule",
      h: "flag",
      deep: { x: 3 },
    });
  });

  test("tags are a union, meta is kept layer by layer, and the highest timezone, locale and profile win", async () => {
    const subject = project({
      ...settings({
        meta: { a: 1 },
        timezone: "Asia/Tokyo",
        locale: "fr",
        reports: {
          "+tags": ["x"],
          ops: { "+tags": ["y"], "+meta": { b: 2 }, "+timezone": "Europe/Oslo", "+profile": "other" },
        },
      }),
      ...nested({ tags: ["x", "z"], meta: { c: 3 }, sets: [{ name: "s", locale: "de" }] }),
      "reports/ops/r/q.sql": "select '{{ 1234 | number }}' as n",
    });
    expect((await subject.load()).manifest.reports.r).toMatchObject({
      tags: ["x", "y", "z"],
      timezone: "Europe/Oslo",
      meta: { c: 3 },
      meta_layers: [
        { file: "dre_project.yml", key: "meta", value: { a: 1 } },
        { file: "dre_project.yml", key: "reports.ops.+meta", value: { b: 2 } },
        { file: "reports/ops/r/r.yml", key: "meta", value: { c: 3 } },
      ],
    });
    const result = await subject.runOne();
    expect([result.timezone, result.profile, result.read("r.csv")]).toEqual(["Europe/Oslo", "other", "n\n1.234\n"]);
    expect((await subject.runOne({ env: { DRE_TIMEZONE: "Asia/Dubai" }, profile: "db" })).timezone).toBe("Asia/Dubai");
    expect(await subject.runOne({ env: { DRE_TIMEZONE: "Asia/Dubai" }, timezone: "UTC", profile: "db" })).toMatchObject(
      { timezone: "UTC", connections: ["db"] },
    );
  });
});

describe("outputs", () => {
  const store = (path) => ({ profile: "store", path });
  const outputsOf = async (defaultOutput, output, setOutput) => {
    const files = {
      ...settings({ default_output: defaultOutput, format_options: { delimited: { quoting: "all", delimiter: "!" } } }),
      ...nested({ output, sets: [{ name: "s", output: setOutput }] }),
    };
    const subject = project(files);
    return { outputs: (await subject.binding()).outputs, codes: await subject.codes() };
  };

  test("a map overrides its keys, null inherits, and format_options lie beneath the final format", async () => {
    const { outputs } = await outputsOf(
      { format: "delimited", delimiter: ";", destination: store("a") },
      { header: false, delimiter: null },
      { destination: { path: "b" } },
    );
    expect(outputs).toEqual([
      { format: "delimited", options: { quoting: "all", delimiter: ";", header: false }, destinations: [store("b")] },
    ]);
  });

  test("a list replaces everything but the default format", async () => {
    const { outputs } = await outputsOf(
      { format: "delimited", header: false, destination: store("a") },
      [{ name: "x" }, { name: "y", format: "csv" }],
      { name: "y", header: false },
    );
    expect(outputs).toMatchObject([
      { name: "x", format: "delimited", destinations: [] },
      { name: "y", format: "csv", options: { header: false } },
    ]);
    expect(outputs[0].options).not.toHaveProperty("header");
  });

  test("destination: false switches delivery off, and a list replaces the entries", async () => {
    expect((await outputsOf({ destination: store("a") }, { destination: false })).outputs[0].destinations).toEqual([]);
    expect(
      (await outputsOf({ destination: store("a") }, { destination: [store("b"), store("c")] })).outputs[0].destinations,
    ).toEqual([store("b"), store("c")]);
  });

  test("a map cannot guess which of several it changes", async () => {
    expect((await outputsOf(undefined, [{ name: "x" }, { name: "y" }], { header: false })).codes).toEqual([
      "invalid-output-option",
    ]);
    expect((await outputsOf({ destination: [store("a"), store("b")] }, { destination: { path: "c" } })).codes).toEqual([
      "invalid-destination-option",
    ]);
  });

  test("options that a new format or destination does not declare are dropped, and the others kept", async () => {
    const subject = project({
      ...settings({
        default_output: {
          delimiter: ";",
          header: false,
          destination: { profile: "mail", to: "a@b.test", note: "kept" },
        },
      }),
      ...nested({ output: { format: "xlsx", destination: { profile: "store" } } }),
    });
    await subject.run();
    expect(subject.arrived()).toMatchObject([{ path: "r.xlsx", options: { note: "kept" } }]);
  });

  test("for_each: false cancels an inherited one", async () => {
    const subject = project(
      nested({
        output: { format: "message", text: "x", for_each: { query: "q" } },
        sets: [{ name: "s", output: { for_each: false } }],
      }),
    );
    expect((await subject.runOne()).output_results[0].for_each).toBeUndefined();
  });

  test("a bare template name is found nearest first, then anywhere once", async () => {
    const files = nested({ output: { format: "message", file: "m.md" } });
    const textWith = async (more) => (await project({ ...files, ...more }).runOne()).output_results[0].message.text;
    expect(await textWith({ "reports/ops/m.md": "near", "reports/m.md": "far" })).toBe("near");
    expect(await textWith({ "templates/m.md": "templates", "x/m.md": "x" })).toBe("templates");
    expect(await textWith({ "x/y/m.md": "anywhere" })).toBe("anywhere");
    expect(await project({ ...files, "x/m.md": "", "y/m.md": "" }).codes()).toEqual(["missing-template"]);
  });
});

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

describe("vars", () => {
  test.each([
    ["true", true],
    ["12", 12],
    ["0.5", 0.5],
    ["[east, west]", ["east", "west"]],
    ["{max: 3}", { max: 3 }],
    ["no", "no"],
    ["2028-03-14", "2028-03-14"],
    ["007", "007"],
    ["2.1.0", "2.1.0"],
    ['"true"', "true"],
    ["[unclosed", "[unclosed"],
    ["Order #5", "Order #5"],
    ["Note: this", "Note: this"],
    ["", ""],
  ])("--var v=%s", async (text, value) => {
    expect((await project(report("select 1")).runOne({ vars: { v: text }, dryRun: true })).vars.v).toEqual(value);
  });

  test.each([
    [{ type: "string" }, "12", "started"],
    [{ type: "string", pattern: "[A-Z]{2}" }, "ABC", "invalid-var"],
    [{ type: "string", max_length: 2 }, "é東", "started"],
    [{ type: "string", max_length: 2 }, "abc", "invalid-var"],
    [{ type: "integer" }, "1.5", "invalid-var"],
    [{ type: "number" }, "1", "started"],
    [{ type: "boolean" }, "yes", "invalid-var"],
    [{ type: "date" }, "2027-02-29", "invalid-var"],
    [{ type: "array" }, "[1]", "started"],
    [{ type: "object" }, "[1]", "invalid-var"],
    [{ type: "enum", allowed: ["a", 1] }, "1", "started"],
    [{ type: "enum", allowed: ["a"] }, "b", "invalid-var"],
    [{ type: "enum" }, "b", "invalid-field"],
    [{ type: "integer", pattern: "1" }, "1", "invalid-field"],
    [{ type: "string", pattern: "(" }, "a", "invalid-field"],
    [{ type: "integer", default: "x" }, "1", "invalid-var"],
    [{ type: "string", required: true }, undefined, "unresolved-var"],
    [{ type: "string", required: true, default: "a" }, undefined, "started"],
  ])("var_schema %j with %s: %s", async (declaration, value, expected) => {
    const subject = project(report("select 1", { var_schema: { v: declaration } }));
    expect(await refusal(subject.run({ vars: value === undefined ? {} : { v: value }, dryRun: true }))).toBe(expected);
  });

  test("a var that only a run will supply does not make the report invalid", async () => {
    const required = project(
      report("select {{ var('v') }}", { var_schema: { v: { type: "integer", required: true } } }),
    );
    expect(await required.codes()).toEqual(["~unresolved-var"]);
    const scheduled = project({
      ...report("select {{ var('v') }}"),
      "schedules.yml": [{ name: "s", report: "r", cron: "@daily", vars: { v: 1 } }],
    });
    expect(await scheduled.codes()).toEqual([]);
    expect(await refusal(scheduled.run())).toBe("unresolved-var");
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
    "sources.yml": { sources: [{ name: "port", tables: [{ name: "calls" }, { name: "dues" }, { name: "idle" }] }] },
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
