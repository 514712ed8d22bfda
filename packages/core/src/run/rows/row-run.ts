// Makes and delivers the copies of one per-row output.
import { statSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../../errors/diagnostics.js";
import { toDreError } from "../../errors/error.js";
import { counted, listed } from "../../errors/nearest.js";
import type { ForEach } from "../../project/model.js";
import { sameRows } from "../../project/output-checks.js";
import type { RowState, StoredFile } from "../../records/journal.js";
import { LineFile } from "../../records/line-file.js";
import type { ForEachResult } from "../../records/run-results.js";
import { recordedPath } from "../../records/target-path.js";
import type { BindingRun } from "../binding-run.js";
import { type Dispatch, UNCONFIRMED_HINT } from "../delivery/dispatch.js";
import { checkZips, hashOfFile, renderOptions, settledRow } from "../delivery/parcels.js";
import { preview } from "../delivery/preview.js";
import { maskAddresses, veil } from "../delivery/privacy.js";
import { correctionHint, SUPERSEDED } from "../leftovers.js";
import { composeMessage } from "../output/message.js";
import { pathFor } from "../output/paths.js";
import type { Product, Summary } from "../output/product.js";
import { summaryOf } from "../output/scope.js";
import { judge } from "../output/verdict.js";
import { publish, storedTables, writeDrafts, writeMessageDraft } from "../output/write.js";
import { inParallel } from "../workers.js";
import { collectingEvery } from "./garbage.js";
import { RowProgress } from "./progress.js";
import type { Split } from "./split.js";

const DEFAULT_CONCURRENCY = 4;
const PREVIEWED_ROWS = 3;
const HINTS_SHOWN = 3;
const ROWS_PER_COLLECTION = 1024;

export class RowRun {
  private readonly forEach: ForEach;
  private readonly whole: Product;
  private readonly wanted = new Set<string>();
  private readonly tally: ForEachResult;
  private readonly sidecarPath: string;
  /** Kept only when another output reads them. */
  private readonly summaries: Map<string, Summary> | undefined;
  /** Under `on_row_error: fail`: the files of the rows that are made and wait for delivery. */
  private readonly made = new Map<string, readonly StoredFile[]>();
  private readonly hints = new Set<string>();
  private hasFailure = false;
  private readonly noteRows = collectingEvery(ROWS_PER_COLLECTION);

  constructor(
    private readonly run: BindingRun,
    private readonly split: Split,
  ) {
    this.whole = split.whole;
    const { output, stem, label } = this.whole.prepared;
    this.forEach = output.forEach!;
    const isRead =
      output.name !== undefined && run.binding.outputs.some((other) => other !== output && sameRows(other, output));
    if (isRead) run.rowSummaries.set(output, (this.summaries = new Map()));
    this.sidecarPath = join(
      run.dir,
      `${output.name === undefined && run.binding.outputs.filter((other) => other.forEach && !other.name).length > 1 ? label : stem}.rows.jsonl`,
    );
    this.chooseRows();
    const { onlyKeys, limitRows } = run.request;
    this.whole.rows = this.tally = {
      query: this.forEach.query,
      key: [...this.forEach.key],
      rows: this.wanted.size,
      succeeded: 0,
      skipped: 0,
      failed: 0,
      held: 0,
      not_started: this.wanted.size,
      orphan_rows: split.orphanRows,
      failed_keys: [],
      sidecar: recordedPath(run.project, this.sidecarPath),
      partial: run.resumed !== undefined || onlyKeys !== undefined || limitRows !== undefined,
    };
  }

  private earlier(key: string): RowState | undefined {
    return this.run.resumed?.journal.row(this.whole.prepared.label, key);
  }

  private chooseRows(): void {
    const { onlyKeys, limitRows = Infinity, preview: previewLimit } = this.run.request;
    const only = onlyKeys && new Set(onlyKeys);
    const most = previewLimit !== undefined && !only ? Math.min(PREVIEWED_ROWS, limitRows) : limitRows;
    for (const key of this.split.keys.filter((one) => only?.has(one) ?? true).slice(0, most)) {
      const done = this.doneEarlier(key);
      if (done) this.summaries?.set(key, done);
      else if (!this.run.isRedone(key)) this.wanted.add(key);
    }
  }

  /** A held row is not done if its run ended before writing the list of held deliveries. */
  private doneEarlier(key: string): Summary | undefined {
    const { status, reason, files = [] } = this.earlier(key) ?? {};
    if (status === "skipped") return reason === "attachment_failed" ? undefined : { status, files };
    if (status !== "succeeded" && status !== "held") return undefined;
    const settled = settledRow(this.run, { prepared: this.whole.prepared, files, key });
    return settled ?? (status === "succeeded" ? { status: "delivered", files } : undefined);
  }

  private rows(): AsyncGenerator<Product> {
    return this.split.rows((key) => this.wanted.has(key));
  }

  /** Says which rows have a bad address before the first of any is sent. Those rows then fail by themselves. */
  async checkAddresses(): Promise<void> {
    const { run } = this;
    const mailing = this.whole.prepared.destinations.filter(({ plugin }) => plugin?.recipients !== undefined);
    const bad = new Set<string>();
    for await (const product of mailing.length > 0 ? this.rows() : []) {
      for (const destination of mailing) {
        const recipientsOnly = {
          ...destination,
          options: new Map(
            [...destination.options].filter(([, node]) => !node.strings().some(({ text }) => /\boutputs\b/.test(text))),
          ),
        };
        await renderOptions(run, product, recipientsOnly)
          .then(({ options }) => run.run.courier.address({ profile: destination.profile.name, options }))
          .catch(() => bad.add(product.key!));
      }
    }
    if (bad.size > 0)
      run.reporter.log(
        "warn",
        `${this.whole.prepared.label}: ${counted(bad.size, "row")} cannot be addressed, and will not be sent: ${listed(bad)}.`,
      );
  }

  private async isIntact(file: StoredFile): Promise<boolean> {
    const path = this.run.pathOf(file);
    return statSync(path, { throwIfNoEntry: false })?.size === file.size && (await hashOfFile(path)) === file.sha256;
  }

  private async make(product: Product): Promise<void> {
    const { run } = this;
    const { output, destinations } = product.prepared;
    const attached = run.binding.outputs.filter(
      (other) => other.forEach && destinations.some(({ entry }) => entry.attach.includes(other.name!)),
    );
    const lacks = attached
      .map((other) => summaryOf(run, other, product)?.status ?? "failed")
      .find((status) => status === "failed" || status === "skipped");
    if (lacks && output.isMessage) [product.skipped, product.reason] = [true, "attachment_failed"];
    else if (lacks === "failed") throw failure("delivery-failed", "A file that belongs in this row's zip has failed.");
    else await judge(run, product);
    if (output.isMessage && !product.skipped) await composeMessage(run, product);
    if (product.skipped) return;

    // A row that reached some destinations sends the others the very same bytes.
    const earlier = output.isMessage ? [] : (this.earlier(product.key!)?.files ?? []);
    const isReusable =
      earlier.length > 0 && (await Promise.all(earlier.map((file) => this.isIntact(file)))).every(Boolean);
    product.files = this.made.get(product.key!) ?? (isReusable ? earlier : []);
    if (product.files.length > 0) return;
    const fileName = await this.split.fileNameOf(product);
    const drafts = output.isMessage
      ? [await writeMessageDraft(run, product)]
      : await writeDrafts(run, product, storedTables(product));
    product.files = drafts.map((draft) =>
      publish(run, product, draft, this.split.pathOf(product.key!, fileName, draft.suffix)),
    );
    product.skipped = drafts.length === 0;
    if (!product.skipped) await checkZips(run, product);
  }

  /** Renders what a delivery would, to find a row that cannot be sent. */
  private async rehearse(product: Product): Promise<void> {
    for (const destination of product.prepared.destinations.filter(({ plugin }) => plugin)) {
      await pathFor(this.run, product, destination);
      const { options, private: privateText } = await renderOptions(this.run, product, destination);
      await this.run.run.courier.address({ profile: destination.profile.name, options }).catch((error: unknown) => {
        const { message, details } = toDreError(error);
        throw toDreError(new Error(veil(message, privateText)), details);
      });
    }
  }

  private finish(product: Product, sidecar: LineFile, progress: RowProgress, dispatch: Dispatch | undefined): void {
    const { project } = this.run;
    const { key, reason, files, deliveries, error, location, url, heldIds } = product;
    const status = product.status === "delivered" || product.status === "kept" ? "succeeded" : product.status;
    const message = error && (this.forEach.maskRowValues ? maskAddresses(error.message) : error.message);
    this.tally[status]++;
    this.tally.not_started--;
    if (error?.details.hint && this.hints.size < HINTS_SHOWN) this.hints.add(error.details.hint);
    if (error && error.details.code !== SUPERSEDED) this.hasFailure = true;
    if (error) this.tally.failed_keys.push({ key: key!, code: error.details.code!, message: message! });
    for (const each of product.statuses) this.whole.statuses.add(each);
    this.summaries?.set(key!, { status: product.status, files, location, url, heldIds, error });
    dispatch?.journal?.note({
      type: "row",
      output: product.prepared.label,
      key: key!,
      status,
      reason,
      files,
    });
    const described = [...files, ...product.zips.values()].map((file) => ({
      path: recordedPath(project, this.run.pathOf(file)),
      size: file.size,
      sha256: file.sha256,
    }));
    sidecar.append(
      project.masker.maskDeep({
        key,
        status,
        reason: reason ?? null,
        files: described,
        deliveries,
        error: message ?? null,
      }),
    );
    progress.advance(error !== undefined);
    this.noteRows(1);
  }

  /** `dispatch` is absent when the run delivers nothing. */
  async execute(dispatch: Dispatch | undefined): Promise<void> {
    const { run, tally } = this;
    const { request, host, binding } = run;
    const { label, destinations } = this.whole.prepared;
    const concurrency = run.run.settings.rowConcurrency.value ?? this.forEach.concurrency ?? DEFAULT_CONCURRENCY;
    const rate = request.rate ?? destinations.find(({ entry }) => entry.rate)?.entry.rate ?? null;
    const subject = { report: binding.report.name, set: binding.set, binding: binding.name };
    const progress = new RowProgress(
      { output: label, total: tally.rows, rate },
      run.reporter,
      request.onProgress && ((now) => request.onProgress!(Object.assign({}, now, subject))),
    );
    const sidecar = new LineFile(this.sidecarPath);
    const isAllOrNothing = this.forEach.onRowError === "fail";

    /** A row that the signal interrupted before any delivery counts as not started. */
    const attempt = async (product: Product, steps: () => Promise<void>, isFinal: () => boolean) => {
      await steps().catch((error: unknown) => (product.error ??= toDreError(error, { code: "run-failed" })));
      const wasInterrupted = host.signal.aborted && product.error && product.deliveries.length === 0;
      if (!wasInterrupted && isFinal()) this.finish(product, sidecar, progress, dispatch);
    };
    const makeFirst = (product: Product) => {
      const steps = async () => {
        await this.make(product);
        if (!product.skipped) await this.rehearse(product);
        this.made.set(product.key!, product.files);
      };
      return attempt(product, steps, () => product.error !== undefined);
    };
    const makeAndSend = (product: Product) => {
      const steps = async () => {
        await this.make(product);
        if (product.skipped) return;
        if (request.preview !== undefined) await preview(run, product);
        if (product.files !== this.earlier(product.key!)?.files && destinations.length > 1)
          dispatch?.journal?.note({ type: "row", output: label, key: product.key!, files: product.files });
        await dispatch?.deliver(product);
      };
      return attempt(product, steps, () => true);
    };
    const sending = destinations.filter(({ plugin }) => plugin);
    const hasGivenUp = () => sending.length > 0 && sending.every((destination) => dispatch?.hasGivenUpOn(destination));
    try {
      if (isAllOrNothing && dispatch) await inParallel(this.rows(), concurrency, makeFirst, () => host.signal.aborted);
      await inParallel(
        this.rows(),
        concurrency,
        makeAndSend,
        () => host.signal.aborted || hasGivenUp() || (isAllOrNothing && dispatch !== undefined && this.hasFailure),
      );
    } finally {
      sidecar.close();
    }
    this.conclude();
  }

  private conclude(): void {
    const { tally, whole, run } = this;
    const { label, destinations } = whole.prepared;
    if (run.request.preview !== undefined) {
      const deliveries = this.split.keys.length * destinations.filter(({ plugin }) => plugin).length;
      const message = `${label}: a real run would make ${counted(this.split.keys.length, "row")} and ${counted(deliveries, "delivery", "deliveries")}.`;
      run.reporter.emit("info", message, { event: "preview", output: label });
    }
    if (this.split.keys.length === 0)
      [whole.skipped, whole.reason, whole.note] = [
        true,
        "no_data",
        `Skipped: no rows came from ${this.forEach.query}.`,
      ];
    const [first] = tally.failed_keys;
    if (!first) return;
    const left = tally.not_started > 0 ? `, and ${tally.not_started} were not started` : "";
    const message = `${tally.failed} of ${counted(tally.rows, "row")} of ${label} failed${left}. The first is ${first.key}: ${first.message}`;
    const doubt = whole.statuses.has("unconfirmed") && `Some may have arrived. ${UNCONFIRMED_HINT}`;
    const own = [...this.hints].filter((hint) => hint !== UNCONFIRMED_HINT);
    const hint = [...own, correctionHint(run, whole), `Each row is in ${tally.sidecar}.`, doubt]
      .filter(Boolean)
      .join(" ");
    whole.error = failure("rows-failed", message, undefined, hint);
  }
}
