// The delivery stage: files first, then messages, which may link to them.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { diagnosticOf, failure } from "../errors/diagnostics.js";
import { DreError, toDreError } from "../errors/error.js";
import { counted, listed } from "../errors/nearest.js";
import { HELD_FILE } from "../records/held.js";
import { Journal } from "../records/journal.js";
import { RESULTS_FOLDER } from "../records/links.js";
import { shownPath } from "../records/target-path.js";
import type { BindingRun } from "./binding-run.js";
import { Dispatch } from "./delivery/dispatch.js";
import { preview } from "./delivery/preview.js";
import { sendsAnything } from "./job.js";
import { outlookOf } from "./leftovers.js";
import { whyNotDelivering } from "./options.js";
import { firingRecordOf, keepResults, originOf } from "./origin.js";
import { composeMessage } from "./output/message.js";
import { publishDrafts } from "./output/paths.js";
import type { Product } from "./output/product.js";
import { writeMessageDraft } from "./output/write.js";
import type { Results } from "./queries.js";
import { RowRun } from "./rows/row-run.js";
import { Split } from "./rows/split.js";

export function announce(run: BindingRun, product: Product): void {
  const { project, reporter } = run;
  const { label } = product.prepared;
  const { rows } = product;
  const files = product.files.map((file) => shownPath(project, run.pathOf(file)));
  const counts =
    rows &&
    (["succeeded", "skipped", "failed", "held", "not_started"] as const)
      .filter((key) => rows[key] > 0)
      .map((key) => `${rows[key]} ${key.replace("_", " ")}`);
  const made = counts
    ? `${label}: ${counted(rows.rows, "row")}${counts.length > 0 ? ` (${counts.join(", ")})` : ""}`
    : `Wrote ${files.join(", ") || "no file"}`;
  reporter.emit("info", product.skipped ? `${label}: ${product.note}` : made, {
    event: "output",
    output: label,
    status: product.status,
    files,
  });
}

async function deliverOrdinary(run: BindingRun, product: Product, dispatch: Dispatch | undefined): Promise<void> {
  const { output, label } = product.prepared;
  try {
    if (output.isMessage && !product.skipped && !dispatch?.hasSettled(product)) {
      await composeMessage(run, product);
      if (!product.skipped) await publishDrafts(run, product, [await writeMessageDraft(run, product)]);
      announce(run, product);
    } else if (output.isMessage && !run.resumed) announce(run, product);
    if (product.skipped || (product.files.length === 0 && !output.isMessage)) return;
    if (run.request.preview !== undefined) await preview(run, product);
    await dispatch?.deliver(product);
  } catch (error) {
    run.host.signal.throwIfAborted();
    const { message, details } = toDreError(error, { code: "render-failed" });
    product.error ??= new DreError(`${label}: ${message}`, { ...details, cause: error });
  }
}

/** Attachments are made before whatever attaches them. */
function inDeliveryOrder(products: Iterable<Product>): Product[] {
  const rank = ({ prepared: { output } }: Product) =>
    output.isMessage ? 2 : output.forEach && output.destinations.some(({ attach }) => attach.length > 0) ? 1 : 0;
  return [...products].sort((a, b) => rank(a) - rank(b));
}

async function deliverAll(
  run: BindingRun,
  rowRuns: ReadonlyMap<Product, RowRun>,
  dispatch: Dispatch | undefined,
): Promise<void> {
  const products = inDeliveryOrder(run.products.values());
  const errors = () => new Set([...products.flatMap(({ error }) => error ?? []), ...(dispatch?.errors ?? [])]);
  try {
    for (const rows of dispatch ? rowRuns.values() : []) await rows.checkAddresses();
    for (const product of products) {
      run.host.signal.throwIfAborted();
      const rows = rowRuns.get(product);
      await (rows ? rows.execute(dispatch) : deliverOrdinary(run, product, dispatch));
      if (rows) announce(run, product);
    }
    if (products.some(({ error, rows }) => error ?? rows?.not_started)) run.host.signal.throwIfAborted();
    const [first] = errors();
    if (first) throw first;
  } catch (thrown) {
    // What is thrown becomes the Binding's error. The others need their codes and hints just as much.
    for (const error of errors()) if (error !== thrown) run.reporter.diagnose(diagnosticOf(error, "delivery-failed"));
    throw thrown;
  }
}

