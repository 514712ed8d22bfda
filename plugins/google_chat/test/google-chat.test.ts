import {
  asMessageData,
  describeDestination,
  FaultProxy,
  messageFixture,
  mockHttp,
  parseSettings,
  testSender,
} from "@dre/testkit";
import { expect, test } from "vitest";
import { googleChat } from "../src/index.js";

const PATH = "/v1/spaces/AAAA/messages?key=key&token=";

async function mockChat() {
  const texts: string[] = [];
  const server = await mockHttp(({ method, url, headers, body }) => {
    const token = url.searchParams.get("token");
    if (token !== "right")
      return {
        status: 403,
        json: { error: { code: 403, message: `Bad token ${token}`, status: "PERMISSION_DENIED" } },
      };
    expect([method, headers["content-type"]]).toEqual(["POST", "application/json; charset=UTF-8"]);
    expect(body.length).toBeLessThanOrEqual(32_000);
    const { text, ...rest } = JSON.parse(String(body));
    expect(rest).toEqual({});
    expect(Array.from(text).length).toBeLessThanOrEqual(4000);
    texts.push(text);
    return { json: { name: "spaces/AAAA/messages/1" } };
  });
  return { ...server, texts };
}

describeDestination(googleChat, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    const { port, texts } = await mockChat();
    const proxy = await FaultProxy.start(port);
    const withToken = (token: string) => ({ webhook_url: proxy.url + PATH + token });
    return { proxy, fields: withToken("right"), wrongCredentials: withToken("wrong-secret"), messages: () => texts };
  },
});

async function posted(title: string, text: string) {
  const { url, texts, port } = await mockChat();
  const { location } = await testSender(googleChat, { webhook_url: `${url}${PATH}right` }).deliver({
    message: messageFixture(title, text),
  });
  expect(location).toBe(`google_chat:127.0.0.1:${port}`);
  return texts[0]!.replaceAll("\u200b", "·");
}

test("writes Chat's markup", async () => {
  expect(await posted("A & B", "**x** *y* `z`\n\n- [t](https://x.test/?a=1&b=2)\n- [a > b](https://x.test)")).toBe(
    "*A & B*\n*x* _y_ `z`\n\n- <https://x.test/?a=1&b=2|t>\n- a > b (https://x.test)",
  );
});

test("data and titles make no mention, link or markup", async () => {
  expect(await posted("<users/all> *", asMessageData("<https://x.test|a> ~b~\n- c"))).toBe(
    "*<·users/all> ·*·*\n<·https://x.test|a> ·~·b·~·\n·- c",
  );
});

test("plain HTTP is for this machine only", async () => {
  await expect(parseSettings(googleChat.fields, { webhook_url: "http://chat.test/x" })).rejects.toThrow("https://");
});
