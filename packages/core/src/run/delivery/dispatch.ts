// One Binding's deliveries: which are still due, which are held, and what became of each.
import { mkdirSync } from "node:fs";
import { failure } from "../../errors/diagnostics.js";
import { DreError, toDreError } from "../../errors/error.js";
import { labelOf } from "../../project/model.js";
import { destinationStrings, mayRead } from "../../project/output-templates.js";
import { addHeld, type Parcel } from "../../records/held.js";
import { type Journal, type Outcome, type StoredFile } from "../../records/journal.js";
import type { Link } from "../../records/links.js";
import type { DeliveryRecord } from "../../records/run-results.js";
import { shownPath } from "../../records/target-path.js";
import type { BindingRun } from "../binding-run.js";
import type { PreparedDestination } from "../job.js";
import { SUPERSEDED } from "../leftovers.js";
import type { Product } from "../output/product.js";
import type { Sent } from "./courier.js";
import { hashOfFile, namesOf, parcelIds, parcelsFor } from "./parcels.js";
import { veil } from "./privacy.js";

export const UNCONFIRMED_HINT = "Ask the recipient. To send it again, add --include-unconfirmed to --retry-failed.";
const FAILURES_BEFORE_GIVING_UP = 20;
const WORST_FIRST = ["unconfirmed", "failed", "held", "delivered"] as const;

type Dispatched = Omit<Sent, "status"> & { readonly status: Outcome["status"]; readonly parcel?: Parcel };

/** A failed or unconfirmed send as the error that the Binding records. */
export function errorOf(
  { status, error }: Pick<Sent, "status" | "error">,
  profile: string,
  privateText: readonly string[],
): DreError {
  const cause = veil(error?.message ?? "The earlier run recorded no answer.", privateText);
  if (status !== "unconfirmed" || error?.details.code === SUPERSEDED)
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
  /** Of the ordinary outputs. A product remembers only its first. */
  readonly errors: DreError[] = [];
  readonly failureCodes = new Set<string | undefined>();
  private readonly failuresInARow = new Map<string, number>();

  constructor(
    private readonly run: BindingRun,
    /** Absent in a redirected run, whose sends count for nothing. */
    readonly journal: Journal | undefined,
  ) {}

  /** A row is known by its key, a posted message by its output, and a file by its name at the destination. */
  private subjectOf({ prepared: { label }, row, files, message }: Product, parcels: readonly Parcel[] = []): string {
    if (row) return `${label} [${row.key}]`;
    const names = parcels.flatMap((parcel) => namesOf(parcel, this.run.project.masker));
    return (names.length > 0 || message ? names : files.map(({ name }) => name)).join(", ") || label;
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
        this.record(product, destination, { status: "not_delivered" }, `${this.subjectOf(product)}: ${product.note}`);
      }
    }
  }

  /** An entry gives the product its link only once all its files have arrived. */
  private noteLink(product: Product, links: readonly (Link | undefined)[]): void {
    if (links.includes(undefined)) return;
    product.location ??= links[0]?.location;
    product.url ??= links[0]?.url;
  }

  private async deliverTo(product: Product, destination: PreparedDestination): Promise<void> {
    const ids = parcelIds(this.run, product, destination);
    const settled = ids.filter((id) => this.isSettled(id));
    for (const id of settled) product.statuses.add(this.before(id)!.status);
    const sent = settled.length < ids.length ? await this.sendTo(product, destination) : [];
    const now = (id: string) => sent.find(({ parcel }) => parcel?.id === id);
    const linkOf = (id: string) => (now(id)?.status === "delivered" ? now(id)!.receipt : this.run.links.of(id));
    this.noteLink(product, ids.map(linkOf));
    const held = ids.filter((id) => (now(id) ?? this.before(id))?.status === "held");
    if (held.length > 0) product.heldIds = [...(product.heldIds ?? []), ...held];
  }

  /** Sends or holds what is not settled yet, and records the entry by the worst of it. */
  private async sendTo(product: Product, destination: PreparedDestination): Promise<Dispatched[]> {
    this.run.host.signal.throwIfAborted();

    const outcomes: Dispatched[] = [];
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
    const meant = outcomes.filter((outcome) => outcome.status === status).flatMap(({ parcel }) => parcel ?? []);
    const subject = this.subjectOf(product, meant);
    const error =
      status === "failed" || status === "unconfirmed"
        ? errorOf({ ...worst, status }, destination.profile.name, privateText)
        : undefined;
    if (error) this.noteFailure(product, error, subject, outcomes);
    const attempts = Math.max(...outcomes.map((outcome) => outcome.attempts));
    const locations = outcomes.map(({ receipt }) => receipt?.location);
    const line =
      status === "held"
        ? `Held for "${destination.profile.name}"${product.awaited ? ", with the file that it links to" : ""}.`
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
    this.record(product, destination, record, `${subject}: ${error?.message ?? line}`);
    return outcomes;
  }

  private noteFailure(product: Product, error: DreError, subject: string, outcomes: readonly Dispatched[]): void {
    for (const { status, error: cause } of outcomes)
      if (status === "failed" || status === "unconfirmed") this.failureCodes.add(cause?.details.code);
    const named = product.row ? error : new DreError(`${subject}: ${error.message}`, error.details);
    product.error ??= named;
    if (!product.row) this.errors.push(named);
  }

  private async dispatch(product: Product, { entry, slot }: PreparedDestination, parcel: Parcel): Promise<Dispatched> {
    const { run, request, binding, history, reporter, links } = this.run;
    const before = this.before(parcel.id);
    if (before?.status === "unconfirmed" && !request.includeUnconfirmed)
      return { status: "unconfirmed", tried: false, attempts: 0 };
    if ((entry.hold || request.hold || parcel.awaits) && this.journal && !before?.reached) {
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
      superseded: this.run.resumed?.superseded,
      rate: request.rate,
      redirectTo: request.redirectTo,
    });
    if (sent.tried && product.row)
      this.failuresInARow.set(slot, sent.receipt ? 0 : (this.failuresInARow.get(slot) ?? 0) + 1);
    if (sent.status !== "delivered") return sent;
    const receipt = sent.receipt!;
    for (const file of parcel.message ? product.files : parcel.files)
      if (!product.deliveredTo.has(file)) product.deliveredTo.set(file, receipt.location);
    if (this.journal && links.isSecret(receipt) && this.mayBeLinkedTo(product)) links.keep(parcel.id, receipt);
    return sent;
  }

  private mayBeLinkedTo({ prepared: { output } }: Product): boolean {
    return this.run.binding.outputs.some(
      (other) =>
        other !== output && (other.isMessage || mayRead(other.destinations.flatMap(destinationStrings), "outputs")),
    );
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
    // A failure is told once, as an error with its code and hint.
    const level = product.row || delivery.error !== undefined ? "debug" : "info";
    const { label } = product.prepared;
    this.run.reporter.emit(level, line, {
      event: "delivery",
      output: label,
      key: product.key,
      delivery,
    });
  }

  /** The list first and the journal second: a crash in between holds them again, and never loses one. */
  saveHeld(): void {
    if (this.held.length === 0) return;
    mkdirSync(this.run.originDir, { recursive: true });
    addHeld(this.run.originDir, this.held);
    for (const { id } of this.held) this.journal!.note({ type: "outcome", id, status: "held" });
  }
}
