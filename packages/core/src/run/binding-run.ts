import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { relativePosix } from "../config/files.js";
import { failure } from "../errors/diagnostics.js";
import type { Dialect } from "../plugin/dialect.js";
import type { Host } from "../plugin/host.js";
import { withSuffix } from "../plugin/placement.js";
import type { Binding, Output, Project } from "../project/model.js";
import type { Plan } from "../project/plan.js";
import type { QueryContext } from "../query/live-names.js";
import { Sessions } from "../query/sessions.js";
import type { History } from "../records/history.js";
import { type JournalState, placeOfRow, type StoredFile } from "../records/journal.js";
import { Links } from "../records/links.js";
import type { Roster } from "../records/roster.js";
import type { RunResults } from "../records/run-results.js";
import { standardDialect } from "../template/sql-scanner.js";
import type { Courier } from "./delivery/courier.js";
import type { Engine } from "./engine.js";
import type { Reporter } from "./events.js";
import type { Job } from "./job.js";
import type { Outlook } from "./leftovers.js";
import type { RunRequest, RunSettings } from "./options.js";
import type { Product, Summary } from "./output/product.js";

/** What all the Bindings of one `run` share. */
export interface Run {
  readonly id: string;
  readonly engine: Engine;
  readonly request: RunRequest;
  readonly settings: RunSettings;
  readonly host: Host;
  readonly courier: Courier;
  readonly projectErrors: RunResults["project_errors"];
  readonly roster?: Roster | undefined;
}

/** An earlier run whose deliveries this one finishes. */
export interface Resumed {
  readonly id: string;
  readonly journal: JournalState;
  /** The places and rows that newer runs have delivered. */
  readonly superseded: ReadonlySet<string>;
}

const RESERVED_NAMES = [
  "run_results.json",
  "dre.log",
  "journal.jsonl",
  "held.json",
  "results",
  "results.json",
  ".spool",
  "test_failures",
];

/** One Binding being run: where it writes, what it has made so far, and its database sessions. */
export class BindingRun implements QueryContext {
  readonly project: Project;
  readonly plan: Plan;
  readonly binding: Binding;
  readonly endpoints: QueryContext["endpoints"];
  readonly host: Host;
  readonly sessions: Sessions;
  /** Those of the run whose journal this one writes. */
  readonly links: Links;
  readonly mode: QueryContext["mode"];
  /** The inherited connection's, for templates outside SQL. */
  dialect: Dialect = standardDialect;
  /** True once deliveries have begun and until they have all ended well. */
  isRetryable = false;
  outlook: Outlook = "retry";
  readonly products = new Map<Output, Product>();
  /** By key, for the per-row outputs that another output attaches or mentions. */
  readonly rowSummaries = new Map<Output, Map<string, Summary>>();
  private readonly madeFolders = new Set<string>();
  private readonly claimed = new Map(RESERVED_NAMES.map((name) => [name, "DRE itself"]));
  private scratchFiles = 0;

  constructor(
    readonly run: Run,
    readonly job: Job,
    /** On a retry, the first run's flags are laid over this run's. */
    readonly request: RunRequest,
    readonly history: History,
    readonly dir: string,
    readonly reporter: Reporter,
    readonly record: RunResults,
    readonly resumed: Resumed | undefined,
  ) {
    const { engine } = run;
    this.project = engine.project;
    this.plan = job.plan;
    this.binding = job.plan.binding;
    this.endpoints = engine.endpoints;
    this.host = { ...run.host, log: reporter.log };
    const { masker } = this.project;
    this.sessions = new Sessions(engine.endpoints, this.host, masker, this.binding);
    this.links = new Links(this.originDir, masker, resumed?.journal);
    this.mode = request.fromResults === undefined ? "live" : "disconnected";
  }

  /** The folder of the journal: this run's, or that of the run which it finishes. */
  get originDir(): string {
    return this.resumed ? this.history.folderOf(this.resumed.id) : this.dir;
  }

  /** In a retry: whether a newer run with `--only-keys` has sent this row. */
  isRedone(key: string): boolean {
    const { journal, superseded } = this.resumed ?? {};
    return superseded !== undefined && superseded.size > 0 && superseded.has(placeOfRow(journal!.origin!, key));
  }

  /** Unfinished files live here, so that a final name only ever holds a whole file. Removed when the Binding ends. */
  get scratchDir(): string {
    return join(this.dir, ".spool");
  }

  scratchPath(): string {
    if (this.scratchFiles === 0) mkdirSync(this.scratchDir, { recursive: true });
    return join(this.scratchDir, String(this.scratchFiles++));
  }

  /** Makes the folders of a file in the run folder, and returns its path. */
  placeFor(name: string): string {
    const path = join(this.dir, name);
    const folder = dirname(path);
    if (!this.madeFolders.has(folder)) mkdirSync(folder, { recursive: true });
    this.madeFolders.add(folder);
    return path;
  }

  /** Reserves a name in the run folder, ignoring case as some file systems do. */
  claim(name: string, owner: string, at: Output["at"]): string {
    const rival = this.claimed.get(name.toLowerCase());
    if (rival)
      throw failure(
        "duplicate-output",
        `${rival === owner ? `${owner} has two tabs that` : `${owner} and ${rival}`} would both write ${name} in the run folder.`,
        at,
        rival === owner ? "Give one of them another `tab_name`." : "Give one of them another `name` or `path`.",
      );
    this.claimed.set(name.toLowerCase(), owner);
    return name;
  }

  /** The name, with a number if it is taken. */
  unclaimed(name: string): string {
    let free = name;
    for (let copy = 2; this.claimed.has(free.toLowerCase()); copy++) free = withSuffix(name, `_${copy}`);
    return free;
  }

  pathOf({ path }: StoredFile): string {
    return join(this.history.runsDir, path);
  }

  storedPath(absolute: string): string {
    return relativePosix(this.history.runsDir, absolute);
  }
}
