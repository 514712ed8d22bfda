import type { Plan, PlannedQuery } from "../project/plan.js";
import { type CompiledQuery, compileQuery, writeCompiled } from "../query/compile.js";
import type { QueryContext } from "../query/live-names.js";
import { Sessions } from "../query/sessions.js";
import { shownPath } from "../records/target-path.js";
import type { Engine } from "../run/engine.js";
import type { Reporter } from "../run/events.js";

interface CompiledPlan {
  readonly files: readonly { readonly query: string; readonly path: string }[];
  /** One for each query that did not render. The others are still written. */
  readonly errors: readonly unknown[];
}

/** Renders a Binding's SQL into `compiled/` without running it. `inspect` may go on to check each query live. */
export async function compilePlan(
  { project, endpoints, host }: Engine,
  plan: Plan,
  reporter: Reporter,
  inspect?: (context: QueryContext, planned: PlannedQuery, compiled: CompiledQuery) => Promise<void>,
): Promise<CompiledPlan> {
  const sessions = new Sessions(endpoints, host, project.masker, plan.binding);
  const context: QueryContext = { project, plan, endpoints, sessions, host, mode: inspect ? "checking" : "offline" };
  const [files, errors] = [[] as { query: string; path: string }[], [] as unknown[]];
  try {
    for (const planned of plan.queries) {
      host.signal.throwIfAborted();
      try {
        const compiled = await compileQuery(context, planned);
        const file = {
          query: planned.query.name,
          path: shownPath(project, writeCompiled(context, planned, compiled.sql)),
        };
        files.push(file);
        reporter.emit("info", file.path, { event: "compiled", ...file });
        await inspect?.(context, planned, compiled);
      } catch (error) {
        errors.push(error);
      }
    }
  } finally {
    await sessions.close();
  }
  return { files, errors };
}
