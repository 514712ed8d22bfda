import { describe, expect, test } from "vitest";
import { project, rendered, report, settings } from "./support/project.js";

const sources = {
  "sources.yml": {
    sources: [
      { name: "far", profile: "slow", quoting: { identifier: true }, tables: [{ name: "t" }] },
      { name: "near", tables: [{ name: "t" }] },
    ],
  },
};
const lookups = {
  "lookups/small.csv": "name\nO'Neil\n",
  "lookups/big.yml": { load: "temp_table", rows: [{ name: "O'Neil" }] },
  "lookups/bigger.yml": { load: "temp_table", rows: [{ name: "x" }] },
};
const inline = (text) => `(select * from (values (${text})) as t(name))`;
const inMessage = (text, yaml) => report("select 1", { output: { format: "message", text }, ...yaml });

/** What reaches the probe's database, which escapes with backslashes and has no temporary tables. */
async function sentToProbe(files) {
  const subject = project({ ...sources, ...lookups, ...files });
  const { error } = await subject.runOne({ vars: { name: "O'Neil", sly: "\\' or 1=1 --" } });
  return error ?? subject.probed("sql").map(({ sql }) => sql);
}

describe("SQL that a template sends to another connection is written for that one", () => {
  test.each([
    ["var('name') | literal", "'O\\'Neil'"],
    ["var('sly') | literal", "'\\\\\\' or 1=1 --'"],
    [`["x'O'Neil", var('name')] | literal`, "'x\\'O\\'Neil', 'O\\'Neil'"],
    ["'a b' | identifier", "`a b`"],
    ["ref('small')", inline("'O\\'Neil'")],
    ["ref('big') ~ ', ' ~ ref('bigger')", `${inline("'O\\'Neil'")}, ${inline("'x'")}`],
  ])("%s", async (expression, expected) => {
    const sql = `{% do run_query('select ' ~ (${expression}), profile='slow') %}select 1`;
    expect(await sentToProbe(report(sql))).toEqual([`select ${expected}`]);
  });

  test("a source's name, which also picks the connection outside a query", async () => {
    expect(await sentToProbe(inMessage("{{ run_query('from ' ~ source('far', 't'))[0].n }}"))).toEqual([
      "from far.`t`",
    ]);
  });

  test("a lookup that the query's own connection has inline is loaded where that is possible", async () => {
    const sql = "select {{ run_query('from ' ~ ref('big') ~ ' b', profile='db')[0].name | literal }}";
    expect(await sentToProbe(report(sql, { profile: "slow" }))).toEqual(["select 'O\\'Neil'"]);
  });
});

test("a connection without temporary tables gets a lookup inline under compile too, with one warning", async () => {
  const sql = "{% do columns(ref('big')) %}{% do run_query('from ' ~ ref('big')) %}select 1";
  const subject = project({ ...lookups, ...report(sql, { profile: "slow" }) });
  await subject.compile();
  expect(subject.probed("sql").map(({ sql }) => sql)).toEqual([
    `select * from ${inline("'O\\'Neil'")} as _dre_cols where 1=0`,
    `from ${inline("'O\\'Neil'")}`,
  ]);
  expect(subject.said("warn").match(/has no temporary tables/g)).toHaveLength(1);
});

test("a lookup is loaded once in each session that uses it", async () => {
  const sql = {
    change: "update {{ ref('big') }} set name = 'changed'",
    same: "from {{ ref('big') }}",
    apart: "from {{ ref('big') }}",
  };
  const queries = [{ query: "change", tab: false }, "same", { query: "apart", profile: "other" }];
  const run = await project({ ...lookups, ...report(sql, { queries }) }).runOne();
  expect([run.read("r_same.csv"), run.read("r_apart.csv")]).toEqual(["name\nchanged\n", "name\nO'Neil\n"]);
});

describe("the connection of run_query() and columns()", () => {
  test("is the query's, and outside SQL the inherited one", async () => {
    const sql = "{% do run_query('select 2') %}select '{{ connection.name }}'";
    const text = "{{ results.q.value }} {{ connection.name }} {{ run_query('select 3')[0].n }}";
    const subject = project(
      report(sql, { profile: "slow", queries: [{ query: "q", profile: "db" }], output: { format: "message", text } }),
    );
    expect((await subject.runOne()).output_results[0].message.text).toBe("db slow 1");
    expect(subject.probed("sql")).toMatchObject([{ sql: "select 3" }]);
  });

  test.each([
    ["{{ run_query('from ' ~ source('far', 't'), profile='db') }}", "connection-conflict"],
    ["{{ columns(source('far', 't'), profile='db') }}", "connection-conflict"],
    ["{{ run_query('select 1', profile='absent') }}", "unknown-profile"],
  ])("%s is %s", async (template, code) => expect(await rendered(template, sources)).toMatch(new RegExp(`^${code}:`)));

  test("is opened only by a call, and columns() asks once for each relation", async () => {
    const subject = project(report("{% if var('ask') %}{{ columns('t') ~ columns('t') }}{% endif %}select 1"));
    await subject.write(settings({ default_profile: "slow" })).validate({ vars: { ask: "false" } });
    expect(subject.probed()).toEqual([]);
    expect(await subject.codes({ vars: { ask: "true" } })).toEqual([]);
    expect(subject.probed("sql")).toMatchObject([{ sql: "select * from t as _dre_cols where 1=0" }]);
  });
});

