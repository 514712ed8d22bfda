// `validate --live`: the database's own opinion of each statement, and of the declared source columns.

import type { YamlNode } from "../config/yaml.js";
import type { DataType } from "../data/batch.js";
import { arrowTypeName } from "../data/type-names.js";
import { type Diagnostics, diagnosticOf } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { type Plan, type PlannedQuery, projectTemplates } from "../project/plan.js";
import { fieldRenderer, relationName, resolveTable, type SourceTable } from "../project/sources.js";
import type { CompiledQuery } from "../query/compile.js";
import type { QueryContext } from "../query/live-names.js";
import { type Connection, Sessions } from "../query/sessions.js";
import { onlyReads } from "../query/statements.js";
import type { Engine } from "../run/engine.js";

const FITTING: readonly (readonly [declared: RegExp, kinds: readonly DataType["kind"][]])[] = [
  [/\[\]$|^(array|list|struct|record|map|interval|json|jsonb|variant|object)\b/, ["json", "text"]],
  [
    /^(u?(tiny|small|medium|big|huge)?int(eger)?\d*|(small|big)?serial\d?|long|short|byteint)( unsigned)?$/,
    ["integer", "decimal", "numeric"],
  ],
  [/^(real|float\d*|double( precision)?)$/, ["float", "decimal", "numeric"]],
  [/^((big)?(decimal|numeric)|dec|number|money)$/, ["decimal", "numeric", "float", "integer", "text"]],
  [/^(n?(var|bp)?char2?|character( varying)?|(tiny|medium|long|ci)?text|string|uuid|name|enum)$/, ["text", "json"]],
  [/^(bool(ean)?|bit)$/, ["boolean"]],
  [/^date$/, ["date"]],
  [/^time(tz| with(out)? time zone)?$/, ["time"]],
  [/^(datetime|timestamp)/, ["timestamp"]],
  [/^((var)?binary|(tiny|medium|long)?blob|bytea|bytes)$/, ["binary"]],
];

/** Gives the inspector for one Binding. Nothing is executed, so what an earlier statement would create is absent. */
export function statementChecker(diagnostics: Diagnostics) {
  const prepared = new Set<string>();
  return async (
    { sessions, host }: QueryContext,
    { query, connection: name }: PlannedQuery,
    { statements }: CompiledQuery,
  ): Promise<void> => {
    const connection = await sessions.get(name!, query.at);
    for (const statement of statements) {
      const at = { file: query.sql!.file, line: statement.line };
      try {
        if (!(await connection.check(statement.sql, at)))
          host.log("info", `${at.file}:${at.line}: "${name}" cannot check this kind of statement.`);
      } catch (error) {
        const diagnostic = diagnosticOf(error, "query-failed");
        if (!prepared.has(name!)) diagnostics.add(diagnostic);
        else
          diagnostics.warn(
            "compile-needs-run",
            `This may need what an earlier statement creates, so only a run can check it: ${diagnostic.message}`,
            at,
          );
      }
      if (!onlyReads(statement)) prepared.add(name!);
    }
  };
}

async function compareColumns(
  connection: Connection,
  table: SourceTable,
  node: YamlNode,
  diagnostics: Diagnostics,
): Promise<void> {
  const result = await connection.execute(
    `select * from ${relationName(table, connection.dialect)} as _dre_cols where 1=0`,
    node.at,
  );
  for await (const _ of result?.batches ?? []) break;
  const columns = result?.columns ?? [];
  for (const declared of node.get("columns")!.items) {
    const [name, dataType] = [declared.get("name")!.text, declared.get("data_type")?.text];
    const found = columns.find((column) => column.name.toLowerCase() === name.toLowerCase());
    const bare = dataType
      ?.toLowerCase()
      .replace(/\s*\(.*\)/, "")
      .trim();
    const kinds = FITTING.find(([pattern]) => pattern.test(bare ?? ""))?.[1];
    const subject = `${table.id} on "${connection.name}"`;
    if (!found)
      diagnostics.error(
        "source-mismatch",
        `${subject} has no column "${name}".`,
        declared.at,
        suggestion(
          name,
          columns.map((column) => column.name),
          "It has",
        ),
      );
    else if (dataType && !kinds)
      diagnostics.warn(
        "source-mismatch",
        `The type ${dataType} is not comparable, so only the presence of "${name}" is checked.`,
        declared.at,
      );
    else if (kinds && !kinds.includes(found.type.kind)) {
      diagnostics.error(
        "source-mismatch",
        `"${name}" of ${subject} is ${arrowTypeName(found.type)}, and is declared as ${dataType}.`,
        declared.at,
      );
    }
  }
}

/** A source with no profile is checked on each connection that reads it. `everySource` includes those that nothing reads. */
export async function checkSourceColumns(
  { project, endpoints, host }: Engine,
  plans: readonly Plan[],
  everySource: boolean,
): Promise<void> {
  const reads = new Map(
    plans.flatMap(({ queries }) =>
      queries.flatMap(({ connection, sources }) =>
        sources.map((table) => [JSON.stringify([connection, table]), { connection, table }] as const),
      ),
    ),
  );
  const templates = projectTemplates(project);
  const sessions = new Sessions(endpoints, host, project.masker);
  try {
    for (const source of project.sources.values()) {
      for (const [name, node] of [...source.tables].filter(([, table]) => table.get("columns")?.items.length)) {
        const uses = [...reads.values()].filter(({ table }) => table.id === `${source.name}.${name}`);
        const unread =
          everySource && uses.length === 0
            ? await resolveTable(source, name, fieldRenderer(templates)).catch(() => undefined)
            : undefined;
        for (const { connection, table } of unread?.profile ? [{ connection: unread.profile, table: unread }] : uses) {
          if (connection === null) continue;
          await sessions
            .get(connection, node.at)
            .then((open) => compareColumns(open, table, node, project.diagnostics))
            .catch((error: unknown) => project.diagnostics.caught(error, "query-failed", node.at));
        }
      }
    }
  } finally {
    await sessions.close();
  }
}
