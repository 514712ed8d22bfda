// Streams the rows of the blocks that share one template row.
import { DreError } from "@dre/core/plugin";
import { RowWriter } from "../cells/row-writer.js";
import { fixedSlot, type Slot, type SlotSpec, slotFor } from "../cells/slot.js";
import { TableCursor } from "../cells/table-cursor.js";
import { filledDown } from "../formulas/references.js";
import type { PartWriter } from "../package/part-writer.js";
import { formulaOf, type SheetColumn } from "../sheet/columns.js";
import { cellFormats } from "../sheet/looks.js";
import { type ColumnGauge, gaugeFor } from "../sheet/widths.js";
import type { Workbook } from "../workbook.js";
import { attributeOf, attributesXml, type XmlElement } from "../xml.js";
import type { Block } from "./bindings.js";
import { fillableFormula, formatAt, type TemplateRow } from "./sheet-rows.js";

interface BlockRow {
  readonly sheet: string;
  readonly worksheet: XmlElement;
  readonly template: TemplateRow;
  /** Its number in the finished sheet. */
  readonly number: number;
  /** What its cells hold where no block fills them, by column. */
  readonly fixedCells: ReadonlyMap<number, string>;
  readonly blocks: readonly Block[];
}

interface Feed {
  readonly block: Block;
  readonly cursor: TableCursor;
  readonly specs: readonly SlotSpec[];
  readonly gauges: readonly ColumnGauge[];
}

/** Returns a gauge for each column that was filled. */
export async function writeBlockRows(workbook: Workbook, out: PartWriter, row: BlockRow): Promise<ColumnGauge[]> {
  const feeds = await Promise.all(row.blocks.map((block) => feedOf(workbook, row, block)));
  // The columns change after the template's own row, and again wherever a block ends.
  const ends = [...new Set([1, ...row.blocks.map(({ rowCount }) => Math.max(1, rowCount))])].sort((a, b) => a - b);
  const inserted = insertedSlots(row, ends.at(-1)! - 1);
  const fixed = [...row.fixedCells].map(([column, rest]) => fixedSlot(column, rest));
  try {
    let done = 0;
    for (const end of ends) {
      const active = feeds.filter(({ block }) => block.rowCount >= end);
      const filled = feeds.flatMap((feed) =>
        feed.specs.map((spec) => slotFor(active.includes(feed) ? spec : blank(spec))),
      );
      const slots = new Map([...(done === 0 ? fixed : inserted), ...filled].map((slot) => [slot.column, slot]));
      const inOrder = [...slots.values()].sort((a, b) => a.column - b.column);
      const writer = new RowWriter(out, workbook.strings, inOrder, attributesXml(row.template.attributes));
      while (done < end) {
        done += await writeRun(writer, active, row.sheet, row.number + done, end - done);
        await out.compressor.ready();
      }
    }
  } finally {
    for (const { cursor } of feeds) await cursor.close();
  }
  return feeds.flatMap(({ gauges }) => gauges);
}

/** Writes as many rows as every feed has at hand, and returns their number. */
async function writeRun(writer: RowWriter, feeds: readonly Feed[], sheet: string, firstRow: number, most: number) {
  let count = most;
  for (const { cursor, block } of feeds) {
    count = Math.min(count, await cursor.available());
    if (count === 0) throw new DreError(`Query "${block.table.query}" ended before its ${block.rowCount} rows.`);
  }
  for (const { cursor, gauges } of feeds) {
    cursor.inspect(sheet, firstRow, count);
    for (const gauge of gauges) gauge.add(cursor.row, count);
  }
  writer.write(firstRow, count);
  for (const { cursor } of feeds) cursor.row += count;
  return count;
}

async function feedOf(workbook: Workbook, { worksheet, template }: BlockRow, block: Block): Promise<Feed> {
  const { styles } = workbook;
  const cursor = new TableCursor(block.table.batches, block.columns, workbook);
  const specs: SlotSpec[] = [];
  const gauges: ColumnGauge[] = [];
  for (const column of block.columns) {
    const formats = formatsOf(workbook, column, formatAt(worksheet, template, column.position));
    const formula = formulaOf(column, block.columns, "the block does not place");
    specs.push({ column: column.position, cells: column.cells, cursor, formats, formula, keepEmpty: true });
    const autofit = block.table.options.autofit ?? false;
    const shown = { format: styles.numberFormatOf(formats.value), fontSize: styles.fontSizeOf(formats.value) };
    const gauge = await gaugeFor(column, { autofit, ...shown });
    if (block.hasHeader) gauge.fit(column.name, shown.fontSize);
    gauges.push(gauge);
  }
  return { block, cursor, specs, gauges };
}

function formatsOf({ styles }: Workbook, column: SheetColumn, base: number) {
  const { style = {}, format = styles.numberFormatOf(base) === undefined ? column.typeFormat : undefined } =
    column.settings;
  return cellFormats(styles, column, style, format, base);
}

function blank({ column, formats }: SlotSpec): SlotSpec {
  return { column, formats, keepEmpty: true };
}

/** An inserted row has the template row's formatting and formulas, but not its other contents. */
function insertedSlots({ template, number }: BlockRow, count: number): Slot[] {
  return [...template.cells].map(([column, cell]) => {
    const format = Number(attributeOf(cell, "s"));
    const found = fillableFormula(cell);
    const formula = found && { ...filledDown(found.formula, number, count), isArray: found.isArray };
    return slotFor({ column, formats: { value: format, text: format }, formula, keepEmpty: true });
  });
}
