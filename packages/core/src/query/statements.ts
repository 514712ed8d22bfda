// What a statement does, as far as its words tell.
import { failure } from "../errors/diagnostics.js";
import type { Statement } from "../template/sql-scanner.js";

const STARTS_QUERY = /^[\s(]*(select|with|from|values|table)\b/;
/** `insert(` and `replace(` are functions, and `t.update` is a column. */
const WRITES =
  /(?<![.\w])(insert\s+(into|overwrite|or|all|ignore)|update\s+\S+(\s+(as\s+)?\w+)?\s+set|delete\s+from|merge\s+into|into)\b/;
const CREATES_TEMPORARY = /^create\s+(or\s+replace\s+)?(local\s+)?temp(orary)?\s+(table|view)\b/;

export function onlyReads({ code }: Statement): boolean {
  return STARTS_QUERY.test(code) && !WRITES.test(code);
}

/** An unmanaged report may read, and create temporary tables and views. */
export function requireReadOnly(statements: readonly Statement[], file: string | undefined): void {
  const refused = statements.find(
    (statement) => !onlyReads(statement) && !(CREATES_TEMPORARY.test(statement.code) && !WRITES.test(statement.code)),
  );
  if (!refused) return;
  const message =
    "An unmanaged report may only read data and create temporary tables or views, and this statement does more.";
  throw failure(
    "unmanaged-side-effect",
    message,
    file === undefined ? undefined : { file, line: refused.line },
    "Declare the report in YAML.",
  );
}

/** A file makes at most one tab, from its last statement. */
export function requireOneSelect(statements: readonly Statement[], file: string): void {
  const extra = statements.slice(0, -1).find(onlyReads);
  if (!extra) return;
  const hint = "Give each SELECT its own file, or set `tab: false` if the file only prepares data.";
  throw failure(
    "several-result-sets",
    "This SELECT is not the file's last statement, so its rows would be lost.",
    { file, line: extra.line },
    hint,
  );
}
