// `--retry-failed`: finds the runs to finish, and plans each Binding as that run did.
import { type Diagnostic, failure, ProjectError } from "../errors/diagnostics.js";
import { ALL_SETS, bind } from "../project/bindings.js";
import type { Binding, Project } from "../project/model.js";
import { scheduleNamed } from "../project/selection.js";
import { selectorTerms, selectReports } from "../project/selectors.js";
import { History, RUN_ID } from "../records/history.js";
import type { Origin } from "../records/journal.js";
import { rosterIds, unstartedIn } from "../records/roster.js";
import type { Reporter } from "../run/events.js";
import { isInShard, type RunRequest } from "../run/options.js";
import { shellCommand } from "../run/shell.js";

const LAST = "last";

interface Retry {
  readonly binding: Binding;
  readonly asked: string;
  readonly originId: string;
  readonly origin: Origin;
}

export function bindingFor(
  project: Project,
  { report: name, binding }: History,
  set: string | null,
): Binding | undefined {
  const report = project.reports.get(name);
  return report && (report.bindings.find((declared) => declared.name === binding) ?? bind(project, report, set));
}

interface Retries {
  readonly retries: readonly Retry[];
  /** Bindings that sent nothing, and left nothing for a retry to send. */
  readonly undelivered: readonly Diagnostic[];
}

const labelOf = ({ report, binding }: History) => (binding === "default" ? report : `${report}/${binding}`);

function undelivered(history: History, what: string): Diagnostic {
  const selection = [history.report, ...(history.binding === "default" ? [] : ["--set", history.binding])];
  return {
    severity: "error",
    code: "retry-failed",
    message: `${labelOf(history)} ${what}. That run sent nothing of it, and a retry has nothing to send.`,
    hint: `Unless it has run since, run it with the flags that the run had: ${shellCommand(["dre", "run", ...selection])}`,
  };
}

/** Each Binding that never started in the run, or for `last` in a run since its latest delivery, with that run's id. */
function neverStarted(targetPath: string, runIds: ReadonlySet<string> | typeof LAST): [History, string][] {
  const found = new Map<string, [History, string]>();
  for (const id of rosterIds(targetPath).filter((one) => runIds === LAST || runIds.has(one))) {
    for (const name of unstartedIn(targetPath, id)) {
      const history = new History(targetPath, ...name);
      if (found.has(history.dir) || history.runIds().includes(id)) continue;
      if (runIds !== LAST || !history.deliveringRunAfter(id)) found.set(history.dir, [history, id]);
    }
  }
  return [...found.values()];
}

async function selectionOf(project: Project, { select = [], set, schedule }: RunRequest) {
  const reports = new Set((await selectReports(project, selectorTerms(select))).map(({ name }) => name));
  const scheduled = schedule === undefined ? undefined : scheduleNamed(project, schedule).bindings;
  return ({ report, binding }: History) =>
    reports.has(report) &&
    (set === undefined || set === ALL_SETS || set === binding) &&
    (scheduled?.some((one) => one.report.name === report && one.name === binding) ?? true);
}

export async function findRetries(project: Project, request: RunRequest, reporter: Reporter): Promise<Retries> {
  const [wanted, targetPath] = [request.retryFailed!, project.targetPath.value];
  if (wanted !== LAST && !RUN_ID.test(wanted))
    throw failure("retry-failed", `"${wanted}" is not a run id.`, undefined, "Give one from `dre history`, or `last`.");
  const isSelected = await selectionOf(project, request);
  // Every shard looks at the whole run, to tell an empty part from a wrong id, and speaks only of its own Bindings.
  const isOurs = ({ report, binding }: History) => isInShard(request, report, binding);
  const tell = (history: History, level: "info" | "warn", message: string) => {
    if (isOurs(history)) reporter.log(level, message);
  };

  const retries: Retry[] = [];
  const stranded = new Map<string, [History, what: string]>();
  let found = 0;
  for (const history of History.all(targetPath).filter(isSelected)) {
    const asked = history.runIds().find((id) => wanted === LAST || id === wanted);
    if (asked === undefined) continue;
    const originId = history.originOf(asked);
    const { origin } = history.journalOf(originId);
    const label = labelOf(history);
    const passedOver = wanted === LAST && history.runIds().find((id) => id !== originId && history.leftOf(id).retry);
    if (passedOver)
      tell(history, "warn", `The older run ${passedOver} of ${label} has deliveries left. To finish it, give its id.`);
    if (origin) retries.push({ binding: bindingFor(project, history, origin.set)!, asked, originId, origin });
    else if (history.resultsOf(asked)?.status === "success")
      tell(history, "info", `Run ${asked} of ${label} has nothing left to retry.`);
    else {
      if (originId === asked) stranded.set(history.dir, [history, `stopped before its delivery step in run ${asked}`]);
      else tell(history, "warn", `Run ${asked} of ${label} continues run ${originId}, which has been pruned.`);
      continue;
    }
    found++;
  }

  const chain = wanted === LAST ? LAST : new Set([wanted, ...retries.map(({ originId }) => originId)]);
  for (const [history, id] of neverStarted(targetPath, chain).filter(([one]) => isSelected(one))) {
    const later = history.deliveringRunAfter(id);
    if (later) tell(history, "warn", `${labelOf(history)} never started in run ${id}. It has run since, as ${later}.`);
    else stranded.set(history.dir, [history, `never started in run ${id}`]);
  }

  const problems = [...stranded.values()].filter(([history]) => isOurs(history)).map((entry) => undelivered(...entry));
  if (found === 0 && problems.length > 0) throw new ProjectError(problems);
  if (found > 0 || stranded.size > 0) return { retries, undelivered: problems };
  const message =
    wanted === LAST
      ? "The selected reports have no run to retry."
      : `Run ${wanted} is not in ${targetPath}. It may have been pruned.`;
  throw failure("retry-failed", message, undefined, "`dre history <report>` lists the runs that remain.");
}
