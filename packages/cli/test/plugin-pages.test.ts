// Runs the plugins' pages. Their blocks go into one project in order, and it is run after each of them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import config from "../../../vitest.config.mjs";
import { project, repoRoot } from "../../core/test/support/project.js";
import {
  describeNeeding,
  mariaDbNeeds,
  minioNeeds,
  openSshNeeds,
  openssl,
  postgresNeeds,
  program,
  pythonWith,
  vsftpdNeeds,
} from "../../testkit/src/index.js";
import { blocksOf, runShell } from "./support/pages.js";
import { PROBE_SQL, standIns } from "./support/stand-ins.js";

const plugins = readdirSync(join(repoRoot, "plugins"));
const python = pythonWith("openpyxl");
const needs = {
  document: [program("chromium")],
  email: [openssl],
  ftp: vsftpdNeeds,
  mysql: mariaDbNeeds,
  object_store: [...minioNeeds, openssl],
  postgres: [...postgresNeeds, ...openSshNeeds],
  sftp: openSshNeeds,
  xlsx: [python],
};

/** Every column that a page names. It is the result of each of their queries. */
const SAMPLE_SQL = `select 315 as meter, 'Harbour Road North' as street, date '2031-03-09' as read_on, -1.5 as credit,
  6 as code, read_on as created, read_on as day, '00123456' as account, 'Oak Ltd' as payee, 12.50 as amount, 1 as entries,
  amount as total, 'Night' as team, 7.5 as hours, 20 as rate, 150 as pay, -0.1 as margin, 900 as revenue,
  'Freight' as item, amount as due, payee as customer`;

/** What a page leaves to its reader. */
const readersOwn = {
  async document(page) {
    const output = { format: "pdf", template: { file: "letter.html" }, for_each: { query: "customers" } };
    page.subject.env.DRE_SECRET_NOTICE = "open sesame";
    page.subject.write({ "logo.svg": readFileSync(join(repoRoot, "examples/statements/reports/statements/logo.svg")) });
    page.addReport(JSON.stringify({ queries: ["customers"], output }));
  },
  object_store: (page) =>
    page.addEntry("destinations", "finance_mail", {
      type: "email",
      username: "reports",
      password: "right",
      from: "finance@example.org",
      to: "cfo@example.org",
    }),
  xlsx: ({ subject }) =>
    runShell(
      subject,
      `"${python.path}" -c "import openpyxl; book = openpyxl.Workbook(); book.active.title = 'Cover'; book.create_sheet('Lines'); book.save('statement.xlsx')"`,
    ),
};

class PageProject {
  // The SDKs' switches that keep them on loopback have to reach the CLI too.
  subject = project({ "dependencies.yml": { plugins } }, config.test.env);
  profiles = { connections: { db: { targets: { dev: { type: "duckdb" } } } }, destinations: {} };
  receivers = [];
  reports = 0;

  /** A block without `queries` is given one. */
  addReport(code) {
    const { queries } = parse(code);
    const names = queries?.map((entry) => entry.query ?? entry) ?? ["sample"];
    this.subject.write({
      ...Object.fromEntries(names.map((name) => [`reports/${name}.sql`, SAMPLE_SQL])),
      [`reports/r${++this.reports}/report.yml`]: queries ? code : `queries: [sample]\n${code}`,
    });
  }

  /** Only an entry that has a stand-in is written, so none can reach the address on the page. */
  async addEntry(section, name, entry) {
    const { fields, secret, env, files = {}, arrived } = await standIns[section][entry.type](entry);
    for (const [variable] of JSON.stringify(entry).matchAll(/DRE_SECRET_\w+/g)) this.subject.env[variable] = secret;
    Object.assign(this.subject.env, env);
    this.profiles[section][name] = { targets: { dev: { ...entry, ...fields } } };
    this.subject.write(files);
    if (section === "destinations") this.receivers.push(arrived);
  }

  async run(...selectors) {
    const { code, stderr } = await this.subject.write({ "profiles.yml": this.profiles }).cli(["run", ...selectors]);
    expect(code, stderr).toBe(0);
    expect(stderr).not.toMatch(/^\s*warning/m);
  }

  async query(profile) {
    const output = { destination: { profile: "local", path: "probe.csv" } };
    this.subject.write({
      "reports/probe/probe.yml": { queries: ["probe"], profile, output },
      "reports/probe/probe.sql": PROBE_SQL,
      "probe.csv": "",
    });
    await this.run("probe");
    return this.subject.read("probe.csv");
  }
}

const entriesOf = (profiles = {}) =>
  Object.entries(profiles).flatMap(([name, { targets }]) => Object.values(targets).map((entry) => [name, entry]));

async function runPage(plugin) {
  // The commands that test a plugin on a live account cannot run without one.
  const blocks = blocksOf(`plugins/${plugin}/README.md`).filter(({ code }) => !code.startsWith("DRE_TEST_"));
  const isTemplate = ({ language }) => language === "html";
  const page = new PageProject();
  for (const { file, code } of blocks.filter(isTemplate)) page.subject.write({ [file]: code });
  await readersOwn[plugin]?.(page);

  for (const { language, file, code } of blocks.filter((block) => !isTemplate(block))) {
    expect(language).toBe("yaml");
    const { connections, destinations } = parse(code);
    if (file !== "profiles.yml") page.addReport(code);
    for (const [name, entry] of entriesOf(connections)) {
      await page.addEntry("connections", name, entry);
      expect(await page.query(name)).toBe("n\n42\n");
    }
    for (const [name, entry] of entriesOf(destinations)) await page.addEntry("destinations", name, entry);
    if (page.reports > 0) await page.run();
  }
  for (const arrived of page.receivers) expect(arrived()).toHaveLength(1);
}

for (const plugin of plugins)
  describeNeeding(needs[plugin] ?? [], plugin, () => test("each block on its page works", () => runPage(plugin)));
