import * as z from "zod";
import { formulaProblem } from "../formulas/placeholders.js";
import { formatProblem } from "../number-formats.js";
import { parseCondition } from "./conditions.js";
import { cellStyle, colour } from "./style.js";

/** A string for which `problemWith` finds nothing. */
function checked(problemWith: (text: string) => string | undefined, wrongType?: string) {
  return z.string(wrongType).superRefine((text, context) => {
    const message = problemWith(text);
    if (message) context.addIssue({ code: "custom", message });
  });
}

export const formatCode = checked(formatProblem, 'must be a format code in quotes, such as "0.00"');

export const totalFunctions = { sum: "SUM", average: "AVERAGE", min: "MIN", max: "MAX", count: "COUNTA" } as const;
export type NamedTotal = keyof typeof totalFunctions;

export function isNamedTotal(total: string): total is NamedTotal {
  return Object.hasOwn(totalFunctions, total);
}

function totalProblem(total: string): string | undefined {
  if (total.startsWith("=")) return formulaProblem(total, "totals");
  return isNamedTotal(total) ? undefined : "must be sum, average, min, max, count or a formula that starts with `=`";
}

const conditionalRule = z
  .strictObject({
    when: checked((when) =>
      parseCondition(when) ? undefined : 'must be a comparison such as "< 0", "= Late" or "between 1 and 5"',
    ).describe("A comparison that the cell's value must pass."),
    // Excel's conditional formats cannot change these two.
    style: cellStyle.omit({ font: true, align: true }).describe("The look of the cells that pass `when`."),
    data_bar: colour.describe("The colour of a bar as long as the value is large."),
    color_scale: z.array(colour).min(2).max(3).describe("Two or three colours, from the lowest value to the highest."),
  })
  .partial()
  .refine(
    (rule) => ["style,when", "data_bar", "color_scale"].includes(Object.keys(rule).sort().join()),
    "must be one of `{when, style}`, `{data_bar}` and `{color_scale}`",
  );

const columnSettings = z
  .strictObject({
    format: formatCode.describe("An Excel number format code."),
    formula: checked((formula) => formulaProblem(formula, "row")).describe(
      "A formula for every data row, in which `{name}` is that column's cell.",
    ),
    total: checked(totalProblem).describe(
      "`sum`, `average`, `min`, `max`, `count`, or a formula in which `{name:*}` is that column's data.",
    ),
    width: z
      .union([z.number().min(1).max(255), z.literal("auto")], "must be a number from 1 to 255, or auto")
      .describe("In characters, or `auto` to fit the content."),
    style: cellStyle.describe("The look of the column's data cells."),
    conditional: z.array(conditionalRule).describe("Conditional formats, the first having priority."),
  })
  .partial();

export const columnsSettings = z
  .record(z.string(), columnSettings)
  .refine((columns) => !Object.hasOwn(columns, ""), "must not have an empty column name");

export type ColumnSettings = z.output<typeof columnSettings>;
export type ConditionalRule = z.output<typeof conditionalRule>;
