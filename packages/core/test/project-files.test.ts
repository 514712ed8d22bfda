import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { project, refusal, report, settings } from "./support/project.js";

const one = report("select 1 as n");
const yaml = (text) => ({ "reports/r/r.yml": text, "reports/r/q.sql": "select 1 as n" });

describe("discovery", () => {
  test("a report is named after its folder, may use a query from any other, and may live outside reports/", async () => {
    const { manifest } = await project({
      "reports/ops/berths/anything.yaml": "queries: [shared]",
      "reports/common/shared.sql": "select 1",
      "extra/loose.yml": "name: loose\nqueries: [shared]",
      "reports/.hidden/x.yml": "queries: [nope]",
      "node_modules/x/y.yml": "queries: [nope]",
      "reports/ops/empty.yml": "# nothing\n",
    }).load();
    expect(Object.values(manifest.reports).map(({ name, folder, valid }) => [name, folder, valid])).toEqual([
      ["berths", ["ops", "berths"], true],
      ["loose", [], true],
    ]);
  });

  test("files are known by their content, not their names", async () => {
    const subject = project({
      ...report("select * from {{ source('s', 't') }}", { sets: ["east"] }),
      "config/a.yml": { east: { vars: { side: "e" } } },
      "config/b.yml": [{ name: "daily", report: "r", timing: "early" }],
      "config/c.yml": { early: { cron: "0 6 * * *" } },
      "reports/r/tables.yml": { version: 2, sources: [{ name: "s", tables: [{ name: "t" }] }] },
    });
    expect(await subject.problems()).toEqual([]);
    expect(await subject.binding()).toMatchObject({ set: "east", vars: { side: "e" }, schedules: ["daily"] });
  });

  test("fragments join their report, and the declaring file's folder decides its settings", async () => {
    const subject = project({
      ...one,
      "reports/elsewhere/more.yml": { name: "r", tags: ["x"] },
      ...settings({ reports: { elsewhere: { "+tags": ["no"] } } }),
    });
    expect((await subject.load()).manifest.reports.r.tags).toEqual(["x"]);
  });

  test("a linked folder is followed once, and a target path inside the project is left out", async () => {
    const subject = project({ ...one, "build/junk.yml": "queries: [nope]", ...settings({ target_path: "build" }) });
    symlinkSync(subject.path("reports"), subject.path("reports/r/loop"));
    expect(await subject.problems()).toEqual([]);
  });

  test("generated folders and dot-files are not read, and files are visited in sorted order", async () => {
    const junk = ["dre_deps/p/x.yml", "target/x.yml", "reports/.x.yml"].map((file) => [file, "a: ["]);
    const twice = { "b.yml": "east: {vars: {}}", "a/z.yml": "east: {vars: {}}" };
    expect(await project({ ...Object.fromEntries(junk), ...twice }).problems()).toEqual(["duplicate-set b.yml:1"]);
  });

  test("`sources` and `plugins` may stand beside the keys of any file", async () => {
    const declaring = (name, plugin) => ({ sources: [{ name }], plugins: [plugin] });
    const subject = project({
      ...settings(declaring("a", "duckdb")),
      ...report("select 1", declaring("b", "csv")),
      "sets.yml": { east: {}, ...declaring("c", "xlsx") },
      "dependencies.yml": null,
      "packages.yml": { plugins: ["parquet"], extensions: [{ name: "x", version: "1" }] },
    });
    const { diagnostics, manifest } = await subject.validate();
    expect([diagnostics, Object.keys(manifest.sources), manifest.plugins.length]).toEqual([[], ["a", "b", "c"], 4]);
  });

  test("a link to a file that is gone is an io-error", async () => {
    const subject = project({ "reports/r/r.yml": "queries: [q]" });
    symlinkSync("gone.sql", subject.path("reports/r/q.sql"));
    expect(await subject.problems()).toEqual(["io-error reports/r/q.sql"]);
  });

  test("needs dre_project.yml", async () => {
    expect(await refusal(project({ "dre_project.yml": null }).run())).toBe("project-file-missing");
  });
});

