import * as z from "zod";

export const lookupConfigSchema = z.strictObject({
  columns: z
    .record(z.string(), z.enum(["string", "integer", "number", "decimal", "boolean", "date"]))
    .default({})
    .describe("Column name to type. A column that is not listed is text. `decimal` keeps money exact."),
  load: z.enum(["auto", "inline", "temp_table"]).default("auto").describe("How ref() supplies the rows."),
  sheet: z.union([z.string(), z.int()]).optional().describe("xlsx: the sheet's name. Default: the first."),
  delimiter: z.string().min(1).optional().describe("csv. Default: whichever of comma, semicolon, tab and | fits."),
  encoding: z.string().optional().describe("Default UTF-8. Excel on Windows often saves `windows-1252`."),
  header_row: z.int().min(1).optional().describe("csv and xlsx: the row that holds the column names."),
  date_format: z.string().optional().describe("Such as `%d/%m/%Y`."),
  decimal_mark: z.enum([".", ","]).optional().describe("Settles what `1,234` means."),
  rows: z.array(z.unknown()).optional().describe("The data, when this file is itself the lookup."),
});

export type LookupConfig = z.output<typeof lookupConfigSchema>;
export type LookupType = LookupConfig["columns"][string];
