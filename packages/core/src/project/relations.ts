// `source()`, `ref()` and `lookup()`, which the parse pass and a real render share.
import { after, defineFunction, type Maybe, type Render, stringArgument, type Text, type Value } from "@dre/jinja";
import { failure } from "../errors/diagnostics.js";
import { DreError, type Place } from "../errors/error.js";
import { nearest, suggestion } from "../errors/nearest.js";
import type { Names, Templates } from "../template/templates.js";
import { RowValue } from "../template/values.js";
import { looseName } from "./lookups/grid.js";
import type { Lookup } from "./lookups/lookup.js";
import type { Project, SqlFile } from "./model.js";
import { fieldRenderer, resolveTable, type SourceTable } from "./sources.js";

/** What differs between the parse pass and a render that has a database. */
export interface RelationHost {
  sourceRelation(table: SourceTable): string;
  lookupRelation(lookup: Lookup): Maybe<string>;
  subquery(rendered: Text, file: SqlFile): string;
}

export function unknownRef(
  name: string,
  { sqlFiles, lookups }: Pick<Project, "sqlFiles" | "lookups">,
  at?: Place,
): DreError {
  const near = nearest(name.replace(/^.*\/|\.\w+$/g, ""), [...sqlFiles.keys(), ...lookups.keys()]);
  return failure(
    "unknown-ref",
    `"${name}" is neither a .sql file under reports/ nor a lookup.`,
    at,
    near && `Did you mean \`${near}\`?`,
  );
}

async function sourceOf(
  sourceName: string,
  tableName: string,
  { sources }: Project,
  templates: Templates,
  host: RelationHost,
): Promise<Value> {
  const source = sources.get(sourceName);
  if (!source)
    throw new DreError(`The source "${sourceName}" is not declared.`, {
      hint: suggestion(sourceName, sources.keys(), "Sources"),
    });
  if (!source.tables.has(tableName)) {
    throw new DreError(`The source "${sourceName}" has no table "${tableName}".`, {
      hint: suggestion(tableName, source.tables.keys(), "Its tables"),
    });
  }
  return host.sourceRelation(await resolveTable(source, tableName, fieldRenderer(templates)));
}

async function rowsOf(lookup: Lookup, { facts }: Templates): Promise<Value> {
  const { columns, rows } = await lookup.read();
  // A header saved as "Max Draft" still answers to max_draft.
  const loosely = (row: RowValue, name: string) => {
    const index = columns.findIndex((column) => looseName(column.name) === looseName(name));
    return index < 0 ? undefined : row.at(index);
  };
  return Object.freeze(rows.map((row): Value => new RowValue(columns, row, facts.calendar, loosely))) as Value[];
}

/** Names for one render. `start` is the file being rendered, if it is one that `ref()` could reach. */
export function relationNames(project: Project, templates: Templates, host: RelationHost, start?: SqlFile): Names {
  const chain = start ? [start.name] : [];
  const lookupRows = new Map<Lookup, Promise<Value>>();

  const refFile = (file: SqlFile, render: Render): Maybe<Value> => {
    if (chain.includes(file.name))
      throw failure("ref-cycle", `ref() goes round in a circle: ${[...chain, file.name].join(" -> ")}.`);
    const { escape } = render;
    chain.push(file.name);
    render.escape = undefined;
    return after(render.render(file.template()), (text) => {
      chain.pop();
      render.escape = escape;
      return host.subquery(text, file);
    });
  };

  return (name, { render }) => {
    switch (name) {
      case "source":
        return defineFunction("source", ["source_name", "table_name"], ([source, table]) =>
          sourceOf(
            stringArgument(source, "The source's name"),
            stringArgument(table, "The table's name"),
            project,
            templates,
            host,
          ),
        );
      case "ref":
        return defineFunction("ref", ["name"], ([value]) => {
          const wanted = stringArgument(value, "ref()'s name");
          const [file, lookup] = [project.sqlFiles.get(wanted), project.lookups.get(wanted)];
          if (!file && !lookup) throw unknownRef(wanted, project);
          return file ? refFile(file, render) : host.lookupRelation(lookup!);
        });
      case "lookup":
        return defineFunction("lookup", ["name"], ([value]) => {
          const wanted = stringArgument(value, "lookup()'s name");
          const lookup = project.lookups.get(wanted);
          if (!lookup)
            throw failure(
              "unknown-ref",
              `There is no lookup "${wanted}".`,
              undefined,
              suggestion(wanted, project.lookups.keys(), "Lookups"),
            );
          if (!lookupRows.has(lookup)) lookupRows.set(lookup, rowsOf(lookup, templates));
          return lookupRows.get(lookup)!;
        });
      default:
        return undefined;
    }
  };
}
