// Keeping data from being read as SQL: the check on printed text, and the two filters that are its remedy.
import {
  Decimal,
  describe,
  fail,
  isText,
  JinjaObject,
  listOf,
  type Operation,
  operation,
  plain,
  type Text,
  type Value,
} from "@dre/jinja";
import { floatText } from "../data/digits.js";
import { offsetText } from "../data/strftime.js";
import { DreError } from "../errors/error.js";
import { type Dialect, quoteIdentifier, stringLiteral } from "../plugin/dialect.js";
import { DateTimeValue, DateValue } from "./dates.js";
import { type Quoted, scanSql } from "./sql-scanner.js";

function breaksOut(data: string, following: string, { closer, backslashEscapes }: Quoted): boolean {
  // A closer of several characters may also be completed by the text after the data.
  return (data + following.slice(0, closer.length - 1)).includes(closer) || (backslashEscapes && data.includes("\\"));
}

/** `length` is how much of the data the comment covers. Some databases end a line at a bare carriage return. */
function leavesComment(data: string, length: number): boolean {
  return /\S/.test(data.slice(length)) || /\r[^\n]/.test(data);
}

/** The SQL as it is, or an error when data inside a quotation holds something that the database would interpret. */
export function checkedSql(text: Text, dialect: Dialect): string {
  if (typeof text === "string") return text;
  const sql = text.text;
  const quotations = scanSql(sql, dialect);
  let next = 0;
  for (const { start, end, at } of text.spans) {
    while (next < quotations.length && quotations[next]!.end <= start) next++;
    const around = quotations[next];
    if (!around || around.start >= start) continue;
    if (around.kind === "comment") {
      if (!leavesComment(sql.slice(start, end), around.end - start)) continue;
      throw new DreError("A value printed inside a SQL comment ends the comment, so the rest of it would run as SQL.", {
        at,
        hint: "Use a Jinja comment, {# ... #}, or remove the value's line breaks with replace.",
      });
    }
    if (!breaksOut(sql.slice(start, end), sql.slice(end), around)) continue;
    const [what, filter] = around.kind === "name" ? ["a quoted name", "identifier"] : ["a SQL string", "literal"];
    throw new DreError(`A value printed inside ${what} holds a quote or backslash that would change the SQL.`, {
      at,
      hint: `Remove the quotes around it and write {{ ... | ${filter} }}, as in {{ var('client') | ${filter} }}. If the value is meant as SQL, write {{ ... | safe }}.`,
    });
  }
  return sql;
}

function literalOf(value: Value, dialect: Dialect): string {
  if (value === null || typeof value === "boolean") return String(value);
  if (isText(value)) return stringLiteral(plain(value), dialect);
  if (value instanceof DateValue) return `date '${value.print()}'`;
  if (value instanceof DateTimeValue) {
    if (value.naive) return dialect.timestampLiteral?.(value.print(), undefined) ?? `timestamp '${value.print()}'`;
    const offset = offsetText(value.offset);
    return dialect.timestampLiteral?.(value.print(), offset) ?? `timestamp with time zone '${value.print()}${offset}'`;
  }
  if (typeof value === "number" && !Number.isFinite(value)) fail("The filter literal cannot write NaN or infinity.");
  if (typeof value !== "number" && typeof value !== "bigint" && !(value instanceof Decimal)) {
    return fail(`The filter literal cannot write ${describe(value)}.`);
  }
  const digits = typeof value === "number" ? floatText(value) : value.toString();
  // After a minus in the template, a bare negative would start a comment.
  return digits.startsWith("-") ? `(${digits})` : digits;
}

/** A piece of SQL, as any dialect would write it. */
export type Spelling = (dialect: Dialect) => string;

/** `isGuessing` is true in the parse pass, where a list built from a query's rows is still empty. */
export function sqlFilters(
  spell: (spelling: Spelling) => string,
  isGuessing: () => boolean,
): Record<string, Operation> {
  return {
    literal: operation([], (value, _, context) => {
      const isList =
        Array.isArray(value) ||
        (value instanceof JinjaObject && value.sequence !== undefined && value.typeName !== "map");
      const items = isList ? listOf(value, context) : [value];
      if (items.length === 0 && !isGuessing())
        fail("The filter literal got an empty list, which SQL cannot spell. Test for it with {% if %}.");
      return items.map((item) => spell((dialect) => literalOf(item, dialect))).join(", ");
    }),
    identifier: operation([], (value, _, context) => {
      const name = plain(context.text(value)) || fail("The filter identifier got an empty name.");
      return spell((dialect) => quoteIdentifier(name, dialect));
    }),
  };
}
