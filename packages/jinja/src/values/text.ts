import { checkTextLength, type Position } from "../errors.js";

/** A stretch of text that came from outside the template. */
export interface DataSpan {
  readonly start: number;
  readonly end: number;
  /** Where it was first printed. */
  readonly at?: Position | undefined;
}

/** Text that carries more than its characters. Most text is a plain string. */
export class MarkedText {
  constructor(
    readonly text: string,
    /** Already escaped, so it prints as it is. */
    readonly safe: boolean,
    readonly spans: readonly DataSpan[] = [],
  ) {}
}

export type Text = string | MarkedText;
export type Escape = (text: string) => string;

export function isText(value: unknown): value is Text {
  return typeof value === "string" || value instanceof MarkedText;
}

export function plain(text: Text): string {
  return typeof text === "string" ? text : text.text;
}

export function isSafe(value: unknown): boolean {
  return value instanceof MarkedText && value.safe;
}

export function safeText(text: string): Text {
  return new MarkedText(text, true);
}

/** Marks text as data, so that the host can see where it lands. Only text that could end a quotation or a comment, or start a mention, needs it. */
export function dataText(text: string): Text {
  return /['"`\\$<@\r\n]|\*\//.test(text) ? new MarkedText(text, false, [{ start: 0, end: text.length }]) : text;
}

/** Text made from `source` without escaping it, such as another case or a part: data stays data. */
export function derivedText(source: Text, text: string): Text {
  if (typeof source === "string") return text;
  if (source.safe || text.length === source.text.length) return new MarkedText(text, source.safe, source.spans);
  return dataText(text);
}

/** The text with each stretch of data in it rewritten. */
export function withDataRewritten(text: Text, rewrite: Escape | undefined): Text {
  if (!rewrite || typeof text === "string" || text.safe) return text;
  let [rewritten, done] = ["", 0];
  for (const { start, end } of text.spans) {
    rewritten += text.text.slice(done, start) + rewrite(text.text.slice(start, end));
    done = end;
  }
  return rewritten + text.text.slice(done);
}

/** Joins text, keeping track of the data in it. */
export class TextBuilder {
  private text = "";
  private readonly spans: DataSpan[] = [];

  append(piece: Text, at?: Position): undefined {
    const offset = this.text.length;
    checkTextLength(offset + plain(piece).length);
    this.text += plain(piece);
    if (typeof piece === "string") return;
    for (const span of piece.spans)
      this.spans.push({ start: offset + span.start, end: offset + span.end, at: span.at ?? at });
  }

  finish(safe = false): Text {
    return safe || this.spans.length > 0 ? new MarkedText(this.text, safe, this.spans) : this.text;
  }
}

/** When any piece is safe, the others are escaped and the whole is safe. */
export function joinText(pieces: readonly Text[], escape: Escape | undefined): Text {
  const escaping = escape !== undefined && pieces.some(isSafe);
  const builder = new TextBuilder();
  for (const piece of pieces) builder.append(escaping && !isSafe(piece) ? escape(plain(piece)) : piece);
  return builder.finish(escaping);
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

export const escapeHtml: Escape = (text) => text.replace(/[&<>"']/g, (character) => ENTITIES[character]!);

/** Python counts code points, where JavaScript counts UTF-16 units. */
export function charactersOf(text: string): string | string[] {
  return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
}
