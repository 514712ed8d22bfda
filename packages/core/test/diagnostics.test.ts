import { expect, test } from "vitest";
import { codeNames, describeCode } from "../src/index.js";
import { project, refusal, report } from "./support/project.js";

const daily = (name, more) => ({ name, report: "r", cron: "@daily", ...more });
const sending = (path) => report("select 1", { output: { destination: { profile: "store", path } } });
const timed = { "schedules.yml": [{ name: "s", report: "r", timing: "early" }] };
const early = { early: { cron: "0 6 * * *" } };

test.each([
  [["duplicate-schedule-name"], { "schedules.yml": [daily("s"), daily("s")] }],
  [["invalid-timing"], { ...timed, "timings.yml": { early: { cron: "soon" } } }],
  [["duplicate-timing-name"], { ...timed, "timings.yml": early, "more.yml": early }],
  [["~unused-timing"], { "timings.yml": early }],
  [["selector-matches-nothing"], { "schedules.yml": [daily("s", { report: "absent" })] }],
  [
    ["~schedule-timezone-mismatch"],
    { ...report("select 1", { timezone: "Asia/Tokyo" }), "schedules.yml": [daily("s")] },
  ],
  [["~schedule-path-clash"], { ...sending("{{ run.date }}.csv"), "schedules.yml": [daily("a"), daily("b")] }],
  [[], { ...sending("{{ run.schedule | default('x') }}.csv"), "schedules.yml": [daily("a"), daily("b")] }],
])("validate finds %j", async (codes, more) => {
  expect(await project({ ...report("select 1"), ...more }).codes()).toEqual(codes);
});

test("a macro package cannot be declared at two revisions", async () => {
  const at = (revision) => ({ packages: [{ git: "absent.git", revision }] });
  const { diagnostics } = await project({ "dependencies.yml": at("v1"), "packages.yml": at("v2") }).load();
  expect(diagnostics.map(({ code }) => code)).toContain("conflicting-packages");
});

test("a format that fails while checking its options draws a warning", async () => {
  const subject = project({
    ...report("select 1", { output: { format: "odd" } }),
    "dependencies.yml": { plugins: ["duckdb", { name: "odd", local: "odd.mjs" }] },
    "odd.mjs": `const options = { "~standard": { version: 1, vendor: "test", validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
      export default { apiVersion: 1, formats: [{ name: "odd", extension: "odd", options, write() {}, check() { throw new Error("no") } }] };`,
  });
  expect(await subject.codes()).toEqual(["~options-unchecked"]);
});

test("a plugin that does not start in time is given up", async () => {
  const subject = project({
    ...report("select 1", { output: { format: "odd" } }),
    "dependencies.yml": { plugins: [{ name: "odd", local: "odd.mjs" }] },
    "odd.mjs": "await new Promise(() => {});",
  });
  await expect(subject.run({ env: { DRE_PLUGIN_HANDSHAKE_TIMEOUT_MS: "20" } })).rejects.toThrow("within 20 ms");
});

test("a failure that no other code fits is run-failed", async () => {
  const subject = project(report("select 1", { sets: [{ name: "a" }, { name: "b" }] }));
  expect(await refusal(subject.run({ chooseSet: () => Promise.reject(new Error("no answer")) }))).toBe("run-failed");
});

test("a delivery whose reply was lost is delivery-unconfirmed", async () => {
  const subject = project(sending("a.csv")).faults({ store: { error: { unconfirmed: true } } });
  expect(await subject.runOne()).toMatchObject({ error_code: "delivery-unconfirmed", error_kind: "delivery" });
});

test.each([
  [{ code: "store/full", kind: "auth" }, "store/full auth"],
  [{ code: "store/full" }, "store/full internal"],
  [{}, "delivery-failed delivery"],
])("a plugin's failure with %j is recorded as %s", async (error, expected) => {
  const { error_code, error_kind } = await project(sending("a.csv")).faults({ store: { error } }).runOne();
  expect(`${error_code} ${error_kind}`).toBe(expected);
});

test.each([
  [
    "usage",
    "project-file-missing ambiguous-selector invalid-selector selector-matches-nothing unknown-source retry-failed",
  ],
  ["refused", "unmanaged-side-effect run-in-progress"],
  [
    "plugin",
    "undeclared-plugin plugin-not-installed plugin-install-failed plugin-not-found options-unchecked format-failed",
  ],
  ["connection", "connection-failed"],
  ["query", "query-failed no-data data-test-failed data-test-error for-each-failed"],
  ["delivery", "delivery-failed rows-failed release-failed"],
  ["cancelled", "run-cancelled"],
  ["timed_out", "run-timed-out"],
  ["internal", "io-error run-failed"],
  ["config", "no-result-set render-failed target-path-unwritable unset-env-var missing-target-entry invalid-var"],
])("the kind is %s for %s", (kind, codes) => {
  for (const code of codes.split(" ")) expect(describeCode(code).kind, code).toBe(kind);
});

test("every code is explained in sentences", () => {
  const sentence = expect.stringMatching(/\S.*\.$/);
  for (const code of codeNames) expect(describeCode(code), code).toMatchObject({ meaning: sentence, remedy: sentence });
});
