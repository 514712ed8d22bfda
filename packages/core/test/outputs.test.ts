import { readFileSync } from "node:fs";
import { tableFromIPC } from "apache-arrow";
import { describe, expect, test } from "vitest";
import { runResultsSchema } from "../src/records/run-results.js";
import { profiles, project, refusal, report } from "./support/project.js";

const none = "select 1 as n where false";
const toStore = (path = "out.csv") => ({ profile: "store", path });

test("several outputs come from one pass, and the record matches its schema", async () => {
  const output = [
    { name: "feed", queries: ["a"], destination: [toStore(), { profile: "nowhere" }] },
    { name: "book", format: "xlsx" },
    { name: "parts", format: "delimited", delimiter: "|", extension: "txt" },
  ];
  const subject = project(report({ a: "select uuid() as id", b: "select 2 as n" }, { output }));
  const run = await subject.runOne();
  expect(run.files).toEqual([
    "book.xlsx",
    "dre.log",
    "journal.jsonl",
    "out.csv",
    "parts_a.txt",
    "parts_b.txt",
    "run_results.json",
  ]);
  expect(run.read("parts_a.txt").trim().split(/\r?\n/)).toEqual(run.read("out.csv").trim().split("\n"));
  expect(run.output_results.map(({ status }) => status)).toEqual(["delivered", "kept", "kept"]);
  expect(run.deliveries).toEqual([
    { profile: "store", type: "store", target: "dev", status: "delivered", location: "store://out.csv" },
    { profile: "nowhere", type: null, target: "dev", status: "not_delivered" },
  ]);
  const saved = JSON.parse(run.read("run_results.json"));
  expect(runResultsSchema.strict().parse(saved)).toEqual(saved);
  expect(run.read("dre.log")).toContain("select uuid() as id");
});

test("a query that fails mid-stream, or after another was written, leaves no file and delivers nothing", async () => {
  const late = "select if(range = 300000, error('late'), 'x') from range(400000)";
  const output = [
    { name: "one", queries: ["a"], destination: toStore() },
    { name: "two", queries: ["b"] },
  ];
  const subject = project(report({ a: "select 1", b: `\n\n${late}` }, { output }));
  const run = await subject.runOne();
  expect(run).toMatchObject({ status: "error", error_code: "query-failed", outputs: [], retryCommand: null });
  expect(run.error).toContain("reports/r/b.sql:3");
  expect(run.files).toEqual(["dre.log", "run_results.json"]);
  expect(subject.arrived()).toEqual([]);
});

test("an unquoted `null: NULL` writes that word", async () => {
  const files = { ...report("select null as a"), "reports/r/r.yml": "queries: [q]\noutput: {null: NULL}" };
  expect((await project(files).runOne()).read("r.csv")).toBe("a\nNULL\n");
});

describe("statements", () => {
  test("earlier ones prepare, and a semicolon in text, a name or a comment does not split", async () => {
    const sql = `create temp table "a;b" as select ';' as v, $x$;$x$ as w; -- one; two\n/* ; */ from "a;b";;`;
    expect((await project(report(sql)).runOne()).read("r.csv")).toBe("v,w\n;,;\n");
  });

  test.each([
    ["select 1; select 2", "several-result-sets"],
    ["create table t (n int)", "no-result-set"],
    ["-- nothing", "no-result-set"],
  ])("%s is %s", async (sql, code) => expect((await project(report(sql)).runOne()).error_code).toBe(code));
});

