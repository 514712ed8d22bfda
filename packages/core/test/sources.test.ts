import { describe, expect, test } from "vitest";
import { project, report, settings } from "./support/project.js";

const sources = {
  "sources.yml": {
    version: 2,
    sources: [
      {
        name: "port",
        schema: "{{ 'live' if target.name == 'prod' else 'main' }}",
        tables: [{ name: "calls", identifier: "calls_2" }],
      },
      {
        name: "ledger",
        profile: "other",
        database: "books",
        quoting: { schema: true, identifier: true },
        tables: [{ name: 'Du"es' }, { name: "fees", quoting: { identifier: false } }],
      },
      { name: "crm", profile: "db", tables: [{ name: "firms" }] },
    ],
  },
};

describe("a query's connection", () => {
  const reading = (...tables) =>
    `select 1 from ${tables.map((table) => `{{ source('${table.replace(".", "', '")}') }}`).join(", ") || "t"}`;
  test.each([
    [undefined, [], "db"],
    ["other", [], "other"],
    [undefined, ["ledger.fees", "port.calls"], "other"],
    ["other", ["ledger.fees"], "other"],
    ["db", ["ledger.fees"], "connection-conflict"],
    [undefined, ["crm.firms", "ledger.fees"], "connection-conflict"],
    ["{{ 'oth' ~ var('end', 'er') }}", [], "other"],
    ["{{ connection.name }}", [], "invalid-profile-value"],
    ["{{ ' OTHER ' | lower if run.report == 'r' and target.name == env_var('T', 'dev') }}", [], "other"],
    ["{{ '' }}", [], "invalid-profile-value"],
    ["{{ run_query('select 1') }}", [], "invalid-profile-value"],
    ["{{ columns('t') }}", [], "invalid-profile-value"],
    [undefined, ["port.absent"], "parse-failed"],
  ])("profile %s with %j is %s", async (profile, tables, expected) => {
    const subject = project({ ...sources, ...report(reading(...tables), { queries: [{ query: "q", profile }] }) });
    expect((await subject.codes())[0] ?? (await subject.binding()).queries[0].connection).toBe(expected);
  });

  test("must come from somewhere", async () => {
    expect(await project({ ...report("select 1"), ...settings({ default_profile: undefined }) }).codes()).toEqual([
      "no-connection",
    ]);
  });

  test("needs no inherited one when it has its own, which also beats --profile", async () => {
    const queries = [{ query: "a", profile: "db" }, "b"];
    const files = report({ a: "select 1", b: `select 1 -- {{ source('ledger', 'fees') }}` }, { queries });
    const subject = project({ ...sources, ...files, ...settings({ default_profile: undefined }) });
    for (const profile of [undefined, "slow"])
      expect(await subject.runOne({ profile })).toMatchObject({ status: "success", connections: ["db", "other"] });
  });

  test("in conflict, names both sides", async () => {
    const subject = project({
      ...sources,
      ...report(reading("ledger.fees"), { queries: [{ query: "q", profile: "db" }] }),
    });
    expect((await subject.validate()).diagnostics[0].message).toMatch(
      /"db" by its `profile`.*"other" by the source ledger.fees/,
    );
  });

  test("is shared with no other Binding", async () => {
    const sets = [{ name: "a" }, { name: "b" }];
    const subject = project(report("create table t as select 1; create temp table u as from t; from u", { sets }));
    expect((await subject.run({ set: "all" })).status).toBe("success");
  });

  test("that cannot be opened is connection-failed", async () => {
    const subject = project(report("select 1", { profile: "slow" })).faults({ slow: { error: {} } });
    expect(await subject.runOne()).toMatchObject({ error_code: "connection-failed", error_kind: "connection" });
  });

  test("is never sent a statement twice, even after a passing fault", async () => {
    const subject = project(report("fail", { profile: "slow" }));
    expect([(await subject.runOne()).error_code, subject.probed("sql").length]).toEqual(["query-failed", 1]);
  });

  test("has a session of its own", async () => {
    const queries = [
      { query: "setup", tab: false },
      { query: "q", profile: "other" },
    ];
    const subject = project(report({ setup: "create temp table t as select 1", q: "from t" }, { queries }));
    expect(await subject.codes()).toEqual(["~setup-on-other-connection"]);
    expect((await subject.runOne()).error_code).toBe("query-failed");
  });
});

