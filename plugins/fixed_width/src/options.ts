import { encodingOption, lineEndingOption } from "@dre/text-files";
import * as z from "zod";
import { field, fillCharacter } from "./field.js";

const layout = () => z.array(field).min(1, "must have at least one field");

export const options = z
  .strictObject({
    columns: layout().optional().describe("The fields of a record, in order."),
    records: z
      .array(
        z.strictObject({
          query: z.string().describe("One of the output's queries."),
          columns: layout().describe("The fields of that query's records."),
        }),
      )
      .min(1, "must have at least one entry")
      .optional()
      .describe("Instead of `columns`: one file with each query's rows in this order, under its own layout."),
    block: z
      .strictObject({
        size: z.int().min(1).max(100_000).describe("Records in a block."),
        fill: fillCharacter().default(" ").describe("The character that filler records are made of."),
      })
      .optional()
      .describe("Pads the file with filler records to a multiple of `size` records."),
    header: z.boolean().default(false).describe("Starts with a record of labels, each cut to its field's width."),
    line_ending: lineEndingOption(),
    encoding: encodingOption(),
    line_breaks: z
      .enum(["error", "replace"])
      .default("error")
      .describe("A line break in a value fails the output, or becomes a space."),
    width_unit: z
      .enum(["chars", "bytes"])
      .default("chars")
      .describe("What widths count: characters, or bytes in the file's encoding."),
  })
  .refine(({ columns, records }) => columns ?? records, {
    path: ["columns"],
    error: "is required, unless there are `records`",
  })
  .refine(({ columns, records }) => !(columns && records), { path: ["records"], error: "cannot go with `columns`" });

export type Options = z.output<typeof options>;
