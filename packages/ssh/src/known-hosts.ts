// OpenSSH's known_hosts format, as sshd(8) describes it.
import { createHmac } from "node:crypto";

export interface KnownKey {
  readonly type: string;
  /** The key's blob in base64. */
  readonly key: string;
  readonly revoked: boolean;
  readonly line: number;
}

export function knownHostName(host: string, port: number): string {
  return (port === 22 ? host : `[${host}]:${port}`).toLowerCase();
}

/** The keys that the file lists for a name. Certificate authorities are left out: ssh2 cannot use them. */
export function knownKeys(text: string, name: string): KnownKey[] {
  return text.split("\n").flatMap((entry, index) => {
    const words = entry.trim().split(/\s+/);
    const marker = words[0]!.startsWith("@") ? words.shift() : undefined;
    const [hosts, type, key] = words;
    if (!hosts || !type || !key || hosts.startsWith("#") || marker === "@cert-authority") return [];
    return matches(hosts, name) ? [{ type, key, revoked: marker === "@revoked", line: index + 1 }] : [];
  });
}

function matches(hosts: string, name: string): boolean {
  if (hosts.startsWith("|1|")) {
    const [, , salt = "", hash] = hosts.split("|");
    return createHmac("sha1", Buffer.from(salt, "base64")).update(name).digest("base64") === hash;
  }
  const matching = hosts.split(",").filter((pattern) => globToRegExp(pattern.replace(/^!/, "")).test(name));
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith("!"));
}

function globToRegExp(pattern: string): RegExp {
  const literal = pattern.replace(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replace(/\*+/g, ".*").replaceAll("?", ".")}$`, "i");
}
