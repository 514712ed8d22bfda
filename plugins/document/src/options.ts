import { secret } from "@dre/core/plugin";
import * as z from "zod";

const LENGTH = /^(0|\d*\.?\d+(mm|cm|in|pt|pc|px|em|rem|%))$/i;

const documentOptions = z.strictObject({
  template: z
    .strictObject({ file: z.string().describe("A Jinja HTML file in the project.") })
    .optional()
    .describe("`{file: <name>}`. Unset: a plain document with one table for each query."),
  max_rows: z.int().min(1).default(50_000).describe("The most rows in one document, over all its queries."),
});

export const htmlOptions = documentOptions.extend({
  embed_assets: z.boolean().default(true).describe("Put images, stylesheets and fonts inside the file."),
});

const margins = z
  .union([z.string(), z.literal(0)])
  .default("20mm")
  .refine((shorthand) => {
    const sides = String(shorthand).trim().split(/\s+/);
    return sides.length <= 4 && sides.every((side) => LENGTH.test(side));
  }, "must be one to four lengths with units, such as `12mm 18mm`");

export const pdfOptions = documentOptions.extend({
  page_size: z
    .enum(["A3", "A4", "A5", "Letter", "Legal"])
    .default("A4")
    .describe("The paper, unless `@page` gives a size."),
  orientation: z.enum(["portrait", "landscape"]).default("portrait").describe("Applies unless `@page` gives a size."),
  margins: margins.describe("In CSS's shorthand, such as `12mm 18mm`. Applies unless `@page` gives a margin."),
  author: z.string().optional().describe("The author in the PDF's properties. Jinja."),
  subject: z.string().optional().describe("The subject in the PDF's properties. Jinja."),
  password: secret().optional().describe("The password that opens the file, which is encrypted with AES-256. Jinja."),
  missing_fonts: z
    .enum(["warn", "error"])
    .default("warn")
    .describe("What to do when no font has one of the characters."),
});

export const tabOptions = z.strictObject({
  // A column's other keys belong to xlsx, which may read the same query entry.
  columns: z
    .record(z.string(), z.object({ format: z.string('must be a format code in quotes, such as "0.00"').optional() }))
    .default({})
    .describe("By column name, `{format: <code>}`: the Excel format code that `table()` and `fmt()` show it in."),
});

export type DocumentOptions = z.output<typeof documentOptions>;
export type PdfOptions = z.output<typeof pdfOptions>;
export type TabOptions = z.output<typeof tabOptions>;
