import type { Column, DataType } from "../data/batch.js";
import type { Value } from "../data/builder.js";
import { floatText } from "../data/digits.js";
import type { Row } from "../data/rows.js";

/** How a database spells SQL. The engine splits statements, checks printed text and writes literals with it. */
export interface Dialect {
  /** Encloses a name, and is doubled inside it. */
  readonly identifierQuote: '"' | "`";
  /** A backslash escapes the next character in every string. Otherwise a quote is escaped by doubling it. */
  readonly backslashEscapes?: boolean;
  /** `"text"` is a string, not a name. */
  readonly doubleQuotedStrings?: boolean;
  /** Further forms: `E'\n'`, `r'\d'`, `'''text'''`, `$$text$$` and `$tag$text$tag$`. */
  readonly strings?: readonly ("escape" | "raw" | "triple" | "dollar" | "tagged")[];
  /** Further forms beside `--` and block comments: `# text`, `// text`, and blocks that nest. */
  readonly comments?: readonly ("hash" | "slashes" | "nested")[];
  /** The type's name in `cast(... as <name>)`, where it differs from the standard one. */
  typeName?(type: DataType): string | undefined;
  /** A timestamp as an expression, where the standard literal will not do. `offset` is like `+05:30`, if it has one. */
  timestampLiteral?(wallTime: string, offset: string | undefined): string;
  /** A quoted name, where doubling the quote is not the rule. */
  identifier?(name: string): string;
  /** A parenthesised relation holding rows of SQL expressions, where `values` will not do. Never called with no rows. */
  inlineRows?(names: readonly string[], rows: readonly (readonly string[])[]): string;
}

export function quoteIdentifier(name: string, dialect: Dialect): string {
  const quote = dialect.identifierQuote;
  return dialect.identifier?.(name) ?? `${quote}${name.replaceAll(quote, quote + quote)}${quote}`;
}

const backslashed: Record<string, string> = { "\n": "\\n", "\r": "\\r" };

export function stringLiteral(text: string, dialect: Dialect): string {
  if (!dialect.backslashEscapes) return `'${text.replaceAll("'", "''")}'`;
  return `'${text.replace(/['\\\n\r]/g, (character) => backslashed[character] ?? `\\${character}`)}'`;
}

export function sqlTypeName(type: DataType, dialect: Dialect): string {
  const own = dialect.typeName?.(type);
  if (own) return own;
  if (type.kind === "decimal") return `decimal(${type.precision}, ${type.scale})`;
  const names: Partial<Record<DataType["kind"], string>> = {
    integer: "bigint",
    float: "double precision",
    text: "varchar",
  };
  return names[type.kind] ?? type.kind;
}

/** A lookup's value as an SQL expression of exactly its column's type. */
export function typedLiteral(value: Value, type: DataType, dialect: Dialect): string {
  if (typeof value === "boolean") return String(value);
  if (value !== null && type.kind === "text") return stringLiteral(String(value), dialect);
  if (value !== null && type.kind === "date") return `date '${String(value)}'`;
  const text = type.kind === "float" && typeof value === "number" ? floatText(value) : String(value);
  const quoted = value !== null && type.kind !== "integer";
  return `cast(${quoted ? `'${text}'` : text} as ${sqlTypeName(type, dialect)})`;
}

/**
 * A lookup's column name in SQL. A plain name stays bare, so that a database that folds case finds it however the
 * author writes it.
 */
export function columnIdentifier(name: string, dialect: Dialect): string {
  return /^[A-Za-z_]\w*$/.test(name) && !reservedWords.test(name) ? name : quoteIdentifier(name, dialect);
}

const reservedWords =
  /^(all|and|any|array|as|asc|at|between|both|by|case|cast|check|collate|column|constraint|create|cross|current_\w+|default|desc|describe|distinct|do|else|end|except|exists|false|fetch|for|foreign|from|full|grant|group|groups|having|in|index|inner|intersect|interval|into|is|join|key|lateral|leading|left|like|limit|natural|not|null|offset|on|only|or|order|outer|over|partition|pivot|primary|qualify|range|rank|references|right|row|rows|select|set|show|some|table|then|to|trailing|true|union|unique|user|using|values|when|where|window|with)$/i;

/** Rows as a parenthesised subquery with the columns' names and types. */
export function inlineRelation(columns: readonly Column[], rows: readonly Row[], dialect: Dialect): string {
  const names = columns.map((column) => columnIdentifier(column.name, dialect));
  const literals = (rows.length > 0 ? rows : [[]]).map((row) =>
    columns.map((column, index) => typedLiteral(row[index] ?? null, column.type, dialect)),
  );
  const relation =
    dialect.inlineRows?.(names, literals) ??
    `(select * from (values ${literals.map((row) => `(${row.join(", ")})`).join(", ")}) as t(${names.join(", ")}))`;
  return rows.length > 0 ? relation : `(select * from ${relation} as t where 1 = 0)`;
}
