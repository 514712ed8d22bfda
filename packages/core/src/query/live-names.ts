// The names of a real render: those that read profiles, or talk to a database.
import { Dict, dataText, defineFunction, fail, isText, plain, stringArgument, type Text, type Value } from "@dre/jinja";
import type { Column } from "../data/batch.js";
import { type Row, rowsOf } from "../data/rows.js";
import { arrowTypeName } from "../data/type-names.js";
import { failure } from "../errors/diagnostics.js";
import { DreError, toDreError } from "../errors/error.js";
import { type Dialect, inlineRelation } from "../plugin/dialect.js";
import type { Host } from "../plugin/host.js";
import type { Lookup } from "../project/lookups/lookup.js";
import type { Project, SqlFile } from "../project/model.js";
import type { Plan, PlannedQuery } from "../project/plan.js";
import { type RelationHost, relationNames } from "../project/relations.js";
import { relationName, type SourceTable } from "../project/sources.js";
import { splitStatements, standardDialect } from "../template/sql-scanner.js";
import { checkedSql, type Spelling } from "../template/sql-text.js";
import type { Names, RenderSetup } from "../template/templates.js";
import { rowValues } from "../template/values.js";
import type { Endpoints } from "./endpoints.js";
import { Fragments, positionsOf } from "./fragments.js";
import { profileFunction, profileValue } from "./profile-values.js";
import type { Connection, Sessions } from "./sessions.js";
import { requireReadOnly } from "./statements.js";

export interface QueryContext {
  readonly project: Project;
  readonly plan: Plan;
  readonly endpoints: Endpoints;
  readonly sessions: Sessions;
  readonly host: Host;
  /** `checking` runs no report query; `offline` also loads no lookup for one; `disconnected` may not connect at all. */
  readonly mode: "live" | "checking" | "offline" | "disconnected";
}

export async function dialectOf(
  { endpoints }: Pick<QueryContext, "endpoints">,
  connection: string | null,
): Promise<Dialect> {
  if (connection === null || !endpoints.profiles.has("connection", connection)) return standardDialect;
  return (
    (await endpoints.pluginOf("connection", endpoints.profiles.entry("connection", connection)))?.dialect ??
    standardDialect
  );
}

/** The state of one render. `planned` is set inside a query's SQL. */
class LiveRender implements RelationHost {
  private readonly sourcesByRelation = new Map<string, SourceTable>();
  private readonly fragments: Fragments;
  private readonly columnsByRelation = new Map<string, Promise<Value>>();

  constructor(
    private readonly context: QueryContext,
    private readonly connection: string | null,
    private readonly dialect: Dialect,
    private readonly planned: PlannedQuery | undefined,
  ) {
    this.fragments = new Fragments(dialect);
  }

  readonly spell = (spelling: Spelling): string => this.fragments.spell(spelling);

  sourceRelation(table: SourceTable): string {
    if (this.planned && !this.planned.sources.some(({ id }) => id === table.id)) {
      const hint =
        "Call it once outside any branch or loop that depends on query results, as in {% set t = source(...) %}.";
      throw failure(
        "parse-failed",
        `source() reaches ${table.id} only now, after the query's connection was chosen without it.`,
        undefined,
        hint,
      );
    }
    const relation = this.spell((dialect) => relationName(table, dialect));
    this.sourcesByRelation.set(relation, table);
    return relation;
  }

  subquery(rendered: Text, { name }: SqlFile): string {
    const statements = splitStatements(checkedSql(rendered, this.dialect), this.dialect);
    if (statements.length !== 1)
      fail(`ref('${name}') needs a file with exactly one statement, and it has ${statements.length}.`);
    // The line break ends a final `--` comment.
    return `(${statements[0]!.sql}\n)`;
  }

  async lookupRelation(lookup: Lookup): Promise<string> {
    const { project, sessions, mode } = this.context;
    const { columns, rows, load } = await lookup.read();
    if (load === "inline" || (load === "auto" && rows.length <= project.settings.lookup_inline_max_rows))
      return this.spell((dialect) => inlineRelation(columns, rows, dialect));
    const loadsLater = mode === "offline" || mode === "disconnected" || !this.planned;
    const relation = loadsLater ? lookup.tableName : await (await sessions.get(this.connection!)).load(lookup);
    return this.fragments.table(relation, lookup);
  }

