// Mistakes that would send the wrong thing, or show a private value, if the engine let them pass.
import { describe, expect, test } from "vitest";
import { clean, history, release } from "../src/index.js";
import { project, refusal, rendered, report } from "./support/project.js";

const store = (path) => ({ profile: "store", path });
const PEOPLE = `select range as id, 'Jane' || 'Doe' || range as who, 'jane' || range || '@example.org' as mail
  from range(2)`;
const perRow = (output, forEach = { query: "q", key: "id" }) =>
  report(PEOPLE, { output: { format: "message", text: "For {{ each.id }}", for_each: forEach, ...output } });
const failOnce = (only) => ({ store: { times: 1, only, error: {} } });

describe("a path that two deliveries want", () => {
  const sameForAll = () => project(perRow({ destination: store("{{ each.id * 0 }}.md") }));

  test("is not handed to the second row by a retry", async () => {
    const subject = sameForAll();
    await subject.run();
    expect(await subject.runOne({ retryFailed: "last" })).toMatchObject({ error_code: "rows-failed" });
    expect(subject.arrived()).toHaveLength(1);
  });

  test("is not handed to it by a later release", async () => {
    const subject = sameForAll();
    const { run_id } = await subject.runOne({ hold: true });
    for (const key of ["0", "1"]) await release(subject.optionsOf({ report: "r", run: run_id, onlyKeys: [key] }));
    expect(subject.arrived()).toHaveLength(1);
  });

  test("is not handed to the second Binding, which goes once its path is corrected", async () => {
    const sending = (name, path) => report("select 1", { output: { destination: store(path) } }, name);
    const subject = project({ ...sending("a", "out.csv"), ...sending("b", "out.csv") });
    const { runId } = await subject.run();
    expect((await subject.run({ retryFailed: runId })).status).toBe("error");
    expect((await subject.write(sending("b", "b.csv")).run({ retryFailed: runId })).status).toBe("success");
    expect(subject.arrived().map(({ path }) => path)).toEqual(["out.csv", "b.csv"]);
  });
});

describe("a retry refuses rows that it cannot recognise", () => {
  const destination = store("{{ each.id }}.md");

  test.each([
    ["the key has changed", { query: "q", key: "id" }, { query: "q", key: "mail" }],
    ["they are counted by position and queried again", { query: "q", keep_results: false }, undefined],
  ])("%s", async (_, before, after) => {
    const subject = project(perRow({ destination }, before)).faults(failOnce("1.md"));
    await subject.run();
    subject.write(perRow({ destination }, after ?? before));
    expect(await subject.runOne({ retryFailed: "last" })).toMatchObject({ error_code: "retry-failed" });
    expect(subject.arrived()).toHaveLength(1);
  });
});

test("--once on one target neither counts for another nor supplies its files", async () => {
  const subject = project({
    ...report("select '{{ target.name }}' as t", { output: { destination: store("{{ target.name }}.csv") } }),
    "schedules.yml": [{ name: "s", report: "r", cron: "0 6 * * *" }],
  }).faults(failOnce());
  for (const target of ["dev", "prod", "dev", "prod"])
    await subject.run({ schedule: "s", once: true, target, env: { DRE_RUN_AT: "2029-01-05T06:00:00Z" } });
  expect(subject.arrived().map(({ files }) => files)).toEqual([{ "prod.csv": "t\nprod\n" }, { "dev.csv": "t\ndev\n" }]);
});

test("a held delivery that a release left unconfirmed outlasts pruning", async () => {
  const subject = project(report("select 1", { output: { destination: store("out.csv") } }));
  const { run_id } = await subject.runOne({ hold: true });
  const releasing = (more) => release(subject.optionsOf({ report: "r", run: run_id, ...more }));
  subject.faults({ store: { times: 1, error: { unconfirmed: true } } });
  await releasing();
  await subject.run({ deliver: false });
  expect((await releasing({ includeUnconfirmed: true })).results.status).toBe("success");
});

test.each([{ redirectTo: "" }, { onlyKeys: ["1"] }, { limitRows: 1 }])(
  "%j is refused, where it would not hold back an ordinary mail",
  async (options) => {
    const subject = project(report("select 1", { output: { destination: { profile: "mail", to: "a@example.org" } } }));
    expect(await refusal(subject.run(options))).toBe("invalid-usage");
  },
);

test("a `when` with an undefined name fails rather than skip the output", async () => {
  const withWhen = (when) => project(report("select 1 as amount", { output: { when } }));
  expect(await withWhen("results.q.first.amuont").runOne()).toMatchObject({ error_code: "render-failed" });
  expect(await refusal(withWhen("yes").run())).toBe("render-failed");
});

test("a file that does not parse stops the report that it names", async () => {
  const subject = project({
    "reports/finance/monthly.yml": { name: "monthly", queries: ["q"] },
    "reports/finance/monthly_vars.yml": "name: monthly\nvars: {region: east\n",
    "reports/finance/weekly.yml": "name: weekly\nqueries: [q\n",
    "reports/finance/q.sql": "select 1",
  });
  for (const name of ["monthly", "weekly"]) expect(await refusal(subject.run({ select: [name] }))).toBe("yaml-syntax");
});

