// A secret column's values may be typed in the SQL, or come from a lookup that is written into it. The SQL is logged
// before any row shows which they are, and a filter may keep some from ever showing. So every literal is suspect.
import { MASK, Masker } from "../config/secrets.js";
import { DreError } from "../errors/error.js";
import type { Dialect } from "../plugin/dialect.js";
import { scanSql } from "../template/sql-scanner.js";

const LONG_NUMBER = /(?<![\p{L}\d_])\d{3,}/gu;
/** Separators and single letters would mask much, and hide nothing. */
const WORTH_HIDING = /[\p{L}\d].|.[\p{L}\d]|.{4}/su;
/** A database cuts its excerpt of the statement anywhere, even inside a literal. */
const EXCERPT = /\s*^LINE \d+: .*(\n *\^)?/gm;
const QUOTATION = /(?<![\p{L}\d])(['"])(.+?)\1(?![\p{L}\d])/gu;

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

  /** What a database quotes and the statement does not hold is data, such as the value that failed a cast. */
  maskError({ message, details }: DreError, sql: string): DreError {
    const written = sql.toLowerCase();
    const words = message
      .replace(EXCERPT, "")
      .replace(QUOTATION, (quotation, quote: string, text: string) =>
        written.includes(text.toLowerCase()) ? quotation : quote + MASK + quote,
      );
    return new DreError(this.mask(words), { ...details, hint: details.hint && this.mask(details.hint) });
  }
}
