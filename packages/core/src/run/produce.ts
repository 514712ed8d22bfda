// Runs the queries and writes the ordinary file outputs. One output reads its rows straight from the database;
// whatever else needs them reads a spool.
import type { Batch, ResultStream } from "../data/batch.js";
import { firstRows } from "../data/select.js";
import { toDreError } from "../errors/error.js";
import type { Table } from "../plugin/format.js";
import type { Query } from "../project/model.js";
import { mentions, outputStrings, readsResults } from "../project/output-templates.js";
import { rereadable, type StoredResult } from "../records/stored-result.js";
import type { BindingRun } from "./binding-run.js";
import { DataTests } from "./data-tests.js";
import type { PreparedOutput } from "./job.js";
import { publishDrafts } from "./output/paths.js";
import { Product } from "./output/product.js";
import { maxRowsOf } from "./output/scope.js";
import { canDropTabs, judge } from "./output/verdict.js";
import { type Draft, storedTables, writeDrafts } from "./output/write.js";
import { QueryRunner, type Results } from "./queries.js";

const PRELOAD_DELAY_MS = 10;

const isOrdinaryFile = ({ output }: PreparedOutput) => !output.isMessage && !output.forEach;
export const usesQuery = ({ output }: PreparedOutput, query: Query) =>
  output.queries.includes(query) || output.forEach?.query === query.name;

function canStream(prepared: PreparedOutput, { binding, request }: BindingRun): boolean {
  const { output, format, options } = prepared;
  const positions = output.queries.map((query) => binding.queries.indexOf(query));
  const isInOrder = positions.every((position, index) => index === 0 || position > positions[index - 1]!);
  const needsAllFirst =
    output.when !== undefined || format.needsStoredTables?.(options) || mentions(outputStrings(output), "results");
  return isOrdinaryFile(prepared) && isInOrder && !needsAllFirst && request.preview === undefined;
}

/** How many rows of a query an output reads after the query has ended. */
export function rowsReadLater(prepared: PreparedOutput, query: Query, filesAreWritten: boolean): number {
  if (!usesQuery(prepared, query)) return 0;
  if (prepared.output.forEach || (isOrdinaryFile(prepared) && !filesAreWritten)) return Infinity;
  return readsResults(prepared.output) ? maxRowsOf(prepared) : 0;
}

async function* liveTables(product: Product, runner: QueryRunner): AsyncGenerator<Table> {
  const { tabs, output } = product.prepared;
  for (const [index, tab] of tabs.entries()) {
    const { columns, batches }: ResultStream = await runner.stream(tab.query);
    const first = await batches[Symbol.asyncIterator]().next();
    if (first.done && output.queries[index]!.onEmpty === "skip" && canDropTabs(product)) continue;
    async function* all(): AsyncGenerator<Batch> {
      if (first.done) return;
      yield first.value;
      yield* batches;
    }
    yield { ...tab, columns, batches: all() };
  }
}

/** Runs every query and its tests. With `streamed`, also writes that product's drafts on the way. */
export async function runQueries(run: BindingRun, streamed?: Product): Promise<{ results: Results; drafts: Draft[] }> {
  const { job, plan, request, resumed } = run;
  const outputs = request.tests === "only" ? [] : job.outputs;
  const testing =
    request.tests !== "skip" &&
    request.preview === undefined &&
    plan.queries.some((planned) => planned.tests.length > 0);
  const localTests = testing
    ? plan.queries.flatMap(({ query, tests }) =>
        tests
          .filter(({ config }) => config.execution === "local")
          .flatMap((test) => [query.name, ...test.queryResults.values()]),
      )
    : [];
  const rowsToKeep = (query: Query) =>
    localTests.includes(query.name) || (query.tab && request.outputJson !== undefined)
      ? Infinity
      : Math.max(
          0,
          ...outputs.map((prepared) =>
            rowsReadLater(prepared, query, prepared === streamed?.prepared || resumed !== undefined),
          ),
        );
  // A preview's cap must not distort the slices or the count of a per-row output.
  const limitOf = (query: Query) =>
    outputs.some((prepared) => prepared.output.forEach && usesQuery(prepared, query)) ? undefined : request.preview;

  // A little later, so that the connection is under way first.
  setTimeout(() => outputs.forEach(({ format }) => void format.preload?.().catch(() => {})), PRELOAD_DELAY_MS).unref();
  const tests = testing ? new DataTests(run) : undefined;
  const runner = new QueryRunner(run, rowsToKeep, limitOf, tests);
  try {
    const drafts = streamed ? await writeDrafts(run, streamed, liveTables(streamed, runner)) : [];
    return { drafts, results: await runner.finish() };
  } catch (error) {
    await runner.abandon();
    throw runner.failure ?? error;
  } finally {
    await tests?.close(runner.unstarted);
  }
}

function capped(result: StoredResult, limit: number | undefined): StoredResult {
  if (limit === undefined || result.rowCount <= limit) return result;
  return {
    columns: result.columns,
    rowCount: limit,
    batches: rereadable(() => firstRows(result.columns, result.batches, limit)),
  };
}

export function createProducts(run: BindingRun): void {
  for (const prepared of run.job.outputs) run.products.set(prepared.output, new Product(prepared, new Map()));
}

export function handOut(run: BindingRun, results: Results): void {
  for (const product of run.products.values()) {
    const limit = product.prepared.output.forEach ? undefined : run.request.preview;
    product.results = new Map(Array.from(results, ([name, { result }]) => [name, capped(result, limit)]));
  }
}

async function blaming<T>(product: Product, step: Promise<T>): Promise<T> {
  return step.catch((error: unknown) => {
    product.error = toDreError(error, { code: "run-failed" });
    throw error;
  });
}

/** Every ordinary file is whole and named when this returns, or none is delivered. `saved` stands in for the queries. */
export async function produce(run: BindingRun, saved: Results | undefined): Promise<Results> {
  createProducts(run);
  const ordinary = [...run.products.values()].filter(({ prepared }) => !prepared.output.forEach);
  const streamed = saved ? undefined : ordinary.find(({ prepared }) => canStream(prepared, run));
  const { results, drafts } = saved
    ? { results: saved, drafts: [] }
    : await (streamed ? blaming(streamed, runQueries(run, streamed)) : runQueries(run));
  handOut(run, results);

  for (const product of ordinary) await blaming(product, judge(run, product));
  const made = new Map<Product, Draft[]>();
  for (const product of ordinary.filter(({ skipped, prepared }) => !skipped && !prepared.output.isMessage)) {
    made.set(
      product,
      product === streamed ? drafts : await blaming(product, writeDrafts(run, product, storedTables(product))),
    );
  }
  for (const [product, own] of made) await blaming(product, publishDrafts(run, product, own));
  return results;
}
