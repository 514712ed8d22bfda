// The record stage: run_results.json and dre.log.
import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { instantText, type Setting } from "../config/inputs.js";
import { plainEntries } from "../config/yaml.js";
import { kindOf, withPlace } from "../errors/diagnostics.js";
import type { DreError } from "../errors/error.js";
import type { Plan } from "../project/plan.js";
import { selectorTerms } from "../project/selectors.js";
import type { OutputResult, RunResults } from "../records/run-results.js";
import { recordedPath } from "../records/target-path.js";
import type { RunFacts } from "../template/templates.js";
import type { BindingRun, Run } from "./binding-run.js";
import type { DreEvent } from "./events.js";
import { whyNotDelivering } from "./options.js";
import { dateText } from "./output/message.js";
import type { Product } from "./output/product.js";

export function factsForEvents(
  { engine, request }: Pick<Run, "engine" | "request">,
  facts: RunFacts,
  schedule: Plan["schedule"],
) {
  const { options, timezone } = engine.project.inputs;
  const scheduledAt = facts.scheduledAt && instantText(facts.scheduledAt);
  return {
    schedule: facts.schedule,
    schedule_vars: schedule ? plainEntries(schedule.vars) : null,
    vars: plainEntries(facts.vars),
    scheduled_at: scheduledAt,
    timezone: facts.calendar.timezone,
    params: {
      selector: selectorTerms(request.select ?? []).join(" ") || null,
      set: request.set ?? null,
      schedule: request.schedule ?? null,
      target: options.target ?? null,
      profile: request.profile ?? null,
      output_name: request.outputName ?? null,
      output_path: request.outputPath ?? null,
      vars: { ...options.vars },
      run_date: dateText(facts.date),
      scheduled_at: scheduledAt,
      timezone: timezone.value,
      dry_run: request.dryRun === true,
      accept_schema_change: request.acceptSchemaChange === true,
      preview: request.preview ?? null,
    },
  };
}

function settingsOf(
  { engine: { project, profiles }, settings }: Run,
  { templates: { facts }, schedule, binding }: Plan,
): RunResults["settings"] {
  const { target, timezone } = profiles.inputs;
  const zoneSource = timezone.value
    ? timezone.source
    : schedule?.timing.timezone
      ? "schedule"
      : binding.timezone
        ? "timezone"
        : "default";
  const { timeout, keepRuns, threads, rowConcurrency, httpTimeout } = settings;
  const all: Setting<string | number | null>[] = [
    { ...target, value: facts.target },
    profiles.dir,
    project.targetPath,
    { name: "timezone", value: facts.calendar.timezone, source: zoneSource },
    { ...timeout, value: timeout.value ? `${timeout.value / 1000}s` : null },
    keepRuns,
    threads,
    { ...rowConcurrency, value: rowConcurrency.value ?? 4 },
    httpTimeout,
  ];
  return all.map(({ name, value, source }) => ({ name, value: value === null ? null : String(value), source }));
}

export function newRecord(run: Run, plan: Plan): RunResults {
  const {
    binding,
    templates: { facts },
  } = plan;
  const { preview, onlyKeys, limitRows } = run.request;
  return {
    schema_version: "dre/run-results/v1",
    run_id: run.id,
    report: binding.report.name,
    set: binding.set,
    binding: binding.name,
    managed: binding.report.managed,
    profile: plan.profile,
    connections: [],
    target: facts.target,
    run_date: dateText(facts.date),
    ...factsForEvents(run, facts, plan.schedule),
    status: "success",
    error: null,
    error_code: null,
    error_kind: null,
    preview: preview !== undefined,
    row_limit: preview ?? null,
    started_at: new Date().toISOString(),
    duration_ms: 0,
    result_sets: [],
    outputs: [],
    output_results: [],
    delivery: null,
    deliveries: [],
    schema_drift: [],
    target_path: run.engine.project.targetPath.value,
    settings: settingsOf(run, plan),
    manifest_checksum: null,
    project_errors: run.projectErrors,
    partial: onlyKeys !== undefined || limitRows !== undefined || undefined,
  };
}

