import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DreError, type Host, messageOf, stringLiteral } from "@dre/core/plugin";
import type { Connection, Database } from "@duckdb/node-bindings";
import { dialect } from "./dialect.js";
import { type Fields, IN_MEMORY } from "./fields.js";
import { native } from "./native.js";

export interface OpenDatabase {
  readonly connection: Connection;
  close(): void;
}

type Settings = Record<string, string | number | boolean | undefined>;

/** DuckDB would take these two from the machine. */
const PORTABLE = { TimeZone: "UTC", Calendar: "gregorian" };

/** File locks are per process, so two instances on one file would corrupt it. The cache gives sessions the same one. */
const fileInstances = native.create_instance_cache();

export async function openDatabase(fields: Fields, host: Host, readOnly: boolean): Promise<OpenDatabase> {
  const database = await (fields.path === IN_MEMORY ? takeInMemory(host) : openFile(fields.path, host, readOnly));
  return connect(database, settingsSql(fields, host));
}

/** A database that reaches no other file, no network and no extension, and whose settings no statement can change. */
export async function openSealed(path: string, limits: Settings): Promise<OpenDatabase> {
  const sealed = {
    autoinstall_known_extensions: false,
    autoload_known_extensions: false,
    enable_external_access: false,
    lock_configuration: true,
  };
  return connect(await native.open(path), setSql({ ...PORTABLE, ...limits, ...sealed }));
}

async function connect(database: Database, setUpSql: string): Promise<OpenDatabase> {
  const connection = await native.connect(database);
  const close = () => {
    native.disconnect_sync(connection);
    native.close_sync(database);
  };
  try {
    native.destroy_result_sync(await native.query(connection, setUpSql));
  } catch (cause) {
    close();
    throw new DreError(messageOf(cause), { code: "invalid-connection-setting", cause });
  }
  return { connection, close };
}

/** Opening takes longer than a small query. So once a run has wanted two, each is opened while the last is in use. */
async function takeInMemory(host: Host): Promise<Database> {
  const stock = await host.shared<{ taken: number; spare?: Promise<Database> }>(
    "duckdb/in-memory",
    async () => ({ taken: 0 }),
    async ({ spare }) => spare && native.close_sync(await spare),
  );
  const database = stock.spare ?? openInMemory();
  if (++stock.taken >= 2) {
    stock.spare = openInMemory();
    // A failure waits for the session that takes it.
    stock.spare.catch(() => {});
  }
  return database;
}

function openInMemory(): Promise<Database> {
  const config = native.create_config();
  // By default every in-memory database spills to `.tmp` in the current folder, over each other's files.
  native.set_config(config, "temp_directory", join(tmpdir(), `dre-duckdb-${randomUUID()}`));
  return native.open(IN_MEMORY, config);
}

async function openFile(path: string, host: Host, readOnly: boolean): Promise<Database> {
  const file = isRemote(path) ? path : host.resolvePath(path);
  const missing = !isRemote(path) && !existsSync(file);
  if (missing && readOnly) {
    throw new DreError(`The DuckDB file ${file} does not exist.`, { hint: "Check the connection's `path`." });
  }
  const config = native.create_config();
  if (readOnly) native.set_config(config, "access_mode", "READ_ONLY");
  const database = await native.get_or_create_from_cache(fileInstances, file, config);
  if (missing) host.log("info", `Created the DuckDB file ${file}, which did not exist.`);
  return database;
}

/** `s3://bucket/x`, `md:sales` or `:memory:`, but not `C:\x`. */
export function isRemote(path: string): boolean {
  return /^(\w{2,})?:/.test(path);
}

function settingsSql({ threads, memory_limit, install_extensions }: Fields, host: Host): string {
  return setSql({
    autoinstall_known_extensions: install_extensions,
    ...PORTABLE,
    file_search_path: host.projectDir,
    // The cursor reads ahead by itself. A buffer of several chunks has DuckDB's threads fight over its lock.
    max_streaming_buffer_size: "32KB",
    threads,
    memory_limit,
  });
}

function setSql(settings: Settings): string {
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `set ${name} = ${stringLiteral(String(value), dialect)};`)
    .join("");
}
