import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../../../plugins/email/test/smtp-server.js";
import { project, repoRoot } from "../../core/test/support/project.js";
import {
  describeNeeding,
  openSshNeeds,
  openssl,
  postgresNeeds,
  program,
  pythonWith,
  startOpenSsh,
  startPostgres,
} from "../../testkit/src/index.js";
import { blocksOf, runShell } from "./support/pages.js";

function example(name, env) {
  const subject = project({}, { DRE_RUN_DATE: "2026-04-03", ...env });
  cpSync(join(repoRoot, "examples", name), subject.dir, {
    recursive: true,
    filter: (path) => !/\/(target|out)$/.test(path.replace(repoRoot, "")),
  });
  return subject;
}

/** Runs the commands in an example's README, and gives the project that they ran in. */
async function followReadme(name, env) {
  const subject = example(name, env);
  const commands = blocksOf(`examples/${name}/README.md`).map(({ code }) => code);
  await runShell(subject, commands.join(""));
  return subject;
}

/** PostgreSQL, with the variables that lead `psql -U postgres` and the examples' profiles to it. */
async function startLedger() {
  const { port, client, sql, stop } = await startPostgres();
  onTestFinished(stop);
  const password = "ledger-password";
  sql(`create role postgres superuser login password '${password}'`);
  const psql = { PATH: `${dirname(client[0])}:${process.env.PATH}`, PGPORT: String(port), PGPASSWORD: password };
  return { sql, env: { ...psql, LEDGER_PORT: String(port), DRE_SECRET_LEDGER_PASSWORD: password } };
}

async function startMailServer() {
  const { mails, fields, certPath } = await startSmtp();
  const address = { SMTP_HOST: fields.host, SMTP_PORT: String(fields.port), NODE_EXTRA_CA_CERTS: certPath };
  return { mails, env: { ...address, SMTP_USER: fields.username, DRE_SECRET_SMTP_PASSWORD: fields.password } };
}

test.each(readdirSync(join(repoRoot, "examples")).filter((name) => name !== "statements"))(
  "%s validates with no warning",
  async (name) => {
    expect((await example(name).cli(["validate"])).stderr).toContain("0 errors, 0 warnings");
  },
);

test("quickstart writes a workbook and a csv", async () => {
  const subject = example("quickstart");
  expect((await subject.cli(["run"])).code).toBe(0);
  expect(new Set(subject.list("out").map((name) => extname(name)))).toEqual(new Set([".csv", ".xlsx"]));
});

test("workbooks writes both of its reports", async () => {
  expect((await followReadme("workbooks")).list("out")).toEqual(["receivables.xlsx", "sales_review.xlsx"]);
});

describeNeeding(postgresNeeds, "two-databases", () => {
  test("writes its workbook", async () => {
    const subject = await followReadme("two-databases", (await startLedger()).env);
    expect(subject.list("out")).toEqual(["budget_and_actuals.xlsx"]);
  });
});

describeNeeding([program("chromium"), openssl], "statements", () => {
  test("mails the customer's own file", async () => {
    const { mails, env } = await startMailServer();
    const subject = await followReadme("statements", env);
    expect(subject.list("out")).toEqual(["A-1001.pdf", "A-1002.pdf"]);
    expect(mails).toMatchObject([
      {
        subject: "[Test] Your statement for account A-1002",
        recipients: ["you@example.org"],
        text: expect.stringContaining("accounts1002@example.org"),
        attachments: [{ filename: "A-1002.pdf" }],
      },
    ]);
  });
});

describeNeeding(openSshNeeds, "bank-file", () => {
  test("uploads the bytes of its layout, and never replaces them", async () => {
    const server = await startOpenSsh();
    onTestFinished(server.stop);
    const subject = await followReadme("bank-file", {
      BANK_HOST: "127.0.0.1",
      BANK_PORT: String(server.port),
      BANK_USER: server.username,
      BANK_KEY_PATH: server.userKey.path,
      BANK_HOST_KEY: server.hostKeys.ed25519.fingerprint,
    });
    const records = [
      "HACME000120260403".padEnd(54),
      "D00010100123456HARBOUR FREIGHT LTINV-2041  00000125000",
      "D00020207654321NORTHGATE PACKAGININV-2044  00000008645",
      "D00030300000042CAFE LUMIERE      INV-2050  00001999999",
      "T000003000000002133644".padEnd(54),
    ];
    expect(readFileSync(join(server.home, "out/PAY20260403.txt"), "latin1")).toBe(`${records.join("\r\n")}\r\n`);
    expect((await subject.cli(["run", "--target", "prod"])).stderr).toContain("sftp/file-exists");
  });
});

const python = pythonWith("openpyxl");
describeNeeding([...postgresNeeds, python], "finance-pack", () => {
  test("mails the filled template under a headline that agrees with the database", async () => {
    const [database, smtp] = [await startLedger(), await startMailServer()];
    const subject = await followReadme("finance-pack", { ...database.env, ...smtp.env });
    const owed = Number(
      database.sql(
        "select sum(amount) from dre_finance_example.invoices where issued < '2026-04-01' and not coalesce(paid < '2026-04-01', false)",
      ),
    );
    const { code, stderr } = await subject.cli(["run", "--target", "prod"]);
    expect(code, stderr).toBe(0);

    expect(smtp.mails).toMatchObject([
      { subject: "[Test] Receivables, March 2026", recipients: ["you@example.org"] },
      {
        subject: "Receivables, March 2026",
        recipients: ["cfo@example.org"],
        attachments: [{ filename: "receivables.xlsx" }],
      },
    ]);
    expect(smtp.mails[1].text).toContain(`$${Math.round(owed).toLocaleString("en-US")} at month end`);
    subject.write({ "mailed.xlsx": smtp.mails[1].attachments[0].content });
    const read =
      "import sys, openpyxl; print(sum(cell.value for row in openpyxl.load_workbook(sys.argv[1])['Ageing']['C9:F16'] for cell in row))";
    expect(Number(execFileSync(python.path, ["-c", read, subject.path("mailed.xlsx")]))).toBeCloseTo(owed, 2);
  });
});
