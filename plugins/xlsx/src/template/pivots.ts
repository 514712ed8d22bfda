// Pivot tables, and the caches of their source data.
import { areaName, parseArea } from "../addresses.js";
import { referencesIn } from "../formulas/references.js";
import { attributeOf, childOf, descendantsOf, type XmlElement } from "../xml.js";
import type { Changes } from "./changes.js";
import { always, type RowShift } from "./row-shift.js";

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
