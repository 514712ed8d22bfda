// Runs one Binding inside its lock and its run folder, and records how it ended, however that was.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../config/files.js";
import { jsonDocument, jsonLine } from "../config/json.js";
import { diagnosticOf, failure, kindOf } from "../errors/diagnostics.js";
import { type DreError, messageOf, systemCodeOf, toDreError } from "../errors/error.js";
import { labelOf } from "../project/model.js";
import { acquireLock } from "../records/binding-lock.js";
import { History, RESULTS_FILE } from "../records/history.js";
import { withJournal } from "../records/journal.js";
import type { RunResults } from "../records/run-results.js";
import { saveSnapshot, type TabShape } from "../records/snapshot.js";
import { fullDisk } from "../records/target-path.js";
import { BindingRun, type Resumed, type Run } from "./binding-run.js";
import { GRACE_MS, stopReason, withinGrace } from "./cancellation.js";
import type { Reporter } from "./events.js";
import type { Job } from "./job.js";
import { firingRecordOf, requestOf } from "./origin.js";
import { newRecord, RunLog, recordFailure, recordOutputs } from "./record.js";
import { runStages, savedFolder } from "./stages.js";

/** A little longer than the plugins' own, so that a stuck delivery is recorded as unconfirmed first. */
const BINDING_GRACE_MS = GRACE_MS + 300;

export interface BindingResult {
  /** As in run_results.json, with secrets masked. */
  readonly results: RunResults;
  /** Undefined when the Binding did not start: it was locked, or had nothing left to do. */
  readonly dir: string | undefined;
  /** The run id to give `retryFailed`, when deliveries or rows are left that a retry can finish. */
  readonly retryId: string | undefined;
  /** True for a retry that failed only because newer runs have delivered in its place. */
  readonly superseded?: boolean | undefined;
}

export interface Task {
  readonly job: Job;
  /** For `--retry-failed`: the run as the user named it, and the run that began its chain. */
  readonly retry?: { readonly asked: string; readonly originId: string } | undefined;
}

/** What a Binding's work is given: its folder, its log, and its record. */
export interface Workplace {
  readonly history: History;
  readonly dir: string;
  readonly reporter: Reporter;
  readonly record: RunResults;
}

interface Ending extends Pick<BindingResult, "retryId" | "superseded"> {
  error: DreError | undefined;
}

function historyOf({ engine }: Run, { plan: { binding } }: Job): History {
  return new History(engine.project.targetPath.value, binding.report.name, binding.name);
}

export function lockBinding(history: History, runId: string, reporter: Reporter): () => void {
  const command = `dre unlock ${history.report}${history.binding === "default" ? "" : ` --binding ${history.binding}`}`;
  return acquireLock(history.dir, runId, command, (message) => reporter.log("warn", message));
}

function asBindingError(thrown: unknown, { host, project }: Run["engine"]): DreError {
  const isDiskError = /^(EFBIG|EROFS|EACCES)$/.test(systemCodeOf(thrown) ?? "");
  const error = toDreError(thrown, { code: isDiskError ? "target-path-unwritable" : "run-failed" });
  // A database's disk, a format's own or a destination's is not the target path's.
  const isElsewhere =
    /^(query|format)-failed$/.test(error.details.code!) || /^(connection|delivery)$/.test(kindOf(error));
  return stopReason(host.signal) ?? ((!isElsewhere && fullDisk(thrown, project)) || error);
}

export function saveRecord({ engine }: Run, { dir, record }: Pick<Workplace, "dir" | "record">): void {
  record.duration_ms = Date.now() - Date.parse(record.started_at);
  writeAtomically(join(dir, RESULTS_FILE), jsonDocument(engine.project.masker.maskDeep(record)));
}

export function announceEnd(reporter: Reporter, record: RunResults, label: string, error: DreError | undefined): void {
  if (error) {
    recordFailure(record, error);
    reporter.diagnose(diagnosticOf(error, "run-failed"));
  }
  const { status, error_code, error_kind, tests, skipped_queries } = record;
  const duration = Date.now() - Date.parse(record.started_at);
  const word = {
    success: "succeeded",
    error: "failed",
    cancelled: "was cancelled",
    timed_out: "timed out",
    dry_run: "compiled",
    checked: "is checked",
  }[status];
  const body = {
    event: "binding_end",
    status,
    error_code,
    error_kind,
    duration_ms: duration,
    tests,
    skipped_queries,
  } as const;
  reporter.emit(error ? "error" : "info", `${label} ${word} (${(duration / 1000).toFixed(2)}s)`, body);
}

