// The shape of manifest.json. The engine imports only its types; the JSON Schema is generated from it.
import * as z from "zod";
import { timingSchema } from "../timing/timing.js";

const text = z.string();
const texts = z.array(text);
const data = z.record(text, z.unknown());
const checksum = text.regex(/^[0-9a-f]{64}$/);
const dependsOn = z.object({ sources: texts });

const query = z.object({
  query: text,
  file: text,
  tab: z.boolean(),
  profile: text.optional(),
  tab_name: text.optional(),
  anchor: text.optional(),
  header: z.boolean().optional(),
  columns: data.optional(),
});

const destination = z.object({ profile: text, path: text.optional(), attach: texts.optional() });
const firstOutput = z.object({ format: text, options: data, extension: text.optional(), template: text.optional() });

const binding = z.object({
  set: text.nullable(),
  profile: text.nullable(),
  vars: data,
  queries: z.array(query.extend({ connection: text.nullable(), depends_on: dependsOn })),
  outputs: z.array(
    firstOutput.extend({
      name: text.optional(),
      queries: texts.optional(),
      when: text.optional(),
      destinations: z.array(destination),
    }),
  ),
  output: firstOutput,
  destinations: z.array(destination),
  schedules: texts,
});

const report = z.object({
  name: text,
  managed: z.boolean(),
  file: text,
  folder: texts,
  tags: texts,
  timezone: text.optional(),
  default_set: text.optional(),
  description: text.optional(),
  meta: data.optional(),
  meta_layers: z.array(z.object({ file: text, key: text, value: data })).optional(),
  var_schema: data.optional(),
  queries: z.array(query),
  depends_on: dependsOn,
  checksum,
  valid: z.boolean(),
  errors: texts.optional(),
  bindings: z.array(binding),
});

const schedule = z.object({
  name: text,
  report: text.optional(),
  set: text.optional(),
  select: text.optional(),
  schedule: timingSchema.omit({ timezone: true }),
  timing: text.optional(),
  enabled: z.boolean(),
  timezone: text.optional(),
  vars: data,
  bindings: z.array(z.object({ report: text, set: text.nullable() })),
});

const described = { name: text, description: text.optional(), tags: texts, meta: data };

const source = z.object({
  ...described,
  file: text,
  profile: text.optional(),
  database: text.optional(),
  schema: text,
  errors: texts.optional(),
  tables: z.record(
    text,
    z.object({
      ...described,
      identifier: text,
      quoting: z.object({ database: z.boolean(), schema: z.boolean(), identifier: z.boolean() }),
      columns: z.array(z.object({ name: text, description: text.optional(), data_type: text.optional() })),
      used_by: texts,
    }),
  ),
});

export const manifestSchema = z.object({
  schema_version: z.literal("dre/manifest/v3"),
  version: text,
  project: z.object({
    name: text,
    target: text,
    default_profile: text.optional(),
    timezone: text.optional(),
    checksum,
  }),
  reports: z.record(text, report),
  schedules: z.record(text, schedule),
  sources: z.record(text, source),
  plugins: z.array(
    z.object({
      package: text,
      version: text,
      source: z.object({ type: z.enum(["registry", "npm", "github", "local"]), location: text.optional() }),
    }),
  ),
});

export type Manifest = z.output<typeof manifestSchema>;
export type ManifestReport = z.output<typeof report>;
export type ManifestBinding = z.output<typeof binding>;
export type ManifestSource = z.output<typeof source>;
