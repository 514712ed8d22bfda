// The packets of the MySQL protocol that a session uses once it has signed in.
import type { Link } from "@dre/wire";

export const HEADER_BYTES = 4;
/** A payload this long goes on in the next packet. */
export const MAX_PAYLOAD = 0xff_ffff;
export const [OK, EOF, ERROR] = [0x00, 0xfe, 0xff];

function packets(command: number, body: Buffer): Buffer {
  const payload = Buffer.concat([Buffer.of(command), body]);
  const pieces = [];
  for (let at = 0, sequence = 0; at <= payload.length; at += MAX_PAYLOAD, sequence++) {
    const piece = payload.subarray(at, at + MAX_PAYLOAD);
    pieces.push(uint32(piece.length + (sequence % 256) * 2 ** 24), piece);
  }
  return Buffer.concat(pieces);
}

function uint32(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer);
}

export const commands = {
  quit: packets(0x01, Buffer.alloc(0)),
  query: (sql: string) => packets(0x03, Buffer.from(sql)),
  prepare: (sql: string) => packets(0x16, Buffer.from(sql)),
  /** With no cursor, and once. */
  execute: (statementId: number) => packets(0x17, Buffer.concat([uint32(statementId), Buffer.of(0), uint32(1)])),
  /** It has no reply. */
  close: (statementId: number) => packets(0x19, uint32(statementId)),
};

export function payloadSize(view: DataView, at: number): number {
  return view.getInt32(at, true) & MAX_PAYLOAD;
}

/** The next packet's payload, valid until the link is next read. */
export async function readPacket(link: Link): Promise<Buffer> {
  await link.need(HEADER_BYTES);
  const size = payloadSize(link.view, link.at);
  await link.need(HEADER_BYTES + size);
  link.at += HEADER_BYTES + size;
  return link.bytes.subarray(link.at - size, link.at);
}

/** How many bytes a length-encoded integer takes, from its first. */
export function lengthBytes(first: number): number {
  return first < 0xfb ? 1 : first === 0xfc ? 3 : first === 0xfd ? 4 : 9;
}

export function lengthAt(bytes: Buffer, at: number): number {
  const first = bytes[at]!;
  return first < 0xfb ? first : bytes.readUIntLE(at + 1, Math.min(lengthBytes(first) - 1, 6));
}

/** The server's status flags, from an OK or EOF packet. */
export function statusOf(packet: Buffer): number {
  if (packet[0] === EOF) return packet.readUInt16LE(3);
  const insertIdAt = 1 + lengthBytes(packet[1]!);
  return packet.readUInt16LE(insertIdAt + lengthBytes(packet[insertIdAt]!));
}

export interface Field {
  readonly name: string;
  readonly typeId: number;
  /** The width of its longest value as text. */
  readonly length: number;
  readonly scale: number;
  readonly isUnsigned: boolean;
  readonly isBinary: boolean;
  /** MariaDB's JSON is text, with a mark. */
  readonly isMarkedJson: boolean;
}

const UNSIGNED_FLAG = 0x20;
const BINARY_CHARSET = 63;
const FIXED_PART_BYTES = 13;

export function fieldOf(definition: Buffer): Field {
  // Catalog, schema, table, original table, name, original name and, from MariaDB, further facts about the type.
  const texts = [];
  const fixedAt = definition.length - FIXED_PART_BYTES;
  for (let at = 0; at < fixedAt; ) {
    const start = at + lengthBytes(definition[at]!);
    at = start + lengthAt(definition, at);
    texts.push(definition.toString("utf8", start, at));
  }
  return {
    name: texts[4]!,
    isBinary: definition.readUInt16LE(fixedAt + 1) === BINARY_CHARSET,
    length: definition.readUInt32LE(fixedAt + 3),
    typeId: definition[fixedAt + 7]!,
    isUnsigned: (definition.readUInt16LE(fixedAt + 8) & UNSIGNED_FLAG) !== 0,
    scale: definition[fixedAt + 10]!,
    isMarkedJson: texts[6]?.includes("\x01\x04json") === true,
  };
}