test.each([
  ["yaml-syntax reports/r/r.yml:2", yaml("queries: [q]\nqueries: [q]")],
  ["yaml-syntax reports/r/r.yml:3", yaml("queries: [q]\nvars:\n\ta: 1")],
  ["yaml-syntax reports/r/r.yml:2", yaml("queries: [q]\nprofile: {{ var('p') }}")],
  ["unknown-key reports/r/r.yml:2", yaml("queries: [q]\nouptut: {}")],
  ["unknown-key reports/r/r.yml:4", yaml("x-a: &a {tabb: 1}\nqueries:\n  - query: q\n    <<: *a")],
  ["invalid-field reports/r/r.yml:2", yaml("queries: [q]\ntags: finance")],
  ["invalid-field reports/r/r.yml:1", yaml("queries: [{query: q, tab: no}]")],
  ["invalid-field reports/r/r.yml:1", yaml("queries: [q, q]")],
  ["invalid-field reports/r/r.yml:1", yaml("queries: [{query: q, tab: false, tab_name: T}]")],
  ["invalid-cell reports/r/r.yml:1", yaml("queries: [{query: q, anchor: $A$1}]")],
  ["invalid-report reports/r/r.yml:1", yaml("- q")],
  ["missing-queries reports/r/r.yml:1", yaml("tags: [a]")],
  ["missing-queries reports/r/r.yml:1", yaml("queries: []")],
  ["invalid-query-name reports/r/r.yml:1", yaml("queries: [q.sql]")],
  ["unknown-query reports/r/r.yml:1", yaml("queries: [qq]")],
  ["schedule-moved reports/r/r.yml:2", yaml("queries: [q]\nschedule: daily")],
  ["invalid-timezone reports/r/r.yml:2", yaml("queries: [q]\ntimezone: EST")],
  ["invalid-timezone reports/r/r.yml:2", yaml("queries: [q]\ntimezone: '+02:00'")],
  ["invalid-locale reports/r/r.yml:2", yaml("queries: [q]\nlocale: tlh")],
  ["unknown-set reports/r/r.yml:2", yaml("queries: [q]\nsets: [east]")],
  ["duplicate-set reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a}, {name: a}]")],
  ["invalid-field reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: all}]")],
  ["invalid-field reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: ../up}]")],
  ["unknown-key reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, timezone: UTC}]")],
  ["unknown-default-set reports/r/r.yml:3", yaml("queries: [q]\nsets: [{name: a}]\ndefault_set: b")],
  ["profile-and-sets reports/r/r.yml:3", yaml("queries: [q]\nsets: [{name: a}]\nprofile: db")],
  ["exclude-and-queries reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, exclude: [], queries: [q]}]")],
  ["unknown-query reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, tab_names: {z: Z}}]")],
  ["unknown-query reports/r/r.yml:2", yaml("queries: [q]\noutput: {queries: [q, z]}")],
  ["duplicate-output reports/r/r.yml:4", yaml("queries: [q]\noutput:\n  - {name: a}\n  - {name: a, format: xlsx}")],
  ["duplicate-output reports/r/r.yml:4", yaml("queries: [q]\noutput:\n  - {extension: txt}\n  - {format: delimited}")],
  [
    "duplicate-output reports/r/r.yml:4",
    yaml(
      "queries: [q]\noutput:\n  - {name: a, destination: {profile: local, path: x/f.csv}}\n  - {name: b, destination: {profile: local, path: y/f.csv}}",
    ),
  ],
  ["invalid-output-option reports/r/r.yml:3", yaml("queries: [q]\noutput:\n  delimeter: ';'")],
  ["invalid-output-option reports/r/r.yml:2", yaml("queries: [q]\noutput: {format: xlsx, extension: xls}")],
  ["invalid-output-option reports/r/r.yml:1", yaml("queries: [{query: q, columns: {n: {format: '0'}}}]")],
  ["invalid-output-option reports/r/r.yml:2", yaml("queries: [q]\noutput: {file_name: a}")],
  ["invalid-destination-option reports/r/r.yml:3", yaml("queries: [q]\noutput:\n  destination:")],
  [
    "invalid-destination-option reports/r/r.yml:2",
    yaml("queries: [q]\noutput: {destination: {profile: local, pth: a}}"),
  ],
  [
    "invalid-destination-option reports/r/r.yml:2",
    yaml("queries: [q]\noutput: {destination: {profile: local, rate: fast}}"),
  ],
  ["invalid-destination-option reports/r/r.yml:2", yaml("queries: [q]\noutput: {destination: {profile: hook}}")],
  [
    "invalid-destination-option reports/r/r.yml:2",
    yaml("queries: [q]\noutput: {destination: {profile: mail, to: nobody}}"),
  ],
  ["missing-field reports/r/r.yml:2", yaml("queries: [q]\noutput: {destination: {path: a.csv}}")],
  ["missing-template reports/r/r.yml:2", yaml("queries: [q]\noutput: {format: xlsx, template: {file: no.xlsx}}")],
  ["missing-template reports/r/r.yml:2", yaml("queries: [q]\noutput: {format: xlsx, template: {file: ../no.xlsx}}")],
  ["invalid-template reports/r/r.yml:2", yaml("queries: [q]\noutput: {format: xlsx, template: {bindings: []}}")],
  ["undeclared-plugin reports/r/r.yml:2", yaml("queries: [q]\noutput: {format: parquet}")],
  ["removed-key reports/r/r.yml:2", yaml("queries: [q]\noutput: {for_each: {query: q, max_population_rows: 5}}")],
  ["jinja-syntax reports/r/r.yml:2", yaml("queries: [q]\noutput: {destination: {profile: local, path: '{{ a'}}")],
  [
    "unresolved-var reports/r/r.yml:2",
    yaml(`queries: [q]\noutput: {destination: {profile: local, path: "{{ var('x') }}"}}`),
  ],
  [
    "~unused-query reports/r/r.yml:1",
    { ...yaml("queries: [q, z]\noutput: {queries: [q]}"), "reports/z.sql": "select 1" },
  ],
  ["conflicting-declaration reports/r/z.yml:1", { ...yaml("queries: [q]\ntags: [a]"), "reports/r/z.yml": "tags: [b]" }],
  ["duplicate-report-name reports/x/r/r.yml:1", { ...one, "reports/x/r/r.yml": "queries: [q]" }],
  ["duplicate-sql-name reports/x/q.sql", { ...one, "reports/x/q.sql": "select 2" }],
  ["missing-field reports/top.yml:1", { ...one, "reports/top.yml": "queries: [q]" }],
  ["duplicate-set sets.yml:1", { "more.yml": "a: {vars: {}}", "sets.yml": "a: {vars: {}}" }],
  ["unknown-key sets.yml:1", { "sets.yml": "a: {output: {}}" }],
  ["~unrecognized-yaml notes.yml:1", { "notes.yml": "todo: 1" }],
  ["misplaced-packages more.yml:1", { "more.yml": "packages: []" }],
  ["moved-plugin-declaration dependencies.yml:1", { "dependencies.yml": "formats: [csv]" }],
  ["unknown-key dependencies.yml:1", { "dependencies.yml": "plugin: [csv]" }],
  ["invalid-project dre_project.yml:1", { "dre_project.yml": "- a" }],
  ["missing-field dre_project.yml:1", { "dre_project.yml": "locale: en" }],
  ["removed-key dre_project.yml:2", { "dre_project.yml": "name: a\ntarget: prod" }],
  ["invalid-field dre_project.yml:2", { "dre_project.yml": "name: a\nflags: {keep_runs: 0}" }],
  ["invalid-folder-config dre_project.yml:3", { "dre_project.yml": "name: a\nreports:\n  tags: [a]" }],
  ["unknown-key dre_project.yml:3", { "dre_project.yml": "name: a\nreports:\n  +tag: [a]" }],
  ["schedule-moved dre_project.yml:3", { "dre_project.yml": "name: a\nreports:\n  +schedule: a" }],
  ["~unknown-folder dre_project.yml:3", { "dre_project.yml": "name: a\nreports:\n  gone: {+tags: [a]}" }],
  ["invalid-target-path dre_project.yml:2", { "dre_project.yml": "name: a\ntarget_path: s3://b/t" }],
  ["invalid-target-path dre_project.yml:2", { "dre_project.yml": "name: a\ntarget_path: .." }],
  ["invalid-target-path dre_project.yml:2", { "dre_project.yml": "name: a\ntarget_path: reports/out" }],
  ["invalid-query-name reports/r/r.yml:1", yaml("queries: [r/q]")],
  ["unknown-query reports/r/r.yml:1", yaml("queries: [Q]")],
  ["missing-field reports/r/r.yml:1", yaml("queries: [q, {tab: false}]")],
  ["invalid-field reports/r/r.yml:1", yaml("queries: [{query: q, on_empty: ignore}]")],
  [
    "invalid-field reports/r/r.yml:1",
    { ...yaml("queries: [q, {query: z, tab_name: q}]"), "reports/z.sql": "select 1" },
  ],
  ["invalid-field reports/r/r.yml:2", yaml("queries: [q]\noutput: []")],
  ["missing-field reports/r/r.yml:2", yaml("queries: [q]\nsets: [{vars: {}}]")],
  ["unknown-key reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, tags: [x]}]")],
  ["unknown-key reports/r/r.yml:2", yaml("queries: [q]\nweek_start: sunday")],
  ["unknown-query reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, exclude: [z]}]")],
  ["unknown-query reports/r/r.yml:2", yaml("queries: [q]\nsets: [{name: a, queries: [q, z]}]")],
  ["missing-field reports/r/r.yml:2", yaml("queries: [q]\nvar_schema: {v: {required: true}}")],
  ["invalid-field reports/r/r.yml:2", yaml("queries: [q]\nvar_schema: {v: {type: string, max_length: -1}}")],
  ["invalid-var reports/r/r.yml:3", yaml("queries: [q]\nvar_schema: {v: {type: integer}}\nvars: {v: x}")],
  ["invalid-data-test reports/r/r.yml:1", yaml("queries: [{query: q, data_tests: [absent]}]")],
  ["missing-field extra/loose.yml:1", { ...one, "extra/loose.yml": "queries: [q]" }],
  ["duplicate-report-name reports/x/r.sql", { ...one, "reports/x/r.sql": "select 2" }],
  ["moved-plugin-declaration more.yml:1", { "more.yml": "sources: [duckdb]" }],
  ["moved-plugin-declaration more.yml:1", { "more.yml": "destinations: [sftp]" }],
  ["misplaced-packages deps/packages.yml:1", { "deps/packages.yml": "packages: []" }],
  ["jinja-syntax more.yml:1", { "more.yml": "sources: [{name: s, tables: [{name: t, identifier: '{{ a'}]}]" }],
  [
    "~undeclared-plugin dre_project.yml:2",
    { "dre_project.yml": "name: a\nformat_options: {cvs: {}, parquet: {}, message: {}}" },
  ],
  ["invalid-lock dre.lock:1", { "dre.lock": "plugins: [" }],
  ...[
    "default_profile: [a]",
    "default_output: [{format: csv}]",
    "run_query_max_rows: 0",
    "lookup_inline_max_rows: -1",
    "dispatch: [{macro_namespace: a, search_order: []}]",
    "mask_secrets: no",
    "week_start: friday",
    "week_numbering: julian",
    "flags: {http_timeout: 0}",
    "flags: {run_timeout: soon}",
    "reports: {+tags: finance}",
    "reports: {+output: [{format: csv}]}",
  ].map((line) => ["invalid-field dre_project.yml:2", { "dre_project.yml": `name: a\n${line}` }]),
  ["invalid-field dre_project.yml:1", { "dre_project.yml": "name: ''" }],
  ["missing-field dre_project.yml:2", { "dre_project.yml": "name: a\ndispatch: [{macro_namespace: a}]" }],
  ["unknown-key dre_project.yml:2", { "dre_project.yml": "name: a\nflags: {threads: 2}" }],
  ["unknown-key dre_project.yml:2", { "dre_project.yml": "name: a\nvar_schema: {}" }],
  ["invalid-timezone dre_project.yml:2", { "dre_project.yml": "name: a\ntimezone: Mars/Olympus" }],
  ["invalid-locale dre_project.yml:2", { "dre_project.yml": "name: a\nreports: {+locale: xx}" }],
  ["~unknown-folder dre_project.yml:2", { "dre_project.yml": "name: a\nreports: {a: {+tags: [x]}}" }],
  ["invalid-target-path dre_project.yml:2", { "dre_project.yml": "name: a\ntarget_path: macros/out" }],
  ["invalid-target-path dre_project.yml:2", { "dre_project.yml": "name: a\ntarget_path: lookups" }],
  ["io-error reports/r/q.sql", { ...one, "reports/r/q.sql": Buffer.from("select 'caf\xe9'", "latin1") }],
])("reports %s (%#)", async (expected, files) => {
  expect(await project(files).problems()).toEqual([expected]);
});

