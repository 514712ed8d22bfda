// `history`, `unlock` and `clean`: they need the target path, and nothing else of the project.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { resolveTargetPath } from "../config/inputs.js";
import { failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import { TARGET_MARKER } from "../project/files.js";
import { readProjectFile } from "../project/load.js";
import { describeHolder, isHeld, lockHolder, removeLock } from "../records/binding-lock.js";
import { History, newRunId, startOfRun } from "../records/history.js";
import { isOutOfSpace } from "../records/target-path.js";
import type { Reporter } from "../run/events.js";
import { lockBinding } from "../run/execute.js";
import { keepRunsSetting } from "../run/options.js";
import { Command, type CommandOptions } from "./command.js";

export interface HistoryOptions extends CommandOptions {
  readonly report: string;
  readonly binding?: string | undefined;
  /** Only each Binding's current run. */
  readonly latest?: boolean | undefined;
}

export interface HistoryEntry {
  readonly report: string;
  readonly binding: string;
  readonly run_id: string;
  /** As in run_results.json, or `unfinished`. */
  readonly status: string;
  readonly started_at: string;
  readonly current: boolean;
  readonly path: string;
  readonly error?: string | undefined;
  readonly retry_of?: string | undefined;
  readonly release_of?: string | undefined;
  /** The retry that delivered all that this run had left. */
  readonly finished_by?: string | undefined;
  /** Set while `--retry-failed` has something of this run to send. */
  readonly awaits_retry?: true | undefined;
  /** Set while it has held deliveries. */
  readonly awaits_release?: true | undefined;
}

function locate({ inputs, masker }: Command) {
  const yaml = readProjectFile(inputs);
  masker.enabled = yaml.get("mask_secrets")?.value !== false;
  return { yaml, targetPath: resolveTargetPath(inputs, yaml.get("target_path")).value };
}

async function historiesOf(command: Command, report: string): Promise<History[]> {
  const { targetPath } = locate(command);
  const histories = History.all(targetPath, report);
  if (histories.length > 0 || (await command.load()).reports.has(report)) return histories;
  const hint = suggestion(report, new Set(History.all(targetPath).map((runs) => runs.report)), "Reports with runs");
  throw failure("selector-matches-nothing", `There is no report "${report}".`, undefined, hint);
}

function entriesOf(runs: History): HistoryEntry[] {
  const { current } = runs;
  const finishers = new Map<string, string>();
  // Newest first, so that a retry is seen before the run that it finished.
  return runs.runIds().map((id) => {
    const {
      status = "unfinished",
      started_at = startOfRun(id),
      error,
      retry_of,
      release_of,
    } = runs.resultsOf(id) ?? {};
    const journal = runs.journalOf(id);
    const left = runs.leftOf(id, journal);
    if (retry_of && status === "success" && journal.continues) finishers.set(journal.continues, id);
    return {
      report: runs.report,
      binding: runs.binding,
      run_id: id,
      status,
      started_at,
      current: id === current,
      path: runs.folderOf(id),
      error: error ?? undefined,
      retry_of,
      release_of,
      finished_by: finishers.get(id),
      awaits_retry: (left.retry && !(status === "unfinished" && isHeld(runs.dir))) || undefined,
      awaits_release: left.release || undefined,
    };
  });
}

/** A report's runs, newest first. */
export function history(options: HistoryOptions): Promise<HistoryEntry[]> {
  return Command.perform(options, async (command) => {
    const entries = (await historiesOf(command, options.report))
      .filter(({ binding }) => (options.binding ?? binding) === binding)
      .flatMap(entriesOf);
    const shown = entries
      .filter(({ current }) => current || !options.latest)
      .sort((a, b) => (a.run_id < b.run_id ? 1 : a.run_id > b.run_id ? -1 : 0));
    return command.masker.maskDeep(shown);
  });
}

export interface UnlockOptions extends CommandOptions {
  readonly report: string;
  readonly binding?: string | undefined;
  /** Told who holds the lock. It is removed if this says yes. */
  confirm(this: void, holder: string): Promise<boolean>;
}

export function unlock(options: UnlockOptions): Promise<"removed" | "kept" | "not-locked"> {
  return Command.perform(options, async (command) => {
    const runs = (await historiesOf(command, options.report)).find(
      ({ binding }) => binding === (options.binding ?? "default"),
    );
    const holder = runs && lockHolder(runs.dir);
    if (!runs || !holder) return "not-locked";
    if (!(await options.confirm(describeHolder(holder)))) return "kept";
    // While the question was open, another run may have taken it.
    const now = lockHolder(runs.dir);
    if (now && describeHolder(now) !== describeHolder(holder))
      throw failure("run-in-progress", `The lock now belongs to ${describeHolder(now)}.`);
    removeLock(runs.dir);
    return "removed";
  });
}

export interface CleanOptions extends CommandOptions {
  /** Removes only unfinished runs, and those beyond `keepRuns`. */
  readonly prune?: boolean | undefined;
  readonly keepRuns?: string | number | undefined;
}

/** A full disk has no room for a lock, and is when cleaning is needed most. No run can start on it either. */
function lockForCleaning(runs: History, reporter: Reporter): () => void {
  try {
    return lockBinding(runs, newRunId(), reporter);
  } catch (error) {
    if (!isOutOfSpace(error)) throw error;
    if (isHeld(runs.dir)) throw failure("run-in-progress", `A run holds the lock in ${runs.dir}.`);
    return () => {};
  }
}

function prune(runs: History, keep: number, reporter: Reporter): string[] {
  let release = () => {};
  try {
    release = lockForCleaning(runs, reporter);
    return runs.prune(keep).map((id) => runs.folderOf(id));
  } catch (thrown) {
    const error = toDreError(thrown, { code: "target-path-unwritable" });
    if (error.details.code !== "run-in-progress") throw error;
    reporter.log("warn", `${runs.report}/${runs.binding} is left as it is: ${error.message}`);
    return [];
  } finally {
    release();
  }
}

/** Returns the folders that it removed. */
export function clean(options: CleanOptions = {}): Promise<string[]> {
  return Command.perform(options, async (command) => {
    if (options.keepRuns !== undefined && !options.prune)
      throw failure("invalid-usage", "--keep-runs needs --prune. Without it, `dre clean` deletes every run.");
    const { yaml, targetPath } = locate(command);
    const { inputs, reporter } = command;
    if (!existsSync(targetPath)) return [];
    if (options.prune) {
      const keep = keepRunsSetting(inputs, yaml.get("flags")?.get("keep_runs")?.text, options.keepRuns).value;
      return History.all(targetPath).flatMap((runs) => prune(runs, keep, reporter));
    }
    if (!existsSync(join(targetPath, TARGET_MARKER)) && targetPath !== join(inputs.root, "target")) {
      throw failure(
        "invalid-usage",
        `DRE did not create ${targetPath}, so it does not delete it.`,
        undefined,
        `Only a folder that holds ${TARGET_MARKER} is deleted.`,
      );
    }
    // A run that lost its journal could not be finished without sending something twice.
    for (const runs of History.all(targetPath)) lockForCleaning(runs, reporter)();
    rmSync(targetPath, { recursive: true, force: true });
    return [targetPath];
  });
}
