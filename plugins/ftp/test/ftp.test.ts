import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  describeDestination,
  describeNeeding,
  FaultProxy,
  type FtpServer,
  fileFixture,
  filesUnder,
  parseSettings,
  startVsftpd,
  testHost,
  testSender,
  vsftpdNeeds,
} from "@dre/testkit";
import { expect, onTestFinished, test } from "vitest";
import { ftp } from "../src/index.js";

/** Data connections go to the host of the control connection, so the proxy has an address of its own. */
const PROXY_ADDRESS = "127.0.0.2";

async function setUp(settings: Record<string, string> = {}) {
  const server: FtpServer = await startVsftpd(settings);
  onTestFinished(() => server.stop());
  const { port, dataPort, username, password, home } = server;
  const proxy = await FaultProxy.start([port, dataPort], PROXY_ADDRESS);
  const fields = { host: PROXY_ADDRESS, port, username, password, tls_accept_invalid_certs: true };
  const sender = (own: object = {}) => testSender(ftp, { ...fields, ...own });
  return { proxy, fields, home, sender, files: () => filesUnder(home) };
}

const small = (content = "1") => ({ files: [fileFixture("a.csv", content)] });
const withoutTls = { ssl_enable: "NO" };

describeNeeding(vsftpdNeeds, "vsftpd", () => {
  describeDestination(ftp, {
    faults: ["network", "credentials"],
    exclusiveCreate: false,
    receiver: async () => ({ ...(await setUp()), wrongCredentials: { password: "wrong-secret" } }),
  });

  test("an absolute path starts at the server's root", async () => {
    const { sender, home, fields } = await setUp();
    const { location } = await sender().deliver({ ...small(), path: join(home, "abs/a.csv") });
    expect(location).toBe(`ftp://${PROXY_ADDRESS}:${fields.port}${home}/abs/a.csv`);
    expect(readFileSync(join(home, "abs/a.csv"), "utf8")).toBe("1");
  });

  test("a self-signed certificate is refused by default", async () => {
    const { details } = await (await setUp()).sender({ tls_accept_invalid_certs: false }).failure(small());
    expect(details.hint).toContain("tls_accept_invalid_certs");
    expect(details.retryable).toBeFalsy();
  });

  test("`tls: explicit` never falls back to plain text, which an unset `tls` does on loopback", async () => {
    const { sender, files } = await setUp(withoutTls);
    expect((await sender({ tls: "explicit" }).failure(small())).details.hint).toContain("`tls: none`");
    expect(files()).toEqual({});
    await sender().deliver(small());
    await sender({ tls: "none" }).deliver(small("2"));
    expect(files()).toEqual({ "a.csv": Buffer.from("2") });
  });

  test("off loopback, an unset `tls` does not fall back", async () => {
    const { sender } = await setUp(withoutTls);
    // This spelling reaches the same local server, and does not count as loopback.
    expect((await sender({ host: "127.2" }).failure(small())).details.hint).toContain("`tls: none`");
  });

  test("a transfer may outlast `timeout` while it keeps moving", async () => {
    const { sender, proxy, files } = await setUp();
    proxy.limitUploads(12 << 20);
    await sender({ timeout: "2s" }).deliver({ files: [fileFixture("a.csv", Buffer.alloc(32 << 20))] });
    expect(files()["a.csv"]!.length).toBe(32 << 20);
  });

  test("a lost final reply under `atomic: false` is unconfirmed, and the file stays", async () => {
    const { sender, proxy, files } = await setUp();
    proxy.loseReplyOnce(async () => String(files()["a.csv"]) === "1");
    const { details } = await sender().failure({ ...small(), options: { atomic: false } });
    expect(details).toMatchObject({ unconfirmed: true, retryable: false });
    expect(Object.keys(files())).toEqual(["a.csv"]);
  });

  test("a name is not taken to be free when the server will not say", async () => {
    const { sender, files } = await setUp({ cmds_denied: "SIZE,LIST,NLST" });
    await sender().deliver(small("old"));
    const { message } = await sender().failure({ ...small("new"), options: { if_exists: "error" } });
    expect(message).toContain("refused to say whether a.csv exists");
    expect(files()).toEqual({ "a.csv": Buffer.from("old") });
  });

  test("a server that forbids renames keeps the old file, and the error names `atomic: false`", async () => {
    const { sender, files } = await setUp({ cmds_denied: "RNFR" });
    await sender().deliver({ ...small("old"), options: { atomic: false } });
    expect((await sender().failure(small("new"))).details.hint).toContain("`atomic: false`");
    expect(files()).toEqual({ "a.csv": Buffer.from("old") });
  });

  test("a line break in a path never becomes a command", async () => {
    const { sender, files } = await setUp();
    await sender().deliver(small());
    expect((await sender().failure({ ...small(), path: "b\r\nDELE a.csv" })).message).toContain("line break");
    expect(Object.keys(files())).toEqual(["a.csv"]);
  });
});

test("warns once of active mode and of plain text off loopback, without connecting", async () => {
  const host = testHost();
  const fields = await parseSettings(ftp.fields, { host: "ftp.invalid", username: "u", tls: "none", passive: false });
  await ftp.open(fields, host);
  await ftp.open(fields, host);
  expect(host.warnings).toEqual([expect.stringContaining("passive"), expect.stringContaining("unencrypted")]);
});
