import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { addConnection, sourceQuestions } from "../../core/src/index.js";
import { defaults, project, report } from "../../core/test/support/project.js";

const files = {
  ...report("from {{ source('port', 'calls') }}", {
    tags: ["harbour"],
    sets: [{ name: "east" }, { name: "west", profile: "{{ var('db', 'other') }}" }],
    output: { destination: { profile: "store", path: "out/{{ run.set }}.csv" } },
  }),
  ...report("from {{ source('port', 'berths') }}", {}, "second"),
  "sources.yml": {
    sources: [
      {
        name: "port",
        schema: "{{ target.name }}",
        quoting: { identifier: true },
        tables: [{ name: "idle" }, { name: "calls", identifier: "calls_2" }, { name: "berths" }],
      },
    ],
  },
  "schedules.yml": ["east", "west"].map((set) => ({ name: set, report: "r", set, cron: "@daily" })),
};
const broken = report("{% if %}", {}, "broken");
const dre = (subject, command, options) => subject.cli(command.split(" "), options);
const cellsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/ {2,}/));

describe("ls", () => {
  test("lists every Binding with no profiles, and writes nothing", async () => {
    const subject = project({ ...files, "profiles.yml": null });
    const listing = await dre(subject, "ls --var db=slow --profiles-dir absent");
    expect(cellsOf(listing)).toEqual([
      ["r", "east", "db", "csv", "store:out/{{ run.set }}.csv"],
      ["r", "west", "slow", "csv", "store:out/{{ run.set }}.csv"],
      ["second", "-", "db", "csv", "-"],
    ]);
    expect([listing.code, listing.stderr, subject.has("target")]).toEqual([0, "", false]);
  });

  test.each([
    ["-s second -s tag:harbour", "r/east r/west second/-"],
    ["-s second r --set west", "r/west"],
  ])("%s lists %s", async (flags, expected) => {
    const rows = cellsOf(await dre(project(files), `ls ${flags}`));
    expect(rows.map(([name, set]) => `${name}/${set}`).join(" ")).toBe(expected);
  });

  test("as JSON is the manifest's shape, with only the schedule and its Bindings", async () => {
    const listed = JSON.parse((await dre(project(files), "ls --schedule west --output json")).stdout);
    expect(listed).toMatchObject({
      schema_version: "dre/manifest/v3",
      reports: { r: { bindings: [{ set: "west" }] } },
    });
    expect([Object.keys(listed.reports), Object.keys(listed.schedules)]).toEqual([["r"], ["west"]]);
  });

  test("gives each table its unquoted name for the target, and calls none unused for being outside the selection", async () => {
    const subject = project(files);
    expect(cellsOf(await dre(subject, "ls --resource-type source --target prod"))).toEqual([
      ["port.berths", "-", "prod.berths", "second"],
      ["port.calls", "-", "prod.calls_2", "r"],
      ["port.idle", "-", "prod.idle", "(unused)"],
    ]);
    expect(cellsOf(await dre(subject, "ls r --resource-type source"))).toEqual([
      ["port.calls", "-", "dev.calls_2", "r"],
    ]);
    const listed = JSON.parse((await dre(subject, "ls --resource-type source --output json")).stdout);
    expect(listed).toEqual((await subject.load()).manifest.sources);
  });
});

test.each([
  ["ls", 1, /error\[jinja-syntax\]/],
  ["ls r", 0, /^$/],
  ["ls absent", 2, /selector-matches-nothing/],
  ["ls --schedule absent", 2, /invalid-selector/],
  ["compile r", 2, /several Sets and no default: east, west/],
  ["compile second broken", 1, /error\[jinja-syntax\]/],
  ["validate second", 1, /error\[jinja-syntax\]/],
  ["validate source:absent", 2, /unknown-source/],
  ["validate --timezone EST", 2, /invalid-timezone/],
  ["validate --project-dir absent", 2, /project-file-missing/],
  ["clean", 0, /Nothing to remove/],
  ["clean --target-path sources.yml", 2, /did not create/],
  ["new fresh --type oracle", 2, /no source plugin "oracle"/],
])("beside a broken report, dre %s exits %i", async (command, code, message) => {
  expect(await dre(project({ ...files, ...broken }), command)).toMatchObject({
    code,
    stderr: expect.stringMatching(message),
  });
});

