// Per-row documents, from the command line through each real plugin, to and from loopback servers.
import { expect, onTestFinished, test } from "vitest";
import { VOLUME } from "../../../plugins/databricks/test/files-mock.js";
import config from "../../../vitest.config.mjs";
import { on, project, report } from "../../core/test/support/project.js";
import {
  describeNeeding,
  mariaDbNeeds,
  minioNeeds,
  openSshNeeds,
  openssl,
  postgresNeeds,
  vsftpdNeeds,
} from "../../testkit/src/index.js";
import { MockBigQuery, MockDatabricks, MockSnowflake } from "../../warehouse/src/mocks/index.js";
import { standIns } from "./support/stand-ins.js";

const for_each = { query: "q", key: "id" };
const template = { file: "slip.html" };

function using(plugin, profiles, files, env = {}) {
  const setup = {
    "dependencies.yml": { plugins: ["duckdb", "document", plugin] },
    "dre_project.yml": { name: "demo", default_profile: "db" },
    "profiles.yml": { connections: { db: on({ type: "duckdb" }) }, ...profiles },
  };
  return project({ ...setup, ...files }, { ...config.test.env, ...env });
}

async function succeeds(subject, ...args) {
  const { code, stderr } = await subject.cli(args);
  expect(code, stderr).toBe(0);
}

const asFiles = (folder = "out") => ({
  options: { path: `${folder}/{{ each.id }}.html`, if_exists: "error" },
  nameOf: (path) => path.split("/").at(-1),
});

const destinations = {
  s3: { needs: minioNeeds, plugin: "object_store", ...asFiles(), options: { path: "{{ each.id }}.html" } },
  gcs: { plugin: "object_store", ...asFiles() },
  azure_blob: { plugin: "object_store", ...asFiles() },
  databricks: asFiles(`${VOLUME}/out`),
  sftp: { needs: openSshNeeds, entry: { private_key_path: "~/key" }, ...asFiles() },
  ftp: { needs: vsftpdNeeds, secretField: "password", ...asFiles() },
  email: {
    needs: [openssl],
    entry: { from: "ops@example.org", username: "reports" },
    secretField: "password",
    options: { to: "box{{ each.id }}@example.org", attachment_name: "{{ each.id }}.html" },
    nameOf: ({ recipients, attachments: [{ filename, content }] }) =>
      String(recipients) === `box${filename[0]}@example.org` &&
      String(content).endsWith(`Slip ${filename[0]}`) &&
      filename,
  },
  slack: {
    secretField: "token",
    options: { channel: "#finance", path: "{{ each.id }}.html" },
    nameOf: ({ files }) => JSON.parse(files)[0].title,
  },
  webhook: {
    options: { path: "{{ each.id }}.html" },
    nameOf: ({ headers }) => /"(.*)"/.exec(headers["content-disposition"])[1],
  },
};

for (const [type, { needs = [], plugin = type, entry = {}, secretField, options, nameOf }] of Object.entries(
  destinations,
))
  describeNeeding(needs, `the destination ${type}`, () =>
    test("gets each row's document once, with several rows under way together", async () => {
      const { fields, secret, env, files, arrived } = await standIns.destinations[type](entry);
      const to = on({ type, ...entry, ...fields, ...(secretField && { [secretField]: secret }) });
      const output = { format: "html", template, for_each, destination: { profile: "to", ...options } };
      const slips = { ...report("select range as id from range(8)", { output }), "slip.html": "Slip {{ each.id }}" };
      await succeeds(using(plugin, { destinations: { to } }, { ...files, ...slips }, env), "run");
      expect((await arrived()).map(nameOf).sort()).toEqual(Array.from({ length: 8 }, (_, id) => `${id}.html`));
    }),
  );

/** Two keys that a float cannot tell apart. */
const ROWS = [
  ["9007199254740992", "5.10", "2026-03-01"],
  ["9007199254740993", "-0.25", "2026-03-02"],
];
const SQL = ROWS.map(
  ([id, due, day]) => `select ${id} as id, cast(${due} as decimal(9, 2)) as due, date '${day}' as due_on`,
).join(" union all ");

const server = (type) => async () => {
  const { fields, secret } = await standIns.connections[type]({ sslrootcert: "unused" });
  return { ...fields, password: secret };
};

const warehouse = (Mock) => async () => {
  const mock = await new Mock().start();
  onTestFinished(() => mock.stop());
  mock.answer(SQL, mock.table({ id: "integer", due: "decimal", due_on: "date" }, ROWS));
  return mock.entry;
};

const sources = {
  postgres: { needs: postgresNeeds, start: server("postgres") },
  mysql: { needs: mariaDbNeeds, start: server("mysql") },
  bigquery: { start: warehouse(MockBigQuery) },
  databricks: { start: warehouse(MockDatabricks) },
  snowflake: { start: warehouse(MockSnowflake) },
};

for (const [type, { needs = [], start }] of Object.entries(sources))
  describeNeeding(needs, `the source ${type}`, () =>
    test("passes a live check, and gives each row's document its exact values", async () => {
      const destination = { profile: "local", path: "out/{{ each.id }}.html" };
      const subject = using(
        type,
        { connections: { db: on({ type, ...(await start()) }) } },
        {
          ...report(SQL, { output: { format: "html", template, for_each, destination } }),
          "slip.html": "<p>{{ each.id }} {{ each.due }} {{ each.due_on | date }}",
        },
        { TZ: "America/Los_Angeles" },
      );
      await succeeds(subject, "validate", "--live");
      await succeeds(subject, "run");
      expect(ROWS.map(([id]) => subject.read(`out/${id}.html`).split("<p>")[1].split(" "))).toEqual(ROWS);
    }),
  );
