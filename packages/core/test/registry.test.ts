import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { create } from "tar";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { listen, mockHttp } from "../../testkit/src/index.js";
import { installDependencies, installPlugin, listPlugins, removePlugin, updatePlugins } from "../src/index.js";
import { project, refusal, report, settings } from "./support/project.js";

/** A format that writes its own version. */
const stamp = (version, apiVersion = 1) => `
  const anything = { "~standard": { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } };
  const write = async ({ tables, sink }) => {
    for await (const { batches } of tables) for await (const _ of batches);
    await sink.write(Buffer.from("${version}"));
  };
  export default { apiVersion: ${apiVersion}, formats: [{ name: "stamp", extension: "txt", options: anything, write }] };`;

function tarball(version, code = stamp(version), dependencies = {}) {
  const { dir, path } = project({
    "package/package.json": { name: "stamp", version, type: "module", exports: "./index.js", dependencies },
    "package/index.js": code,
  });
  create({ cwd: dir, file: path("out.tgz"), gzip: true, sync: true }, ["package"]);
  return readFileSync(path("out.tgz"));
}

const integrityOf = (bytes) => `sha512-${createHash("sha512").update(bytes).digest("base64")}`;

/** `served` may be changed by the test. */
async function registry(...versions) {
  const served = Object.fromEntries(versions.map((version) => [version, tarball(version)]));
  const entryOf = ([version, bytes]) => ({
    version,
    apiVersion: 1,
    location: `${version}.tgz`,
    provides: ["format/stamp"],
    integrity: integrityOf(bytes),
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

test.each([
  ["before its answer", ""],
  ["in the middle of a file", "HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{"],
])("a download that falls silent %s is given up after http_timeout, and tried three times", async (_, sent) => {
  let tries = 0;
  const server = createServer((socket) =>
    socket.on("error", () => {}).once("data", () => (tries++, socket.write(sent))),
  );
  onTestFinished(() => void server.close());
  const subject = using({ registry: `http://127.0.0.1:${await listen(server)}` });
  const failure = await failureOf(subject.write(settings({ flags: { http_timeout: 1 } })).run());
  expect([failure, tries]).toEqual([expect.stringMatching(/^plugin-install-failed.*no progress for 1s/), 3]);
});

describe("npm:", () => {
  const name = "@acme/dre-stamp";
  const dependencies = { "@acme/ink": "^1" };

  /** Serves `@acme` under /private. Anything else that npm asks for goes to the same server, and is not found. */
  async function npmRegistry() {
    const served = ["1.0.0", "1.2.0", "2.0.0"].map((version) => [version, tarball(version, undefined, dependencies)]);
    const published = { [name]: new Map(served), "@acme/ink": new Map([["1.1.0", tarball("1.1.0")]]) };
    const { url } = await mockHttp(({ url: { origin, pathname } }) => {
      const [, wanted, version] =
        /^\/private\/(@acme\/[\w-]+)(?:\/(.*)\.tgz)?$/.exec(decodeURIComponent(pathname)) ?? [];
      if (!wanted) return { status: 404 };
      if (version) return { body: published[wanted].get(version) };
      const versions = Array.from(published[wanted], ([own, bytes]) => {
        const dist = { tarball: `${origin}/private/${wanted}/${own}.tgz`, integrity: integrityOf(bytes) };
        return [own, { name: wanted, version: own, dist }];
      });
      return {
        json: { name: wanted, "dist-tags": { latest: versions.at(-1)[0] }, versions: Object.fromEntries(versions) },
      };
    });
    return { url, tarballs: published[name] };
  }

  test.each([
    ["the project's, below a package.json", "reporting/.npmrc"],
    ["the machine's", "machine/etc/npmrc"],
  ])("takes the newest version allowed and its libraries under settings that are %s", async (_, file) => {
    const { url, tarballs } = await npmRegistry();
    const outer = project({
      "package.json": {},
      ".home/.npmrc": `registry=${url}\nupdate-notifier=false`,
      [file]: `@acme:registry=${url}/private/`,
      "reporting/dre_project.yml": { name: "inner" },
      "reporting/dependencies.yml": { plugins: [{ name: "stamp", npm: name, version: "^1" }] },
    });
    const options = outer.optionsOf({ projectDir: outer.path("reporting"), env: { PREFIX: outer.path("machine") } });
    expect((await installDependencies(options)).diagnostics).toEqual([]);
    expect(parse(outer.read("reporting/dre.lock")).plugins.stamp).toMatchObject({
      version: "1.2.0",
      from: `npm:${name}`,
      integrity: integrityOf(tarballs.get("1.2.0")),
      libraries: { "node_modules/@acme/ink": { version: "1.1.0" } },
    });
    rmSync(outer.path(".home/.dre"), { recursive: true });
    expect((await installDependencies(options)).diagnostics).toEqual([]);
    const installed = outer.list("reporting/dre_deps/plugins/stamp/1.2.0");
    expect([installed.includes("node_modules"), installed.includes(".npmrc")]).toEqual([true, false]);
  });
});

test("DRE_REGISTRY_URL may be a folder, and DRE_PLUGINS_DIR replaces the cache and dre_deps", async () => {
  const subject = using({}, { DRE_REGISTRY_URL: "shelf" });
  const release = { version: "1.0.0", apiVersion: 1, provides: ["format/stamp"], location: "a.tgz" };
  subject.env.DRE_PLUGINS_DIR = subject.path("common");
  subject.write({
    "shelf/index.json": { schema_version: "dre/registry/v1", packages: { stamp: { versions: [release] } } },
    "shelf/a.tgz": tarball("1.0.0"),
  });
  expect(await versionUsed(subject)).toBe("1.0.0");
  expect([subject.list("common"), subject.has("dre_deps"), subject.has(".home")]).toEqual([["stamp"], false, false]);
});

test("a package placed in DRE_PLUGINS_DIR by hand serves", async () => {
  const subject = using({}).write({
    "common/stamp/package.json": { type: "module" },
    "common/stamp/index.js": stamp("by hand"),
  });
  expect(await versionUsed(subject, { env: { DRE_PLUGINS_DIR: subject.path("common") } })).toBe("by hand");
});

test("naming a plugin in place of its package is answered with the package", async () => {
  const { diagnostics } = await project({ "dependencies.yml": { plugins: ["pdf"] } }).validate();
  const hinted = [{ hint: expect.stringContaining("`document`") }];
  expect(diagnostics).toMatchObject(hinted);
  await expect(installPlugin(project().optionsOf({ spec: "pdf" }))).rejects.toMatchObject({ diagnostics: hinted });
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
