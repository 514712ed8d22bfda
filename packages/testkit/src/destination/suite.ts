import { readFileSync } from "node:fs";
import type { Destination } from "@dre/core/plugin";
import { describe, expect, test } from "vitest";
import { testFaults } from "./faults.js";
import { testPlacement, testTemporaryNames } from "./placement.js";
import { asMessageData, fileFixture } from "./sender.js";
import { binaryContent, type DestinationHarness, MEGABYTE, type Subject, subjectFor } from "./subject.js";

/** The tests that every destination passes. Which of them apply follows from what the destination declares. */
export function describeDestination<Fields, Options>(
  typed: Destination<Fields, Options>,
  harness: DestinationHarness,
): void {
  const destination = typed as Destination;
  const start = () => subjectFor(destination, harness);
  const options = settingsOf(destination.options);

  describe(`${destination.name} as a destination`, () => {
    test("describes every setting, and refuses an unknown option", async () => {
      const settings = [...Object.entries(settingsOf(destination.fields)), ...Object.entries(options)];
      expect(settings.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
      expect((await destination.options["~standard"].validate({ misspelt_option: 1 })).issues).toBeDefined();
    });

    test("sends nothing once the run is cancelled", async () => {
      const { sender, sample, arrived } = await start();
      const { host, deliver } = sender();
      host.abort();
      await expect(deliver(sample())).rejects.toThrow();
      expect(await arrived()).toBe(0);
    });

    if (destination.files) testFiles(destination, start);
    if (destination.messages) testMessages(destination.messages.limit, start);
    if ("if_exists" in options) testPlacement(destination.name, harness.exclusiveCreate ?? true, start);
    if ("temp_dir" in options) testTemporaryNames(start);
    testFaults(destination, "if_exists" in options, harness.faults ?? [], start);
  });
}

function settingsOf(schema: Destination["fields"]): Record<string, { description?: string }> {
  const { properties = {} } = schema["~standard"].jsonSchema.input({ target: "draft-07" });
  return properties as Record<string, { description?: string }>;
}

function testFiles(destination: Destination, start: () => Promise<Subject>): void {
  test.each([100, 18 * MEGABYTE])(
    "delivers the %d bytes of a file unchanged, and leaves the local one",
    async (size) => {
      const { sender, file, files } = await start();
      const content = binaryContent(size);
      const delivery = file("report.csv", content);
      expect((await sender().deliver(delivery)).location).not.toBe("");
      const arrived = await files();
      expect(Object.keys(arrived)).toEqual(["report.csv"]);
      expect(arrived["report.csv"]!.equals(content)).toBe(true);
      expect(readFileSync(delivery.files![0]!.path).equals(content)).toBe(true);
    },
  );

  test("keeps a name with spaces, accents and characters that URLs reserve", async () => {
    const { sender, file, texts } = await start();
    const name = "Zoë 東京 50%25 a+b&c=d #1 (it's).csv";
    await sender().deliver(file(name, "x"));
    expect(await texts()).toEqual({ [name]: "x" });
  });

  if (destination.files !== "together") return;
  test("delivers an output's files together", async () => {
    const { sender, file, texts } = await start();
    await sender().deliver({ ...file("a.csv", ""), files: [fileFixture("a.csv", "1"), fileFixture("b.csv", "2")] });
    expect(await texts()).toEqual({ "a.csv": "1", "b.csv": "2" });
  });
}

function testMessages(limit: number | undefined, start: () => Promise<Subject>): void {
  test("posts a message once, with its title and its data as typed", async () => {
    const { sender, message, receiver } = await start();
    await sender().deliver(message("Daily stock", `Sold **1,204** to ${asMessageData("Zoë 東京")}`));
    const posts = await receiver.messages!();
    expect(posts).toHaveLength(1);
    for (const text of ["Daily stock", "1,204", "Zoë 東京"]) expect(posts[0]).toContain(text);
  });

  if (limit === undefined) return;
  test("shortens a message over its limit at the end of a line, and warns", async () => {
    const { sender, message, receiver } = await start();
    const lines = Array.from({ length: limit / 4 }, (_, row) => `- row ${row} of 東京;`);
    const { deliver, host } = sender();
    await deliver(message("Long", lines.join("\n")));
    const [post = ""] = await receiver.messages!();
    const kept = post.match(/row \d+/g) ?? [];
    expect(kept.length).toBeGreaterThan(50);
    expect(post.match(/row \d+ of 東京;/g)).toHaveLength(kept.length);
    expect(post).not.toContain(lines.at(-1)!.slice(2));
    expect(post).toMatch(/shortened/i);
    expect(host.warnings).toHaveLength(1);
  });
}
