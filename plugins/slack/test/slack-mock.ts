import { mockHttp } from "@dre/testkit";
import * as z from "zod";

const label = z.string().max(20);
const title = z.string().max(50);
const point = z.strictObject({ label, value: z.number() });
const distinct = (names: string[]) => new Set(names).size === names.length;
const pie = z.strictObject({
  type: z.literal("pie"),
  segments: z
    .array(point.refine(({ value }) => value > 0))
    .min(1)
    .max(12),
});
const plot = z
  .strictObject({
    type: z.enum(["bar", "area", "line"]),
    series: z
      .array(z.strictObject({ name: label, data: z.array(point).min(1).max(20) }))
      .min(1)
      .max(12),
    axis_config: z.strictObject({
      categories: z.array(label).refine(distinct),
      x_label: title.optional(),
      y_label: title.optional(),
    }),
  })
  .refine(({ series }) => distinct(series.map(({ name }) => name)))
  .refine(({ series, axis_config }) =>
    series.every(({ data }) => data.map((one) => one.label).join() === axis_config.categories.join()),
  );
const blockList = z
  .array(
    z.union([
      z.strictObject({ type: z.literal("data_visualization"), title, chart: z.union([pie, plot]) }),
      z.looseObject({ type: z.enum(["section", "divider", "actions"]) }),
    ]),
  )
  .max(50)
  .refine((blocks) => blocks.filter(({ type }) => type === "data_visualization").length <= 2);

const pages = [[{ name: "general", id: "C001" }], [{ name: "closed", id: "C002" }], [{ name: "finance", id: "C003" }]];

/** The Web API methods that DRE calls. The bot is in every channel but C002, and U002 has the Messages tab off. */
export async function mockSlack() {
  const posts: Record<string, string>[] = [];
  const uploads = new Map<string, { name: string; length: number; bytes?: Buffer; shared?: boolean }>();
  const calls: string[] = [];
  /** Replies to give in place of the next calls of a method. Undefined lets one through. */
  const script: Record<string, unknown[]> = {};
  const channelProblem = (id = "") =>
    id === "C002" ? "not_in_channel" : /^(C00[13]|D00[12])$/.test(id) ? undefined : "channel_not_found";

  const methods: Record<string, (args: Record<string, string>, origin: string) => object | string> = {
    "conversations.list": ({ cursor = "0" }) => ({
      channels: pages[Number(cursor)],
      response_metadata: { next_cursor: cursor === "2" ? "" : String(Number(cursor) + 1) },
    }),
    "conversations.open": ({ users = "" }) =>
      /^U00[12]$/.test(users) ? { channel: { id: users.replace("U", "D") } } : "user_not_found",
    "chat.getPermalink": ({ message_ts }) => ({ permalink: `https://slack.test/p${message_ts}` }),
    "files.info": ({ file }) => ({ file: { permalink: `https://slack.test/${file}` } }),
    "chat.postMessage"(args) {
      if (args.channel === "D002") return "messages_tab_disabled";
      if (args.blocks && !blockList.safeParse(JSON.parse(args.blocks)).success) return "invalid_blocks";
      return channelProblem(args.channel) ?? (args.text ? { ts: `${posts.push(args)}.0` } : "no_text");
    },
    "files.getUploadURLExternal"({ filename, length }, origin) {
      const file_id = `F${uploads.size + 1}`;
      uploads.set(file_id, { name: filename!, length: Number(length) });
      return Number(length) > 0 ? { file_id, upload_url: `${origin}/upload/${file_id}` } : "invalid_arguments";
    },
    "files.completeUploadExternal"(args) {
      const files = JSON.parse(args.files!);
      const problem = files.every(({ id }) => uploads.get(id)?.bytes)
        ? channelProblem(args.channel_id)
        : "file_not_found";
      if (problem) return problem;
      for (const { id } of files) uploads.get(id)!.shared = true;
      posts.push(args);
      return { files };
    },
  };

  const server = await mockHttp(({ url, headers, body }) => {
    const [, area, name = ""] = url.pathname.split("/");
    if (area === "upload") {
      const upload = uploads.get(name)!;
      if (body.length === upload.length && !headers.authorization) upload.bytes = body;
      return { status: upload.bytes ? 200 : 400 };
    }
    calls.push(name);
    const scripted = script[name]?.shift();
    if (scripted) return scripted;
    const signedIn = headers.authorization === "Bearer xoxb-right";
    const result = signedIn
      ? methods[name]!(Object.fromEntries(new URLSearchParams(String(body))), url.origin)
      : "invalid_auth";
    return { json: typeof result === "string" ? { ok: false, error: result } : { ok: true, ...result } };
  });
  const files = () =>
    Object.fromEntries([...uploads.values()].filter(({ shared }) => shared).map(({ name, bytes }) => [name, bytes!]));
  return { ...server, posts, calls, script, files };
}
