import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, type JinjaObject, type Value } from "@dre/jinja";
import { rendering } from "../config/jinja.js";
import { MASK } from "../config/secrets.js";
import type { ResultStream } from "../data/batch.js";
import { sliceBatch } from "../data/select.js";
import { failure, withPlace } from "../errors/diagnostics.js";
import { DreError, toDreError } from "../errors/error.js";
import { counted } from "../errors/nearest.js";
import type { Workspace } from "../plugin/source.js";
import type { DataTest } from "../project/data-tests.js";
import { labelOf } from "../project/model.js";
import type { PlannedQuery } from "../project/plan.js";
import { liveSetup } from "../query/live-names.js";
import { Connection } from "../query/sessions.js";
import type { TestResult } from "../records/run-results.js";
import { recordedPath } from "../records/target-path.js";
import { splitStatements } from "../template/sql-scanner.js";
import { checkedSql } from "../template/sql-text.js";
import { valueOfNode } from "../template/values.js";
import type { BindingRun } from "./binding-run.js";
import { failureLines } from "./failure-rows.js";
import type { Results } from "./queries.js";

export const TEST_ENGINE_ROLE = "data-tests";

type Outcome = Omit<TestResult, "query" | "name" | "query_ordinal" | "ordinal" | "engine" | "severity" | "duration_ms">;

interface LocalEngine {
  readonly type: string;
  readonly workspace: Workspace;
  readonly connection: Connection;
}

/** A table's columns must differ in more than the case of their ASCII letters. */
function requireDistinctNames(query: string, { columns }: ResultStream): void {
  const seen = new Set<string>();
  for (const { name } of columns) {
    const folded = name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    if (seen.has(folded))
      throw new DreError(
        `The query "${query}" has two columns named "${name}", so it cannot be tested locally. Give one an alias.`,
      );
    seen.add(folded);
  }
}

/** Runs each query's tests as it completes, and stops the Binding when one fails. */
export class DataTests {
  private readonly done = new Set<DataTest>();
  private readonly imported = new Map<string, string>();
  private local: Promise<LocalEngine> | undefined;
  private stoppedBy: string | undefined;

  constructor(private readonly run: BindingRun) {}

  async runAfter(planned: PlannedQuery, results: Results): Promise<void> {
    let stop: DreError | undefined;
    for (const test of planned.tests) {
      const startedAt = performance.now();
      const outcome = await this.execute(test, planned, results).catch((error: unknown): Outcome => {
        this.run.host.signal.throwIfAborted();
        const { message, details } = toDreError(error);
        return { status: "error", error: withPlace({ message, at: details.at }) };
      });
      this.record(test, planned, outcome, Math.round(performance.now() - startedAt));
      const subject = `The test ${test.name} on "${planned.query.name}"`;
      if (outcome.status === "error")
        stop = failure("data-test-error", `${subject} could not run: ${outcome.error}`, test.at);
      if (outcome.status === "fail")
        stop ??= failure("data-test-failed", `${subject} found ${counted(outcome.failures!, "row")}.`, test.at);
      if (outcome.status === "error") break;
    }
    this.stoppedBy = stop?.message;
    if (stop) throw stop;
  }

  /** Records the tests that never ran, and closes the local engine. */
  async close(unstarted: readonly PlannedQuery[]): Promise<void> {
    const { record, plan, reporter } = this.run;
    for (const planned of plan.queries) {
      for (const test of planned.tests.filter((one) => !this.done.has(one))) {
        this.record(
          test,
          planned,
          { status: "skipped", skip_reason: this.stoppedBy ?? "Its query did not finish." },
          0,
        );
      }
    }
    if (this.stoppedBy && unstarted.length > 0) {
      record.skipped_queries = unstarted.map(({ query }) => query.name);
      reporter.log("info", `Skipped queries: ${record.skipped_queries.join(", ")}`);
    }
    await this.local?.then(({ workspace }) => workspace.close()).catch(() => {});
  }

  private record(test: DataTest, planned: PlannedQuery, outcome: Outcome, duration: number): void {
    const { record, plan, reporter, binding } = this.run;
    const { execution, severity } = test.config;
    const position = { query_ordinal: plan.queries.indexOf(planned) + 1, ordinal: planned.tests.indexOf(test) + 1 };
    const result = {
      query: planned.query.name,
      name: test.name,
      ...position,
      engine: execution,
      severity,
      duration_ms: duration,
      ...outcome,
    };
    this.done.add(test);
    (record.tests ??= []).push(result);
    const word = outcome.status === "skipped" ? "SKIP" : outcome.status.toUpperCase();
    const detail = outcome.error ?? outcome.skip_reason ?? counted(outcome.failures!, "failing row");
    const kept = outcome.failure_path ? ` (kept in ${outcome.failure_path})` : "";
    const message = `${word} ${labelOf(binding)} ${result.query} ${test.name} #${result.ordinal} [${execution}, ${severity}, ${duration} ms]: ${detail}${kept}`;
    reporter.emit(/fail|error/.test(outcome.status) ? "error" : outcome.status === "warn" ? "warn" : "info", message, {
      event: "data_test",
      test: result,
    });
  }

