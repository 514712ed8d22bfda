import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Diagnostics, failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { counted, listed } from "../errors/nearest.js";
import { labelOf } from "../project/model.js";
import { planBinding } from "../project/plan.js";
import { type Parcel, readHeld } from "../records/held.js";
import { History, newRunId } from "../records/history.js";
import { Journal, type JournalState, withJournal } from "../records/journal.js";
import { type Link, Links } from "../records/links.js";
import type { ReleasedDelivery } from "../records/run-results.js";
import { fullDisk, shownPath } from "../records/target-path.js";
import type { Run } from "../run/binding-run.js";
import { stopReason } from "../run/cancellation.js";
import { withLinks } from "../run/delivery/awaited.js";
import { Courier } from "../run/delivery/courier.js";
import { errorOf } from "../run/delivery/dispatch.js";
import { hashOfFile } from "../run/delivery/parcels.js";
import { veil } from "../run/delivery/privacy.js";
import { announceEnd, type BindingResult, lockBinding, saveRecord, type Workplace } from "../run/execute.js";
import { checkRate, type RunRequest, resolveRunSettings } from "../run/options.js";
import { inputsOf } from "../run/origin.js";
import { newRecord, RunLog, recordFailure } from "../run/record.js";
import { RowProgress } from "../run/rows/progress.js";
import { inParallel } from "../run/workers.js";
import { Command, type CommandOptions, concerning, requireNoErrors } from "./command.js";
import { bindingFor } from "./retry-tasks.js";

export interface ReleaseOptions
  extends CommandOptions,
    Pick<RunRequest, "rate" | "onlyKeys" | "includeUnconfirmed" | "onProgress"> {
  readonly report: string;
  /** The id of the run that held the deliveries. */
  readonly run: string;
  /** The Set. Default `default`. */
  readonly binding?: string | undefined;
  /** Who is releasing, for the record. Default: `$USER`. */
  readonly by?: string | undefined;
  readonly excludeKeys?: readonly string[] | undefined;
}

const CONCURRENCY = 4;
const HINTS_SHOWN = 3;

