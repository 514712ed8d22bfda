import { describe, expect, test } from "vitest";
import { expectAll } from "./support/expressions.js";
import { on, profiles, project, rendered, report, settings } from "./support/project.js";

describe("names", () => {
  test("var, env_var, run and target", () => {
    const pairs = [
      ["(var('a') + 1) ~ var('b', 'x') ~ var('nothing', 'y')", "2x"],
      ["env_var('EMPTY', 'x') ~ env_var('UNSET', 'y')", "y"],
      ["run.report ~ run.target ~ target.name ~ run.timezone ~ run.set | default('-')", "rprodprodUTC-"],
      ["var('text')", "O'Neil & Co {{ 1 }}"],
    ];
    const vars = { a: 1, nothing: null, text: "O'Neil & Co {{ 1 }}" };
    return expectAll(pairs, settings({ vars }), { target: "prod", env: { EMPTY: "" } });
  });

  test.each([
    ["{{ var('nope') }}", "unresolved-var"],
    ["{{ env_var('NOPE') }}", "unset-env-var"],
    ["{{ run.profile }}", "removed-template-name"],
    ["{% if false %}{{ target.schema }}{% endif %}", "removed-template-name"],
    ["{{ profile('db', role='source') }}", "removed-template-name"],
    ["{% set r = run %}{{ r.nope }}", "unknown-run-attribute"],
    ["{{ ref('nope') }}", "unknown-ref"],
    ["{{ lookup('nope') }}", "unknown-ref"],
    ["{{ source('no', 'pe') }}", "parse-failed"],
    ["{% do var('list').append(1) %}", "parse-failed: This value is frozen"],
    ["{{ raise_error('Stop here') }}", "compile-failed: Stop here"],
    ["{{ raise_error('The real cause') }}{{ 1 + 'a' }}", "parse-failed: The real cause"],
    ["{{ list }}", "parse-failed: Cannot print a function"],
  ])("%s is %s", async (template, expected) => {
    expect(await rendered(template, settings({ vars: { list: [] } }))).toMatch(new RegExp(`^${expected}`));
  });

  test("no host object is reachable through DRE's own values", () => {
    const subjects = [
      "var",
      "run.date",
      "run.now",
      "run.date.this_month",
      "connection",
      "run_query('select 1 as a')[0]",
      "columns('range(1)')[0]",
      "dre_utils",
      "lookup('l')[0]",
    ];
    const probes = ["constructor", "__proto__", "calendar", "entry", "cells", "env", "facts", "print", "typeName"];
    const source = `[${subjects.flatMap((subject) => probes.map((name) => `${subject}.${name} is defined`)).join(",")}] | select | list`;
    return expectAll([[source, "[]"]], { "lookups/l.csv": "a\n1\n" });
  });

  describe("profiles", () => {
    const entry = {
      type: "slow",
      bucket: "{{ env_var('BUCKET') }}",
      token: "abcd",
      label: "{{ env_var('DRE_SECRET_L') }}",
    };
    const files = {
      ...profiles({ both: { target: "prod", targets: { prod: entry } } }, { both: on({ type: "store" }) }),
      ...settings({ default_profile: "both" }),
    };
    const options = { env: { BUCKET: "lake", DRE_SECRET_L: "hidden" } };

    test("show their entry without its secrets", () => {
      const pairs = [
        [
          "[connection.name, connection.type, connection.target, connection.bucket, connection.nope is defined]",
          "['both', 'slow', 'prod', 'lake', False]",
        ],
        ["connection | list", "['name', 'profile', 'type', 'target', 'bucket']"],
        ["profile('both', role='destination').type ~ profile('db').type", "storeduckdb"],
      ];
      return expectAll(pairs, files, options);
    });

    test.each(["connection.token", "connection.label", "connection.get('token')"])("refuse %s", async (expression) => {
      expect(await rendered(`{{ ${expression} }}`, files, options)).toContain("is secret");
    });

    test("need a role when both sections have the name", async () => {
      expect(await rendered("{{ profile('both').type }}", files, options)).toContain(
        "both a connection and a destination",
      );
    });
  });
});

