import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { Spool } from "../src/package/spool.js";

const MEGABYTE = 1 << 20;
const OPEN_FILES = "/proc/self/fd";

const keepMegabytes = (spool, first, count) =>
  Promise.all(Array.from({ length: count }, (_, index) => spool.keep(Buffer.alloc(MEGABYTE, first + index))));

async function expectPiece(piece, filling) {
  const bytes = typeof piece === "function" ? await piece() : piece;
  expect(Buffer.alloc(MEGABYTE, filling).equals(bytes)).toBe(true);
}

const openSpoolFiles = () =>
  readdirSync(OPEN_FILES).filter(
    (name) => existsSync(`${OPEN_FILES}/${name}`) && readlinkSync(`${OPEN_FILES}/${name}`).includes("dre-xlsx-"),
  ).length;

test("pieces come back in any order, also those kept after others were read", async () => {
  const spool = new Spool();
  const pieces = await keepMegabytes(spool, 0, 60);
  for (let index = 59; index >= 45; index--) await expectPiece(pieces[index], index);
  const later = await keepMegabytes(spool, 100, 3);
  for (let index = 0; index < 45; index++) await expectPiece(pieces[index], index);
  for (const [index, piece] of later.entries()) await expectPiece(piece, 100 + index);
  await spool.close();
});

test.runIf(existsSync(OPEN_FILES))("a file goes once it is read back, and the rest go at the close", async () => {
  const spool = new Spool();
  const pieces = await keepMegabytes(spool, 0, 56);
  expect(openSpoolFiles()).toBe(3);
  for (let index = 0; index < 44; index++) await expectPiece(pieces[index], index);
  expect(openSpoolFiles()).toBe(2);
  await spool.close();
  expect(openSpoolFiles()).toBe(0);
});
