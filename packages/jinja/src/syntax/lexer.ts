import { TemplateError } from "../errors.js";

/** The types are the ones that nunjucks' parser looks for. */
export interface Token {
  readonly type:
    | "data"
    | "block-start"
    | "block-end"
    | "variable-start"
    | "variable-end"
    | "symbol"
    | "string"
    | "int"
    | "float"
    | "comma"
    | "operator";
  readonly value: string;
  readonly lineno: number;
}

const TAG_START = /\{[{%#]/g;
const RAW_START = /\s*raw\s*(-?)\+?%\}/y;
const RAW_END = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
const SPACE = /\s*/y;
const TAG_END = { "{": /(-?)\}\}/y, "%": /([-+]?)%\}/y };
const WORDS: readonly { readonly type: Token["type"]; readonly pattern: RegExp }[] = [
  { type: "symbol", pattern: /[\p{ID_Start}_]\p{ID_Continue}*/uy },
  { type: "operator", pattern: /\*\*|\/\/|[=!<>]=|[-+*/%~[\](){}<>=.:|]/y },
  { type: "comma", pattern: /,/y },
  { type: "float", pattern: /(?<!\.)\d[\d_]*(?:(?:\.\d[\d_]*)?[eE][+-]?\d+|\.\d[\d_]*)/y },
  { type: "int", pattern: /0[xX][\da-fA-F_]+|0[oO][0-7_]+|0[bB][01_]+|\d[\d_]*/y },
];
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v", a: "\x07", "\n": "" };

/** Python's escapes. An unknown one keeps its backslash, so `'\d+'` stays a regular expression. */
function unescape(text: string): string {
  return text.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[0-7]{1,3}|[ntrbfva\n\\'"])/g,
    (_, code: string) => {
      if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
      return code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code);
    },
  );
}

/** Cuts a template into tokens, applying `-` trimming, comments and `raw` blocks on the way. */
class Lexer {
  readonly tokens: Token[] = [];
  private at = 0;

  constructor(
    private readonly source: string,
    private readonly file: string,
    private line: number,
  ) {}

  readTemplate(): void {
    for (let start = this.match(TAG_START); start; start = this.match(TAG_START)) {
      const marker = this.source[start.index + 2];
      this.readData(start.index, marker === "-");
      this.advanceTo(start.index + (marker === "-" || marker === "+" ? 3 : 2));
      if (start[0] === "{#") this.readComment();
      else if (start[0] === "{{") this.readTag("{");
      else if (!this.readRaw()) this.readTag("%");
    }
    this.readData(this.source.length, false);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.source);
  }

  /** Where a match that starts here ends, or 0. Unlike `match`, it allocates nothing. */
  private endOf(pattern: RegExp): number {
    pattern.lastIndex = this.at;
    return pattern.test(this.source) ? pattern.lastIndex : 0;
  }

  private advanceTo(end: number): void {
    for (; this.at < end; this.at++) if (this.source.charCodeAt(this.at) === 10) this.line++;
  }

  private skipSpace(): void {
    this.advanceTo(this.endOf(SPACE));
  }

  private emit(type: Token["type"], value: string, end = this.at): void {
    this.tokens.push({ type, value, lineno: this.line });
    this.advanceTo(end);
  }

  private fail(message: string, line = this.line): never {
    throw new TemplateError(message, "syntax", { file: this.file, line });
  }

  private readData(end: number, trim: boolean): void {
    const text = this.source.slice(this.at, end);
    if (text) this.emit("data", trim ? text.trimEnd() : text, end);
  }

  private closeTag(end: number, trim: boolean): void {
    this.advanceTo(end);
    if (trim) this.skipSpace();
  }

  private readComment(): void {
    const end = this.source.indexOf("#}", this.at);
    if (end < 0) this.fail("This comment has no closing #}.");
    this.closeTag(end + 2, end > this.at && this.source[end - 1] === "-");
  }

  private readRaw(): boolean {
    const start = this.match(RAW_START);
    if (!start) return false;
    this.closeTag(this.at + start[0].length, start[1] === "-");
    const end = this.match(RAW_END) ?? this.fail("This raw block has no {% endraw %}.");
    this.readData(end.index, end[1] === "-");
    this.closeTag(end.index + end[0].length, end[2] === "-");
    return true;
  }

  private readTag(kind: "{" | "%"): void {
    const [opening, closing] = [`{${kind}`, kind === "{" ? "}}" : "%}"];
    const firstLine = this.line;
    this.emit(kind === "{" ? "variable-start" : "block-start", opening);
    // Inside a dict literal, `}}` closes braces and not the tag.
    let openBraces = 0;
    for (this.skipSpace(); this.at < this.source.length; this.skipSpace()) {
      const end = openBraces > 0 && kind === "{" ? null : this.match(TAG_END[kind]);
      if (end) {
        this.emit(kind === "{" ? "variable-end" : "block-end", closing);
        return this.closeTag(this.at + end[0].length, end[1] === "-");
      }
      const character = this.source[this.at]!;
      if (character === "{") openBraces++;
      if (character === "}" && openBraces-- === 0) this.fail(`Expected ${closing} to close ${opening}.`);
      if (character === "'" || character === '"') this.readString(character);
      else this.readWord(opening);
    }
    this.fail(`This ${opening} has no closing ${closing}.`, firstLine);
  }

  private readString(quote: string): void {
    let end = this.at + 1;
    while (end < this.source.length && this.source[end] !== quote) end += this.source[end] === "\\" ? 2 : 1;
    if (end >= this.source.length) this.fail(`This string has no closing ${quote}.`);
    this.emit("string", unescape(this.source.slice(this.at + 1, end)), end + 1);
  }

  private readWord(opening: string): void {
    for (const { type, pattern } of WORDS) {
      const end = this.endOf(pattern);
      if (end) return this.emit(type, this.source.slice(this.at, end), end);
    }
    const character = String.fromCodePoint(this.source.codePointAt(this.at)!);
    const advice = /[‘’“”]/.test(character) ? " Use a straight quote." : "";
    this.fail(`Unexpected ${character} inside ${opening}.${advice}`);
  }
}

/** As in Jinja, every line ending becomes `\n`, and one final newline is dropped. */
export function tokenize(source: string, file: string, firstLine: number): Token[] {
  const text = source.replace(/\r\n?/g, "\n");
  const lexer = new Lexer(text.endsWith("\n") ? text.slice(0, -1) : text, file, firstLine);
  lexer.readTemplate();
  return lexer.tokens;
}
