import { expect, test } from "vitest";
import { type FileSystem, placeFile } from "../src/plugin/index.js";

/** A server whose rename never replaces, holding `old` at a.csv. */
function server(refuses: (content: string | undefined) => boolean = () => false) {
  const files = new Map([["a.csv", "old"]]);
  const fileSystem: FileSystem = {
    makeFolders: async () => {},
    upload: async (localPath, path) => Boolean(files.set(path, localPath)),
    remove: async (path) => void files.delete(path),
    async rename(from, to) {
      if (files.has(to)) return false;
      if (refuses(files.get(from))) throw new Error("Refused.");
      files.set(to, files.get(from)!);
      return files.delete(from);
    },
  };
  const file = { path: "new", name: "a.csv", size: 3, mediaType: "text/csv" };
  const place = () =>
    placeFile("test", fileSystem, {
      id: "a1",
      path: "a.csv",
      files: [file],
      options: { if_exists: "overwrite", atomic: true },
    });
  return { files, place };
}

test("a file is replaced on a server that cannot do so in one step", async () => {
  const { files, place } = server();
  await place();
  expect([...files]).toEqual([["a.csv", "new"]]);
});

test("the old file is put back when the new one is refused", async () => {
  const { files, place } = server((content) => content === "new");
  await expect(place()).rejects.toThrow("Refused.");
  expect([...files]).toEqual([["a.csv", "old"]]);
});
