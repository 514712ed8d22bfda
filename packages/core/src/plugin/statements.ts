import { type Dialect, quoteIdentifier } from "./dialect.js";

/**
 * A statement from its first word on, past comments and opening parentheses. No dialect starts a statement with
 * another's comment mark, so all of them are passed.
 */
export function fromFirstWord(sql: string): string {
  const filler = /[\s(]+|(?:--|#|\/\/).*|\/\*[^]*?\*\//y;
  let start = 0;
  while (filler.test(sql)) start = filler.lastIndex;
  return sql.slice(start);
}

/** The name of a lookup's temporary table. */
export function lookupTable(name: string): string {
  return `dre_lookup_${name}`;
}

/** That name as SQL. */
export function lookupRelation(name: string, dialect: Dialect): string {
  const table = lookupTable(name);
  return /^\w+$/.test(table) ? table : quoteIdentifier(table, dialect);
}
