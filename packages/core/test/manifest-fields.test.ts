import { linkSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { defaults, project, report, settings } from "./support/project.js";

const sha256 = expect.stringMatching(/^[0-9a-f]{64}$/);
const written = (subject, options) =>
  subject.validate({ autoInstall: false, ...options }).then(() => subject.json("target/manifest.json"));

test("the smallest project writes every required key, and no optional one", async () => {
  const subject = project({
    "dre_project.yml": "name: demo",
    "dependencies.yml": null,
    "reports/a/lone.sql": "select 1",
  });
  const query = { query: "lone", file: "reports/a/lone.sql", tab: true };
  const output = { format: "csv", options: {} };
  expect(await written(subject)).toEqual({
    schema_version: "dre/manifest/v3",
    version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    project: { name: "demo", target: "dev", checksum: sha256 },
    reports: {
      lone: {
        name: "lone",
        managed: false,
        file: "reports/a/lone.sql",
        folder: ["a"],
        tags: [],
        queries: [query],
        depends_on: { sources: [] },
        checksum: sha256,
        valid: false,
        errors: [expect.stringContaining("connection")],
        bindings: [
          {
            set: null,
            profile: null,
            vars: {},
            queries: [{ ...query, connection: null, depends_on: { sources: [] } }],
            outputs: [{ ...output, destinations: [] }],
            output,
            destinations: [],
            schedules: [],
          },
        ],
      },
    },
    schedules: {},
    sources: {},
    plugins: [],
  });
  expect(subject.read("target/manifest.json")).toMatch(
    /^\{\n {2}"plugins": \[\],\n {2}"project": \{\n {4}"checksum".*\}\n$/s,
  );
});

describe("a project that sets everything", () => {
  const var_schema = {
    side: {
      type: "string",
      description: "Which",
      default: "e",
      required: true,
      allowed: ["e"],
      pattern: ".",
      max_length: 1,
    },
  };
  const entry = {
    query: "q",
    profile: "{{ 'oth' ~ 'er' }}",
    tab_name: "Q",
    anchor: "B2",
    header: false,
    columns: { n: { format: "0" } },
  };
  const files = {
    ...settings({ default_profile: "{{ var('db') }}", timezone: "Asia/Tokyo", vars: { db: "db" } }),
    ...report(
      { prepare: "select 1", q: "from {{ source('port', 'calls') }}" },
      {
        description: "About",
        meta: { ai: { anything: [1] } },
        default_set: "east",
        var_schema,
        queries: [{ query: "prepare", tab: false }, entry],
        sets: [{ name: "east" }, { name: "west", vars: { db: "slow" } }],
        output: [
          {
            name: "book",
            format: "xlsx",
            template: { file: "t.xlsx" },
            autofit: false,
            when: "results.q.value",
            queries: ["q"],
          },
          {
            name: "note",
            format: "message",
            extension: "txt",
            destination: { profile: "{{ 'ma' ~ 'il' }}", to: "a@b.test", attach: "book", path: "{{ run.set }}" },
          },
        ],
      },
    ),
    "reports/r/t.xlsx": "",
    "sources/port.yml": {
      sources: [
        {
          name: "port",
          profile: "{{ 'other' }}",
          database: "{{ target.name }}",
          description: "Harbour",
          tags: "one",
          meta: { a: 1 },
          quoting: { schema: true, identifier: true },
          tables: [
            {
              name: "calls",
              identifier: "{{ 'calls_' ~ 2 }}",
              description: "Calls",
              tags: ["two"],
              meta: { b: 2 },
              quoting: { identifier: false },
              columns: [{ name: "id", description: "Key", data_type: "bigint" }, { name: "at" }],
            },
          ],
        },
        { name: "idle", schema: "{{ var('absent') }}", tables: [{ name: "t" }] },
      ],
    },
    "timings.yml": {
      close: {
        every: { days: 2 },
        starting: "2028-01-01",
        at: "06:00",
        except: ["2028-01-03"],
        also: ["2028-01-04"],
        timezone: "Europe/Oslo",
      },
    },
    "schedules.yml": [
      { name: "one", report: "r", set: "west", timing: "close", vars: { late: true } },
      { name: "every", select: "r", cron: "0 6 * * *", enabled: false },
    ],
    "dependencies.yml": {
      plugins: [
        "xlsx",
        { duckdb: "^1" },
        { name: "a", github: "owner/repo" },
        { name: "b", local: "b.mjs" },
        { name: "c", registry: "index.json" },
      ],
    },
  };
  const manifest = () => written(project(files), { target: "prod" });

  test("has its project and reports", async () => {
    const { project: about, reports } = await manifest();
    expect(about).toEqual({
      name: "demo",
      target: "prod",
      default_profile: "{{ var('db') }}",
      timezone: "Asia/Tokyo",
      checksum: sha256,
    });
    const query = { ...entry, file: "reports/r/q.sql", tab: true };
    expect(reports.r).toMatchObject({
      managed: true,
      file: "reports/r/r.yml",
      description: "About",
      meta: { ai: { anything: [1] } },
      default_set: "east",
      var_schema,
      depends_on: { sources: ["port.calls"] },
      valid: true,
    });
    expect(reports.r.queries).toEqual([{ query: "prepare", file: "reports/r/prepare.sql", tab: false }, query]);
    const book = { format: "xlsx", options: { autofit: false }, template: "t.xlsx" };
    const destinations = [{ profile: "mail", path: "{{ run.set }}", attach: ["book"] }];
    expect(reports.r.bindings[1]).toEqual({
      set: "west",
      profile: "slow",
      vars: { db: "slow", side: "e" },
      queries: [
        { ...reports.r.queries[0], connection: "slow", depends_on: { sources: [] } },
        { ...query, connection: "other", depends_on: { sources: ["port.calls"] } },
      ],
      outputs: [
        { ...book, name: "book", queries: ["q"], when: "results.q.value", destinations: [] },
        { name: "note", format: "message", options: {}, extension: "txt", destinations },
      ],
      output: book,
      destinations,
      schedules: ["one", "every"],
    });
  });

  test("has its schedules, sources and plugins", async () => {
    const { schedules, sources, plugins } = await manifest();
    const { timezone, ...timing } = files["timings.yml"].close;
    const bindings = ["east", "west"].map((set) => ({ report: "r", set }));
    expect(schedules).toEqual({
      one: {
        name: "one",
        report: "r",
        set: "west",
        schedule: timing,
        timing: "close",
        enabled: true,
        timezone,
        vars: { late: true },
        bindings: [bindings[1]],
      },
      every: { name: "every", select: "r", schedule: { cron: "0 6 * * *" }, enabled: false, vars: {}, bindings },
    });
    const quoting = { database: false, schema: false, identifier: false };
    const [calls] = files["sources/port.yml"].sources[0].tables;
    const plain = { tags: [], meta: {} };
    expect(sources).toEqual({
      port: {
        name: "port",
        file: "sources/port.yml",
        profile: "other",
        database: "prod",
        schema: "port",
        description: "Harbour",
        tags: ["one"],
        meta: { a: 1 },
        tables: { calls: { ...calls, identifier: "calls_2", quoting: { ...quoting, schema: true }, used_by: ["r"] } },
      },
      idle: {
        ...plain,
        name: "idle",
        file: "sources/port.yml",
        schema: "{{ var('absent') }}",
        errors: [expect.stringMatching(/^schema: .*absent/)],
        tables: { t: { ...plain, name: "t", identifier: "t", quoting, columns: [], used_by: [] } },
      },
    });
    expect(plugins).toEqual([
      { package: "xlsx", version: "*", source: { type: "registry" } },
      { package: "duckdb", version: "^1", source: { type: "registry" } },
      { package: "a", version: "*", source: { type: "github", location: "owner/repo" } },
      { package: "b", version: "*", source: { type: "local", location: "b.mjs" } },
      { package: "c", version: "*", source: { type: "registry", location: "index.json" } },
    ]);
  });
});

test("--var and the environment decide connections, and neither the selection nor the target path shows", async () => {
  const subject = project({
    ...report("select 1", { profile: "{{ var('db', env_var('DB', 'db')) }}" }),
    ...report("select 2", {}, "second"),
  });
  const profileUnder = async (options) => (await written(subject, options)).reports.r.bindings[0].profile;
  expect([await profileUnder({ vars: { db: "other" } }), await profileUnder({ env: { DB: "slow" } })]).toEqual([
    "other",
    "slow",
  ]);
  await subject.compile();
  await subject.compile({ select: ["second"], targetPath: "moved" });
  expect(subject.read("moved/manifest.json")).toBe(subject.read("target/manifest.json"));
});

test("an error that needs a plugin or a render comes after the manifest, and leaves the report valid there", async () => {
  const subject = project({
    ...report("select 1", { output: { delimeter: ";" } }),
    ...report("{{ raise_error('x') }}", {}, "s"),
  });
  expect(await subject.codes()).toEqual(["invalid-output-option", "compile-failed"]);
  expect(subject.json("target/manifest.json").reports).toMatchObject({ r: { valid: true }, s: { valid: true } });
});

test("is replaced whole, so a reader of the old one sees no change", async () => {
  const subject = project();
  const before = await written(subject);
  linkSync(subject.path("target/manifest.json"), subject.path("held.json"));
  expect(await written(subject, { target: "prod" })).not.toEqual(before);
  expect([subject.json("held.json"), subject.list("target")]).toEqual([before, [".dre_target", "manifest.json"]]);
});

describe("when the project cannot be read", () => {
  const leaves = async (files, command) => {
    const subject = project({ "target/manifest.json": { schema_version: "dre/manifest/v3" }, ...files });
    await subject[command]().catch(() => {});
    return subject.has("target/manifest.json");
  };

  test.each([
    ["validate", { "dre_project.yml": null }, false],
    ["compile", { "sets.yml": "a: [" }, false],
    ["run", { "dre_project.yml": "name: [" }, true],
    ["load", { "dre_project.yml": "name: [" }, true],
    ["validate", { "dre_project.yml": null, "target/manifest.json": { metadata: { dbt_version: "1.9.0" } } }, true],
  ])("%s with %j leaves the old manifest: %s", async (command, files, kept) =>
    expect(await leaves(files, command)).toBe(kept),
  );
});

describe("checksums", () => {
  const files = {
    ...report("from {{ ref('part') }}", { output: { format: "message", file: "note.md" } }),
    "reports/r/more.yml": "tags: [a]",
    "reports/part.sql": "select 1",
    "reports/lone.sql": "select 1",
    "templates/note.md": "Hello",
    "macros/m.sql": "",
    "lookups/l.csv": "a\n1\n",
    "sets.yml": "east: {}",
    "README.md": "",
  };
  const checksums = async (subject) => {
    const { manifest } = await subject.load();
    return { project: manifest.project.checksum, r: manifest.reports.r.checksum, lone: manifest.reports.lone.checksum };
  };
  const movedBy = async (change) => {
    const subject = project(files);
    const before = await checksums(subject);
    change(subject);
    return Object.entries(await checksums(subject)).flatMap(([name, now]) => (now === before[name] ? [] : name));
  };

  test.each([
    ["reports/r/r.yml", ["r"]],
    ["reports/r/more.yml", ["r"]],
    ["templates/note.md", ["r"]],
    ["reports/lone.sql", ["project", "lone"]],
    ["reports/part.sql", ["project"]],
    ["lookups/l.csv", ["project"]],
    ["sets.yml", ["project"]],
    ["dre_project.yml", ["project"]],
    ["dependencies.yml", ["project"]],
    ["README.md", []],
  ])("a line added to %s moves %j", async (file, moved) => {
    expect(await movedBy((subject) => subject.write({ [file]: `${subject.read(file)}\n` }))).toEqual(moved);
  });

  test("a rename shows, and writing a file again does not", async () => {
    expect(await movedBy(({ path }) => renameSync(path("macros/m.sql"), path("macros/n.sql")))).toEqual(["project"]);
    expect(await movedBy((subject) => subject.write({ ...defaults, ...files }))).toEqual([]);
  });
});
