import type { Table } from "@dre/core/plugin";
import type { CellFormats } from "../cells/slot.js";
import type { Options, TabOptions } from "../settings/options.js";
import { type CellStyle, mergeCellStyles, type TableStyle } from "../settings/style.js";
import type { Look, StyleSheet } from "../styles.js";
import type { SheetColumn } from "./columns.js";

/** The output's `style` and a query entry's, resolved for each part of the table. */
interface TableLooks {
  readonly header: Look;
  readonly totals: Look;
  readonly data: CellStyle;
  /** For every second data row. */
  readonly band: CellStyle | undefined;
}

function tableLooks(output: TableStyle = {}, entry: TableStyle = {}): TableLooks {
  const { header: _header, totals: _totals, banded_rows: band, borders, ...cell } = { ...output, ...entry };
  const { font } = mergeCellStyles(output, entry);
  const border = borders === "none" ? undefined : borders;
  const totals = mergeCellStyles(output.totals, entry.totals);
  return {
    header: mergeCellStyles({ bold: true, font, border }, output.header, entry.header),
    totals: { ruleAbove: totals.border === undefined, ...mergeCellStyles({ bold: true, font, border }, totals) },
    data: { border, ...cell, font },
    band: band ? { fill: band } : undefined,
  };
}

/** The formats of a column's cells: `base`, then `style`, then `numberFormat`. */
export function cellFormats(
  styles: StyleSheet,
  { cells: { type } }: SheetColumn,
  style: CellStyle,
  numberFormat: string | undefined,
  base = 0,
): CellFormats {
  const value = styles.id({ numberFormat, ...style }, base);
  const isText = type.kind === "text" || type.kind === "json" || type.kind === "binary";
  return { value, text: isText ? value : styles.id(style, base) };
}

export interface ColumnFormats {
  readonly plain: CellFormats;
  readonly banded: CellFormats;
  /** Whether an empty cell has anything to show. */
  readonly keepEmpty: boolean;
}

function columnFormats(styles: StyleSheet, column: SheetColumn, { data, band }: TableLooks): ColumnFormats {
  const { style, format = column.typeFormat } = column.settings;
  const plainStyle = mergeCellStyles(data, style);
  const plain = cellFormats(styles, column, plainStyle, format);
  const banded = band ? cellFormats(styles, column, mergeCellStyles(data, band, style), format) : plain;
  return { plain, banded, keepEmpty: band !== undefined || styles.id(plainStyle) !== 0 };
}

/** How one tab's cells look. */
export interface TabLooks extends TableLooks {
  readonly formats: readonly ColumnFormats[];
}

const knownLooks = new WeakMap<StyleSheet, Map<string, { source: Table["columns"]; looks: TabLooks }>>();

/** Per-row workbooks share a style sheet, so a tab's are made once, as long as its result has the same columns. */
export function tabLooks(
  styles: StyleSheet,
  table: Table<TabOptions>,
  options: Options,
  columns: readonly SheetColumn[],
): TabLooks {
  if (!knownLooks.has(styles)) knownLooks.set(styles, new Map());
  const byQuery = knownLooks.get(styles)!;
  if (byQuery.get(table.query)?.source !== table.columns) {
    const looks = tableLooks(options.style, table.options.style);
    const formats = columns.map((column) => columnFormats(styles, column, looks));
    byQuery.set(table.query, { source: table.columns, looks: { ...looks, formats } });
  }
  return byQuery.get(table.query)!.looks;
}
