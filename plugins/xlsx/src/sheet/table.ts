// A query's result on sheets of its own.
import { DreError, type Table } from "@dre/core/plugin";
import { absoluteName, areaName, type Cell, cellName, MAX_ROWS } from "../addresses.js";
import { RowWriter } from "../cells/row-writer.js";
import { textCell } from "../cells/single-cells.js";
import { type Slot, slotFor } from "../cells/slot.js";
import { TableCursor } from "../cells/table-cursor.js";
import type { SheetEntry } from "../groundwork.js";
import { MAIN_NAMESPACE } from "../package/office-package.js";
import type { Options, TabOptions } from "../settings/options.js";
import { continuationName, isSameSheet, nameProblem, sheetNameOf } from "../sheet-names.js";
import type { Workbook } from "../workbook.js";
import { element, type XmlElement } from "../xml.js";
import { addCharts, checkCharts } from "./charts.js";
import { formulaOf, placeColumns, type SheetColumn } from "./columns.js";
import { addConditionalFormats } from "./conditional.js";
import { type ColumnFormats, type TabLooks, tabLooks } from "./looks.js";
import { totalFormula, totalsCells } from "./totals.js";
import { type ColumnGauge, gaugeFor, setWidths } from "./widths.js";
import { addSection, finishWorksheet } from "./worksheet.js";

const FILTER_BUTTON_WIDTH = 2;

export async function writeTable(
  workbook: Workbook,
  table: Table<TabOptions>,
  options: Options,
  moved?: SheetColumn["moved"],
): Promise<void> {
  const name = sheetNameOf(table);
  const sheets = new TableSheets(workbook, table, options, name, moved);
  try {
    await sheets.write(name);
    for (let number = 2; await sheets.hasMoreRows(); number++) await sheets.write(continuationName(name, number));
  } finally {
    await sheets.cursor.close();
  }
}

/** What a table's first sheet and its continuations have in common. */
class TableSheets {
  readonly cursor: TableCursor;
  private readonly settings: Options & TabOptions;
  private readonly anchor: Cell;
  private readonly firstRow: number;
  private readonly columns: SheetColumn[];
  private readonly looks: TabLooks;
  private readonly slots: Slot[];
  private readonly hasTotals: boolean;
  private readonly capacity: number;
  private ended = false;

  constructor(
    private readonly workbook: Workbook,
    table: Table<TabOptions>,
    options: Options,
    name: string,
    moved: SheetColumn["moved"] | undefined,
  ) {
    this.settings = Object.assign({}, options, table.options);
    this.anchor = table.options.anchor ?? { column: 1, row: 1 };
    this.firstRow = this.anchor.row + Number(this.settings.header);
    const { date1904 } = workbook;
    this.columns = placeColumns(table, options, { sheet: name, firstColumn: this.anchor.column, date1904, moved });
    this.cursor = new TableCursor(table.batches, this.columns, workbook);
    this.looks = tabLooks(workbook.styles, table, options, this.columns);
    this.slots = this.columns.map((column, index) => this.slotOf(column, this.looks.formats[index]!));
    // Making the formulas now finds a wrong column name before any row is read.
    this.hasTotals = this.columns.filter((column) => totalFormula(column, this.columns, 1, 1)).length > 0;
    this.capacity = Math.min(options.max_rows_per_sheet, MAX_ROWS - this.firstRow + 1 - Number(this.hasTotals));
    checkCharts(table.options.charts ?? [], this.columns, name);
    if (this.hasTotals || this.slots.some((slot) => slot.formula)) workbook.calculateOnLoad();
  }

  async hasMoreRows(): Promise<boolean> {
    this.ended ||= (await this.cursor.available()) === 0;
    if (!this.ended && this.capacity < 1) {
      throw new DreError(`${this.columns[0]!.place}: the anchor ${cellName(this.anchor)} leaves no room for rows.`);
    }
    return !this.ended;
  }

