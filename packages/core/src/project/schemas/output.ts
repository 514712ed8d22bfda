import * as z from "zod";
import { identifier, name, names, onEmpty } from "./common.js";

export const RATE = /^(\d+(?:\.\d+)?) *\/ *(second|minute|hour)$/;
export const RATE_RULE = "must be a count per second, minute or hour, such as 30/minute";

const badDestinationOption = { params: { code: "invalid-destination-option" } };
const attach = z
  .union([identifier, z.array(identifier)])
  .describe("File outputs to send along with a message or inside a zip.");

const zip = z.union([
  z.boolean(),
  z.strictObject({
    password: z.string().nullish().describe("Jinja. An empty one is an error."),
    encryption: z.enum(["aes256", "zipcrypto"]).optional().describe("Default `aes256`."),
  }),
]);

const destinationSchema = z.looseObject({
  profile: z.string().min(1).optional().describe("A destination in profiles.yml, or `local`."),
  path: z.string().optional().describe("Where the file goes. Jinja."),
  attach: attach.optional(),
  zip: zip.optional().describe("Deliver one archive instead of loose files."),
  hold: z.boolean().optional().describe("Record the delivery for `dre release` instead of sending it."),
  rate: z
    .string()
    .refine((rate) => Number(RATE.exec(rate)?.[1]) > 0, { message: RATE_RULE, ...badDestinationOption })
    .optional()
    .describe("Spaces deliveries evenly, such as `30/minute`."),
  burst: z.int().min(1).max(4_294_967_295).optional().describe("With `rate`: how many may go back to back."),
});

const forEach = z.strictObject({
  query: name.describe("The driver: one copy of the output is made for each of its rows."),
  key: z
    .union([z.string(), z.array(z.string()).min(1)])
    .optional()
    .describe("The column or columns that the results are split by."),
  concurrency: z.int().min(1).optional().describe("Rows in progress at once. Default 4."),
  on_row_error: z.enum(["continue", "fail"]).optional().describe("`fail` delivers no row unless all of them render."),
  on_orphan_rows: z.enum(["warn", "fail"]).optional().describe("What to do about rows whose key the driver lacks."),
  keep_results: z.boolean().optional().describe("Save the results for --retry-failed. Default true."),
  mask_row_values: z
    .boolean()
    .optional()
    .describe("Mask values from `each` in logs and records. Default: the project's."),
});

export const outputSchema = z.looseObject({
  name: identifier.optional().describe("For Sets, `attach` and `outputs.<name>`. Also the file's stem."),
  format: z.string().min(1).optional().describe("Default `csv`. Every key not listed here is one of its options."),
  queries: names.min(1).optional().describe("The queries that it uses. Default: all."),
  when: z
    .union([z.boolean(), z.string()])
    .optional()
    .describe("A Jinja expression over `results`. When false, the output is skipped."),
  on_empty: onEmpty.optional(),
  destination: z
    .union([destinationSchema, z.array(destinationSchema).min(1), z.literal(false), z.null()])
    .optional()
    .describe("One entry or a list. `false` switches an inherited one off."),
  extension: z
    .union([z.literal(false), z.string().regex(/^[^/\\]*$/, "cannot hold a slash")])
    .optional()
    .describe('Replaces the file extension; `""` or `false` for none.'),
  template: z
    .looseObject({ file: z.string().optional() }, "must be a map: write `{file: NAME}`")
    .optional()
    .describe("For xlsx, html and pdf."),
  for_each: z
    .union([z.literal(false), forEach])
    .optional()
    .describe("One copy for each row of a query."),
  file_name: z.string().optional().describe("With `for_each`: each row's file name. Jinja."),
  attach: attach.optional(),
});

export const outputsSchema = z.union([outputSchema, z.array(outputSchema).min(1)]);

export const OUTPUT_KEYS = Object.keys(outputSchema.shape);
export const DESTINATION_KEYS = Object.keys(destinationSchema.shape);

export const noticeSchema = z
  .union([z.literal(false), destinationSchema, z.array(destinationSchema)])
  .describe("Destination entries that get a message when a run fails.");
