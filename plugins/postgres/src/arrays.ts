// Respells an array's text, such as `{1,NULL}` or `[0:1]={"a b",c}`, as JSON with the numbers' own digits.
import { writeCompactJson } from "@dre/core/plugin";
import { type Decoder, type JsonWriter, json } from "@dre/wire";

export interface ArrayType {
  /** The function that prints an element. A domain shares that of the type beneath it. */
  readonly output: string;
  readonly delimiter: string;
}

const code = (character: string) => character.charCodeAt(0);
const [OPEN, CLOSE, OPEN_LIST, CLOSE_LIST] = [code("{"), code("}"), code("["), code("]")];
const [QUOTE, BACKSLASH, COMMA, SPACE] = [code('"'), code("\\"), code(","), code(" ")];
const [NINE, UPPER_N, LOWER_T, PLUS, MINUS] = [code("9"), code("N"), code("t"), code("+"), code("-")];
/** A control character becomes `\u0001`. */
const MAX_GROWTH = 6;
const CONTROL_ESCAPES = Array.from({ length: SPACE }, (_, byte) =>
  Buffer.from(JSON.stringify(String.fromCharCode(byte)).slice(1, -1)),
);
const TRUE = Buffer.from("true");
const FALSE = Buffer.from("false");
const NULL = Buffer.from("null");
const NO_MINUTES = Buffer.from(':00"');

function put(out: Uint8Array, at: number, bytes: Uint8Array): number {
  out.set(bytes, at);
  return at + bytes.length;
}

/** The server escapes quotes and backslashes as JSON does, which leaves control characters. */
const string: JsonWriter = (bytes, start, end, out, from) => {
  let at = from;
  out[at++] = QUOTE;
  for (let i = start; i < end; i++) {
    if (bytes[i]! >= SPACE) out[at++] = bytes[i]!;
    else at = put(out, at, CONTROL_ESCAPES[bytes[i]!]!);
  }
  out[at++] = QUOTE;
  return at;
};

/** JSON has no NaN or infinity. */
const number: JsonWriter = (bytes, start, end, out, at) =>
  (bytes[end - 1]! <= NINE ? writeCompactJson : string)(bytes, start, end, out, at);

const document: JsonWriter = (bytes, start, end, out, from) => {
  let at = from;
  for (let i = start; i < end; i++) out[at++] = bytes[bytes[i] === BACKSLASH ? ++i : i]!;
  return writeCompactJson(out, from, at, out, from);
};

/** The server leaves out an offset's minutes when they are zero. */
const instant: JsonWriter = (bytes, start, end, out, from) => {
  const at = string(bytes, start, end, out, from);
  return bytes[end - 3] === PLUS || bytes[end - 3] === MINUS ? put(out, at - 1, NO_MINUTES) : at;
};

const elementWriters: Readonly<Record<string, JsonWriter>> = {
  boolout: (bytes, start, _end, out, at) => put(out, at, bytes[start] === LOWER_T ? TRUE : FALSE),
  int2out: number,
  int4out: number,
  int8out: number,
  float4out: number,
  float8out: number,
  numeric_out: number,
  json_out: document,
  jsonb_out: document,
  timestamptz_out: instant,
};

function isNull(bytes: Uint8Array, start: number, end: number): boolean {
  return end - start === 4 && bytes[start] === UPPER_N && String.fromCharCode(...bytes.subarray(start, end)) === "NULL";
}

export function arrays(name: string, { output, delimiter }: ArrayType): Decoder {
  const element = elementWriters[output] ?? string;
  const separator = code(delimiter);
  const write: JsonWriter = (bytes, start, end, out, from) => {
    let at = from;
    let i = start;
    while (i < end && bytes[i] !== OPEN) i++;
    while (i < end) {
      const first = i++;
      const byte = bytes[first];
      if (byte === OPEN) out[at++] = OPEN_LIST;
      else if (byte === CLOSE) out[at++] = CLOSE_LIST;
      else if (byte === separator) out[at++] = COMMA;
      else if (byte === QUOTE) {
        while (i < end && bytes[i] !== QUOTE) i += bytes[i] === BACKSLASH ? 2 : 1;
        at = element(bytes, first + 1, i++, out, at);
      } else {
        while (i < end && bytes[i] !== separator && bytes[i] !== CLOSE) i++;
        at = isNull(bytes, first, i) ? put(out, at, NULL) : element(bytes, first, i, out, at);
      }
    }
    return at;
  };
  return json(name, write, MAX_GROWTH);
}
