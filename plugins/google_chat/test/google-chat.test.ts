import {
  asMessageData,
  describeDestination,
  FaultProxy,
  messageFixture,
  parseSettings,
  testSender,
} from "@dre/testkit";
import { expect, test } from "vitest";
import { googleChat } from "../src/index.js";
import { mockChat, PATH } from "./chat-mock.js";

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
