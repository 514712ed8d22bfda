import * as z from "zod";

const COLOUR = 'must be a colour such as "#1F3864", in quotes';

/** Six hex digits, in capitals and without the `#`. */
export const colour = z
  .string(COLOUR)
  .regex(/^#?[0-9A-Fa-f]{6}$/, COLOUR)
  .transform((hex) => hex.slice(-6).toUpperCase());

const line = z.enum(["none", "thin", "medium"]);

export const cellStyle = z
  .strictObject({
    bold: z.boolean().describe("Bold text."),
    italic: z.boolean().describe("Italic text."),
    underline: z.boolean().describe("Underlined text."),
    font: z
      .strictObject({
        name: z.string().min(1).max(31).describe("The typeface."),
        size: z.number().min(1).max(409).describe("In points."),
      })
      .partial()
      .describe("The typeface and its size."),
    font_color: colour.describe("The colour of the text."),
    fill: colour.describe("The colour of the background."),
    align: z.enum(["left", "center", "right"]).describe("Horizontal alignment."),
    border: line.describe("A line on all four sides of the cell."),
  })
  .partial();

export const tableStyle = cellStyle.extend({
  header: cellStyle.optional().describe("The header row, which is bold unless this says otherwise."),
  totals: cellStyle.optional().describe("The totals row, which is bold under a thin line unless this says otherwise."),
  banded_rows: z
    .union([colour, z.literal(false)], `${COLOUR}, or false`)
    .optional()
    .describe("The fill of every second data row, or `false` for none."),
  borders: line.optional().describe("Lines around every cell of the table."),
});

export type CellStyle = z.output<typeof cellStyle>;
export type TableStyle = z.output<typeof tableStyle>;

/** Key by key, the later winning. */
export function mergeCellStyles(...styles: (CellStyle | undefined)[]): CellStyle {
  const merged: { font?: CellStyle["font"] } = {};
  for (const style of styles) {
    if (style) Object.assign(merged, style, { font: style.font ? { ...merged.font, ...style.font } : merged.font });
  }
  return merged;
}
