import { describe, expect, test } from "vitest";
import { on, profiles, project, refusal, report, settings } from "./support/project.js";

const duckdb = { type: "duckdb" };

describe("profiles.yml", () => {
  test("is taken from the flag, the variable, the project, then ~/.dre, and never merged", async () => {
    const content = profiles()["profiles.yml"];
    const subject = project({
      ...report("select 1"),
      ...Object.fromEntries(["flag", "variable", ".home/.dre"].map((dir) => [`${dir}/profiles.yml`, content])),
    });
    const found = async (from, options) => (await from.validate(options)).profilesFile?.replace(from.dir, "");
    const env = { DRE_PROFILES_DIR: subject.path("variable") };
    expect(await found(subject, { env, profilesDir: subject.path("flag") })).toBe("/flag/profiles.yml");
    expect(await found(subject, { env })).toBe("/variable/profiles.yml");
    expect(await found(subject)).toBe("/profiles.yml");
    expect(await found(project({ "profiles.yml": null, ".home/.dre/profiles.yml": content }))).toBe(
      "/.home/.dre/profiles.yml",
    );
    expect(await refusal(subject.run({ profilesDir: subject.path("reports") }))).toBe("profiles-missing");
  });

  test.each([
    [{ db: { outputs: { dev: duckdb } } }, "invalid-profiles"],
    [{ sources: {} }, "profiles-sources-renamed"],
    [{ connections: { db: { targets: {} } } }, "invalid-profile"],
    [{ connections: { db: on({ path: "x" }) } }, "invalid-profile"],
    [{ connections: { db: on({ ...duckdb, threads: 0 }) } }, "invalid-profile"],
    [
      { connections: { db: on(duckdb) }, destinations: { out: on({ deliver: false, type: "local" }) } },
      "invalid-profile",
    ],
    [{ connections: { bd: on(duckdb) } }, "unknown-profile"],
    [{ connections: { db: on({ type: "postgres" }) } }, "undeclared-plugin"],
    [{ connections: { db: { targets: { prod: duckdb } } } }, "missing-target-entry"],
    [{ connections: { db: on({ ...duckdb, pth: "x" }) } }, "~"],
  ])("%j is %s", async (content, code) => {
    expect((await project({ ...report("select 1"), "profiles.yml": content }).codes())[0]).toMatch(
      new RegExp(`^${code}${code === "~" ? "" : "$"}`),
    );
  });

  test("only entries in use are rendered and checked, until --all-targets", async () => {
    const targets = {
      dev: { type: "slow", retries: "{{ env_var('TRIES', '2') }}" },
      prod: { type: "slow", label: "{{ env_var('UNSET') }}" },
      old: { type: "slow", retries: "many" },
    };
    const subject = project({ ...report("select 1"), ...profiles({ db: { targets } }) });
    expect((await subject.runOne()).status).toBe("success");
    expect(await refusal(subject.run({ target: "prod" }))).toBe("unset-env-var");
    expect(await subject.codes()).toEqual([]);
    expect(await subject.codes({ allTargets: true })).toContain("invalid-connection-setting");
  });
});

describe("targets", () => {
  const files = {
    ...profiles({ other: { target: "prod", targets: { dev: duckdb, prod: duckdb } } }),
    ...report("select '{{ target.name }}/{{ connection.target }}' as seen", { profile: "other" }),
  };
  test.each([
    [{}, "dev/prod"],
    [{ env: { DRE_TARGET: "" } }, "dev/prod"],
    [{ env: { DRE_TARGET: "dev" } }, "dev/dev"],
    [{ env: { DRE_TARGET: "dev" }, target: "prod" }, "prod/prod"],
  ])("%j gives %s", async (options, seen) =>
    expect((await project(files).runOne(options)).read("r.csv")).toBe(`seen\n${seen}\n`),
  );

  test("warn when every profile is on another than the run's", async () =>
    expect(await project(files).codes()).toEqual(["~target-mismatch"]));
});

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

  test.each([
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
});
