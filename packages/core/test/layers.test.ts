import { describe, expect, test } from "vitest";
import { project, settings } from "./support/project.js";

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

test("a var that a higher layer replaces keeps its position", async () => {
  const subject = project({ ...settings({ vars: { z: 1, a: 1 } }), ...nested({ vars: { m: 2, z: 2 } }) });
  expect(Object.entries((await subject.binding()).vars)).toEqual([
    ["z", 2],
    ["a", 1],
    ["m", 2],
  ]);
});

describe.each([
  ["profile", ["db", "other"], "{{ connection.name }}", "other"],
  ["timezone", ["Asia/Tokyo", "Europe/Oslo"], "{{ run.timezone }}", "Europe/Oslo"],
  ["locale", ["en", "de"], "{{ 1000 | number }}", "1.000"],
])("%s", (key, [low, high], template, expected) => {
  const order = ["project", "reports/", "ops/", "report", ...(key === "timezone" ? [] : ["shared Set", "inline Set"])];
  const pairs = order.slice(1).map((layer, index) => [layer, order[index]]);

  // A report cannot have both a profile and Sets.
  test.each(pairs.map(([above, below]) => [above, key === "profile" && below === "report" ? "ops/" : below]))(
    "of the %s beats that of the %s",
    async (above, below) => {
      const at = (layer, name = key) => ({ [name]: { [above]: high, [below]: low }[layer] });
      const subject = project({
        ...settings({
          ...at("project", key === "profile" ? "default_profile" : key),
          reports: { ...at("reports/", `+${key}`), ops: at("ops/", `+${key}`) },
        }),
        ...nested({ ...at("report"), sets: above.endsWith("Set") ? [{ name: "s", ...at("inline Set") }] : undefined }),
        "sets.yml": { s: at("shared Set") },
        "reports/ops/r/q.sql": `select '${template}'`,
      });
      const [{ queries }] = (await subject.compile()).bindings;
      expect(subject.read(queries[0].compiled)).toBe(`select '${expected}'`);
    },
  );
});

describe("outputs", () => {
  test("folders lie between the project and the report, outermost first, and `template` merges by key", async () => {
    const subject = project({
      ...settings({
        default_output: { format: "xlsx", a: "project", b: "project", style: { x: 1 } },
        reports: {
          "+output": { b: "top", c: "top", template: { file: "low.xlsx", bindings: [{ value: "{{ run.nope }}" }] } },
          ops: { "+output": { c: "ops", d: "ops" } },
        },
      }),
      ...nested({ output: { d: "report", style: { y: 2 }, template: { file: "high.xlsx" } } }),
      "high.xlsx": "",
    });
    const { manifest, diagnostics } = await subject.load();
    expect(manifest.reports.r.bindings[0].output).toEqual({
      format: "xlsx",
      options: { a: "project", b: "top", c: "ops", d: "report", style: { y: 2 } },
      template: "high.xlsx",
    });
    expect(diagnostics).toMatchObject([{ code: "unknown-run-attribute", at: { file: "dre_project.yml" } }]);
  });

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

  test("a Set's list replaces the report's outputs", async () => {
    const { outputs } = await outputsOf(undefined, [{ name: "x" }, { name: "y" }], [{ name: "z" }]);
    expect(outputs).toMatchObject([{ name: "z", format: "csv" }]);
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
