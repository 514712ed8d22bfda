// Whole processes, stopped at many points of one run. Whatever happens, a retry ends with each delivery made once.
import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cliPath, project, report, runProgram } from "./support/project.js";

const IDS = [0, 1, 2, 3, 4, 5];
const forEach = { query: "accounts", key: "id" };
const files = report(
  {
    accounts: `select range as id from range(${IDS.length})`,
    lines: `select range % ${IDS.length} as id, range as n from range(600)`,
  },
  {
    output: [
      {
        name: "register",
        queries: ["lines"],
        destination: [
          { profile: "backup", path: "register.csv" },
          { profile: "local", path: "out/register.csv", if_exists: "error" },
        ],
      },
      { name: "slip", for_each: forEach, destination: { profile: "store", path: "{{ each.id }}.csv" } },
      {
        name: "cover",
        format: "message",
        for_each: forEach,
        text: "Attached",
        destination: { profile: "mail", to: "box{{ each.id }}@example.org", attach: "slip" },
      },
    ],
  },
);

const csvOf = (id) =>
  `id,n\n${Array.from({ length: 600 }, (_, n) => `${n % IDS.length},${n}\n`)
    .filter((line) => id === undefined || line.startsWith(`${id},`))
    .join("")}`;
const wholeContentOf = (name) => csvOf(/(\d)\.csv$/.exec(name)?.[1]);
const PLANNED = ["backup register.csv", ...IDS.flatMap((id) => [`store ${id}.csv`, `mail ${id}.csv`])].sort();
const arrivals = (subject) =>
  subject
    .arrived()
    .map(({ label, files: sent }) => `${label} ${Object.keys(sent)[0]}`)
    .sort();

