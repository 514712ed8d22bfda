// BigQuery and Snowflake send results as JSON. Parsing it would make a string or an object for every cell, so this
// only notes where each cell's bytes lie.
import { DreError } from "@dre/core/plugin";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const SPACE = 0x20;
const LETTER_N = 0x6e;
/** `[` and `]` differ from `{` and `}` in this bit alone. */
const BRACE_BIT = 0x20;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const USUAL_CELL_BYTES = 12;

export const NULL_CELL = -1;

/** One page of JSON, read from left to right. Reading a cell overwrites its escapes with what they stand for. */
export class CellScanner {
  /** Each cell's start and end, row after row. A NULL starts at `NULL_CELL`. */
  spans: Int32Array;
  cellCount = 0;
  private at = 0;

  constructor(readonly bytes: Buffer) {
    this.spans = new Int32Array(2 * Math.ceil((bytes.length + 1) / USUAL_CELL_BYTES));
  }

  get ended(): boolean {
    return this.peek() === undefined;
  }

  /** Passes over `text` if it comes next. Space may stand before any of its characters. */
  take(text: string): boolean {
    const start = this.at;
    for (let index = 0; index < text.length; index++, this.at++) {
      const wanted = text.charCodeAt(index);
      if (this.bytes[this.at] === wanted || this.peek() === wanted) continue;
      this.at = start;
      return false;
    }
    return true;
  }

  expect(text: string): void {
    if (!this.take(text)) throw damaged();
  }

  /** Notes a string's text, a null, or the JSON of anything else. */
  cell(): void {
    const first = this.peek();
    const start = this.at;
    if (first === QUOTE) return this.note(start + 1, this.passString() ? this.unescape(start) : this.at - 1);
    this.passValue();
    this.note(first === LETTER_N ? NULL_CELL : start, this.at);
  }

  parseValue(): unknown {
    const start = this.at;
    this.passValue();
    return JSON.parse(this.bytes.toString("utf8", start, this.at));
  }

  parseKey(): string {
    if (this.peek() !== QUOTE) throw damaged();
    const start = this.at;
    this.passString();
    const key = this.bytes.toString("utf8", start + 1, this.at - 1);
    this.expect(":");
    return key;
  }

  private peek(): number | undefined {
    while (this.at < this.bytes.length && this.bytes[this.at]! <= SPACE) this.at++;
    return this.bytes[this.at];
  }

  private note(start: number, end: number): void {
    const index = this.cellCount++ * 2;
    if (index === this.spans.length) {
      const larger = new Int32Array(index * 2);
      larger.set(this.spans);
      this.spans = larger;
    }
    this.spans[index] = start;
    this.spans[index + 1] = end;
  }

  /** True when the string has an escape. */
  private passString(): boolean {
    const { bytes } = this;
    let escaped = false;
    for (let at = this.at + 1; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        this.at = at + 1;
        return escaped;
      }
      if (byte !== BACKSLASH) continue;
      escaped = true;
      at++;
    }
    throw damaged();
  }

  /** Gives the text's new end. No escape is shorter than its character. */
  private unescape(quoteAt: number): number {
    const text = JSON.parse(this.bytes.toString("utf8", quoteAt, this.at)) as string;
    return quoteAt + 1 + this.bytes.write(text, quoteAt + 1);
  }

  private passValue(): void {
    for (let depth = 0; this.at < this.bytes.length; ) {
      const byte = this.bytes[this.at]!;
      const closes = (byte | BRACE_BIT) === CLOSE_BRACE;
      if (depth === 0 && (closes || byte === COMMA)) return;
      if (byte === QUOTE) this.passString();
      else this.at++;
      if (closes) depth--;
      else if ((byte | BRACE_BIT) === OPEN_BRACE) depth++;
    }
    throw damaged();
  }
}

export function damaged(): DreError {
  return new DreError("A page of the result arrived damaged or cut short.", { kind: "connection" });
}