  private connectionFor(sql: string, profile: Value | undefined): string {
    const asked = profile === undefined || profile === null ? undefined : stringArgument(profile, "profile");
    const names = new Set(asked === undefined ? [] : [asked]);
    for (const [relation, { profile: own }] of this.sourcesByRelation)
      if (own !== undefined && positionsOf(relation, sql).length > 0) names.add(own);
    if (names.size > 1)
      throw failure(
        "connection-conflict",
        `This SQL would have to run on ${[...names].map((name) => `"${name}"`).join(" and ")}.`,
      );
    const [name = this.connection] = names;
    if (name !== null) return name;
    throw failure(
      "no-connection",
      "This template runs a query, and nothing gives it a connection.",
      undefined,
      "Add profile='<connection>'.",
    );
  }

  private async query(
    text: Text,
    profile: Value | undefined,
    maxRows: number,
  ): Promise<{ columns: readonly Column[]; rows: Row[] }> {
    const { sessions, plan, mode } = this.context;
    if (mode === "disconnected") fail("This template runs a query, and saved results have no connection.");
    const connection = await sessions.get(this.connectionFor(plain(text), profile));
    try {
      return await sessions.inTurn(async () => {
        const { dialect } = connection;
        const statements = splitStatements(
          await this.fragments.respell(checkedSql(text, dialect), connection),
          dialect,
        );
        if (!plan.binding.report.managed) requireReadOnly(statements, undefined);
        for (const { sql } of statements.slice(0, -1)) await connection.perform(sql);
        return statements.length === 0
          ? { columns: [], rows: [] }
          : readRows(connection, statements.at(-1)!.sql, maxRows);
      });
    } catch (error) {
      const { message, details } = toDreError(error);
      const mayNeedEarlierQuery =
        mode !== "live" && this.planned !== plan.queries[0] && details.code === "query-failed";
      throw mayNeedEarlierQuery
        ? failure("compile-needs-run", `This template's own query works only in a real run, if at all: ${message}`)
        : error;
    }
  }

  runQuery(): Value {
    const { project, plan } = this.context;
    return defineFunction("run_query", ["sql", "profile?"], async ([sql, profile]) => {
      const { columns, rows } = await this.query(
        isText(sql) ? sql : stringArgument(sql, "The SQL"),
        profile,
        project.settings.run_query_max_rows,
      );
      return rowValues(columns, rows, plan.templates.facts.calendar);
    });
  }

  columns(): Value {
    const read = async (sql: string, profile: Value | undefined) => {
      const { columns } = await this.query(sql, profile, 0);
      return columns.map(
        ({ name, type }) =>
          new Dict([
            ["name", dataText(name)],
            ["type", arrowTypeName(type)],
          ]),
      );
    };
    return defineFunction("columns", ["rel", "profile?"], ([relation, profile]) => {
      const sql = `select * from ${isText(relation) ? checkedSql(relation, this.dialect) : stringArgument(relation, "The relation")} as _dre_cols where 1=0`;
      const key = `${this.connectionFor(sql, profile)}\n${sql}`;
      if (!this.columnsByRelation.has(key)) this.columnsByRelation.set(key, read(sql, profile));
      return this.columnsByRelation.get(key)!;
    });
  }
}

async function readRows(
  connection: Connection,
  sql: string,
  maxRows: number,
): Promise<{ columns: readonly Column[]; rows: Row[] }> {
  const result = await connection.execute(sql);
  const rows: Row[] = [];
  for await (const batch of result?.batches ?? []) {
    if (rows.length + batch.length > maxRows) {
      throw new DreError(`run_query() returned more than ${maxRows} rows.`, {
        hint: "Aggregate in SQL, or raise `run_query_max_rows` in dre_project.yml.",
      });
    }
    for (const row of rowsOf(result!.columns, batch)) rows.push(row);
  }
  return { columns: result?.columns ?? [], rows };
}

/** The common names for one render on a connection: a query's own, or outside SQL the inherited one. */
export function liveSetup(
  context: QueryContext,
  connection: string | null,
  dialect: Dialect,
  planned?: PlannedQuery,
): RenderSetup & { names: Names } {
  const { project, plan, endpoints } = context;
  const live = new LiveRender(context, connection, dialect, planned);
  const relations = relationNames(project, plan.templates, live, planned?.query.sql);
  const needed = (what: string) => {
    if (connection !== null) return connection;
    throw failure(
      "no-connection",
      `${what} needs the Binding's inherited connection, and it has none.`,
      undefined,
      "Set `default_profile`.",
    );
  };
  const names: Names = (name, scope) => {
    if (name === "connection") return profileValue(endpoints, "connection", needed("`connection`"));
    if (name === "profile") return profileFunction(endpoints);
    if (name === "run_query") return live.runQuery();
    return name === "columns" ? live.columns() : relations(name, scope);
  };
  return {
    names,
    spell: live.spell,
    connectionType: () => (connection === null ? "default" : endpoints.profiles.entry("connection", connection).type!),
  };
}
