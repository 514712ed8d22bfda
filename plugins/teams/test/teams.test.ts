import { asMessageData, describeDestination, FaultProxy, messageFixture, mockHttp, testSender } from "@dre/testkit";
import { expect, test } from "vitest";
import * as z from "zod";
import { teams } from "../src/index.js";

const run = z.strictObject({
  type: z.literal("TextRun"),
  text: z.string(),
  weight: z.literal("Bolder").optional(),
  italic: z.boolean().optional(),
  selectAction: z.strictObject({ type: z.literal("Action.OpenUrl"), url: z.url() }).optional(),
});
const spacing = z.literal("None").optional();
const block = z.union([
  z.strictObject({
    type: z.literal("TextBlock"),
    text: z.string(),
    weight: z.literal("Bolder").optional(),
    wrap: z.literal(true),
    spacing,
  }),
  z.strictObject({ type: z.literal("RichTextBlock"), inlines: z.array(run), spacing }),
]);
const envelope = z.strictObject({
  type: z.literal("message"),
  attachments: z.tuple([
    z.strictObject({
      contentType: z.literal("application/vnd.microsoft.card.adaptive"),
      contentUrl: z.null(),
      content: z.strictObject({
        $schema: z.url(),
        type: z.literal("AdaptiveCard"),
        version: z.literal("1.2"),
        body: z.array(block),
      }),
    }),
  ]),
});

async function mockTeams() {
  const cards: object[][] = [];
  const server = await mockHttp(({ url, headers, body }) => {
    if (url.searchParams.get("sig") !== "right")
      return { status: 401, json: { error: { message: `Bad signature in ${url.search}` } } };
    if (body.length > 28_000) return { status: 413 };
    expect(headers["content-type"]).toBe("application/json");
    cards.push(envelope.parse(JSON.parse(String(body))).attachments[0].content.body);
    return { status: 202 };
  });
  return { ...server, cards };
}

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
