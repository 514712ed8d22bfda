// The query stage: a Binding's queries, run once each and in order.
import { sha256 } from "../config/files.js";
import type { Masker } from "../config/secrets.js";
import { type Batch, type Column, isNull, type ResultStream } from "../data/batch.js";
import { textReaderFor } from "../data/spelling.js";
import { failure } from "../errors/diagnostics.js";
import { counted, suggestion } from "../errors/nearest.js";
import { type Query, tabNameOf } from "../project/model.js";
import type { PlannedQuery } from "../project/plan.js";
import { compileQuery, noResultSet, writeCompiled } from "../query/compile.js";
import type { SavedQuery } from "../records/saved-results.js";
import { type MemoryBudget, rereadable, Spool } from "../records/stored-result.js";
import type { BindingRun } from "./binding-run.js";
import type { DataTests } from "./data-tests.js";
import { collectingEvery } from "./rows/garbage.js";

const MEMORY_BUDGET_BYTES = 32 * 1024 * 1024;
/** A per-row output regroups its results in a file, and should take the same memory for any number of rows. */
const PER_ROW_BUDGET_BYTES = 6 * 1024 * 1024;

export type Results = ReadonlyMap<string, SavedQuery>;

/** Gives the function that hands a batch's `secret_columns` to the masker. */
export function secretKeeper(query: Query, columns: readonly Column[], masker: Masker): (batch: Batch) => void {
  const names = columns.map(({ name }) => name);
  const absent = query.secretColumns.find((name) => !names.includes(name));
  if (absent !== undefined) {
    throw failure(
      "invalid-field",
      `\`secret_columns\` lists "${absent}", which the query does not return.`,
      query.at,
      suggestion(absent, names, "It returns"),
    );
  }
  const secret = columns.flatMap(({ name, type }, index) =>
    query.secretColumns.includes(name) ? { type, index } : [],
  );
  return (batch) => {
    for (const { type, index } of secret) {
      const vector = batch.vectors[index]!;
      const read = textReaderFor(type, vector);
      for (let row = 0; row < batch.length; row++) if (!isNull(vector, row)) masker.add(read(row));
    }
  };
}

export function recordResult({ record }: BindingRun, query: Query, { connection, result }: SavedQuery): void {
  record.result_sets.push({
    name: tabNameOf(query),
    query: query.name,
    connection,
    rows: result.rowCount,
    columns: result.columns.map(({ name }) => name),
  });
}

/** A query whose last statement has been sent, and whose rows may still be arriving. */
interface Running {
  readonly planned: PlannedQuery;
  readonly startedAt: number;
  readonly sqlSha256: string;
  readonly spool: Spool | undefined;
  readonly batches: AsyncIterator<Batch> | undefined;
}

export class QueryRunner {
  /** The first failure. A format that was reading the rows may have wrapped it in its own. */
  failure: unknown;
  readonly results = new Map<string, SavedQuery>();
  private readonly budget: MemoryBudget;
  private started = 0;
  private running: Running | undefined;

  constructor(
    private readonly run: BindingRun,
    /** How many of a query's rows something will read later. */
    private readonly rowsToKeep: (query: Query) => number,
    private readonly limitOf: (query: Query) => number | undefined,
    private readonly tests: DataTests | undefined,
  ) {
    const isPerRow = run.job.outputs.some(({ output }) => output.forEach);
    this.budget = isPerRow
      ? { bytes: PER_ROW_BUDGET_BYTES, onPassing: collectingEvery(PER_ROW_BUDGET_BYTES) }
      : { bytes: MEMORY_BUDGET_BYTES };
  }

  /** The queries that have not been started. */
  get unstarted(): readonly PlannedQuery[] {
    return this.run.plan.queries.slice(this.started);
  }

