import { isHeld } from "../records/binding-lock.js";
import { type History, startOfRun } from "../records/history.js";
import { Command, type CommandOptions } from "./command.js";
import { historiesOf } from "./stored-runs.js";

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
