import type { FormatJob, Tab } from "@dre/core/plugin";
import * as z from "zod";
import { MAX_ROWS, parseCell } from "../addresses.js";
import { formatKind } from "../number-formats.js";
import { columnsSettings, formatCode } from "./columns.js";
import { tableStyle } from "./style.js";

const cell = z.string().transform((address, context) => {
  const parsed = parseCell(address);
  const message = "must be a cell from A1 to XFD1048576, without `$`";
  if (!parsed) context.addIssue({ code: "custom", message, params: { code: "invalid-cell" } });
  return parsed ?? z.NEVER;
});

const dateFormat = formatCode.refine((code) => formatKind(code) === "date", "must be a date or time format code");

const binding = z
  .strictObject({
    sheet: z.string().describe("A sheet of the template. Required."),
    query: z.string().describe("The query that supplies the rows, or the value."),
    result_index: z.int().describe("Always 1, as a query has one result."),
    anchor: cell.describe("For a table: its top-left cell. Default `A1`."),
    header: z.boolean().describe("For a table: write the column names above the data. Default `false`."),
    columns: z.array(z.string()).min(1).describe("For a table: which columns, in which order. Default all."),
    cell: cell.describe("The single cell to write."),
    value: z.string().describe("For a cell: its text, rendered with Jinja."),
    column: z.string().describe("For a cell: this column of the query's first row."),
  })
  .partial();

export type Binding = z.output<typeof binding>;

function bindingProblem(keys: Binding): string | undefined {
  const has = (...names: (keyof Binding)[]) => names.some((name) => keys[name] !== undefined);
  if (!has("sheet")) return "needs a `sheet`";
  if (has("result_index") && keys.result_index !== 1) return "must have a `result_index` of 1: a query has one result";
  if (!has("cell")) {
    if (has("value", "column")) return "needs a `cell` to go with its `value` or `column`";
    return has("query") ? undefined : "needs a `query` to fill a table, or a `cell`";
  }
  if (has("anchor", "header", "columns")) return "has a `cell`, so it takes no `anchor`, `header` or `columns`";
  const isWhole = has("value") ? !has("query", "column") : has("query") && has("column");
  return isWhole ? undefined : "needs either a `value`, or a `query` with a `column`";
}

const invalidTemplate = (message: string) => ({
  code: "custom" as const,
  message,
  params: { code: "invalid-template" },
});

const template = z
  .strictObject({
    file: z.string().optional().describe("The workbook to copy. Required."),
    bindings: z
      .array(
        binding.superRefine((keys, context) => {
          const problem = bindingProblem(keys);
          if (problem) context.addIssue(invalidTemplate(problem));
        }),
      )
      .default([])
      .describe("Where the results go."),
  })
  .transform(({ file, bindings }, context) => {
    if (!file) context.addIssue(invalidTemplate("needs a `file`"));
    return file ? { file, bindings } : z.NEVER;
  });

const chart = z
  .strictObject({
    type: z.enum(["column", "bar", "line", "area", "pie"]).describe("The kind of chart."),
    x: z.string().describe("The column that names the categories."),
    y: z
      .union([z.string(), z.array(z.string()).min(1).max(255)], "must be a column name or a list of them")
      .transform((names) => [names].flat())
      .describe("The number column, or columns, to plot."),
    title: z.string().optional().describe("Shown above the chart."),
    anchor: cell.optional().describe("The chart's top-left cell. Default: beside the table."),
  })
  .refine(({ type, y }) => type !== "pie" || y.length === 1, "must have one `y` column, as it is a pie");

export const outputOptions = z.strictObject({
  header: z.boolean().default(true).describe("Write the column names above each result."),
  max_rows_per_sheet: z
    .int()
    .min(1)
    .max(MAX_ROWS - 1)
    .default(1_000_000)
    .describe("Data rows on a sheet before the result continues on another."),
  autofit: z.boolean().default(true).describe("Size columns to their content."),
  freeze_header: z.boolean().default(false).describe("Keep the header in view while scrolling."),
  autofilter: z.boolean().default(false).describe("Put filter buttons on the header."),
  style: tableStyle.optional().describe("The look of every sheet."),
  columns: columnsSettings.optional().describe("Settings by column name, for any sheet that has the column."),
  date_format: dateFormat.default("yyyy-mm-dd").describe("The format of date columns."),
  datetime_format: dateFormat.default("yyyy-mm-dd hh:mm:ss").describe("The format of timestamp columns."),
  time_format: dateFormat.default("hh:mm:ss").describe("The format of time columns."),
  totals_label: z.string().max(255).default("Total").describe('The first cell of a totals row; `""` for none.'),
  template: template.optional().describe("A workbook to fill instead of starting a new one."),
});

export const tabOptions = z
  .strictObject({
    anchor: cell.describe("The table's top-left cell. Default `A1`."),
    header: z.boolean().describe("Overrides the output's `header`."),
    autofit: z.boolean().describe("Overrides the output's `autofit`."),
    freeze_header: z.boolean().describe("Overrides the output's `freeze_header`."),
    autofilter: z.boolean().describe("Overrides the output's `autofilter`."),
    style: tableStyle.describe("Merged over the output's `style`."),
    columns: columnsSettings.describe("Settings by column name, merged over the output's."),
    charts: z.array(chart).describe("Charts over the sheet's cells."),
  })
  .partial();

export type Options = z.output<typeof outputOptions>;
export type TabOptions = z.output<typeof tabOptions>;
export type Job = FormatJob<Options, TabOptions>;
export interface Output {
  readonly options: Options;
  readonly tabs: readonly Tab<TabOptions>[];
}
export type Chart = z.output<typeof chart>;

/** Such a workbook needs stored tables: where a template's rows end up depends on how many every block has. */
export function bindsQueries({ template }: Options): boolean {
  return template?.bindings.some(({ query }) => query !== undefined) ?? false;
}

export function isBound({ query }: Tab, { template }: Options): boolean {
  return template?.bindings.some((binding) => binding.query === query) ?? false;
}
