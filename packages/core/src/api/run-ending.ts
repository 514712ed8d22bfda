// What a run says when it ends: the summary, the retry command, and the failures for `on_failure`.
import { failure } from "../errors/diagnostics.js";
import { counted } from "../errors/nearest.js";
import type { Project } from "../project/model.js";
import type { TestResult } from "../records/run-results.js";
import type { Run } from "../run/binding-run.js";
import type { BindingResult, Task } from "../run/execute.js";
import type { Failed } from "../run/notices.js";
import { newRecord, recordFailure } from "../run/record.js";
import { shellCommand } from "../run/shell.js";
import type { RunOptions, RunResult } from "./run.js";

export function retryCommandFor(
  bindings: readonly BindingResult[],
  { projectDir, profilesDir, targetPath }: RunOptions,
  { masker }: Project,
): string | null {
  const ids = [...new Set(bindings.flatMap(({ retryId }) => retryId ?? []))];
  const flags = Object.entries({
    "--project-dir": projectDir,
    "--profiles-dir": profilesDir,
    "--target-path": targetPath,
  }).flatMap(([flag, value]) => (value ? [flag, masker.mask(value)] : []));
  return ids.map((id) => shellCommand(["dre", "run", "--retry-failed", id, ...flags])).join("; ") || null;
}

/** For `on_failure`. A Binding that a timeout kept from starting has failed its readers too. A superseded retry has not. */
export function failuresOf(run: Run, tasks: readonly Task[], { bindings, status }: RunResult): Failed[] {
  return tasks.flatMap(({ job }, position) => {
    const { results, superseded } = bindings[position] ?? {};
    if (results) return /^(error|timed_out)$/.test(results.status) && !superseded ? { job, results } : [];
    if (status !== "timed_out") return [];
    const record = newRecord(run, job.plan);
    recordFailure(record, failure("run-timed-out", "The run passed its timeout before this Binding started."));
    return { job, results: run.engine.project.masker.maskDeep(record) };
  });
}

export function announceSummary(
  { id, engine: { reporter } }: Run,
  { bindings, retryCommand }: RunResult,
  planned: number,
): void {
  const failed = bindings.filter(({ results }) => results.error !== null).length;
  const counts = { succeeded: bindings.length - failed, failed, not_run: planned - bindings.length };
  const text = `${counts.succeeded} succeeded, ${failed} failed${counts.not_run > 0 ? `, ${counts.not_run} not run` : ""}`;
  reporter.emit("info", text, { event: "run_end", run_id: id, ...counts, retry_command: retryCommand });
  const tests = bindings.flatMap(({ results }) => results.tests ?? []);
  if (tests.length === 0) return;
  const count = (status: TestResult["status"]) => tests.filter((test) => test.status === status).length;
  const tally = {
    pass: count("pass"),
    warn: count("warn"),
    fail: count("fail"),
    error: count("error"),
    skipped: count("skipped"),
  };
  const message = `${tally.pass} passed, ${counted(tally.warn, "warning")}, ${tally.fail} failed, ${counted(tally.error, "error")}, ${tally.skipped} skipped`;
  reporter.emit("info", message, { event: "test_summary", ...tally });
}
