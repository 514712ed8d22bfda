import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { release } from "../src/index.js";
import { shardOf } from "../src/project/selection.js";
import { Pacer } from "../src/run/delivery/pacing.js";
import { on, profiles, project, refusal, report, settings } from "./support/project.js";

const [store, backup] = ["store", "backup"].map((profile) => ({ profile, path: "out.csv" }));
const mail = { profile: "mail", to: "a@example.org,b@example.org" };
const sending = (destination, yaml) => project(report("select uuid() as id", { output: { destination }, ...yaml }));
const labels = (subject) => subject.arrived().map(({ label }) => label);

test("a passing fault is tried again, up to `retries`", async () => {
  const faults = { store: { times: 2, error: { retryable: true } } };
  expect((await sending(store).faults(faults).runOne()).deliveries).toMatchObject([
    { status: "delivered", attempts: 3 },
  ]);
  expect(
    (
      await sending({ ...store, retries: 1 })
        .faults(faults)
        .runOne()
    ).deliveries,
  ).toMatchObject([{ status: "failed", attempts: 2 }]);
});

test("a location that is a URL is shown as it is", async () => {
  expect((await sending(store).cli(["run"])).stderr).toContain("Delivered to store://out.csv");
});

test("each failed delivery is told once, with its hint, under its name at the destination", async () => {
  const destination = [store, { ...backup, path: "copies/second.csv" }];
  const subject = project(report("select 1", { output: { name: "feed", destination } })).faults({
    store: { error: { hint: "Ask the bank." } },
    backup: { error: { hint: "Free some space." } },
  });
  await subject.run();
  const told = subject.events.filter(({ level, message }) => level !== "debug" && message.includes("refused"));
  expect(told.map(({ message, hint }) => `${message.split(" failed")[0]}: ${hint}`).sort()).toEqual([
    'out.csv: Delivery to "store": Ask the bank.',
    'second.csv: Delivery to "backup": Free some space.',
  ]);
  await subject.faults({}).run();
  expect(subject.said("info")).toContain("second.csv: Delivered to backup://copies/second.csv");
});

test("a failed delivery is still told when a signal stops the run after it", async () => {
  const subject = sending([store, backup, mail]).faults({ store: { error: {} }, backup: { kill: "SIGTERM", wait: 1 } });
  const { code, stderr } = await subject.cli(["run"]);
  expect([code, stderr.match(/Delivery to "store" failed/g).length]).toEqual([143, 1]);
});

test("with if_exists: number, a Binding's entries and outputs may share a path", async () => {
  const entry = { profile: "local", path: "out/a.csv", if_exists: "number" };
  const output = [
    { name: "first", queries: ["one"], destination: [entry, entry] },
    { name: "second", queries: ["two"], destination: entry },
  ];
  const subject = project(report({ one: "select 1 as n", two: "select 2 as n" }, { output }));
  expect((await subject.runOne()).status).toBe("success");
  expect(subject.list("out").map((name) => `${name} ${subject.read(`out/${name}`)}`)).toEqual([
    "a.csv n\n1\n",
    "a_2.csv n\n1\n",
    "a_3.csv n\n2\n",
  ]);
});

test("a file name that is too long is called that, in the run folder and at a destination", async () => {
  const long = { profile: "local", path: `${"é".repeat(130)}.csv` };
  for (const destination of [long, [store, long]]) {
    const { error } = await sending(destination).runOne();
    expect(error).toContain("too long for this disk");
    expect(error).not.toContain("ENAMETOOLONG");
  }
});

test("a local `temp_dir` may start at the home folder", async () => {
  const subject = sending({ profile: "local", path: "out/a.csv", temp_dir: "~/staging" });
  await subject.runOne();
  expect([subject.has(".home/staging"), subject.list("out")]).toEqual([true, ["a.csv"]]);
});

