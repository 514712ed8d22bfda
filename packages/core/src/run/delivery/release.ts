// Sends a run's held deliveries from its stored files, and records each in that run's journal.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../../errors/diagnostics.js";
import type { DreError } from "../../errors/error.js";
import { counted, listed } from "../../errors/nearest.js";
import { type Parcel, readHeld } from "../../records/held.js";
import { Journal, type JournalState } from "../../records/journal.js";
import { type Link, Links } from "../../records/links.js";
import type { ReleasedDelivery } from "../../records/run-results.js";
import { shownPath } from "../../records/target-path.js";
import type { Run } from "../binding-run.js";
import type { Workplace } from "../execute.js";
import type { RunRequest } from "../options.js";
import { RowProgress } from "../rows/progress.js";
import { inParallel } from "../workers.js";
import { withLinks } from "./awaited.js";
import { errorOf } from "./dispatch.js";
import { hashOfFile, namesOf } from "./parcels.js";
import { veil } from "./privacy.js";

const CONCURRENCY = 4;
const HINTS_SHOWN = 3;

export interface ReleaseRequest extends Pick<RunRequest, "rate" | "onlyKeys" | "includeUnconfirmed" | "onProgress"> {
  readonly excludeKeys?: readonly string[] | undefined;
}

interface Result {
  readonly status: ReleasedDelivery["status"];
  readonly location?: string | undefined;
  readonly error?: DreError | undefined;
}

const refused = (reason: string): Result => ({ status: "refused", error: failure("release-failed", reason) });

function chosenParcels(
  held: readonly Parcel[],
  state: JournalState,
  { onlyKeys, excludeKeys = [] }: ReleaseRequest,
): Parcel[] {
  const keys = new Set(held.map(({ key }) => key));
  // A mistyped exclusion would send the very row that was meant to stay.
  const unknown = [...(onlyKeys ?? []), ...excludeKeys].filter((key) => !keys.has(key));
  if (unknown.length > 0) throw failure("release-failed", `The run holds nothing for these keys: ${listed(unknown)}.`);
  const [only, excluded] = [onlyKeys && new Set<string | null>(onlyKeys), new Set<string | null>(excludeKeys)];
  return held.filter(
    ({ id, key }) => state.outcomes.get(id)?.status !== "delivered" && (only?.has(key) ?? true) && !excluded.has(key),
  );
}

export class Release {
  private readonly state: JournalState;
  private readonly held: readonly Parcel[];
  private readonly links: Links;
  /** The deliveries that a held message links to. */
  private readonly awaited: ReadonlySet<string>;
  private readonly arrived = new Map<string, Link>();
  private readonly released: ReleasedDelivery[] = [];
  private readonly hints = new Set<string>();
  private firstProblem: string | undefined;

  constructor(
    private readonly run: Run,
    private readonly place: Workplace,
    private readonly originId: string,
    private readonly request: ReleaseRequest,
  ) {
    const { history, record } = place;
    this.state = history.journalOf(originId);
    this.held = readHeld(history.folderOf(originId))!;
    this.links = new Links(history.folderOf(originId), run.engine.project.masker, this.state);
    this.awaited = new Set(this.held.flatMap(({ awaits }) => awaits?.links.flatMap(({ ids }) => ids) ?? []));
    record.released = this.released;
  }

  async send(): Promise<void> {
    const { state, request, originId } = this;
    const { history, reporter } = this.place;
    const { signal } = this.run.host;
    const parcels = chosenParcels(this.held, state, request);
    const rate = request.rate ?? parcels.find((parcel) => parcel.rate)?.rate ?? null;
    const leftByKey = new Map<string | null, number>();
    for (const { key } of parcels) leftByKey.set(key, (leftByKey.get(key) ?? 0) + 1);
    const progress = new RowProgress(
      { output: history.report, total: leftByKey.size, rate },
      reporter,
      request.onProgress,
    );
    const journal = new Journal(history.folderOf(originId));
    const sendOne = async (parcel: Parcel) => {
      const result = await this.resultOf(parcel, journal);
      this.record(parcel, result);
      const left = leftByKey.get(parcel.key)! - 1;
      leftByKey.set(parcel.key, left);
      if (left === 0) progress.advance(result.error !== undefined);
    };
    try {
      // Entry by entry, as in a run, so that a message follows the file it links to.
      for (const slot of new Set(parcels.map((parcel) => parcel.slot))) {
        const ofSlot = parcels.filter((parcel) => parcel.slot === slot);
        await inParallel(ofSlot, CONCURRENCY, sendOne, () => signal.aborted);
      }
    } finally {
      await journal.record({ type: "end", complete: state.complete }).finally(() => journal.close());
    }
    if (state.complete && !history.journalOf(originId).awaitsRelease) this.links.forget();
    if (this.released.length < parcels.length) signal.throwIfAborted();
    this.conclude();
  }

