// A secret column's values may be typed in the SQL, or come from a lookup that is written into it. The SQL is logged
// before any row shows which they are, and a filter may keep some from ever showing. So every literal is suspect.
import { Masker } from "../config/secrets.js";
import { DreError, toDreError } from "../errors/error.js";
import type { Dialect } from "../plugin/dialect.js";
import { scanSql } from "../template/sql-scanner.js";

const LONG_NUMBER = /(?<![\p{L}\d_])\d{3,}/gu;
/** Separators and single letters would mask much, and hide nothing. */
const WORTH_HIDING = /[\p{L}\d].|.[\p{L}\d]|.{4}/su;
/** A database cuts its excerpt of the statement anywhere, even inside a literal. */
const EXCERPT = /\s*^LINE \d+: .*(\n *\^)?/gm;

/** Masks the literals of one Binding's SQL, on top of the run's secrets. */
export class SqlLiterals extends Masker {
  constructor(private readonly known: Masker) {
    super();
  }

  learn(sql: string, dialect: Dialect): void {
    for (const { kind, start, end, closer } of scanSql(sql, dialect)) {
      const text = sql.slice(sql.indexOf(closer, start) + closer.length, end - closer.length);
      if (kind !== "string" || !WORTH_HIDING.test(text)) continue;
      this.add(text);
      this.add(text.replace(/\\(.)|('|")\2/gs, "$1$2"));
    }
    for (const [number] of sql.matchAll(LONG_NUMBER)) this.add(number);
  }

  override mask(text: string): string {
    return super.mask(this.known.mask(text));
  }

  /** Only a database's own words can quote the SQL. */
  maskError(error: unknown): unknown {
    const { message, details } = toDreError(error);
    if (details.code !== "query-failed") return error;
    const hint = details.hint && this.mask(details.hint);
    return new DreError(this.mask(message.replace(EXCERPT, "")), { ...details, hint });
  }
}
