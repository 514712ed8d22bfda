// Joins a result's columns with their settings, and refuses settings that do not suit them.
import { type DataType, DreError, isNumberType, isTemporalType, type Table } from "@dre/core/plugin";
import { columnLetters, MAX_COLUMNS } from "../addresses.js";
import { ColumnCells } from "../cells/column-cells.js";
import { type RowFormula, rowFormula } from "../formulas/placeholders.js";
import { formatKind } from "../number-formats.js";
import type { ColumnSettings } from "../settings/columns.js";
import type { Options, TabOptions } from "../settings/options.js";
import { mergeCellStyles } from "../settings/style.js";

/** A result's column at its place on a sheet. */
export interface SheetColumn {
  readonly name: string;
  /** In the result, from 0. */
  readonly index: number;
  /** On the sheet, from 1. */
  readonly position: number;
  /** Starts a message about it. */
  readonly place: string;
  readonly settings: ColumnSettings;
  /** The format for its type, where it has no `format` of its own. */
  readonly typeFormat: string | undefined;
  readonly cells: ColumnCells;
  /** Points a formula from its settings, which has a template's addresses, at the finished workbook. */
  readonly moved: (formula: string) => string;
}

interface Placement {
  readonly sheet: string;
  readonly firstColumn: number;
  /** Default: all of the result's, in order. */
  readonly names?: readonly string[] | undefined;
  readonly date1904: boolean;
  readonly moved?: SheetColumn["moved"] | undefined;
}

export function placeColumns(table: Table<TabOptions>, options: Options, placement: Placement): SheetColumn[] {
  const { sheet, firstColumn, names, date1904, moved = (formula) => formula } = placement;
  const indexOf = (name: string) =>
    table.columns.indexOf(
      columnNamed(table.columns, name, `Sheet "${sheet}"`, `query "${table.query}" does not return`),
    );
  for (const name of Object.keys(table.options.columns ?? {})) {
    if (!table.columns.some((column) => column.name === name)) indexOf(name);
  }
  const indexes = names?.map(indexOf) ?? table.columns.map((_, index) => index);
  if (firstColumn + indexes.length - 1 > MAX_COLUMNS) {
    const start = columnLetters(firstColumn);
    throw new DreError(`Sheet "${sheet}": ${indexes.length} columns from ${start} pass XFD, Excel's last column.`);
  }
  return indexes.map((index, offset) => {
    const { name, type } = table.columns[index]!;
    const settings = settingsOf(name, options, table.options);
    const place = `Sheet "${sheet}", column "${name}"`;
    checkSuitability(place, type, settings);
    const nearest = settings.format !== undefined && formatKind(settings.format) !== "text";
    const cells = new ColumnCells(type, { date1904, nearest });
    return {
      name,
      index,
      position: firstColumn + offset,
      place,
      settings,
      typeFormat: typeFormatOf(type, options),
      cells,
      moved,
    };
  });
}

/** The one column with this name. `absence` ends the sentence that says there is none. */
export function columnNamed<Named extends { readonly name: string }>(
  columns: readonly Named[],
  name: string,
  place: string,
  absence = "the query does not return",
): Named {
  const found = columns.filter((column) => column.name === name);
  if (found.length === 1) return found[0]!;
  if (found.length > 1) throw new DreError(`${place} refers to column "${name}", but several have that name.`);
  throw new DreError(`${place} refers to column "${name}", which ${absence}.`, {
    hint: `The columns are: ${columns.map((column) => column.name).join(", ")}.`,
  });
}

export function formulaOf(column: SheetColumn, all: readonly SheetColumn[], absence?: string): RowFormula | undefined {
  const { formula } = column.settings;
  if (formula === undefined) return undefined;
  const lettersOf = (name: string) =>
    columnLetters(columnNamed(all, name, `${column.place}: the formula`, absence).position);
  return rowFormula(formula, lettersOf, column.moved);
}

function settingsOf(name: string, ...levels: Pick<Options, "columns">[]): ColumnSettings {
  let merged: ColumnSettings = {};
  for (const { columns } of levels) {
    const settings = columns && Object.hasOwn(columns, name) ? columns[name] : undefined;
    if (settings) merged = { ...merged, ...settings, style: mergeCellStyles(merged.style, settings.style) };
  }
  return merged;
}

function typeFormatOf({ kind }: DataType, options: Options): string | undefined {
  if (kind === "date") return options.date_format;
  if (kind === "time") return options.time_format;
  return kind === "timestamp" ? options.datetime_format : undefined;
}

/** A bare `null` placeholder arrives as text, whatever its formula gives. */
export function mayHoldNumbers(type: DataType, { formula }: ColumnSettings): boolean {
  return isNumberType(type) || (formula !== undefined && type.kind === "text");
}

function checkSuitability(place: string, type: DataType, settings: ColumnSettings): void {
  const { format, total, conditional = [] } = settings;
  const isNumber = mayHoldNumbers(type, settings);
  const isDate = isTemporalType(type) || (isNumber && !isNumberType(type));
  const refuse = (what: string): never => {
    throw new DreError(`${place}: ${what} does not suit a column of type ${type.kind}.`, {
      hint: "Cast the column in the query, or change the setting.",
    });
  };
  const kind = format === undefined ? "general" : formatKind(format);
  if ((kind === "number" && !isNumber) || (kind === "date" && !isDate)) refuse(`the ${kind} format "${format}"`);
  if ((total === "sum" || total === "average") && !isNumber) refuse(`\`total: ${total}\``);
  if (isNumber || isDate) return;
  if (total === "min" || total === "max") refuse(`\`total: ${total}\``);
  if (conditional.some((rule) => rule.when === undefined)) refuse("a data bar or colour scale");
}
