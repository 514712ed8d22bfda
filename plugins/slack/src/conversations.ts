import { DreError, type Host } from "@dre/core/plugin";
import { type SlackApi, slackErrorOf } from "./api.js";
import { noChannel, type SlackFields, type SlackOptions } from "./settings.js";

const ID = /^[CDG][A-Z0-9]{2,}$/;

/** The channels seen so far in this run. It outlives a failure, so a retry after a 429 goes on from the same page. */
class ChannelDirectory {
  private readonly ids = new Map<string, string>();
  private cursor: string | undefined;
  private complete = false;
  private reading: Promise<void> | undefined;

  async find(name: string, api: SlackApi): Promise<string | undefined> {
    while (!this.ids.has(name) && !this.complete)
      await (this.reading ??= this.readPage(api).finally(() => (this.reading = undefined)));
    return this.ids.get(name);
  }

  private async readPage(api: SlackApi): Promise<void> {
    const query = { types: "public_channel,private_channel", exclude_archived: true, limit: 999, cursor: this.cursor };
    const { channels = [], response_metadata } = await api.prepare((client) => client.conversations.list(query));
    for (const { name, id } of channels) this.ids.set(name!, id!);
    this.cursor = response_metadata?.next_cursor;
    this.complete = !this.cursor;
  }
}

/** The ID of the channel or direct conversation that a delivery goes to. */
export async function conversationFor(
  options: SlackOptions,
  fields: SlackFields,
  api: SlackApi,
  host: Host,
): Promise<string> {
  const { user, channel = fields.channel?.trim() } = options;
  const workspace = `${fields.api_url} ${fields.token}`;
  if (user) return host.shared(`slack: ${workspace} ${user}`, () => directConversation(user, api));
  if (!channel) throw noChannel();
  if (ID.test(channel)) return channel;
  const directory = await host.shared(`slack: ${workspace}`, async () => new ChannelDirectory());
  const id = await directory.find(channel.replace(/^#/, "").toLowerCase(), api);
  if (id) return id;
  const hint = "Check the name. The bot sees a private channel only once it is in it: /invite @<bot>.";
  throw new DreError(`The bot sees no Slack channel named ${channel}.`, { kind: "delivery", hint });
}

async function directConversation(user: string, api: SlackApi): Promise<string> {
  // A list would open a group conversation.
  if (!/^[A-Z0-9]+$/.test(user))
    throw new DreError(`"${user}" is not a Slack member ID.`, { kind: "config", hint: "Use one such as U012AB3CD." });
  const { channel } = await api.prepare((client) => client.conversations.open({ users: user }));
  // With the app's Messages tab off, Slack accepts a file and discards it. A post without text tells, and shows nothing.
  await api
    .prepare((client) => client.apiCall("chat.postMessage", { channel: channel!.id }))
    .catch((failure: unknown) => (slackErrorOf(failure) === "no_text" ? undefined : Promise.reject(failure)));
  return channel!.id!;
}
