import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { program, type Requirement } from "../requirements.js";
import { createCertificate, openssl } from "./certificate.js";
import { freePort, LOOPBACK, type LocalServer, serverDir, startProcess } from "./process.js";

const vsftpd = program("vsftpd");

export const vsftpdNeeds: readonly Requirement[] = [vsftpd, openssl];

export interface FtpServer extends LocalServer {
  readonly username: string;
  readonly password: string;
  /** The login folder. The server's root is the machine's. */
  readonly home: string;
  /** The one port of all data connections, so that a proxy can stand in front of it. */
  readonly dataPort: number;
}

/**
 * vsftpd as the current user, demanding TLS with session reuse. No system account is involved: the login is the
 * anonymous one, with a password of its own. `settings` override lines of vsftpd.conf.
 */
export async function startVsftpd(settings: Readonly<Record<string, string>> = {}): Promise<FtpServer> {
  const [dir, port, dataPort, password] = [serverDir(), await freePort(), await freePort(), randomUUID()];
  const [home, passwords, config] = [join(dir, "home"), join(dir, "passwords"), join(dir, "vsftpd.conf")];
  const { keyPath, certPath } = createCertificate(dir);
  mkdirSync(home);
  writeFileSync(passwords, `${password}\n`);
  const on = `listen run_as_launching_user anonymous_enable secure_email_list_enable write_enable anon_upload_enable
    anon_mkdir_write_enable anon_other_write_enable ssl_enable allow_anon_ssl force_anon_logins_ssl force_anon_data_ssl
    pasv_promiscuous`;
  const off = "background anon_world_readable_only seccomp_sandbox isolate isolate_network";
  const lines = {
    ...Object.fromEntries(on.split(/\s+/).map((name) => [name, "YES"])),
    ...Object.fromEntries(off.split(" ").map((name) => [name, "NO"])),
    listen_address: LOOPBACK,
    listen_port: port,
    pasv_min_port: dataPort,
    pasv_max_port: dataPort,
    ftp_username: userInfo().username,
    anon_root: home,
    email_password_file: passwords,
    delay_failed_login: 0,
    rsa_cert_file: certPath,
    rsa_private_key_file: keyPath,
    ...settings,
  };
  writeFileSync(
    config,
    Object.entries(lines)
      .map(([name, value]) => `${name}=${value}\n`)
      .join(""),
  );
  const server = await startProcess({ command: vsftpd.path!, args: [config], port, dir });
  return { ...server, username: "anonymous", password, home, dataPort };
}
