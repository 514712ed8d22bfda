import { execFileSync } from "node:child_process";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { types } from "@dre/core/plugin";
import { describeNeeding, pythonWith, testHost } from "@dre/testkit";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { packNow } from "../src/package/compressor.js";
import { joinCrcs } from "../src/package/crc.js";
import { writeZip } from "../src/package/zip.js";
import { saved, table, write } from "./support.js";

test("a cancelled run stops the workbook", async () => {
  const host = testHost();
  host.abort();
  await expect(write(table({ n: types.int32 }, [[1]]), {}, host)).rejects.toThrow(/abort/i);
});

test("even the smallest parts are deflate streams, whose end a reader can find without their size", async () => {
  const methods = new Set();
  const filter = ({ compression }) => Boolean(methods.add(compression));
  const parts = unzipSync(await write(table({ text: types.text }, [["one"]])), { filter });
  expect([...methods]).toEqual([8]);
  expect(Buffer.from(parts["xl/sharedStrings.xml"]).toString()).toMatch(/<t>one<\/t><\/si><\/sst>$/);
});

const python = pythonWith("zipfile");

/** Each entry's size and the zip version that it asks for, once Python has checked every checksum. */
function entriesOf(bytes) {
  const script = `import json, sys, zipfile
archive = zipfile.ZipFile(sys.argv[1])
assert archive.testzip() is None
print(json.dumps({entry.filename: [entry.file_size, entry.extract_version] for entry in archive.infolist()}))`;
  return JSON.parse(execFileSync(python.path, ["-c", script, saved(bytes)], { encoding: "utf8" }));
}

describeNeeding([python], "xlsx zips in Python", () => {
  test("a sheet that went through temporary files is whole", async () => {
    let seed = 1;
    const noise = () => (seed = (seed * 48_271) % 2_147_483_647).toString(36);
    const rows = Array.from({ length: 26_000 }, () => [Array.from({ length: 500 }, noise).join("")]);
    const bytes = await write(table({ text: types.text }, rows));
    expect(bytes.length).toBeGreaterThan(48 << 20);
    expect(entriesOf(bytes)["xl/worksheets/sheet1.xml"][0]).toBeGreaterThan(60e6);
  });

  test("only a part over 4 GB uses Zip64", async () => {
    const chunk = Buffer.alloc(16 << 20);
    const pieces = Array(257).fill(deflateRawSync(chunk, { finishFlush: constants.Z_SYNC_FLUSH }));
    const chunkCrc = crc32(chunk);
    const crc = pieces.reduce((joined) => joinCrcs(joined, chunkCrc, chunk.length), 0);
    const large = { crc, size: pieces.length * chunk.length, pieces: [...pieces, deflateRawSync("")] };
    const written = [];
    const sink = { write: async (bytes) => void written.push(Buffer.from(bytes)) };
    await writeZip(Object.entries({ large, small: packNow(Buffer.from("abc")) }), sink, testHost().signal);
    const zip = Buffer.concat(written);
    expect(entriesOf(zip)).toEqual({ large: [large.size, 45], small: [3, 20] });
    expect(zip.readUInt16LE(4)).toBe(45);
  });
});
