import { describe, expect, test } from "vitest";
import { dailyHeadline, failedPayments, headlineWithWorkbook, onTheDay } from "./support/message-examples.js";
import { project, report, settings } from "./support/project.js";

const message = (sql, output) => project(report(sql, { output: { format: "message", ...output } }));
const textOf = async (sql, output) => (await message(sql, output).runOne()).output_results[0].message?.text;

test("a daily headline", async () => {
  const subject = project(dailyHeadline, onTheDay);
  const run = await subject.runOne();
  const sent = {
    title: "Revenue 2026-10-03",
    text: "Revenue yesterday: **€12,340**\n(+4.1% on the same day last week)",
  };
  expect(subject.arrived()).toMatchObject([{ ...sent, options: { channel: "#finance" } }]);
  expect(run.output_results[0].message).toEqual(sent);
  expect(run.read("r.md")).toContain(sent.text);
});

test("a headline that links to the workbook, and mails it", async () => {
  const subject = project(headlineWithWorkbook, onTheDay);
  await subject.run();
  const text = "Revenue yesterday: **€12,340**\nFull report: store://reports/daily-20261004.xlsx";
  expect(subject.arrived().map(({ label, files, ...rest }) => [label, Object.keys(files), rest.text])).toEqual([
    ["store", ["daily-20261004.xlsx"], undefined],
    ["chat", [], text],
    ["mail", ["daily-20261004.xlsx"], text],
  ]);
  expect(subject.events.filter(({ event }) => event === "query")).toHaveLength(3);
});

test("a message that goes only when it matters", async () => {
  const subject = project(failedPayments);
  const quiet = await subject.runOne({ vars: { failures: "0" } });
  expect(quiet).toMatchObject({ status: "success", outputs: [], output_results: [{ status: "skipped", when: false }] });
  expect(subject.arrived()).toEqual([]);
  await subject.run({ vars: { failures: "2" } });
  expect(subject.arrived()).toMatchObject([
    {
      title: "Failed payments 2028-03-14",
      text: "**2** payments failed:\n- acme\\_corp\\*: €1,250.50\n- Depot 2: €8.00",
    },
  ]);
});

describe("the default template", () => {
  test.each([
    ["select 12340 as revenue", "revenue: 12,340"],
    ["select 'north' as depot, 9007199254740993 as units", "depot: north\nunits: 9,007,199,254,740,993"],
  ])("%s", async (sql, text) => expect(await textOf(sql)).toBe(text));

  test("lists ten rows and counts the rest", async () => {
    const lines = (await textOf("select range as n from range(1500)")).split("\n");
    expect(lines.filter((line) => line.startsWith("- "))).toHaveLength(10);
    expect(lines.at(-1)).toMatch(/\+ 1,490 more/);
  });
});

test("results are typed, and capped by max_rows with a true count", async () => {
  const text = `{% set r = results.q %}{{ r.rows | length }} {{ r.row_count }} {{ r.columns | join('/') }} {{ r.rows[1][0] + 1 }}
{{ r.first.day.add(days=1).iso }} {{ r.first.gap is none }} {{ r.sets[-1].value }}`;
  const sql = "select range as n, date '2028-02-28' as day, null as gap from range(9)";
  expect(await textOf(sql, { text, max_rows: 2 })).toMatch(/^2 9 n\/day\/gap 2\n2028-02-29 true 0$/i);
});

test("data cannot form markup, even across two values", async () => {
  const sql = "select '[a](https://x.test) **b** `c`' as one, '(https://x.test)' as two";
  const text = "{{ results.q.first.one }}\n[label]{{ results.q.first.two }}";
  expect(await textOf(sql, { text })).toBe("\\[a\\](https://x.test) \\*\\*b\\*\\* \\`c\\`\n[label]\\(https://x.test)");
});

test("a blank text skips the message, and a file destination gets the .md", async () => {
  expect(await textOf("select 1", { text: "{% if false %}x{% endif %}\n" })).toBeUndefined();
  const subject = message("select 1", { file: "note.md", destination: { profile: "store", path: "log/" } });
  await subject.write({ "templates/note.md": "Total {{ results.q.value }}" }).run();
  expect(subject.arrived()).toMatchObject([
    { path: "log/r.md", files: { "r.md": expect.stringContaining("Total 1") } },
  ]);
});

test("the project's locale shapes numbers", async () => {
  const subject = message("select 1234.5", { text: "{{ results.q.value | number(1) }}" }).write(
    settings({ locale: "de-DE" }),
  );
  expect((await subject.runOne()).output_results[0].message.text).toBe("1.234,5");
});

test("a preview prints the message against each limit, and sends nothing", async () => {
  const subject = message("select 1", { text: "x".repeat(60), destination: { profile: "hook" } });
  await subject.run({ preview: 5 });
  expect(subject.said()).toMatch(/hook.*\b50\b/);
  expect(subject.arrived()).toEqual([]);
});

test.each([
  [{ format: "message", text: "{{ results.other.value }}" }, "invalid-output-option"],
  [{ format: "message", text: "{{ outputs.other.location }}" }, "invalid-output-option"],
  [{ format: "message", text: "{% if %}" }, "invalid-output-option"],
  [{ format: "csv", destination: { profile: "hook" } }, "invalid-destination-option"],
  [
    [{ name: "file" }, { format: "message", destination: { profile: "hook", attach: "file" } }],
    "invalid-destination-option",
  ],
  [
    [{ name: "file" }, { format: "message", destination: { profile: "store", attach: "file" } }],
    "invalid-destination-option",
  ],
  [{ format: "message", destination: { profile: "chat", attach: "absent" } }, "invalid-destination-option"],
])("validate refuses %j", async (output, code) => {
  expect(await project(report("select 1", { output })).codes()).toEqual([code]);
});

describe("components", () => {
  const sql = "select '<!channel> @here a@b.test' as note";
  const blocksOf = async (blocks, files) => {
    const subject = message(sql, { destination: { profile: "chat", blocks } }).write(files);
    const { error } = await subject.runOne();
    return error ?? subject.arrived()[0].options.blocks.flatMap((entry) => entry.blocks);
  };

  test("data stays text in markup, while the author's own mention works", async () => {
    const files = {
      "card.json": `[{"type": "mrkdwn", "text": {{ ('<!here> ' ~ results.q.value) | tojson }}},
        {"type": "mrkdwn", "text": {{ args.note | tojson }}}, {"type": "plain_text", "text": {{ args.note | tojson }}}]`,
    };
    const note = "{{ results.q.value }}";
    const blocks = await blocksOf(
      [
        { component: "card.json", with: { note } },
        { type: "mrkdwn", text: note },
      ],
      files,
    );
    const inert = "&lt;!channel> @\u200bhere a@b.test";
    expect(blocks.map(({ text }) => text)).toEqual([`<!here> ${inert}`, inert, "<!channel> @here a@b.test", inert]);
  });

  test("one that is not JSON fails with the nearby text", async () => {
    const files = { "card.json": '{"text": {{ results.q.value }}}' };
    expect(await blocksOf([{ component: "card.json" }], files)).toMatch(/not render to valid JSON, near/);
  });
});
