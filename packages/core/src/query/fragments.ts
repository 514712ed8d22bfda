// A render writes SQL for its own connection, and run_query() or columns() may then send it to another.
import type { Dialect } from "../plugin/dialect.js";
import type { Lookup } from "../project/lookups/lookup.js";
import type { Spelling } from "../template/sql-text.js";
import type { Connection } from "./sessions.js";

/** Where `text` stands in `sql`, other than as the start of a longer name. */
export function positionsOf(text: string, sql: string): number[] {
  const positions: number[] = [];
  for (let at = sql.indexOf(text); at >= 0; at = sql.indexOf(text, at + 1)) {
    const end = at + text.length;
    if (!/^\w\w$/.test(sql.slice(end - 1, end + 1))) positions.push(at);
  }
  return positions;
}

/** The literals, names and relations that DRE wrote in one render. */
export class Fragments {
  private readonly spellings = new Map<string, Spelling>();
  private readonly tables = new Map<string, Lookup>();

  constructor(readonly dialect: Dialect) {}

  spell(spelling: Spelling): string {
    const text = spelling(this.dialect);
    this.spellings.set(text, spelling);
    return text;
  }

  /** `relation` stands for a lookup that each session has to load for itself. */
  table(relation: string, lookup: Lookup): string {
    this.tables.set(relation, lookup);
    return relation;
  }

  /** The SQL with each fragment as this connection needs it. One inside another goes with the outer one. */
  async respell(sql: string, connection: Connection): Promise<string> {
    const edits: { start: number; end: number; text: string }[] = [];
    const replace = (old: string, text: string) => {
      for (const start of text === old ? [] : positionsOf(old, sql))
        edits.push({ start, end: start + old.length, text });
    };
    for (const [relation, lookup] of this.tables)
      if (positionsOf(relation, sql).length > 0) replace(relation, await connection.load(lookup));
    if (connection.dialect !== this.dialect)
      for (const [text, spelling] of this.spellings) replace(text, spelling(connection.dialect));

    let [result, done] = ["", 0];
    for (const { start, end, text } of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (start < done) continue;
      result += sql.slice(done, start) + text;
      done = end;
    }
    return result + sql.slice(done);
  }
}
