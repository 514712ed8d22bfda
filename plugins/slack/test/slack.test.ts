import {
  asMessageData,
  describeDestination,
  FaultProxy,
  fileFixture,
  messageFixture,
  parseSettings,
  testSender,
} from "@dre/testkit";
import { describe, expect, test } from "vitest";
import { slack } from "../src/index.js";
import { mockSlack } from "./slack-mock.js";

const fieldsFor = (url: string) => ({ token: "xoxb-right", channel: "C001", api_url: `${url}/api` });
const note = (options = {}, text = "x") => ({ options, message: messageFixture("T", text) });
const report = (options = {}) => ({ options, files: [fileFixture("a.csv", "1"), fileFixture("b.csv", "2")] });
const refusing = (error: string, rest = {}) => ({ json: { ok: false, error, ...rest } });
const throttled = (seconds: number) => ({ status: 429, headers: { "retry-after": String(seconds) } });

async function setUp(own = {}) {
  const mock = await mockSlack();
  return { ...mock, ...testSender(slack, { ...fieldsFor(mock.url), ...own }) };
}

describeDestination(slack, {
  faults: ["network", "credentials", "throttling"],
  async receiver() {
    const { port, posts, files } = await mockSlack();
    const proxy = await FaultProxy.start(port);
    const messages = () => posts.map(({ text, initial_comment }) => text ?? initial_comment ?? "");
    return { proxy, files, messages, fields: fieldsFor(proxy.url), wrongCredentials: { token: "xoxb-wrong-secret" } };
  },
});

describe("posts", () => {
  test("a message is written in Slack's markup", async () => {
    const { deliver, posts } = await setUp();
    const { location } = await deliver(
      note({ message: "unused" }, "**x** *y* `a<b`\n- [t & u](https://x.test/?a=1&b=2)"),
    );
    expect(posts).toMatchObject([
      { channel: "C001", text: "*T*\n*x* _y_ `a&lt;b`\n• <https://x.test/?a=1&amp;b=2|t &amp; u>" },
    ]);
    expect(location).toBe("slack:C001/1.0");
  });

  test("data and titles make no mention, link, quote or markup", async () => {
    const { deliver, posts } = await setUp();
    await deliver({ message: messageFixture("<!here>", asMessageData("> <!channel> <https://x.test|a> @here ~b~")) });
    expect(posts[0]!.text!.replaceAll("\u200b", "·")).toBe(
      "*&lt;!here&gt;*\n·&gt; &lt;!channel&gt; &lt;https://x.test|a&gt; @here ·~·b·~·",
    );
    expect(posts[0]).toMatchObject({ parse: "none", link_names: "false", unfurl_links: "false" });
  });

  test("files go in one post, with `message` unchanged, and are located by their permalinks", async () => {
    const { deliver, posts, script } = await setUp();
    script["files.info"] = [refusing("missing_scope")];
    const { location } = await deliver(report({ message: "<!here> *ready*" }));
    expect(posts).toMatchObject([{ channel_id: "C001", initial_comment: "<!here> *ready*" }]);
    expect(location).toMatch(/^(slack:C001\/F1, https:\/\/slack.test\/F2|https:\/\/slack.test\/F1, slack:C001\/F2)$/);
  });

  test("a long message is posted with its attachments and its own file", async () => {
    const { deliver, posts, files } = await setUp();
    await deliver({ ...report(), ...note({}, "word ".repeat(1000)) });
    expect(posts).toHaveLength(1);
    expect(posts[0]!.initial_comment!.length).toBeLessThanOrEqual(4000);
    expect(Object.keys(files())).toEqual(["a.csv", "b.csv", "message.md"]);
  });

  test("an empty file is refused before any call", async () => {
    const { failure, calls } = await setUp();
    expect((await failure({ files: [fileFixture("a.csv", "")] })).message).toContain("a.csv is empty");
    expect(calls).toEqual([]);
  });
});

describe("where it goes", () => {
  test("a name on page 3 is looked up once a run, going on after a 429; an ID is not looked up", async () => {
    const { deliver, failure, posts, calls, script } = await setUp();
    await deliver(note());
    expect(calls).toEqual(["chat.postMessage"]);
    script["conversations.list"] = [undefined, throttled(600)];
    expect((await failure(report({ channel: "#finance" }))).details).toMatchObject({
      retryable: true,
      retryAfterMs: 60_000,
    });
    await deliver(report({ channel: "#finance" }));
    await deliver(note({ channel: "#Finance" }));
    expect((await failure(note({ channel: "#absent" }))).message).toContain("#absent");
    expect(posts.slice(1)).toMatchObject([{ channel_id: "C003" }, { channel: "C003" }]);
    expect(calls.filter((name) => name === "conversations.list")).toHaveLength(4);
  });

  test("a direct conversation is checked before files go to it", async () => {
    const { deliver, failure, posts } = await setUp();
    await deliver(report({ user: "U001" }));
    expect((await failure(report({ user: "U002" }))).details.hint).toContain("App Home > Show Tabs");
    expect((await failure(report({ user: "U001,U002" }))).message).toContain("not a Slack member ID");
    expect(posts).toMatchObject([{ channel_id: "D001" }]);
  });

  test("a channel that is missing, empty or in conflict never falls back", async () => {
    expect((await (await setUp({ channel: undefined })).failure(note())).message).toContain("no channel");
    await expect(parseSettings(slack.options, { channel: " " })).rejects.toThrow("channel: is empty");
    await expect(parseSettings(slack.options, { channel: "C1", user: "U1" })).rejects.toThrow("together");
  });
});