test.each([
  ["-- for {{ var('c') }}\nselect 1", `"O'Neil\\ndrop table t;"`, "error"],
  ["/* for {{ var('c') }} */ select 1", "O'Neil */ drop table t; /*", "error"],
  ["-- for {{ var('c') }}\nselect 1", `"O'Neil\\n"`, "success"],
  ["select 1 -- {{ var('c') }}", '"x\\n, 2"', "error"],
  ["select 1 /* {{ var('c') }} */", "x */ , 2 /* y", "error"],
])("data stays inside a SQL comment: %j with %s", async (sql, c, status) => {
  const subject = project(report(sql));
  expect((await subject.run({ vars: { c } })).status).toBe(status);
  expect(subject.said().includes("inside a SQL comment")).toBe(status === "error");
});

test("a date equals its own text", async () => {
  expect(await rendered("{{ run.date == '2028-03-14' }} {{ run.date in ['2028-03-15'] }}")).toBe("True False");
});

test("a path can read the results through a macro", async () => {
  const subject = project({
    ...report("select 42 as n", { output: { destination: store("{{ sequence() }}.csv") } }),
    "macros/m.sql": "{% macro sequence() %}{{ results.q.value | default(0) }}{% endmacro %}",
  });
  await subject.run();
  expect(subject.arrived()).toMatchObject([{ path: "42.csv" }]);
});

describe("row values stay masked", () => {
  test.each([
    ["through a macro", { destination: { profile: "mail", to: "{{ address() }}" } }, undefined],
    ["from a file's name", { file_name: "{{ each.who }}.md", destination: store("out/") }, undefined],
    [
      "beside an address",
      { destination: { profile: "mail", to: "{{ each.mail }}", subject: "{{ each.who }} at {{ each.mail }}" } },
      5,
    ],
  ])("%s", async (_, output, preview) => {
    const macro = "{% macro address() %}{{ each.mail }}{% endmacro %}";
    const subject = project({ ...perRow(output), "macros/m.sql": macro });
    expect((await subject.run({ preview })).status).toBe("success");
    expect(JSON.stringify(subject.events)).not.toMatch(/JaneDoe|jane\d@/);
  });
});

test("a database's error does not quote a secret column, though no row has arrived", async () => {
  const sql = "select 'AB' || (123450 + range) as pin, pin::int as n from range(3)";
  const subject = project(report(sql, { queries: [{ query: "q", secret_columns: ["pin"] }] }));
  expect((await subject.runOne()).error).toContain("Could not convert string '*****' to INT32");
});

test("a short secret leaves the retry command whole", async () => {
  const files = report("select 1", { output: { destination: store("out.csv") } });
  const subject = project(files, { DRE_SECRET_X: "dre" }).faults(failOnce());
  await subject.run();
  expect(subject.events.at(-1).retry_command).toMatch(/^dre run --retry-failed /);
});

test("with no rows, `first` is false and each of its columns none", async () => {
  const text = "{{ 'some' if results.q.first else 'no' }}{{ results.q.first[0] }}{{ results.q.first.a }}";
  const subject = project(report("select 1 as a where false", { output: { format: "message", text } }));
  expect((await subject.runOne()).output_results[0].message.text).toBe("no");
});

test.each([
  [{ hold: true }, "invalid-destination-option"],
  [{ channel: "{{ run.reprot }}" }, "unknown-run-attribute"],
  [{ channel: "{{ var('team') }}" }, "unresolved-var"],
])("on_failure with %j is refused before it is needed", async (entry, code) => {
  const subject = project(report("select 1", { on_failure: { profile: "chat", ...entry } }));
  expect(await subject.codes()).toEqual([code]);
});

test("a per-row output called `results` keeps its files", async () => {
  const subject = project(perRow({ name: "results" }, { query: "q", key: "id", keep_results: false }));
  expect(subject.list(`${(await subject.runOne()).dir}/results`)).toEqual(["0.md", "1.md"]);
});

test("`last` names an older run that a preview has hidden", async () => {
  const subject = project(report("select 1", { output: { destination: store("out.csv") } })).faults(failOnce());
  const { runId } = await subject.run();
  await subject.run({ preview: 1 });
  await subject.run({ retryFailed: "last" });
  expect(subject.said("warn")).toContain(`The older run ${runId} of r has deliveries left`);
});

test("clean deletes nothing when asked to keep runs, or while one is in progress", async () => {
  const subject = project(report("select 1"));
  const { dir } = await subject.runOne();
  expect(await refusal(clean(subject.optionsOf({ keepRuns: 2 })))).toBe("invalid-usage");
  subject.write({ "target/run/r/default/lock": JSON.stringify({ host: "elsewhere", pid: 1 }) });
  expect(await refusal(clean(subject.optionsOf()))).toBe("run-in-progress");
  expect(subject.has(dir)).toBe(true);
});

test("a damaged record is named", async () => {
  const subject = project(report("select 1"));
  const { dir } = await subject.runOne();
  subject.write({ [`${dir}/run_results.json`]: "{", "target/schema/r/default.json": "{" });
  expect(await refusal(history(subject.optionsOf({ report: "r" })))).toBe("io-error");
  expect((await subject.runOne()).error).toMatch(/default\.json is damaged/);
});
