import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeNeeding, program } from "../../testkit/src/requirements.js";
import * as dre from "../src/index.js";
import { project, refusal, report } from "./support/project.js";

const sevenZip = (...args) =>
  execFileSync("7z", args, { encoding: "utf8", stdio: "pipe", env: { ...process.env, LC_ALL: "C.UTF-8" } });
const listed = (path, field) =>
  Array.from(sevenZip("l", "-slt", "-ba", path).matchAll(new RegExp(`^${field} = (.*)$`, "gm")), ([, value]) => value);
const unpacked = (path, password = "none") =>
  Object.fromEntries(listed(path, "Path").map((name) => [name, sevenZip("x", "-so", `-p${password}`, path, name)]));

const local = (path, zip, more) => ({ profile: "local", path, zip, ...more });
const fromEnv = { password: "{{ env_var('KEY') }}" };
const zipping = (destination, env) =>
  project(report("select 'Zoë' as name", { output: { format: "csv", destination } }), env);
const people = {
  people: "select * from (values (1, 'first-key'), (2, 'second-key')) t(id, pin)",
  lines: "select * from (values (1, 'a'), (2, 'b')) t(id, item)",
};
const perRow = (output) =>
  project(report(people, { queries: [{ query: "people", secret_columns: ["pin"] }, "lines"], output }));
const for_each = { query: "people", key: "id" };

describeNeeding([program("7z")], "zip", () => {
  test("holds the output's files and its attachments under their own names, while other entries get loose files", async () => {
    const output = [
      {
        name: "lines",
        format: "csv",
        queries: ["a", "b"],
        destination: [local("out/week.zip", true, { attach: ["overview"] }), { profile: "store", zip: false }],
      },
      { name: "overview", format: "csv", queries: ["a"] },
    ];
    const subject = project(
      report({ a: "select 1 as n", b: "select 2 as n" }, { queries: ["a", { query: "b", tab_name: "東京" }], output }),
    );
    await subject.run();
    expect(unpacked(subject.path("out/week.zip"))).toEqual({
      "lines_a.csv": "n\n1\n",
      "lines_東京.csv": "n\n2\n",
      "overview.csv": "n\n1\n",
    });
    expect(listed(subject.path("out/week.zip"), "Method")).toEqual(["Deflate", "Deflate", "Deflate"]);
    expect(subject.arrived().map(({ path }) => path)).toEqual(["lines_a.csv", "lines_東京.csv"]);
  });

  test.each([
    [undefined, "AES-256 Deflate", []],
    ["zipcrypto", "ZipCrypto Deflate", ["~exposed-secret"]],
  ])("with the encryption %s only its password opens it", async (encryption, method, warnings) => {
    const subject = zipping(local("out/a.zip", { ...fromEnv, encryption }), { KEY: "open sesame" });
    expect(await subject.codes()).toEqual(warnings);
    await subject.run();
    const path = subject.path("out/a.zip");
    expect([listed(path, "Method"), unpacked(path, "open sesame")]).toEqual([[method], { "r.csv": "name\nZoë\n" }]);
    expect(() => unpacked(path, "wrong")).toThrow(/password/i);
  });

  test("a large file survives, under a password outside ASCII", async () => {
    const output = { format: "csv", destination: local("out/a.zip", fromEnv) };
    const subject = project(report("select i, md5(i::varchar) from range(200000) t(i)", { output }), {
      KEY: "pässword",
    });
    const run = await subject.runOne();
    sevenZip("x", "-ppässword", `-o${subject.path("back")}`, subject.path("out/a.zip"));
    expect(subject.read("back/r.csv") === run.read("r.csv")).toBe(true);
  });

  test("entries that zip alike share one archive, which is named after the output by default", async () => {
    const subject = zipping(
      [
        { profile: "mail", to: "a@example.org", zip: fromEnv },
        local("out/a.zip", fromEnv),
        local("out/b.zip", fromEnv),
        local("out/c.zip", true),
      ],
      { KEY: "key one" },
    );
    const run = await subject.runOne();
    expect(run.files.filter((name) => name.endsWith(".zip"))).toEqual(["c.zip", "r.zip"]);
    expect(readFileSync(subject.path("out/a.zip"))).toEqual(readFileSync(subject.path("out/b.zip")));
    expect(Object.keys(subject.arrived("mail")[0].files)).toEqual(["r.zip"]);
  });

  test("each row has its own zip and password, with its own attachment and the common one", async () => {
    const subject = perRow([
      {
        name: "pack",
        format: "csv",
        queries: ["lines"],
        for_each,
        destination: local("out/", { password: "{{ each.pin }}" }, { attach: ["copy", "terms"] }),
      },
      { name: "copy", format: "csv", queries: ["lines"], for_each, file_name: "copy-{{ each.id }}.txt" },
      { name: "terms", format: "csv", queries: ["lines"] },
    ]);
    await subject.run();
    expect(unpacked(subject.path("out/2.zip"), "second-key")).toEqual({
      "2.csv": "id,item\n2,b\n",
      "copy-2.txt": "id,item\n2,b\n",
      "terms.csv": "id,item\n1,a\n2,b\n",
    });
    expect(() => unpacked(subject.path("out/1.zip"), "second-key")).toThrow(/password/i);
  });

  test("a skipped attachment is left out", async () => {
    const output = [
      { name: "main", format: "csv", destination: local("out/a.zip", true, { attach: "extra" }) },
      { name: "extra", format: "csv", when: "false" },
    ];
    const subject = project(report("select 1", { output }));
    await subject.run();
    expect(listed(subject.path("out/a.zip"), "Path")).toEqual(["main.csv"]);
  });

  test("a held zip is released as it was built, or refused", async () => {
    const subject = zipping(local("out/a.zip", fromEnv, { hold: true }), { KEY: "open sesame" });
    const run = await subject.runOne();
    expect(run.read("held.json")).not.toContain("sesame");
    const [path, release] = [
      subject.path(`${run.dir}/a.zip`),
      () => dre.release(subject.optionsOf({ report: "r", run: run.run_id })),
    ];
    const built = readFileSync(path);
    writeFileSync(path, "changed");
    await release();
    expect(subject.has("out/a.zip")).toBe(false);
    writeFileSync(path, built);
    await release();
    expect(readFileSync(subject.path("out/a.zip"))).toEqual(built);
  });

  test("a retry sends the zip that failed", async () => {
    const subject = zipping({ profile: "store", zip: fromEnv }, { KEY: "open sesame" }).faults({
      store: { times: 1, error: {} },
    });
    await subject.run();
    await subject.run({ retryFailed: "last" });
    expect(subject.arrived().map(({ path }) => path)).toEqual(["r.zip"]);
  });
});

