// Excel's tables.
import { DreError } from "@dre/core/plugin";
import { parseArea } from "../addresses.js";
import { attributeOf, childOf, childrenOf, officeEscape, type XmlElement } from "../xml.js";
import type { SheetFill } from "./bindings.js";
import type { Changes } from "./changes.js";
import { always } from "./row-shift.js";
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
