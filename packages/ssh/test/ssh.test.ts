import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import {
  createSshKey,
  describeNeeding,
  freePort,
  listen,
  type OpenSshServer,
  openSshNeeds,
  parseSettings,
  program,
  startOpenSsh,
  tempDir,
  testHost,
} from "@dre/testkit";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { bastionField, connectSsh } from "../src/index.js";
import { knownKeys } from "../src/known-hosts.js";

test.each([
  ["files.example.org", true],
  ["other,FILES.example.org", true],
  ["*.example.org", true],
  ["file?.example.org", true],
  ["*.example.org,!files.*", false],
  ["filesXexample.org", false],
  ["[files.example.org]:2222", false],
  ["#files.example.org", false],
  ["@cert-authority files.example.org", false],
])("the known-hosts entry %s matches files.example.org: %s", (hosts, matches) => {
  expect(knownKeys(`\r\n${hosts} ssh-ed25519 AAAA comment\r\n`, "files.example.org")).toHaveLength(Number(matches));
});

test.each([
  [{}, "password: is required, unless"],
  [{ private_key: "k", private_key_path: "k" }, "cannot be set together"],
  [{ password: "p", host_key_fingerprint: "aa:bb" }, "SHA256:"],
])("refuses the settings %j offline", async (settings, problem) => {
  await expect(parseSettings(bastionField(), { host: "h", username: "u", ...settings })).rejects.toThrow(problem);
});

