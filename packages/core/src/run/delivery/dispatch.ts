// One Binding's deliveries: which are still due, which are held, and what became of each.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../../errors/diagnostics.js";
import { DreError, toDreError } from "../../errors/error.js";
import { labelOf } from "../../project/model.js";
import { addHeld, type Parcel } from "../../records/held.js";
import { type Journal, type Outcome, OWNER_ONLY, type StoredFile } from "../../records/journal.js";
import { LineFile, readLines } from "../../records/line-file.js";
import type { DeliveryRecord } from "../../records/run-results.js";
import { shownPath } from "../../records/target-path.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedDestination } from "../job.js";
import type { Product } from "../output/product.js";
import type { Sent } from "./courier.js";
import { hashOfFile, parcelIds, parcelsFor } from "./parcels.js";
import { veil } from "./privacy.js";

export const RESULTS_FOLDER = "results";
export const UNCONFIRMED_HINT = "Ask the recipient. To send it again, add --include-unconfirmed to --retry-failed.";
const FAILURES_BEFORE_GIVING_UP = 20;
const WORST_FIRST = ["unconfirmed", "failed", "held", "delivered"] as const;

/** A failed or unconfirmed send as the error that the Binding records. */
export function errorOf(
  { status, error }: Pick<Sent, "status" | "error">,
  profile: string,
  privateText: readonly string[],
): DreError {
  const cause = veil(error?.message ?? "The earlier run recorded no answer.", privateText);
  if (status !== "unconfirmed")
    return new DreError(`Delivery to "${profile}" failed: ${cause}`, {
      ...error?.details,
      hint: error?.details.hint && veil(error.details.hint, privateText),
    });
  return failure(
    "delivery-unconfirmed",
    `The delivery to "${profile}" may or may not have arrived: ${cause}`,
    undefined,
    UNCONFIRMED_HINT,
  );
}

export class Dispatch {
  readonly held: Parcel[] = [];
  private readonly failuresInARow = new Map<string, number>();
  private readonly superseded: ReadonlySet<string> | undefined;
  private readonly originDir: string;
  /** Signed links are secrets, so they are kept with the saved results, and not in the journal. */
  private readonly linksPath: string;
  private readonly links: ReadonlyMap<string, string>;

  constructor(
    private readonly run: BindingRun,
    /** Absent in a redirected run, whose sends count for nothing. */
    readonly journal: Journal | undefined,
  ) {
    const { history, resumed } = run;
    this.originDir = resumed ? history.folderOf(resumed.id) : run.dir;
    this.superseded = resumed && history.placesDeliveredAfter(resumed.id);
    this.linksPath = join(this.originDir, RESULTS_FOLDER, "links.jsonl");
    this.links = new Map(
      resumed && readLines<{ id: string; url: string }>(this.linksPath).map(({ id, url }) => [id, url]),
    );
    for (const url of this.links.values()) run.project.masker.add(url);
  }

  private before(id: string): Outcome | undefined {
    return this.run.resumed?.journal.outcomes.get(id);
  }

  private isSettled(id: string): boolean {
    return /^(delivered|held)$/.test(this.before(id)?.status ?? "");
  }

  /** True when an earlier run has done all that there is to do for this product. */
  hasSettled(product: Product): boolean {
    const sending = product.prepared.destinations.filter(({ plugin }) => plugin);
    return (
      this.run.resumed !== undefined &&
      sending.every((destination) => parcelIds(this.run, product, destination).every((id) => this.isSettled(id)))
    );
  }

  hasGivenUpOn({ slot }: PreparedDestination): boolean {
    return (this.failuresInARow.get(slot) ?? 0) >= FAILURES_BEFORE_GIVING_UP;
  }

  /** Tries every entry in order, whatever becomes of the ones before it. */
  async deliver(product: Product): Promise<void> {
    for (const destination of product.prepared.destinations) {
      const { profile, plugin } = destination;
      const isLeftOut = this.run.request.redirectTo !== undefined && !plugin?.recipients;
      if (plugin && !isLeftOut) await this.deliverTo(product, destination);
      else if (!this.run.resumed) {
        product.note = `"${profile.name}" delivers nowhere ${plugin ? "in a redirected run" : `on the target "${profile.target}"`}.`;
        this.record(product, destination, { status: "not_delivered" }, product.note);
      }
    }
  }

  private recall(product: Product, id: string): void {
    const { status, location } = this.before(id)!;
    product.statuses.add(status);
    product.location ??= location;
    product.url ??= this.links.get(id);
  }