  private async openLocal(): Promise<LocalEngine> {
    const { run, host, project } = this.run;
    const plugins = await run.engine.plugins.forRole(TEST_ENGINE_ROLE, { install: run.engine.mayInstall });
    const source = plugins?.sources?.find((candidate) => candidate.workspace !== undefined);
    if (!source) throw new DreError("The engine for local tests is not installed. Run `dre deps`.");
    const dir = this.run.scratchPath();
    mkdirSync(dir);
    const workspace = await source.workspace!(dir, host);
    return {
      type: source.name,
      workspace,
      connection: new Connection("the local test engine", source.dialect, workspace, { host, masker: project.masker }),
    };
  }

  private async relationOf(query: string, results: Results, { workspace }: LocalEngine): Promise<string> {
    const result = results.get(query)?.result;
    if (!result)
      throw new DreError(
        `The query "${query}" returns no result set, so it cannot be tested locally. Use \`execution: source\`.`,
      );
    if (!this.imported.has(query)) {
      requireDistinctNames(query, result);
      const name = `dre_result_${this.imported.size + 1}`;
      await workspace.import(name, result);
      this.imported.set(query, name);
    }
    return this.imported.get(query)!;
  }

  private async execute(test: DataTest, planned: PlannedQuery, results: Results): Promise<Outcome> {
    const { run } = this;
    // Arguments are the author's own text, so they print as written.
    const named = new Map(
      Array.from(test.arguments, ([name, node]): [string, Value] => [name, valueOfNode(node, (text) => text)]),
    );
    const local = test.config.execution === "local" ? await (this.local ??= this.openLocal()) : undefined;
    for (const [parameter, query] of local ? [["relation", planned.query.name] as const, ...test.queryResults] : []) {
      named.set(parameter, await this.relationOf(query, results, local!));
    }
    const connection = local?.connection ?? (await run.sessions.get(planned.connection!));
    const setup = liveSetup(run, planned.connection, connection.dialect);
    const { render, macros } = run.plan.templates.start(local ? { ...setup, connectionType: () => local.type } : setup);
    const call = (macro: Value) => (macro as JinjaObject).call!({ positional: [], named }, render);
    const rendered = await rendering(() =>
      render.located(() =>
        after(after(macros.macro(test.namespace, test.macro)!, call), (value) => render.text(value)),
      ),
    );
    const statements = splitStatements(checkedSql(rendered, connection.dialect), connection.dialect);
    const result = statements.length === 1 ? await connection.execute(statements[0]!.sql) : undefined;
    if (!result) throw new DreError("A test must render to exactly one statement that returns rows.");
    const counts = await this.count(result, test, planned);
    return { status: counts.failures === 0 ? "pass" : test.config.severity === "warn" ? "warn" : "fail", ...counts };
  }

  private async count(
    { columns, batches }: ResultStream,
    test: DataTest,
    planned: PlannedQuery,
  ): Promise<Omit<Outcome, "status"> & { failures: number }> {
    const { dir, plan, project } = this.run;
    const limit = test.config.store_failures ? Number(test.config.failure_limit) : 0;
    const path = join(
      dir,
      "test_failures",
      `${plan.queries.indexOf(planned) + 1}_${planned.query.name}`,
      `${planned.tests.indexOf(test) + 1}_${test.name}.csv`,
    );
    const hide = (column: string, text: string) =>
      planned.query.secretColumns.includes(column) && project.masker.enabled ? MASK : project.masker.mask(text);
    let [failures, file] = [0, undefined as number | undefined];
    try {
      for await (const batch of batches) {
        if (failures < limit) {
          const lines = failureLines(columns, sliceBatch(columns, batch, 0, limit - failures), failures === 0, hide);
          mkdirSync(dirname(path), { recursive: true });
          file ??= openSync(path, "w");
          writeFileSync(file, lines);
        }
        failures += batch.length;
      }
    } finally {
      if (file !== undefined) closeSync(file);
    }
    if (file === undefined) return { failures };
    return {
      failures,
      failure_path: recordedPath(project, path),
      stored_failures: Math.min(failures, limit),
      failures_truncated: failures > limit,
    };
  }
}