describe("on_empty", () => {
  const outcome = async (queries, onEmpty, sql = { a: none, b: none }) => {
    const yaml = {
      queries: queries.map((own, index) => ({ query: "ab"[index], on_empty: own })),
      output: { on_empty: onEmpty },
    };
    const run = await project(report(sql, yaml)).runOne();
    const [{ status, dropped }] = run.output_results;
    return [run.error_code ?? status, ...run.files.filter((name) => name.endsWith(".csv")), ...(dropped ?? [])].join(
      " ",
    );
  };
  test.each([
    [[undefined, undefined], undefined, "kept r_a.csv r_b.csv"],
    [[undefined, undefined], "skip", "skipped"],
    [[undefined, undefined], "fail", "no-data"],
    [["skip", "skip"], "continue", "skipped a b"],
    [["continue", undefined], "fail", "kept r_a.csv r_b.csv"],
  ])("queries %j under %s", async (queries, onEmpty, expected) =>
    expect(await outcome(queries, onEmpty)).toBe(expected),
  );

  test("one empty query among others", async () => {
    const sql = { a: none, b: "select 1" };
    expect(await outcome(["skip", undefined], "fail", sql)).toBe("kept r_b.csv a");
    expect(await outcome(["fail", undefined], undefined, sql)).toBe("no-data");
  });

  test("`when` comes first, and `fail` stops the other outputs", async () => {
    const output = [
      { name: "full", queries: ["b"], destination: toStore() },
      { name: "empty", queries: ["a"], on_empty: "fail", when: "var('check')" },
    ];
    const subject = project(report({ a: none, b: "select 1" }, { output }));
    expect((await subject.runOne({ vars: { check: "true" } })).error_code).toBe("no-data");
    expect(subject.arrived()).toEqual([]);
    expect((await subject.runOne({ vars: { check: "false" } })).status).toBe("success");
  });
});

describe("paths", () => {
  test("read the results, and the first names the local file", async () => {
    const subject = project(
      report("select 41 + 1 as seq", { output: { destination: toStore("in/pay_{{ results.q.value }}.csv") } }),
    );
    expect((await subject.runOne()).files).toContain("pay_42.csv");
    await subject.run({ outputName: "x.csv" });
    await subject.run({ outputPath: "else/y.csv" });
    expect(subject.arrived().map(({ path }) => path)).toEqual(["in/pay_42.csv", "in/x.csv", "else/y.csv"]);
  });

  test("two Bindings cannot share one", async () => {
    const subject = project(
      report("select 1", { sets: [{ name: "east" }, { name: "west" }], output: { destination: toStore() } }),
    );
    const { bindings } = await subject.run({ set: "all" });
    expect(bindings.map(({ results }) => results.error)).toEqual([null, expect.stringContaining("r/east")]);
    expect(subject.arrived()).toHaveLength(1);
  });
});

describe("schema drift", () => {
  const drifted = async () => {
    const subject = project(report("select 1 as a, 2 as b", { output: { destination: toStore() } }));
    await subject.run();
    return subject.write({ "reports/r/q.sql": "select 'x' as a, 3 as c" });
  };

  test("stops delivery until it is accepted", async () => {
    const subject = await drifted();
    const run = await subject.runOne();
    expect(run).toMatchObject({ error_code: "schema-drift", schema_drift: { length: 3 }, retryCommand: null });
    expect(run.files).toContain("out.csv");
    expect(subject.arrived()).toHaveLength(1);
    await subject.run({ acceptSchemaChange: true });
    expect(await subject.runOne()).toMatchObject({ status: "success", schema_drift: [] });
  });

  test("only warns in a run that sends nothing, which stores nothing", async () => {
    const subject = await drifted();
    for (const options of [{ preview: 1 }, { deliver: false }])
      expect((await subject.runOne(options)).status).toBe("success");
    expect((await subject.runOne()).error_code).toBe("schema-drift");
  });
});

test("a preview caps rows, and a dry run only compiles", async () => {
  const subject = project(report("from range(500)", { output: { destination: toStore() } }));
  expect((await subject.runOne({ dryRun: true })).status).toBe("dry_run");
  expect([subject.has("target/run"), subject.has("target/compiled/r/default/q.sql.sha256")]).toEqual([false, true]);
  const run = await subject.runOne({ preview: 2 });
  expect(run).toMatchObject({ preview: true, row_limit: 2, result_sets: [{ rows: 2 }] });
  expect(run.read("out.csv")).toBe("range\n0\n1\n");
  expect(subject.arrived()).toEqual([]);
});