describe("macros", () => {
  const pack = {
    "packages.yml": { packages: [{ local: ".shared/tide" }] },
    ".shared/tide/dre_package.yml": "name: tide",
    ".shared/tide/macros/a.sql":
      "{% macro outer() %}{{ inner() }}{% endmacro %}{% macro default__day() %}tide default{% endmacro %}{% macro duckdb__day() %}tide duckdb{% endmacro %}",
    ".shared/tide/macros/deep/b.sql": "{% macro inner() %}tide inner{% endmacro %}",
  };
  const own = {
    "macros/x/m.sql":
      "{% set word = 'project' %}{% macro inner() %}{{ word }} {{ run.report }}{% endmacro %}{% macro default__day() %}project default{% endmacro %}",
  };

  test("a package's resolve among themselves, and never collide with the project's", () =>
    expectAll(
      [
        ["inner()", "project r"],
        ["tide.outer()", "tide inner"],
      ],
      { ...pack, ...own },
    ));

  test("dispatch takes the connection's variant, lets the project override, and obeys a search order", async () => {
    const call = "{{ dispatch('day', 'tide')() }}";
    expect(await rendered(call, pack)).toBe("tide duckdb");
    expect(await rendered(call, { ...pack, ...settings({ default_profile: "slow" }) })).toBe("tide default");
    expect(await rendered(call, { ...pack, ...own })).toBe("project default");
    expect(
      await rendered(call, {
        ...pack,
        ...own,
        ...settings({ dispatch: [{ macro_namespace: "tide", search_order: ["tide"] }] }),
      }),
    ).toBe("tide duckdb");
    expect(await rendered("{{ dispatch('nope')() }}")).toBe(
      "compile-failed: dispatch() found none of duckdb__nope, default__nope in demo.",
    );
  });

  test("a broken file fails validate, and only the runs that use its macros", async () => {
    const subject = project({
      ...report("select 1"),
      ...report("select {{ bad() }}", {}, "user"),
      "macros/bad.sql": "{% macro bad() %}\n{{ {% endmacro %}",
    });
    expect((await subject.runOne({ select: ["r"] })).status).toBe("success");
    await expect(subject.run({ select: ["user"] })).rejects.toThrow("error[jinja-syntax]: macros/bad.sql:2");
    expect(await subject.problems()).toEqual(["jinja-syntax macros/bad.sql:2"]);
  });

  test.each([
    ["duplicate-macro", { ...own, "macros/z.sql": "{% macro inner() %}{% endmacro %}" }],
    ["package-name-clash", { ...pack, ".shared/tide/dre_package.yml": "name: ref" }],
    ["package-name-clash", { ...pack, ".shared/tide/dre_package.yml": "name: demo" }],
    [
      "duplicate-package",
      {
        ...pack,
        "packages.yml": { packages: [{ local: ".shared/tide" }, { local: ".b" }] },
        ".b/dre_package.yml": "name: tide",
      },
    ],
    ["invalid-package", { ...pack, ".shared/tide/dre_package.yml": "title: tide" }],
    ["package-missing", { "packages.yml": { packages: [{ local: "gone" }] } }],
    ["invalid-packages", { "packages.yml": { packages: [{ git: "x" }] } }],
  ])("%s", async (code, files) => expect(await project(files).codes()).toEqual([code]));
});

describe("queries in templates", () => {
  const csvOf = async (sql, files = {}, yaml = {}) => {
    const result = await project({ ...report(sql, yaml), ...files }).runOne();
    return result.error ? `${result.error_code}: ${result.error}` : result.read("r.csv");
  };

  test("ref() nests, drops a semicolon, and survives a final comment", async () => {
    const files = {
      "reports/a.sql": "select n + 1 as n from {{ ref('b') }} b -- note",
      "reports/b.sql": "select {{ var('start', 1) }} as n;\n",
    };
    expect(await csvOf("select * from {{ ref('a') }} a", files)).toBe("n\n2\n");
    expect(await rendered("{{ ref('a') }}", { "reports/a.sql": "select 1; select 2" })).toContain(
      "exactly one statement",
    );
    expect(
      await rendered("{{ ref('a') }}", { "reports/a.sql": "{{ ref('b') }}", "reports/b.sql": "{{ ref('a') }}" }),
    ).toBe("ref-cycle: ref() goes round in a circle: q -> a -> b -> a.");
  });

  test("run_query() gives typed, exact rows, inside a macro's loop too", async () => {
    const macro =
      "{% macro each_of() %}{% for i in [1, 2] %}{{ run_query('select ' ~ i ~ ' as n')[0].n }}{% endfor %}{% endmacro %}";
    const row =
      "select 9007199254740993 as a, 5.10::decimal(9,2) as b, date ''2028-01-31'' as c, null as d, timestamp ''2028-03-12 02:30:00.000001'' as e, sum(2) as f".replaceAll(
        "''",
        "\\'",
      );
    const template = `{% set r = run_query('${row}')[0] %}{{ r.a + 1 }} {{ r['b'] * 2 }} {{ r[2].add(months=1) }} {{ r.d is none }} {{ r.e }} {{ range(r.f) | list }} {{ each_of() }} {{ run_query('create temp table t (a int)') }}`;
    expect(await rendered(template, { "macros/m.sql": macro, ...settings({ timezone: "America/Toronto" }) })).toBe(
      "9007199254740994 10.20 2028-02-29 True 2028-03-12 02:30:00.000001 [0, 1] 12 []",
    );
  });

  test("run_query() is never cut short", async () => {
    expect(await rendered("{{ run_query('from range(3)') | length }}", settings({ run_query_max_rows: 2 }))).toContain(
      "more than 2 rows",
    );
  });

  test("columns() gives names and Arrow types", async () => {
    const template =
      "{% for c in columns('(select 1::bigint as a, 1.5::decimal(18,2) as b, current_date as c)') %}{{ c.name }}:{{ c.type }} {% endfor %}";
    expect(await rendered(template)).toBe("a:Int64 b:Decimal128(18, 2) c:Date32 ");
  });

  test("a template sees what earlier queries created, which only a run can check", async () => {
    const files = report(
      { setup: "create temp table t as select 7 as n", q: "select {{ run_query('from t')[0].n }} as n" },
      { queries: [{ query: "setup", tab: false }, "q"] },
    );
    expect((await project(files).runOne()).read("r.csv")).toBe("n\n7\n");
    expect(await project(files).codes()).toEqual(["~compile-needs-run"]);
    expect((await project(files).runOne({ dryRun: true })).error_code).toBe("compile-needs-run");
  });

  test("a source that only the real render reaches is an error", async () => {
    const sources = { "sources.yml": { sources: [{ name: "s", tables: [{ name: "t" }] }] } };
    expect(
      await csvOf("{% for r in run_query('select 1') %}from {{ source('s', 't') }}{% endfor %}", sources),
    ).toContain("reaches s.t only now");
  });
});

