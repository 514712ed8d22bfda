import { describe, expect, test } from "vitest";
import { expectAll } from "./support/expressions.js";
import { on, profiles, project, rendered, report, settings } from "./support/project.js";

const SQL = "select 7 as n, null as gap, 'O''Neil & *Co*' as firm";
const store = (more) => ({ destination: { profile: "store", ...more } });
const failureOf = async (output) => {
  const subject = project(report(SQL, { output }));
  const { diagnostics } = await subject.validate();
  const { error_code, error } = diagnostics[0] ? { error_code: diagnostics[0].code } : await subject.runOne();
  return [error_code, error, subject.arrived()];
};

test("a destination's path and options see the common names and `destination`, unescaped", async () => {
  const subject = project({
    ...profiles({}, { store: on({ type: "store", bucket: "lake" }) }),
    ...report(SQL, {
      output: store({ path: "{{ destination.bucket }}/{{ var('firm') }}.csv", note: "{{ shout(destination.name) }}" }),
    }),
    "macros/m.sql": "{% macro shout(x) %}{{ x | upper }} {{ 1500 | number }} {{ connection.name }}{% endmacro %}",
  });
  await subject.run({ vars: { firm: "O'Neil & Co" } });
  expect(subject.arrived()).toMatchObject([{ path: "lake/O'Neil & Co.csv", options: { note: "STORE 1,500 db" } }]);
});

test.each(["destination", "results", "outputs", "each", "args"])("SQL does not see `%s`", async (name) => {
  expect(await rendered(`{{ ${name}.x }}`)).toMatch(`"${name}" is not defined`);
});

test("a message escapes what it prints, except in its title and for `safe`", async () => {
  const firm = "results.q.first.firm";
  const output = { format: "message", title: `{{ ${firm} }}`, text: `{{ ${firm} }} {{ ${firm} | safe }}` };
  expect((await project(report(SQL, { output })).runOne()).output_results[0].message).toMatchObject({
    title: "O'Neil & *Co*",
    text: "O'Neil & \\*Co\\* O'Neil & *Co*",
  });
});

test("`outputs` describes the report's other outputs, and a result with no rows has no value", async () => {
  const text = `{% set o = outputs.feed %}{{ o.status }} {{ o.location }} {{ o.files | length }} {{ results.q.value is none }}`;
  const output = [
    { name: "note", format: "message", text },
    { name: "feed", ...store({ path: "a.csv" }) },
  ];
  const { output_results } = await project(report("select 1 where false", { output })).runOne();
  expect(output_results[0].message.text).toBe("delivered store://a.csv 1 True");
});

test.each([
  [1000, ""],
  [1001, expect.stringContaining("max_rows")],
])("a message over %i rows sees 1,000, and warns only of a cut", async (count, warning) => {
  const output = { format: "message", text: "{{ results.q.rows | length }}" };
  const subject = project(report(`from range(${count})`, { output }));
  expect([(await subject.runOne()).output_results[0].message.text, subject.said("warn")]).toEqual(["1000", warning]);
});

test("a row's file name cannot print a NULL", async () => {
  const output = {
    format: "message",
    text: "x",
    for_each: { query: "q", key: "n" },
    file_name: "a{{ each.gap }}.md",
    ...store(),
  };
  const subject = project(report(SQL, { output }));
  expect([(await subject.runOne()).status, subject.arrived()]).toEqual(["error", []]);
  expect(subject.said()).toMatch(/null/i);
});

describe("a document", () => {
  const html = (template) =>
    project({
      ...report(SQL, { output: { format: "html", template: { file: "t.html" } }, locale: "de", vars: { v: "<" } }),
      "reports/r/t.html": template,
      "macros/m.sql": "{% macro own() %}{% endmacro %}",
      "dependencies.yml": { plugins: ["duckdb", "document"] },
    }).runOne();

  test("sees vars, the run, the locale, the calendar and the number filters, escaped", async () => {
    const run = await html(
      "{{ var('v') }} {{ run.report }} {{ target.name }} {{ locale }} {{ month_of(2028, 2).days }} {{ 1000 | number }}",
    );
    expect(run.read("r.html")).toContain("&lt; r dev de 29 1.000");
  });

  test.each(["own()", "run_query('select 1')", "connection.name"])("does not see %s", async (expression) => {
    expect((await html(`{{ ${expression} }}`)).error).toContain("is not defined");
  });
});

