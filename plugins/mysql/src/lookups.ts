import {
  type Column,
  lookupRelation,
  quoteIdentifier,
  type Row,
  sqlTypeName,
  stringLiteral,
  type Value,
} from "@dre/core/plugin";
import { dialect } from "./dialect.js";
import { ServerError, type Thread } from "./thread.js";

/** In characters, so that a statement stays well under the smallest default of `max_allowed_packet`. */
const INSERT_SIZE = 1 << 18;
const MAX_VARCHAR = 255;
/** No privilege, no current database, or a server that is read-only. */
const NO_TEMPORARY_TABLES = [1044, 1142, 1046, 1290, 1836];

const literal = (value: Value) => (typeof value === "string" ? stringLiteral(value, dialect) : String(value));

/** Fills a temporary table and returns its name, or undefined when the account may not make one. */
export async function loadLookup(thread: Thread, name: string, columns: readonly Column[], rows: readonly Row[]) {
  const relation = lookupRelation(name, dialect);
  const definitions = columns.map(({ name, type }, index) => {
    const column = quoteIdentifier(name, dialect);
    // A column's type has its standard name, unlike that in a cast.
    if (type.kind !== "text") return `${column} ${sqlTypeName(type, { identifierQuote: "`" })}`;
    const longest = rows.reduce((length, row) => Math.max(length, String(row[index] ?? "").length), 1);
    return `${column} ${longest <= MAX_VARCHAR ? `varchar(${longest})` : "longtext"}`;
  });
  // Text compares with that of the database's tables only when it has their collation.
  const [[collation] = []] = await thread.query("select @@collation_database");
  const encoding = `character set utf8mb4${collation?.startsWith("utf8mb4") ? ` collate ${collation}` : ""}`;
  try {
    await thread.query(`drop temporary table if exists ${relation}`);
    await thread.query(`create temporary table ${relation} (${definitions.join(", ")}) ${encoding}`);
  } catch (error) {
    if (error instanceof ServerError && NO_TEMPORARY_TABLES.includes(error.errno)) return undefined;
    throw error;
  }
  let values = "";
  for (const [index, row] of rows.entries()) {
    values += `,(${row.map(literal).join(",")})`;
    if (values.length < INSERT_SIZE && index < rows.length - 1) continue;
    await thread.query(`insert into ${relation} values ${values.slice(1)}`);
    values = "";
  }
  return relation;
}
