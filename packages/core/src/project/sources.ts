import { hasJinja } from "@dre/jinja";
import { check } from "../config/check.js";
import { templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import type { Code } from "../errors/codes.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { listed } from "../errors/nearest.js";
import { type Dialect, quoteIdentifier } from "../plugin/dialect.js";
import type { Templates } from "../template/templates.js";
import { SHARED_FILES } from "./macro-files.js";
import type { SourceGroup } from "./model.js";
import { IGNORED_KEYS, sourceSchema } from "./schemas/source.js";

export const NAME_PARTS = ["database", "schema", "identifier"] as const;

/** A source's table with its Jinja rendered for one Binding. */
export interface SourceTable extends Readonly<Record<(typeof NAME_PARTS)[number], string>> {
  /** `source.table`. */
  readonly id: string;
  readonly profile: string | undefined;
  readonly quoting: Readonly<Record<(typeof NAME_PARTS)[number], boolean>>;
}

function byName(
  nodes: readonly YamlNode[],
  code: Code,
  what: string,
  diagnostics: Diagnostics,
  fold = (name: string) => name,
): Map<string, YamlNode> {
  const named = new Map<string, YamlNode>();
  for (const node of nodes) {
    const name = node.get("name")!.text;
    const earlier = named.get(fold(name));
    if (earlier)
      diagnostics.error(code, `The ${what} "${name}" is also declared at ${earlier.file}:${earlier.line}.`, node.at);
    else named.set(fold(name), node);
  }
  return named;
}

function noteIgnoredKeys(sources: readonly YamlNode[], diagnostics: Diagnostics): void {
  const tables = sources.flatMap((source) => source.get("tables")?.items ?? []);
  const levels = {
    source: sources,
    table: tables,
    column: tables.flatMap((table) => table.get("columns")?.items ?? []),
  };
  const ignored = (["source", "table", "column"] as const).flatMap((level) =>
    levels[level].flatMap((node) => IGNORED_KEYS[level].flatMap((key) => node.entries.get(key) ?? [])),
  );
  const keys = listed(new Set(ignored.map(({ key }) => String(key))));
  if (ignored[0])
    diagnostics.warn("source-key-not-supported", `These dbt keys have no effect in DRE: ${keys}.`, ignored[0].at);
}

/** A source that no report reads yet is never rendered for one, so its mistakes would wait for that day. */
function checkSyntax(source: YamlNode, diagnostics: Diagnostics): void {
  const owners = [source, ...(source.get("tables")?.items ?? [])];
  for (const node of owners.flatMap((owner) => ["profile", ...NAME_PARTS].flatMap((key) => owner.get(key) ?? [])))
    if (hasJinja(node.text)) diagnostics.of(SHARED_FILES).attempt(() => templateOf(node), "jinja-syntax");
}

export function readSources(lists: readonly YamlNode[], diagnostics: Diagnostics): Map<string, SourceGroup> {
  const valid = lists.flatMap((list) => {
    if (!list.isList) return diagnostics.error("invalid-source", "`sources` must be a list.", list.at) ?? [];
    const sources = list.items.filter((node) =>
      check(sourceSchema, node, diagnostics, { missing: "invalid-source", invalid: "invalid-source" }),
    );
    noteIgnoredKeys(sources, diagnostics);
    for (const source of sources) checkSyntax(source, diagnostics);
    return sources;
  });
  return new Map(
    Array.from(byName(valid, "duplicate-source", "source", diagnostics), ([name, yaml]) => {
      const tables = byName(yaml.get("tables")?.items ?? [], "duplicate-source-table", "table", diagnostics);
      for (const table of tables.values()) {
        byName(table.get("columns")?.items ?? [], "duplicate-source-column", "column", diagnostics, (column) =>
          column.toLowerCase(),
        );
      }
      return [name, { name, yaml, tables }];
    }),
  );
}

type RenderField = (node: YamlNode, key: string) => Promise<string>;

export async function resolveSource(
  { name, yaml }: SourceGroup,
  render: RenderField,
): Promise<Pick<SourceTable, "profile" | "database" | "schema">> {
  const field = (key: string) => yaml.get(key) && render(yaml.get(key)!, key);
  return {
    profile: await field("profile"),
    database: (await field("database")) ?? "",
    schema: (await field("schema")) ?? name,
  };
}

export async function resolveTable(source: SourceGroup, tableName: string, render: RenderField): Promise<SourceTable> {
  const table = source.tables.get(tableName)!;
  const isQuoted = (part: string) =>
    (table.get("quoting")?.get(part) ?? source.yaml.get("quoting")?.get(part))?.value === true;
  return {
    id: `${source.name}.${tableName}`,
    ...(await resolveSource(source, render)),
    identifier: table.get("identifier") ? await render(table.get("identifier")!, "identifier") : tableName,
    quoting: { database: isQuoted("database"), schema: isQuoted("schema"), identifier: isQuoted("identifier") },
  };
}

export function fieldRenderer(templates: Templates): RenderField {
  return (node, key) => templates.renderRestricted(node, key);
}

export function relationName(table: SourceTable, dialect: Dialect): string {
  const parts = NAME_PARTS.filter((part) => table[part] !== "");
  return parts.map((part) => (table.quoting[part] ? quoteIdentifier(table[part], dialect) : table[part])).join(".");
}