const everyFile = (subject) =>
  readdirSync(subject.dir, { recursive: true }).filter((path) => /^(target|out)\//.test(path) && !path.includes("/."));
/** A killed process may leave half a line. */
const linesOf = (subject, path) =>
  subject
    .read(path)
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

function expectNothingHalfOrFalse(subject) {
  for (const { files: sent } of subject.arrived())
    for (const [name, content] of Object.entries(sent)) expect(content).toBe(wholeContentOf(name));
  for (const path of everyFile(subject)) {
    if (path.endsWith(".csv")) expect(subject.read(path), path).toBe(wholeContentOf(path));
    if (path.endsWith("run_results.json")) {
      const { status, deliveries } = subject.json(path);
      const arrived = {
        backup: arrivals(subject).includes("backup register.csv"),
        local: subject.has("out/register.csv"),
      };
      for (const { profile } of deliveries.filter((delivery) => delivery.status === "delivered"))
        expect(arrived[profile]).toBe(true);
      if (status === "success") expect(arrivals(subject)).toEqual(PLANNED);
    }
    for (const row of path.endsWith(".rows.jsonl") ? linesOf(subject, path) : []) {
      for (const { profile } of row.deliveries.filter(({ status }) => status === "delivered"))
        expect(arrivals(subject)).toContain(`${profile} ${row.key}.csv`);
      for (const { path: file, sha256 } of row.files)
        expect(createHash("sha256").update(subject.read(file)).digest("hex")).toBe(sha256);
    }
  }
}

async function expectRetryToFinish(subject) {
  expectNothingHalfOrFalse(subject);
  let retry = await subject.faults({}).cli(["run", "--retry-failed", "last", "-v"]);
  // A run that stopped before its first delivery has nothing to retry, and is run again.
  if (retry.code === 2) {
    expect([arrivals(subject), subject.has("out/register.csv")]).toEqual([[], false]);
    retry = await subject.cli(["run"]);
  }
  expectNothingHalfOrFalse(subject);
  expect(arrivals(subject)).toEqual([...new Set(arrivals(subject))]);
  if (retry.code === 0) return expect([arrivals(subject), subject.has("out/register.csv")]).toEqual([PLANNED, true]);

  // What is missing was in flight, or waits for a file that was.
  expect(retry.stderr).toContain("--include-unconfirmed");
  const records = everyFile(subject)
    .filter((path) => path.endsWith(".rows.jsonl"))
    .flatMap((path) => linesOf(subject, path));
  const unconfirmedKeys = records
    .filter(({ deliveries }) => deliveries.some(({ status }) => status === "unconfirmed"))
    .map(({ key }) => key);
  const registerIsUnconfirmed = everyFile(subject).some(
    (path) =>
      path.endsWith("run_results.json") && subject.json(path).deliveries.some(({ status }) => status === "unconfirmed"),
  );
  for (const missing of PLANNED.filter((delivery) => !arrivals(subject).includes(delivery)))
    expect(
      missing.startsWith("backup") ? registerIsUnconfirmed : unconfirmedKeys.includes(/\d/.exec(missing)[0]),
      missing,
    ).toBe(true);
}

/** Without repeats, which a small sample is otherwise full of. */
const sample = (arbitrary, count) =>
  fc.sample(fc.uniqueArray(arbitrary, { minLength: count, maxLength: count, selector: String }), {
    seed: 2028,
    numRuns: 1,
    unbiased: true,
  })[0];
const stops = [{ kill: "SIGKILL" }, { kill: "SIGTERM" }, { error: {} }, { error: { unconfirmed: true }, after: true }];
/** Each kind of stop meets each kind of delivery, and between them every row. */
const points = stops.flatMap((stop, index) => [
  [stop, "backup", "register"],
  ...[index, index + 2].map((id) => [stop, "store", `${id}.csv`]),
  [stop, "mail", `box${IDS.at(-1 - index)}`],
]);

test.each(points)("%j at %s %s", async (stop, label, only) => {
  const subject = project(files).faults({ [label]: { only, ...stop } });
  const { code, signal } = await subject.cli(["run"]);
  expect(signal ?? code).toBe({ SIGKILL: "SIGKILL", SIGTERM: 143 }[stop.kill] ?? 1);
  await expectRetryToFinish(subject);
});

const signalsWithin = (milliseconds) =>
  sample(fc.tuple(fc.constantFrom("SIGKILL", "SIGTERM"), fc.nat(milliseconds)), 6);

// Half count from the first delivery, which a slow machine would otherwise never reach.
test.each([
  ...signalsWithin(160).map((timing) => [...timing, "Running"]),
  ...signalsWithin(30).map((timing) => [...timing, "Delivered"]),
])("%s %i ms after it first says %s", async (signal, delay, word) => {
  const subject = project(files);
  const running = subject.cli(["run"]);
  const said = new Promise((resolve) => running.child.stderr.on("data", (chunk) => chunk.includes(word) && resolve()));
  await said;
  await sleep(delay);
  running.child.kill(signal);
  await running;
  await expectRetryToFinish(subject);
});

const fullDisk = new URL("fixtures/full-disk.mjs", import.meta.url).href;

test.each([0, ...sample(fc.integer({ min: 1, max: 80 }), 14)])("the disk fills after %i writes", async (writes) => {
  const subject = project(files);
  const env = { ...subject.env, WRITES_LEFT: String(writes) };
  const { code, stderr } = await runProgram(process.execPath, ["--import", fullDisk, cliPath, "run"], {
    cwd: subject.dir,
    env,
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining("no space left")]);
  expect(stderr).not.toMatch(/^error\[(for-each|run)-failed\]/m);
  expect(stderr).not.toMatch(/^\s+at /m);
  await expectRetryToFinish(subject);
});

test("`dre clean` works on a disk with no room for its lock, and still spares a running Binding", async () => {
  const subject = project({ ...report("select 1"), ...report("select 1", {}, "busy") });
  for (const _ of [1, 2]) await subject.run({ keepRuns: 2 });
  const env = { ...subject.env, NO_NEW_FILES: "1", WRITES_LEFT: "Infinity" };
  const cleaning = async (...flags) =>
    (await runProgram(process.execPath, ["--import", fullDisk, cliPath, "clean", ...flags], { cwd: subject.dir, env }))
      .code;
  subject.write({ "target/run/busy/default/lock": JSON.stringify({ host: "elsewhere" }) });
  const left = () => ["r", "busy"].map((name) => subject.list(`target/run/${name}/default/runs`).length);
  expect([await cleaning("--prune"), await cleaning(), left()]).toEqual([0, 2, [1, 2]]);
  rmSync(subject.path("target/run/busy/default/lock"));
  expect([await cleaning(), subject.has("target")]).toEqual([0, false]);
});