  /** Runs everything before the query, then gives its rows as they arrive. */
  async stream(name: string): Promise<ResultStream> {
    while (this.running?.planned.query.name !== name) await this.guarded(() => this.advance());
    const { spool, batches } = this.running;
    // No `return`: a reader that stops early must not end the query, whose other rows still count.
    return {
      columns: spool!.columns,
      batches: rereadable(() => ({ next: () => this.guarded(() => batches!.next()) })),
    };
  }

  async finish(): Promise<Results> {
    if (this.failure) throw this.failure;
    while (this.running || this.unstarted.length > 0) await this.guarded(() => this.advance());
    await this.run.sessions.commit();
    return this.results;
  }

  /** Lets go of a query that is still being read. */
  async abandon(): Promise<void> {
    await this.running?.batches?.return?.().catch(() => {});
    this.running?.spool?.close(false);
  }

  private guarded<T>(step: () => Promise<T>): Promise<T> {
    return step().catch((error: unknown) => {
      this.failure ??= error;
      throw error;
    });
  }

  private async advance(): Promise<void> {
    if (this.running) await this.complete(this.running);
    this.running = undefined;
    const [next] = this.unstarted;
    if (!next) return;
    this.started++;
    this.running = await this.start(next);
  }

  private async start(planned: PlannedQuery): Promise<Running> {
    const { run } = this;
    const { query } = planned;
    const startedAt = performance.now();
    const { sql, statements } = await compileQuery(run, planned);
    const running = { planned, startedAt, sqlSha256: sha256(sql), spool: undefined, batches: undefined };
    writeCompiled(run, planned, sql);
    const last = statements.at(-1);
    if (!last) return running;
    const connection = await run.sessions.get(planned.connection!, query.at);
    if (!run.record.connections.includes(connection.name)) run.record.connections.push(connection.name);
    const placeOf = (line: number) => ({ file: query.sql!.file, line });
    for (const statement of statements.slice(0, -1)) await connection.perform(statement.sql, placeOf(statement.line));
    const result = await connection.execute(last.sql, placeOf(last.line), query.tab ? this.limitOf(query) : undefined);
    if (!result && query.tab) throw noResultSet(planned, last.line);
    if (!result) return running;
    const keep = this.rowsToKeep(query);
    const spool = new Spool(result.columns, keep, keep > 0 ? run.scratchPath() : "", this.budget);
    return { ...running, spool, batches: await this.recorded(query, result, spool) };
  }

  /** Starts reading at once, so that the source always gets to clean up after its result. */
  private async recorded(
    query: Query,
    { columns, batches }: ResultStream,
    spool: Spool,
  ): Promise<AsyncIterator<Batch>> {
    const { host, project } = this.run;
    const source = batches[Symbol.asyncIterator]();
    let first: IteratorResult<Batch> | undefined = await source.next();
    let keepSecrets: (batch: Batch) => void;
    try {
      keepSecrets = secretKeeper(query, columns, project.masker);
    } catch (error) {
      await source.return?.();
      throw error;
    }
    return {
      async next() {
        host.signal.throwIfAborted();
        const step = first ?? (await source.next());
        first = undefined;
        if (step.done) return step;
        keepSecrets(step.value);
        await spool.add(step.value);
        return step;
      },
      return: async () => (await source.return?.()) ?? { done: true, value: undefined },
    };
  }

  private async complete({ planned, startedAt, sqlSha256, spool, batches }: Running): Promise<void> {
    const { query } = planned;
    const connection = planned.connection!;
    while (batches && !(await batches.next()).done);
    spool?.close(true);
    if (spool) this.results.set(query.name, { name: query.name, connection, sqlSha256, result: spool });
    if (query.tab) recordResult(this.run, query, this.results.get(query.name)!);
    const rows = spool?.rowCount ?? null;
    const duration = Math.round(performance.now() - startedAt);
    const message = `${query.name} on ${connection}: ${rows === null ? "done" : counted(rows, "row")}`;
    this.run.reporter.emit("debug", message, {
      event: "query",
      query: query.name,
      connection,
      rows,
      duration_ms: duration,
    });
    await this.tests?.runAfter(planned, this.results);
  }
}
