import { type Decimal, decimalToText, parseDecimal, roundDecimal } from "@dre/core/plugin";
import { type ColumnCells, DOUBLE, EMPTY, isNumberCell } from "../cells/column-cells.js";
import type { NamedTotal } from "../settings/columns.js";
import type { SheetColumn } from "./columns.js";

/** A partial sum below this stays exact when a value of 15 digits is added. */
const MAX_PARTIAL_SUM = 8e15;
const AVERAGE_EXTRA_PLACES = 30;

/** What one sheet's rows of a column amount to, for its total and its width. */
export class ColumnSummary {
  rows = 0;
  filled = 0;
  numbers = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  private exactSum: Decimal = { unscaled: 0n, scale: 0 };
  private floatSum = 0;
  private floatError = 0;

  constructor(private readonly column: SheetColumn) {}

  add(from: number, count: number): void {
    const { cells, settings } = this.column;
    const { kinds, values } = cells;
    let { min, max, numbers, filled } = this;
    for (let row = from; row < from + count; row++) {
      const kind = kinds[row]!;
      if (kind !== EMPTY) filled++;
      if (!isNumberCell(kind)) continue;
      numbers++;
      const value = values[row]!;
      if (value < min) min = value;
      if (value > max) max = value;
    }
    this.rows += count;
    this.filled = filled;
    this.numbers = numbers;
    this.min = min;
    this.max = max;
    if (settings.total === undefined) return;
    if (cells.type.kind === "float") this.addFloats(cells, from, from + count);
    else if (["integer", "decimal", "numeric"].includes(cells.type.kind)) this.addExactly(cells, from, from + count);
  }

  /** What Excel will calculate, or undefined when only Excel can tell. */
  total(total: NamedTotal): number | undefined {
    const isFormula = this.column.settings.formula !== undefined;
    if (total === "count") return isFormula ? this.rows : this.filled;
    if (this.numbers === 0) return isFormula || total === "average" ? undefined : 0;
    if (total === "min" || total === "max") return this[total];
    const result = this.sumOver(total === "sum" ? 1 : this.numbers);
    return Number.isFinite(result) ? result : undefined;
  }

  private sumOver(divisor: number): number {
    if (this.column.cells.type.kind === "float") return (this.floatSum + this.floatError) / divisor;
    const { unscaled, scale } = roundDecimal(this.exactSum, this.exactSum.scale + AVERAGE_EXTRA_PLACES);
    return Number(decimalToText({ unscaled: unscaled / BigInt(divisor), scale }));
  }

  /** Neumaier's summation, which keeps what each addition rounds away. */
  private addFloats({ kinds, values }: ColumnCells, from: number, to: number): void {
    let { floatSum: sum, floatError: error } = this;
    for (let row = from; row < to; row++) {
      if (kinds[row] !== DOUBLE) continue;
      const value = values[row]!;
      const next = sum + value;
      error += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum;
      sum = next;
    }
    this.floatSum = sum;
    this.floatError = error;
  }

  private addExactly(cells: ColumnCells, from: number, to: number): void {
    const { kinds, values, scale } = cells;
    const unscaler = 10 ** scale;
    let partial = 0;
    for (let row = from; row < to; row++) {
      if (kinds[row] === DOUBLE) this.addDecimal(parseDecimal(cells.exactText(row))!);
      else if (isNumberCell(kinds[row]!)) partial += Math.round(values[row]! * unscaler);
      if (row < to - 1 && Math.abs(partial) < MAX_PARTIAL_SUM) continue;
      this.addDecimal({ unscaled: BigInt(partial), scale });
      partial = 0;
    }
  }

  private addDecimal(value: Decimal): void {
    const scale = Math.max(value.scale, this.exactSum.scale);
    const unscaledOf = (decimal: Decimal) =>
      (decimal.scale === scale ? decimal : roundDecimal(decimal, scale)).unscaled;
    this.exactSum = { unscaled: unscaledOf(value) + unscaledOf(this.exactSum), scale };
  }
}