describe("validate", () => {
  test("with a selector shows what each Binding would do, and marks a target other than dev", async () => {
    const subject = project(files);
    const { stderr } = await dre(subject, "validate r --set west --target prod");
    expect(stderr).toContain(`Profiles ${subject.path("profiles.yml")}`);
    expect(stderr).toContain(
      [
        "r/west  target prod (!)",
        "  query q on other [prod (!)] target/compiled/r/west/q.sql",
        "  output r.csv (csv)",
        "    to store [store, prod (!)] out/west.csv",
      ].join("\n"),
    );
    expect(subject.list("target/compiled")).toEqual(["r"]);
  });

  test("--json is one document with each problem and the manifest", async () => {
    const subject = project({ ...broken, "notes.yml": "a: 1" });
    const { code, stdout } = await dre(subject, "validate --json");
    const message = expect.any(String);
    expect([code, JSON.parse(stdout)]).toEqual([
      1,
      {
        ok: false,
        errors: 1,
        warnings: 1,
        diagnostics: [
          { severity: "warning", code: "unrecognized-yaml", message, file: "notes.yml", line: 1 },
          { severity: "error", code: "jinja-syntax", message, file: "reports/broken/broken_q.sql", line: 1 },
        ],
        project: subject.json("target/manifest.json"),
      },
    ]);
  });

  test("--live and --all-targets reach the checks that they name", async () => {
    const connections = { db: { targets: { dev: { type: "duckdb" }, old: { type: "slow", retries: "many" } } } };
    const { stderr } = await dre(
      project({ ...report("select nothing"), "profiles.yml": { connections } }),
      "validate --all-targets",
    );
    expect(stderr).toContain("error[invalid-connection-setting]");
    expect((await dre(project(report("select nothing")), "validate --live")).stderr).toContain("error[query-failed]");
  });

  test.each([
    ["validate", false],
    ["validate --color always", true],
    ["--color never validate", false],
  ])("dre %s is coloured: %s", async (command, coloured) => {
    const { stderr } = await dre(project({ "notes.yml": "a: 1" }), command);
    expect(stderr.includes("\x1b[")).toBe(coloured);
    expect(stderr.replace(/\x1b\[\d+m/g, "")).toContain("warning[unrecognized-yaml]: notes.yml:1: ");
  });
});

test("--var splits at its first =, the last repeat wins, and --profiles-dir counts from the current folder", async () => {
  const subject = project({
    ...report("select '{{ var('v') }}'"),
    "profiles.yml": null,
    "elsewhere/conf/profiles.yml": defaults["profiles.yml"],
  });
  const command = "compile --project-dir .. --profiles-dir conf --target-path built --var v=1 --var v=a=b";
  await dre(subject, command, { cwd: subject.path("elsewhere") });
  expect(subject.read("built/compiled/r/default/q.sql")).toBe("select 'a=b'");
});

test("a person is asked which Set to run, and -v says which profiles.yml was read", async () => {
  const subject = project(report("select 1", { sets: [{ name: "east" }, { name: "west" }] }));
  const { stderr } = await dre(subject, "run -v", { env: { DRE_INTERACTIVE: "1" }, input: "west\n" });
  expect(subject.list("target/run/r")).toEqual(["west"]);
  expect(stderr).toContain(subject.path("profiles.yml"));
});

test("clean removes the project's own target/, marked or not", async () => {
  const subject = project({ "target/manifest.json": "{}" });
  expect([(await dre(subject, "clean")).code, subject.has("target")]).toEqual([0, false]);
});

test("explain needs no project, and each command has --help", async () => {
  const empty = project({ "dre_project.yml": null });
  expect((await dre(empty, "explain unknown-key")).stdout).toMatch(/^unknown-key \(config\)\n\n.+\n.+\n$/);
  expect(await dre(empty, "compile --help")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("--no-auto-install"),
  });
});

