// What a run leaves behind so that a retry can finish it, and how a retry picks that up.
import { statSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../config/files.js";
import { type Inputs, instantText, parseInstant, parseVars } from "../config/inputs.js";
import { canonicalJson, jsonLine } from "../config/json.js";
import { MASK } from "../config/secrets.js";
import { plainEntries } from "../config/yaml.js";
import { firstRows } from "../data/select.js";
import { parseDate } from "../data/temporal.js";
import { failure } from "../errors/diagnostics.js";
import { messageOf } from "../errors/error.js";
import { FiringRecord } from "../records/firings.js";
import type { Origin } from "../records/journal.js";
import { RESULTS_FOLDER } from "../records/links.js";
import { openResults, type SavedQuery, saveResults } from "../records/saved-results.js";
import { rereadable } from "../records/stored-result.js";
import type { BindingRun } from "./binding-run.js";
import type { Job } from "./job.js";
import { forbidsKeeping } from "./leftovers.js";
import type { RunRequest } from "./options.js";
import { dateText } from "./output/message.js";
import { createProducts, handOut, rowsReadLater, runQueries } from "./produce.js";
import { type Results, secretKeeper } from "./queries.js";

function slotsOf({ outputs }: Job): Record<string, string> {
  const sending = outputs.flatMap(({ destinations }) => destinations.filter(({ plugin }) => plugin));
  return Object.fromEntries(
    sending.map(({ slot, entry, options }) => [
      slot,
      sha256(jsonLine([entry.path?.text, plainEntries(options)])).slice(0, 16),
    ]),
  );
}

function keysOf({ outputs }: Job): Origin["keys"] {
  return Object.fromEntries(
    outputs.flatMap(({ label, output: { forEach } }) => (forEach ? [[label, forEach.key]] : [])),
  );
}

export function originOf({ run, plan, job, request, products, project, binding }: BindingRun): Origin {
  const { facts } = plan.templates;
  const ordinary = [...products.values()].filter(({ prepared }) => !prepared.output.forEach);
  return {
    target: run.engine.profiles.inputs.target.value,
    profile: request.profile ?? null,
    schedule: facts.schedule,
    set: binding.set,
    vars: Object.fromEntries(
      Object.entries(project.inputs.options.vars ?? {}).map(([name, text]) => [name, project.masker.mask(text)]),
    ),
    timezone: facts.calendar.timezone,
    run_date: dateText(facts.date),
    now: instantText(facts.now),
    scheduled: facts.scheduledAt !== null,
    once: request.once === true,
    hold: request.hold === true,
    output_name: request.outputName ?? null,
    output_path: request.outputPath ?? null,
    only_keys: request.onlyKeys ?? null,
    limit_rows: request.limitRows ?? null,
    slots: slotsOf(job),
    keys: keysOf(job),
    outputs: Object.fromEntries(
      ordinary.map(({ prepared, skipped, files }) => [prepared.label, skipped ? null : files]),
    ),
  };
}

/** The first run's date, time and vars. A var that held a secret was not recorded, and must be given again. */
export function inputsOf(origin: Origin, given: Inputs): Inputs {
  const lost = Object.keys(origin.vars).find((name) => origin.vars[name]!.includes(MASK) && !given.vars.has(name));
  if (lost)
    throw failure(
      "retry-failed",
      `The var "${lost}" held a secret, so the run did not record it.`,
      undefined,
      `Pass --var ${lost}=... again.`,
    );
  const now = parseInstant(origin.now)!;
  const vars = new Map(
    Array.from(parseVars(origin.vars), ([name, node]) => [
      name,
      origin.vars[name]!.includes(MASK) ? given.vars.get(name)! : node,
    ]),
  );
  return {
    ...given,
    target: { name: "target", value: origin.target, source: "the first run" },
    timezone: { name: "timezone", value: origin.timezone, source: "the first run" },
    vars,
    now,
    scheduledAt: origin.scheduled ? now : null,
    runDate: parseDate(origin.run_date)!,
  };
}

export function requestOf(origin: Origin, request: RunRequest): RunRequest {
  return {
    ...request,
    once: origin.once,
    hold: origin.hold || request.hold,
    outputName: origin.output_name ?? undefined,
    outputPath: origin.output_path ?? undefined,
    onlyKeys: origin.only_keys ?? undefined,
    limitRows: origin.limit_rows ?? undefined,
  };
}

export function firingRecordOf({
  request,
  history,
  plan,
}: Pick<BindingRun, "request" | "history" | "plan">): FiringRecord | undefined {
  const { target, schedule, scheduledAt } = plan.templates.facts;
  return request.once && schedule && scheduledAt
    ? new FiringRecord(history, target, schedule, instantText(scheduledAt))
    : undefined;
}

/** For each query, how many of its rows a retry would read. */
function rowsForRetry({ binding, job }: BindingRun): Map<string, number> {
  const counts = binding.queries.map(
    (query) =>
      [query.name, Math.max(0, ...job.outputs.map((prepared) => rowsReadLater(prepared, query, true)))] as const,
  );
  return new Map(counts.filter(([, rows]) => rows > 0));
}

/** Saves the rows that messages and per-row outputs read. True when they are to stay after a run that needs no retry. */
export async function keepResults(run: BindingRun, results: Results, mayBeRetried: boolean): Promise<boolean> {
  const staysForGood = run.binding.outputs.some(({ forEach }) => forEach);
  const isSavedAlready = run.resumed !== undefined || run.request.outputJson !== undefined;
  if (isSavedAlready || forbidsKeeping(run) || run.request.preview !== undefined || !(mayBeRetried || staysForGood))
    return staysForGood;
  const kept = Array.from(rowsForRetry(run), ([name, rows]): SavedQuery => {
    const saved = results.get(name)!;
    const { columns, rowCount, batches } = saved.result;
    return rows >= rowCount
      ? saved
      : { ...saved, result: { columns, rowCount, batches: rereadable(() => firstRows(columns, batches, rows)) } };
  });
  if (kept.length > 0) await saveResults(join(run.dir, RESULTS_FOLDER), kept);
  return staysForGood;
}

/** Saved rows were never seen by this process, so their secrets are new to the masker. */
export async function learnSecrets({ binding, project }: BindingRun, results: Results): Promise<void> {
  for (const query of binding.queries.filter(
    ({ secretColumns, name }) => secretColumns.length > 0 && results.has(name),
  )) {
    const { columns, batches } = results.get(query.name)!.result;
    const keepSecrets = secretKeeper(query, columns, project.masker);
    for await (const batch of batches) keepSecrets(batch);
  }
}

/** An entry may have been corrected. But if entries were added, removed or swapped, nobody can tell which was sent. */
function requireSameSlots(before: Origin["slots"], job: Job, id: string): void {
  const now = slotsOf(job);
  const moved = (slot: string) =>
    now[slot] !== before[slot] &&
    Object.keys(before).some((other) => before[other] === now[slot] && now[other] !== before[other]);
  const changed = Object.keys({ ...before, ...now }).find((slot) => !(slot in before && slot in now) || moved(slot));
  if (changed === undefined) return;
  const message = `The report's outputs or destinations have changed since run ${id} (${changed.replace(/\/\d+$/, "").replace("/", " to ")}), so a retry could send something twice.`;
  throw failure("retry-failed", message, undefined, "Restore them, and change only their options; or make a new run.");
}

/** Rows are known by their keys, so a key must mean the row that it meant in the first run. */
function requireSameKeys(before: Origin["keys"], run: BindingRun, id: string): void {
  const now = keysOf(run.job);
  const refuse = (reason: string, hint: string) =>
    failure("retry-failed", `${reason}, so a retry could send a row twice.`, undefined, hint);
  if (canonicalJson(now) !== canonicalJson(before))
    throw refuse(`A \`for_each\` or its \`key\` has changed since run ${id}`, "Restore it, or make a new run.");
  if (forbidsKeeping(run) && Object.values(now).some((key) => key.length === 0))
    throw refuse(`Run ${id} kept no results, and its rows have no \`key\``, "Give `for_each` a `key`.");
}

/** In place of the query and format stages: the first run's files, and the rows that it kept. */
export async function restore(run: BindingRun): Promise<Results> {
  const { id, journal } = run.resumed!;
  const origin = journal.origin!;
  const gone = (what: string) => failure("retry-failed", `Run ${id} has lost ${what}.`, undefined, "Make a new run.");
  requireSameSlots(origin.slots, run.job, id);
  requireSameKeys(origin.keys, run, id);
  createProducts(run);
  for (const product of [...run.products.values()].filter(({ prepared }) => !prepared.output.forEach)) {
    const files = origin.outputs[product.prepared.label];
    product.skipped = !files;
    product.files = files ?? [];
    const damaged = product.files.find(
      (file) => statSync(run.pathOf(file), { throwIfNoEntry: false })?.size !== file.size,
    );
    if (damaged) throw gone(`its file ${damaged.name}, or the file has changed`);
  }

  const needed = [...rowsForRetry(run).keys()];
  let results: Results = new Map();
  if (needed.length > 0 && forbidsKeeping(run)) {
    run.reporter.log("warn", `Run ${id} kept no results, so the queries run again, and the data may have changed.`);
    ({ results } = await runQueries(run));
  } else if (needed.length > 0) {
    const saved = await openResults(join(run.history.folderOf(id), RESULTS_FOLDER)).catch((error: unknown) =>
      Promise.reject(gone(`its saved results: ${messageOf(error)}`)),
    );
    results = new Map(saved?.map((query) => [query.name, query]));
    if (!needed.every((name) => results.has(name))) throw gone("its saved results");
    await learnSecrets(run, results);
  }
  handOut(run, results);
  return results;
}
