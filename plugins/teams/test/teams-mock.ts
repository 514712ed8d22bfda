import { mockHttp } from "@dre/testkit";
import { expect } from "vitest";
import * as z from "zod";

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

/** A workflow's webhook, which takes `?sig=right` and one Adaptive Card. */
export async function mockTeams() {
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
