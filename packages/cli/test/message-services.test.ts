// Messages, from the command line through the real plugins, to loopback servers.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../../../plugins/email/test/smtp-server.js";
import { mockChat, PATH } from "../../../plugins/google_chat/test/chat-mock.js";
import { mockSlack } from "../../../plugins/slack/test/slack-mock.js";
import { mockTeams } from "../../../plugins/teams/test/teams-mock.js";
import config from "../../../vitest.config.mjs";
import {
  dailyHeadline,
  failedPayments,
  headlineWithWorkbook,
  onTheDay,
} from "../../core/test/support/message-examples.js";
import { on, project } from "../../core/test/support/project.js";
import { describeNeeding, minioNeeds, openssl, startMinio } from "../../testkit/src/index.js";

function sendingTo(entries, files) {
  const destinations = Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, on(entry)]));
  const setup = {
    "dependencies.yml": { plugins: ["duckdb", "xlsx", "object_store", "email", "slack", "teams", "google_chat"] },
    "dre_project.yml": { name: "demo", default_profile: "db" },
    "profiles.yml": { connections: { db: on({ type: "duckdb" }) }, destinations },
  };
  return project({ ...setup, ...files }, { ...config.test.env, ...onTheDay });
}

async function succeeds(subject, ...args) {
  const { code, stderr } = await subject.cli(args);
  expect(code, stderr).toBe(0);
  return stderr;
}

async function slack() {
  const { url, posts } = await mockSlack();
  return { posts, chat: { type: "slack", token: "xoxb-right", api_url: `${url}/api` } };
}

test("a daily headline reaches Slack", async () => {
  const { posts, chat } = await slack();
  await succeeds(sendingTo({ chat }, dailyHeadline), "run");
  expect(posts).toMatchObject([
    { channel: "C003", text: "*Revenue 2026-10-03*\nRevenue yesterday: *€12,340*\n(+4.1% on the same day last week)" },
  ]);
});

async function postFailedPayments(chat) {
  const subject = sendingTo({ chat }, failedPayments);
  for (const failures of [0, 2]) await succeeds(subject, "run", "--var", `failures=${failures}`);
}

test("failed payments reach Teams only when there are some", async () => {
  const { url, cards } = await mockTeams();
  await postFailedPayments({ type: "teams", webhook_url: `${url}/?sig=right` });
  const lines = cards.map((card) => card.map(({ text, inlines }) => text ?? inlines.map((run) => run.text).join("")));
  expect(lines).toEqual([
    ["Failed payments 2026-10-04", "**2** payments failed:", "• acme_corp*: €1,250.50", "- Depot 2: €8.00"],
  ]);
});

test("failed payments reach Google Chat only when there are some", async () => {
  const { url, texts } = await mockChat();
  await postFailedPayments({ type: "google_chat", webhook_url: `${url}${PATH}right` });
  expect(texts).toEqual([
    "*Failed payments 2026-10-04*\n*2* payments failed:\n- acme_corp*: €1,250.50\n- Depot 2: €8.00",
  ]);
});

describeNeeding([...minioNeeds, openssl], "a headline with its workbook", () => {
  test.each([[[]], [["--hold"]]])("links to S3 in Slack, and is mailed with the file %j", async (flags) => {
    const [{ posts, chat }, { mails, fields }, minio] = await Promise.all([slack(), startSmtp(), startMinio()]);
    onTestFinished(() => minio.stop());
    const { endpoint, bucket, accessKeyId, secretAccessKey } = minio;
    const store = { type: "s3", endpoint, bucket, allow_http: true };
    const subject = sendingTo({ chat, store, mail: { type: "email", ...fields } }, headlineWithWorkbook);
    Object.assign(subject.env, { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey });
    await succeeds(subject, "run", ...flags);
    const [id] = subject.list("target/run/r/default/runs");
    if (flags.length > 0) await succeeds(subject, "release", "r", "--run", id);

    const link = `Full report: s3://${bucket}/reports/daily-20261004.xlsx`;
    expect(posts).toMatchObject([{ text: `*r: 2026-10-04*\nRevenue yesterday: *€12,340*\n${link}` }]);
    expect(mails).toMatchObject([
      {
        recipients: ["cfo@example.com"],
        subject: "r: 2026-10-04",
        text: expect.stringContaining(link),
        html: expect.stringMatching(/<(b|strong)>€12,340</),
        attachments: [{ filename: "daily-20261004.xlsx" }],
      },
    ]);
    const workbook = readFileSync(subject.path(`target/run/r/default/runs/${id}/daily-20261004.xlsx`));
    expect(mails[0].attachments[0].content.equals(workbook)).toBe(true);
  });
});
