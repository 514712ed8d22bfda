import { type Dialect, DreError, quoteIdentifier } from "@dre/core/plugin";

/** A statement from its first word on, past comments and opening parentheses. */
export function fromFirstWord(sql: string): string {
  const filler = /[\s(]+|(?:--|#).*|\/\*[^]*?\*\//y;
  let start = 0;
  while (filler.test(sql)) start = filler.lastIndex;
  return sql.slice(start);
}

export function createsTemporary(sql: string): boolean {
  const code = fromFirstWord(sql).replace(/--.*|\/\*[^]*?(?:\*\/|$)/g, " ");
  return /^create\s+(or\s+replace\s+)?(local\s+)?temp(orary)?\s+(table|view)\b/i.test(code);
}

/** The name of a lookup's temporary table, as SQL. */
export function lookupRelation(name: string, dialect: Dialect): string {
  const table = `dre_lookup_${name}`;
  return /^\w+$/.test(table) ? table : quoteIdentifier(table, dialect);
}

export function snapshotEnded(): DreError {
  return new DreError("The statement ended the transaction that `isolation: repeatable_read` holds.", {
    hint: "Take the statement out, or run this report on a connection without `isolation`.",
  });
}

export function dialectChanged(setting: string): DreError {
  return new DreError(`The statement changed \`${setting}\`, which DRE relies on to read and write text exactly.`, {
    hint: "Take that change out of the SQL.",
  });
}
