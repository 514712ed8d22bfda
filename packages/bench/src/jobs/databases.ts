import { rmSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseServer } from "@dre/testkit";
import { DuckDBInstance } from "@duckdb/node-api";
import { atMost, growth, type Job, type Settings } from "../job.js";
import { type Command, dre, peakMegabytesOf, race } from "../processes.js";
import { writeProject } from "../project.js";
import { mixed } from "../shapes.js";

type Testkit = typeof import("@dre/testkit");

interface Database {
  readonly type: string;
  readonly peerName: string;
  needs(testkit: Testkit): Testkit["postgresNeeds"];
  start(testkit: Testkit): Promise<DatabaseServer>;
  /** Its own names for DuckDB's types, where they differ. */
  readonly typeNames: Readonly<Record<string, string>>;
  /** Fills the table `data` from a csv file without a header. */
  fill(file: string): string;
  /** The server's own client, writing a query's rows to a file. */
  peer(server: DatabaseServer, sql: string, file: string): Command;
  /** The rows of `data`, ten times over. */
  readonly tenfold: string;
}

/** Both sides go without TLS, so that neither the cipher nor its library is what is timed. */
const postgresDatabase: Database = {
  type: "postgres",
  peerName: "psql \\copy",
  needs: ({ postgresNeeds }) => postgresNeeds,
  start: ({ startPostgres }) => startPostgres({ tls: false, settings: ["autovacuum=off", "shared_buffers=512MB"] }),
  typeNames: { DOUBLE: "float8" },
  fill: (file) => `\\copy data from '${file}' (format csv, null 'NULL')\nvacuum analyze data; checkpoint`,
  peer: ({ client }, sql, file) => [...client, "-c", `\\copy (${sql}) to '${file}' (format csv, header)`],
  tenfold: "select data.* from data, generate_series(1, 10)",
};

const mysqlDatabase: Database = {
  type: "mysql",
  peerName: "mariadb --quick",
  needs: ({ mariaDbNeeds }) => mariaDbNeeds,
  start: ({ startMariaDb }) => startMariaDb({ tls: false, settings: ["default-storage-engine=MyISAM", "sql-mode="] }),
  typeNames: { VARCHAR: "varchar(255)", TIMESTAMP: "datetime(6)" },
  fill: (file) =>
    `load data local infile '${file}' into table data fields terminated by ',' optionally enclosed by '"'`,
  peer: ({ client }, sql, file) => ["sh", "-c", '"$@" > "$0"', file, ...client, "--quick", "-e", sql],
  tenfold: "select data.* from data, seq_1_to_10",
};

/** Makes the table `data` from a DuckDB query, and returns its number of rows. */
async function createTable(database: Database, server: DatabaseServer, sql: string, dir: string): Promise<number> {
  const instance = await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" });
  const duckdb = await instance.connect();
  const columns = (await duckdb.runAndReadAll(`describe ${sql}`)).getRows().map((row) => row.map(String));
  const values = columns.map(([name, type]) => (type === "BOOLEAN" ? `${name}::integer` : name));
  const file = join(dir, "table.csv");
  const copied = await duckdb.run(
    `copy (select ${values.join()} from (${sql})) to '${file}' (header false, null 'NULL')`,
  );
  instance.closeSync();
  const definitions = columns.map(([name, type]) => `${name}_ ${database.typeNames[type!] ?? type}`);
  server.sql(`drop table if exists data; create table data (${definitions.join()});\n${database.fill(file)}`);
  rmSync(file);
  return copied.rowsChanged;
}

async function* measure(database: Database, server: DatabaseServer, { dir, shapes, rows, rounds }: Settings) {
  const { type, peerName, tenfold } = database;
  const everything = "select * from data";
  function withReport<T>(sql: string, use: (run: Command) => T): T {
    const project = writeProject(dir, ["csv", type], {
      "dre_project.yml": { name: "bench", default_profile: "server" },
      "dependencies.yml": { plugins: ["csv", type] },
      "profiles.yml": { connections: { server: { targets: { dev: { type, ...server.entry } } } } },
      "reports/bench/bench.yml": { queries: ["data"], output: { format: "csv" } },
      "reports/bench/data.sql": sql,
    });
    const result = use(dre("run", "--project-dir", project));
    rmSync(project, { recursive: true });
    return result;
  }

  for (const shape of shapes) {
    const count = await createTable(database, server, shape.whole ?? shape.sql(rows), dir);
    const times = withReport(everything, (run) =>
      race(rounds, run, database.peer(server, everything, join(dir, "peer"))),
    );
    yield atMost(`${shape.name}, against ${peerName}`, times, 1.5, 1);
    yield `${shape.name}: ${Math.round(count / times[0]).toLocaleString("en")} rows a second`;
    if (shape !== mixed) continue;
    const peak = withReport(everything, peakMegabytesOf);
    yield { label: "mixed, peak", detail: "", value: peak, unit: " MB", better: "lower", bar: 400 } as const;
    yield growth("mixed, ten times the rows", [withReport(tenfold, peakMegabytesOf), peak], "MB", 1.3);
  }
}

/** A table to csv, against the database's own client. */
function toCsv(database: Database): Job {
  return async function* (settings) {
    const testkit = await import("@dre/testkit");
    const missing = database.needs(testkit).filter(({ path }) => path === undefined);
    if (missing.length > 0) return yield `Left out, as it needs ${missing.map(({ name }) => name).join(", ")}.`;
    const server = await database.start(testkit);
    try {
      yield* measure(database, server, settings);
    } finally {
      await server.stop();
    }
  };
}

export const postgres = toCsv(postgresDatabase);
export const mysql = toCsv(mysqlDatabase);
