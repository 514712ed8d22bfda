import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { DreError, type Host, systemCodeOf, warnOnce } from "@dre/core/plugin";
import type { ServerHostKeyAlgorithm } from "ssh2";
import { type KnownKey, knownHostName, knownKeys } from "./known-hosts.js";
import type { SshSettings } from "./settings.js";

const algorithms: readonly ServerHostKeyAlgorithm[] = [
  "ssh-ed25519",
  "ecdsa-sha2-nistp256",
  "ecdsa-sha2-nistp384",
  "ecdsa-sha2-nistp521",
  "rsa-sha2-512",
  "rsa-sha2-256",
  "ssh-rsa",
];

const keyTypeOf = (algorithm: string) => (algorithm.startsWith("rsa-") ? "ssh-rsa" : algorithm);

/** Decides whether the server is the one meant, before any credential is sent to it. */
export class HostKeyCheck {
  private readonly shownTypes = new Set<string>();

  private constructor(
    private readonly plugin: string,
    private readonly settings: SshSettings,
    private readonly known: readonly KnownKey[],
    private readonly host: Host,
  ) {}

  static async load(plugin: string, settings: SshSettings, host: Host): Promise<HostKeyCheck> {
    const text = settings.host_key_fingerprint
      ? ""
      : await readFile(host.resolvePath(settings.known_hosts_path), "utf8").catch((error: unknown) => {
          if (systemCodeOf(error) === "ENOENT") return "";
          throw error;
        });
    return new HostKeyCheck(plugin, settings, knownKeys(text, knownHostName(settings.host, settings.port)), host);
  }

  /**
   * What to ask the server for. It has a key of several types, so the recorded types go first, and a pin is looked
   * for among the types that it has yet to show.
   */
  algorithms(): ServerHostKeyAlgorithm[] {
    const recorded = (algorithm: string) =>
      this.known.some(({ type, revoked }) => !revoked && type === keyTypeOf(algorithm));
    const untried = algorithms.filter((algorithm) => !this.shownTypes.has(keyTypeOf(algorithm)));
    return untried.toSorted((a, b) => Number(recorded(b)) - Number(recorded(a)));
  }

  /** The reason to refuse this key, if there is one. */
  refusal(blob: Buffer): DreError | undefined {
    const { host, port, host_key_fingerprint: pin, known_hosts_path: file, accept_unknown_host } = this.settings;
    const fingerprint = `SHA256:${createHash("sha256").update(blob).digest("base64").replace("=", "")}`;
    const subject = `The host key of ${host}:${port}, ${fingerprint},`;
    if (pin) {
      if (pin.trim().replace("=", "") === fingerprint) return undefined;
      this.shownTypes.add(blob.toString("latin1", 4, 4 + blob.readUInt32BE(0)));
      return this.mismatch(`${subject} is not the pinned one.`, "update `host_key_fingerprint`");
    }

    const same = this.known.filter(({ key }) => key === blob.toString("base64"));
    const revoked = same.find((entry) => entry.revoked);
    if (revoked) return this.mismatch(`${subject} is revoked on line ${revoked.line} of ${file}.`, "remove that line");
    if (same.length > 0) return undefined;
    const other = this.known.find((entry) => !entry.revoked);
    if (other) return this.mismatch(`${subject} differs from line ${other.line} of ${file}.`, "replace that line");

    const advice = `Confirm the fingerprint with the server's owner, then set \`host_key_fingerprint: "${fingerprint}"\`.`;
    if (!accept_unknown_host)
      return new DreError(`${subject} is not in ${file}.`, { kind: "connection", hint: advice });
    void warnOnce(this.host, `${subject} is unknown and was accepted. ${advice}`);
    return undefined;
  }

  private mismatch(message: string, fix: string): DreError {
    return new DreError(message, {
      code: `${this.plugin}/host-key-mismatch`,
      kind: "connection",
      hint: `Someone may be intercepting the connection. If the server's owner confirms this key, ${fix}.`,
    });
  }
}