function announceHeld({ history, binding, reporter }: BindingRun, count: number, originId: string): void {
  if (count === 0) return;
  const command = `dre release ${history.report}${binding.set === null ? "" : ` --binding ${history.binding}`} --run ${originId}`;
  reporter.log("info", `${counted(count, "delivery is", "deliveries are")} held. To send: ${command}`);
}

async function deliverJournaled(
  run: BindingRun,
  results: Results,
  rowRuns: ReadonlyMap<Product, RowRun>,
): Promise<void> {
  const { originDir, resumed } = run;
  const originId = resumed?.id ?? run.run.id;
  const keepsResults = await keepResults(run, results, true);
  const journal = new Journal(originDir);
  const firing = firingRecordOf(run);
  const dispatch = new Dispatch(run, journal);
  let complete = false;
  try {
    // A retry that is killed must find the run unfinished, as it will be.
    await (resumed ? journal.record({ type: "end", complete: false }) : journal.start(originOf(run)));
    firing?.write({ run_id: originId, complete: false });
    run.isRetryable = true;
    await deliverAll(run, rowRuns, dispatch).finally(() => {
      dispatch.saveHeld();
      announceHeld(run, dispatch.held.length, originId);
    });
    complete = true;
  } catch (thrown) {
    run.outlook = outlookOf(run, thrown, dispatch.failureCodes);
    complete = run.outlook === "superseded";
    throw thrown;
  } finally {
    await journal.record({ type: "end", complete }).catch(() => {});
    journal.close();
    if (complete) {
      run.isRetryable = false;
      firing?.write({ run_id: originId, complete });
    }
  }
  // A release may still need the links that are kept among the results.
  if (resumed && existsSync(join(originDir, HELD_FILE))) return;
  if (keepsResults) run.links.forget();
  else rmSync(join(originDir, RESULTS_FOLDER), { recursive: true, force: true });
}

function checkOnlyKeys(run: BindingRun, splits: readonly Split[]): void {
  const known = new Set(run.request.onlyKeys && splits.flatMap(({ keys }) => keys));
  const unknown = splits.length === 0 ? [] : (run.request.onlyKeys ?? []).filter((key) => !known.has(key));
  if (unknown.length > 0) throw failure("for-each-failed", `--only-keys names no row: ${listed(unknown)}.`);
}

function announceRedone(run: BindingRun, splits: readonly Split[]): void {
  const redone = new Set(run.resumed && splits.flatMap(({ keys }) => keys.filter((key) => run.isRedone(key))));
  if (redone.size > 0) run.reporter.log("info", `Left to a newer run with --only-keys: ${listed(redone)}.`);
}

export async function deliver(run: BindingRun, results: Results): Promise<void> {
  const splits = [...run.products.values()]
    .filter(({ prepared }) => prepared.output.forEach)
    .map((product) => new Split(run, product));
  try {
    const keysByPath = new Map<string, string>();
    for (const split of splits) {
      await split
        .prepare(keysByPath)
        .catch((error: unknown) =>
          Promise.reject((split.whole.error = toDreError(error, { code: "for-each-failed" }))),
        );
    }
    checkOnlyKeys(run, splits);
    announceRedone(run, splits);
    const rowRuns = new Map(splits.map((split) => [split.whole, new RowRun(run, split)]));
    const needsJournal = splits.length > 0 || sendsAnything(run.job) || firingRecordOf(run) !== undefined;
    if (whyNotDelivering(run.request) !== null) {
      await keepResults(run, results, false);
      await deliverAll(run, rowRuns, undefined);
    } else if (run.request.redirectTo !== undefined || !needsJournal)
      await deliverAll(run, rowRuns, new Dispatch(run, undefined));
    else await deliverJournaled(run, results, rowRuns);
  } finally {
    for (const split of splits) split.close();
  }
}