describeNeeding([...openSshNeeds, program("ssh-agent")], "OpenSSH", () => {
  let server: OpenSshServer;
  beforeAll(async () => void (server = await startOpenSsh()));
  afterAll(() => server.stop());

  async function connect({ accept_unknown_host, ...own }: Record<string, unknown>, host = testHost()) {
    const written = { host: "127.0.0.1", port: server.port, username: server.username, ...own };
    const settings = { ...(await parseSettings(bastionField(), written)), accept_unknown_host };
    const connection = await connectSsh({ plugin: "db", role: "the bastion", settings, timeoutMs: 20_000 }, host);
    onTestFinished(() => connection.close());
    return connection;
  }
  const pinned = (settings: object, host?) =>
    connect({ host_key_fingerprint: server.hostKeys.ed25519.fingerprint, ...settings }, host);
  const signedIn = { closed: false };

  describe("signing in", () => {
    function authorizedKey(type?: string, passphrase?: string) {
      const key = createSshKey(join(tempDir(), "key"), type, passphrase);
      appendFileSync(server.authorizedKeysPath, `${key.publicKey}\n`);
      return key.path;
    }

    test("by password, also after a key that the server does not know", async () => {
      const stranger = createSshKey(join(tempDir(), "key")).path;
      expect(await pinned({ password: server.password })).toMatchObject(signedIn);
      expect(await pinned({ password: server.password, private_key_path: stranger })).toMatchObject(signedIn);
      await expect(pinned({ private_key_path: stranger })).rejects.toMatchObject({ details: { kind: "auth" } });
    });

    test.each([
      ["as it is", (key: string) => key],
      ["on one line", (key: string) => key.replaceAll("\n", "\\n")],
      ["saved on Windows", (key: string) => key.replaceAll("\n", "\r\n")],
    ])("by a key's text, %s", async (_, save) => {
      expect(await pinned({ private_key: save(readFileSync(server.userKey.path, "utf8")) })).toMatchObject(signedIn);
    });

    test("by an encrypted key, whose passphrase must be right", async () => {
      const private_key_path = authorizedKey("ecdsa", "open sesame");
      expect(await pinned({ private_key_path, private_key_passphrase: "open sesame" })).toMatchObject(signedIn);
      await expect(pinned({ private_key_path })).rejects.toThrow("is encrypted");
      await expect(pinned({ private_key_path, private_key_passphrase: "no" })).rejects.toThrow("does not open");
      await expect(pinned({ private_key_path: `${private_key_path}.pub` })).rejects.toThrow("a public one");
      await expect(pinned({ private_key: "nonsense" })).rejects.toThrow("cannot be read");
    });

    test("by an RSA key, unless `allow_rsa_keys` is false", async () => {
      const private_key_path = authorizedKey("rsa");
      expect(await pinned({ private_key_path })).toMatchObject(signedIn);
      await expect(pinned({ private_key_path, allow_rsa_keys: false })).rejects.toThrow("RSA");
    });

    test("by the agent that the host's environment names", async () => {
      const env = { SSH_AUTH_SOCK: join(tempDir(), "agent") };
      await expect(pinned({ use_agent: true })).rejects.toThrow("SSH_AUTH_SOCK");
      await expect(pinned({ use_agent: true }, testHost({ env }))).rejects.toThrow("The SSH agent failed");
      const agent = spawn("ssh-agent", ["-D", "-a", env.SSH_AUTH_SOCK], { stdio: "ignore" });
      onTestFinished(() => void agent.kill());
      await vi.waitUntil(() => existsSync(env.SSH_AUTH_SOCK), 10_000);
      execFileSync("ssh-add", ["-q", server.userKey.path], { env: { ...process.env, ...env } });
      expect(await pinned({ use_agent: true }, testHost({ env }))).toMatchObject(signedIn);
    });
  });

  describe("host keys", () => {
    const mismatch = { details: { code: "db/host-key-mismatch" } };
    const entry = ({ publicKey }, marker = "") => `${marker} [127.0.0.1]:${server.port} ${publicKey}`.trim();
    function knowing(...lines: string[]) {
      const known_hosts_path = join(tempDir(), "known_hosts");
      writeFileSync(known_hosts_path, `${lines.join("\n")}\n`);
      return { known_hosts_path, password: server.password };
    }

    test("an unknown host is refused, with its fingerprint ready to pin", async () => {
      const error = await connect({ password: server.password, known_hosts_path: "missing" }).catch((error) => error);
      expect(error.details.hint).toContain(`host_key_fingerprint: "${server.hostKeys.ed25519.fingerprint}"`);
      expect(error.details.retryable).toBeFalsy();
    });

    test("`accept_unknown_host` warns once, writes nothing, and never excuses a changed key", async () => {
      const [host, settings] = [testHost(), { ...knowing(), accept_unknown_host: true }];
      await connect(settings, host);
      await connect(settings, host);
      expect(host.warnings).toEqual([expect.stringContaining(server.hostKeys.ed25519.fingerprint)]);
      expect(readFileSync(settings.known_hosts_path, "utf8")).toBe("\n");
      await expect(connect({ ...settings, ...knowing(entry(server.userKey)) })).rejects.toMatchObject(mismatch);
    });

    test("a host known by a key of its second type is recognised, in a hashed file too", async () => {
      const settings = knowing(entry(server.hostKeys.ecdsa));
      execFileSync("ssh-keygen", ["-H", "-f", settings.known_hosts_path], { stdio: "pipe" });
      expect(readFileSync(settings.known_hosts_path, "utf8")).toMatch(/^\|1\|/);
      expect(await connect(settings)).toMatchObject(signedIn);
    });

    test("a revoked key is refused", async () => {
      const { ed25519 } = server.hostKeys;
      await expect(connect(knowing(entry(ed25519), entry(ed25519, "@revoked")))).rejects.toThrow("revoked on line 2");
    });

    test("a pin may name any of the server's keys, and wins over the file", async () => {
      const settings = knowing(entry(server.hostKeys.ed25519));
      expect(await connect({ ...settings, host_key_fingerprint: server.hostKeys.ecdsa.fingerprint })).toMatchObject(
        signedIn,
      );
      await expect(connect({ ...settings, host_key_fingerprint: server.userKey.fingerprint })).rejects.toMatchObject(
        mismatch,
      );
    });
  });

  test("forwards a stream, and says which hop failed", async () => {
    const echo = createServer((socket) => socket.on("error", () => {}).pipe(socket));
    onTestFinished(() => void echo.close());
    const connection = await pinned({ password: server.password });
    const stream = await connection.forward("127.0.0.1", await listen(echo));
    stream.write("ping");
    expect(String(await once(stream, "data"))).toBe("ping");
    await expect(connection.forward("127.0.0.1", await freePort())).rejects.toMatchObject({
      message: expect.stringMatching(/from the bastion .* to 127.0.0.1/),
      details: { retryable: true },
    });
    await expect(connection.forward("127.0.0.2", server.port)).rejects.toMatchObject({ details: { retryable: false } });
    await expect(pinned({ password: "p", port: await freePort() })).rejects.toThrow("connection to the bastion");
  });
});
