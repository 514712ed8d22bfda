// Runs Bindings side by side, as far as each connection's `threads` and the run's cap allow.
import type { Engine } from "./engine.js";
import type { Job } from "./job.js";

interface Gate {
  readonly limit: number;
  running: number;
  /** The first Binding on an entry runs alone, so that a sign-in happens once. */
  isWarm: boolean;
}

async function gatesOf(jobs: readonly Job[], { endpoints }: Engine): Promise<Map<string, Gate>> {
  const gates = new Map<string, Gate>();
  for (const name of new Set(jobs.flatMap(({ plan }) => plan.queries.map(({ connection }) => connection!)))) {
    const endpoint = await endpoints.get("connection", name).catch(() => undefined);
    const limit = !endpoint || endpoint.plugin.exclusive?.(endpoint.fields) ? 1 : (endpoint.entry.threads ?? 1);
    gates.set(name, { limit, running: 0, isWarm: false });
  }
  return gates;
}

/** Jobs start in order. Those that the signal keeps from starting have no result. */
export async function runJobs<T extends { readonly job: Job }, R>(
  tasks: readonly T[],
  engine: Engine,
  threads: number | null,
  execute: (task: T) => Promise<R>,
): Promise<R[]> {
  const gates = await gatesOf(tasks.length > 1 ? tasks.map(({ job }) => job) : [], engine);
  const cap = threads ?? ([...gates.values()].some(({ limit }) => limit > 1) ? Infinity : 1);
  const active = new Set<Promise<R>>();
  const started: Promise<R>[] = [];
  for (const task of tasks) {
    const own = [...new Set(task.job.plan.queries.flatMap(({ connection }) => gates.get(connection!) ?? []))];
    while (active.size >= cap || own.some(({ running, limit, isWarm }) => running >= (isWarm ? limit : 1)))
      await Promise.race(active);
    if (engine.host.signal.aborted) break;
    for (const gate of own) gate.running++;
    const result: Promise<R> = execute(task).finally(() => {
      for (const gate of own) Object.assign(gate, { running: gate.running - 1, isWarm: true });
      active.delete(result);
    });
    active.add(result);
    started.push(result);
  }
  return Promise.all(started);
}