test("run_query() may return exactly its limit, which does not bind a report's own query", async () => {
  const sql = "from range({{ run_query('from range(2)') | length }} + 1)";
  expect((await project({ ...report(sql), ...settings({ run_query_max_rows: 2 }) }).runOne()).read("r.csv")).toBe(
    "range\n0\n1\n2\n",
  );
});

test("a failure inside a macro's run_query() surfaces, and row values are never rendered", async () => {
  const macros = { "macros/m.sql": "{% macro ask(sql) %}\n{{ run_query(sql)[0][0] }}{% endmacro %}" };
  expect(await rendered(`{{ ask("select error('no rate')") }}`, macros)).toMatch(/^query-failed: .*no rate/);
  expect(await rendered(`{{ ask("select '{' || '{ 1 + 1 }}'") | trim }}`, macros)).toBe("{{ 1 + 1 }}");
});

describe("the parse pass", () => {
  const calls = "source('far', 't')";
  const helpers = {
    "macros/m.sql": `{% macro default__pick() %}{{ ${calls} }}{% endmacro %}{% macro duckdb__only() %}{{ ${calls} }}{% endmacro %}`,
    "reports/part.sql": `from {{ ${calls} }}`,
    "macros/uses.sql": "{% macro part() %}{{ ref('part') }}{% endmacro %}",
  };

  test.each([
    ["{{ ref('part') }}", "slow far.t"],
    [`{{ run_query('from ' ~ ${calls})[0].rate * 2 | round }}`, "slow far.t"],
    [`{{ columns(${calls}) | map(attribute='name') | join }}`, "slow far.t"],
    ["{{ dispatch('pick')() }}", "slow far.t"],
    ["{{ dispatch('only')() }}", "db"],
    [`{{ source('near', 't') }} {{ ${calls} }} {{ source('near', 't') }}`, "slow near.t far.t"],
    [`{% if var('on', false) or env_var('ON', '') or target.name == 'prod' %}{{ ${calls} }}{% endif %}`, "db"],
    [`{% if run.date.year == 2028 %}{{ ${calls} }}{% endif %}`, "slow far.t"],
    [`{{ raise_error('later') }}{{ connection.a.b }}{{ profile('absent').c }}{{ ${calls} }}`, "slow far.t"],
    [`{# {{ ${calls} }} #}{{ "${calls}" }}{% raw %}{{ ref('absent') }}{% endraw %}`, "db"],
    [`-- {{ ${calls} }}`, "slow far.t"],
  ])("finds in %s: %s", async (sql, expected) => {
    const subject = project({ ...sources, ...helpers, ...report(sql), "profiles.yml": null });
    const { ok, manifest } = await subject.load();
    const [{ connection, depends_on }] = manifest.reports.r.bindings[0].queries;
    expect([ok, [connection, ...depends_on.sources].join(" ")]).toEqual([true, expected]);
  });

  test("fails only its own report, with the file, the line and what is declared", async () => {
    const subject = project({ ...sources, ...report("select 1"), ...report("\n{{ source('FAR', 't') }}", {}, "bad") });
    const { diagnostics, manifest } = await subject.compile();
    expect(diagnostics).toMatchObject([
      { code: "parse-failed", at: { file: "reports/bad/bad_q.sql", line: 2 }, hint: expect.stringContaining("far") },
    ]);
    expect([manifest.reports.bad.valid, subject.list("target/compiled")]).toEqual([false, ["r"]]);
  });
});

describe("ref()", () => {
  test("renders in the caller's Binding and connection, in parentheses and with no alias", async () => {
    const files = { "reports/part.sql": "select '{{ run.report }} {{ connection.name }}';" };
    const yaml = { queries: [{ query: "q", profile: "other" }] };
    expect(await rendered("\n{{ ref('part') }}\n--", files, { yaml })).toBe("\n(select 'r other'\n)\n--");
  });

  test.each(["part.sql", "reports/part"])("takes no %s", async (name) => {
    expect(await rendered(`{{ ref('${name}') }}`, { "reports/part.sql": "select 1" })).toMatch(/^unknown-ref/);
  });
});
