import { writeFileSync } from "node:fs";
import { join, normalize } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../testkit/src/host.js";
import { pathBelow, readSource } from "../src/config/files.js";

const LIMIT = 16 << 20;

function readBack(text) {
  const path = join(tempDir(), "a.sql");
  writeFileSync(path, text);
  return readSource(path, "a.sql");
}

test("a source is read whole at any size up to the limit, with nothing of the one before", () => {
  for (const size of [65_535, 65_536, 65_537, 262_144, 262_145, LIMIT, 2]) {
    const text = `${String(size % 10).repeat(size - 2)}é`;
    expect(readBack(text) === text, `${size} bytes`).toBe(true);
  }
  expect(() => readBack("x".repeat(LIMIT + 1))).toThrow("16 MB");
  expect(readBack("")).toBe("");
});

test.each([
  ["/a/b", "/a/b/c/d", "c/d"],
  ["/a/b", "/a/b", ""],
  ["/a/b", "/a/bc/d", undefined],
  ["/a/b/", "/a/b/c", "c"],
  ["/", "/a", "a"],
])("from %s, the way down to %s is %s", (folder, path, way) => {
  expect(pathBelow(normalize(folder), normalize(path))).toBe(way);
});