describe("--retry-failed", () => {
  test.each(["SIGKILL", "SIGTERM"])("names the Bindings that never started before a %s", async (kill) => {
    const later = report("select 1", { output: { destination: backup } }, "s");
    const subject = sending(store)
      .write(later)
      .faults({ store: { kill, times: 1 } });
    await subject.cli(["run"]);
    const [id] = subject.list("target/run/r/default/runs");
    for (const run of [id, "last"]) {
      const { code, stderr } = await subject.cli(["run", "--retry-failed", run, "--include-unconfirmed"]);
      expect([code, stderr]).toEqual([1, expect.stringContaining(`s never started in run ${id}`)]);
    }
    expect(await refusal(subject.run({ retryFailed: "last", select: ["s"] }))).toBe("retry-failed");
    expect((await subject.run({ retryFailed: "last", select: ["r"] })).status).toBe("success");

    await subject.run({ select: ["s"] });
    for (const retryFailed of [id, "last"]) expect((await subject.run({ retryFailed })).status).toBe("success");
    expect(subject.arrived("backup")).toHaveLength(1);
  });

  test("names a Binding that never started in its own shard alone", async () => {
    const subject = sending(store)
      .write(report("select 1", { output: { destination: backup } }, "s"))
      .faults({ store: { kill: "SIGKILL", times: 1 } });
    await subject.cli(["run"]);
    const own = shardOf("s", "default", 3);
    for (const index of [0, 1, 2]) {
      subject.events.length = 0;
      const request = { retryFailed: "last", includeUnconfirmed: true, shard: `${index}/3` };
      expect((await subject.run(request)).status).toBe(index === own ? "error" : "success");
      expect(subject.said().includes("never started")).toBe(index === own);
      expect(await refusal(subject.run({ ...request, select: ["s"] }))).toBe(
        index === own ? "retry-failed" : "started",
      );
    }
  });

  test("fails for a Binding whose query failed, after finishing the others", async () => {
    const broken = report("select error('no')", { output: { destination: backup } }, "s");
    const subject = sending(store)
      .write(broken)
      .faults({ store: { times: 1, error: {} } });
    const { runId } = await subject.run();
    expect(subject.list("target/unstarted")).toEqual([]);
    expect([(await subject.run({ retryFailed: runId })).status, labels(subject)]).toEqual(["error", ["store"]]);
    expect(subject.said("error")).toContain("s stopped before its delivery step");
  });

  test("sends the stored file to only the destination that missed it", async () => {
    const subject = sending([store, backup]).faults({ store: { times: 1, error: {} } });
    const first = await subject.runOne();
    expect(first).toMatchObject({
      error_code: "delivery-failed",
      retryCommand: expect.stringContaining(`--retry-failed ${first.run_id}`),
    });
    for (const retryFailed of ["last", first.run_id])
      expect((await subject.run({ retryFailed })).status).toBe("success");
    expect(labels(subject)).toEqual(["backup", "store"]);
    expect(subject.arrived("store")[0].files).toEqual(subject.arrived("backup")[0].files);
  });

  test("mails only the recipient who was refused", async () => {
    const subject = sending(mail).faults({ mail: { times: 1, refuse: "b@example.org" } });
    expect((await subject.runOne()).deliveries).toMatchObject([{ status: "failed", refused: ["b@example.org"] }]);
    await subject.run({ retryFailed: "last" });
    expect(subject.arrived().map(({ to }) => to)).toEqual([["a@example.org"], ["b@example.org"]]);
  });

  test("resends what may have arrived only when told to, under the same id", async () => {
    const subject = sending(store).faults({ store: { times: 1, after: true, error: { unconfirmed: true } } });
    expect(await subject.runOne()).toMatchObject({ status: "error", deliveries: [{ status: "unconfirmed" }] });
    expect((await subject.run({ retryFailed: "last" })).status).toBe("error");
    expect(labels(subject)).toEqual(["store"]);
    expect((await subject.run({ retryFailed: "last", includeUnconfirmed: true })).status).toBe("success");
    expect(new Set(subject.arrived().map(({ id }) => id)).size).toBe(1);
    expect(labels(subject)).toHaveLength(2);
  });

  test("never replaces what a newer run delivered, and a failed run outlasts pruning", async () => {
    const subject = sending(store).faults({ store: { times: 1, error: {} } });
    const { run_id: older } = await subject.runOne();
    await subject.run();
    expect(await subject.runOne({ retryFailed: older })).toMatchObject({ error: expect.stringContaining("newer run") });
    expect(labels(subject)).toEqual(["store"]);
  });

  test("has nothing for a run that stopped before delivery, or one that is gone", async () => {
    const subject = sending(store).write({ "reports/r/q.sql": "select error('no')" });
    const { run_id } = await subject.runOne();
    for (const retryFailed of [run_id, "20200101T000000Z-aaaa"])
      expect(await refusal(subject.run({ retryFailed }))).toBe("retry-failed");
  });
});

