// The shape of run_results.json. The engine imports only its types; the JSON Schema is generated from it.
import * as z from "zod";
import { errorKinds } from "../errors/error.js";

const text = z.string();
const maybeText = text.nullable();
const count = z.int().min(0);
const data = z.record(text, z.unknown());

const delivery = z.object({
  profile: text,
  type: maybeText,
  target: text,
  status: z.enum(["delivered", "not_delivered", "failed", "held", "unconfirmed"]),
  to: text.optional().describe("In a per-row sidecar: the rendered path or recipients, masked."),
  location: text.optional(),
  error: text.optional(),
  error_code: text.optional(),
  attempts: count.optional(),
  refused: z.array(text).optional().describe("Recipients who did not get it, when others did."),
});

const file = z.object({ path: text, size: count, delivered_to: maybeText });

const forEach = z.object({
  query: text,
  key: z.array(text),
  rows: count,
  succeeded: count,
  skipped: count,
  failed: count,
  held: count,
  not_started: count,
  orphan_rows: count,
  failed_keys: z.array(z.object({ key: text, code: text, message: text })),
  sidecar: text,
  partial: z.boolean(),
});

const outputResult = z.object({
  name: maybeText,
  format: text,
  queries: z.array(text),
  status: z.enum(["delivered", "kept", "skipped", "failed", "held"]),
  error: maybeText,
  files: z.array(file),
  delivery: maybeText,
  deliveries: z.array(delivery),
  when: z.boolean().optional(),
  message: z.object({ title: text, text }).optional(),
  reason: z.literal("no_data").optional(),
  no_data: z.array(text).optional(),
  dropped: z.array(text).optional(),
  for_each: forEach.optional(),
});

const test = z.object({
  query: text,
  name: text,
  query_ordinal: count,
  ordinal: count,
  engine: z.enum(["local", "source"]),
  severity: z.enum(["error", "warn"]),
  status: z.enum(["pass", "warn", "fail", "error", "skipped"]),
  duration_ms: count,
  failures: count.optional(),
  error: text.optional(),
  skip_reason: text.optional(),
  failure_path: text.optional(),
  stored_failures: count.optional(),
  failures_truncated: z.boolean().optional(),
});

const released = z.object({
  id: text,
  output: maybeText,
  key: maybeText,
  profile: text,
  status: z.enum(["delivered", "failed", "refused", "not_delivered", "unconfirmed"]),
  location: maybeText,
  error: maybeText,
});

export const runResultsSchema = z.object({
  schema_version: z.literal("dre/run-results/v1"),
  run_id: text,
  report: text,
  set: maybeText,
  binding: text,
  managed: z.boolean(),
  profile: maybeText,
  connections: z.array(text),
  target: text,
  schedule: maybeText,
  schedule_vars: data.nullable(),
  vars: data,
  run_date: text,
  scheduled_at: maybeText,
  timezone: text,
  params: z.object({
    selector: maybeText,
    set: maybeText,
    schedule: maybeText,
    target: maybeText,
    profile: maybeText,
    output_name: maybeText,
    output_path: maybeText,
    vars: z.record(text, text),
    run_date: text,
    scheduled_at: maybeText,
    timezone: maybeText,
    dry_run: z.boolean(),
    accept_schema_change: z.boolean(),
    preview: count.nullable(),
  }),
  status: z.enum(["success", "error", "cancelled", "timed_out", "dry_run", "checked"]),
  error: maybeText,
  error_code: maybeText,
  error_kind: z.enum(errorKinds).nullable(),
  preview: z.boolean(),
  row_limit: count.nullable(),
  started_at: text,
  duration_ms: count,
  result_sets: z.array(z.object({ name: text, query: text, connection: text, rows: count, columns: z.array(text) })),
  outputs: z.array(file.extend({ output: maybeText })),
  output_results: z.array(outputResult),
  delivery: maybeText,
  deliveries: z.array(delivery),
  schema_drift: z.array(text),
  target_path: text,
  settings: z.array(z.object({ name: text, value: maybeText, source: text })),
  manifest_checksum: maybeText,
  project_errors: z.array(z.object({ path: text, code: text, message: text })).optional(),
  retry_of: text.optional(),
  release_of: text.optional(),
  released_by: text.optional(),
  released: z.array(released).optional(),
  partial: z.literal(true).optional(),
  tests: z.array(test).optional(),
  skipped_queries: z.array(text).optional(),
});

export type RunResults = z.output<typeof runResultsSchema>;
export type OutputResult = z.output<typeof outputResult>;
export type DeliveryRecord = z.output<typeof delivery>;
export type ForEachResult = z.output<typeof forEach>;
export type TestResult = z.output<typeof test>;
export type ReleasedDelivery = z.output<typeof released>;
