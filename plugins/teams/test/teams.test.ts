import { asMessageData, describeDestination, FaultProxy, messageFixture, mockHttp, testSender } from "@dre/testkit";
import { expect, test } from "vitest";
import { teams } from "../src/index.js";
import { mockTeams } from "./teams-mock.js";

describeDestination(teams, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    const { port, cards } = await mockTeams();
    const proxy = await FaultProxy.start(port);
    const signed = (signature: string) => ({ webhook_url: `${proxy.url}/workflows/1?sig=${signature}` });
    const messages = () => cards.map((card) => JSON.stringify(card));
    return { proxy, messages, fields: signed("right"), wrongCredentials: signed("wrong-secret") };
  },
});

async function posted(title: string, text: string) {
  const { url, cards } = await mockTeams();
  await testSender(teams, { webhook_url: `${url}/?sig=right` }).deliver({ message: messageFixture(title, text) });
  return cards[0]!;
}

test("writes a block for each line, in the card's Markdown", async () => {
  expect(await posted("Open tickets", "**14** *late* `id`\n- [all](https://x.test/a_(b))\n\nEnd")).toEqual([
    { type: "TextBlock", text: "Open tickets", weight: "Bolder", wrap: true },
    { type: "TextBlock", text: "**14** _late_ id", wrap: true },
    { type: "TextBlock", text: "- [all](https://x.test/a_%28b%29)", wrap: true, spacing: "None" },
    { type: "TextBlock", text: "End", wrap: true },
  ]);
});

test.each(["[a](https://x.test)", "<at>Everyone</at>", "**a**", "# a", "1. a", "- a", "> a", "&lt;"])(
  "the data %j is sent as unparsed text",
  async (data) => {
    expect(await posted(data, `**${asMessageData(data)}**`)).toEqual(
      Array(2).fill({ type: "RichTextBlock", inlines: [{ type: "TextRun", text: data, weight: "Bolder" }] }),
    );
  },
);

test("data is never evaluated", async () => {
  expect(JSON.stringify(await posted("{{DATE(2026-01-01T00:00:00Z)}}", "\\* {{{TIME(x)}} @{utcNow()}"))).not.toMatch(
    /[{@]\{/,
  );
});

test("one long line of wide characters is cut to the byte limit", async () => {
  expect((await posted("T", "東".repeat(14_000)))[1]).toMatchObject({
    text: expect.stringMatching(/^東{8000,9000}…$/),
  });
});

test("throttling that is reported in the body of a 200 can be tried again", async () => {
  const { url } = await mockHttp(() => ({ body: "Microsoft Teams endpoint returned HTTP error 429 with ContextId 1" }));
  const { details } = await testSender(teams, { webhook_url: url }).failure({ message: messageFixture("T", "x") });
  expect(details.retryable).toBe(true);
});
