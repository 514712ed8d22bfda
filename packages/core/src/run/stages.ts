// A Binding's stages, in order: queries and files, the drift check, then delivery.
import { join } from "node:path";
import { resolveFrom, sha256 } from "../config/files.js";
import { failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { counted } from "../errors/nearest.js";
import { tabNameOf } from "../project/model.js";
import { compileQuery } from "../query/compile.js";
import { dialectOf } from "../query/live-names.js";
import { openResults, saveAsJson, saveResults } from "../records/saved-results.js";
import { driftFrom, shapeOf, type TabShape } from "../records/snapshot.js";
import { standardDialect } from "../template/sql-scanner.js";
import type { BindingRun } from "./binding-run.js";
import { announce, deliver } from "./deliver.js";
import { whyNotDelivering } from "./options.js";
import { learnSecrets, restore } from "./origin.js";
import { produce, runQueries, usesQuery } from "./produce.js";
import { type Results, recordResult } from "./queries.js";

export function savedFolder({ project, binding }: Pick<BindingRun, "project" | "binding">, dir: string): string {
  return join(resolveFrom(project.root, dir, project.inputs.env), binding.report.name, binding.name);
}

async function replay(run: BindingRun, from: string): Promise<Results> {
  const dir = savedFolder(run, from);
  const saved = await openResults(dir).catch((error: unknown) =>
    Promise.reject(toDreError(error, { code: "io-error" })),
  );
  const results = new Map(saved?.map((query) => [query.name, query]));
  for (const planned of run.plan.queries.filter(
    ({ query }) => query.tab || run.job.outputs.some((prepared) => usesQuery(prepared, query)),
  )) {
    const { query } = planned;
    const found = results.get(query.name);
    if (!found)
      throw failure(
        "io-error",
        `${dir} has no saved result of "${query.name}".`,
        undefined,
        "Save one with --output-json.",
      );
    const sql = await compileQuery(run, planned).then(
      (compiled) => compiled.sql,
      () => undefined,
    );
    if (sql !== undefined && sha256(sql) !== found.sqlSha256)
      run.reporter.log("warn", `The SQL of "${query.name}" has changed since its result was saved.`);
    if (query.tab) recordResult(run, query, found);
  }
  await learnSecrets(run, results);
  return results;
}

async function exportResults(run: BindingRun, results: Results): Promise<void> {
  const queries = run.binding.queries.filter(
    (query) => query.tab || run.job.outputs.some((prepared) => usesQuery(prepared, query)),
  );
  await saveResults(
    run.dir,
    queries.map(({ name }) => results.get(name)!),
  );
  for (const { name, secretColumns } of queries)
    await saveAsJson(run.dir, name, results.get(name)!.result, run.project.masker.enabled ? secretColumns : []);
}

function checkDrift(
  { history, record, request, reporter, binding, project }: BindingRun,
  results: Results,
): TabShape[] {
  const tabs = binding.queries
    .filter(({ tab }) => tab)
    .map((query) => shapeOf(tabNameOf(query), results.get(query.name)!.result.columns));
  const shapes = project.masker.maskDeep(tabs);
  record.schema_drift = driftFrom(history, shapes);
  if (record.schema_drift.length === 0) return shapes;
  const message = `The results differ from the last successful run's. ${record.schema_drift.join(" ")}`;
  if (!request.acceptSchemaChange && whyNotDelivering(request) === null) {
    throw failure(
      "schema-drift",
      message,
      undefined,
      "Nothing was delivered. If the change is intended, run with --accept-schema-change.",
    );
  }
  reporter.diagnose({ severity: "warning", code: "schema-drift", message });
  return shapes;
}

function announceSkippedTests({ request, plan, reporter }: BindingRun): void {
  if (request.tests !== "skip" && (request.preview ?? request.fromResults) === undefined) return;
  const declared = plan.queries.flatMap(({ tests }) => tests).length;
  if (declared > 0) reporter.log("info", `Skipped ${counted(declared, "data test")}.`);
}

/** Returns the shape of the results, for the snapshot, when this was a full run. */
export async function runStages(run: BindingRun): Promise<TabShape[] | undefined> {
  const { request, plan } = run;
  run.dialect = await dialectOf(run, plan.profile).catch(() => standardDialect);
  if (request.tests === "only" || run.resumed) {
    await (run.resumed ? deliver(run, await restore(run)) : runQueries(run));
    return undefined;
  }

  announceSkippedTests(run);
  const results = await produce(
    run,
    request.fromResults === undefined ? undefined : await replay(run, request.fromResults),
  );
  for (const product of run.products.values())
    if (!product.prepared.output.isMessage && !product.prepared.output.forEach) announce(run, product);
  if (request.outputJson !== undefined) await exportResults(run, results);
  const shapes = checkDrift(run, results);
  await deliver(run, results);
  return whyNotDelivering(request) === null && request.redirectTo === undefined ? shapes : undefined;
}
