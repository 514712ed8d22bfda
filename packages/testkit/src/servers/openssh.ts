import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { program, type Requirement } from "../requirements.js";
import { openssl } from "./certificate.js";
import { freePort, LOOPBACK, type LocalServer, serverDir, startProcess } from "./process.js";

const sshd = program("sshd");
const keygen = program("ssh-keygen");
const nssWrapper: Requirement = {
  name: "libnss_wrapper",
  path: (existsSync("/usr/lib") ? ["", ...readdirSync("/usr/lib")] : [])
    .map((folder) => join("/usr/lib", folder, "libnss_wrapper.so"))
    .find((path) => existsSync(path)),
};

export const openSshNeeds: readonly Requirement[] = [sshd, keygen, openssl, nssWrapper];

export interface SshKey {
  /** The private key's file. */
  readonly path: string;
  /** `<type> <base64>`, as in known_hosts and authorized_keys. */
  readonly publicKey: string;
  /** As `ssh-keygen -l` prints it. */
  readonly fingerprint: string;
}

export function createSshKey(path: string, type = "ed25519", passphrase = ""): SshKey {
  const size = type === "rsa" ? ["-b", "2048"] : [];
  execFileSync(keygen.path!, ["-q", "-t", type, ...size, "-a", "1", "-N", passphrase, "-C", "", "-f", path]);
  const fingerprint = execFileSync(keygen.path!, ["-l", "-f", path], { encoding: "utf8" }).split(" ")[1]!;
  return { path, publicKey: readFileSync(`${path}.pub`, "utf8").trim(), fingerprint };
}

export interface OpenSshServer extends LocalServer {
  readonly username: string;
  readonly password: string;
  /** The login folder. */
  readonly home: string;
  /** A key that the account accepts. Append others to `authorizedKeysPath`. */
  readonly userKey: SshKey;
  readonly authorizedKeysPath: string;
  readonly hostKeys: { readonly ed25519: SshKey; readonly ecdsa: SshKey };
}

/**
 * OpenSSH with SFTP and port forwarding. Its one account exists only for this process, through nss_wrapper, and has
 * the current user's id. `settings` are further sshd_config lines, which win over the defaults.
 */
export async function startOpenSsh(settings: readonly string[] = []): Promise<OpenSshServer> {
  const [dir, port, username, password] = [serverDir(), await freePort(), "reports", randomUUID()];
  const file = (name: string, lines: readonly string[]) => {
    writeFileSync(join(dir, name), `${lines.join("\n")}\n`);
    return join(dir, name);
  };
  const home = join(dir, "home");
  mkdirSync(home);
  const { uid, gid } = userInfo();
  // As root, sshd insists on an empty folder to confine its unprivileged half in.
  if (uid === 0) mkdirSync("/run/sshd", { recursive: true, mode: 0o755 });

  const userKey = createSshKey(join(dir, "user"));
  const hostKeys = { ed25519: createSshKey(join(dir, "ed25519")), ecdsa: createSshKey(join(dir, "ecdsa"), "ecdsa") };
  const authorizedKeysPath = file("authorized_keys", [userKey.publicKey]);
  const hash = execFileSync(openssl.path!, ["passwd", "-6", "-stdin"], { input: password, encoding: "utf8" }).trim();
  const config = file("sshd_config", [
    ...settings,
    `ListenAddress ${LOOPBACK}:${port}`,
    `HostKey ${hostKeys.ed25519.path}`,
    `HostKey ${hostKeys.ecdsa.path}`,
    `AuthorizedKeysFile ${authorizedKeysPath}`,
    "StrictModes no",
    "PidFile none",
    "UsePAM no",
    "KbdInteractiveAuthentication no",
    "PermitRootLogin yes",
    "PermitOpen 127.0.0.1:* localhost:*",
    "Subsystem sftp internal-sftp",
    "ForceCommand internal-sftp",
  ]);
  const env = {
    LD_PRELOAD: nssWrapper.path!,
    NSS_WRAPPER_PASSWD: file("passwd", [
      `${username}:${hash}:${uid}:${gid}::${home}:/bin/sh`,
      "sshd:*:65534:65534::/:/bin/false",
    ]),
    NSS_WRAPPER_GROUP: file("group", [`${username}:x:${gid}:`]),
  };
  const server = await startProcess({ command: sshd.path!, args: ["-D", "-e", "-f", config], env, port, dir });
  return { ...server, username, password, home, userKey, authorizedKeysPath, hostKeys };
}