  async write(name: string): Promise<void> {
    const { workbook, cursor, firstRow, settings } = this;
    const sheet = this.addSheet(name);
    const out = workbook.newSheetPart();
    const gauges = await Promise.all(this.columns.map((column) => this.gaugeOf(column)));
    if (settings.header) out.write(this.rowXml(this.anchor.row, this.headerCells(gauges)));

    const writer = new RowWriter(out, workbook.strings, this.slots);
    let rows = 0;
    while (rows < this.capacity && (await this.hasMoreRows())) {
      const count = Math.min(await cursor.available(), this.capacity - rows);
      cursor.inspect(name, firstRow + rows, count);
      for (const gauge of gauges) gauge.add(cursor.row, count);
      writer.write(firstRow + rows, count);
      cursor.row += count;
      rows += count;
      await out.compressor.ready();
    }

    const hasTotalsRow = this.hasTotals && rows > 0;
    if (hasTotalsRow) {
      const cells = totalsCells(workbook, gauges, { firstRow, look: this.looks.totals, label: settings.totals_label });
      out.write(this.rowXml(firstRow + rows, cells));
    }
    const worksheet = this.frame(sheet, gauges, rows, hasTotalsRow);
    workbook.parts.put(sheet.path, finishWorksheet(worksheet, out));
    await out.compressor.ready();
  }

  private addSheet(name: string): SheetEntry {
    const isTaken = this.workbook.sheets.some((sheet) => isSameSheet(sheet.name, name));
    const problem = isTaken ? "is taken by another sheet" : nameProblem(name);
    if (!problem) return this.workbook.addSheet(name);
    throw new DreError(`The sheet name "${name}" ${problem}.`, { hint: "Give the query entry another `tab_name`." });
  }

  private slotOf(column: SheetColumn, { plain, banded, keepEmpty }: ColumnFormats): Slot {
    const startsOdd = this.firstRow % 2 === 1;
    return slotFor({
      column: column.position,
      cells: column.cells,
      cursor: this.cursor,
      formats: startsOdd ? plain : banded,
      evenFormats: startsOdd ? banded : plain,
      formula: formulaOf(column, this.columns),
      keepEmpty,
    });
  }

  private gaugeOf(column: SheetColumn): Promise<ColumnGauge> {
    const { style, format = column.typeFormat } = column.settings;
    const fontSize = style?.font?.size ?? this.looks.data.font?.size;
    return gaugeFor(column, { autofit: this.settings.autofit, format, fontSize });
  }

  private headerCells(gauges: readonly ColumnGauge[]): string[] {
    const { header } = this.looks;
    const format = this.workbook.styles.id(header);
    return gauges.map((gauge) => {
      gauge.fit(gauge.column.name, header.font?.size, this.settings.autofilter ? FILTER_BUTTON_WIDTH : 0);
      return textCell(gauge.column.name, format, this.workbook.strings);
    });
  }

  private rowXml(row: number, cells: readonly string[]): string {
    const xml = cells.map((rest, offset) => `<c r="${cellName({ column: this.anchor.column + offset, row })}"${rest}`);
    return `<row r="${row}">${xml.join("")}</row>`;
  }

  /** Everything on the sheet but its rows. */
  private frame(sheet: SheetEntry, gauges: ColumnGauge[], rows: number, hasTotalsRow: boolean): XmlElement {
    const { workbook, anchor, firstRow, settings } = this;
    const lastColumn = anchor.column + Math.max(0, gauges.length - 1);
    const through = (row: number) => ({ first: anchor, last: { column: lastColumn, row: Math.max(anchor.row, row) } });
    const table = through(firstRow + rows - 1);
    const worksheet = element(
      "worksheet",
      { xmlns: MAIN_NAMESPACE },
      element("dimension", { ref: areaName(through(table.last.row + Number(hasTotalsRow))) }),
    );
    if (settings.header && settings.freeze_header && firstRow <= MAX_ROWS) addSection(worksheet, frozenAbove(firstRow));
    if (settings.header && settings.autofilter) {
      addSection(worksheet, element("autoFilter", { ref: areaName(table) }));
      workbook.nameFilterRange(sheet, absoluteName(sheet.name, table));
    }
    setWidths(worksheet, gauges);
    for (const gauge of gauges) addConditionalFormats(worksheet, workbook.styles, gauge, firstRow);
    if (settings.charts?.length && rows > 0) {
      addSection(worksheet, addCharts(workbook, settings.charts, { sheet, table, firstRow, columns: this.columns }));
    }
    return worksheet;
  }
}

function frozenAbove(row: number): XmlElement {
  const pane = element("pane", { ySplit: row - 1, topLeftCell: `A${row}`, activePane: "bottomLeft", state: "frozen" });
  return element("sheetViews", {}, element("sheetView", { workbookViewId: 0 }, pane));
}
