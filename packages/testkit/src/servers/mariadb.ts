import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { program, type Requirement } from "../requirements.js";
import { createCertificate, openssl } from "./certificate.js";
import { type DatabaseServer, type DatabaseSettings, newAccount, sqlThrough } from "./database.js";
import { freePort, LOOPBACK, serverDir, startProcess } from "./process.js";

const mariadbd = program("mariadbd");
const install = program("mariadb-install-db");
const mariadb = program("mariadb");

export const mariaDbNeeds: readonly Requirement[] = [mariadbd, install, mariadb, openssl];

/** MariaDB with one database and one account. `settings` are further `name=value` pairs. */
export async function startMariaDb({ tls = true, settings = [] }: DatabaseSettings = {}): Promise<DatabaseServer> {
  const [dir, port] = [serverDir(), await freePort()];
  const entry = newAccount(port, "reports");
  const { user, password, database } = entry;
  const { certPath, keyPath } = createCertificate(dir);
  const common = [
    "--no-defaults",
    `--datadir=${join(dir, "data")}`,
    "--skip-name-resolve",
    "--innodb-log-file-size=16M",
  ];
  execFileSync(install.path!, [...common, "--skip-test-db"], { stdio: "pipe" });
  writeFileSync(
    join(dir, "init.sql"),
    `create database ${database} character set utf8mb4;
     create user ${user} identified by '${password}';
     grant all on *.* to ${user} with grant option;`,
  );

  const account = [`-h${LOOPBACK}`, `-P${port}`, `-u${user}`, `-p${password}`, database];
  const client = [mariadb.path!, "--no-defaults", "--default-character-set=utf8mb4", "-BN", ...account] as const;
  const sql = sqlThrough(client);
  const all = [
    `user=${userInfo().username}`,
    `bind-address=${LOOPBACK}`,
    `port=${port}`,
    `socket=${join(dir, "socket")}`,
    `init-file=${join(dir, "init.sql")}`,
    ...(tls ? [`ssl-cert=${certPath}`, `ssl-key=${keyPath}`] : ["skip-ssl"]),
    ...settings,
  ];
  const args = [...common, ...all.map((one) => `--${one}`)];
  const server = await startProcess({ command: mariadbd.path!, args, port, dir });
  // It listens before it has run the file, and answers once it has.
  sql("select 1");
  return { ...server, entry, certPath, client, sql };
}