test.each([" ", "{{ '' }}", "{{ none }}"])("the zip password %j sends nothing", async (password) => {
  const subject = zipping(local("out/a.zip", { password }));
  expect([(await subject.runOne()).error, subject.has("out")]).toEqual([expect.stringMatching(/password/), false]);
});

test("a row whose zip would hold two files of one name goes nowhere", async () => {
  const subject = perRow([
    {
      name: "pack",
      format: "csv",
      queries: ["lines"],
      for_each,
      destination: [{ profile: "store" }, local("out/", true, { attach: "copy" })],
    },
    { name: "copy", format: "csv", queries: ["lines"], for_each, file_name: "{{ each.id * each.id }}.csv" },
  ]);
  expect((await subject.runOne()).error_code).toBe("rows-failed");
  expect([subject.list("out"), subject.arrived().map(({ path }) => path)]).toEqual([["2.zip"], ["2.csv"]]);
});

test.each([
  ["a path that is not a zip's", { format: "csv", destination: local("a.csv", true) }],
  ["encryption without a password", { format: "csv", destination: local("a.zip", { encryption: "aes256" }) }],
  ["an empty password", { format: "csv", destination: local("a.zip", { password: "" }) }],
  ["a password left blank", { format: "csv", destination: local("a.zip", { password: null }) }],
  ["a message", { format: "message", text: "x", destination: local("a.zip", true) }],
  ["a destination that takes no files", { format: "csv", destination: { profile: "hook", zip: true } }],
])("validate refuses a zip with %s", async (_, output) => {
  expect(await project(report("select 1", { output })).codes()).toContain("invalid-destination-option");
});

test("a misspelt key stops the run, rather than leave a zip open", async () => {
  expect(await refusal(zipping(local("a.zip", { pasword: "sesame" })).run())).toBe("invalid-destination-option");
});
