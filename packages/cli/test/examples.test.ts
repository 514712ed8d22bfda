import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../../../plugins/email/test/smtp-server.js";
import { project, repoRoot } from "../../core/test/support/project.js";
import {
  describeNeeding,
  openSshNeeds,
  postgresNeeds,
  pythonWith,
  startOpenSsh,
  startPostgres,
} from "../../testkit/src/index.js";

function example(name, env) {
  const subject = project({}, { DRE_RUN_DATE: "2026-04-03", ...env });
  cpSync(join(repoRoot, "examples", name), subject.dir, {
    recursive: true,
    filter: (path) => !/\/(target|out)$/.test(path.replace(repoRoot, "")),
  });
  return subject;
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

describeNeeding(openSshNeeds, "bank-file", () => {
  test("uploads the bytes of its layout, and never replaces them", async () => {
    const server = await startOpenSsh();
    onTestFinished(server.stop);
    const subject = example("bank-file", {
      BANK_HOST: "127.0.0.1",
      BANK_PORT: String(server.port),
      BANK_USER: server.username,
      BANK_KEY_PATH: server.userKey.path,
      BANK_HOST_KEY: server.hostKeys.ed25519.fingerprint,
    });
    expect(await subject.cli(["run", "--target", "prod"])).toMatchObject({ code: 0 });
    const records = [
      "HACME000120260403".padEnd(54),
      "D00010100123456HARBOUR FREIGHT LTINV-2041  00000125000",
      "D00020207654321NORTHGATE PACKAGININV-2044  00000008645",
      "D00030300000042CAFE LUMIERE      INV-2050  00001999999",
      "T000003000000002133644",
    ];
    expect(readFileSync(join(server.home, "out/PAY20260403.txt"), "latin1")).toBe(`${records.join("\r\n")}\r\n`);
    expect((await subject.cli(["run", "--target", "prod"])).stderr).toContain("sftp/file-exists");
  });
});

const python = pythonWith("openpyxl");
describeNeeding([...postgresNeeds, python], "finance-pack", () => {
  test("mails the filled template under a headline that agrees with the database", async () => {
    const [database, smtp] = [await startPostgres(), await startSmtp({ authOptional: true })];
    onTestFinished(database.stop);
    const { port, user, password } = database.entry;
    const subject = example("finance-pack", {
      LEDGER_PORT: String(port),
      LEDGER_USER: user,
      DRE_SECRET_LEDGER_PASSWORD: password,
      SMTP_HOST: "127.0.0.1",
      SMTP_PORT: String(smtp.port),
      SMTP_TLS: "none",
    });
    database.sql(subject.read("ledger.sql"));
    const owed = Number(
      database.sql(
        "select sum(amount) from dre_finance_example.invoices where issued < '2026-04-01' and not coalesce(paid < '2026-04-01', false)",
      ),
    );
    const { code, stderr } = await subject.cli(["run", "--target", "prod"]);
    expect(code, stderr).toBe(0);

    expect(smtp.mails).toMatchObject([
      {
        subject: "Receivables, March 2026",
        recipients: ["cfo@example.org"],
        attachments: [{ filename: "receivables.xlsx" }],
      },
    ]);
    expect(smtp.mails[0].text).toContain(`$${Math.round(owed).toLocaleString("en-US")} at month end`);
    subject.write({ "mailed.xlsx": smtp.mails[0].attachments[0].content });
    const read =
      "import sys, openpyxl; print(sum(cell.value for row in openpyxl.load_workbook(sys.argv[1])['Ageing']['C9:F16'] for cell in row))";
    expect(Number(execFileSync(python.path, ["-c", read, subject.path("mailed.xlsx")]))).toBeCloseTo(owed, 2);
  });
});