/** The earlier run to finish, `done` when nothing is left, or undefined for a fresh run. Read under the lock. */
function findResumed(run: Run, { job, retry }: Task, history: History): Resumed | "done" | undefined {
  const firing = retry ? undefined : firingRecordOf({ request: run.request, history, plan: job.plan })?.read();
  const id = retry?.originId ?? firing?.run_id;
  if (id === undefined) return undefined;
  const journal = history.journalOf(id);
  if (firing?.complete || journal.complete) return "done";
  if (journal.origin) return { id, journal, superseded: history.placesDeliveredAfter(id) };
  throw failure(
    "retry-failed",
    `Run ${id} began delivering and is gone, so nobody can tell what was sent.`,
    undefined,
    "To send everything again, run without --once.",
  );
}

/** A rerun for an earlier instant must not displace the run for a later one. */
function isForThePast({ scheduled_at: instant }: RunResults, history: History): boolean {
  const current = instant === null || history.current === undefined ? undefined : history.resultsOf(history.current);
  return current !== undefined && Date.parse(instant!) < Date.parse(current.scheduled_at ?? current.started_at);
}

function fileAway(bindingRun: BindingRun, shapes: TabShape[] | undefined): void {
  const { run, record, history, request, resumed } = bindingRun;
  saveRecord(run, bindingRun);
  if (request.outputJson !== undefined) return;
  if (!resumed && request.tests !== "only" && !isForThePast(record, history)) {
    history.makeCurrent(run.id);
    if (shapes) saveSnapshot(history, shapes);
  }
  history.prune(run.settings.keepRuns.value, [run.id, resumed?.id ?? ""]);
}

async function work(run: Run, task: Task, place: Workplace, resumed: Resumed | undefined): Promise<Ending> {
  const { history, dir, reporter, record } = place;
  const { signal } = run.engine.host;
  const request = resumed ? requestOf(resumed.journal.origin!, run.request) : run.request;
  const bindingRun = new BindingRun(run, task.job, request, history, dir, reporter, record, resumed);
  if (resumed) {
    record.retry_of = task.retry?.asked ?? resumed.id;
    withJournal(dir, (journal) => journal.continues(resumed.id));
  }
  let error: DreError | undefined;
  const abandon = (): never => {
    throw signal.reason;
  };
  const stages = runStages(bindingRun).finally(() => bindingRun.sessions.close());
  const shapes = await withinGrace(stages, signal, BINDING_GRACE_MS, abandon).catch((thrown: unknown) => {
    error = asBindingError(thrown, run.engine);
    recordFailure(record, error);
    return undefined;
  });
  try {
    rmSync(bindingRun.scratchDir, { recursive: true, force: true });
    recordOutputs(bindingRun);
    fileAway(bindingRun, shapes);
  } catch (thrown) {
    reporter.log("warn", `The run's records could not all be written: ${messageOf(thrown)}`);
    error ??= fullDisk(thrown, run.engine.project) ?? toDreError(thrown, { code: "target-path-unwritable" });
  }
  const { isRetryable, outlook } = bindingRun;
  const retryId = isRetryable && outlook === "retry" ? (resumed?.id ?? run.id) : undefined;
  return { error, retryId, superseded: outlook === "superseded" };
}

export async function execute(run: Run, task: Task): Promise<BindingResult> {
  const { engine, request } = run;
  const { plan } = task.job;
  const { binding } = plan;
  const subject = { report: binding.report.name, set: binding.set, binding: binding.name };
  const history = historyOf(run, task.job);
  const record = newRecord(run, plan);
  const { schedule, schedule_vars, scheduled_at, vars, timezone, params } = record;
  const facts = { schedule, schedule_vars, scheduled_at, vars, timezone, params };
  let reporter = engine.reporter.about(subject);
  let [unlock, log, dir] = [() => {}, undefined as RunLog | undefined, undefined as string | undefined];
  let outcome: Ending = { error: undefined, retryId: undefined };
  reporter.emit("info", `Running ${labelOf(binding)}`, { event: "binding_start", ...facts });
  try {
    if (request.outputJson === undefined) unlock = lockBinding(history, run.id, reporter);
    const resumed = findResumed(run, task, history);
    if (resumed === "done") {
      run.roster?.started([history.report, history.binding]);
      reporter.log(
        "info",
        task.retry ? `Run ${task.retry.asked} has nothing left to retry.` : "This firing is already done.",
      );
    } else {
      dir =
        request.outputJson === undefined
          ? history.folderOf(run.id)
          : savedFolder({ project: engine.project, binding }, request.outputJson);
      mkdirSync(dir, { recursive: true });
      run.roster?.started([history.report, history.binding]);
      log = new RunLog(dir);
      reporter = engine.reporter.about(subject, log.write);
      reporter.log(
        "debug",
        `Run ${run.id} of ${labelOf(binding)}: ${jsonLine(engine.project.masker.maskDeep(facts)).trim()}`,
      );
      outcome = await work(run, task, { history, dir, reporter, record }, resumed);
    }
  } catch (error) {
    outcome.error = asBindingError(error, engine);
  } finally {
    unlock();
  }
  const { error, ...left } = outcome;
  announceEnd(reporter, record, labelOf(binding), error);
  log?.close();
  return { results: engine.project.masker.maskDeep(record), dir, ...left };
}
