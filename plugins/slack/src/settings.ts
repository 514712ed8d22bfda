import { DreError, networkFields, type RenderedComponent, secret, secureUrl } from "@dre/core/plugin";
import * as z from "zod";

export const slackFields = z.object({
  token: secret().trim().min(1).describe("The bot token, `xoxb-...`."),
  channel: z.string().optional().describe("The default channel."),
  api_url: secureUrl().default("https://slack.com/api").meta({ manual: true }).describe("For a proxy."),
  ...networkFields(),
});

const target = z.string().trim().min(1, "is empty");

const blocksEntry = z.looseObject({ keep: z.enum(["first", "last"]).optional() });

export const slackOptions = z
  .strictObject({
    channel: target.optional().describe("A channel ID, or `#name`."),
    user: target.optional().describe("A user ID, for a direct message."),
    message: z
      .string()
      .optional()
      .meta({ entities: true })
      .describe("Text posted with a file output, in Slack's own markup."),
    blocks: z
      .array(blocksEntry)
      .optional()
      .meta({ components: true, markupTypes: ["mrkdwn", "markdown"] })
      .describe("Block Kit blocks and components."),
    files_in: z.enum(["thread", "message"]).default("thread").describe("With `blocks`: where files are posted."),
  })
  .refine(({ channel, user }) => !(channel && user), {
    path: ["user"],
    message: "cannot be set together with `channel`",
  });

export function noChannel(): DreError {
  const hint = "Set `channel` or `user` on the destination entry, or `channel` in the profile.";
  return new DreError("The Slack post has no channel.", { code: "invalid-destination-option", kind: "config", hint });
}

export type SlackFields = z.output<typeof slackFields>;
export type SlackOptions = z.output<typeof slackOptions>;

/** An entry of `blocks` as it arrives in a delivery. `keep` says which of too many points a chart shows. */
export type BlocksEntry = RenderedComponent & { readonly keep?: "first" | "last" };