describe("sources", () => {
  test("render as declared, on each target", async () => {
    const subject = project({
      ...sources,
      ...report(
        `select 1 -- {{ source('port', 'calls') }} {{ source('ledger', 'Du"es') }} {{ source('ledger', 'fees') }}`,
      ),
    });
    await subject.compile({ target: "prod" });
    expect(subject.read("target/compiled/r/default/q.sql")).toContain(
      'live.calls_2 books."ledger"."Du""es" books."ledger".fees',
    );
    expect((await subject.load()).manifest.sources.port).toMatchObject({
      schema: "main",
      tables: { calls: { used_by: ["r"] } },
    });
  });

  test("quote with the connection's own character, and leave out a database that renders empty", async () => {
    const quoting = { database: true, schema: true, identifier: true };
    const declared = [{ name: "s", database: "{{ var('db') }}", quoting, tables: [{ name: "a`b" }] }];
    const subject = project({
      "sources.yml": { sources: declared },
      ...report("from {{ source('s', 'a`b') }}", { profile: "slow" }),
    });
    for (const db of ["d", ""]) await subject.run({ vars: { db } });
    expect(subject.probed("sql").map(({ sql }) => sql)).toEqual(["from `d`.`s`.`a``b`", "from `s`.`a``b`"]);
  });

  test("take every key of dbt's with any value, and note them once for each file", async () => {
    const withKeys = (keys) => Object.fromEntries(keys.split(" ").map((key) => [key, [1]]));
    const column = { name: "c", ...withKeys("meta tags quote tests data_tests constraints granularity config docs") };
    const shared = withKeys("loaded_at_field loaded_at_query freshness config docs");
    const tables = [{ name: "t", columns: [column], ...shared, ...withKeys("tests data_tests external") }];
    const file = (name) => ({
      [`${name}.yml`]: { sources: [{ name, tables, ...shared, ...withKeys("loader overrides") }] },
    });
    const subject = project({ ...file("a"), ...file("b"), ...report("select 1") });
    expect(await subject.codes()).toEqual(["~source-key-not-supported", "~source-key-not-supported"]);
    await subject.run();
    expect(subject.said("warn")).toContain("no effect");
  });

  test.each([
    [[{ schema: "a", tables: [] }], "invalid-source"],
    [{ name: "a" }, "invalid-source"],
    [[{ name: "a", owner: "x" }], "unknown-key"],
    [[{ name: "a" }, { name: "a" }], "duplicate-source"],
    [[{ name: "a", tables: [{ name: "t" }, { name: "t" }] }], "duplicate-source-table"],
    [[{ name: "a", tables: [{ name: "t", columns: [{ name: "c" }, { name: "C" }] }] }], "duplicate-source-column"],
    [[{ name: "a", tables: [{ name: "t", profile: "db" }] }], "unknown-key"],
    [[{ name: "a", tables: "t" }], "invalid-source"],
    [[{ name: "a", loader: "x", tables: [{ name: "t", freshness: {} }] }], "~source-key-not-supported"],
  ])("%j is %s", async (declared, code) =>
    expect(await project({ "sources.yml": { sources: declared } }).codes()).toEqual([code]),
  );

  test("validate --live checks statements without running them, and declared columns", async () => {
    const declared = (...columns) => ({
      "sources.yml": {
        sources: [{ name: "meta", schema: "information_schema", tables: [{ name: "schemata", columns }] }],
      },
    });
    const subject = project({
      ...report("select error('ran') from {{ source('meta', 'schemata') }}"),
      ...declared({ name: "SCHEMA_NAME", data_type: "varchar(9)" }),
    });
    expect(await subject.codes({ live: true })).toEqual([]);
    subject.write(declared({ name: "absent" }, { name: "schema_name", data_type: "date" }));
    expect(await subject.codes({ live: true })).toEqual(["source-mismatch", "source-mismatch"]);
    expect(await project(report("select nothing")).problems({ live: true })).toEqual([
      expect.stringContaining("reports/r/q.sql:1"),
    ]);
  });

  describe("declared types under --live", () => {
    const accepted = {
      "1::int": "tinyint,smallint,INT,integer,bigint,hugeint,int2,int4,int8,serial,numeric(9, 2),money",
      "1.5::decimal(9,2)": "bigint,real,float8,double precision,decimal,number",
      "1.5::double": "float,float4,double,numeric",
      "'a'": "char(1),bpchar,varchar,nvarchar,text,string,uuid,json,jsonb,variant,object,numeric,interval,array,struct",
      true: "bool,boolean,bit",
      current_date: "date",
      "time '01:00'": "time,timetz",
      "timestamp '2028-01-01'": "datetime,timestamp(6),timestamptz,timestamp_ntz",
      "interval 1 day": "interval",
      "'a'::blob": "binary,varbinary,blob,bytea",
      "[1]": "array,list,int[]",
      "{'a': 1}": "struct,record,map",
    };
    const pairsOf = (table) =>
      Object.entries(table).flatMap(([value, types]) => types.split(/,(?! )/).map((type) => [value, type]));

    /** The source's name is a subquery with one column for each pair, and one that is not declared. */
    const problemsOf = (pairs) => {
      const values = pairs.map(([value], index) => `${value} as c${index}`);
      const columns = pairs.map(([, data_type], index) => ({ name: `c${index}`, data_type }));
      const source = {
        name: "s",
        profile: "db",
        schema: `(select ${values}, t`,
        tables: [{ name: "t", identifier: "* from range(1) t)", columns }],
      };
      return project({ "sources.yml": { sources: [source] } }).codes({ live: true });
    };

    test("fit their family", async () => expect(await problemsOf(pairsOf(accepted))).toEqual([]));

    test("fit no other, and one that is unknown draws a warning", async () => {
      const refused = pairsOf({ "'a'": "int,double,bool,date,time,timestamp,blob", "1::int": "text,real,json,array" });
      expect(await problemsOf([...refused, ["1", "geometry"]])).toEqual([
        ...refused.map(() => "source-mismatch"),
        "~source-mismatch",
      ]);
    });

    test("a source with no profile is checked on each connection that reads it", async () => {
      const declared = [{ name: "s", tables: [{ name: "t", columns: [{ name: "n" }] }] }];
      const sql = "select 1 -- {{ source('s', 't') }}";
      const queries = ["a", { query: "b", profile: "slow" }];
      const subject = project({ "sources.yml": { sources: declared }, ...report({ a: sql, b: sql }, { queries }) });
      expect(await subject.codes({ live: true })).toEqual(["query-failed"]);
      expect(subject.probed("sql")).toMatchObject([{ sql: expect.stringContaining("from s.t ") }]);
    });
  });
});
