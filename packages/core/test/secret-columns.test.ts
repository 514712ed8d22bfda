import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { project, report, settings } from "./support/project.js";

const SQL = "select * from (values (1, 'hunter2'), (2, '58')) t(id, pin)";
const queries = [{ query: "q", secret_columns: ["pin"] }];
const for_each = { query: "q", key: "id" };
const message = {
  name: "m",
  format: "message",
  text: "code {{ each.pin }} in 1958",
  for_each,
  destination: { profile: "mail", to: "a@example.org" },
};
const filesOf = (subject, pattern) =>
  readdirSync(subject.dir, { recursive: true }).filter((name) => pattern.test(name));
const records = (subject) =>
  subject.said() +
  filesOf(subject, /^(target|saved).*\.(json|jsonl|log|sql)$/)
    .map(subject.read)
    .join("");

test("secrets are delivered as they are, and masked in every record", async () => {
  const output = [
    message,
    { name: "list", format: "csv", destination: { profile: "store", path: "{{ results.q.first.pin }}/a.csv" } },
  ];
  const subject = project(report(SQL, { queries, output })).faults({ store: { error: {} } });
  const run = await subject.runOne();
  expect(new Set(subject.arrived().map(({ text }) => text.trim()))).toEqual(
    new Set(["code 58 in 1958", "code hunter2 in 1958"]),
  );
  expect(run.read("a.csv")).toContain("hunter2");
  expect(records(subject)).toContain("refused *****/a.csv");
  expect(records(subject)).not.toContain("hunter2");
  expect(filesOf(subject, /\.arrows$/).map((name) => statSync(subject.path(name)).mode & 0o077)).toEqual([0]);
});

test.each([
  ["in a row that is filtered out", `${SQL} where id = 2`],
  ["as a number", "select 1 as id, 424242 as pin"],
  ["in a statement that a template sends", `{% do run_query("select 'hunter2'") %}select 1 as id, 'x' as pin`],
  ["in a value that the database refuses", "select 1 as id, 'hunter2'::int as pin"],
  ["in a statement with a typo", "select idd, 'o''hunter2' as pin"],
])("a secret typed %s shows nowhere", async (_, sql) => {
  const subject = project(report(sql, { queries, output: message }));
  const run = await subject.runOne();
  expect(run.read("dre.log")).toContain("SQL on db:\nselect ");
  expect(records(subject)).not.toMatch(/hunter2|424242/);
});

test.each([
  ["compile", {}],
  ["validate", { live: true }],
  ["run", { dryRun: true }],
])("%s %o masks the SQL's literals, in a report with secret columns alone", async (command, options) => {
  const sql = `{% do run_query("select 'hunter2'") %}${SQL} where id < 424242`;
  const subject = project({ ...report(sql, { queries }), ...report("select 'plain', 1234", {}, "open") });
  await subject[command](options);
  expect(subject.read("target/compiled/r/default/q.sql")).toContain("(1, '*****')");
  expect(records(subject)).not.toMatch(/hunter2|424242/);
  expect(subject.read("target/compiled/open/default/open_q.sql")).toBe("select 'plain', 1234");
});

test("a preview masks a short secret only where it stands alone", async () => {
  const subject = project(
    report(SQL, {
      queries,
      output: { format: "message", text: "{{ results.q.rows | map(attribute='pin') | join(' ') }} in 1958" },
    }),
  );
  await subject.run({ preview: 5 });
  expect(subject.said()).toContain("***** ***** in 1958");
});

test("--output-json masks them, and so does a run from its results", async () => {
  const subject = project(report(SQL, { queries, output: { format: "message", text: "{{ results.q.first.pin }}" } }));
  await subject.run({ outputJson: "saved" });
  expect((await subject.runOne({ fromResults: "saved" })).status).toBe("success");
  expect(records(subject)).toContain("*****");
  expect(records(subject)).not.toContain("hunter2");
});

test("a Set adds to the list, and mask_secrets: false turns masking off", async () => {
  const yaml = {
    queries,
    sets: [{ name: "s", queries: [{ query: "q", secret_columns: ["key"] }] }],
    output: { format: "message", text: "{{ results.q.first.pin }} {{ results.q.first.key }}" },
  };
  const subject = project(report("select 'hunter2' as pin, 'sesame' as key", yaml));
  expect((await subject.runOne({ set: "s" })).read("run_results.json")).not.toMatch(/hunter2|sesame/);
  subject.write(settings({ mask_secrets: false }));
  expect((await subject.runOne({ set: "s" })).read("run_results.json")).toContain("hunter2 sesame");
});

test("a name that the query does not return fails the run", async () => {
  const subject = project(report(SQL, { queries: [{ query: "q", secret_columns: ["pinn"] }], output: message }));
  expect([(await subject.runOne()).error, subject.arrived()]).toEqual([expect.stringContaining('"pinn"'), []]);
});

const zipped = (password) => ({
  name: "z",
  format: "csv",
  queries: ["q"],
  destination: { profile: "store", zip: { password } },
});

test.each([
  [
    "a password from a column that is not secret",
    { output: zipped("{{ results.q.first.pin }}") },
    /not in the `secret_columns`/,
  ],
  ["a password from a query's value", { output: zipped("{{ results.q.value }}") }, /`secret_columns`/],
  ["a literal password", { output: zipped("sesame") }, /written in the project/],
  ["a password from a var", { vars: { key: "x" }, output: zipped("{{ var('key') }}") }, /comes from a var/],
  ["a printed column named like a password", { output: message }, /"pin" is printed/],
  [
    "a list of passwords beside their files",
    {
      queries,
      output: [zipped("{{ results.q.first.pin }}"), { name: "list", format: "csv", destination: { profile: "store" } }],
    },
    /lists the passwords/,
  ],
])("validate warns of %s", async (_, yaml, warning) => {
  const { diagnostics } = await project(report(SQL, yaml)).validate();
  expect(diagnostics).toEqual([
    expect.objectContaining({ severity: "warning", message: expect.stringMatching(warning) }),
  ]);
});
