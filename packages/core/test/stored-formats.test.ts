import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { history, release } from "../src/index.js";
import { project, repoRoot } from "./support/project.js";

const stored = parse(readFileSync(new URL("fixtures/stored-runs-v1.yml", import.meta.url), "utf8"));
const sent = (subject) => subject.arrived().map(({ label, to, text, files }) => [label, to, text ?? files]);
const FEED = { "feed.csv": "amount\n12.50\n" };

async function opened(report) {
  const subject = project(stored).write({ [`reports/${report}/${report}_q.sql`]: "select error('queried again')" });
  const [run] = await history(subject.optionsOf({ report }));
  expect(run).toMatchObject({ status: "error", current: true, awaits_retry: true, awaits_release: true });
  return { subject, releasing: () => release(subject.optionsOf({ report, run: run.run_id })) };
}

test.each([
  ["a retry", { retryFailed: "last" }],
  ["a repeat of its firing", { schedule: "daily", once: true, env: { DRE_RUN_AT: "2024-03-14T06:00:00Z" } }],
])("a stored run is finished by %s and a release, each delivery once", async (_, options) => {
  const { subject, releasing } = await opened("feed");
  for (const _ of ["finishes", "finds nothing left"]) {
    expect((await subject.run({ select: ["feed"], ...options })).status).toBe("success");
    expect((await releasing()).results.status).toBe("success");
  }
  expect(sent(subject)).toEqual([
    ["backup", undefined, FEED],
    ["mail", ["b@example.org"], FEED],
    ["chat", undefined, FEED],
  ]);
});

test("a stored per-row run is retried from its saved results, and its held rows are released", async () => {
  const { subject, releasing } = await opened("slips");
  expect((await subject.run({ select: ["slips"], retryFailed: "last" })).status).toBe("success");
  expect(sent(subject)).toEqual([["store", undefined, { "2.md": "# slips: 2024-03-14\n\nPay 2.50\n" }]]);
  await releasing();
  expect(new Set(subject.arrived("hook").map(({ text }) => text))).toEqual(new Set(["Pay 1.25", "Pay 2.50"]));
});

test("a stored snapshot still tells drift", async () => {
  const drift = async (sql) =>
    (await project({ ...stored, "reports/plain/plain_q.sql": sql }).runOne({ select: ["plain"] })).error_code;
  expect([await drift("select 2 as a"), await drift("select 'x' as a")]).toEqual([null, "schema-drift"]);
});

test("the manual lists every stored format's version", () => {
  const records = join(repoRoot, "packages/core/src/records");
  const versionsIn = (path) => readFileSync(path, "utf8").match(/\bdre\/[\w-]+\/v\d+/g) ?? [];
  const written = readdirSync(records).flatMap((file) => versionsIn(join(records, file)));
  expect(new Set(versionsIn(join(repoRoot, "docs/runs.md")))).toEqual(new Set(written));
});
