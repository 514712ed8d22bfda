import { posix } from "node:path";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { nearest, suggestion } from "../errors/nearest.js";
import { mergeEntries } from "./layers.js";
import type { Query, SqlFile } from "./model.js";
import type { OnEmpty } from "./schemas/common.js";
import { TAB_OPTION_KEYS } from "./schemas/report.js";

export function textsOf(list: YamlNode | undefined): string[] {
  return list?.items.map(({ text }) => text) ?? [];
}

const nameIn = (item: YamlNode) => (item.get("query") ?? item).text;

/** An entry, layered over `base` when it is a Set's. */
function queryOf(item: YamlNode, sql: SqlFile | undefined, base: Query | undefined, diagnostics: Diagnostics): Query {
  const tab = item.get("tab") ? item.get("tab")!.value === true : (base?.tab ?? true);
  if (!tab && item.get("tab_name"))
    diagnostics.error("invalid-field", "`tab_name` cannot stand beside `tab: false`.", item.get("tab_name")!.at);
  const ownOptions = new Map([...item.entries].filter(([key]) => TAB_OPTION_KEYS.includes(key) && item.get(key)));
  return {
    name: nameIn(item),
    at: item.at,
    sql,
    tab,
    tabName: item.get("tab_name")?.text ?? base?.tabName,
    profile: item.get("profile") ?? base?.profile,
    onEmpty: (item.get("on_empty")?.text as OnEmpty | undefined) ?? base?.onEmpty,
    secretColumns: [...new Set([...(base?.secretColumns ?? []), ...textsOf(item.get("secret_columns"))])],
    dataTests: item.get("data_tests")?.items ?? base?.dataTests ?? [],
    tabOptions: mergeEntries(base?.tabOptions, ownOptions),
  };
}

function withoutRepeats(queries: readonly Query[], diagnostics: Diagnostics): Query[] {
  const seen = new Set<string>();
  return queries.filter(({ name, at }) => {
    if (seen.has(name)) return diagnostics.error("invalid-field", `The query "${name}" is listed twice.`, at);
    return seen.add(name);
  });
}

export function readQueries(
  list: YamlNode | undefined,
  sqlFiles: ReadonlyMap<string, SqlFile>,
  diagnostics: Diagnostics,
): Query[] {
  const queries = (list?.items ?? []).map((item) => {
    const name = nameIn(item);
    const sql = sqlFiles.get(name);
    if (!sql && /[/\\]|\.sql$/i.test(name)) {
      const stem = posix.basename(name.replaceAll("\\", "/")).replace(/\.sql$/i, "");
      diagnostics.error(
        "invalid-query-name",
        `"${name}" has a folder or an extension.`,
        item.at,
        `Write just \`${stem}\`.`,
      );
    } else if (!sql) {
      const near = nearest(name, sqlFiles.keys());
      diagnostics.error(
        "unknown-query",
        `There is no ${name}.sql under reports/.`,
        item.at,
        near && `Did you mean \`${near}\`?`,
      );
    }
    return queryOf(item, sql, undefined, diagnostics);
  });
  return withoutRepeats(queries, diagnostics);
}

/** The report's query of this name; otherwise reports it. */
export function findQuery(
  queries: readonly Query[],
  name: string,
  node: YamlNode,
  diagnostics: Diagnostics,
): Query | undefined {
  const found = queries.find((query) => query.name === name);
  if (found) return found;
  const hint = suggestion(
    name,
    queries.map((query) => query.name),
    "Its queries",
  );
  return diagnostics.error("unknown-query", `"${name}" is not one of the report's queries.`, node.at, hint);
}

/** The report's queries after a Set's `exclude`, `queries` and `tab_names`. */
export function queriesOfSet(all: readonly Query[], set: YamlNode, diagnostics: Diagnostics): readonly Query[] {
  const [exclude, replacement] = [set.get("exclude"), set.get("queries")];
  if (exclude && replacement)
    diagnostics.error("exclude-and-queries", "A Set can have `exclude` or `queries`, not both.", replacement.at);
  const excluded = exclude?.items.map((item) => findQuery(all, item.text, item, diagnostics)) ?? [];
  const listed = replacement?.items.flatMap((item) => {
    const base = findQuery(all, nameIn(item), item, diagnostics);
    return base ? queryOf(item, base.sql, base, diagnostics) : [];
  });
  const queries = listed ? withoutRepeats(listed, diagnostics) : all.filter((query) => !excluded.includes(query));
  if (queries.length === 0 && all.length > 0)
    diagnostics.error("missing-queries", "This Set is left with no queries.", set.at);
  const tabNames = set.get("tab_names");
  for (const [name, node] of tabNames?.entries ?? []) findQuery(all, name, node, diagnostics);
  return tabNames
    ? queries.map((query) => ({ ...query, tabName: tabNames.get(query.name)?.text ?? query.tabName }))
    : queries;
}
