import { areaName, cellName, columnArea } from "../addresses.js";
import type { ConditionalRule } from "../settings/columns.js";
import { parseCondition } from "../settings/conditions.js";
import { colour, type StyleSheet } from "../styles.js";
import { descendantsOf, element, type XmlElement } from "../xml.js";
import type { SheetColumn } from "./columns.js";
import type { ColumnSummary } from "./summary.js";
import { addSection } from "./worksheet.js";

/** Adds a column's conditional formats over its data, which starts at `firstRow`. */
export function addConditionalFormats(
  worksheet: XmlElement,
  styles: StyleSheet,
  { column, summary }: { column: SheetColumn; summary: ColumnSummary },
  firstRow: number,
): void {
  const { conditional = [], formula } = column.settings;
  if (conditional.length === 0 || summary.rows === 0) return;
  const area = columnArea(column.position, firstRow, firstRow + summary.rows - 1);
  const rules = conditional.map((rule) => ruleElement(rule, styles, column.moved));
  if (summary.filled < summary.rows && !formula && conditional.some((rule) => rule.when)) {
    // Excel compares an empty cell as 0, but a null passes no comparison.
    const isBlank = element("formula", {}, `ISBLANK(${cellName(area.first)})`);
    rules.unshift(element("cfRule", { type: "expression", stopIfTrue: 1 }, isBlank));
  }
  let priority = Math.max(
    0,
    ...descendantsOf(worksheet, "cfRule").map((rule) => Number(rule.attributes.priority ?? 0)),
  );
  for (const rule of rules) rule.attributes.priority = ++priority;
  addSection(worksheet, element("conditionalFormatting", { sqref: areaName(area) }, ...rules));
}

function ruleElement(
  { when, style, data_bar, color_scale }: ConditionalRule,
  styles: StyleSheet,
  moved: (operand: string) => string,
): XmlElement {
  if (when !== undefined) {
    const { operator, operands } = parseCondition(when)!;
    const formulas = operands.map((operand) => element("formula", {}, moved(operand)));
    return element("cfRule", { type: "cellIs", dxfId: styles.conditionalId(style!), operator }, ...formulas);
  }
  const type = color_scale ? "colorScale" : "dataBar";
  const colours = (color_scale ?? [data_bar!]).map((hex) => colour("color", hex));
  const middle = colours.length === 3 ? element("cfvo", { type: "percentile", val: 50 }) : undefined;
  const stops = [element("cfvo", { type: "min" }), middle, element("cfvo", { type: "max" })];
  return element("cfRule", { type }, element(type, {}, ...stops, ...colours));
}
