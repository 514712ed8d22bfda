import { expect, test } from "vitest";
import type { Subject } from "./subject.js";

export function testPlacement(type: string, exclusiveCreate: boolean, start: () => Promise<Subject>): void {
  test("creates folders, takes an empty file, and replaces a file by default", async () => {
    const { sender, file, texts } = await start();
    const { deliver } = sender();
    await deliver(file("2026/q1/a.csv", "a long first version"));
    const { location } = await deliver(file("2026/q1/a.csv", "second"));
    await deliver(file("2026/empty.csv", ""));
    expect(location).toMatch(/2026.q1.a\.csv$/);
    expect(await texts()).toEqual({ "2026/q1/a.csv": "second", "2026/empty.csv": "" });
  });

  test("`if_exists: error` fails on a taken name and keeps the old file", async () => {
    const { sender, file, texts } = await start();
    const { deliver, failure } = sender();
    await deliver(file("a.csv", "old", { if_exists: "error" }));
    for (const repeated of [false, true]) {
      const { details } = await failure({ ...file("a.csv", "new", { if_exists: "error" }), repeated });
      expect(details.code).toBe(`${type}/file-exists`);
      expect(details.retryable).toBeFalsy();
    }
    expect(await texts()).toEqual({ "a.csv": "old" });
  });

  test("`if_exists: number` keeps every copy, and reports the name used", async () => {
    const { sender, file, texts } = await start();
    const { deliver } = sender();
    await deliver(file("a.csv", "1", { if_exists: "number" }));
    await deliver(file("a.csv", "1", { if_exists: "number" }));
    expect((await deliver(file("a.csv", "3", { if_exists: "number" }))).location).toMatch(/a_3\.csv$/);
    expect(await texts()).toEqual({ "a.csv": "1", "a_2.csv": "1", "a_3.csv": "3" });
  });

  if (!exclusiveCreate) return;
  test("of runs that race under `if_exists: error`, exactly one wins", async () => {
    const { sender, file, texts } = await start();
    const contents = ["a", "b", "c", "d"].map((letter) => letter.repeat(200_000));
    const outcomes = await Promise.allSettled(
      contents.map((content) => sender().deliver(file("a.csv", content, { if_exists: "error" }))),
    );
    const winners = contents.filter((_, index) => outcomes[index]!.status === "fulfilled");
    const losers = outcomes.filter((outcome) => outcome.status === "rejected");
    expect(winners).toHaveLength(1);
    for (const { reason } of losers) expect(reason).toMatchObject({ details: { code: `${type}/file-exists` } });
    expect(await texts()).toEqual({ "a.csv": winners[0] });
  });
}

export function testTemporaryNames(start: () => Promise<Subject>): void {
  test("`temp_dir` is created, and left empty", async () => {
    const { sender, file, texts } = await start();
    await sender().deliver(file("out/a.csv", "x", { temp_dir: "../staging" }));
    expect(await texts()).toEqual({ "out/a.csv": "x" });
  });

  test("`atomic: false` honours `if_exists` too", async () => {
    const { sender, file, texts } = await start();
    const { deliver, failure } = sender();
    await deliver(file("a.csv", "a long first version", { atomic: false }));
    await deliver(file("a.csv", "1", { atomic: false }));
    await deliver(file("a.csv", "2", { atomic: false, if_exists: "number" }));
    expect((await failure(file("a.csv", "3", { atomic: false, if_exists: "error" }))).details.code).toMatch(/exists$/);
    expect(await texts()).toEqual({ "a.csv": "1", "a_2.csv": "2" });
  });
}
