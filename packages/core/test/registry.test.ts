import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { create } from "tar";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { mockHttp } from "../../testkit/src/index.js";
import { installDependencies, listPlugins, removePlugin, updatePlugins } from "../src/index.js";
import { project, refusal, report } from "./support/project.js";

/** A format that writes its own version. */
const stamp = (version, apiVersion = 1) => `
  const anything = { "~standard": { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
  const write = async ({ tables, sink }) => {
    for await (const { batches } of tables) for await (const _ of batches);
    await sink.write(Buffer.from("${version}"));
  };
  export default { apiVersion: ${apiVersion}, formats: [{ name: "stamp", extension: "txt", options: anything, write }] };`;

function tarball(version, code = stamp(version)) {
  const { dir, path } = project({
    "package/package.json": { name: "stamp", version, type: "module", exports: "./index.js" },
    "package/index.js": code,
  });
  create({ cwd: dir, file: path("out.tgz"), gzip: true, sync: true }, ["package"]);
  return readFileSync(path("out.tgz"));
}

/** `served` may be changed by the test. */
async function registry(...versions) {
  const served = Object.fromEntries(versions.map((version) => [version, tarball(version)]));
  const entryOf = ([version, bytes]) => ({
    version,
    apiVersion: 1,
    location: `${version}.tgz`,
    provides: ["format/stamp"],
    integrity: `sha512-${createHash("sha512").update(bytes).digest("base64")}`,
  });
  const state = { served, answer: undefined };
  const mock = await mockHttp(({ url }) => {
    const index = {
      schema_version: "dre/registry/v1",
      packages: { stamp: { versions: Object.entries(served).map(entryOf) } },
    };
    if (url.pathname === "/index.json") return { json: index };
    return state.answer?.() ?? { body: served[url.pathname.slice(1, -4)] };
  });
  return Object.assign(state, mock);
}

const declaring = (entry) => ({ "dependencies.yml": { plugins: ["duckdb", { name: "stamp", ...entry }] } });
const using = (entry, env) =>
  project({ ...report("select 1", { output: { format: "stamp" } }), ...declaring(entry) }, env);
const versionUsed = async (subject, options) => (await subject.runOne(options)).read("r.txt");
const lockOf = (subject) => parse(subject.read("dre.lock"));
const failureOf = (promise) =>
  promise.then(
    () => "started",
    ({ diagnostics: [{ code, message }] }) => `${code}: ${message}`,
  );

test.each([
  ["*", "2.0.0"],
  ["1.4.0", "1.10.0"],
  ["=1.4.0", "1.4.0"],
  [">=1.2, <1.5", "1.4.0"],
  ["=3.0.0-beta-3", "3.0.0-beta-3"],
  [">2", "3.0.0-beta-12"],
])("%s resolves to %s", async (version, expected) => {
  const { url } = await registry("1.4.0", "1.10.0", "2.0.0", "3.0.0-beta-3", "3.0.0-beta-12");
  expect(await versionUsed(using({ registry: url, version }))).toBe(expected);
});

test("a pin holds, offline too, until it is updated or removed", async () => {
  const { url, served, requests } = await registry("1.0.0");
  const subject = using({ registry: url });
  await installDependencies(subject.optionsOf());
  expect(lockOf(subject)).toMatchObject({
    lock_version: 1,
    plugins: { stamp: { version: "1.0.0", provides: ["format/stamp"] } },
  });
  expect(subject.list("dre_deps/plugins/stamp")).toEqual(["1.0.0"]);

  served["1.1.0"] = tarball("1.1.0");
  requests.length = 0;
  expect([await versionUsed(subject), requests]).toEqual(["1.0.0", []]);
  expect(await versionUsed(using({ registry: url }).write({ "dre.lock": subject.read("dre.lock") }))).toBe("1.0.0");
  await updatePlugins(subject.optionsOf({ spec: "format/stamp" }));
  expect(await versionUsed(subject)).toBe("1.1.0");

  await removePlugin(subject.optionsOf({ spec: "stamp@1.1.0" }));
  expect(listPlugins({ env: subject.env }).filter(({ name }) => name === "stamp")).toMatchObject([
    { version: "1.0.0" },
  ]);
  expect(lockOf(subject).plugins.stamp).toBeUndefined();
});

test("--no-auto-install downloads nothing", async () => {
  const { url, requests } = await registry("1.0.0");
  const subject = using({ registry: url });
  expect(await refusal(subject.run({ autoInstall: false }))).toBe("plugin-not-installed");
  expect([await subject.codes({ autoInstall: false }), requests]).toEqual([
    ["~plugin-not-installed", "~plugin-not-found"],
    [],
  ]);
});

