import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DraftFile } from "../src/run/output/draft-file.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, writeFileSync: vi.fn(fs.writeFileSync) };
});

const large = (byte) => Buffer.alloc(1 << 20, byte);

function newPath() {
  const dir = mkdtempSync(join(tmpdir(), "dre-draft-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return join(dir, "draft");
}

test("large and small writes land in the order of the calls, even when nobody waits for them", async () => {
  const path = newPath();
  const file = new DraftFile(path);
  const parts = [Buffer.from("a"), large("b"), Buffer.from("c"), large("d"), Buffer.from("e")];
  for (const part of parts) void file.append(part);
  file.close();
  const whole = Buffer.concat(parts);
  expect(readFileSync(path).equals(whole)).toBe(true);
  expect(file.size).toBe(whole.length);
  await expect(file.append(Buffer.from("f"))).rejects.toThrow("already closed");
});

test("a write that fails also fails the later ones and the file", async () => {
  vi.mocked(writeFileSync).mockImplementationOnce(() => {
    throw new Error("no space left");
  });
  const file = new DraftFile(newPath());
  await expect(file.append(large("a"))).rejects.toThrow("no space left");
  await expect(file.append(Buffer.from("b"))).rejects.toThrow("no space left");
  expect(() => file.close()).toThrow("no space left");
});

test("a format that only writes still lets the event loop turn", async () => {
  const file = new DraftFile(newPath());
  const turned = vi.fn();
  setImmediate(turned);
  for (let megabytes = 0; megabytes < 5; megabytes++) await file.append(large("a"));
  file.close();
  expect(turned).toHaveBeenCalled();
});
