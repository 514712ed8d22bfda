// The messages of PostgreSQL's protocol, version 3, that a session uses once it has signed in.
import type { Grid, Link } from "@dre/wire";

const DATA_ROW = 0x44;
/** A type byte and a length, which counts itself. */
const HEADER_BYTES = 5;
const MAX_INT32 = 2 ** 31 - 1;

function int32s(...values: readonly number[]): Buffer {
  return Buffer.from(Int32Array.from(values).buffer).swap32();
}

function int16s(...values: readonly number[]): Buffer {
  return Buffer.from(Int16Array.from(values).buffer).swap16();
}

function message(type: string, ...parts: readonly (string | Buffer)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(`${part}\0`) : part)));
  return Buffer.concat([Buffer.from(type), int32s(body.length + 4), body]);
}

/** A statement's `name` is empty unless it has to live beside another. The portal is always the unnamed one. */
export const requests = {
  ssl: int32s(8, 80_877_103),
  cancel: (processId: number, secretKey: number) => int32s(16, 80_877_102, processId, secretKey),
  query: (sql: string) => message("Q", sql),
  parse: (sql: string, name = "") => message("P", name, sql, int16s(0)),
  describe: message("D", "S"),
  bind: (binary: readonly boolean[], name = "") =>
    message("B", "", name, int16s(0, 0, binary.length, ...binary.map(Number))),
  /** The server takes 0 for no limit. */
  execute: (limit: number) => message("E", "", int32s(limit > MAX_INT32 ? 0 : Math.max(limit, 1))),
  close: (name: string) => message("C", `S${name}`),
  copyData: (text: string) => message("d", Buffer.from(text)),
  copyDone: message("c"),
  copyFail: (reason: string) => message("f", reason),
  flush: message("H"),
  sync: message("S"),
  terminate: message("X"),
};

interface Reply {
  readonly type: string;
  /** Valid until the link is next read. */
  readonly body: Buffer;
}

/** The next message, or undefined when a row comes next, which is left for `scanRows`. */
export async function readReply(link: Link): Promise<Reply | undefined> {
  await link.need(HEADER_BYTES);
  if (link.bytes[link.at] === DATA_ROW) return undefined;
  const size = 1 + link.view.getInt32(link.at + 1);
  await link.need(size);
  const start = link.at;
  link.at += size;
  return { type: String.fromCharCode(link.bytes[start]!), body: link.bytes.subarray(start + HEADER_BYTES, link.at) };
}

export function scanRows(grid: Grid, link: Link): boolean {
  const { view, end } = link;
  const { starts, ends, hasNulls, width, capacity } = grid;
  let { at } = link;
  let row = grid.count;
  while (row < capacity && at + HEADER_BYTES <= end && view.getUint8(at) === DATA_ROW) {
    const next = at + 1 + view.getInt32(at + 1);
    if (next > end) break;
    at += HEADER_BYTES + 2;
    for (let column = 0, cell = row; column < width; column++, cell += capacity) {
      const size = view.getInt32(at);
      at += 4;
      if (size < 0) {
        starts[cell] = ends[cell] = 0;
        hasNulls[column] = 1;
      } else {
        starts[cell] = at;
        ends[cell] = at += size;
      }
    }
    at = next;
    row++;
  }
  link.at = at;
  grid.count = row;
  return at < end && view.getUint8(at) !== DATA_ROW;
}

export interface Field {
  readonly name: string;
  readonly typeId: number;
  readonly modifier: number;
}

export function fieldsOf(rowDescription: Buffer): Field[] {
  let at = 2;
  return Array.from({ length: rowDescription.readInt16BE(0) }, () => {
    const nameEnd = rowDescription.indexOf(0, at);
    const name = rowDescription.toString("utf8", at, nameEnd);
    at = nameEnd + 19;
    return {
      name,
      typeId: rowDescription.readUInt32BE(nameEnd + 7),
      modifier: rowDescription.readInt32BE(nameEnd + 13),
    };
  });
}

export interface Notice {
  readonly severity: string;
  readonly code: string;
  readonly message: string;
  readonly detail: string | undefined;
  readonly hint: string | undefined;
}

/** The body of an error or a notice. */
export function noticeOf(body: Buffer): Notice {
  const parts = new Map(
    body
      .toString()
      .split("\0")
      .map((part) => [part[0], part.slice(1)]),
  );
  const [severity = "", code = "", text = "", detail, hint] = ["V", "C", "M", "D", "H"].map((key) => parts.get(key));
  return { severity, code, message: text, detail, hint };
}