function chosenParcels(
  held: readonly Parcel[],
  state: JournalState,
  { onlyKeys, excludeKeys = [] }: ReleaseOptions,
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

async function refusalOf(parcel: Parcel, { engine, host }: Run, { runsDir }: History): Promise<string | undefined> {
  const { target } = engine.profiles.entry("destination", parcel.profile);
  if (target !== parcel.target)
    return `It was held for the target "${parcel.target}", and "${parcel.profile}" is now on "${target}".`;
  for (const file of [...parcel.files, ...(parcel.message ? [parcel.message.file] : [])]) {
    const path = join(runsDir, file.path);
    const hash = existsSync(path) && (await host.shared(`release ${path}`, () => hashOfFile(path)));
    if (hash !== file.sha256) return `${veil(file.name, parcel.private)} has changed or gone since it was held.`;
  }
  return undefined;
}

async function sendHeld(
  run: Run,
  { history, dir, reporter, record }: Workplace,
  originId: string,
  options: ReleaseOptions,
): Promise<void> {
  const state = history.journalOf(originId);
  const held = readHeld(history.folderOf(originId))!;
  const parcels = chosenParcels(held, state, options);
  const journal = new Journal(history.folderOf(originId));
  const links = new Links(history.folderOf(originId), run.engine.project.masker, state);
  const awaitedIds = new Set(held.flatMap(({ awaits }) => awaits?.links.flatMap(({ ids }) => ids) ?? []));
  const arrived = new Map<string, Link>();
  const hints = new Set<string>();
  const released: ReleasedDelivery[] = [];
  record.released = released;
  const rate = options.rate ?? parcels.find((parcel) => parcel.rate)?.rate ?? null;
  const leftByKey = new Map<string | null, number>();
  for (const { key } of parcels) leftByKey.set(key, (leftByKey.get(key) ?? 0) + 1);
  const progress = new RowProgress(
    { output: history.report, total: leftByKey.size, rate },
    reporter,
    options.onProgress,
  );

  const outcomeOf = async (
    parcel: Parcel,
  ): Promise<Pick<ReleasedDelivery, "status"> & { location?: string | undefined; error?: string | undefined }> => {
    const before = state.outcomes.get(parcel.id);
    if (before?.status === "unconfirmed" && !options.includeUnconfirmed)
      return {
        status: "unconfirmed",
        error: "An earlier release may have sent it. Add --include-unconfirmed to send it again.",
      };
    const refusal = await refusalOf(parcel, run, history).catch((error: Error) => error.message);
    if (refusal) return { status: "refused", error: refusal };
    if (run.engine.profiles.entry("destination", parcel.profile).type === null) return { status: "not_delivered" };
    const linked = withLinks(parcel, (id) => arrived.get(id) ?? links.of(id), { dir, runsDir: history.runsDir });
    if (!linked) return { status: "refused", error: "It links to a file that has not gone, so it stays held." };
    const log = (level: Parameters<typeof reporter.log>[0], message: string) =>
      reporter.log(level, veil(message, parcel.private));
    const sent = await run.courier.send({
      parcel: linked,
      sender: history.report,
      runsDir: history.runsDir,
      log,
      journal,
      earlier: state,
      rate: options.rate,
      onFailure: "held",
    });
    if (sent.status === "delivered" && awaitedIds.has(parcel.id)) {
      arrived.set(parcel.id, sent.receipt!);
      if (links.isSecret(sent.receipt!)) links.keep(parcel.id, sent.receipt!);
    }
    const error = sent.status === "delivered" ? undefined : errorOf(sent, parcel.profile, parcel.private);
    if (error?.details.hint && sent.status === "failed") hints.add(error.details.hint);
    return {
      status: sent.status,
      location: sent.receipt && veil(sent.receipt.location, parcel.private),
      error: error?.message,
    };
  };
  const send = async (parcel: Parcel) => {
    const { id, output, key, profile } = parcel;
    const { status, location = null, error = null } = await outcomeOf(parcel);
    released.push({ id, output, key, profile, status, location, error });
    reporter.log(
      error ? "warn" : key === null ? "info" : "debug",
      `${key === null ? "" : `[${key}] `}${error ?? `${profile}: ${status} ${location ? shownPath(run.engine.project, location) : ""}`}`,
    );
    if (leftByKey.set(key, leftByKey.get(key)! - 1).get(key) === 0) progress.advance(error !== null);
  };
  try {
    // Entry by entry, as in a run, so that a message follows the file it links to.
    for (const slot of new Set(parcels.map((parcel) => parcel.slot))) {
      await inParallel(
        parcels.filter((parcel) => parcel.slot === slot),
        CONCURRENCY,
        send,
        () => run.host.signal.aborted,
      );
    }
  } finally {
    await journal.record({ type: "end", complete: state.complete }).finally(() => journal.close());
  }
  if (state.complete && !history.journalOf(originId).awaitsRelease) links.forget();
  if (released.length < parcels.length) run.host.signal.throwIfAborted();
  const problems = released.filter(({ error }) => error !== null);
  reporter.log(
    "info",
    parcels.length === 0
      ? "Nothing is held any more."
      : `Released ${counted(released.length - problems.length, "delivery", "deliveries")}.`,
  );
  if (problems[0])
    throw failure(
      "release-failed",
      `${problems.length} of ${counted(parcels.length, "delivery", "deliveries")} did not go. The first: ${problems[0].error}`,
      undefined,
      [...[...hints].slice(0, HINTS_SHOWN), "What failed stays held for the next release."].join(" "),
    );
}

/** Sends a run's held deliveries from its stored files, with no query and no render. */
export function release(options: ReleaseOptions): Promise<BindingResult> {
  return Command.perform(options, async (command) => {
    checkRate(options.rate);
    const project = await command.load({ install: true });
    const history = new History(project.targetPath.value, options.report, options.binding ?? "default");
    const originId = history.runIds().includes(options.run) ? history.originOf(options.run) : undefined;
    const origin = originId && history.journalOf(originId).origin;
    const binding = origin && readHeld(history.folderOf(originId)) && bindingFor(project, history, origin.set);
    if (!originId || !origin || !binding) {
      const reason = originId ? "holds no deliveries" : `is not in ${history.runsDir}`;
      throw failure(
        "release-failed",
        `Run ${options.run} ${reason}.`,
        undefined,
        `\`dre history ${options.report}\` lists the runs. For a Set, add --binding.`,
      );
    }
    if ((project.inputs.target.value ?? origin.target ?? "dev") !== (origin.target ?? "dev")) {
      throw failure(
        "release-failed",
        `Run ${options.run} was on the target "${origin.target ?? "dev"}", and must be released on the same.`,
      );
    }
    const inputs = inputsOf({ ...origin, vars: {} }, project.inputs);
    const engine = command.engine(project, inputs);
    await engine.resolvePlugins("error");
    requireNoErrors(concerning(project));

    const { host } = engine;
    const run: Run = {
      id: newRunId(),
      engine,
      host,
      request: {},
      settings: resolveRunSettings(project, {}),
      projectErrors: undefined,
      courier: new Courier(engine.endpoints, host),
    };
    const record = newRecord(run, await planBinding(project, binding, { inputs }, new Diagnostics()));
    Object.assign(record, {
      release_of: options.run,
      released_by: options.by ?? inputs.env.USER ?? inputs.env.USERNAME ?? "unknown",
    });
    let unlock = () => {};
    const dir = history.folderOf(run.id);
    let log: RunLog | undefined;
    try {
      unlock = lockBinding(history, run.id, command.reporter);
      mkdirSync(dir);
      withJournal(dir, (journal) => journal.continues(originId));
      log = new RunLog(dir);
      const reporter = command.reporter.about(
        { report: history.report, set: binding.set, binding: binding.name },
        log.write,
      );
      const thrown = await sendHeld(run, { history, dir, reporter, record }, originId, options).then(
        () => undefined,
        (error: unknown) =>
          stopReason(host.signal) ?? fullDisk(error, project) ?? toDreError(error, { code: "release-failed" }),
      );
      if (thrown) recordFailure(record, thrown);
      saveRecord(run, { dir, record });
      announceEnd(reporter, record, `The release of ${labelOf(binding)}`, thrown);
    } catch (error) {
      throw fullDisk(error, project) ?? error;
    } finally {
      await run.courier.close();
      log?.close();
      unlock();
    }
    return { results: project.masker.maskDeep(record), dir, retryId: undefined };
  });
}
