// A Binding's run folders: naming, listing and pruning them.
import { randomInt } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent, readRecord, writeAtomically } from "../config/files.js";
import { HELD_FILE } from "./held.js";
import { JOURNAL_FILE, JournalState, withJournal } from "./journal.js";
import type { RunResults } from "./run-results.js";

export const RESULTS_FILE = "run_results.json";
export const RUN_ID = /^\d{8}T\d{6}Z-[0-9a-z]{4}$/;
const RETRY_WINDOW_MS = 30 * 24 * 3600 * 1000;

/** The suffix starts with the millisecond, so that ids sort in the order in which runs began. */
export function newRunId(now = new Date()): string {
  const base36 = (value: number) => value.toString(36).padStart(2, "0");
  return `${now.toISOString().replace(/[-:]|\.\d+/g, "")}-${base36(now.getUTCMilliseconds())}${base36(randomInt(36 * 36))}`;
}

export function startOfRun(id: string): string {
  return id.replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z.*/, "$1-$2-$3T$4:$5:$6Z");
}

export function isWithinRetryWindow(id: string): boolean {
  return Date.now() - Date.parse(startOfRun(id)) < RETRY_WINDOW_MS;
}

function foldersIn(dir: string): string[] {
  return existsSync(dir)
    ? readdirSync(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => name)
        .sort()
    : [];
}

export class History {
  readonly dir: string;
  readonly runsDir: string;

  constructor(
    readonly targetPath: string,
    readonly report: string,
    readonly binding: string,
  ) {
    this.dir = join(targetPath, "run", report, binding);
    this.runsDir = join(this.dir, "runs");
  }

  /** The histories that exist on disk, of one report or of all. */
  static all(targetPath: string, report?: string): History[] {
    const reports = foldersIn(join(targetPath, "run")).filter((name) => report === undefined || name === report);
    return reports.flatMap((name) =>
      foldersIn(join(targetPath, "run", name)).map((binding) => new History(targetPath, name, binding)),
    );
  }

  /** Newest first. */
  runIds(): string[] {
    return foldersIn(this.runsDir)
      .filter((name) => RUN_ID.test(name))
      .reverse();
  }

  folderOf(id: string): string {
    return join(this.runsDir, id);
  }

  /** The latest finished run, whether or not it succeeded. */
  get current(): string | undefined {
    return readIfPresent(join(this.dir, "current"))?.trim();
  }

  makeCurrent(id: string): void {
    writeAtomically(join(this.dir, "current"), `${id}\n`);
  }

  /** Undefined for a run that is unfinished. */
  resultsOf(id: string): RunResults | undefined {
    return readRecord<RunResults>(join(this.folderOf(id), RESULTS_FILE), "Delete that run's folder.");
  }

  journalOf(id: string): JournalState {
    return new JournalState(this.folderOf(id));
  }

  /** The run whose journal a retry or release appends to; otherwise the run itself. */
  originOf(id: string): string {
    return this.journalOf(id).continues ?? id;
  }

  /** Whether the run has deliveries left to retry, and held ones left to release. */
  leftOf(id: string, journal = this.journalOf(id)): { readonly retry: boolean; readonly release: boolean } {
    return {
      retry: journal.origin !== undefined && !journal.complete,
      release: journal.awaitsRelease && existsSync(join(this.folderOf(id), HELD_FILE)),
    };
  }

  /** The newest run after this one that reached its delivery step. */
  deliveringRunAfter(id: string): string | undefined {
    return this.runIds().find((other) => other > id && this.journalOf(other).origin);
  }

  /** The places that runs after this one have delivered to. */
  placesDeliveredAfter(id: string): Set<string> {
    const later = this.runIds().filter((other) => other > id);
    return new Set([
      ...this.journalOf(id).superseded,
      ...later.flatMap((other) => this.journalOf(other).deliveredPlaces),
    ]);
  }

  /**
   * Keeps the newest `keep` finished runs, the current one, those in `spare`, and any run that still has something to
   * release or retry. A run that stays keeps its retries and releases, which hold the rest of its record and files.
   * Returns the ids removed. Call it holding the lock.
   */
  prune(keep: number, spare: readonly string[] = []): string[] {
    const ids = this.runIds();
    const isFinished = (id: string) => existsSync(join(this.folderOf(id), RESULTS_FILE));
    const wanted = new Set([...ids.filter(isFinished).slice(0, keep), this.current, ...spare]);
    if (ids.every((id) => wanted.has(id))) return [];

    const journals = new Map(ids.map((id) => [id, this.journalOf(id)]));
    const unsettled = ids.filter((id) => {
      const { retry, release } = this.leftOf(id, journals.get(id));
      return release || (retry && isWithinRetryWindow(id));
    });
    const kept = new Set([...wanted, ...unsettled]);
    const doomed = ids.filter((id) => !kept.has(id) && !kept.has(journals.get(id)!.continues ?? id));
    for (const id of doomed) {
      const folder = this.folderOf(id);
      // The files go first, since a full disk has no room for the notes below.
      for (const name of readdirSync(folder))
        if (name !== JOURNAL_FILE) rmSync(join(folder, name), { recursive: true, force: true });
      // An older run that may still be retried must go on knowing what this one delivered.
      for (const older of unsettled.filter((other) => other < id)) {
        const known = journals.get(older)!.superseded;
        const places = journals.get(id)!.deliveredPlaces.filter((place) => !known.has(place));
        if (places.length > 0)
          withJournal(this.folderOf(older), (journal) => journal.note({ type: "superseded", places }));
      }
      rmSync(folder, { recursive: true, force: true });
    }
    return doomed;
  }
}
