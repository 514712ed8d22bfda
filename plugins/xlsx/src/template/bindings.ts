// Resolves a template's bindings to what each sheet receives.
import { DreError, type Table } from "@dre/core/plugin";
import { type Area, areaName, type Cell, cellName, MAX_ROWS, overlap } from "../addresses.js";
import { MAX_TEXT_LENGTH, tooLongError } from "../cells/single-cells.js";
import type { Binding, Job, TabOptions } from "../settings/options.js";
import { placeColumns, type SheetColumn } from "../sheet/columns.js";
import type { SheetEntry, Workbook } from "../workbook.js";
import { TOTALS_HINT, worksheetNamed } from "./check.js";
import { mergeHiding } from "./merges.js";

/** Rows of a result, or the one value of a single cell. */
export interface Block {
  readonly table: Table<TabOptions>;
  readonly columns: readonly SheetColumn[];
  /** The template's row for its data. */
  readonly row: number;
  readonly rowCount: number;
  readonly hasHeader: boolean;
}

export interface Label extends Cell {
  readonly text: string;
}

export interface SheetFill {
  readonly blocks: Block[];
  /** Rendered values and column names. */
  readonly labels: Label[];
  readonly areas: Area[];
}

export async function resolveBindings(
  workbook: Workbook,
  sheets: readonly SheetEntry[],
  tables: ReadonlyMap<string, Table<TabOptions>>,
  job: Job,
): Promise<Map<SheetEntry, SheetFill>> {
  const fills = new Map<SheetEntry, SheetFill>();
  for (const binding of job.options.template!.bindings) {
    const sheet = worksheetNamed(sheets, binding.sheet!);
    const fill = fills.get(sheet) ?? { blocks: [], labels: [], areas: [] };
    fills.set(sheet, fill);
    const first = binding.cell ?? binding.anchor ?? { column: 1, row: 1 };
    // A query that `on_empty: skip` left out has no table, and its cells stay as the template has them.
    const table = tables.get(binding.query ?? "");
    let last = first;
    if (binding.value !== undefined) {
      const text = await job.render(binding.value);
      const place = `Sheet "${sheet.name}", cell ${cellName(first)}: the \`value\``;
      if (text.length > MAX_TEXT_LENGTH) throw tooLongError(place, text.length);
      fill.labels.push({ ...first, text });
    } else if (table) {
      const names = binding.cell ? [binding.column!] : binding.columns;
      const placement = { sheet: sheet.name, firstColumn: first.column, names, date1904: workbook.date1904 };
      const block = blockOf(binding, table, placeColumns(table, job.options, placement), first.row);
      fill.blocks.push(block);
      if (block.hasHeader) {
        fill.labels.push(
          ...block.columns.map(({ name, position }) => ({ column: position, row: first.row, text: name })),
        );
      }
      last = { column: first.column + block.columns.length - 1, row: block.row };
    }
    claim(fill.areas, { first, last }, sheet.name);
    checkVisible(workbook, sheet, binding, { first, last });
  }
  return fills;
}

function checkVisible(workbook: Workbook, sheet: SheetEntry, binding: Binding, area: Area): void {
  const merge = mergeHiding(workbook.parts.read(sheet.path), area);
  if (!merge) return;
  const place = `Sheet "${sheet.name}": the merged cells ${areaName(merge)}`;
  if (binding.cell) {
    throw new DreError(`${place} would hide ${cellName(binding.cell)}.`, { hint: `Bind ${cellName(merge.first)}.` });
  }
  // A query may return an empty column for just this place.
  workbook.warnOnce(`${place} show only their first, so they hide part of the table at ${cellName(area.first)}.`);
}

function blockOf(binding: Binding, table: Table<TabOptions>, columns: SheetColumn[], row: number): Block {
  const rowCount = table.rowCount!;
  if (binding.cell) {
    const plain = columns.map((column) => ({
      ...column,
      settings: { ...column.settings, formula: undefined, total: undefined },
    }));
    return { table, columns: plain, row, rowCount: Math.min(1, rowCount), hasHeader: false };
  }
  const totalled = columns.find(({ settings }) => settings.total !== undefined);
  if (totalled)
    throw new DreError(`${totalled.place}: \`total\` is not accepted with a template.`, { hint: TOTALS_HINT });
  const hasHeader = binding.header ?? false;
  return { table, columns, row: row + Number(hasHeader), rowCount, hasHeader };
}

function claim(taken: Area[], area: Area, sheet: string): void {
  const other = taken.find((candidate) => overlap(candidate, area));
  if (other) throw new DreError(`Sheet "${sheet}": the bindings at ${areaName(other)} and ${areaName(area)} overlap.`);
  if (area.last.row > MAX_ROWS) throw pastLastRow(sheet);
  taken.push(area);
}

export function pastLastRow(sheet: string): DreError {
  return new DreError(`Sheet "${sheet}": the rows would pass row ${MAX_ROWS}, Excel's last.`, {
    hint: "A template's block is never split. Without a binding, the query continues on further sheets.",
  });
}
