// A template's merged cells.
import { type Area, areaName, MAX_ROWS, overlap, parseArea } from "../addresses.js";
import { attributeOf, childOf, childrenOf, type XmlElement } from "../xml.js";
import type { RowShift } from "./row-shift.js";

function areasOf(list: XmlElement | undefined): Area[] {
  return childrenOf(list).flatMap((merge) => parseArea(attributeOf(merge, "ref")) ?? []);
}

export function mergesOf(worksheet: XmlElement): Area[] {
  return areasOf(childOf(worksheet, "mergeCells"));
}

/** Merged cells show only the first of them. Finds those that would hide a part of `area`. */
export function mergeHiding(merges: readonly Area[], area: Area): Area | undefined {
  return merges.find(
    (merge) =>
      overlap(merge, area) &&
      (Math.min(merge.last.column, area.last.column) > merge.first.column ||
        Math.min(merge.last.row, area.last.row) > merge.first.row),
  );
}

/** Cells merged across a block row are merged on each inserted row too. */
export function updateMerges(list: XmlElement, shift: RowShift): void {
  let xml = "";
  let count = 0;
  for (const { first, last } of areasOf(list)) {
    const copies = first.row === last.row ? shift.insertedBelow(first.row) : 0;
    for (let copy = 0; copy <= copies; copy++, count++) {
      const moved = (cell: typeof first) => ({ ...cell, row: Math.min(MAX_ROWS, shift.moved(cell.row) + copy) });
      xml += `<mergeCell ref="${areaName({ first: moved(first), last: moved(last) })}"/>`;
    }
  }
  list.children = [{ xml }];
  list.attributes.count = count;
}
