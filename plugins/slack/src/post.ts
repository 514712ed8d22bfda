import {
  asEntities,
  type ChatService,
  chatText,
  type Delivery,
  type DeliveryFile,
  DreError,
  type Host,
} from "@dre/core/plugin";
import { fitBlocks } from "./blocks.js";
import type { BlocksEntry, SlackOptions } from "./settings.js";

export const slackText: ChatService = {
  limit: 4000,
  bullet: "•",
  escape: asEntities,
  note: "Shortened. The full text is in the attached file.",
};

export interface Post {
  readonly text: string | undefined;
  readonly blocks: readonly object[];
  readonly files: readonly DeliveryFile[];
}

/** What a delivery shows in Slack, within its limits. */
export function postFor({ message, files, options }: Delivery<SlackOptions>, host: Host): Post {
  const empty = files.find(({ size }) => size === 0);
  if (empty) {
    const hint = "Keep the header row, or set `on_empty: skip` on the query.";
    throw new DreError(`${empty.name} is empty, and Slack takes no empty file.`, { kind: "delivery", hint });
  }
  const { blocks, warnings } = fitBlocks((options.blocks ?? []) as unknown as BlocksEntry[]);
  for (const warning of warnings) host.log("warn", warning);
  if (!message) return { text: options.message || undefined, blocks, files };
  const { text, shortened } = chatText(message, slackText);
  if (shortened)
    host.log("warn", "The message is over Slack's 4,000 characters: it was shortened, and attached in full.");
  return { text, blocks, files: shortened ? [...files, message.file] : files };
}
