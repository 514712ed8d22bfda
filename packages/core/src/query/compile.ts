import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent, sha256 } from "../config/files.js";
import { failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import type { PlannedQuery } from "../project/plan.js";
import { type Statement, splitStatements } from "../template/sql-scanner.js";
import { checkedSql } from "../template/sql-text.js";
import { dialectOf, liveSetup, type QueryContext } from "./live-names.js";
import { requireOneSelect, requireReadOnly } from "./statements.js";

export interface CompiledQuery {
  readonly sql: string;
  readonly statements: readonly Statement[];
}

export function noResultSet({ query }: PlannedQuery, line?: number): Error {
  const hint = `If it only prepares data, list it as {query: ${query.name}, tab: false}.`;
  return failure(
    "no-result-set",
    `The query "${query.name}" ends without a result set, so it cannot make a tab.`,
    { file: query.sql!.file, line },
    hint,
  );
}

export async function compileQuery(context: QueryContext, planned: PlannedQuery): Promise<CompiledQuery> {
  const { templates, binding } = context.plan;
  const { query, connection } = planned;
  const { file } = query.sql!;
  try {
    const dialect = await dialectOf(context, connection);
    const sql = checkedSql(
      await templates.render(query.sql!.template(), liveSetup(context, connection, dialect, planned)),
      dialect,
    );
    context.sessions.literals?.learn(sql, dialect);
    const statements = splitStatements(sql, dialect);
    if (!binding.report.managed) requireReadOnly(statements, file);
    if (query.tab) requireOneSelect(statements, file);
    if (query.tab && statements.length === 0) throw noResultSet(planned);
    return { sql, statements };
  } catch (error) {
    throw toDreError(error, { code: "compile-failed", at: { file } });
  }
}

/** Writes the masked SQL, and beside it the hash of the real text. Returns the file's path. */
export function writeCompiled(
  { project, sessions, plan: { binding } }: QueryContext,
  { query }: PlannedQuery,
  sql: string,
): string {
  const dir = join(project.targetPath.value, "compiled", binding.report.name, binding.name);
  const path = join(dir, `${query.name}.sql`);
  const [masked, hash] = [(sessions.literals ?? project.masker).mask(sql), `${sha256(sql)}\n`];
  // Reading is several times cheaper than rewriting, and most files have not changed.
  if (existsSync(path) && readIfPresent(path) === masked && readIfPresent(`${path}.sha256`) === hash) return path;
  mkdirSync(dir, { recursive: true });
  writeFileSync(path, masked);
  writeFileSync(`${path}.sha256`, hash);
  return path;
}
