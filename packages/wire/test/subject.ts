// What the tests of both sources need: a server for the file, and sessions and whole runs against it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSettings, queryRows, tempDir, testHost } from "@dre/testkit";
import { afterAll, beforeAll, onTestFinished } from "vitest";

const cli = join(import.meta.dirname, "../../cli/bin/dre.js");

export const rowsOf = async (session, sql, limit?) => (await queryRows(session, sql, limit)).rows;
export const valueOf = async (session, sql) => (await rowsOf(session, sql))[0][0];

/** Runs the built CLI. It does not block, so a proxy in this process keeps working. */
export async function dre(args, env = {}) {
  const child = spawn(process.execPath, [cli, ...args], { env: { ...process.env, ...env } });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const [status] = await once(child, "close");
  return { status, printed };
}

/** Starts a server before the current group, and stops it after. */
export function useServer(source, start) {
  const subject = {
    source,
    server: undefined,
    sql: (statements) => subject.server.sql(statements),

    async open(fields = {}, { host = testHost(), readOnly = false } = {}) {
      const settings = await parseSettings(source.fields, { ...subject.server.entry, ...fields });
      const session = await source.open(settings, host, { readOnly });
      onTestFinished(() => session.close());
      return session;
    },

    /** Runs one report that is delivered as `out/report.csv`. */
    async run(sql, { fields = {}, files = {}, env = {}, args = ["run"] } = {}) {
      const dir = tempDir();
      const output = { format: "csv", header: false, destination: { profile: "disk", path: "out/report.csv" } };
      const all = {
        "dre_project.yml": { name: "test", default_profile: "db" },
        "dependencies.yml": { plugins: [source.name, "csv"] },
        "profiles.yml": {
          connections: { db: { targets: { dev: { type: source.name, ...subject.server.entry, ...fields } } } },
          destinations: { disk: { targets: { dev: { type: "local" } } } },
        },
        "reports/report/report.yml": { queries: ["data"], output },
        "reports/report/data.sql": sql,
        ...files,
      };
      for (const [name, content] of Object.entries(all)) {
        mkdirSync(dirname(join(dir, name)), { recursive: true });
        writeFileSync(join(dir, name), typeof content === "string" ? content : JSON.stringify(content));
      }
      return { dir, file: join(dir, "out/report.csv"), ...(await dre([...args, "--project-dir", dir], env)) };
    },
  };
  beforeAll(async () => {
    subject.server = await start();
  });
  afterAll(() => subject.server?.stop());
  return subject;
}
