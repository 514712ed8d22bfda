// What a run meant to deliver and what became of each delivery, written as it happens.
// Retries and releases append to the journal of the run that they continue, so there is one record of what was sent.
import { join } from "node:path";
import { sha256 } from "../config/files.js";
import { canonicalJson } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import { LineFile, readLines } from "./line-file.js";

export const JOURNAL_FILE = "journal.jsonl";
const VERSION = "dre/journal/v1";
export const OWNER_ONLY = 0o600;

export interface StoredFile {
  /** From the Binding's `runs` folder. */
  readonly path: string;
  readonly name: string;
  readonly size: number;
  readonly mediaType: string;
  readonly sha256?: string | undefined;
  /** What a single-table format added to the name for its tab, such as `_debits`. */
  readonly suffix?: string | undefined;
}

/** All that a retry needs to render as the run did. */
export interface Origin {
  readonly target: string | null;
  readonly profile: string | null;
  readonly schedule: string | null;
  readonly set: string | null;
  /** As typed, with secrets masked. */
  readonly vars: Readonly<Record<string, string>>;
  readonly timezone: string;
  readonly run_date: string;
  readonly now: string;
  readonly scheduled: boolean;
  readonly once: boolean;
  readonly hold: boolean;
  readonly output_name: string | null;
  readonly output_path: string | null;
  readonly only_keys: readonly string[] | null;
  readonly limit_rows: number | null;
  /** Each destination entry's name in this journal, and a hash of how it was written. */
  readonly slots: Readonly<Record<string, string>>;
  /** The per-row outputs by label: the columns that their keys are made of. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** The ordinary outputs by label: the files that were written, or null for one that was skipped. */
  readonly outputs: Readonly<Record<string, readonly StoredFile[] | null>>;
}

export interface Outcome {
  readonly status: "delivered" | "failed" | "held" | "unconfirmed";
  readonly location?: string | undefined;
  /** Hashes of the addresses that have it, while others are still to be reached. */
  readonly reached?: readonly string[] | undefined;
  /** A place that another delivery of the run had claimed first. */
  readonly lostPlace?: string | undefined;
}

export interface RowState {
  /** Absent while the row's deliveries are under way. */
  readonly status?: "succeeded" | "skipped" | "failed" | "held" | undefined;
  readonly reason?: string | undefined;
  readonly files: readonly StoredFile[];
}

type Entry =
  | { readonly type: "start"; readonly version: string; readonly origin: Origin }
  /** The only entry in the folder of a retry or a release. */
  | { readonly type: "continues"; readonly version: string; readonly run: string }
  /** `place` is a hash of the destination and path. */
  | { readonly type: "intent"; readonly id: string; readonly place?: string | undefined }
  | ({ readonly type: "outcome"; readonly id: string } & Outcome)
  | ({ readonly type: "row"; readonly output: string; readonly key: string } & RowState)
  /** Places that a newer run, since pruned, delivered to. */
  | { readonly type: "superseded"; readonly places: readonly string[] }
  | { readonly type: "end"; readonly complete: boolean };

/** Names a row as a place does a path. It is the same row only in a run for the same date and settings. */
export function placeOfRow({ target, profile, schedule, vars, run_date, scheduled, now }: Origin, key: string): string {
  return sha256(canonicalJson([target ?? "dev", profile, schedule, vars, run_date, scheduled && now, key])).slice(
    0,
    24,
  );
}

export class JournalState {
  origin: Origin | undefined;
  continues: string | undefined;
  /** False while deliveries or rows are left to retry. Held ones do not count. */
  complete = false;
  readonly outcomes = new Map<string, Outcome>();
  readonly rows = new Map<string, RowState & { readonly key: string }>();
  readonly superseded = new Set<string>();
  private readonly everHeld = new Set<string>();
  /** The delivery that each place belongs to. */
  private readonly senders = new Map<string, string>();

  constructor(dir?: string) {
    for (const entry of dir === undefined ? [] : readLines<Entry>(join(dir, JOURNAL_FILE))) this.apply(entry);
  }

  private apply(entry: Entry): void {
    if ("version" in entry && entry.version !== VERSION)
      throw failure(
        "retry-failed",
        `A journal has the format ${entry.version}, which this DRE cannot read.`,
        undefined,
        "Upgrade DRE.",
      );
    if (entry.type === "start") this.origin = entry.origin;
    else if (entry.type === "continues") this.continues = entry.run;
    else if (entry.type === "row") this.rows.set(`${entry.output}\n${entry.key}`, entry);
    else if (entry.type === "superseded") for (const place of entry.places) this.superseded.add(place);
    else if (entry.type === "end") this.complete = entry.complete;
    else {
      const { reached, lostPlace } = this.outcomes.get(entry.id) ?? {};
      // An intent with no outcome after it is a delivery that may or may not have arrived.
      this.outcomes.set(
        entry.id,
        entry.type === "intent" ? { status: "unconfirmed", reached } : { reached, lostPlace, ...entry },
      );
      if (entry.type === "outcome" && entry.status === "held") this.everHeld.add(entry.id);
      if (entry.type === "intent" && entry.place && !this.isTaken(entry.place, entry.id))
        this.senders.set(entry.place, entry.id);
    }
  }

  row(output: string, key: string): RowState | undefined {
    return this.rows.get(`${output}\n${key}`);
  }

  /** A release that was cut short leaves a held delivery unconfirmed, and it may have to go again. */
  get awaitsRelease(): boolean {
    return [...this.everHeld].some((id) => this.outcomes.get(id)!.status !== "delivered");
  }

  private mayHaveArrived(id: string): boolean {
    return /^(delivered|unconfirmed)$/.test(this.outcomes.get(id)!.status);
  }

  /** Whether the place belongs to another delivery of the same run, in this Binding or in another. */
  isTaken(place: string, id: string): boolean {
    const sender = this.senders.get(place) ?? id;
    return this.outcomes.get(id)?.lostPlace === place || (sender !== id && this.mayHaveArrived(sender));
  }

  /** The places that this run wrote to, or may have. With `--only-keys`, its rows too: it takes them off an older run. */
  get deliveredPlaces(): string[] {
    const paths = [...this.senders].filter(([, id]) => this.mayHaveArrived(id)).map(([place]) => place);
    const chosen = this.origin?.only_keys ? [...this.rows.values()] : [];
    const sent = chosen.filter(({ status }) => status === "succeeded" || status === "held");
    return [...paths, ...sent.map(({ key }) => placeOfRow(this.origin!, key))];
  }
}

export class Journal {
  private readonly file: LineFile;

  constructor(dir: string) {
    this.file = new LineFile(join(dir, JOURNAL_FILE), OWNER_ONLY);
  }

  start(origin: Origin): Promise<void> {
    return this.record({ type: "start", version: VERSION, origin });
  }

  continues(run: string): void {
    this.note({ type: "continues", version: VERSION, run });
  }

  /** Survives the process at once, and the machine from the next flush. */
  note(entry: Entry): void {
    this.file.append(entry);
  }

  /** Resolves once it is on the disk. */
  record(entry: Entry): Promise<void> {
    this.note(entry);
    return this.file.flush();
  }

  close(): void {
    this.file.close();
  }
}

export function withJournal(dir: string, action: (journal: Journal) => void): void {
  const journal = new Journal(dir);
  try {
    action(journal);
  } finally {
    journal.close();
  }
}
