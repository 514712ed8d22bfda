import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { project, report, settings } from "./support/project.js";

const macros = {
  "macros/tests.sql": `
    {% test within(relation, column, high, low=0) %}select * from {{ relation }} where {{ column }} not between {{ low }} and {{ high }} order by all;{% endtest %}
    {% macro test_sql(relation, text) %}{{ text | replace('@', relation) }}{% endmacro %}
    {% test engine(relation) %}select 1 where '{{ dispatch('which')() }}' <> 'duckdb'{% endtest %}
    {% macro default__which() %}default{% endmacro %}{% macro duckdb__which() %}duckdb{% endmacro %}`,
};
const WEIGHTS = "select * from (values (1, 10), (2, 40), (3, 50)) t(id, kg)";
const RECORDS = ["dre.log", "run_results.json"];
const within = (high, config) => ({ within: { arguments: { column: "kg", high }, config } });
const sql = (text, config) => ({ sql: { arguments: { text }, config } });
const output = { format: "csv", destination: { profile: "store" } };

/** The query `q` with these tests, then a query `later` with one that passes. */
function tested(tests, { query = WEIGHTS, entry, files, yaml } = {}) {
  const queries = [
    { query: "q", data_tests: tests, ...entry },
    { query: "later", data_tests: ["dre_utils.not_empty"] },
  ];
  return project({
    ...macros,
    ...report({ q: query, later: "select 1 as n" }, { queries, output, ...yaml }),
    ...files,
  });
}
const statuses = ({ tests }) => tests.map(({ status }) => status).join(" ");

