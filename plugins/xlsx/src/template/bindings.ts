// Resolves a template's bindings to what each sheet receives.
import { DreError, type Table } from "@dre/core/plugin";
import { type Area, type Cell, cellName, MAX_ROWS } from "../addresses.js";
import { MAX_TEXT_LENGTH, tooLongError } from "../cells/single-cells.js";
import type { SheetEntry } from "../groundwork.js";
import type { Binding, Job, TabOptions } from "../settings/options.js";
import { placeColumns, type SheetColumn } from "../sheet/columns.js";
import type { Workbook } from "../workbook.js";
import type { Changes } from "./changes.js";
import { TOTALS_HINT, worksheetNamed } from "./check.js";
import { areaOf, mergeProblem, overlapProblem } from "./layout.js";
import { mergeHiding, mergesOf } from "./merges.js";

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
  tables: readonly Table<TabOptions>[],
  job: Job,
  changes: Changes,
): Promise<Map<SheetEntry, SheetFill>> {
  const fills = new Map<SheetEntry, SheetFill>();
  for (const binding of job.options.template!.bindings) {
    const sheet = worksheetNamed(sheets, binding.sheet!);
    const fill = fills.get(sheet) ?? { blocks: [], labels: [], areas: [] };
    fills.set(sheet, fill);
    const { first, last } = areaOf(binding);
    // A query that `on_empty: skip` left out has no table, and its cells stay as the template has them.
    const table = tables.find(({ query }) => query === binding.query);
    let area = { first, last: first };
    if (binding.value !== undefined) {
      const text = await job.render(binding.value);
      const place = `Sheet "${sheet.name}", cell ${cellName(first)}: the \`value\``;
      if (text.length > MAX_TEXT_LENGTH) throw tooLongError(place, text.length);
      fill.labels.push({ ...first, text });
    } else if (table) {
      const columns = placeColumns(table, job.options, {
        sheet: sheet.name,
        firstColumn: first.column,
        names: binding.cell ? [binding.column!] : binding.columns,
        date1904: workbook.date1904,
        moved: (formula) => changes.formula(formula, { sheet: sheet.name, row: last.row }),
      });
      fill.blocks.push(blockOf(binding, table, columns, last.row));
      if (binding.header)
        fill.labels.push(...columns.map(({ name, position }) => ({ column: position, row: first.row, text: name })));
      area = areaOf(binding, columns.length);
    }
    checkPlace(workbook, sheet, binding, area, fill.areas);
    fill.areas.push(area);
  }
  return fills;
}

function checkPlace(workbook: Workbook, sheet: SheetEntry, binding: Binding, area: Area, taken: readonly Area[]): void {
  if (area.last.row > MAX_ROWS) throw pastLastRow(sheet.name);
  const merges = mergesOf(workbook.parts.read(sheet.path));
  const problem = overlapProblem(sheet.name, area, taken) ?? mergeProblem(sheet.name, binding, area, merges);
  if (!problem) return;
  if (!problem.warning) throw new DreError(problem.message, { hint: problem.hint });
  const wasFoundBeforeRun = mergeHiding(merges, areaOf(binding)) !== undefined;
  if (!wasFoundBeforeRun) workbook.warnOnce(problem.message);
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
  return { table, columns, row, rowCount, hasHeader: binding.header ?? false };
}

export function pastLastRow(sheet: string): DreError {
  return new DreError(`Sheet "${sheet}": the rows would pass row ${MAX_ROWS}, Excel's last.`, {
    hint: "A template's block is never split. Without a binding, the query continues on further sheets.",
  });
}
