import { type Channel, type Delivery, DreError, type Host, type Receipt, toDreError } from "@dre/core/plugin";
import type { Block } from "@slack/web-api";
import { SlackApi } from "./api.js";
import { conversationFor } from "./conversations.js";
import { type Post, postFor, slackText } from "./post.js";
import type { SlackFields, SlackOptions } from "./settings.js";

interface Uploaded {
  readonly id: string;
  readonly title: string;
}

/** A link is a courtesy: the post has arrived with or without it. */
const orNothing = <T>(lookUp: Promise<T>) => lookUp.catch(() => undefined);

export class SlackChannel implements Channel<SlackOptions> {
  private readonly api: SlackApi;

  constructor(
    private readonly fields: SlackFields,
    private readonly host: Host,
  ) {
    this.api = new SlackApi(fields, host);
  }

  async deliver(delivery: Delivery<SlackOptions>): Promise<Receipt> {
    const post = postFor(delivery, this.host);
    const channel = await conversationFor(delivery.options, this.fields, this.api, this.host);
    // Uploads show nothing, so they go first: a failure among them can be tried again from the start.
    const uploaded: Uploaded[] = [];
    for (const file of post.files) uploaded.push(await this.api.upload(file));

    if (post.blocks.length > 0)
      return { location: (await this.postBlocks(channel, post, uploaded, delivery)).join(", ") };
    if (uploaded.length > 0)
      return { location: (await this.share(channel, uploaded, { initial_comment: post.text })).join(", ") };
    return { location: `slack:${channel}/${await this.postMessage(channel, post)}` };
  }

  close(): Promise<void> {
    return this.api.close();
  }

  private async postBlocks(
    channel: string,
    post: Post,
    uploaded: Uploaded[],
    { id, options }: Delivery<SlackOptions>,
  ): Promise<string[]> {
    // Remembered for the run, so that another try for the files does not post the blocks again.
    const ts = await this.host.shared(`slack: post of ${id}`, () => this.postMessage(channel, post));
    const thread = options.files_in === "thread" ? { thread_ts: ts } : {};
    const links =
      uploaded.length === 0
        ? []
        : await this.share(channel, uploaded, thread).catch((cause: unknown) => {
            const { message, details } = toDreError(cause);
            throw new DreError(`The blocks were posted, but not their files. ${message}`, {
              ...details,
              [details.retryable ? "unsettled" : "unconfirmed"]: true,
              cause,
            });
          });
    const found = await orNothing(this.api.prepare((client) => client.chat.getPermalink({ channel, message_ts: ts })));
    return [found?.permalink ?? `slack:${channel}/${ts}`, ...links];
  }

  private async postMessage(channel: string, { text, blocks, files }: Post): Promise<string> {
    const content = {
      text: text ?? slackText.escape(files.map(({ name }) => name).join(", ")),
      ...(blocks.length > 0 && { blocks: blocks as Block[] }),
    };
    // These keep a bare name or address in the data from becoming a mention, a link or a preview.
    const inert = { parse: "none", link_names: false, unfurl_links: false, unfurl_media: false } as const;
    return (await this.api.post((client) => client.chat.postMessage({ channel, ...content, ...inert }))).ts!;
  }

  /** Posts the uploaded files, and returns their permalinks. */
  private async share(
    channel: string,
    uploaded: Uploaded[],
    placing: { initial_comment?: string; thread_ts?: string },
  ): Promise<string[]> {
    const request = { files: uploaded as [Uploaded], channel_id: channel, ...placing };
    const { files = [] } = await this.api.post((client) => client.files.completeUploadExternal(request));
    const linkTo = async (id: string) =>
      files.find((file) => file.id === id)?.permalink ??
      (await orNothing(this.api.prepare((client) => client.files.info({ file: id }))))?.file?.permalink ??
      `slack:${channel}/${id}`;
    return Promise.all(uploaded.map(({ id }) => linkTo(id)));
  }
}