  private async refusalOf(parcel: Parcel): Promise<string | undefined> {
    const { engine, host } = this.run;
    const { target } = engine.profiles.entry("destination", parcel.profile);
    if (target !== parcel.target)
      return `It was held for the target "${parcel.target}", and "${parcel.profile}" is now on "${target}".`;
    for (const file of [...parcel.files, ...(parcel.message ? [parcel.message.file] : [])]) {
      const path = join(this.place.history.runsDir, file.path);
      const hash = existsSync(path) && (await host.shared(`release ${path}`, () => hashOfFile(path)));
      if (hash !== file.sha256) return `${veil(file.name, parcel.private)} has changed or gone since it was held.`;
    }
    return undefined;
  }

  private async resultOf(parcel: Parcel, journal: Journal): Promise<Result> {
    const { run, state, request, links } = this;
    const { history, dir, reporter } = this.place;
    const refusal = await this.refusalOf(parcel).catch((error: Error) => error.message);
    if (refusal) return refused(refusal);
    if (state.outcomes.get(parcel.id)?.status === "unconfirmed" && !request.includeUnconfirmed) {
      const message = "An earlier release may have sent it. Add --include-unconfirmed to send it again.";
      return { status: "unconfirmed", error: failure("delivery-unconfirmed", message) };
    }
    if (run.engine.profiles.entry("destination", parcel.profile).type === null) return { status: "not_delivered" };
    const linked = withLinks(parcel, (id) => this.arrived.get(id) ?? links.of(id), { dir, runsDir: history.runsDir });
    if (!linked) return refused("It links to a file that has not gone, so it stays held.");
    const sent = await run.courier.send({
      parcel: linked,
      sender: history.report,
      runsDir: history.runsDir,
      log: (level, message) => reporter.log(level, veil(message, parcel.private)),
      journal,
      earlier: state,
      rate: request.rate,
      onFailure: "held",
    });
    const { status, receipt } = sent;
    const location = receipt && veil(receipt.location, parcel.private);
    if (status !== "delivered") return { status, location, error: errorOf(sent, parcel.profile, parcel.private) };
    // In a run with something left to retry, a message that is not held may need the link too.
    if (this.awaited.has(parcel.id) || !state.complete) {
      this.arrived.set(parcel.id, receipt!);
      if (links.isSecret(receipt!)) links.keep(parcel.id, receipt!);
    }
    return { status, location };
  }

  private record(parcel: Parcel, { status, location, error }: Result): void {
    const { id, output, key, profile, target } = parcel;
    const { project, profiles } = this.run.engine;
    const { history, reporter } = this.place;
    this.released.push({ id, output, key, profile, status, location: location ?? null, error: error?.message ?? null });
    if (error?.details.hint && status === "failed") this.hints.add(error.details.hint);

    const label = output ?? history.report;
    const subject = key === null ? namesOf(parcel, project.masker).join(", ") || label : `${label} [${key}]`;
    const words =
      location === undefined
        ? `"${profile}" delivers nowhere on the target "${target}".`
        : `${parcel.message ? "Sent" : "Delivered"} to ${shownPath(project, location)}`;
    const line = `${subject}: ${error?.message ?? words}`;
    // The first problem is told at the end, as the release's error.
    const level = error ? (this.firstProblem ? "warn" : "debug") : key === null ? "info" : "debug";
    if (error) this.firstProblem ??= line;
    const delivery = {
      profile,
      type: status === "refused" ? null : profiles.entry("destination", profile).type,
      target,
      status: status === "refused" ? "failed" : status,
      location,
      error: error?.message,
      error_code: error?.details.code,
    } as const;
    reporter.emit(level, line, { event: "delivery", output: label, key, delivery });
  }

  private conclude(): void {
    const { released, firstProblem } = this;
    const deliveries = (count: number) => counted(count, "delivery", "deliveries");
    const gone = released.filter(({ status }) => status === "delivered").length;
    this.place.reporter.log(
      "info",
      released.length === 0 ? "Nothing is held any more." : `Released ${deliveries(gone)}.`,
    );
    if (firstProblem === undefined) return;
    const problems = released.filter(({ error }) => error !== null).length;
    throw failure(
      "release-failed",
      `${problems} of ${deliveries(released.length)} did not go. The first is ${firstProblem}`,
      undefined,
      [...[...this.hints].slice(0, HINTS_SHOWN), "What failed stays held for the next release."].join(" "),
    );
  }
}
