import type { Dialect } from "../plugin/dialect.js";

/** A stretch of SQL in which `;` and quotes do not have their usual meaning. */
export interface Quoted {
  readonly kind: "string" | "name" | "comment";
  readonly start: number;
  readonly end: number;
  /** What ends it. */
  readonly closer: string;
  readonly backslashEscapes: boolean;
}

/** For rendering with no plugin at hand. */
export const standardDialect: Dialect = { identifierQuote: '"' };

const openers = new WeakMap<Dialect, RegExp>();

function openerOf(dialect: Dialect): RegExp {
  let opener = openers.get(dialect);
  if (!opener) {
    const { strings = [], comments = [] } = dialect;
    const prefixes = `${strings.includes("escape") ? "eE" : ""}${strings.includes("raw") ? "rR" : ""}`;
    const forms = [
      "--|/\\*|`",
      `${prefixes && `(?:(?<![\\w$])[${prefixes}])?`}(?:${strings.includes("triple") ? `'''|"""|` : ""}['"])`,
      comments.includes("hash") && "#",
      comments.includes("slashes") && "//",
      strings.includes("dollar") && "(?<![\\w$])\\$\\$",
      strings.includes("tagged") && "(?<![\\w$])\\$[\\p{L}_][\\p{L}\\d_]*\\$",
    ];
    opener = new RegExp(forms.filter(Boolean).join("|"), "gu");
    openers.set(dialect, opener);
  }
  return opener;
}

function endOfBlockComment(sql: string, from: number, nests: boolean): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1, mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    if (mark[0] === "*/" && --depth === 0) return marks.lastIndex;
    if (mark[0] === "/*") {
      if (nests) depth++;
      else marks.lastIndex--;
    }
  }
  return sql.length;
}

function endOfQuotation(sql: string, from: number, closer: string, backslashEscapes: boolean): number {
  for (let at = from; at < sql.length; at++) {
    if (backslashEscapes && sql[at] === "\\") at++;
    else if (sql.startsWith(closer, at)) {
      const isDoubled = closer.length === 1 && sql[at + 1] === closer;
      if (!isDoubled) return at + closer.length;
      at++;
    }
  }
  return sql.length;
}

function quotedAt(sql: string, start: number, opener: string, dialect: Dialect): Quoted {
  const from = start + opener.length;
  if (opener === "/*") {
    const end = endOfBlockComment(sql, from, dialect.comments?.includes("nested") === true);
    return { kind: "comment", start, end, closer: "*/", backslashEscapes: false };
  }
  if (opener === "--" || opener === "#" || opener === "//") {
    const lineEnd = sql.indexOf("\n", from);
    return {
      kind: "comment",
      start,
      end: lineEnd < 0 ? sql.length : lineEnd + 1,
      closer: "\n",
      backslashEscapes: false,
    };
  }
  const closer = opener.replace(/^[eErR]/, "");
  const isName = closer === "`" || (closer === '"' && !dialect.doubleQuotedStrings);
  const backslashEscapes =
    !isName && !/^[$rR]/.test(opener) && (/^[eE]/.test(opener) || dialect.backslashEscapes === true);
  return {
    kind: isName ? "name" : "string",
    start,
    end: endOfQuotation(sql, from, closer, backslashEscapes),
    closer,
    backslashEscapes,
  };
}

/** The strings, quoted names and comments of some SQL, in order. One left open runs to the end. */
export function scanSql(sql: string, dialect: Dialect): Quoted[] {
  const opener = openerOf(dialect);
  const found: Quoted[] = [];
  opener.lastIndex = 0;
  for (let match = opener.exec(sql); match; match = opener.exec(sql)) {
    found.push(quotedAt(sql, match.index, match[0], dialect));
    opener.lastIndex = found.at(-1)!.end;
  }
  return found;
}

export interface Statement {
  readonly sql: string;
  /** Where its first word stands in the text, counted from 1. */
  readonly line: number;
  /** Lowercase, with comments blanked and whatever is quoted replaced, so that only keywords and names remain. */
  readonly code: string;
}

/** Cuts at each `;` that is not quoted. Pieces that hold only comments are dropped. */
export function splitStatements(sql: string, dialect: Dialect): Statement[] {
  let code = "";
  for (const { kind, start, end } of scanSql(sql, dialect)) {
    code += sql.slice(code.length, start) + (kind === "comment" ? " " : "?").repeat(end - start);
  }
  code += sql.slice(code.length);

  const statements: Statement[] = [];
  let [start, line, countedTo] = [0, 1, 0];
  for (const piece of code.split(";")) {
    const firstWord = piece.search(/\S/);
    if (firstWord >= 0) {
      for (; countedTo < start + firstWord; countedTo++) if (sql.charCodeAt(countedTo) === 10) line++;
      statements.push({ sql: sql.slice(start, start + piece.length).trim(), line, code: piece.trim().toLowerCase() });
    }
    start += piece.length + 1;
  }
  return statements;
}
