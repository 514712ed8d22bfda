import { toDreError } from "../errors/error.js";
import { counted, listed } from "../errors/nearest.js";
import { labelOf, type Project } from "../project/model.js";
import { factsOf, planBinding } from "../project/plan.js";
import { newRunId } from "../records/history.js";
import { Roster } from "../records/roster.js";
import { fullDisk, prepareTargetPath } from "../records/target-path.js";
import type { Run } from "../run/binding-run.js";
import { stopReason } from "../run/cancellation.js";
import { Courier } from "../run/delivery/courier.js";
import { announceEnd, type BindingResult, execute, type Task } from "../run/execute.js";
import { sendsAnything } from "../run/job.js";
import { checkRequest, type RunRequest, resolveRunSettings, whyNotDelivering } from "../run/options.js";
import { preflight } from "../run/preflight.js";
import { factsForEvents, newRecord } from "../run/record.js";
import { runJobs } from "../run/scheduler.js";
import { Command, type CommandOptions, concerning, isError, requireNoErrors } from "./command.js";
import { compilePlan } from "./compile-plan.js";
import { errorsOfOtherReports } from "./other-reports.js";
import { type Choice, choose } from "./run-choice.js";
import { announceSummary, failuresOf, retryCommandFor } from "./run-ending.js";

export interface RunOptions extends CommandOptions, RunRequest {}

export interface RunResult {
  readonly runId: string;
  /** `error` when any Binding failed, or a retry found one that it cannot finish. A timeout or a cancellation outranks that. */
  readonly status: "success" | "error" | "cancelled" | "timed_out";
  /** Those that started, in order. */
  readonly bindings: readonly BindingResult[];
  /** When deliveries or rows are left: the command that finishes them. */
  readonly retryCommand: string | null;
}

async function dryRun(run: Run, { job: { plan } }: Task): Promise<BindingResult> {
  const { binding } = plan;
  const record = newRecord(run, plan);
  const reporter = run.engine.reporter.about({ report: binding.report.name, set: binding.set, binding: binding.name });
  const { errors } = await compilePlan(run.engine, plan, reporter);
  record.status = "dry_run";
  announceEnd(reporter, record, labelOf(binding), errors.length > 0 ? toDreError(errors[0]) : undefined);
  return { results: run.engine.project.masker.maskDeep(record), dir: undefined, retryId: undefined };
}

/** With one Binding, there is no moment at which it waits for its turn. */
function openRoster(project: Project, runId: string, tasks: readonly Task[]): Roster | undefined {
  const planned = tasks.filter(({ job }) => sendsAnything(job)).map(({ job }) => job.plan.binding);
  if (tasks.length < 2 || planned.length === 0) return undefined;
  try {
    return new Roster(
      project.targetPath.value,
      runId,
      planned.map(({ report, name }) => [report.name, name]),
    );
  } catch (error) {
    throw fullDisk(error, project) ?? toDreError(error, { code: "target-path-unwritable" });
  }
}

/** Checks the selection against profiles and plugins. Nothing runs unless all of it is sound. */
async function prepare(command: Command, project: Project, choice: Choice, request: RunRequest) {
  const engine = command.engine(project, choice.inputs);
  const selected = new Set(choice.items.map(({ binding }) => binding.report.name));
  const plans = [];
  for (const { binding, plan } of choice.items)
    plans.push(await planBinding(project, binding, { ...plan, needsValues: true }));
  command.reporter.log("debug", `Profiles: ${engine.profiles.path}${engine.profiles.exists ? "" : " (not found)"}`);
  await engine.resolvePlugins("error");
  const namesConnections = request.fromResults === undefined;
  const connections = namesConnections && !request.dryRun && request.retryFailed === undefined;
  const jobs =
    plans.length === 0
      ? []
      : await preflight(plans, engine, {
          connections,
          namesConnections,
          destinations: whyNotDelivering(request) === null,
        });

  // A variable that only an unused part reads is no concern of this run.
  const diagnostics = concerning(project, selected).filter(
    (diagnostic) => isError(diagnostic) || diagnostic.code !== "unset-env-var",
  );
  requireNoErrors(diagnostics);
  for (const warning of command.presentable(diagnostics)) command.reporter.diagnose(warning);
  const projectErrors = errorsOfOtherReports(engine, selected);
  if (projectErrors)
    command.reporter.log(
      "warn",
      `${counted(projectErrors.length, "other report has", "other reports have")} errors; run dre validate`,
    );
  return { engine, projectErrors, tasks: jobs.map((job, index): Task => ({ job, retry: choice.items[index]!.retry })) };
}

/** Runs reports. Resolves with each Binding's result, failed ones too; throws a ProjectError if it cannot start. */
export function run(options: RunOptions = {}): Promise<RunResult> {
  return Command.perform(options, async (command) => {
    checkRequest(options);
    const delivers = whyNotDelivering(options) === null && options.redirectTo === undefined;
    const request: RunRequest = { ...options, once: Boolean(options.once || options.ifDue) && delivers };
    const project = await command.load({ install: true });
    const settings = resolveRunSettings(project, request);
    command.cancellation.limitTo(settings.timeout.value);
    requireNoErrors(concerning(project));

    const choice = await choose(command, project, { ...request, once: Boolean(options.once || options.ifDue) });
    const { engine, projectErrors, tasks } = await prepare(command, project, choice, request);
    if (tasks.length > 0) prepareTargetPath(project);

    const { host, reporter } = engine;
    const id = newRunId();
    const thisRun: Run = {
      id,
      roster: delivers && request.retryFailed === undefined ? openRoster(project, id, tasks) : undefined,
      engine,
      host,
      request,
      settings,
      projectErrors,
      courier: new Courier(engine.endpoints, host),
    };
    const facts = factsForEvents(thisRun, factsOf(project, choice.inputs, undefined, choice.schedule), choice.schedule);
    reporter.emit("debug", `Run ${thisRun.id}: ${counted(tasks.length, "Binding")}`, {
      event: "run_start",
      run_id: thisRun.id,
      bindings: tasks.length,
      ...facts,
    });
    const threads = request.dryRun ? 1 : settings.threads.value;
    const bindings = await runJobs(tasks, engine, threads, (task) =>
      (request.dryRun ? dryRun : execute)(thisRun, task),
    ).finally(() => {
      thisRun.roster?.close();
      return thisRun.courier.close();
    });
    const unstarted = tasks.slice(bindings.length).map(({ job }) => labelOf(job.plan.binding));
    if (unstarted.length > 0) reporter.log("warn", `Not started: ${listed(unstarted)}.`);
    const { undelivered = [] } = choice;
    for (const problem of undelivered) reporter.diagnose(problem);

    const wasStopped =
      unstarted.length > 0 || bindings.some(({ results }) => /^(cancelled|timed_out)$/.test(results.status));
    const stop = wasStopped ? stopReason(host.signal)?.details.code : undefined;
    const status =
      stop === "run-timed-out"
        ? "timed_out"
        : stop
          ? "cancelled"
          : undelivered.length > 0 || bindings.some(({ results }) => results.error !== null)
            ? "error"
            : "success";
    const result = {
      runId: thisRun.id,
      status,
      bindings,
      retryCommand: retryCommandFor(bindings, options, project),
    } as const;
    const failures = failuresOf(thisRun, tasks, result);
    if (whyNotDelivering(request) === null && failures.some(({ job }) => job.onFailure.length > 0)) {
      await (await import("../run/notices.js")).sendNotices(thisRun, failures, result.retryCommand);
    }
    announceSummary(thisRun, result, tasks.length + undelivered.length);
    return result;
  });
}
