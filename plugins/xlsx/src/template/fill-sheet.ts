import { areaName, cellName, MAX_ROWS } from "../addresses.js";
import { textCell } from "../cells/single-cells.js";
import type { SheetEntry } from "../groundwork.js";
import { addConditionalFormats } from "../sheet/conditional.js";
import { type ColumnGauge, setWidths } from "../sheet/widths.js";
import { ensureSection, finishWorksheet } from "../sheet/worksheet.js";
import type { Workbook } from "../workbook.js";
import { attributesXml } from "../xml.js";
import { pastLastRow, type SheetFill } from "./bindings.js";
import { writeBlockRows } from "./block-rows.js";
import type { Changes } from "./changes.js";
import { cellRest, formatAt, rowsOf, type TemplateRow, updateFormulas } from "./sheet-rows.js";
import { updateSections } from "./sheet-sections.js";

/** Rewrites one of the template's sheets: its own rows where they now belong, with the blocks' rows among them. */
export async function fillSheet(
  workbook: Workbook,
  sheet: SheetEntry,
  fill: SheetFill,
  changes: Changes,
): Promise<void> {
  const worksheet = workbook.parts.edit(sheet.path);
  const shift = changes.shifts.on(sheet.name);
  const rows = rowsOf(worksheet);
  for (const { row } of [...fill.blocks, ...fill.labels]) {
    if (!rows.has(row)) rows.set(row, { attributes: {}, cells: new Map() });
  }
  const ordered = [...rows].sort(([a], [b]) => a - b);
  const isUsed = (row: number, { cells }: TemplateRow) =>
    [...cells.values()].some((cell) => cell.children.length > 0) || fill.areas.some(({ last }) => last.row === row);
  // Rows that hold only formatting may fall off the end of the sheet, as they do in Excel.
  if (ordered.some(([row, template]) => shift.end(row) > MAX_ROWS && isUsed(row, template)))
    throw pastLastRow(sheet.name);
  const kept = ordered.filter(([row]) => shift.end(row) <= MAX_ROWS);

  updateFormulas(rows, sheet.name, changes);
  updateSections(worksheet, changes, { sheet: sheet.name });

  const out = workbook.newSheetPart();
  const gauges: ColumnGauge[] = [];
  for (const [row, template] of kept) {
    const number = shift.moved(row);
    const fixedCells = new Map([...template.cells].map(([column, cell]) => [column, cellRest(cell)]));
    for (const { column, text } of fill.labels.filter((label) => label.row === row)) {
      fixedCells.set(column, textCell(text, formatAt(worksheet, template, column), workbook.strings));
    }
    const blocks = fill.blocks.filter((block) => block.row === row);
    if (blocks.length === 0) out.write(rowXml(number, template, fixedCells));
    else {
      const blockRow = { sheet: sheet.name, worksheet, template, number, fixedCells, blocks };
      for (const gauge of await writeBlockRows(workbook, out, blockRow)) {
        addConditionalFormats(worksheet, workbook.styles, gauge, number);
        gauges.push(gauge);
      }
    }
    await out.compressor.ready();
  }

  setWidths(worksheet, gauges);
  if (kept.length > 0) {
    const columns = columnSpan(kept, fill);
    const first = { column: columns.first, row: shift.moved(kept[0]![0]) };
    const last = { column: columns.last, row: shift.end(kept.at(-1)![0]) };
    ensureSection(worksheet, "dimension").attributes.ref = areaName({ first, last });
  }
  workbook.parts.put(sheet.path, finishWorksheet(worksheet, out));
}

function rowXml(row: number, { attributes }: TemplateRow, cells: ReadonlyMap<number, string>): string {
  const xml = [...cells]
    .sort(([a], [b]) => a - b)
    .map(([column, rest]) => `<c r="${cellName({ column, row })}"${rest}`);
  return `<row r="${row}"${attributesXml(attributes)}>${xml.join("")}</row>`;
}

function columnSpan(rows: readonly [number, TemplateRow][], { areas }: SheetFill): { first: number; last: number } {
  const used = new Set(areas.flatMap(({ first, last }) => [first.column, last.column]));
  for (const [, { cells }] of rows) for (const column of cells.keys()) used.add(column);
  const last = Math.max(1, ...used);
  return { first: Math.min(last, ...used), last };
}
