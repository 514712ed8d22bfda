// DuckDB has no working folder but the process's. `file_search_path` covers most reads. It does not cover writes, and
// it loses to a file of the same name in the current folder, so those names are made absolute in the SQL itself.
import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { stringLiteral } from "@dre/core/plugin";
import { isRemote } from "./database.js";
import { dialect } from "./dialect.js";

const tokenPattern = /--.*|\/\*[^]*?\*\/|[eE]'(?:[^'\\]|\\[^])*'|(?:'[^']*')+|(?:"[^"]*")+|(\$\w*\$)[^]*?\1|\w+|\S/g;

/** Both match the statement's outline up to a quoted name: its words in lower case, with `'` for anything quoted. */
const beforeWrittenFile =
  /^(copy .* (to|from)|attach( or replace)?( database)?( if not exists)?|(export|import) database( \S+ to)?)$/;
const beforeReadFile = /((?<!distinct )\bfrom|\bjoin|\b(read_\w+|parquet_\w+|sniff_csv) \(( \[( ' ,)*)?)$/;
const READ_CONTEXT_TOKENS = 200;

/** The statement with its relative file names starting at the project's folder. */
export function withProjectPaths(sql: string, projectDir: string): string {
  if (projectDir === process.cwd()) return sql;
  const outline: string[] = [];
  let depth = 0;
  return sql.replace(tokenPattern, (token) => {
    if (token.startsWith("--") || token.startsWith("/*")) return token;
    const quote = /^['"]./s.test(token) ? token[0]! : undefined;
    const name = quote && token.slice(1, -1).replaceAll(quote + quote, quote);
    const moves = name && isRelative(name) && (isWritten(outline, depth) || isMisread(outline, name, projectDir));
    if (token === "(") depth++;
    if (token === ")") depth--;
    outline.push(quote ? "'" : token.toLowerCase());
    return moves ? stringLiteral(join(projectDir, name), dialect) : token;
  });
}

function isRelative(name: string): boolean {
  const isConnectionString = /^\w+=[^/]*$/.test(name);
  return !isAbsolute(name) && !isRemote(name) && !name.startsWith("~") && !isConnectionString;
}

function isWritten(outline: readonly string[], depth: number): boolean {
  const mayWrite = depth === 0 && /^(copy|attach|export|import)$/.test(outline[0] ?? "");
  return mayWrite && beforeWrittenFile.test(outline.join(" "));
}

/** The search path is a list, which cannot hold a folder with a comma in its name. */
function isMisread(outline: readonly string[], name: string, projectDir: string): boolean {
  if (!/\.\w+$/.test(name) || !beforeReadFile.test(outline.slice(-READ_CONTEXT_TOKENS).join(" "))) return false;
  return projectDir.includes(",") || existsSync(name);
}
