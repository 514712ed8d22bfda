import { isTemporalType } from "@dre/core/plugin";
import { BOOLEAN, isNumberCell, TEXT } from "../cells/column-cells.js";
import { childOf, childrenOf, element, type XmlElement } from "../xml.js";
import type { SheetColumn } from "./columns.js";
import { type Display, displayFor, GENERAL_WIDTH, textWidth } from "./display.js";
import { ColumnSummary } from "./summary.js";
import { ensureSection } from "./worksheet.js";

const MEASURED_ROWS = 10_000;
const PADDING = 2;
const MIN_WIDTH = 8.43;
const MAX_WIDTH = 60;
const BASE_FONT_SIZE = 11;
/** Wednesday 27 September 2000, 22:22:22: no date takes more room, in any format. */
const WIDEST_DATE = 36_796.932_199;
/** Stands in for the results of a formula that has no stored ones. */
const LIKELY_RESULT = -9_999_999.99;

/** Follows one column down one sheet, to find how wide it must be. */
export class ColumnGauge {
  readonly summary: ColumnSummary;
  private widestData = 0;
  private widestOther = 0;
  private measured: Set<number> | undefined;

  /** Without a `display`, the column is not fitted. */
  constructor(
    readonly column: SheetColumn,
    private readonly display: Display | undefined,
    private readonly fontSize: number | undefined,
  ) {
    this.summary = new ColumnSummary(column);
  }

  /** Takes in `count` rows of the current batch. */
  add(from: number, count: number): void {
    const sampled = Math.min(count, MEASURED_ROWS - this.summary.rows);
    this.summary.add(from, count);
    if (this.display && sampled > 0) this.measure(this.display, from, from + sampled);
  }

  /** Makes room for a header or a total. */
  fit(content: string | number, fontSize: number | undefined, extra = 0): void {
    if (!this.display) return;
    const width = typeof content === "string" ? textWidth(content) : this.display.widthOf(content);
    this.widestOther = Math.max(this.widestOther, scaled(width + extra, fontSize));
  }

  /** In characters, or undefined to leave the column as it is. */
  width(): number | undefined {
    const { settings, cells } = this.column;
    if (!this.display) return settings.width === "auto" ? undefined : settings.width;
    const { rows, numbers, filled, min, max } = this.summary;
    // The extremes come from every row, so that no number ever shows as #####.
    if (numbers > 0)
      for (const value of min < 0 && max > 0 ? [min, max, 0] : [min, max]) this.fit(value, this.fontSize);
    if (rows > MEASURED_ROWS && isTemporalType(cells.type) && cells.type.kind !== "time")
      this.fit(WIDEST_DATE, this.fontSize);
    if (settings.formula && rows > 0 && filled === 0) this.fit(LIKELY_RESULT, this.fontSize);
    const widest = Math.max(this.widestOther, scaled(this.widestData, this.fontSize));
    return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, widest + PADDING));
  }

  private measure(display: Display, from: number, to: number): void {
    const { cells } = this.column;
    const { kinds, values, offsets } = cells;
    // Rendering is slow, so it stops once no value could be wider than one already seen.
    const ceiling = display.widest === "any" ? MAX_WIDTH : display.widest === "general" ? this.generalCeiling() : 0;
    const { numbers, filled, min, max } = this.summary;
    let widest = this.widestData;
    // The extremes are the likeliest to reach the ceiling. Past it, only texts and booleans are measured.
    if (numbers > 0 && widest < ceiling) widest = Math.max(widest, display.widthOf(min), display.widthOf(max));
    const enough = numbers === filled ? ceiling : MAX_WIDTH;
    for (let row = from; row < to && widest < enough; row++) {
      const kind = kinds[row]!;
      const value = values[row]!;
      if (kind === BOOLEAN) widest = Math.max(widest, (value ? "TRUE" : "FALSE").length);
      else if (kind === TEXT) {
        if (offsets[row + 1]! - offsets[row]! > widest) widest = Math.max(widest, textWidth(cells.exactText(row)));
      } else if (isNumberCell(kind) && widest < ceiling && !(this.measured ??= new Set()).has(value)) {
        this.measured.add(value);
        widest = Math.max(widest, display.widthOf(value));
      }
    }
    this.widestData = widest;
  }

  private generalCeiling(): number {
    const { type, scale } = this.column.cells;
    const { numbers, min, max } = this.summary;
    if (type.kind === "integer" || numbers === 0) return 0;
    const limit = GENERAL_WIDTH + Number(min < 0);
    return type.kind === "decimal"
      ? Math.min(limit, Math.max(min.toFixed(scale).length, max.toFixed(scale).length))
      : limit;
  }
}

/** `format` is what its cells are shown in. The column's `width` wins over `autofit`. */
export async function gaugeFor(
  column: SheetColumn,
  {
    autofit,
    format,
    fontSize,
  }: { autofit: boolean; format: string | number | undefined; fontSize: number | undefined },
): Promise<ColumnGauge> {
  const { width } = column.settings;
  const isFitted = width === undefined ? autofit : width === "auto";
  return new ColumnGauge(column, isFitted ? await displayFor(format) : undefined, fontSize);
}

function scaled(width: number, fontSize = BASE_FONT_SIZE): number {
  return fontSize > BASE_FONT_SIZE ? Math.ceil((width * fontSize) / BASE_FONT_SIZE) : width;
}

/** The file counts Excel's five pixels of margin in a width, in 256ths of a seven-pixel digit. */
function storedWidth(characters: number): number {
  return Math.min(255, Math.floor((characters + 5 / 7) * 256) / 256);
}

/** Gives the gauges' columns their widths, and keeps whatever else the sheet says about its columns. */
export function setWidths(worksheet: XmlElement, gauges: readonly ColumnGauge[]): void {
  const widths = new Map<number, number>();
  for (const gauge of gauges) {
    const { position } = gauge.column;
    const width = gauge.width();
    if (width !== undefined) widths.set(position, Math.max(width, widths.get(position) ?? 0));
  }
  if (widths.size === 0) return;

  const spans: XmlElement[] = [];
  const inherited = new Map<number, XmlElement["attributes"]>();
  for (const { attributes } of childrenOf(childOf(worksheet, "cols"))) {
    const last = Number(attributes.max);
    for (let min = Number(attributes.min), column = min; column <= last + 1; column++) {
      if (column <= last && !widths.has(column)) continue;
      if (column > min) spans.push(element("col", { ...attributes, min, max: column - 1 }));
      if (column <= last) inherited.set(column, attributes);
      min = column + 1;
    }
  }
  for (const [column, width] of widths) {
    const own = { min: column, max: column, width: storedWidth(width), customWidth: 1 };
    spans.push(element("col", Object.assign({}, inherited.get(column), own)));
  }
  ensureSection(worksheet, "cols").children = spans.sort((a, b) => Number(a.attributes.min) - Number(b.attributes.min));
}
