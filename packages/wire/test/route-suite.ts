// Reaching a server: TLS, sign-in, bastions, and which failures are tried again.
import { createServer } from "node:net";
import {
  createCertificate,
  describeNeeding,
  FaultProxy,
  freePort,
  listen,
  openSshNeeds,
  startOpenSsh,
  tempDir,
  testHost,
} from "@dre/testkit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { rowsOf } from "./subject.js";

const failureOf = (opening) =>
  opening.then(
    () => expect.unreachable("It connected."),
    ({ message, details }) => ({ message, ...details }),
  );

export function describeRoute(db, { isEncrypted, startPlain, slow, running, series }) {
  /** An address of the server that its certificate does not name. */
  const otherName = async () => {
    await FaultProxy.start(db.server.port, "127.0.0.2");
    return "127.0.0.2";
  };

  describe("sslmode", () => {
    test.each([
      ["disable", false],
      ["prefer", true],
      ["require", true],
    ])("%s with a self-signed server: encrypted is %s", async (sslmode, encrypted) => {
      expect(await isEncrypted(await db.open({ sslmode }))).toBe(encrypted);
    });

    test.each(["verify-ca", "verify-full"])("%s needs the server's authority", async (sslmode) => {
      expect(await isEncrypted(await db.open({ sslmode, sslrootcert: db.server.certPath }))).toBe(true);
      const failure = await failureOf(db.open({ sslmode }));
      expect(failure.message).toMatch(/certificate of 127.0.0.1:\d+\/\w+ was refused/);
      expect(failure.retryable).toBeFalsy();
    });

    test("require checks the chain once it has an authority, and prefer never does", async () => {
      const sslrootcert = createCertificate(tempDir()).certPath;
      await expect(db.open({ sslmode: "require", sslrootcert })).rejects.toThrow(/certificate/);
      expect(await isEncrypted(await db.open({ sslmode: "prefer", sslrootcert }))).toBe(true);
    });

    test("only verify-full checks the name", async () => {
      const fields = { host: await otherName(), sslrootcert: db.server.certPath };
      expect(await isEncrypted(await db.open({ ...fields, sslmode: "verify-ca" }))).toBe(true);
      await expect(db.open({ ...fields, sslmode: "verify-full" })).rejects.toThrow(/does not match/);
    });

    test("only prefer falls back on a server without TLS, and warns off loopback", async () => {
      const plain = await startPlain();
      onTestFinished(plain.stop);
      const host = testHost();
      expect(await isEncrypted(await db.open(plain.entry, { host }))).toBe(false);
      expect(host.warnings).toEqual([]);
      // This spelling of 127.0.0.1 is not recognised as loopback.
      await db.open({ ...plain.entry, host: "::ffff:127.0.0.1" }, { host });
      expect(host.warnings).toEqual([expect.stringMatching(/not encrypted/)]);
      for (const sslmode of ["require", "verify-ca", "verify-full"]) {
        await expect(db.open({ ...plain.entry, sslmode })).rejects.toThrow(/does not offer TLS/);
      }
    });
  });

  describe("connecting", () => {
    test.each(["not the one", undefined])("the password %s is refused, and not tried again", async (password) => {
      const failure = await failureOf(db.open({ password }));
      expect(failure).toMatchObject({ kind: "auth", code: `${db.source.name}/password-refused` });
      expect(failure.retryable).toBeFalsy();
      expect(failure.message).not.toContain("not the one");
    });

    test("an unknown database is named, and not tried again", async () => {
      const failure = await failureOf(db.open({ database: undefined, dbname: "elsewhere" }));
      expect(failure).toMatchObject({
        message: expect.stringContaining(`${db.server.port}/elsewhere`),
        retryable: false,
      });
    });

    test("database and dbname must agree", async () => {
      await expect(db.open({ dbname: "elsewhere" })).rejects.toThrow(/dbname: .* differ/);
    });

    test("a closed port, a silent server and a dropped sign-in are temporary", async () => {
      expect(await failureOf(db.open({ port: await freePort() }))).toMatchObject({ retryable: true });
      const proxy = await FaultProxy.start(db.server.port);
      for (const sslmode of ["disable", "require"]) {
        for (const bytes of [1, 60]) {
          proxy.after(bytes, () => proxy.cut());
          expect(await failureOf(db.open({ port: proxy.port, sslmode }))).toMatchObject({ retryable: true });
        }
      }
      proxy.stall();
      expect(await failureOf(db.open({ port: proxy.port, connect_timeout: "100ms" }))).toMatchObject({
        retryable: true,
      });
    });

    test("a server of another kind is told apart", async () => {
      const other = createServer((socket) =>
        socket
          .on("error", () => {})
          .resume()
          .end("SSH-2.0-Other\r\n"),
      );
      onTestFinished(() => void other.close());
      await expect(db.open({ port: await listen(other) })).rejects.toThrow(/does not answer as/);
    });
  });

  describeNeeding(openSshNeeds, "through a bastion", () => {
    let sshd;
    beforeAll(async () => {
      sshd = await startOpenSsh();
    });
    afterAll(() => sshd?.stop());
    const bastion = (settings = {}) => ({
      host: "127.0.0.1",
      port: sshd.port,
      username: sshd.username,
      private_key_path: sshd.userKey.path,
      host_key_fingerprint: sshd.hostKeys.ed25519.fingerprint,
      ...settings,
    });

    test.each(["disable", "verify-full"])("rows stream with sslmode %s", async (sslmode) => {
      const session = await db.open({ ssh: bastion(), host: "localhost", sslmode, sslrootcert: db.server.certPath });
      expect(await rowsOf(session, series(300_000))).toHaveLength(300_000);
    });

    test("errors say which hop failed", async () => {
      const port = await freePort();
      await expect(db.open({ ssh: bastion({ port }) })).rejects.toThrow(/connection to the bastion/);
      await expect(db.open({ ssh: bastion(), port })).rejects.toThrow(/from the bastion .* to 127.0.0.1/);
      await expect(db.open({ ssh: bastion(), password: "wrong" })).rejects.toThrow(/^127.0.0.1:\d+\/\w+ refused/);
    });

    test("an unknown host key is refused, with its fingerprint", async () => {
      const ssh = bastion({ host_key_fingerprint: undefined, known_hosts_path: "none", accept_unknown_host: true });
      expect(JSON.stringify(await failureOf(db.open({ ssh })))).toContain(sshd.hostKeys.ed25519.fingerprint);
    });

    test("a cancelled statement stops on the server", async () => {
      const host = testHost();
      const session = await db.open({ ssh: bastion() }, { host });
      const failure = failureOf(rowsOf(session, slow(61)));
      await expect.poll(() => running(slow(61)), { timeout: 20_000 }).toBe(1);
      host.abort();
      expect(await failure).toMatchObject({ kind: "cancelled" });
      await expect.poll(() => running(slow(61)), { timeout: 20_000 }).toBe(0);
    });

    test.each(["cut", "stall"])("a bastion's connection that meets a %s fails the statement", async (fault) => {
      const proxy = await FaultProxy.start(sshd.port);
      const session = await db.open({ ssh: bastion({ port: proxy.port }), stall_timeout: "100ms" });
      const { batches } = await session.execute(series(100_000_000));
      const reading = (async () => {
        for await (const _ of batches) proxy[fault]();
      })();
      await expect(reading).rejects.toThrow(/was lost/);
    });
  });
}