test("reports every problem in one pass, each with the nearest valid name", async () => {
  const { diagnostics } = await project({
    "reports/r/r.yml":
      "queries: [revenu, revenue]\ntgas: [a]\noutput:\n  format: cvs\n  destination: {profile: stor}\nsets: [eats]",
    "reports/r/revenue.sql": "select {{ run.dat }}, {{ 1 | uper }}",
    "sets.yml": "east: {}",
  }).validate();
  const nearest = diagnostics.map(({ code, hint }) => `${code} ${/Did you mean `(.*?)`/.exec(hint)?.[1]}`);
  expect(nearest).toEqual([
    "unknown-query revenue",
    "unknown-key tags",
    "undeclared-plugin csv",
    "unknown-profile store",
    "unknown-set east",
    "unknown-run-attribute date",
    "jinja-syntax upper",
  ]);
});

test.each([
  ["queries: [q]\nbogus: 1", /name, description, queries, output/],
  ["queries: [q]\nlocale: tlh", /cs, da, de, en, es, fi, fr, it, ja, ko, nb, nl, no, pl, pt, sv, zh/],
])("%j is answered with the choices", async (text, choices) => {
  const [{ message, hint }] = (await project(yaml(text)).validate()).diagnostics;
  expect(`${message} ${hint}`).toMatch(choices);
});