export function recordFailure(record: RunResults, error: DreError): void {
  const kind = kindOf(error);
  record.status = kind === "cancelled" || kind === "timed_out" ? kind : "error";
  record.error = withPlace({ message: error.message, at: error.details.at });
  record.error_code = error.details.code ?? "run-failed";
  record.error_kind = kind;
}

function noteOn({ request, binding }: BindingRun, { note, prepared, statuses }: Product): string | null {
  if (statuses.has("delivered")) return null;
  if (statuses.has("held")) return "Held for `dre release`.";
  const undeliverable = binding.report.managed
    ? "The output has no destination."
    : "An unmanaged report is not delivered.";
  return note ?? (prepared.destinations.length === 0 ? undeliverable : whyNotDelivering(request));
}

function outputResultOf(run: BindingRun, product: Product): OutputResult {
  const { output } = product.prepared;
  const { error, noData, dropped, deliveredTo } = product;
  const files = [...product.files, ...product.zips.values()];
  const locations = new Map(Array.from(deliveredTo, ([file, location]) => [file.path, location]));
  // An output that the Binding's failure cut short has not succeeded, though the fault lies elsewhere.
  const isUnfinished =
    run.record.error !== null &&
    !product.skipped &&
    (product.rows ? product.rows.not_started > 0 : files.length === 0 && product.statuses.size === 0);
  return {
    name: output.name ?? null,
    format: output.format,
    queries: output.queries.map(({ name }) => name),
    status: isUnfinished ? "failed" : product.status,
    error: error ? withPlace({ message: error.message, at: error.details.at }) : isUnfinished ? run.record.error : null,
    files: files.map((file) => ({
      path: recordedPath(run.project, run.pathOf(file)),
      size: file.size,
      delivered_to: locations.get(file.path) ?? null,
    })),
    delivery: noteOn(run, product),
    deliveries: product.deliveries,
    when: product.when,
    message: product.message,
    reason: product.reason === "no_data" ? "no_data" : undefined,
    no_data: noData.length > 0 ? noData : undefined,
    dropped: dropped.length > 0 ? dropped : undefined,
    for_each: product.rows,
  };
}

/** Steps that were not reached leave empty arrays. */
export function recordOutputs(run: BindingRun): void {
  const { record } = run;
  const products = [...run.products.values()];
  const isReached =
    products.some(
      ({ results, files, error }) => results.size > 0 || files.length > 0 || error?.details.code === "format-failed",
    ) || run.resumed;
  const results = isReached ? products.map((product) => outputResultOf(run, product)) : [];
  record.output_results = results;
  record.outputs = results.flatMap(({ name, files }) => files.map((file) => ({ ...file, output: name })));
  record.deliveries = products
    .toSorted((a, b) => Number(a.prepared.output.isMessage) - Number(b.prepared.output.isMessage))
    .flatMap(({ deliveries }) => deliveries);
  const notes = new Set(results.map(({ delivery }) => delivery));
  record.delivery = notes.has(null) || notes.size === 0 ? null : [...notes].join(" ");
}

/** A run folder's dre.log. A log that cannot be written never fails the run. */
export class RunLog {
  private descriptor: number | undefined;

  constructor(dir: string) {
    this.descriptor = openSync(join(dir, "dre.log"), "w");
  }

  readonly write = (event: DreEvent): void => {
    // A preview may show row values unmasked, for the terminal alone.
    if (this.descriptor === undefined || event.event === "preview") return;
    const { ts, level, message } = event;
    const text =
      event.event === "diagnostic"
        ? `[${event.code}] ${withPlace({ message, at: event.file ? { file: event.file, line: event.line } : undefined })}`
        : message;
    try {
      writeSync(this.descriptor, `${ts} ${level.toUpperCase().padEnd(5)} ${text}\n`);
    } catch {
      this.close();
    }
  };

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
