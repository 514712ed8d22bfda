import * as z from "zod";
import { duration } from "../../plugin/fields.js";
import { timezoneSchema, timingSchema, timingShape } from "../../timing/timing.js";
import { anyMap, identifier, locale, meta, name, names, profile, vars } from "./common.js";
import { noticeSchema, outputSchema } from "./output.js";

export const folderSettingsSchema = z.strictObject({
  "+profile": profile.optional(),
  "+vars": vars.optional(),
  "+output": outputSchema.optional(),
  "+tags": names.optional(),
  "+meta": meta.optional(),
  "+timezone": timezoneSchema.optional(),
  "+locale": locale.optional(),
  "+on_failure": noticeSchema.optional(),
});

export const projectFileSchema = z.strictObject({
  name: z.string().min(1).describe("Also the project's name in `dispatch` search orders."),
  default_profile: profile.optional(),
  default_output: outputSchema.optional().describe("The bottom layer of every output."),
  default_set: name.optional().describe("The default Set of each report that lists it."),
  format_options: z.record(z.string(), anyMap).optional().describe("Defaults beneath every output of a format."),
  vars: vars.optional(),
  meta: meta.optional(),
  timezone: timezoneSchema.optional().describe("Decides what today is. Default UTC."),
  locale: locale.optional(),
  week_start: z.enum(["monday", "sunday"]).default("monday").describe("For week periods and `week_start`."),
  week_numbering: z.enum(["iso", "us"]).default("iso").describe("For a date's `week`."),
  on_failure: noticeSchema.optional(),
  reports: z
    .unknown()
    .optional()
    .describe("Folder settings. A key that starts with `+` is a setting, any other a subfolder."),
  run_query_max_rows: z.int().min(1).default(10_000).describe("The largest result of run_query()."),
  lookup_inline_max_rows: z.int().min(0).default(200).describe("A larger lookup goes into a temporary table."),
  dispatch: z
    .array(z.strictObject({ macro_namespace: z.string(), search_order: z.array(z.string()).min(1) }))
    .optional()
    .describe("Where dispatch() looks for a package's macros."),
  mask_secrets: z.boolean().default(true).describe("Replace secrets with ***** in logs and records."),
  mask_row_values: z.boolean().default(true).describe("Mask values from `each` in logs and records."),
  allow_unmanaged: z
    .boolean()
    .optional()
    .describe("Lone .sql files. Unset: they run and are not delivered. `true` delivers them; `false` refuses them."),
  target_path: z.string().optional().describe("The folder of generated files. Default `target`."),
  flags: z
    .strictObject({
      http_timeout: z.int().min(1).optional().describe("Seconds that a download may stay silent. Default 60."),
      keep_runs: z.int().min(1).optional().describe("Run folders kept for each Binding. Default 1."),
      run_timeout: duration().optional().describe("A limit on a whole run."),
    })
    .optional(),
});

export type ProjectFile = z.output<typeof projectFileSchema>;

export const scheduleSchema = z.strictObject({
  name: identifier.describe("For `dre run --schedule`."),
  report: name.optional().describe("One report. Or give `select`."),
  set: name.optional().describe("With `report`: only this Set."),
  select: z.string().optional().describe("A selector, as for `dre run`."),
  vars: vars.optional(),
  enabled: z.boolean().default(true).describe("`false` pauses it. It can still be run by hand."),
  timing: z.string().optional().describe("A shared timing, in place of the keys below."),
  ...timingShape,
});

export const timingsFileSchema = z.record(identifier, timingSchema);