test("`new` takes a profile and a source, ignores generated folders, and points editors at schemas that it writes", async () => {
  const home = project();
  await dre(home, "new fresh --profile ledger --type postgres");
  expect(parse(home.read("fresh/dre_project.yml"))).toMatchObject({ name: "fresh", default_profile: "ledger" });
  expect(parse(home.read("fresh/dependencies.yml")).plugins).toContain("postgres");
  expect(home.read("fresh/.gitignore")).toBe("target/\ndre_deps/\n");
  const schemas = [
    ...Object.keys(home.json("fresh/.vscode/settings.json")["yaml.schemas"]),
    /\$schema=(.*)/.exec(home.read("fresh/dre_project.yml"))[1],
    `reports/hello/${/\$schema=(.*)/.exec(home.read("fresh/reports/hello/hello.yml"))[1]}`,
  ];
  for (const schema of schemas) expect(home.json(`fresh/${schema}`), schema).toHaveProperty("$schema");
});

describe("init", () => {
  test("can go on to create a project, which holds no profiles", async () => {
    const home = project({ "dre_project.yml": null });
    const answers = (await sourceQuestions("duckdb", { env: home.env })).map(({ secret }) => (secret ? "-" : ""));
    const input = ["duckdb", "", "", ...answers, "fresh", ""].join("\n");
    await dre(home, "init --profiles-dir conf", { env: { DRE_INTERACTIVE: "1", DRE_PROFILES_DIR: "unused" }, input });
    expect([home.has("conf/profiles.yml"), home.has("unused"), home.has("fresh/profiles.yml")]).toEqual([
      true,
      false,
      false,
    ]);
    expect((await dre(home, "validate --project-dir fresh --profiles-dir conf")).code).toBe(0);
  });

  const postgresAnswers = async (home) =>
    (await sourceQuestions("postgres", home.optionsOf())).map(({ required }) => (required ? "x" : ""));

  test("in a new project asks only for the fields of the connection that it names", async () => {
    const home = project();
    await dre(home, "new fresh --type postgres --profile ledger");
    const input = ["", ...(await postgresAnswers(home)), ""].join("\n");
    const inside = { cwd: home.path("fresh"), env: { DRE_INTERACTIVE: "1", DRE_SECRET_LEDGER_PASSWORD: "x" } };
    const { code, stderr } = await dre(home, "init", { ...inside, input });
    expect([code, stderr]).toEqual([0, expect.stringContaining("Next: set DRE_SECRET_LEDGER_PASSWORD, then dre run")]);
    expect(stderr).not.toMatch(/Database \(|Connection name|new project/);
    expect((await dre(home, "validate", inside)).code).toBe(0);
  });

  test("says what a project with profiles and sources of its own still needs", async () => {
    const home = project();
    const input = ["postgres", "pg", "", ...(await postgresAnswers(home)), ""].join("\n");
    const { stderr } = await dre(home, "init", { env: { DRE_INTERACTIVE: "1" }, input });
    expect(stderr).toContain(`move the entry to ${home.path("profiles.yml")}`);
    expect(stderr).toContain("add postgres under `plugins:`");
  });

  test("writes to DRE_PROFILES_DIR, and never replaces an entry", () => {
    const home = project();
    const env = { ...home.env, DRE_PROFILES_DIR: home.path("conf") };
    const add = (type) => addConnection({ name: "db", target: "dev", entry: { type }, env });
    expect(add("duckdb")).toBe(home.path("conf/profiles.yml"));
    expect(() => add("postgres")).toThrow("already has");
  });
});
