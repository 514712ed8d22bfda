import {
  describeDestination,
  FaultProxy,
  fileFixture,
  messageFixture,
  mockHttp,
  parseSettings,
  testSender,
} from "@dre/testkit";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { webhook } from "../src/index.js";

describeDestination(webhook, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    const [files, messages]: [Record<string, Buffer>, string[]] = [{}, []];
    const { port } = await mockHttp(({ headers, body }) => {
      if (headers.authorization !== "Bearer right") return { status: 401 };
      const name = headers["content-disposition"]?.split("UTF-8''")[1];
      if (name) files[decodeURIComponent(name)] = body;
      else messages.push(String(body));
      return { status: 204 };
    });
    const proxy = await FaultProxy.start(port);
    const fields = { url: `${proxy.url}/hook`, headers: { Authorization: "Bearer right" }, signing_secret: "key" };
    const wrongCredentials = { headers: { Authorization: "Bearer wrong-secret" } };
    return { proxy, fields, wrongCredentials, files: () => files, messages: () => messages };
  },
});

const secret = `whsec_${Buffer.from("a key of twenty-four bytes").toString("base64")}`;

test.each([
  [secret, new Webhook(secret)],
  ["plain text", new Webhook("plain text", { format: "raw" })],
])(
  "the Standard Webhooks library verifies what %s signs, and a retry keeps its id",
  async (signing_secret, verifier) => {
    const { url, requests } = await mockHttp(() => ({}));
    const { deliver } = testSender(webhook, { url, signing_secret });
    await deliver({ id: "a1", message: messageFixture("Zoë", "**1** a\\_b\n- c") });
    await deliver({ id: "a1", repeated: true, files: [fileFixture("a.json", '{"é":1}', "application/json")] });
    expect(requests.map(({ body, headers }) => [headers["webhook-id"], verifier.verify(body, headers)])).toEqual([
      ["a1", { title: "Zoë", text: "1 a_b\n- c", markdown: "**1** a\\_b\n- c" }],
      ["a1", { é: 1 }],
    ]);
  },
);

test("a file's name makes no header, and the profile's headers replace none of DRE's", async () => {
  const { url, requests } = await mockHttp(() => ({}));
  const { deliver } = testSender(webhook, { url, headers: { "Webhook-Id": "fixed", "Content-Length": "0" } });
  await deliver({ id: "a1", files: [fileFixture('a"\r\nX: 1', "1")] });
  expect(requests[0]!.headers).toMatchObject({
    "webhook-id": "a1",
    "content-length": "1",
    "content-type": "text/csv",
    "content-disposition": `attachment; filename="a___X_ 1"; filename*=UTF-8''a%22%0D%0AX%3A%201`,
  });
  expect(requests[0]!.headers["webhook-signature"]).toBeUndefined();
});

test.each([302, 400, 500])("HTTP %d fails for good", async (status) => {
  const { url, requests } = await mockHttp(() => ({ status, headers: { location: "/other" } }));
  expect((await testSender(webhook, { url }).failure({ message: messageFixture("T", "x") })).details.retryable).toBe(
    false,
  );
  expect(requests).toHaveLength(1);
});

test("refuses a header with a line break", async () => {
  const { url } = await mockHttp(() => ({}));
  await expect(parseSettings(webhook.fields, { url, headers: { A: "1\r\nB: 2" } })).rejects.toThrow("one line");
});
