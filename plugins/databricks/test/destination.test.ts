import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describeDestination, FaultProxy, fileFixture, filesUnder, tempDir, testHost, testSender } from "@dre/testkit";
import { describe, expect, test, vi } from "vitest";
import { databricksDestination as databricks } from "../src/destination/index.js";
import { mockFiles, VOLUME } from "./files-mock.js";

// The mounts are at fixed places, which a test moves into a folder of its own.
const mount = vi.hoisted(() => ({ dir: "" }));
vi.mock("../src/destination/paths.js", async (load) => {
  const paths = await load<typeof import("../src/destination/paths.js")>();
  return {
    ...paths,
    mounted: (path: string) => mount.dir + paths.mounted(path),
    targetOf(path: string) {
      const target = paths.targetOf(path);
      return { ...target, root: mount.dir + target.root };
    },
  };
});

const one = (path: string, content: string | Buffer = "1", options = {}) => ({
  path,
  options,
  files: [fileFixture("a.csv", content)],
});

async function setUp(env = {}) {
  const mock = await mockFiles();
  return { ...mock, ...testSender(databricks, { host: mock.url, token: "right" }, testHost({ env })) };
}

describe("Volumes", () => {
  describeDestination(databricks, {
    faults: ["network", "credentials", "throttling"],
    async receiver() {
      const { port, under } = await mockFiles();
      const proxy = await FaultProxy.start(port);
      const fields = { host: proxy.url, token: "right" };
      return {
        proxy,
        fields,
        wrongCredentials: { token: "wrong-secret" },
        folder: `${VOLUME}/`,
        files: () => under(VOLUME),
      };
    },
  });

  test("a missing volume is named", async () => {
    const { message, details } = await (await setUp()).failure(one("/Volumes/a/b/c/d/a.csv"));
    expect(message).toMatch(/\/Volumes\/a\/b\/c.*NOT_FOUND/);
    expect(details.retryable).toBe(false);
  });
});

describe("workspace files", () => {
  test("are imported raw, with or without /Workspace, under each `if_exists`", async () => {
    const { deliver, failure, under } = await setUp();
    await deliver(one("/Workspace/Shared/q1/a.sql", "old"));
    await deliver(one("/Shared/q1/a.sql", "1"));
    expect((await failure(one("/Shared/q1/a.sql", "x", { if_exists: "error" }))).details.code).toBe(
      "databricks/file-exists",
    );
    for (const repeated of [false, true]) {
      const { location } = await deliver({
        ...one("/Workspace/Shared/q1/a.sql", "2", { if_exists: "number" }),
        repeated,
      });
      expect(location).toBe("/Workspace/Shared/q1/a_2.sql");
    }
    expect(under("/Shared")).toEqual({ "q1/a.sql": Buffer.from("1"), "q1/a_2.sql": Buffer.from("2") });
  });

  test("a file in a folder's way is not a taken name", async () => {
    const { deliver, failure } = await setUp();
    await deliver(one("/Shared/q1"));
    expect((await failure(one("/Shared/q1/a.csv", "1", { if_exists: "number" }))).message).toContain(
      "RESOURCE_ALREADY_EXISTS",
    );
  });

  test("over 10 MB are refused before any request", async () => {
    const { failure, requests } = await setUp();
    expect((await failure(one("/Shared/a.csv", Buffer.alloc((10 << 20) + 1)))).details.hint).toContain("Volume");
    expect(requests).toEqual([]);
  });
});

test.each(["a.csv", "/Volumes/a/b/a.csv", "/Users/a.csv", "/dbfs/a.csv", `${VOLUME}/../other/a.csv`])(
  "the path %s gets the valid forms",
  async (path) => {
    expect((await (await setUp()).failure(one(path))).details.hint).toContain("/Volumes/<catalog>");
  },
);

describe("on Databricks compute", () => {
  const env = { DATABRICKS_RUNTIME_VERSION: "16.4" };
  function mountVolume() {
    mount.dir = tempDir();
    mkdirSync(join(mount.dir, VOLUME), { recursive: true });
    return () => filesUnder(join(mount.dir, VOLUME));
  }

  describeDestination(databricks, {
    // No credentials, so that anything but a direct copy fails before it makes a request.
    receiver: () => ({
      fields: { host: "http://127.0.0.1:1" },
      host: { env: { ...env, HOME: tempDir() } },
      folder: `${VOLUME}/`,
      files: mountVolume(),
    }),
  });

  test.each([{}, { ...env, DATABRICKS_HOST: "other.test" }])(
    "with the environment %j, the mount is not used",
    async (own) => {
      const mounted = mountVolume();
      const { deliver, under } = await setUp(own);
      await deliver(one(`${VOLUME}/x/a.csv`));
      expect([Object.keys(mounted()), Object.keys(under(VOLUME))]).toEqual([[], ["x/a.csv"]]);
    },
  );
});
