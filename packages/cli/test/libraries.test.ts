// The built CLI loads some libraries from files of their own, which a test that runs from source never reaches.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { project, report } from "../../core/test/support/project.js";
import { describeNeeding, mockHttp, program } from "../../testkit/src/index.js";

async function succeeds(subject, ...args) {
  const { code, stdout, stderr } = await subject.cli(args);
  expect(code, stderr).toBe(0);
  return stdout;
}
const to = (path, more) => ({ destination: { profile: "local", path }, ...more });

test("lookups are read from csv in any encoding, and from xlsx", async () => {
  const subject = project(report("select 'Zoë' as name", { output: to("lookups/book.xlsx", { format: "xlsx" }) }));
  await succeeds(subject, "run");
  const names = ["book", "plain", "wide", "legacy"];
  subject.write({
    "lookups/plain.csv": "name\nZoë\n",
    "lookups/wide.csv": Buffer.from("\ufeffname\nZoë\n", "utf16le"),
    "lookups/wide.yml": { encoding: "utf-16" },
    "lookups/legacy.csv": Buffer.from("name\nZoë\n", "latin1"),
    "lookups/legacy.yml": { encoding: "windows-1252" },
    ...report(names.map((name) => `from {{ ref('${name}') }} t`).join(" union all "), { output: to("out.csv") }),
  });
  await succeeds(subject, "run");
  expect(subject.read("out.csv")).toBe(`name\n${"Zoë\n".repeat(names.length)}`);
});

test("results are saved and read back", async () => {
  const subject = project(report("select 1.50 as fee"));
  await succeeds(subject, "run", "--output-json", "saved");
  await succeeds(subject.write(report("select error('no')")), "run", "--from-results", "saved");
  const run = subject.read("target/run/r/default/current").trim();
  expect(subject.read(`target/run/r/default/runs/${run}/r.csv`)).toBe("fee\n1.50\n");
});

describeNeeding([program("7z")], "a delivery", () =>
  test("is zipped with and without a password", async () => {
    const zips = { open: true, locked: { password: "{{ env_var('KEY') }}" } };
    const destination = Object.entries(zips).map(([name, zip]) => ({ profile: "local", path: `${name}.zip`, zip }));
    const subject = project(report("select 1 as n", { output: { destination } }), { KEY: "sesame" });
    await succeeds(subject, "run");
    const unpacked = (name, password) =>
      execFileSync("7z", ["x", "-so", `-p${password}`, subject.path(name)], { encoding: "utf8", stdio: "pipe" });
    expect([unpacked("open.zip", "none"), unpacked("locked.zip", "sesame")]).toEqual(["n\n1\n", "n\n1\n"]);
    expect(() => unpacked("locked.zip", "none")).toThrow();
  }),
);

test("an rrule gives its firings", async () => {
  const schedule = { name: "third", report: "r", rrule: "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=3", at: "06:30" };
  const subject = project({ ...report("select 1"), "schedules.yml": [schedule] });
  const listed = await succeeds(subject, ..."schedule ls --from 2028-04-01 --to 2028-04-30 --output json".split(" "));
  expect(listed).toContain("2028-04-05T06:30");
});

test("a plugin is installed from a tarball", async () => {
  const source = project({
    "package/package.json": { name: "stamp", version: "1.0.0", type: "module", exports: "./index.js" },
    "package/index.js": `
      const options = { "~standard": { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
      const write = ({ sink }) => sink.write(Buffer.from("stamped"));
      export default { apiVersion: 1, formats: [{ name: "stamp", extension: "txt", options, write }] };`,
  });
  const body = execFileSync("tar", ["-cz", "package"], { cwd: source.dir });
  const integrity = `sha512-${createHash("sha512").update(body).digest("base64")}`;
  const versions = [{ version: "1.0.0", apiVersion: 1, location: "stamp.tgz", provides: ["format/stamp"], integrity }];
  const json = { schema_version: "dre/registry/v1", packages: { stamp: { versions } } };
  const registry = await mockHttp(({ url }) => (url.pathname === "/index.json" ? { json } : { body }));
  const subject = project({
    ...report("select 1", { output: to("out.txt", { format: "stamp" }) }),
    "dependencies.yml": { plugins: ["duckdb", { name: "stamp", registry: registry.url }] },
  });
  await succeeds(subject, "run");
  expect(subject.read("out.txt")).toBe("stamped");
});