describe("YAML", () => {
  test("keeps every digit, the order of keys, and YAML 1.2's text", async () => {
    const subject = project({
      ...report(
        "-- {{ var('account') }} {{ var('id') }} {{ var('rate') }} {{ var('exact') }} {{ var('map') }} {{ var('no') }} {{ var('day') }}\nselect 1",
      ),
      "reports/r/r.yml":
        "queries: [q]\nvars: {account: 00123, id: 12345678901234567890, rate: 1.0, exact: 0.12345678901234567891, map: {2: b, 1: a}, no: no, day: 2028-03-14}",
    });
    await subject.compile();
    expect(subject.read("target/compiled/r/default/q.sql")).toContain(
      "00123 12345678901234567890 1.0 0.12345678901234567891 {2: 'b', 1: 'a'} no 2028-03-14",
    );
    expect(subject.read("target/manifest.json")).toContain('"id": 12345678901234567890');
  });

  test("merges anchors, with a written key winning, and reads a bare null key as an option", async () => {
    const subject = project(
      yaml(
        "x-base: &base {delimiter: ';', quoting: all}\nqueries: [q]\ntags:\noutput:\n  quoting: none\n  <<: *base\n  null: NA",
      ),
    );
    expect((await subject.binding()).output.options).toEqual({
      delimiter: ";",
      quoting: "none",
      null: "NA",
      line_ending: "\n",
    });
  });

  test("reads a file saved with a byte order mark and Windows line ends", async () => {
    const subject = project({
      "reports/r/r.yml": "\ufeffqueries:\r\n  - q\r\n",
      "reports/r/q.sql": "\ufeffselect 'a\r\nb' as n;\r\n",
    });
    expect((await subject.runOne()).read("r.csv")).toBe('n\n"a\nb"\n');
  });

  const bomb = Array.from(
    { length: 9 },
    (_, level) => `x-${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  ).join("\n");
  test.each([
    [/million nodes/, { "big.yml": `x-0: &a0 [1]\n${bomb}` }],
    [/200 levels/, { "big.yml": `a: ${"[".repeat(300)}${"]".repeat(300)}` }],
    [/200 levels/, { "big.yml": `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}` }],
    [/200 levels/, { "big.yml": "a: &a [*a]" }],
    [/16 MB/, { "big.yml": `#${" ".repeat(17 << 20)}` }],
    [/16 MB/, report(" ".repeat(17 << 20))],
  ])("refuses input past the limit of %s", async (limit, files) => {
    expect((await project(files).validate()).diagnostics).toMatchObject([
      { code: "limit-exceeded", message: expect.stringMatching(limit) },
    ]);
  });
});

