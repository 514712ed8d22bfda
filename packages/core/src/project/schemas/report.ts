import * as z from "zod";
import { timezoneSchema } from "../../timing/timing.js";
import { anyMap, folderName, locale, meta, name, names, onEmpty, profile, vars } from "./common.js";
import { noticeSchema, outputsSchema } from "./output.js";

export const dataTestSchema = z.strictObject({
  arguments: anyMap.optional().describe("Passed to the definition by name."),
  query_results: z.record(z.string(), name).optional().describe("Parameter to the name of an earlier query."),
  config: z
    .strictObject({
      execution: z.enum(["local", "source"]).default("local").describe("On the saved result, or in the database."),
      severity: z.enum(["error", "warn"]).default("error"),
      store_failures: z.boolean().default(false).describe("Keep the failing rows as csv."),
      failure_limit: z
        .unknown()
        .refine(
          (limit) => /^[1-9]\d*$/.test(String(limit)) && typeof limit !== "string" && BigInt(String(limit)) < 2n ** 63n,
          "must be a whole number of at least 1",
        )
        .default(1000)
        .meta({ type: "integer", minimum: 1 }),
    })
    .prefault({}),
});

const dataTest = z.union([
  z.string(),
  z
    .record(z.string(), dataTestSchema.nullable())
    .refine((test) => Object.keys(test).length === 1, "must have one key, the test's name"),
]);

const cell = z.string().refine((text) => /^[A-Za-z]{1,3}[0-9]+$/.test(text), {
  message: "must be a cell such as B3",
  params: { code: "invalid-cell" },
});

/** Formats own these keys, and check their values. */
const tabOptions = {
  anchor: cell.optional().describe("xlsx: the table's top-left cell."),
  header: z.boolean().optional().describe("xlsx: write the column names."),
  autofit: z.boolean().optional().describe("xlsx: size columns from their content."),
  freeze_header: z.boolean().optional().describe("xlsx: keep the header in view."),
  autofilter: z.boolean().optional().describe("xlsx: add filter buttons."),
  style: anyMap.optional().describe("xlsx: this sheet's look."),
  columns: anyMap.optional().describe("Settings by column name. html and pdf read only `format`."),
  charts: z.array(z.unknown()).optional().describe("xlsx: native charts over this sheet."),
};

export const TAB_OPTION_KEYS = Object.keys(tabOptions);

const queryEntrySchema = z.strictObject({
  query: name.describe("The stem of a .sql file under reports/."),
  tab: z.boolean().optional().describe("`false` runs it for its effects alone."),
  tab_name: name.optional().describe("Default: the stem."),
  profile: profile.optional(),
  on_empty: onEmpty.optional(),
  secret_columns: names.optional().describe("Columns whose values are masked in logs and records."),
  data_tests: z.array(dataTest).optional().describe("Checks that run before anything is delivered."),
  ...tabOptions,
});

const queries = z.array(z.union([queryEntrySchema, name]));
const sharedSet = { profile: profile.optional(), vars: vars.optional(), locale: locale.optional() };

export const setsFileSchema = z.record(z.string(), z.strictObject(sharedSet).nullable());

const inlineSetSchema = z.strictObject({
  name: folderName,
  ...sharedSet,
  exclude: names.optional().describe("Queries to leave out."),
  queries: queries.optional().describe("Replaces the report's list and its order."),
  tab_names: z.record(z.string(), name).optional().describe("Query to its tab's name."),
  output: outputsSchema.optional().describe("A map changes an inherited output; a list replaces them all."),
});

const varDeclarationSchema = z.strictObject({
  type: z.enum(["string", "integer", "number", "boolean", "date", "array", "object", "enum"]),
  default: z.unknown().optional().describe("Used when no layer gives the var."),
  required: z.boolean().optional().describe("A run without it cannot start."),
  allowed: z.array(z.unknown()).min(1).optional().describe("The exact values accepted. Required for `enum`."),
  pattern: z.string().optional().describe("A regular expression that a whole string must match."),
  max_length: z.int().min(0).optional().describe("The longest value accepted."),
  description: z.string().optional(),
});

export const reportSchema = z.strictObject({
  name: folderName.optional().describe("Default: the name of the folder."),
  description: z.string().optional().describe("Copied to the manifest."),
  queries: queries.optional().describe("Run in this order."),
  output: outputsSchema.optional().describe("One output or a list."),
  profile: profile.optional(),
  sets: z
    .array(z.union([folderName, inlineSetSchema]))
    .optional()
    .describe("Variants: shared Sets by name, or inline ones."),
  default_set: name.optional().describe("The Set that runs without --set."),
  vars: vars.optional(),
  var_schema: z.record(z.string(), varDeclarationSchema).optional().describe("Types and limits for vars."),
  tags: names.optional().describe("For `tag:` selectors. Added to the folders' tags."),
  timezone: timezoneSchema.optional().describe("Decides what today is."),
  locale: locale.optional(),
  meta: meta.optional(),
  on_failure: noticeSchema.optional(),
});

export const REPORT_KEYS = new Set(Object.keys(reportSchema.shape));
