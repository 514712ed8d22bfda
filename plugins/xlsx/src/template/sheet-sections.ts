// Moves what a sheet says about its cells outside its rows: merges, rules, filters, links, breaks and sparklines.
import { cellName, parseCell } from "../addresses.js";
import { copiedBy, referencesIn } from "../formulas/references.js";
import {
  attributeOf,
  childOf,
  childrenOf,
  copyOf,
  localName,
  textOf,
  toXml,
  type XmlElement,
  type XmlNode,
} from "../xml.js";
import type { Changes } from "./changes.js";
import { moveAnchor } from "./drawings.js";
import { updateMerges } from "./merges.js";
import { always, type FormulaHome, never } from "./row-shift.js";

/** Also serves a table's part, which has filters and formulas of the same forms. */
export function updateSections(parent: XmlElement, changes: Changes, home: FormulaHome & { sheet: string }): void {
  const shift = changes.shifts.on(home.sheet);
  for (const node of childrenOf(parent)) {
    const { attributes } = node;
    // A rule's formulas are written for the first of the cells that it covers.
    const covered = attributeOf(node, "sqref") || textOf(childOf(node, "sqref"));
    const isList = attributes.type === "list";
    const nodeHome = covered ? { sheet: home.sheet, row: referencesIn(covered)[0]?.start.row, isRange: isList } : home;
    switch (localName(node)) {
      case "sheetData":
      case "sheetViews":
        continue;
      case "mergeCells":
        updateMerges(node, shift);
        continue;
      case "sparklines":
        node.children = childrenOf(node).flatMap((sparkline) => sparklinesFrom(sparkline, changes, home.sheet));
        continue;
      case "autoFilter":
      case "sortState":
      case "sortCondition":
        if (attributes.ref) attributes.ref = shift.cells(attributeOf(node, "ref"), always);
        break;
      case "hyperlink":
        attributes.ref = shift.cells(attributeOf(node, "ref"), never);
        changes.updateAttributes(node, ["location"], { sheet: home.sheet });
        break;
      case "cfvo":
        changes.updateAttributes(node, ["val"], home);
        break;
      case "rowBreaks":
        for (const { attributes: pageBreak } of childrenOf(node)) pageBreak.id = shift.end(Number(pageBreak.id ?? 0));
        break;
      case "anchor":
        moveAnchor(node, shift, /^(1|true)$/.test(attributeOf(node, "sizeWithCells")));
        break;
      case "sqref":
        node.children = [shift.cells(textOf(node), always)];
        break;
      case "f":
      case "formula":
      case "formula1":
      case "formula2":
      case "calculatedColumnFormula":
        if (childrenOf(node).length === 0) changes.update(node, home);
        break;
      case "totalsRowFormula":
        changes.update(node, { sheet: home.sheet });
        break;
    }
    if (attributes.sqref) attributes.sqref = shift.cells(covered, always);
    updateSections(node, changes, nodeHome);
  }
}

/** A sparkline lives in one cell, so one on a block row is filled down like a formula. */
function sparklinesFrom(sparkline: XmlElement, changes: Changes, sheet: string): XmlNode[] {
  const shift = changes.shifts.on(sheet);
  const cell = parseCell(textOf(childOf(sparkline, "sqref")));
  if (!cell) return [sparkline];
  const data = changes.formula(textOf(childOf(sparkline, "f")), { sheet, row: cell.row, isRange: true });
  return Array.from({ length: shift.insertedBelow(cell.row) + 1 }, (_, down) => {
    const copy = copyOf(sparkline);
    for (const f of childrenOf(copy, "f")) f.children = [copiedBy(data, down, 0)];
    childOf(copy, "sqref")!.children = [cellName({ ...cell, row: shift.moved(cell.row) + down })];
    return { xml: toXml(copy) };
  });
}