describe("text in SQL", () => {
  const files = (profile = "db") => ({
    ...settings({
      default_profile: profile,
      vars: { name: "O'Neil", path: "a\\b", names: ["a", "O'Neil"], cash: "$$", n: -5, col: 'x"y' },
    }),
    "lookups/l.csv": "name\nO'Neil\n",
    "macros/m.sql": `{% macro quoted(x) %}'{{ x }}'{% endmacro %}{% macro doubled(x) %}{{ x | replace("'", "''") }}{% endmacro %}`,
  });
  const sqlOf = (text, profile) =>
    rendered(`\n${text}\n--`, files(profile), { env: { WHO: "O'Neil" } }).then((result) =>
      result.replace(/^\n|\n--$/g, ""),
    );

  test.each([
    ["'{{ var('name') }}'"],
    ["'%{{ var('name') | upper | trim }}%'"],
    ["'{{ env_var('WHO') }}'"],
    ["'{{ lookup('l')[0].name }}'"],
    [`'{{ run_query("select 'O''Neil'")[0][0] }}'`],
    [`('{{ var('names') | join("','") }}')`],
    [`{{ "'" ~ var('name') ~ "'" }}`],
    ["{{ quoted(var('name')) }}"],
    [`{{ run_query("select '" ~ var('name') ~ "'") }}`],
    ["$${{ var('cash') }}$$"],
    ["E'{{ var('path') }}'"],
    [`"{{ var('col') }}"`],
    ["'{{ var('path') }}'", "slow"],
  ])("data cannot break out of %s", async (text, profile) => {
    expect(await sqlOf(text, profile)).toMatch(/^compile-failed: A value printed inside a (SQL string|quoted name)/);
  });

  test.each([
    ["{{ var('name') | literal }}", "'O''Neil'"],
    ["{{ var('name') | literal }} {{ var('path') | literal }}", "'O\\'Neil' 'a\\\\b'", "slow"],
    ["{{ var('names') | literal }}", "'a', 'O''Neil'"],
    [
      "1-{{ var('n') | literal }} {{ [none, true, 1.5, run.date] | literal }}",
      "1-(-5) null, true, 1.5, date '2028-03-14'",
    ],
    ["{{ var('col') | identifier }}", '"x""y"'],
    ["{{ 'a`b' | identifier }}", "`a``b`", "slow"],
    ["'{{ var('path') }}'", "'a\\b'"],
    ["'{{ doubled(var('name')) }}'", "'O''Neil'"],
    ["'{{ var('name') | safe }}'s'", "'O'Neil's'"],
    ["/* {{ var('name') }} */ $${{ var('name') }}$$", "/* O'Neil */ $$O'Neil$$"],
  ])("%s is %s", async (text, expected, profile) => expect(await sqlOf(text, profile)).toBe(expected));
});
