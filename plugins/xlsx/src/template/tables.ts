// Excel's tables and pivot tables.
import { DreError } from "@dre/core/plugin";
import { areaName, parseArea } from "../addresses.js";
import { referencesIn } from "../formulas/references.js";
import { attributeOf, childOf, childrenOf, descendantsOf, officeEscape, type XmlElement } from "../xml.js";
import type { SheetFill } from "./bindings.js";
import type { Changes } from "./changes.js";
import { always, type RowShift } from "./row-shift.js";
import { updateSections } from "./sheet-sections.js";

/** Excel offers to repair a table whose column names differ from its header cells, so they follow the labels. */
export function renameTableColumns(
  table: XmlElement,
  { blocks, labels }: SheetFill,
  changes: Changes,
  sheet: string,
): void {
  const corner = parseArea(attributeOf(table, "ref"))?.first;
  if (!corner || table.attributes.headerRowCount === "0") return;
  const name = attributeOf(table, "displayName");
  const columns = childrenOf(childOf(table, "tableColumns"));
  const heads = ({ position }: { position: number }) => columns[position - corner.column] !== undefined;
  if (blocks.some((block) => block.row === corner.row && block.columns.some(heads))) {
    throw new DreError(`Sheet "${sheet}": a binding would write data over the headings of table "${name}".`, {
      hint: `Start it at row ${corner.row + 1}, or set \`header: true\`.`,
    });
  }
  for (const { row, column, text } of labels) {
    const target = row === corner.row ? columns[column - corner.column] : undefined;
    if (!target || target.attributes.name === text) continue;
    changes.renameColumn(name, attributeOf(target, "name"), text);
    target.attributes.name = text.replace(/[\t\n\r]/g, (character) => officeEscape(character.charCodeAt(0)));
  }
  const names = new Set(columns.map((column) => attributeOf(column, "name").toLowerCase()));
  if (names.size < columns.length || names.has("")) {
    throw new DreError(`Sheet "${sheet}": the headings of table "${name}" must all be different, and not empty.`);
  }
}

export function updateTable(table: XmlElement, changes: Changes, sheet: string): void {
  const cells = attributeOf(table, "ref");
  const firstDataRow = (parseArea(cells)?.first.row ?? 0) + Number(table.attributes.headerRowCount ?? 1);
  table.attributes.ref = changes.shifts.on(sheet).cells(cells, always);
  // This marks a table as empty.
  if (changes.hasChanged(sheet)) table.attributes.insertRow = undefined;
  updateSections(table, changes, { sheet, row: firstDataRow });
}

export function movePivotTable(pivot: XmlElement, shift: RowShift): void {
  const location = childOf(pivot, "location");
  const area = parseArea(attributeOf(location, "ref"));
  const distance = area ? shift.moved(area.first.row) - area.first.row : 0;
  if (!location || !area || distance === 0) return;
  const [first, last] = [area.first, area.last].map((cell) => ({ ...cell, row: cell.row + distance }));
  location.attributes.ref = areaName({ first: first!, last: last! });
}

/** `names` gives the formula that each defined name or table stands for, by its name in lower case. */
export function updatePivotCache(cache: XmlElement, changes: Changes, names: ReadonlyMap<string, string>): void {
  for (const source of [...descendantsOf(cache, "worksheetSource"), ...descendantsOf(cache, "rangeSet")]) {
    const isInAnotherFile = Object.keys(source.attributes).some((name) => name.endsWith(":id"));
    if (isInAnotherFile) continue;
    const sheet = attributeOf(source, "sheet");
    const named = referencesIn(names.get(attributeOf(source, "name").toLowerCase()) ?? "");
    if (source.attributes.ref)
      source.attributes.ref = changes.shifts.on(sheet).cells(attributeOf(source, "ref"), always);
    const sheets = source.attributes.ref ? [sheet] : named.map((reference) => reference.sheet);
    if (sheets.length === 0 || sheets.some((name) => changes.hasChanged(name))) cache.attributes.refreshOnLoad = 1;
  }
}
