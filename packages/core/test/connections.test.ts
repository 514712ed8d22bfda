import { describe, expect, test } from "vitest";
import { on, profiles, project, refusal, report } from "./support/project.js";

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
    const spelt = project({ "profiles.yml": null, "profiles.yaml": content, ".home/.dre/profiles.yml": content });
    expect(await found(spelt)).toBe("/profiles.yaml");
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
    [{ connections: [] }, "invalid-profiles"],
    [{ connections: { db: { outputs: { dev: duckdb } } } }, "invalid-profile"],
    [{ connections: { db: on({ deliver: false }) } }, "invalid-profile"],
    [{ connections: { db: on(duckdb) }, destinations: { out: on({ deliver: true }) } }, "invalid-profile"],
    [{ connections: { db: on(duckdb) }, destinations: { out: on({ type: "local", threads: 2 }) } }, "invalid-profile"],
    [{ connections: { db: on({ type: "slow", label: "{{ var('a') }}" }) } }, "invalid-profile"],
    [{ destinations: { db: on({ type: "local" }) } }, "unknown-profile"],
    [{ connections: { bd: on(duckdb) } }, "unknown-profile"],
    [{ connections: { db: on({ type: "postgres" }) } }, "undeclared-plugin"],
    [{ connections: { db: { targets: { prod: duckdb } } } }, "missing-target-entry"],
    [{ connections: { db: on({ ...duckdb, pth: "x" }) } }, "~"],
  ])("%j is %s", async (content, code) => {
    expect((await project({ ...report("select 1"), "profiles.yml": content }).codes())[0]).toMatch(
      new RegExp(`^${code}${code === "~" ? "" : "$"}`),
    );
  });

  test.each([
    [
      { ...duckdb, pth: "x" },
      { severity: "warning", code: "unknown-key", hint: expect.stringContaining("`path`") },
    ],
    [{ type: "postgres" }, { code: "undeclared-plugin", message: expect.stringContaining("Add `postgres`") }],
  ])("the entry %j gets its remedy", async (entry, problem) => {
    const { diagnostics } = await project({ ...report("select 1"), ...profiles({ db: on(entry) }) }).validate();
    expect(diagnostics).toMatchObject([problem]);
  });

  test("renders env_var() and filters in a profile's target and at any depth, and ignores x- keys", async () => {
    const subject = project({
      ...report("select '{{ connection.target }} {{ connection.more.list[0] }}'"),
      "profiles.yml": `x-base: &base {type: slow}
connections:
  db:
    target: "{{ env_var('WHERE') | lower }}"
    targets: {eu: {<<: *base, more: {list: ["{{ env_var('WHERE') }}"]}}}`,
    });
    await subject.run({ env: { WHERE: "EU" } });
    expect(subject.probed("sql")).toMatchObject([{ sql: "select 'eu EU'" }]);
  });

  test("is not needed by a project that uses no profile", async () =>
    expect(await project({ "profiles.yml": null }).codes()).toEqual([]));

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

  const sending = (profile) => report("select 1", { profile: "other", output: { destination: { profile } } });

  test.each([
    ["local", ["~target-mismatch"]],
    ["store", []],
  ])("warn when every declared profile is on another than the run's: with %s, %j", async (profile, codes) =>
    expect(await project({ ...files, ...sending(profile) }).codes()).toEqual(codes),
  );

  test.each([
    [{}, "dev (default); other is on prod"],
    [{ env: { DRE_TARGET: "prod" } }, "prod (DRE_TARGET)"],
    [{ target: "prod" }, "prod (--target)"],
  ])("%j is announced as %s", async (options, message) => {
    const subject = project(files);
    await subject.validate(options);
    await subject.run(options);
    expect(subject.events.filter(({ event }) => event === "target")).toMatchObject([{ message }, { message }]);
  });

  test.each(["run", "compile", "validate"])(
    "%s names each used profile that lacks the entry, and no other",
    async (command) => {
      const subject = project(sending("store"));
      const { diagnostics } = await subject[command]({ target: "qa" }).catch((error) => error);
      const lacking = (name) => ({
        code: "missing-target-entry",
        message: expect.stringMatching(`"${name}" .*"qa" \\(from --target\\).*dev, prod`),
      });
      expect(diagnostics).toMatchObject([lacking("other"), lacking("store")]);
    },
  );

  test("a profile that only profile() reaches is checked when it is called", async () => {
    const subject = project({
      ...profiles({ other: { targets: { prod: duckdb } } }),
      ...report("select 1 -- {{ profile('other').type if var('ask') }}"),
    });
    expect(await subject.codes({ vars: { ask: "false" } })).toEqual([]);
    expect(await subject.codes({ vars: { ask: "true" } })).toEqual(["missing-target-entry"]);
  });
});

describe("destination profiles", () => {
  const sending = (destination) => report("select 1", { output: { destination } });

  test.each([
    ["local", {}],
    ["mine", { mine: { targets: { qa: { type: "local" } } } }],
  ])("%s writes into the project on any target", async (profile, declared) => {
    const subject = project({
      ...profiles({ db: { targets: { qa: duckdb } } }, declared),
      ...sending({ profile, path: "out/a.csv" }),
    });
    await subject.run({ target: "qa" });
    expect(subject.list("out")).toEqual(["a.csv"]);
  });

  test("a declared `local` replaces the built-in one", async () => {
    const subject = project({
      ...profiles({}, { local: on({ type: "store" }) }),
      ...sending({ profile: "local", path: "a.csv" }),
    });
    await subject.run();
    expect([subject.arrived().length, subject.has("a.csv")]).toEqual([1, false]);
  });

  test("`deliver: false` renders, zips and holds nothing, and leaves the file its default name", async () => {
    const unset = "{{ env_var('UNSET') }}";
    const subject = project(
      sending({ profile: "nowhere", path: unset, to: unset, zip: { password: unset }, hold: true }),
    );
    const run = await subject.runOne();
    expect(run).toMatchObject({ status: "success", deliveries: [{ status: "not_delivered", type: null }] });
    expect(run.files.filter((name) => /csv|zip|held/.test(name))).toEqual(["r.csv"]);
    expect(subject.said()).toMatch(/nowhere.*dev/);
  });
});

test("a `profile` value reads run.now, in the report's timezone", async () => {
  const profile = "{{ 'other' if run.now.hour < 6 else 'slow' }}";
  const subject = project(report("select 1 as n", { profile, timezone: "Asia/Tokyo" }));
  const usesSlowAt = async (DRE_RUN_AT) => {
    expect((await subject.runOne({ env: { DRE_RUN_AT } })).status).toBe("success");
    return subject.probed("session").length > 0;
  };
  expect(await usesSlowAt("2028-03-14T20:00:00Z")).toBe(false);
  expect(await usesSlowAt("2028-03-14T22:00:00Z")).toBe(true);
});

test("a misspelt key inside a block such as `ssh` draws a warning too", async () => {
  const ssh = { host: "127.0.0.1", username: "tunnel", use_agent: true, host_key_fingerprnt: "SHA256:x" };
  const subject = project({
    ...report("select 1"),
    ...profiles({ db: on({ type: "postgres", user: "dre", ssh }) }),
    "dependencies.yml": { plugins: ["postgres", "csv"] },
  });
  expect((await subject.validate()).diagnostics).toMatchObject([
    { severity: "warning", code: "unknown-key", hint: expect.stringContaining("Did you mean `host_key_fingerprint`?") },
  ]);
});
