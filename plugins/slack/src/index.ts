import { defineDestination, definePlugin } from "@dre/core/plugin";
import { slackText } from "./post.js";
import { noChannel, slackFields, slackOptions } from "./settings.js";

export const slack = defineDestination({
  name: "slack",
  fields: slackFields,
  options: slackOptions,
  files: "together",
  messages: { limit: slackText.limit },
  check({ channel }, optionKeys) {
    if (!channel?.trim() && !optionKeys.has("channel") && !optionKeys.has("user")) throw noChannel();
  },
  async open(fields, host) {
    const { SlackChannel } = await import("./channel.js");
    return new SlackChannel(fields, host);
  },
});

export default definePlugin({ destinations: [slack] });
