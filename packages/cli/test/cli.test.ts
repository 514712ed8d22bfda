import { describe, expect, test, vi } from "vitest";
import { sourceQuestions } from "../../core/src/index.js";
import { cliPath, project, report, runProgram } from "../../core/test/support/project.js";
import { describeNeeding, program } from "../../testkit/src/index.js";

const slow = (sql) => project(report(sql, { profile: "slow" }));

test("`new` makes a project that validates and runs, in an empty folder only", async () => {
  const home = project();
  expect((await home.cli(["new", "fresh"])).code).toBe(0);
  const inside = (...args) => home.cli(args, { cwd: home.path("fresh") });
  expect((await inside("validate")).stderr).toMatch(/Validation passed: 0 errors, 0 warnings\n$/);
  expect((await inside("run")).code).toBe(0);
  const { stdout: folder } = await inside("history", "hello", "--latest", "--path");
  expect(home.read(`${folder.trim().replace(home.dir, "")}/hello.csv`)).toContain("Hello from hello,2028-03-14");
  expect((await home.cli(["new", "fresh"])).code).toBe(2);
});

describe("exit codes", () => {
  const files = {
    ...report("select 1"),
    ...report("select error('no')", {}, "failing"),
    ...report("{% if %}", {}, "broken"),
  };
  test.each([
    ["run r", 0, /1 other report has errors; run dre validate/],
    ["run r failing", 1, /error\[query-failed\]: reports\/failing\/failing_q.sql:1: .*1 succeeded, 1 failed/s],
    ["run broken", 2, /error\[jinja-syntax\]: reports\/broken\/broken_q.sql:1/],
    ["validate", 1, /Validation failed: 1 error/],
    ["run faling", 2, /hint: Did you mean `?failing/],
    ["run --var novalue", 2, /invalid-usage/],
    ["run --nonsense", 2, /error\[invalid-usage\]/],
    ["run --project-dir reports", 2, /project-file-missing/],
    ["run r --timeout soon", 2, /--timeout/],
    ["history r --latest", 1, /r/],
    ["unlock r", 0, /no lock/],
    ["unlock faling", 2, /There is no report/],
    ["run r --target=", 2, /--target has an empty value/],
    ["explain nonsense", 2, /nonsense/],
    ["query", 2, /not available/],
    ["init", 2, /no terminal/],
  ])("dre %s exits %i", async (command, code, message) => {
    const result = await project(files).cli(command.split(" "));
    expect(result).toMatchObject({ code, stderr: expect.stringMatching(message), stdout: "" });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });

  test.each([
    ["SIGINT", "wait 60000", 130],
    ["SIGTERM", "wait 60000", 143],
    ["SIGTERM", "stubborn wait 60000", 143],
  ])("%s during %j exits %i, with a record and no lock", async (signal, sql, code) => {
    const subject = slow(sql);
    const running = subject.cli(["run"]);
    await vi.waitFor(() => expect(subject.probed("sql")).toHaveLength(1), 20_000);
    running.child.kill(signal);
    expect((await running).code).toBe(code);
    expect(JSON.parse((await subject.cli(["history", "r", "--output", "json"])).stdout)).toMatchObject([
      { status: "cancelled" },
    ]);
    expect(subject.has("target/run/r/default/lock")).toBe(false);
  });

  test("a timeout cancels DuckDB's query, and exits 124", async () => {
    const subject = project(report("select count(*) from range(1e13::bigint) where hash(range) = 1"));
    expect((await subject.cli(["run"], { env: { DRE_RUN_TIMEOUT: "1.5 s" } })).code).toBe(124);
  });

  test("--strict fails on a warning", async () => {
    const subject = project({ ...report("select 1"), "notes.yml": "a: 1" });
    expect([(await subject.cli(["validate"])).code, (await subject.cli(["validate", "--strict"])).code]).toEqual([
      0, 1,
    ]);
  });
});

test("--preview takes the next argument only if it is a number, and global flags go anywhere", async () => {
  const subject = project(report("from range(500)"));
  const rowsOf = async (...args) => {
    const { stdout } = await subject.cli(["--log-format", "json", "run", ...args]);
    return stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .find(({ event }) => event === "query").rows;
  };
  expect([await rowsOf("--preview", "r"), await rowsOf("--preview", "7", "r", "-v")]).toEqual([100, 7]);
});

test("JSON logs are one event a line on stdout, and -q leaves the summary", async () => {
  const subject = project(report("select 1", { output: { destination: { profile: "store" } } })).faults({
    store: { times: 1, error: {} },
  });
  const { stdout, stderr } = await subject.cli(["run", "--log-format", "json", "--var", "n=[1, b]"]);
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(stderr).toBe("");
  expect(events.map(({ event }) => event)).toEqual(
    expect.arrayContaining(["run_start", "binding_start", "query", "output", "delivery", "diagnostic", "run_end"]),
  );
  expect(events.find(({ event }) => event === "binding_start").vars).toEqual({ n: [1, "b"] });
  expect(events.find(({ event }) => event === "binding_end")).toMatchObject({
    level: "error",
    report: "r",
    error_code: "delivery-failed",
  });
  expect((await subject.cli(["run", "-q"])).stderr).toBe("Finished 1 succeeded, 0 failed\n");
});

test("listings and documents go to stdout", async () => {
  const subject = project({
    ...report("from {{ source('port', 'calls') }}", { sets: [{ name: "east" }] }),
    "sources.yml": { sources: [{ name: "port", tables: [{ name: "calls" }, { name: "berths" }] }] },
    "schedules.yml": [{ name: "weekly", report: "r", cron: "30 21 * * fri", timezone: "America/Chicago" }],
  });
  const out = async (command) => (await subject.cli(command.split(" "))).stdout;
  expect(await out("compile")).toBe("target/compiled/r/east/q.sql\n");
  expect(await out("ls --schedule weekly")).toMatch(/^r\s+east\s/m);
  expect(await out("ls --resource-type source")).toMatch(
    /^SOURCE +CONNECTION +RELATION +USED BY\nport.berths .*\(unused\)\nport.calls .* r\n$/,
  );
  expect(await out("schedule ls --from 2029-01-01 --limit 1")).toBe(
    "TIME                  SCHEDULE  REPORTS\n2029-01-05 21:30 CST  weekly    r/east\n",
  );
  expect(JSON.parse(await out("validate --json"))).toMatchObject({
    errors: 0,
    project: { schema_version: "dre/manifest/v3" },
  });
  expect(await out("explain schema-drift")).toContain("--accept-schema-change");
  expect(await out("plugin list")).toMatch(/csv .*format\/delimited/);
  expect(await out("--version")).toMatch(/^dre \d+\.\d+\.\d+\n$/);
});

test("`init` adds a connection beside the others, and never stores a secret", async () => {
  const home = project({
    ".home/.dre/profiles.yml": "# mine\nconnections:\n  old: {targets: {dev: {type: duckdb}}}\n",
  });
  const answers = (await sourceQuestions("postgres", home.optionsOf())).map(({ required }) => (required ? "x" : ""));
  const input = ["postgres", "pg", "", ...answers, "", ""].join("\n");
  const answering = home.cli(["init"], { env: { DRE_INTERACTIVE: "1" }, input });
  expect((await answering).stderr).toContain('Saved "pg"');
  expect(home.read(".home/.dre/profiles.yml")).toMatch(
    /^# mine.*old:.*pg:.*password: "\{\{ env_var\('DRE_SECRET_PG_PASSWORD'\) \}\}"/s,
  );
});

test("a damaged or unwritable code cache changes nothing", async () => {
  const subject = project(report("select 1"));
  await subject.cli(["run"]);
  const cache = ".home/.dre/code-cache/run";
  expect((await subject.write({ [cache]: subject.read(cache).slice(0, 5000) }).cli(["run"])).code).toBe(0);
  expect((await subject.cli(["run"], { env: { HOME: subject.path("dre_project.yml") } })).code).toBe(0);
});

const script = program("script");
describeNeeding([script], "on a terminal", () => {
  test("a bar shows the running Binding, and is cleared", async () => {
    const subject = slow("wait 700");
    const { stdout } = await runProgram(script.path, ["-qec", `"${process.execPath}" "${cliPath}" run`, "/dev/null"], {
      cwd: subject.dir,
      env: subject.env,
    });
    expect(stdout).toMatch(/\[-{20}\] 0\/1 \ds {2}r\r\x1b\[2K/);
    expect(stdout).toContain("\x1b[32mr succeeded");
  });

  test("NO_COLOR leaves the text plain", async () => {
    const { dir, env } = project({ "notes.yml": "a: 1" });
    const args = ["-qec", `"${process.execPath}" "${cliPath}" validate`, "/dev/null"];
    const { stdout } = await runProgram(script.path, args, { cwd: dir, env: { ...env, NO_COLOR: "1" } });
    expect(stdout).toContain("warning[unrecognized-yaml]");
    expect(stdout).not.toContain("\x1b[");
  });
});