describe("outcomes", () => {
  test("a pass and a warning deliver, and are recorded", async () => {
    const subject = tested([within(50), within(30, { severity: "warn" })]);
    const run = await subject.runOne();
    expect([run.status, statuses(run), subject.arrived().length]).toEqual(["success", "pass warn pass", 2]);
    expect(run.tests[1]).toEqual({
      query: "q",
      name: "within",
      query_ordinal: 1,
      ordinal: 2,
      engine: "local",
      severity: "warn",
      status: "warn",
      failures: 2,
      duration_ms: expect.any(Number),
    });
    expect(subject.said("warn")).toMatch(/WARN r q within #2 \[local, warn, \d+ ms\]: 2 failing rows/);
    expect(subject.events.at(-1)).toMatchObject({ event: "test_summary" });
    expect(subject.events.find(({ event }) => event === "data_test")).toMatchObject({
      report: "r",
      binding: "default",
      test: { ordinal: 1 },
    });
  });

  test("a failure runs the query's other tests, skips the rest, and leaves no file", async () => {
    const subject = tested([within(30), within(50)]);
    const run = await subject.runOne();
    expect(run).toMatchObject({
      error_code: "data-test-failed",
      error_kind: "query",
      skipped_queries: ["later"],
      files: RECORDS,
    });
    expect([statuses(run), subject.arrived()]).toEqual(["fail pass skipped", []]);
    expect(run.tests[2].skip_reason).toMatch(/within/);
    expect(run.tests[2]).not.toHaveProperty("failures");
    expect(subject.events.find(({ event }) => event === "binding_end")).toMatchObject({
      skipped_queries: ["later"],
      tests: run.tests,
    });
  });

  test("a failure on the last query delivers nothing either, and other Bindings go on", async () => {
    const failing = report(WEIGHTS, { queries: [{ query: "q", data_tests: [within(1)] }], output });
    const subject = project({ ...macros, ...failing, ...report("select 1", { output }, "sound") });
    await subject.run();
    expect(subject.arrived().map(({ path }) => path)).toEqual(["sound.csv"]);
  });

  test.each([
    "select nope from @",
    "select 1; select 2",
    "create table t (n int)",
    "",
    "select * from read_text('dre_project.yml')",
    "set enable_external_access = true",
    "delete from @ returning *",
  ])("%j is an error at any severity, and skips all that follows", async (text) => {
    const subject = tested([sql(text, { severity: "warn" }), within(50)]);
    const run = await subject.runOne();
    expect([run.error_code, statuses(run), subject.arrived()]).toEqual([
      "data-test-error",
      "error skipped skipped",
      [],
    ]);
    expect(run.tests[0]).not.toHaveProperty("failures");
  });

  test("a query that fails skips its tests", async () => {
    const run = await tested([within(50)], { query: "select nope" }).runOne();
    expect([run.error_code, statuses(run)]).toEqual(["query-failed", "skipped skipped"]);
  });

  test("an empty result is tested before on_empty applies", async () => {
    const run = await tested([within(1), "dre_utils.not_empty"], {
      query: `${WEIGHTS} where false`,
      entry: { on_empty: "fail" },
    }).runOne();
    expect([run.error_code, statuses(run)]).toEqual(["data-test-failed", "pass fail skipped"]);
  });
});

describe("commands", () => {
  test("test makes no output, and leaves the current run's files alone", async () => {
    const subject = tested([within(50)]);
    const built = await subject.runOne();
    const run = await subject.runOne({ tests: "only" });
    expect([statuses(run), run.files, subject.arrived().length]).toEqual(["pass pass", RECORDS, 2]);
    expect(built.read("r_q.csv")).toContain("1,10");
  });

  test.each([{ tests: "skip" }, { preview: 1 }])("%j runs no test, and says so", async (options) => {
    const subject = tested([within(1)]);
    const run = await subject.runOne(options);
    expect([run.status, run.tests]).toEqual(["success", undefined]);
    expect(subject.said("info")).toContain("Skipped 2 data tests.");
  });

  test.each([
    ["test", within(1), 1, 0],
    ["build", within(1), 1, 0],
    ["run", within(1), 1, 0],
    ["test", within(1, { severity: "warn" }), 0, 0],
    ["build", within(1, { severity: "warn" }), 0, 2],
  ])("dre %s with %j exits %i and sends %i files", async (command, declared, code, sent) => {
    const subject = tested([declared]);
    const { code: exit, stdout, stderr } = await subject.cli([command]);
    expect([exit, subject.arrived().length]).toEqual([code, sent]);
    expect(stdout + stderr).toMatch(/(FAIL|WARN) r q within.*Tests \d passed/s);
  });

  test("a Set inherits, replaces or removes a query's tests", async () => {
    const sets = [
      { name: "same" },
      { name: "loose", queries: [{ query: "q", data_tests: [within(50)] }] },
      { name: "none", queries: [{ query: "q", data_tests: [] }] },
    ];
    const { bindings } = await tested([within(1)], { yaml: { sets } }).run({ tests: "only", set: "all" });
    const own = ({ tests = [] }) => tests.filter(({ query }) => query === "q").map(({ status }) => status);
    expect(bindings.map(({ results }) => own(results))).toEqual([["fail"], ["pass"], []]);
  });
});

describe("where tests run", () => {
  test("a local test reads the saved rows of any database, as DuckDB, with no duckdb plugin declared", async () => {
    const queries = [{ query: "q", profile: "slow", data_tests: ["engine", sql("from @ where n <> 1")] }];
    const subject = project({
      ...macros,
      ...report("select 1", { queries, output }),
      ...settings({ default_profile: "slow" }),
    });
    subject.write({ "dependencies.yml": subject.read("dependencies.yml").replace("  - duckdb\n", "") });
    expect([statuses(await subject.runOne()), subject.probed("sql").length]).toEqual(["pass pass", 1]);
  });

  test("query_results reads an earlier query that has no tab, and the workspace is removed", async () => {
    const match = (more) => ({
      "dre_utils.totals_match": {
        query_results: { expected: "booked" },
        arguments: { column_name: "kg", expected_column: "total", ...more },
        config: { severity: "warn" },
      },
    });
    const queries = [
      { query: "booked", tab: false, profile: "other" },
      { query: "q", data_tests: [match(), match({ tolerance: 0.5 })] },
    ];
    const subject = project(report({ booked: "select 100.5 as total", q: WEIGHTS }, { queries, output }));
    const run = await subject.runOne();
    expect([statuses(run), run.result_sets.length]).toEqual(["warn pass", 1]);
    expect(readdirSync(subject.dir, { recursive: true }).filter((name) => /duckdb/.test(name))).toEqual([]);
  });

  test("a source test sees the session's temporary tables, where a local one has no result to read", async () => {
    const staged = { query: `create temp table staged as ${WEIGHTS}`, entry: { tab: false } };
    const inSource = {
      within: { arguments: { relation: "staged", column: "kg", high: 30 }, config: { execution: "source" } },
    };
    expect((await tested([inSource], staged).runOne()).tests[0]).toMatchObject({
      engine: "source",
      status: "fail",
      failures: 2,
    });
    expect((await tested([within(30)], staged).runOne()).tests[0].error).toMatch(/no result set/);
  });
});

describe("stored failures", () => {
  const store = { store_failures: true };

  test("are capped in the file only, and a pass writes none", async () => {
    const subject = tested([within(5000, store), within(1, { ...store, failure_limit: 2500 })], {
      query: "select i as kg from range(5000) t(i)",
    });
    const run = await subject.runOne();
    expect(run.tests[1]).toMatchObject({
      failures: 4998,
      stored_failures: 2500,
      failures_truncated: true,
      failure_path: `${run.dir}/test_failures/1_q/2_within.csv`,
    });
    expect(subject.read(run.tests[1].failure_path)).toBe(
      `kg\n${Array.from({ length: 2500 }, (_, row) => `${row + 2}\n`).join("")}`,
    );
    expect(subject.list(`${run.dir}/test_failures/1_q`)).toEqual(["2_within.csv"]);
  });

  test("have one form, guard formulas, mask secrets, and stay out of the logs", async () => {
    const query = `select 'a,"mar' || 'ker"' as t, null as gap, '=1+1' as f, -1 as n, 'hunter2' as pin`;
    const subject = tested([sql("select *, pin as copy from @", store)], { query, entry: { secret_columns: ["pin"] } });
    const run = await subject.runOne();
    expect(subject.read(run.tests[0].failure_path)).toBe(`t,gap,f,n,pin,copy\n"a,""marker""",,'=1+1,-1,*****,*****\n`);
    expect(subject.said() + run.read("run_results.json")).not.toContain("marker");
  });

  test("cannot hold a nested value", async () => {
    const subject = tested([sql("select [id, kg] as pair from @", store)]);
    const run = await subject.runOne();
    expect(run.tests[0]).toMatchObject({
      status: "error",
      error: expect.stringContaining('"pair" has a nested value'),
    });
    expect(run.files).not.toContain("test_failures");
  });

  test("hold one that is cast to text", async () => {
    const subject = tested([sql("select pair::varchar as pair from @", store)], { query: "select [1, 2] as pair" });
    expect(subject.read((await subject.runOne()).tests[0].failure_path)).toBe('pair\n"[1,2]"\n');
  });
});

test.each(["kg", "KG"])("a local test names the column that a query repeats as %s", async (name) => {
  const { tests } = await tested(["dre_utils.not_empty"], { query: `select 1 as kg, 2 as ${name}` }).runOne();
  expect(tests[0]).toMatchObject({
    status: "error",
    error: expect.stringContaining(`"q" has two columns named "${name}"`),
  });
});

describe("dre_utils", () => {
  const query = `select * from (values (1), (1), (1), (-2), (null), (null)) t("odd ""name")`;
  const utility = (name) => ({
    [`dre_utils.${name}`]: {
      arguments: { column_name: 'odd "name' },
      config: { severity: "warn", store_failures: true },
    },
  });

  test("finds nulls, repeats and negatives under any column name", async () => {
    const subject = tested(["not_null", "unique", "non_negative"].map(utility), { query });
    const { tests } = await subject.runOne();
    expect(tests.map(({ failures }) => failures)).toEqual([2, 1, 1, 0]);
    expect(subject.read(tests[1].failure_path)).toBe('"odd ""name",duplicate_count\n1,3\n');
  });

  test("a project can override quote_identifier", async () => {
    const files = { "macros/quote.sql": "{% macro duckdb__quote_identifier(name) %}0{% endmacro %}" };
    expect(statuses(await tested([utility("not_null")], { query, files }).runOne())).toBe("pass pass");
  });

  test("a declared package replaces it", async () => {
    const files = {
      "packages.yml": { packages: [{ local: "vendor/utils" }] },
      "vendor/utils/dre_package.yml": { name: "dre_utils" },
      "vendor/utils/macros/t.sql": "{% test not_empty(relation) %}select 1{% endtest %}",
    };
    expect(statuses(await tested([], { files }).runOne())).toBe("fail");
  });
});

test.each([
  ["an unknown test", "withn", /Did you mean.*within/],
  ["a shipped test without its package", "not_empty", /dre_utils.not_empty/],
  ["a missing argument", { within: { arguments: { column: "kg" } } }, /needs the argument `high`/],
  ["an unknown argument", { engine: { arguments: { x: 1 } } }, /no parameter `x`/],
  ["a relation for a local test", { engine: { arguments: { relation: "t" } } }, /cannot be given `relation`/],
  ["no relation for a source test", { engine: { config: { execution: "source" } } }, /needs the argument `relation`/],
  ["a later query", { sql: { query_results: { text: "later" } } }, /not an earlier query/],
  ["one parameter twice", { sql: { query_results: { text: "q" }, arguments: { text: "" } } }, /twice/],
  [
    "query_results in the source",
    { sql: { query_results: { text: "q" }, config: { execution: "source" } } },
    /cannot have `query_results`/,
  ],
  ["an unsupported setting", within(1, { where: "x" }), /where/],
  ["a failure_limit of 0", within(1, { failure_limit: 0 }), /failure_limit/],
  ["two tests in one item", { engine: {}, sql: {} }, /one/],
])("validate refuses %s", async (_, declared, message) => {
  const { ok, diagnostics } = await tested([declared]).validate();
  expect(ok).toBe(false);
  expect(diagnostics.map((problem) => `${problem.message} ${problem.hint}`).join("\n")).toMatch(message);
});

test("two definitions of one test are an error, and so is config() in a body", async () => {
  expect(
    await tested([], { files: { "macros/again.sql": "{% macro test_within() %}{% endmacro %}" } }).codes(),
  ).toContain("duplicate-macro");
  const files = { "macros/c.sql": "{% test c(relation) %}{{ config(severity='warn') }}select 1{% endtest %}" };
  expect((await tested(["c"], { files }).runOne()).tests[0].error).toMatch(/macros\/c.sql:1.*config/);
});