  private async deliverTo(product: Product, destination: PreparedDestination): Promise<void> {
    const ids = parcelIds(this.run, product, destination);
    for (const id of ids.filter((one) => this.isSettled(one))) this.recall(product, id);
    if (ids.every((id) => this.isSettled(id))) return;
    this.run.host.signal.throwIfAborted();

    const outcomes: (Omit<Sent, "status"> & { status: Outcome["status"]; parcel?: Parcel })[] = [];
    try {
      if (this.hasGivenUpOn(destination)) {
        throw failure(
          "delivery-failed",
          `It was not tried, after ${FAILURES_BEFORE_GIVING_UP} deliveries in a row had failed there.`,
        );
      }
      for (const parcel of (await parcelsFor(this.run, product, destination)).filter(({ id }) => !this.isSettled(id))) {
        outcomes.push({ ...(await this.dispatch(product, destination, parcel)), parcel });
      }
    } catch (error) {
      outcomes.push({
        status: "failed",
        tried: false,
        attempts: 0,
        error: toDreError(error, { code: "delivery-failed", at: destination.entry.at }),
      });
    }

    const status = WORST_FIRST.find((candidate) => outcomes.some((outcome) => outcome.status === candidate))!;
    const worst = outcomes.find((outcome) => outcome.status === status)!;
    const privateText = outcomes[0]!.parcel?.private ?? [];
    const shown = (texts: readonly (string | undefined)[]) =>
      veil([...new Set(texts)].filter(Boolean).join(", "), privateText) || undefined;
    const error =
      status === "failed" || status === "unconfirmed"
        ? errorOf({ ...worst, status }, destination.profile.name, privateText)
        : undefined;
    product.error ??= error;
    const attempts = Math.max(...outcomes.map((outcome) => outcome.attempts));
    const locations = outcomes.map(({ receipt }) => receipt?.location);
    const line =
      status === "held"
        ? `Held for "${destination.profile.name}".`
        : `${product.message ? "Sent" : "Delivered"} to ${shown(locations.map((location) => location && shownPath(this.run.project, location)))}`;
    const record = {
      status,
      to: product.row && shown(outcomes.flatMap(({ recipients, parcel }) => recipients ?? parcel?.path)),
      location: shown(locations),
      error: error?.message,
      error_code: error?.details.code,
      attempts: attempts > 1 ? attempts : undefined,
      refused: worst.receipt?.refused?.length
        ? worst.receipt.refused.map(({ address }) => veil(address, privateText))
        : undefined,
    };
    this.record(product, destination, record, error?.message ?? line);
  }

  private async dispatch(
    product: Product,
    { entry, slot }: PreparedDestination,
    parcel: Parcel,
  ): Promise<Omit<Sent, "status"> & { status: Outcome["status"] }> {
    const { run, request, binding, history, reporter, project } = this.run;
    const before = this.before(parcel.id);
    if (before?.status === "unconfirmed" && !request.includeUnconfirmed)
      return { status: "unconfirmed", tried: false, attempts: 0 };
    if ((entry.hold || request.hold) && this.journal && !before?.reached) {
      const { recipients } = await run.courier.address(parcel);
      this.held.push(await this.sealed(parcel));
      return { status: "held", tried: false, attempts: 0, recipients };
    }
    const sent = await run.courier.send({
      parcel,
      sender: labelOf(binding),
      runsDir: history.runsDir,
      log: (level, message) => reporter.log(level, veil(message, parcel.private)),
      journal: this.journal,
      earlier: this.run.resumed?.journal,
      superseded: this.superseded,
      rate: request.rate,
      redirectTo: request.redirectTo,
    });
    if (sent.tried && product.row)
      this.failuresInARow.set(slot, sent.receipt ? 0 : (this.failuresInARow.get(slot) ?? 0) + 1);
    if (sent.status !== "delivered") return sent;
    const { location, url } = sent.receipt!;
    product.location ??= location;
    product.url ??= url;
    for (const file of parcel.message ? product.files : parcel.files)
      if (!product.deliveredTo.has(file)) product.deliveredTo.set(file, location);
    if (url !== undefined) {
      project.masker.add(url);
      this.keepLink(parcel.id, url);
    }
    return sent;
  }

  private keepLink(id: string, url: string): void {
    if (!existsSync(join(this.originDir, RESULTS_FOLDER))) return;
    const links = new LineFile(this.linksPath, OWNER_ONLY);
    try {
      links.append({ id, url });
    } catch {
      // The delivery stands. Only a retried message would lack its link.
    } finally {
      links.close();
    }
  }

  /** With each file's hash, so that a release sends these bytes or nothing. */
  private async sealed(parcel: Parcel): Promise<Parcel> {
    const { host, run } = this.run;
    const seal = async (file: StoredFile) => {
      const path = this.run.pathOf(file);
      return { ...file, sha256: file.sha256 ?? (await host.shared(`${run.id} ${path}`, () => hashOfFile(path))) };
    };
    const message = parcel.message && { ...parcel.message, file: await seal(parcel.message.file) };
    return { ...parcel, files: await Promise.all(parcel.files.map(seal)), message };
  }

  private record(
    product: Product,
    { profile }: PreparedDestination,
    outcome: Omit<DeliveryRecord, "profile" | "type" | "target">,
    line: string,
  ): void {
    const delivery = { profile: profile.name, type: profile.type, target: profile.target, ...outcome };
    product.deliveries.push(delivery);
    product.statuses.add(delivery.status);
    const level = product.row ? "debug" : delivery.error === undefined ? "info" : "warn";
    const { label } = product.prepared;
    this.run.reporter.emit(level, `${label}${product.row ? ` [${product.key}]` : ""}: ${line}`, {
      event: "delivery",
      output: label,
      key: product.key,
      delivery,
    });
  }

  /** The list first and the journal second: a crash in between holds them again, and never loses one. */
  saveHeld(): void {
    if (this.held.length === 0) return;
    mkdirSync(this.originDir, { recursive: true });
    addHeld(this.originDir, this.held);
    for (const { id } of this.held) this.journal!.note({ type: "outcome", id, status: "held" });
  }
}