test.each([
  ["render-failed", store({ path: "{{ run.set }}.csv" })],
  ["render-failed", store({ note: "{{ results.q.first.gap }}" })],
  ["render-failed", store({ zip: { password: "x{{ run.set }}" } })],
  ["render-failed", { format: "message", text: "{{ destination.name }}", ...store() }],
  ["render-failed", { format: "message", text: "{{ raise_error('no') }}", ...store() }],
  ["render-failed", { format: "message", text: "{{ results.q.sets[1].value }}", ...store() }],
  ["invalid-output-option", { format: "message", text: "{{ results.absent.value }}" }],
  ["invalid-output-option", { format: "message", text: "{{ outputs.absent.status }}" }],
  ["invalid-destination-option", store({ path: "{{ results.absent.value }}" })],
])("%s, and nothing is sent, for %j", async (code, output) => {
  expect(await failureOf(output)).toEqual([
    code,
    ...(code === "render-failed" ? [expect.any(String)] : [undefined]),
    [],
  ]);
});

test("Jinja is rendered in no var, key, tab name or description", async () => {
  const text = "{{ 1 + 1 }}";
  const yaml = { description: text, vars: { [text]: text }, queries: [{ query: "q", tab_name: text }] };
  expect((await project(report("select 1", yaml)).load()).manifest.reports.r).toMatchObject({
    description: text,
    bindings: [{ vars: { [text]: text }, queries: [{ tab_name: text }] }],
  });
});

test("run names its Set and schedule, whose timezone lies between the report's and the variable", async () => {
  const subject = project({
    ...report("select '{{ run.set }} {{ run.schedule }} {{ run.timezone }}' as seen", {
      sets: [{ name: "east" }],
      timezone: "Europe/Oslo",
    }),
    "schedules.yml": [{ name: "daily", report: "r", cron: "@daily", timezone: "Asia/Tokyo" }],
  });
  const seen = async (options) => (await subject.runOne(options)).read("r.csv").split("\n")[1];
  expect(await seen()).toBe("east  Europe/Oslo");
  expect(await seen({ schedule: "daily" })).toBe("east daily Asia/Tokyo");
  expect(await seen({ schedule: "daily", env: { DRE_TIMEZONE: "Asia/Dubai" } })).toBe("east daily Asia/Dubai");
});

test("`none` is a valid default, and a var's map keeps its order and cannot change", async () => {
  const vars = settings({ vars: { map: { z: 1, a: [2] } } });
  await expectAll(
    [
      ["var('absent', none) is none and env_var('ABSENT', none) is none", "True"],
      ["var('map').items() | list", "[('z', 1), ('a', [2])]"],
    ],
    vars,
  );
  for (const change of ["update(b=1)", "a.append(1)"])
    expect(await rendered(`{% do var('map').${change} %}`, vars)).toContain("frozen");
});

test.each(["run.source_type", "target.type"])("%s points to `connection`", async (name) => {
  expect((await project(report(`select {{ ${name} }}`)).validate()).diagnostics).toMatchObject([
    { code: "removed-template-name", hint: "Use connection.type." },
  ]);
});

describe("a profile's secret fields", () => {
  const entry = {
    type: "absent",
    host: "h",
    Password: "x",
    api_KEY: "x",
    my_credentials: "x",
    a_token: "x",
    secret: "x",
  };
  const files = { ...profiles({ bare: on(entry) }), ...settings({ mask_secrets: false }) };

  test("are known by their names when the plugin is not installed, and left out of tojson", async () => {
    expect(JSON.parse(await rendered("{{ profile('bare') | tojson }}", files))).toEqual({
      name: "bare",
      profile: "bare",
      type: "absent",
      target: "dev",
      host: "h",
    });
  });

  test("stay unreadable with masking off", async () => {
    expect(await rendered("{{ profile('bare').api_KEY }}", files)).toContain("is secret");
  });
});

describe("dispatch", () => {
  const macro = (name, text) => `{% macro ${name}() %}${text}{% endmacro %}`;
  const pack = (name) => ({
    [`.${name}/dre_package.yml`]: { name },
    [`.${name}/macros/m.sql`]: macro("default__day", name),
  });
  const files = {
    ...pack("tide"),
    ...pack("moon"),
    "packages.yml": { packages: [{ local: ".tide" }, { local: ".moon" }] },
    "macros/a.sql": macro("duckdb__day", "own {{ elsewhere() }}"),
    "macros/deep/b.sql": macro("elsewhere", "variant"),
  };

  test.each([
    ["'day'", undefined, "own variant"],
    ["'day', 'demo'", undefined, "own variant"],
    ["'day', 'tide'", ["moon", "demo", "tide"], "moon"],
    ["'day', 'moon'", ["tide"], "own variant"],
  ])("(%s) with tide's order %j finds %s", async (args, search_order, expected) => {
    const order = settings({ dispatch: search_order && [{ macro_namespace: "tide", search_order }] });
    expect(await rendered(`{{ dispatch(${args})() }}`, { ...files, ...order })).toBe(expected);
  });

  test("a package cannot be named like a project macro", async () => {
    expect(await project({ ...files, "macros/c.sql": macro("tide", "") }).codes()).toEqual(["package-name-clash"]);
  });
});
