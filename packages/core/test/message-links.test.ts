import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { release } from "../src/index.js";
import { project, report } from "./support/project.js";

const store = { profile: "store", path: "daily_1.csv", note: "link" };
const LOCATION = "store://daily\\_1.csv";

function linking(text, { file = {}, message = {}, sql = "select 1 as id", env = {} } = {}) {
  const output = [
    { name: "the_file", destination: store, ...file },
    { name: "note", format: "message", text, destination: { profile: "chat" }, ...message },
  ];
  return project(report(sql, { output }), env);
}

const posts = (subject) => subject.arrived("chat").map(({ text }) => text);
const releasing = async (subject, run, options) =>
  (await release(subject.optionsOf({ report: "r", run: run.run_id, ...options }))).results;
const once = { times: 1, error: {} };
const for_each = { query: "q", key: "id" };
const perRow = (entry) => ({
  sql: { q: "select range as id from range(2)", lines: "select range as id from range(2)" },
  file: { for_each, destination: { ...store, path: "{{ each.id }}.csv", ...entry } },
  message: { for_each },
});

describe("a message that links to a failed file", () => {
  test.each([
    ["its text", "At {{ outputs.the_file.location }}", {}],
    ["an option", `At ${LOCATION}`, { destination: { profile: "chat", note: "{{ outputs.the_file.url }}" } }],
  ])("in %s waits for the retry", async (_, text, message) => {
    const subject = linking(text, { message }).faults({ store: once });
    const run = await subject.runOne();
    expect(run.output_results[1]).toMatchObject({ status: "failed", error: expect.stringContaining("links to") });
    expect(posts(subject)).toEqual([]);
    expect((await subject.run({ retryFailed: "last" })).status).toBe("success");
    expect(posts(subject)).toEqual([`At ${LOCATION}`]);
  });

  test.each([
    "{% if outputs.the_file.location %}{{ outputs.the_file.location }}{% else %}Late{% endif %}",
    "{{ outputs.the_file.location | default('Late') }}",
    "{{ 'Late' if outputs.the_file.status == 'failed' }}",
  ])("goes when it allows for that: %s", async (text) => {
    const subject = linking(text).faults({ store: once });
    await subject.run();
    expect(posts(subject)).toEqual(["Late"]);
  });

  test("waits when only some of the files arrived", async () => {
    const subject = linking("{{ outputs.the_file.location }}", { sql: { a: "select 1", b: "select 2" } });
    await subject.faults({ store: { ...once, only: "_b" } }).run();
    expect([subject.arrived("store").length, posts(subject)]).toEqual([1, []]);
  });

  test("holds back only its own row", async () => {
    const subject = linking("{{ outputs.the_file.location }}", perRow()).faults({ store: { ...once, only: "1.csv" } });
    await subject.run();
    expect(posts(subject)).toEqual(["store://0.csv"]);
    await subject.run({ retryFailed: "last" });
    expect(posts(subject)).toEqual(["store://0.csv", "store://1.csv"]);
  });
});

test("a retried row's message has its file's real location and signed link, which then leave the disk", async () => {
  const subject = linking("{{ outputs.the_file.location }} {{ outputs.the_file.url }}", {
    ...perRow({ path: "{{ env_var('DRE_SECRET_DIR') }}/{{ each.id }}.csv" }),
    env: { DRE_SECRET_DIR: "vault" },
  }).faults({ chat: { error: {} } });
  await subject.run();
  await subject.faults({}).run({ retryFailed: "last" });
  expect(posts(subject)).toEqual(Array(2).fill(expect.stringMatching(/^store:\/\/vault\/\d\.csv https:.*s1gned$/)));
  const records = readdirSync(subject.path("target"), { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(jsonl?|log)$/.test(name),
  );
  expect(subject.said() + records.map((name) => subject.read(`target/${name}`)).join("")).not.toMatch(/vault|s1gned/);
});

describe("a message that links to a held file", () => {
  const held = { file: { destination: { ...store, hold: true } } };

  test("is held with it, and the release fills in the link", async () => {
    const subject = linking("At {{ outputs.the_file.location }}", {
      ...held,
      message: {
        title: "{{ outputs.the_file.location }}",
        destination: [{ profile: "chat" }, { profile: "backup", path: "note.md" }],
      },
    });
    const run = await subject.runOne();
    expect([run.status, run.deliveries.map(({ status }) => status)]).toEqual(["success", ["held", "held", "held"]]);
    expect((await releasing(subject, run)).status).toBe("success");
    expect(subject.arrived()).toMatchObject([
      { label: "store" },
      { title: "store://daily_1.csv", text: `At ${LOCATION}` },
      { files: { "note.md": `# store://daily_1.csv\n\nAt ${LOCATION}\n` } },
    ]);
  });

  test("stays held until the file has gone, and keeps its signed link between releases", async () => {
    const subject = linking("[Open]({{ outputs.the_file.url }})").faults({ store: once, chat: once });
    const run = await subject.runOne({ hold: true });
    const statuses = async () => (await releasing(subject, run)).released.map(({ status }) => status);
    expect([await statuses(), await statuses(), await statuses()]).toEqual([
      ["failed", "refused"],
      ["delivered", "failed"],
      ["delivered"],
    ]);
    expect(posts(subject)).toEqual([expect.stringMatching(/^\[Open\]\(https:.*s1gned\)$/)]);
    expect(subject.said()).not.toContain("s1gned");
  });

  test("gets its own row's link", async () => {
    const subject = linking("{{ outputs.the_file.location }}", perRow({ hold: true }));
    const run = await subject.runOne();
    await releasing(subject, run, { onlyKeys: ["1"] });
    await releasing(subject, run);
    expect(posts(subject)).toEqual(["store://1.csv", "store://0.csv"]);
  });

  test("gets the signed link in a retry after the release", async () => {
    const subject = linking("{{ outputs.the_file.url | replace('links', 'files') }}", held);
    const run = await subject.runOne();
    await releasing(subject, run);
    await subject.run({ retryFailed: run.run_id });
    expect(posts(subject)).toEqual([expect.stringMatching(/^https:..files\.test.*s1gned$/)]);
  });

  test("waits for a retry after the release when it alters the link", async () => {
    const subject = linking("{{ outputs.the_file.location | replace('store:', 'https:') }}", held);
    const run = await subject.runOne();
    expect([run.error_code, subject.said()]).toEqual(["delivery-failed", expect.stringContaining("dre release r")]);
    await releasing(subject, run);
    await subject.run({ retryFailed: run.run_id });
    expect(posts(subject)).toEqual(["https://daily\\_1.csv"]);
  });
});
