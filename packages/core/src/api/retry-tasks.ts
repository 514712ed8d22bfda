// `--retry-failed`: finds the runs to finish, and plans each Binding as that run did.
import { failure } from "../errors/diagnostics.js";
import { ALL_SETS, bind } from "../project/bindings.js";
import type { Binding, Project } from "../project/model.js";
import { scheduleNamed } from "../project/selection.js";
import { selectorTerms, selectReports } from "../project/selectors.js";
import { History, RUN_ID } from "../records/history.js";
import type { Origin } from "../records/journal.js";
import type { Reporter } from "../run/events.js";
import type { RunRequest } from "../run/options.js";

export const LAST = "last";

export interface Retry {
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

export async function findRetries(
  project: Project,
  { retryFailed, select = [], set, schedule }: RunRequest,
  reporter: Reporter,
): Promise<Retry[]> {
  const wanted = retryFailed!;
  if (wanted !== LAST && !RUN_ID.test(wanted))
    throw failure("retry-failed", `"${wanted}" is not a run id.`, undefined, "Give one from `dre history`, or `last`.");
  const reports = new Set((await selectReports(project, selectorTerms(select))).map(({ name }) => name));
  const scheduled = schedule === undefined ? undefined : scheduleNamed(project, schedule).bindings;
  const isSelected = ({ report, binding }: History) =>
    reports.has(report) &&
    (set === undefined || set === ALL_SETS || set === binding) &&
    (scheduled?.some((one) => one.report.name === report && one.name === binding) ?? true);

  const retries: Retry[] = [];
  let [found, stoppedEarly] = [0, 0];
  for (const history of History.all(project.targetPath.value).filter(isSelected)) {
    const asked = history.runIds().find((id) => wanted === LAST || id === wanted);
    if (asked === undefined) continue;
    found++;
    const originId = history.originOf(asked);
    const { origin } = history.journalOf(originId);
    const label = `${history.report}${history.binding === "default" ? "" : `/${history.binding}`}`;
    const passedOver =
      wanted === LAST && history.runIds().find((id) => id !== originId && history.hasDeliveriesLeft(id));
    if (passedOver)
      reporter.log("warn", `The older run ${passedOver} of ${label} has deliveries left. To finish it, give its id.`);
    if (origin) retries.push({ binding: bindingFor(project, history, origin.set)!, asked, originId, origin });
    else if (history.resultsOf(asked)?.status === "success")
      reporter.log("info", `Run ${asked} of ${label} has nothing left to retry.`);
    else {
      stoppedEarly++;
      reporter.log(
        "warn",
        `Run ${asked} of ${label} stopped before its delivery step, so it has nothing to retry. Run the report again.`,
      );
    }
  }
  if (found === 0) {
    const message =
      wanted === LAST
        ? "The selected reports have no run to retry."
        : `Run ${wanted} is not in ${project.targetPath.value}. It may have been pruned.`;
    throw failure("retry-failed", message, undefined, "`dre history <report>` lists the runs that remain.");
  }
  if (stoppedEarly === found)
    throw failure(
      "retry-failed",
      "The run stopped before its delivery step, so it has nothing to retry.",
      undefined,
      "Nothing was sent. Run the report again.",
    );
  return retries;
}