test.each([
  [refusing("missing_scope", { needed: "chat:write" }), { kind: "auth", hint: expect.stringContaining("chat:write") }],
  [refusing("not_in_channel"), { retryable: false, hint: expect.stringContaining("/invite") }],
  [refusing("internal_error"), { retryable: false, unconfirmed: true }],
  [{ status: 503 }, { retryable: true }],
  [{ status: 500 }, { retryable: false }],
])("a post that is answered %j", async (reply, details) => {
  const { failure, script, calls } = await setUp();
  script["chat.postMessage"] = [reply];
  expect((await failure(note())).details).toMatchObject(details);
  expect(calls).toHaveLength(1);
});

describe("blocks", () => {
  const section = { type: "section", text: { type: "mrkdwn", text: "Hi" } };
  const chart = (content: object, title = "Sales") => ({ type: "data_visualization", title, chart: content });
  const range = (length: number) => Array.from({ length }, (_, index) => index + 1);

  async function fitted(...blocks: object[]) {
    const { deliver, posts, host } = await setUp();
    await deliver(note({ blocks }));
    return { blocks: JSON.parse(posts[0]!.blocks!), warnings: host.warnings };
  }

  test.each([
    ["thread", "1.0"],
    ["message", undefined],
  ])("files follow under `files_in: %s`", async (files_in, thread) => {
    const { deliver, posts } = await setUp();
    const { location } = await deliver(report({ blocks: [{ blocks: [section] }], files_in }));
    expect(posts[0]).toMatchObject({ blocks: JSON.stringify([section]), text: "a.csv, b.csv" });
    expect(posts[1]!.thread_ts).toBe(thread);
    expect(location).toBe("https://slack.test/p1.0, https://slack.test/F1, https://slack.test/F2");
  });

  test("another try for the files does not post the blocks again", async () => {
    const { deliver, failure, posts, script } = await setUp();
    const delivery = { ...report({ blocks: [{ blocks: [section] }] }), id: "a1" };
    script["files.completeUploadExternal"] = [throttled(1)];
    expect((await failure(delivery)).details).toMatchObject({ retryable: true, unsettled: true });
    await deliver({ ...delivery, repeated: true });
    expect(posts.map((post) => "blocks" in post)).toEqual([true, false]);
  });

  test("keeps 50 blocks and 2 charts, and warns once of buttons", async () => {
    const pie = chart({ type: "pie", segments: [{ label: "a", value: 1 }] });
    const buttons = [{ url: "https://x.test" }, {}, {}].map((rest) => ({
      type: "actions",
      elements: [{ type: "button", ...rest }],
    }));
    const { blocks, warnings } = await fitted(
      { component: "pies.json", blocks: [pie, pie, pie] },
      { blocks: [...buttons, ...Array(60).fill(section)] },
    );
    expect(blocks).toHaveLength(50);
    expect(warnings).toEqual([
      expect.stringMatching(/block 3 \(pies.json\).* 2 charts/),
      expect.stringMatching(/block 5 \(inline\).*interactive/),
      expect.stringMatching(/block 52 \(inline\).* 50 blocks/),
    ]);
  });

  test("a pie keeps its first 12 positive segments, and one with none is left out", async () => {
    const segments = range(15).map((n) => ({ label: `s${n}`, value: n - 2 }));
    const { blocks, warnings } = await fitted({
      blocks: [chart({ type: "pie", segments }), chart({ type: "pie", segments: [] })],
    });
    expect(blocks).toEqual([chart({ type: "pie", segments: segments.slice(2, 14) })]);
    expect(warnings).toHaveLength(3);
  });

  test.each([
    [undefined, 1],
    ["last", 6],
  ])("a plot under `keep: %s` shows 20 points from point %d, with gaps as 0", async (keep, start) => {
    const data = range(25)
      .filter((n) => n !== 10)
      .map((n) => ({ label: `d${n}`, value: n }));
    const series = range(13).map((n) => ({ name: `A rather long series name ${n}`, data }));
    const axis_config = { categories: range(25).map((n) => `d${n}`), y_label: "y".repeat(60) };
    const { blocks } = await fitted({ keep, blocks: [chart({ type: "line", series, axis_config }, "t".repeat(60))] });
    const [{ title, chart: shown }] = blocks;
    expect(title).toBe(`${"t".repeat(49)}…`);
    expect(shown.series.map(({ name }) => name).slice(0, 2)).toEqual(["A rather long serie…", "A rather long seri…2"]);
    expect(shown.series).toHaveLength(12);
    expect(shown.series[0].data.map(({ value }) => value)).toEqual(
      range(20).map((n) => (n + start - 1 === 10 ? 0 : n + start - 1)),
    );
  });

  test("blocks that Slack rejects fail the delivery", async () => {
    expect((await (await setUp()).failure(note({ blocks: [{ blocks: [{ type: "nonsense" }] }] }))).message).toContain(
      "invalid_blocks",
    );
  });
});
