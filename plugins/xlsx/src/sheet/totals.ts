import { areaName, columnArea } from "../addresses.js";
import { emptyCell, formulaCell, textCell } from "../cells/single-cells.js";
import { totalsFormula } from "../formulas/placeholders.js";
import { isNamedTotal, totalFunctions } from "../settings/columns.js";
import type { Look } from "../styles.js";
import type { Workbook } from "../workbook.js";
import { columnNamed, type SheetColumn } from "./columns.js";
import type { ColumnGauge } from "./widths.js";

/** The formula of a column's `total`, over the data from `firstRow` to `lastRow`. */
export function totalFormula(column: SheetColumn, all: readonly SheetColumn[], firstRow: number, lastRow: number) {
  const { total } = column.settings;
  if (total === undefined) return undefined;
  const rangeOf = ({ position }: SheetColumn) => areaName(columnArea(position, firstRow, lastRow));
  if (isNamedTotal(total)) return `${totalFunctions[total]}(${rangeOf(column)})`;
  return totalsFormula(total, (name) => rangeOf(columnNamed(all, name, `${column.place}: the total`)), column.moved);
}

/** The cells of the totals row. Each column is widened to fit its own. */
export function totalsCells(
  { styles, strings }: Workbook,
  gauges: readonly ColumnGauge[],
  { firstRow, look, label }: { firstRow: number; look: Look; label: string },
): string[] {
  const columns = gauges.map(({ column }) => column);
  const fontSize = look.font?.size;
  return gauges.map((gauge, index) => {
    const { column, summary } = gauge;
    const { total, format = column.typeFormat } = column.settings;
    if (total === undefined) {
      if (index > 0 || label === "") return emptyCell(styles.id(look));
      gauge.fit(label, fontSize);
      return textCell(label, styles.id(look), strings);
    }
    const formula = totalFormula(column, columns, firstRow, firstRow + summary.rows - 1)!;
    const result = isNamedTotal(total) ? summary.total(total) : undefined;
    // Only Excel knows what a custom total comes to. Unless it divides, it is likely to be as long as the sum.
    const likely = result ?? (formula.includes("/") ? undefined : summary.total("sum"));
    if (likely !== undefined) gauge.fit(total === "count" ? String(likely) : likely, fontSize);
    return formulaCell(formula, result, styles.id({ ...look, numberFormat: total === "count" ? undefined : format }));
  });
}
