// Pictures, shapes, charts and comment boxes. Their anchors count rows from 0.
import { MAX_ROWS } from "../addresses.js";
import { referencesIn } from "../formulas/references.js";
import { childOf, childrenOf, descendantsOf, localName, removeChildren, textOf, type XmlElement } from "../xml.js";
import type { Changes } from "./changes.js";
import { always, type Grows, never, type RowShift } from "./row-shift.js";

function distanceMoved(shift: RowShift, rowFromZero: number): number {
  return shift.moved(rowFromZero + 1) - (rowFromZero + 1);
}

/** With `stretches`, an object that spans the insertion grows, as "Move and size with cells" asks. */
export function moveAnchor(anchor: XmlElement, shift: RowShift, stretches: boolean): void {
  const [from, to] = [childOf(anchor, "from"), childOf(anchor, "to")];
  const rowOf = (corner: XmlElement | undefined) => Number(textOf(childOf(corner, "row")));
  const top = distanceMoved(shift, rowOf(from));
  // With no offset, the object ends on the row above.
  const lastRow = rowOf(to) - Number(textOf(childOf(to, "rowOff")) === "0");
  const bottom = stretches ? Math.max(top, distanceMoved(shift, lastRow)) : top;
  const move = (corner: XmlElement | undefined, distance: number) => {
    for (const row of childrenOf(corner, "row"))
      row.children = [String(Math.min(MAX_ROWS - 1, rowOf(corner) + distance))];
  };
  move(from, top);
  move(to, bottom);
}

export function updateDrawing(drawing: XmlElement, changes: Changes, sheet: string): void {
  const shift = changes.shifts.on(sheet);
  for (const anchor of [...descendantsOf(drawing, "twoCellAnchor"), ...descendantsOf(drawing, "oneCellAnchor")]) {
    const { editAs = "twoCell" } = anchor.attributes;
    if (editAs !== "absolute") moveAnchor(anchor, shift, editAs === "twoCell");
  }
  for (const shape of descendantsOf(drawing, "sp")) changes.updateAttributes(shape, ["textlink"], { sheet });
}

/** Comment boxes and form controls. This part is edited as text, since Excel does not keep it well-formed. */
export function updatedVml(vml: string, changes: Changes, sheet: string): string {
  const shift = changes.shifts.on(sheet);
  return vml.replace(/<(\w+:)?ClientData\b.*?<\/\1ClientData>/gs, (data) => {
    const corners = /Anchor>([^<]*)</.exec(data)?.[1]?.split(",").map(Number) ?? [];
    const row = Number(/[:<]Row>\s*(\d+)/.exec(data)?.[1] ?? corners[2] ?? 0);
    const distance = distanceMoved(shift, row);
    const movedCorners = corners.map((value, index) => (index === 2 || index === 6 ? value + distance : value));
    const linked = data.replace(/(?<=<(?:\w+:)?Fmla(Link|Range)>)[^<]+/g, (cells, kind) =>
      changes.formula(cells, { sheet, isRange: kind === "Range" }),
    );
    if (distance === 0) return linked;
    return linked
      .replace(/(?<=<(?:\w+:)?Row>)[^<]+/, String(row + distance))
      .replace(/(?<=<(?:\w+:)?Anchor>)[^<]+/, movedCorners.join(", "));
  });
}

const POINT_LISTS = new Set([
  "cat",
  "val",
  "xVal",
  "yVal",
  "bubbleSize",
  "plus",
  "minus",
  "numDim",
  "strDim",
  "datalabelsRange",
]);

/** Excel stores a one-row series as a single cell, so that grows too. A series that runs across the row does not. */
const seriesGrows: Grows = ({ start, end = start }) => start.column === end.column || start.row !== end.row;

/** Moves a chart's ranges, and drops its copies of values that may have changed. */
export function updateChart(node: XmlElement, changes: Changes, inPoints = false): void {
  const isPoints = inPoints || POINT_LISTS.has(localName(node));
  const f = childOf(node, "f");
  if (f) {
    const references = referencesIn(textOf(f));
    const isLevels = localName(node) === "multiLvlStrRef";
    changes.update(f, { isRange: isPoints }, isLevels ? always : isPoints ? seriesGrows : never);
    // With no references it is a defined name, which could point anywhere.
    if (references.length === 0 || references.some(({ sheet }) => changes.hasChanged(sheet))) {
      removeChildren(node, "numCache", "strCache", "multiLvlStrCache");
    }
  }
  for (const child of childrenOf(node)) updateChart(child, changes, isPoints);
}
