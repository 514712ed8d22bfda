import { encodingOption, inlineCharacter, isUtf8, lineEndingOption } from "@dre/text-files";
import * as z from "zod";

export const options = z
  .strictObject({
    delimiter: inlineCharacter().default(",").describe("Goes between fields."),
    quote: inlineCharacter().default('"').describe("Encloses a quoted field, and is written twice inside one."),
    quoting: z.enum(["minimal", "all", "strings", "none"]).default("minimal").describe("Which fields are quoted."),
    header: z.boolean().default(true).describe("The first line holds the column names."),
    line_ending: lineEndingOption(),
    encoding: encodingOption(),
    null: z.string().default("").describe("The text written for a null."),
    byte_order_mark: z.boolean().default(false).describe("Starts a UTF-8 file with the mark that Excel looks for."),
    decimal_mark: z.enum([".", ","]).default(".").describe("Goes before the fraction of a number."),
    formula_guard: z
      .boolean()
      .default(true)
      .describe("Puts an apostrophe before text that a spreadsheet would run as a formula."),
  })
  .refine(({ quote, delimiter }) => quote !== delimiter, { path: ["quote"], error: "must differ from `delimiter`" })
  .refine(({ byte_order_mark, encoding }) => !byte_order_mark || isUtf8(encoding), {
    path: ["byte_order_mark"],
    error: "needs `encoding: utf-8`",
  });

export type Options = z.output<typeof options>;
