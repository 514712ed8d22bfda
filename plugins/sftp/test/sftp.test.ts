import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  describeDestination,
  describeNeeding,
  FaultProxy,
  fileFixture,
  filesUnder,
  newDeliveryId,
  type OpenSshServer,
  openSshNeeds,
  startOpenSsh,
  testSender,
} from "@dre/testkit";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { sftp } from "../src/index.js";

const fieldsFor = ({ port, username, userKey, hostKeys }: OpenSshServer) => ({
  host: "127.0.0.1",
  port,
  username,
  private_key_path: userKey.path,
  host_key_fingerprint: hostKeys.ed25519.fingerprint,
});

async function restrictedServer(deniedRequests: string) {
  const server = await startOpenSsh([`ForceCommand internal-sftp -P ${deniedRequests}`]);
  onTestFinished(() => server.stop());
  return { home: server.home, ...testSender(sftp, fieldsFor(server)) };
}

describeNeeding(openSshNeeds, "OpenSSH", () => {
  let server: OpenSshServer;
  beforeAll(async () => void (server = await startOpenSsh()));
  afterAll(() => server.stop());

  describeDestination(sftp, {
    faults: ["network", "credentials"],
    async receiver() {
      const [proxy, folder] = [await FaultProxy.start(server.port), newDeliveryId()];
      return {
        proxy,
        fields: { ...fieldsFor(server), port: proxy.port },
        wrongCredentials: { private_key_path: undefined, password: "wrong-secret" },
        folder: `${folder}/`,
        files: () => filesUnder(join(server.home, folder)),
      };
    },
  });

  test("a relative path starts at the login folder, and an absolute one at the root", async () => {
    const { deliver } = testSender(sftp, fieldsFor(server));
    const { location } = await deliver({ files: [fileFixture("a.csv", "1")] });
    await deliver({ path: join(server.home, "abs/b.csv"), files: [fileFixture("b.csv", "2")] });
    expect(location).toBe(`sftp://127.0.0.1:${server.port}/a.csv`);
    expect(readFileSync(join(server.home, "a.csv"), "utf8")).toBe("1");
    expect(readFileSync(join(server.home, "abs/b.csv"), "utf8")).toBe("2");
  });

  test("`~/` is the login folder, and no folder of that name", async () => {
    await testSender(sftp, fieldsFor(server)).deliver({
      path: "~/own/c.csv",
      files: [fileFixture("c.csv", "3")],
      options: { temp_dir: "~/staging" },
    });
    expect([readdirSync(join(server.home, "own")), readdirSync(join(server.home, "staging"))]).toEqual([["c.csv"], []]);
    expect(readFileSync(join(server.home, "own/c.csv"), "utf8")).toBe("3");
  });

  test("an upload may outlast `timeout` while it keeps moving", async () => {
    const proxy = await FaultProxy.start(server.port);
    proxy.limitUploads(2 << 20);
    const { deliver } = testSender(sftp, { ...fieldsFor(server), port: proxy.port, timeout: "1s" });
    await deliver({ files: [fileFixture("slow.csv", Buffer.alloc(4 << 20))] });
    expect(readFileSync(join(server.home, "slow.csv")).length).toBe(4 << 20);
  });

  test("a cut upload under `atomic: false` takes its fragment away", async () => {
    const proxy = await FaultProxy.start(server.port);
    proxy.after(1 << 20, () => proxy.cut());
    const { failure } = testSender(sftp, { ...fieldsFor(server), port: proxy.port });
    const files = [fileFixture("a.csv", Buffer.alloc(8 << 20))];
    const { details } = await failure({ path: "direct/a.csv", files, options: { atomic: false, if_exists: "number" } });
    expect(details.retryable).toBe(true);
    expect(Object.keys(filesUnder(join(server.home, "direct")))).toEqual([]);
  });

  test("a file where a folder should be is named, and not tried again", async () => {
    writeFileSync(join(server.home, "plain"), "");
    const { message, details } = await testSender(sftp, fieldsFor(server)).failure({
      path: "plain/sub/a.csv",
      files: [fileFixture("a.csv", "1")],
    });
    expect(message).toContain("refused to create the folder plain/sub");
    expect(details.retryable).toBeFalsy();
  });

  test("without posix-rename, the old file is replaced in two steps", async () => {
    const { deliver, home } = await restrictedServer("posix-rename");
    await deliver({ files: [fileFixture("a.csv", "old")] });
    await deliver({ files: [fileFixture("a.csv", "new")] });
    expect(filesUnder(home)).toEqual({ "a.csv": Buffer.from("new") });
  });

  test("a server that forbids renames keeps the old file, and the error names `atomic: false`", async () => {
    const { deliver, failure, home } = await restrictedServer("rename,posix-rename");
    await deliver({ files: [fileFixture("a.csv", "old")], options: { atomic: false } });
    expect((await failure({ files: [fileFixture("a.csv", "new")] })).details.hint).toContain("`atomic: false`");
    expect(filesUnder(home)).toEqual({ "a.csv": Buffer.from("old") });
  });

  test("a folder at the path is never moved to make way", async () => {
    mkdirSync(join(server.home, "taken/a.csv/inner"), { recursive: true });
    const { failure } = testSender(sftp, fieldsFor(server));
    expect((await failure({ path: "taken/a.csv", files: [fileFixture("a.csv", "1")] })).message).toContain("refused");
    expect(readdirSync(join(server.home, "taken"), { recursive: true })).toEqual(["a.csv", "a.csv/inner"]);
  });

  test("delivers to a drop folder that the account cannot look at", async () => {
    const { deliver, home } = await restrictedServer("stat,lstat,opendir,read,mkdir");
    mkdirSync(join(home, "in"));
    await deliver({ path: "in/a.csv", files: [fileFixture("a.csv", "1")], options: { if_exists: "error" } });
    expect(filesUnder(home)).toEqual({ "in/a.csv": Buffer.from("1") });
  });
});