describe("saved results", () => {
  const sql = `select 9007199254740993 as big, 1.500::decimal(38,3) as amount, date '1899-01-02' as day, null::int as gap,
    timestamptz '2028-03-14 01:02:03.000004+00' as seen, 'Zoë' as name, true as flag`;
  const saved = async (more = "") => {
    const subject = project(report(sql + more, { output: { destination: toStore() } }));
    return { subject, first: await subject.runOne({ outputJson: "saved" }) };
  };

  test("open in apache-arrow with their types, and leave the history alone", async () => {
    const { subject } = await saved();
    const table = tableFromIPC(readFileSync(subject.path("saved/r/default/q.arrows")));
    expect(table.schema.fields.map(({ type }) => String(type))).toEqual([
      "Int64",
      "Decimal[38e+3]",
      "Date32<DAY>",
      "Int32",
      "Timestamp<MICROSECOND, UTC>",
      "Utf8",
      "Bool",
    ]);
    expect([0, 3, 5].map((index) => table.getChildAt(index).get(0))).toEqual([9007199254740993n, null, "Zoë"]);
    expect(subject.json("saved/r/default/q.json").rows[0].slice(0, 4)).toEqual([
      "9007199254740993",
      "1.500",
      "1899-01-02",
      null,
    ]);
    expect([subject.has("target/run"), subject.arrived()]).toEqual([false, []]);
  });

  test("rebuild the same file with no connection, and warn when the SQL has changed", async () => {
    const { subject, first } = await saved(", 7::tinyint as name");
    subject.write({
      ...profiles({ db: { targets: { dev: { type: "duckdb", path: "no/such/file.duckdb" } } } }),
      "reports/r/q.sql": "select 2",
    });
    expect((await subject.runOne({ fromResults: "saved" })).read("out.csv")).toBe(first.read("out.csv"));
    expect(subject.said("warn")).toMatch(/SQL/);
    expect(subject.arrived()).toEqual([]);
  });

  test.each([
    [(index) => ({ ...index, schema_version: "dre/saved-results/v9" }), /v9|version/],
    [(index) => ({ ...index, queries: [] }), /"q"/],
    [(index) => ({ ...index, queries: [{ ...index.queries[0], file: "../../q.arrows" }] }), /is not in/],
  ])("a damaged index is refused (%#)", async (damage, reason) => {
    const { subject } = await saved();
    subject.write({ "saved/r/default/results.json": damage(subject.json("saved/r/default/results.json")) });
    expect((await subject.runOne({ fromResults: "saved" })).error).toMatch(reason);
  });
});

test.each([
  { unmask: true },
  { once: true },
  { retryFailed: "last", preview: 1 },
  { rate: "fast" },
  { shard: "2/2" },
  { threads: "0" },
])("%j cannot start", async (options) =>
  expect(await refusal(project(report("select 1")).run(options))).toBe("invalid-usage"),
);

test("a format whose own temporary files fill their disk is not blamed on the target path", async () => {
  const subject = project({
    ...report("select 1", { output: { format: "roomy" } }),
    "dependencies.yml": { plugins: ["duckdb", { name: "roomy", local: "roomy.mjs" }] },
    "roomy.mjs": `
      const options = { "~standard": { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
      const write = () => Promise.reject(Object.assign(new Error("no space left"), { code: "ENOSPC" }));
      export default { apiVersion: 1, formats: [{ name: "roomy", extension: "txt", options, write }] };`,
  });
  const { code, stderr } = await subject.cli(["run"], { env: { TMPDIR: subject.dir } });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/error\[format-failed\].*no space left/)]);
  expect(stderr).toContain(`the temporary folder, ${subject.dir}, or set TMPDIR`);
});