describe("hold and release", () => {
  const releasing = (subject, run, options) => release(subject.optionsOf({ report: "r", run: run.run_id, ...options }));

  test("a held delivery waits, outlasts pruning, and goes once", async () => {
    const subject = sending([store, { ...mail, hold: true }]);
    const run = await subject.runOne();
    expect(run).toMatchObject({ status: "success", deliveries: [{ status: "delivered" }, { status: "held" }] });
    expect(statSync(subject.path(`${run.dir}/held.json`)).mode & 0o077).toBe(0);
    await subject.run({ deliver: false });
    const { results } = await releasing(subject, run, { by: "approver" });
    expect(results).toMatchObject({
      release_of: run.run_id,
      released_by: "approver",
      released: [{ profile: "mail", status: "delivered" }],
    });
    expect(subject.events.findLast(({ event }) => event === "delivery")).toMatchObject({
      message: "out.csv: Delivered to mail://",
      key: null,
      delivery: { profile: "mail", type: "mail", target: "dev", status: "delivered" },
    });
    expect((await releasing(subject, run)).results).toMatchObject({ status: "success", released: [] });
    expect(subject.arrived("mail").map(({ files }) => files)).toEqual([subject.arrived("store")[0].files]);
  });

  test("a changed file, another target and an unknown run are refused", async () => {
    const subject = sending(store);
    const run = await subject.runOne({ hold: true });
    expect(await refusal(releasing(subject, run, { target: "prod" }))).toBe("release-failed");
    expect(await refusal(releasing(subject, { run_id: "../other" }))).toBe("release-failed");
    subject.write({ [`${run.dir}/out.csv`]: "tampered" });
    expect((await releasing(subject, run)).results).toMatchObject({
      error_code: "release-failed",
      released: [{ status: "refused" }],
    });
    expect(labels(subject)).toEqual([]);
  });

  test("rows can be chosen, and a failed one stays held", async () => {
    const output = {
      for_each: { query: "q", key: "id" },
      format: "message",
      text: "Hello",
      destination: { profile: "store", path: "{{ each.id }}.md" },
    };
    const subject = project(report("select range as id from range(3)", { output })).faults({
      store: { times: 1, only: "1.md", error: { hint: "Ask the bank." } },
    });
    const run = await subject.runOne({ hold: true });
    expect((await releasing(subject, run, { excludeKeys: ["7"] })).results.error_code).toBe("release-failed");
    await releasing(subject, run, { excludeKeys: ["2"] });
    expect(subject.arrived().map(({ path }) => path)).toEqual(["0.md"]);
    expect(subject.events.findLast(({ code }) => code === "release-failed").hint).toContain("Ask the bank.");
    await releasing(subject, run);
    expect(
      subject
        .arrived()
        .map(({ path }) => String(path))
        .sort(),
    ).toEqual(["0.md", "1.md", "2.md"]);
  });
});

test("--redirect-to mails one address, and sends nothing elsewhere", async () => {
  const subject = sending([store, mail]);
  await subject.run({ redirectTo: "me@example.org" });
  expect(subject.arrived()).toMatchObject([{ label: "mail", to: ["me@example.org"] }]);
});

describe("on_failure", () => {
  const failing = () =>
    project(
      {
        ...settings({ on_failure: { profile: "chat" } }),
        ...report("select 1", { output: { destination: store } }),
        ...report("select error('bad ' || '{{ env_var('DRE_SECRET_X') }}')", {}, "other"),
      },
      { DRE_SECRET_X: "hunter22" },
    ).faults({ store: { error: {} } });

  test("gets one message with every failure and the retry command", async () => {
    const subject = failing();
    await subject.run();
    const [{ text }, ...others] = subject.arrived("chat");
    expect(others).toEqual([]);
    expect(text).toMatch(/other.*query-failed.*\br\b.*delivery-failed.*--retry-failed/s);
    expect(text).not.toContain("hunter22");
  });

  test("warns when it cannot be sent itself", async () => {
    const subject = failing().faults({ chat: { error: {} } });
    await subject.run();
    expect(subject.said("warn")).toContain('on_failure: Delivery to "chat" failed');
  });

  test("hears of a Binding that a timeout kept from starting", async () => {
    const subject = project({
      ...report("wait 60000", { profile: "slow" }),
      ...report("select 1", { on_failure: { profile: "chat" } }, "s"),
    });
    await subject.run({ timeout: "2s" });
    expect(subject.arrived()).toMatchObject([
      { text: expect.stringMatching(/\*\*s\*\*.*before this Binding started/) },
    ]);
  });

  test("hears of a timeout, and of no preview", async () => {
    const subject = failing();
    await subject.run({ preview: 1 });
    expect(labels(subject)).toEqual([]);
    await subject.faults({ store: { wait: 60_000 } }).run({ select: ["r"], timeout: "1s" });
    expect(subject.arrived("chat")[0].text).toContain("run-timed-out");
  });
});

test("a secret reaches the database and the file, and no record, log or event", async () => {
  const secret = `s3"cr'et\\_42`;
  const files = {
    ...profiles({}, { store: on({ type: "store", label: "store", token: "{{ env_var('TOKEN') }}" }) }),
    ...report("select {{ env_var('DRE_SECRET_KEY') | literal }} as value", {
      vars: { copy: secret },
      output: [{ destination: store }, { format: "message" }],
    }),
  };
  const subject = project(files, { DRE_SECRET_KEY: secret, TOKEN: "t0ken-value" }).faults({ store: { error: {} } });
  const run = await subject.runOne();
  await subject.compile();
  expect(run.read("out.csv")).toContain("cr'et\\_42");
  const records = [
    ...["dre.log", "run_results.json", "journal.jsonl"].map(run.read),
    ...["manifest.json", "compiled/r/default/q.sql"].map((file) => subject.read(`target/${file}`)),
  ];
  for (const text of [...records, JSON.stringify(subject.events)]) expect(text).not.toMatch(/et\\*_42|t0ken/);
  expect(run.error).toContain("*****");
});

test("deliveries are spaced evenly after a burst", () => {
  const pacer = new Pacer("30/minute", 2);
  expect([0, 0, 0, 0].map((now) => pacer.book(now))).toEqual([0, 0, 2000, 4000]);
  expect([60_000, 60_000, 60_500].map((now) => pacer.book(now))).toEqual([0, 0, 1500]);
});
