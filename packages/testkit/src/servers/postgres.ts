import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { dirname, join } from "node:path";
import { program, type Requirement } from "../requirements.js";
import { createCertificate, openssl } from "./certificate.js";
import { type DatabaseServer, type DatabaseSettings, newAccount, sqlThrough } from "./database.js";
import { freePort, LOOPBACK, serverDir, startProcess } from "./process.js";

const initdb = program("initdb");
const NOBODY = 65_534;

export const postgresNeeds: readonly Requirement[] = [initdb, openssl];

/** PostgreSQL with one superuser, who signs in with SCRAM. `settings` are further `name=value` pairs. */
export async function startPostgres({ tls = true, settings = [] }: DatabaseSettings = {}): Promise<DatabaseServer> {
  const [dir, port] = [serverDir(), await freePort()];
  const entry = newAccount(port, "postgres");
  const beside = (name: string) => join(dirname(realpathSync(initdb.path!)), name);
  const { certPath, keyPath } = createCertificate(dir);
  writeFileSync(join(dir, "password"), entry.password);
  // It refuses to run as root.
  const account = userInfo().uid === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (account) for (const name of [".", ...readdirSync(dir)]) chownSync(join(dir, name), NOBODY, NOBODY);
  const layout = `-D data -U ${entry.user} --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync`;
  execFileSync(initdb.path!, layout.split(" "), { cwd: dir, stdio: "pipe", ...account });

  const address = `host=${LOOPBACK} port=${port} user=${entry.user} password=${entry.password} dbname=postgres`;
  const client = [beside("psql"), "-X", "-qAt", "-v", "ON_ERROR_STOP=1", `${address} client_encoding=UTF8`] as const;
  const all = [`ssl=${tls}`, `ssl_cert_file=${certPath}`, `ssl_key_file=${keyPath}`, ...settings];
  const server = await startProcess({
    command: beside("postgres"),
    args: ["-D", "data", "-h", LOOPBACK, "-p", String(port), "-k", "", "-F", ...all.flatMap((one) => ["-c", one])],
    account,
    // Only this signal has it end its other processes and free its shared memory.
    stopSignal: "SIGQUIT",
    port,
    dir,
    ready: async () => spawnSync(beside("pg_isready"), ["-d", address]).status === 0,
  });
  return { ...server, entry, certPath, client, sql: sqlThrough(client) };
}
