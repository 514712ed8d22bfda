import { hostname } from "node:os";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clean, history, unlock } from "../src/index.js";
import { on, profiles, project, refusal, report, settings } from "./support/project.js";

const BINDING = "target/run/r/default";
const slow = (sql, yaml) => report(sql, { profile: "slow", ...yaml });
const started = (subject) => vi.waitFor(() => expect(subject.probed("sql")).not.toEqual([]), 20_000);

describe("history", () => {
  test("keeps the newest runs of any status, and `current` is the last that finished", async () => {
    const subject = project({ ...report("select {{ var('n') }} as n"), ...settings({ flags: { keep_runs: 2 } }) });
    const ids = [];
    for (const n of ["1", "2", "error('x')"]) ids.push((await subject.run({ vars: { n } })).runId);
    expect(ids[0]).toMatch(/^\d{8}T\d{6}Z-[a-z\d]{4}$/);
    expect(await history(subject.optionsOf({ report: "r" }))).toMatchObject([
      { run_id: ids[2], status: "error", current: true },
      { run_id: ids[1], status: "success", current: false },
    ]);
    await clean(subject.optionsOf({ prune: true, keepRuns: 1 }));
    expect(subject.list(`${BINDING}/runs`)).toEqual([ids[2]]);
  });

  test("a rerun for an earlier instant changes neither `current` nor the snapshot", async () => {
    const subject = project(report("select 1 as a"));
    const { runId } = await subject.run({ env: { DRE_RUN_AT: "2028-03-14T06:00:00Z" } });
    const snapshot = subject.read("target/schema/r/default.json");
    await subject
      .write(report("select 1 as b"))
      .run({ acceptSchemaChange: true, env: { DRE_RUN_AT: "2028-03-13T06:00:00Z" } });
    expect([subject.read(`${BINDING}/current`).trim(), subject.read("target/schema/r/default.json")]).toEqual([
      runId,
      snapshot,
    ]);
  });

  test("a run with a delivery left to retry is kept for 30 days, and a held one for good", async () => {
    const subject = project(report("select 1", { output: { destination: { profile: "store" } } }));
    const held = await subject.run({ hold: true });
    const failed = await subject.faults({ store: { error: {} } }).run();
    const start = Date.now();
    onTestFinished(() => void vi.useRealTimers());
    const keptAfter = async (days) => {
      vi.setSystemTime(start + days * 86_400_000);
      await subject.run({ deliver: false });
      return subject.list(`${BINDING}/runs`).slice(0, -1);
    };
    expect(await keptAfter(29.9)).toEqual([held.runId, failed.runId]);
    expect(await keptAfter(30.1)).toEqual([held.runId]);
  });

  test("the next run removes a folder that a crash left", async () => {
    const subject = project({ ...report("select 1"), [`${BINDING}/runs/20200101T000000Z-aaaa/r.csv`]: "half" });
    const { runId } = await subject.run({ keepRuns: 5 });
    expect(subject.list(`${BINDING}/runs`)).toEqual([runId]);
  });
});

describe("the target path", () => {
  test.each(["s3://bucket/x", ".", "..", "reports/out", "dre_deps"])("cannot be %s", async (targetPath) => {
    expect(await refusal(project(report("select 1")).run({ targetPath }))).toBe("invalid-target-path");
  });

  test("is cleaned only when DRE made it", async () => {
    const subject = project({ ...report("select 1"), "notes/keep.txt": "mine" });
    await subject.run({ targetPath: "built" });
    await clean(subject.optionsOf({ targetPath: "built" }));
    expect(await refusal(clean(subject.optionsOf({ targetPath: "notes" })))).not.toBe("started");
    expect([subject.has("built"), subject.has("notes/keep.txt")]).toEqual([false, true]);
  });
});

describe("the lock", () => {
  const lockOf = (host, pid) => ({
    [`${BINDING}/lock`]: JSON.stringify({
      run_id: "20280314T000000Z-lock",
      host,
      pid,
      started_at: "2028-03-14T00:00:00Z",
    }),
  });

  test("stops a second run, and goes when the first is cancelled", async () => {
    const subject = project(slow("wait 60000"));
    const controller = new AbortController();
    const first = subject.runOne({ signal: controller.signal });
    await started(subject);
    expect(await subject.runOne()).toMatchObject({ error_code: "run-in-progress", dir: undefined });
    controller.abort();
    expect(await first).toMatchObject({ status: "cancelled", error_code: "run-cancelled" });
    expect(subject.list(BINDING)).toEqual(["current", "runs"]);
    expect(subject.probed("closed")).toHaveLength(1);
  });

  test("of a dead process here is taken over; another host's needs `unlock`", async () => {
    const subject = project({ ...report("select 1"), ...lockOf(hostname(), 2 ** 22 + 1) });
    expect((await subject.runOne()).status).toBe("success");
    expect(subject.said("warn")).toContain("20280314T000000Z-lock");
    expect((await subject.write(lockOf("elsewhere", 1)).runOne()).error).toContain("elsewhere");
    const unlocking = (answer) => unlock(subject.optionsOf({ report: "r", confirm: async () => answer }));
    expect([await unlocking(false), await unlocking(true), await unlocking(true)]).toEqual([
      "kept",
      "removed",
      "not-locked",
    ]);
  });
});

test("a timeout covers the whole command, and unstarted Bindings leave no folder", async () => {
  const subject = project(
    slow("wait 60000", { profile: undefined, sets: ["a", "b"].map((name) => ({ name, profile: "slow" })) }),
  );
  const { status, bindings } = await subject.run({ set: "all", timeout: "1s" });
  expect([status, bindings.map(({ results }) => results.error_code)]).toEqual(["timed_out", ["run-timed-out"]]);
  expect(subject.list("target/run/r")).toEqual(["a"]);
});

describe("threads", () => {
  /** The most sessions open at once, and whether the first ran alone. */
  async function overlap(entryThreads, threads) {
    const sets = [1, 2, 3, 4, 5].map((index) => ({ name: `s${index}`, profile: "slow" }));
    const subject = project({
      ...report("wait 150", { sets }),
      ...profiles({ slow: on({ type: "slow", threads: entryThreads }) }),
    });
    const { bindings } = await subject.run({ set: "all", threads });
    expect(bindings.map(({ results }) => results.set)).toEqual(sets.map(({ name }) => name));
    const steps = subject.probed().flatMap(({ event }) => ({ session: 1, closed: -1 })[event] ?? []);
    const open = steps.map((_, index) => steps.slice(0, index + 1).reduce((sum, step) => sum + step));
    return [Math.max(...open), open[1] === 0];
  }
  test.each([
    [undefined, 4, 1],
    [3, undefined, 3],
    [3, 2, 2],
  ])("entry %s, run %s: %i at once", async (entry, run, most) =>
    expect(await overlap(entry, run)).toEqual([most, true]),
  );
});

test("connecting is retried, a Binding keeps one session, and a source without sessions takes one statement", async () => {
  const subject = project(slow({ a: "select 1", b: "select 2" })).faults({
    slow: { times: 2, error: { retryable: true } },
  });
  expect((await subject.runOne()).status).toBe("success");
  expect(subject.probed("session")).toHaveLength(1);
  subject.write(profiles({ slow: on({ type: "forgetful" }) }));
  expect((await subject.runOne()).error).toMatch(/session/);
});