describe("a lone .sql file", () => {
  const delivered = { default_output: { destination: { profile: "store", path: "a.csv" } } };

  test("runs and is never delivered, unless the project allows that", async () => {
    const subject = project({
      "reports/adhoc/peek.sql": "create temp table t as select 1 as n; select * from t",
      ...settings(delivered),
    });
    expect(await subject.codes()).toEqual(["~unmanaged-report"]);
    expect(await subject.runOne()).toMatchObject({ report: "peek", managed: false, status: "success", deliveries: [] });
    await subject.write(settings({ ...delivered, allow_unmanaged: true })).run();
    expect(subject.arrived()).toMatchObject([{ files: { "a.csv": "n\n1\n" } }]);
    expect(await subject.write(settings({ allow_unmanaged: false })).codes()).toEqual(["unmanaged-report"]);
  });

  test("is no report when a ref() uses it, even from a macro or by a named argument", async () => {
    const subject = project({
      ...one,
      "reports/part.sql": "select 1",
      "reports/piece.sql": "select 2",
      "macros/m.sql": "{% macro m() %}{{ ref('part') }}{{ ref(name='piece') }}{% endmacro %}",
    });
    expect(Object.keys((await subject.load()).manifest.reports)).toEqual(["r"]);
  });

  test.each([
    "select 1; create table t as select 1; select 2",
    "with x as (delete from t returning *) select * from x",
    "with x as (select 1) insert into t select * from x",
    "select 1 into t",
    "copy (select 1) to 'leak.csv'",
    "{% do run_query('drop table t') %}select 1",
  ])("may not run %s", async (sql) => {
    expect(await project({ "reports/peek.sql": sql }).runOne()).toMatchObject({
      error_code: "unmanaged-side-effect",
      error_kind: "refused",
    });
  });

  test("takes its folder's settings, and sends no statement unless all are allowed", async () => {
    const folder = { "+profile": "slow", "+tags": ["x"], "+vars": { n: 2 } };
    const subject = project({
      "reports/adhoc/peek.sql": "create temporary view v as select {{ var('n') }}; from v",
      ...settings({ reports: { adhoc: folder } }),
    });
    expect((await subject.runOne({ select: ["tag:x"] })).files).toContain("peek.csv");
    await subject.write({ "reports/adhoc/peek.sql": "create temp table t as select 3; drop table t" }).run();
    expect(subject.probed("sql").map(({ sql }) => sql)).toEqual(["create temporary view v as select 2", "from v"]);
  });

  test("may mention writes in text and comments", async () => {
    const result = await project({
      "reports/peek.sql": `-- delete from t\nselect 'insert into t' as "update x set"`,
    }).runOne();
    expect(result.status).toBe("success");
  });
});

test("a bare name as `template` is answered with the form that it takes", async () => {
  const { diagnostics } = await project(
    report("select 1", { output: { format: "xlsx", template: "a.xlsx" } }),
  ).validate();
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining("write `{file: NAME}`") }]);
});
