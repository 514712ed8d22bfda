import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Slices } from "../src/run/rows/slices.js";
import { project, report } from "./support/project.js";

const accounts =
  "select range as id, 'box' || range || '@example.org' as contact, 'Unit ' || range as unit from range(1, 4)";
const lines = "select range % 3 + 1 as id, range as amount from range(6)";
const forEach = { query: "accounts", key: "id" };
const toStore = { profile: "store", path: "out/{{ each.id }}.csv" };

const perRow = (output = {}, sql = {}, more = []) =>
  project(
    report(
      { accounts, lines, ...sql },
      {
        output: [
          { name: "slip", destination: toStore, ...output, for_each: { ...forEach, ...output.for_each } },
          ...more,
        ],
      },
    ),
  );
const cover = (destination = {}) => ({
  name: "cover",
  format: "message",
  for_each: forEach,
  title: "For {{ each.unit }}",
  text: "{{ results.lines.row_count }} lines at {{ outputs.slip.location }}",
  destination: { profile: "mail", to: "{{ each.contact }}", attach: "slip", ...destination },
});
const sidecarOf = (run, name = "slip") =>
  run
    .read(`${name}.rows.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const paths = (subject, label) =>
  subject
    .arrived(label)
    .map(({ path }) => path)
    .sort();

test("each row gets its own slice, file and message", async () => {
  const subject = perRow({}, {}, [cover()]);
  const run = await subject.runOne();
  expect(subject.arrived("mail").find(({ to }) => to[0] === "box2@example.org")).toMatchObject({
    title: "For Unit 2",
    text: "2 lines at store://out/2.csv",
    files: { "2.csv": "id,amount\n2,1\n2,4\n" },
  });
  expect(paths(subject, "store")).toEqual(["out/1.csv", "out/2.csv", "out/3.csv"]);
  expect(run).toMatchObject({ status: "success", outputs: [], deliveries: [] });
  expect(run.output_results[0].for_each).toMatchObject({
    query: "accounts",
    key: ["id"],
    rows: 3,
    succeeded: 3,
    partial: false,
  });
  expect(sidecarOf(run)[0]).toMatchObject({
    status: "succeeded",
    files: [{ sha256: expect.stringMatching(/^[\da-f]{64}$/) }],
  });
});

test("no copy holds another row's data, when the results spill into many buckets", async () => {
  const sql = {
    accounts: "select range as id from range(60) order by hash(range)",
    lines: "select (hash(range) % 60)::varchar as id, range as n, repeat(id || '-', 60) as filler from range(90000)",
  };
  const run = await perRow({ destination: false }, sql).runOne();
  let total = 0;
  for (let id = 0; id < 60; id++) {
    const rows = run
      .read(`slip/${id}.csv`)
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
    expect(rows.filter(([own, , filler]) => own !== `${id}` || filler !== `${id}-`.repeat(60))).toEqual([]);
    expect(rows.every(([, n], index) => index === 0 || Number(n) > Number(rows[index - 1][1]))).toBe(true);
    total += rows.length;
  }
  expect(total).toBe(90000);
});

test("slices hold exactly their owner's rows, in order", async () => {
  const columns = [{ name: "n", type: { kind: "integer", bits: 32, signed: true } }];
  const path = project().path("slices");
  const property = fc.asyncProperty(
    fc.array(fc.array(fc.integer({ min: -1, max: 4 }), { minLength: 1 })),
    async (parts) => {
      let next = 0;
      const batchOf = (owners) => ({
        owners,
        length: owners.length,
        vectors: [
          { validity: null, offsets: null, data: new Uint8Array(Int32Array.from(owners, () => next++).buffer) },
        ],
      });
      const slices = new Slices(columns, 5, path);
      await slices.fill({ batches: parts.map(batchOf) }, ({ owners }) => Int32Array.from(owners));
      for (let owner = 0; owner < 5; owner++) {
        const found = [];
        for await (const { vectors } of slices.of(owner).batches) found.push(...new Int32Array(vectors[0].data.buffer));
        expect(found).toEqual(parts.flat().flatMap((own, row) => (own === owner ? row : [])));
      }
      slices.close();
    },
  );
  await fc.assert(property, { seed: 5 });
});

test.each([
  ["the same key", { accounts: "select 1 as id from range(2)" }, {}],
  ["null key", { accounts: "select null::int as id" }, {}],
  ["no key column", { lines: "select 1 as other" }, {}],
  ["same file name", { accounts: "select unnest(['a/b', 'A_b']) as id" }, {}],
  ["orphan", { lines: "select 9 as id" }, { on_orphan_rows: "fail" }],
])("%s fails before anything is made", async (reason, sql, options) => {
  const subject = perRow({ for_each: options }, sql, [
    { name: "all", queries: ["accounts"], destination: { profile: "backup" } },
  ]);
  expect(await subject.runOne()).toMatchObject({
    error_code: "for-each-failed",
    error: expect.stringContaining(reason),
  });
  expect(subject.arrived()).toEqual([]);
});

test("a key and a tab cannot spell another row's file, and two outputs cannot share one", async () => {
  const keys = "select unnest(['k', 'k_a']) as id";
  const byId = { for_each: { query: "accounts", key: "id" } };
  const named = { ...byId, file_name: "{{ each.id }}.txt" };
  for (const output of [byId, [named, { ...named, format: "xlsx" }]]) {
    const run = await project(
      report({ accounts: keys, a_b: keys, ...(output === byId && { b: keys }) }, { output }),
    ).runOne();
    expect(run.error).toContain("same file name");
  }
});

test("orphans are counted, and an empty slice follows on_empty", async () => {
  const subject = perRow({ on_empty: "skip" }, { lines: "select unnest([1, 8, 9, null]) as id" });
  const run = await subject.runOne();
  expect(run.output_results[0].for_each).toMatchObject({ orphan_rows: 3, succeeded: 1, skipped: 2 });
  expect(subject.said("warn")).toMatch(/3 orphan rows.*8, 9/);
  expect(sidecarOf(run).find(({ key }) => key === "2")).toMatchObject({ status: "skipped", reason: "no_data" });
});

test("file names are safe, and a row's values cannot lead out of its folder", async () => {
  const ids = "select unnest(['AB/7 é', '../up', 'CON', repeat('é', 60)]) as id";
  const subject = perRow({}, { accounts: ids, lines: ids });
  const run = await subject.runOne();
  expect(subject.list(`${run.dir}/slip`)).toEqual([".._up.csv", "AB_7_é.csv", "CON.csv", `${"é".repeat(50)}.csv`]);
  expect(run.output_results[0].for_each.failed_keys.map(({ key }) => key).sort()).toEqual(["../up", "CON"]);
  expect(paths(subject)).toEqual(["out/AB/7 é.csv", `out/${"é".repeat(60)}.csv`]);
});

test("a composite key, file_name, and `when` for each row", async () => {
  const sql = "select range % 2 as a, range // 2 as b from range(4)";
  const output = {
    for_each: { key: ["a", "b"] },
    file_name: "{{ each.a }}-{{ each.b }}.txt",
    when: "each.a == 1",
    destination: false,
  };
  const subject = perRow(output, { accounts: sql, lines: sql });
  const run = await subject.runOne({ onlyKeys: ["1_0", "0_0"] });
  expect(subject.list(`${run.dir}/slip`)).toEqual(["1-0.txt"]);
  expect(run).toMatchObject({ partial: true, output_results: [{ for_each: { rows: 2, skipped: 1 } }] });
  expect((await subject.runOne({ onlyKeys: ["9_9"] })).error).toContain("9_9");
});

test.each([
  [{ destination: { profile: "store", path: "one.csv" } }, "invalid-destination-option"],
  [{ for_each: { query: "absent" } }, "unknown-query"],
  [{ for_each: { concurrency: 0 } }, "invalid-"],
  [{ for_each: { max_population_rows: 5 } }, ""],
])("validate refuses %j", async (output, code) => {
  const { ok, diagnostics } = await perRow(output).validate();
  expect([ok, diagnostics.find(({ severity }) => severity === "error").code]).toEqual([
    false,
    expect.stringContaining(code),
  ]);
});

test("a csv output with only the driver, which would write nothing, is refused", async () => {
  const subject = project(report("select 1 as id", { output: { for_each: { query: "q", key: "id" } } }));
  expect(await subject.runOne()).toMatchObject({ error: expect.stringContaining("No row would get a file") });
});

test("a retry leaves held rows alone, and a failed row's hint reaches the console", async () => {
  const output = {
    format: "message",
    text: "Hello",
    for_each: { query: "q", key: "id" },
    destination: [
      { profile: "store", path: "{{ each.id }}.md" },
      { profile: "chat", hold: true },
    ],
  };
  const subject = project(report("select range as id from range(3)", { output }));
  await subject.faults({ store: { times: 1, only: "1.md", error: { hint: "Ask the bank." } } }).run();
  expect(subject.events.find(({ code }) => code === "rows-failed").hint).toContain("Ask the bank.");
  const retry = await subject.runOne({ retryFailed: "last" });
  expect(retry.output_results[0].for_each).toMatchObject({ rows: 1, held: 1 });
});

describe("a row that fails", () => {
  const refuseTwo = { store: { only: "out/2", error: {} } };

  test("leaves the others alone, and its message unsent", async () => {
    const subject = perRow({}, {}, [cover()]).faults(refuseTwo);
    const run = await subject.runOne();
    expect(run.error_code).toBe("rows-failed");
    expect(subject.arrived("mail")).toHaveLength(2);
    expect(sidecarOf(run, "cover").find(({ key }) => key === "2")).toMatchObject({
      status: "skipped",
      reason: "attachment_failed",
    });
  });

  test("is retried from the saved results, and nothing is sent twice", async () => {
    const subject = perRow({ destination: [toStore, { ...toStore, profile: "backup" }] }, {}, [cover()]).faults(
      refuseTwo,
    );
    const first = await subject.runOne();
    const sidecar = first.read("slip.rows.jsonl");
    subject.faults({}).write({ "reports/r/lines.sql": "select error('queried again')" });
    const retry = await subject.runOne({ retryFailed: first.run_id });
    expect(retry).toMatchObject({ status: "success", retry_of: first.run_id });
    await subject.run({ retryFailed: retry.run_id });
    expect(["store", "backup", "mail"].map((label) => subject.arrived(label).length)).toEqual([3, 3, 3]);
    expect(subject.arrived("mail").at(-1).files).toEqual({ "2.csv": "id,amount\n2,1\n2,4\n" });
    expect([first.read("slip.rows.jsonl"), subject.read("target/run/r/default/current").trim()]).toEqual([
      sidecar,
      first.run_id,
    ]);
  });

  test("stops all deliveries under on_row_error: fail", async () => {
    const subject = perRow({ for_each: { on_row_error: "fail" }, file_name: "{{ 6 // (each.id - 3) }}.csv" });
    expect((await subject.runOne()).output_results[0].for_each).toMatchObject({ failed: 1, not_started: 2 });
    expect(subject.arrived()).toEqual([]);
  });

  test("twenty in a row leave the rest for a retry", async () => {
    const subject = perRow({ for_each: { concurrency: 1 } }, { accounts: "select range as id from range(50)" }).faults({
      store: { error: {} },
    });
    expect((await subject.runOne()).output_results[0].for_each).toMatchObject({ failed: 20, not_started: 30 });
    await subject.faults({}).run({ retryFailed: "last" });
    expect(new Set(paths(subject)).size).toBe(50);
  });
});

test("row values are masked in every record, unless that is switched off", async () => {
  const everything = async (options) => {
    const subject = perRow({ destination: { profile: "store", path: "{{ each.unit }}.csv" }, for_each: options }, {}, [
      { ...cover(), title: "Statement", text: "Attached", for_each: { ...forEach, ...options } },
    ]).faults({ mail: { only: "box2", error: {} } });
    const run = await subject.runOne();
    return [
      JSON.stringify(subject.events),
      ...["dre.log", "run_results.json", "slip.rows.jsonl", "cover.rows.jsonl"].map(run.read),
    ].join();
  };
  const masked = await everything({});
  expect(masked).toContain("b***@example.org");
  expect(masked).not.toMatch(/box\d|Unit \d/);
  expect(await everything({ mask_row_values: false })).toContain("box2@example.org");
});

test("a preview makes three whole rows, counts the real run, and sends nothing", async () => {
  const subject = perRow({}, { accounts: "select range as id from range(1, 11)" });
  const run = await subject.runOne({ preview: 1 });
  expect(subject.list(`${run.dir}/slip`)).toEqual(["1.csv", "2.csv", "3.csv"]);
  expect(run.read("slip/3.csv")).toBe("id,amount\n3,2\n3,5\n");
  expect(subject.said()).toContain("10 rows and 10 deliveries");
  expect(subject.arrived()).toEqual([]);
});

test("a preview counts a row that could not be sent as failed, but not one that only awaits a link", async () => {
  const nulls = { accounts: `select id, nullif(contact, 'box2@example.org') as contact, unit from (${accounts})` };
  const counts = async (subject) => (await subject.runOne({ preview: 5 })).output_results[1].for_each;
  expect(await counts(perRow({}, nulls, [cover()]))).toMatchObject({ succeeded: 2, failed: 1 });
  const linked = perRow({}, {}, [cover({ subject: "{{ outputs.slip.location }}" })]);
  expect(await counts(linked)).toMatchObject({ succeeded: 3, failed: 0 });
  expect(linked.said()).not.toContain("would fail");
});

test("a slash in a row's file_name fails that row, and the hint shows the filter that mends it", async () => {
  const named = (filter) =>
    perRow({ file_name: `{{ each.unit${filter} }}.csv` }, { accounts: "select 1 as id, 'A/B' as unit" });
  const subject = named("");
  await subject.run();
  const [filter] = /\| replace\(.*?\)/.exec(subject.events.find(({ code }) => code === "rows-failed").hint);
  expect((await named(filter).runOne()).read("slip/A-B.csv")).toContain("amount");
});

test("workers reuse their channels", async () => {
  const subject = perRow({ for_each: { concurrency: 2 } }, { accounts: "select range as id from range(30)" });
  await subject.run();
  expect(subject.arrived()).toHaveLength(30);
  expect(subject.probed("open").length).toBeLessThanOrEqual(2);
});
