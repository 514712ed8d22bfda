import { describe, expect, test } from "vitest";
import { clean, history, release } from "../src/index.js";
import { project, report } from "./support/project.js";

const store = { profile: "store", path: "out.csv" };
const on_failure = { profile: "hook" };
const once = { times: 1, error: {} };
const for_each = { query: "q", key: "id" };
const runsOf = (subject) => history(subject.optionsOf({ report: "r" }));

describe("a retry that a newer run has overtaken", () => {
  const ids = "select range as id from range(8)";
  const rows = { name: "f", format: "message", text: "Hi", destination: { ...store, path: "{{ each.id }}.md" } };
  const linking = {
    name: "note",
    format: "message",
    text: "{{ outputs.f.location }}",
    destination: { profile: "chat" },
  };

  test.each([
    ["a file", { destination: store }],
    ["a file that a message links to", [{ name: "f", destination: store }, linking]],
    [
      "rows that messages link to",
      [
        { ...rows, for_each },
        { ...linking, for_each },
      ],
    ],
    ["rows under on_row_error: fail", { ...rows, for_each: { ...for_each, on_row_error: "fail" } }],
  ])("refuses %s once, alarms nobody, and closes the run", async (_, output) => {
    const subject = project(report(ids, { output, on_failure }));
    const { runId } = await subject.faults({ store: { error: {} } }).run();
    await subject.faults({}).run();
    const sent = subject.arrived().length;
    expect(await subject.runOne({ retryFailed: runId })).toMatchObject({
      error: expect.stringContaining("A newer run has delivered"),
      retryCommand: null,
    });
    expect((await subject.run({ retryFailed: runId })).status).toBe("success");
    expect(subject.arrived()).toHaveLength(sent);
    await subject.run();
    expect(await runsOf(subject)).toHaveLength(1);
  });

  test("stays open for a delivery that can still go", async () => {
    const mail = { profile: "mail", to: "a@example.org" };
    const subject = project(report("select 1", { output: { destination: [store, mail] }, on_failure }));
    const { runId } = await subject.faults({ store: once, mail: { error: {} } }).run();
    await subject.run();
    expect((await subject.run({ retryFailed: runId })).retryCommand).toContain(runId);
    expect(subject.arrived("hook")).toHaveLength(3);
    expect((await subject.faults({}).run({ retryFailed: runId })).retryCommand).toBeNull();
    expect(subject.arrived("mail")).toHaveLength(1);
  });

  test("closes an unconfirmed delivery too, when asked to send it again", async () => {
    const subject = project(report("select 1", { output: { destination: store } }));
    const { runId } = await subject.faults({ store: { times: 1, error: { unconfirmed: true } } }).run();
    await subject.run();
    expect(await subject.runOne({ retryFailed: runId, includeUnconfirmed: true })).toMatchObject({
      error_code: "retry-failed",
      retryCommand: null,
      deliveries: [{ status: "unconfirmed" }],
    });
  });
});

describe("a row whose data is at fault", () => {
  const people = (seventh) => `select * from (values (7, ${seventh}), (8, 'h@example.org')) t(id, email)`;
  const mailing = (to = "{{ each.email }}") =>
    report(people("null"), {
      output: { format: "message", text: "Hi", for_each, destination: { profile: "mail", to } },
    });
  const corrected = { "reports/r/q.sql": people("'g@example.org'") };
  const recipients = (subject) => subject.arrived().flatMap(({ to }) => to);

  test("points to --only-keys, and a retry stops suggesting itself until the report changes", async () => {
    const subject = project(mailing());
    const { runId } = await subject.run();
    expect(await subject.write(corrected).run({ retryFailed: runId })).toMatchObject({
      status: "error",
      retryCommand: null,
    });
    const hints = subject.events.filter(({ code }) => code === "rows-failed").map(({ hint }) => hint);
    expect(hints).toEqual(Array(2).fill(expect.stringContaining("with --only-keys 7.")));
    await subject.write(mailing("{{ each.email | default('desk@example.org', true) }}")).run({ retryFailed: runId });
    expect(recipients(subject)).toEqual(["h@example.org", "desk@example.org"]);
  });

  test("is left out of a retry once --only-keys has sent it, even when that run is pruned", async () => {
    const subject = project(mailing()).faults({ mail: once });
    const { runId } = await subject.run();
    await subject.write(corrected).run({ onlyKeys: ["7"] });
    await subject.run({ deliver: false });
    expect((await subject.run({ retryFailed: runId })).status).toBe("success");
    expect(recipients(subject)).toEqual(["g@example.org", "h@example.org"]);
  });

  test.each([
    ["date", { env: { DRE_RUN_DATE: "2028-04-14" } }],
    ["var", { vars: { month: "4" } }],
  ])("stays due after --only-keys for another %s", async (_, options) => {
    const subject = project({ ...mailing(), ...corrected }).faults({ mail: { ...once, only: "g@" } });
    const { runId } = await subject.run();
    await subject.run({ onlyKeys: ["7"], ...options });
    await subject.run({ retryFailed: runId });
    expect(recipients(subject)).toEqual(["h@example.org", "g@example.org", "g@example.org"]);
  });
});

test("history says what each run awaits and which retry finished it, and pruning keeps a run's retries", async () => {
  const subject = project(report("select 1", { output: { destination: [store, { profile: "backup", hold: true }] } }));
  const first = await subject.faults({ store: once }).run();
  expect(await runsOf(subject)).toMatchObject([{ awaits_retry: true, awaits_release: true }]);
  const retry = await subject.run({ retryFailed: "last" });
  await release(subject.optionsOf({ report: "r", run: first.runId }));
  await clean(subject.optionsOf({ prune: true }));
  expect((await subject.cli(["history", "r"])).stdout.trim().split("\n").slice(1)).toEqual([
    expect.stringMatching(`success .* release of ${first.runId}$`),
    expect.stringMatching(`success .* retry of ${first.runId}$`),
    expect.stringMatching(`error .* current, finished by ${retry.runId}$`),
  ]);
});
