import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchemas } from "../src/index.js";
import { defaults, project, report } from "./support/project.js";

const files = {
  ...report(
    { q: "select 1 from {{ source('port', 'calls') }}", z: "select 2" },
    {
      sets: ["east", { name: "west", vars: { 10: "a", 9: "b" } }],
      meta: { owner: "finance" },
      output: [
        { name: "note", format: "message", destination: { profile: "chat" } },
        { name: "feed", destination: { profile: "store", path: "{{ run.set }}/" } },
      ],
    },
  ),
  "sets.yml": { east: { vars: { region: "E" } } },
  "sources.yml": { sources: [{ name: "port", tables: [{ name: "calls" }] }] },
  "timings.yml": { nightly: { cron: "0 2 * * *" } },
  "schedules.yml": [{ name: "nightly", report: "r", timing: "nightly" }],
  "lookups/codes.yml": { rows: [{ code: "a" }] },
  "macros/m.sql": "{% macro one() %}1{% endmacro %}",
  "dependencies.yml": { plugins: ["duckdb", { csv: "^1" }] },
  "profiles.yml": null,
};
const manifestOf = (subject) => subject.compile({ set: "all" }).then(() => subject.read("target/manifest.json"));

function problemsUnder(name, value) {
  const check = new Ajv({ strict: false, allErrors: true }).compile(jsonSchemas()[name]);
  return check(value) ? [] : check.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

test("is the same bytes from two folders, on two days, with no profiles", async () => {
  const first = await manifestOf(project(files));
  expect(await manifestOf(project(files, { DRE_RUN_DATE: "2031-01-01", TZ: "Pacific/Auckland" }))).toBe(first);
  expect(first.indexOf('"10"')).toBeLessThan(first.indexOf('"9"'));
  expect(JSON.parse(first).reports.r.bindings[0].destinations.map(({ profile }) => profile)).toEqual(["store", "chat"]);
});

test.each([
  ["reports/r/z.sql", "select 3", [true, false]],
  ["macros/m.sql", "{% macro one() %}2{% endmacro %}", [false, true]],
  ["profiles.yml", defaults["profiles.yml"], [false, false]],
])("a change to %s moves the right checksum", async (file, content, moved) => {
  const checksums = async (subject) => {
    const { manifest } = await subject.load();
    return [manifest.reports.r.checksum, manifest.project.checksum];
  };
  const [before, after] = [await checksums(project(files)), await checksums(project({ ...files, [file]: content }))];
  expect(after.map((checksum, index) => checksum !== before[index])).toEqual(moved);
});

test("a broken report is listed as invalid, an unreadable project leaves no manifest, and a run touches none", async () => {
  const subject = project({ ...report("select 1"), ...report("{% if %}", {}, "broken") });
  const before = await manifestOf(subject);
  expect(JSON.parse(before).reports.broken).toMatchObject({
    valid: false,
    errors: [expect.stringContaining("broken_q.sql:1")],
  });
  await subject.write(report("select 2")).run({ select: ["r"] });
  expect(subject.read("target/manifest.json")).toBe(before);
  await subject.write({ "dre_project.yml": "name: [" }).validate();
  expect(subject.has("target/manifest.json")).toBe(false);
});

test("the JSON Schemas accept DRE's files, and catch a misspelt key", async () => {
  const subject = project(files);
  const run = await project(report("select 1")).runOne();
  expect(problemsUnder("manifest", JSON.parse(await manifestOf(subject)))).toEqual([]);
  expect(problemsUnder("run-results", JSON.parse(run.read("run_results.json")))).toEqual([]);
  expect(problemsUnder("profiles", defaults["profiles.yml"])).toEqual([]);
  const yamlFiles = {
    project: "dre_project",
    report: "reports/r/r",
    sets: "sets",
    sources: "sources",
    timings: "timings",
    schedules: "schedules",
    lookup: "lookups/codes",
    dependencies: "dependencies",
  };
  for (const [name, file] of Object.entries(yamlFiles))
    expect(problemsUnder(name, parse(readFileSync(subject.path(`${file}.yml`), "utf8"))), name).toEqual([]);
  expect(problemsUnder("report", { queries: ["q"], ouput: {} })).toHaveLength(1);
});
