import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { stringify } from "yaml";
import { tempDir } from "../../../testkit/src/host.js";
import * as dre from "../../src/index.js";

export const repoRoot = fileURLToPath(new URL("../../../..", import.meta.url));
export const cliPath = join(repoRoot, "packages/cli/bin/dre.js");
const probe = fileURLToPath(new URL("../fixtures/probe.mjs", import.meta.url));

export const on = (entry) => ({ targets: { dev: entry, prod: entry } });
const probed = (type, label) => on({ type, label });

export const defaults = {
  "dre_project.yml": { name: "demo", default_profile: "db", format_options: { csv: { line_ending: "\n" } } },
  "dependencies.yml": { plugins: ["duckdb", "csv", "xlsx", { name: "probe", local: probe }] },
  "profiles.yml": {
    connections: { db: on({ type: "duckdb" }), other: on({ type: "duckdb" }), slow: probed("slow", "slow") },
    destinations: {
      store: probed("store", "store"),
      backup: probed("store", "backup"),
      mail: probed("mail", "mail"),
      chat: probed("chat", "chat"),
      hook: probed("hook", "hook"),
      nowhere: on({ deliver: false }),
    },
  },
};

/** dre_project.yml with further settings. */
export const settings = (more) => ({ "dre_project.yml": { ...defaults["dre_project.yml"], ...more } });

export const profiles = (connections = {}, destinations = {}) => ({
  "profiles.yml": {
    connections: { ...defaults["profiles.yml"].connections, ...connections },
    destinations: { ...defaults["profiles.yml"].destinations, ...destinations },
  },
});

/** The files of the report `r`, whose one query is `q` unless `sql` is a map of queries. */
export function report(sql, yaml = {}, name = "r") {
  const queries = typeof sql === "string" ? { [name === "r" ? "q" : `${name}_q`]: sql } : sql;
  return {
    [`reports/${name}/${name}.yml`]: { queries: Object.keys(queries), ...yaml },
    ...Object.fromEntries(Object.entries(queries).map(([query, text]) => [`reports/${name}/${query}.sql`, text])),
  };
}

export function runProgram(program, args, options = {}) {
  const child = spawn(program, args, options);
  const [stdout, stderr] = [[], []];
  child.stdout.on("data", (chunk) => stdout.push(chunk));
  child.stderr.on("data", (chunk) => stderr.push(chunk));
  child.stdin.end(options.input);
  const text = (chunks) => Buffer.concat(chunks).toString();
  const done = new Promise((resolve) =>
    child.on("close", (code, signal) => resolve({ code, signal, stdout: text(stdout), stderr: text(stderr) })),
  );
  return Object.assign(done, { child });
}

/** A project in a temporary folder. An object is written as YAML, and null leaves a default file out. */
export function project(files = {}, baseEnv = {}) {
  const dir = tempDir();
  const env = { PATH: process.env.PATH, HOME: join(dir, ".home"), DRE_RUN_DATE: "2028-03-14", ...baseEnv };
  const events = [];
  const optionsOf = (options = {}) => ({
    projectDir: dir,
    onEvent: (event) => events.push(event),
    ...options,
    env: { ...env, ...options.env },
  });
  const self = {
    dir,
    env,
    events,
    optionsOf,
    path: (file) => join(dir, file),
    has: (file) => existsSync(join(dir, file)),
    read: (file) => readFileSync(join(dir, file), "utf8"),
    json: (file) => JSON.parse(self.read(file)),
    list: (folder) => (self.has(folder) ? readdirSync(join(dir, folder)).sort() : []),
    write(more) {
      for (const [file, content] of Object.entries(more).filter(([, given]) => given !== null)) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        const text = file.endsWith(".json")
          ? JSON.stringify(content)
          : stringify(content, { aliasDuplicateObjects: false });
        writeFileSync(join(dir, file), typeof content === "string" || content instanceof Uint8Array ? content : text);
      }
      return self;
    },
    faults: (faults) => self.write({ "faults.json": faults }),
    probed: (event) =>
      (self.has("probe.jsonl")
        ? self
            .read("probe.jsonl")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line))
        : []
      ).filter((entry) => !event || entry.event === event),
    arrived: (label) => self.probed("arrived").filter((entry) => !label || entry.label === label),
    said: (level) =>
      events
        .filter((event) => !level || event.level === level)
        .map(({ message }) => message)
        .join("\n"),
    run: (options) => dre.run(optionsOf(options)),
    validate: (options) => dre.validate(optionsOf(options)),
    compile: (options) => dre.compile(optionsOf(options)),
    load: (options) => dre.loadProject(optionsOf(options)),
    /** The one Binding's results, with `dir` and a reader for the files in it. */
    async runOne(options) {
      const { bindings, retryCommand } = await self.run(options);
      const [{ results, dir: runDir }] = bindings;
      const folder = runDir && relative(dir, runDir);
      return {
        ...results,
        retryCommand,
        dir: folder,
        read: (file) => self.read(join(folder, file)),
        files: folder && self.list(folder),
      };
    },
    /** Each problem that `validate` finds, as `code file:line`. */
    async problems(options) {
      const { diagnostics } = await self.validate(options);
      return diagnostics.map(
        ({ severity, code, at }) =>
          `${severity === "warning" ? "~" : ""}${code}${at ? ` ${at.file}${at.line ? `:${at.line}` : ""}` : ""}`,
      );
    },
    async codes(options) {
      return (await self.problems(options)).map((problem) => problem.split(" ")[0]);
    },
    async binding(name = "r", index = 0, options = {}) {
      return (await self.load(options)).manifest.reports[name].bindings[index];
    },
    cli: (args, options = {}) =>
      runProgram(process.execPath, [cliPath, ...args], { cwd: dir, ...options, env: { ...env, ...options.env } }),
  };
  return self.write({ ...defaults, ...files });
}

/** The codes of the errors that keep a command from starting. */
export function refusal(promise) {
  return promise.then(
    () => "started",
    (error) =>
      error.diagnostics
        .filter(({ severity }) => severity === "error")
        .map(({ code }) => code)
        .join(" "),
  );
}

/** What a template renders to in a query, or `code: message`. */
export async function rendered(template, files = {}, options = {}) {
  const { yaml, ...rest } = options;
  const subject = project({ ...report(`-- <<${template}>>\nselect 1`, yaml), ...files });
  const { diagnostics } = await subject.compile(rest);
  const error = diagnostics.find(({ severity }) => severity === "error");
  return error
    ? `${error.code}: ${error.message}`
    : /<<(.*)>>/s.exec(subject.read("target/compiled/r/default/q.sql"))[1];
}