describe("a bad package leaves the cache and the lock usable", () => {
  test.each([
    [
      "tampered",
      (server) => (server.answer = () => ({ body: tarball("1.0.0", stamp("other")) })),
      /^plugin-install-failed.*checksum/,
    ],
    ["no tarball", (server) => (server.served["1.0.0"] = Buffer.from("<html>")), /^plugin-install-failed.*unpacked/],
    [
      "of another apiVersion",
      (server) => (server.served["1.0.0"] = tarball("1.0.0", stamp("1.0.0", 2))),
      /^plugin-load-failed.*version 2/,
    ],
    [
      "throwing on import",
      (server) => (server.served["1.0.0"] = tarball("1.0.0", "throw new Error('boom')")),
      /^plugin-load-failed.*boom/,
    ],
    ["unavailable", (server) => (server.answer = () => ({ status: 503 })), /^plugin-install-failed.*503/],
  ])("%s", async (_, spoil, message) => {
    const server = await registry("1.0.0");
    const subject = using({ registry: server.url });
    spoil(server);
    expect(await failureOf(subject.run())).toMatch(message);
    expect(subject.list(".home/.dre/plugins")).toEqual([]);
    Object.assign(server, { answer: undefined }).served["1.0.0"] = tarball("1.0.0");
    expect(await versionUsed(subject)).toBe("1.0.0");
  });

  test("republished under a pinned version", async () => {
    const { url, served } = await registry("1.0.0");
    const first = using({ registry: url });
    await first.run();
    served["1.0.0"] = tarball("1.0.0", stamp("other"));
    const second = using({ registry: url }).write({ "dre.lock": first.read("dre.lock") });
    expect(await failureOf(second.run())).toContain("checksum in dre.lock");
    expect(second.read("dre.lock")).toBe(first.read("dre.lock"));
  });

  test("killed while installing", async () => {
    const server = await registry("1.0.0");
    const subject = using({ registry: server.url });
    server.answer = () => new Promise(() => {});
    const installing = subject.cli(["deps"]);
    await vi.waitFor(() => expect(server.requests).toHaveLength(2), 20_000);
    installing.child.kill("SIGKILL");
    await installing;
    server.answer = undefined;
    expect(await versionUsed(subject)).toBe("1.0.0");
  });
});

test("github: takes the newest release that is tagged with a version, with the token", async () => {
  const release = (url, tag, more) => ({
    tag_name: tag,
    assets: [{ name: "stamp.tgz", url: `${url.origin}/assets/${tag}` }],
    ...more,
  });
  const { url, requests } = await mockHttp(({ url: asked }) =>
    asked.pathname === "/repos/acme/stamp/releases"
      ? {
          json: [
            release(asked, "v0.9.0", { draft: true }),
            release(asked, "nightly"),
            release(asked, "v0.5.2"),
            release(asked, "0.4.0"),
          ],
        }
      : { body: tarball(asked.pathname.replace(/\D*/, "")) },
  );
  const subject = using({ github: "acme/stamp" }, { DRE_GITHUB_API_URL: url, GITHUB_TOKEN: "t0ken" });
  expect([await versionUsed(subject), lockOf(subject).plugins.stamp.from]).toEqual(["0.5.2", "github:acme/stamp"]);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer t0ken", "Bearer t0ken"]);
});

test("local: is used in place, and only declared packages are loaded", async () => {
  const subject = using({ local: "stamp.mjs" }).write({ "stamp.mjs": stamp("mine") });
  expect([await versionUsed(subject), lockOf(subject).local]).toEqual([
    "mine",
    { stamp: { path: "stamp.mjs", provides: ["format/stamp"] } },
  ]);
  const { diagnostics } = await subject.write(report("select 1")).validate();
  expect(diagnostics).toMatchObject([{ code: "undeclared-plugin", message: expect.stringMatching(/[`"]csv[`"]/) }]);
});

test("a project written for native plugins runs on the shipped ones", async () => {
  const subject = project({
    ...report("select 1"),
    "dependencies.yml": { plugins: [{ duckdb: ">=1.1" }, { name: "csv", local: "bin/dre-csv" }, "clickhouse"] },
    "bin/dre-csv": "\x7fELF",
    "dre.lock": {
      plugins: { duckdb: { version: "1.2.3", sha256: { "linux-x86_64": "ab" }, provides: ["source/duckdb"] } },
    },
  });
  expect((await subject.codes()).sort()).toEqual(["~not-available", "~plugin-replaced"]);
  expect((await subject.runOne()).status).toBe("success");
});

test.each([
  [[{ csv: "one" }], "invalid-version-constraint"],
  [[{ csv: "^1" }, { csv: "^2" }], "conflicting-plugin-constraints"],
  [["csv", { name: "csv", github: "a/b" }], "conflicting-plugin-sources"],
  [[{ name: "csv", local: "x", version: "1" }], "invalid-plugin-declaration"],
])("%j is %s", async (plugins, code) =>
  expect(await refusal(project({ "dependencies.yml": { plugins } }).run())).toBe(code),
);

test("a git macro package stays at its locked commit while its branch moves", async () => {
  const repository = project({ "dre_package.yml": { name: "shared" } });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], {
      cwd: repository.dir,
    });
  const commit = (answer) => {
    repository.write({ "macros/m.sql": `{% macro answer() %}${answer}{% endmacro %}` });
    git("add", "dre_package.yml", "macros");
    git("commit", "-qm", "Change the answer");
  };
  git("init", "-qb", "main");
  commit(1);
  const packages = (revision) => ({ "packages.yml": { packages: [{ git: `file://${repository.dir}`, revision }] } });
  const subject = project({ ...report("select {{ shared.answer() }} as n"), ...packages("main") });
  const answer = async () => (await subject.runOne()).read("r.csv");
  expect(await refusal(subject.run({ autoInstall: false }))).toContain("package-missing");
  expect(await answer()).toBe("n\n1\n");
  commit(2);
  git("tag", "v2");
  rmSync(subject.path("dre_deps"), { recursive: true });
  expect(await answer()).toBe("n\n1\n");
  subject.write(packages("v2"));
  expect(await answer()).toBe("n\n2\n");
});
