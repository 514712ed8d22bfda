// Which Bindings a run takes on, and with which inputs.
import type { Inputs } from "../config/inputs.js";
import { type Diagnostic, failure } from "../errors/diagnostics.js";
import { type Binding, labelOf, type Project, type Schedule } from "../project/model.js";
import type { PlanOptions } from "../project/plan.js";
import { selectBindings } from "../project/selection.js";
import type { Task } from "../run/execute.js";
import { isInShard, type RunRequest } from "../run/options.js";
import { inputsOf } from "../run/origin.js";
import type { Command } from "./command.js";

export interface Choice {
  readonly schedule?: Schedule | undefined;
  readonly inputs: Inputs;
  readonly items: readonly { readonly binding: Binding; readonly plan: PlanOptions; readonly retry?: Task["retry"] }[];
  /** The Bindings that a retry cannot finish. */
  readonly undelivered?: readonly Diagnostic[];
}

async function chooseRetries({ reporter }: Command, project: Project, request: RunRequest): Promise<Choice> {
  const { retries, undelivered } = await (await import("./retry-tasks.js")).findRetries(project, request, reporter);
  const { target } = project.inputs;
  const firstTarget = target.value ?? retries[0]?.origin.target ?? null;
  const elsewhere = retries.find(({ origin }) => (origin.target ?? "dev") !== (firstTarget ?? "dev"));
  if (elsewhere) {
    throw failure(
      "retry-failed",
      `Run ${elsewhere.asked} of ${labelOf(elsewhere.binding)} was on the target "${elsewhere.origin.target ?? "dev"}", and a retry must use the same.`,
    );
  }
  const items = retries.map(({ binding, origin, asked, originId }) => {
    const schedule = origin.schedule === null ? undefined : project.schedules.get(origin.schedule);
    if (origin.schedule !== null && !schedule)
      throw failure("retry-failed", `Run ${asked} was for the schedule "${origin.schedule}", which no longer exists.`);
    return {
      binding,
      retry: { asked, originId },
      plan: { schedule, profile: origin.profile ?? undefined, inputs: inputsOf(origin, project.inputs) },
    };
  });
  return { items, undelivered, inputs: { ...project.inputs, target: items[0]?.plan.inputs.target ?? target } };
}

async function chooseBindings({ reporter }: Command, project: Project, request: RunRequest): Promise<Choice> {
  const { bindings, schedule, notices } = await selectBindings(project, request, "execute");
  if (bindings.length === 0)
    throw failure(
      "selector-matches-nothing",
      "The project has no reports.",
      undefined,
      "Add a .sql file and a YAML file with `queries:` under reports/.",
    );
  for (const notice of notices) reporter.log("warn", notice);
  const inputs =
    schedule && request.once ? (await import("./due.js")).inputsForFiring(project, schedule, request) : project.inputs;
  if (!inputs) {
    reporter.log("info", `The schedule "${schedule!.name}" is not due.`);
    return { schedule, inputs: project.inputs, items: [] };
  }
  if ((request.outputName ?? request.outputPath) !== undefined && bindings.some(({ outputs }) => outputs[0]?.forEach)) {
    throw failure(
      "invalid-usage",
      "--output-name and --output-path cannot name a per-row output, whose rows each need a path of their own.",
    );
  }
  const hasRows = bindings.some(({ outputs }) => outputs.some(({ forEach }) => forEach));
  if ((request.onlyKeys ?? request.limitRows) !== undefined && !hasRows) {
    throw failure(
      "invalid-usage",
      "--only-keys and --limit-rows choose among the copies of a per-row output, and the selection has none.",
      undefined,
      "To try a report on fewer rows, use --preview.",
    );
  }
  return {
    schedule,
    inputs,
    items: bindings.map((binding) => ({ binding, plan: { schedule, profile: request.profile, inputs } })),
  };
}

export async function choose(command: Command, project: Project, request: RunRequest): Promise<Choice> {
  const whole = await (request.retryFailed === undefined ? chooseBindings : chooseRetries)(command, project, request);
  return {
    ...whole,
    items: whole.items.filter(({ binding }) => isInShard(request, binding.report.name, binding.name)),
  };
}
