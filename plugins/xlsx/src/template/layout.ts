// Where bindings lie on a template's sheet. What needs no result is checked before the run, and the rest during it.
import type { FormatProblem } from "@dre/core/plugin";
import { type Area, areaName, cellName, overlap } from "../addresses.js";
import type { Binding } from "../settings/options.js";
import { mergeHiding } from "./merges.js";

/** The cells that a binding fills before any row is inserted. With no `width` from a result, the fewest that it can. */
export function areaOf({ cell, anchor, header, columns }: Binding, width = columns?.length ?? 1): Area {
  const first = cell ?? anchor ?? { column: 1, row: 1 };
  return { first, last: { column: first.column + width - 1, row: first.row + Number(header ?? false) } };
}

export function overlapProblem(sheet: string, area: Area, taken: readonly Area[]): FormatProblem | undefined {
  const other = taken.find((candidate) => overlap(candidate, area));
  return other && { message: `Sheet "${sheet}": the bindings at ${areaName(other)} and ${areaName(area)} overlap.` };
}

export function mergeProblem(
  sheet: string,
  { cell }: Binding,
  area: Area,
  merges: readonly Area[],
): FormatProblem | undefined {
  const merge = mergeHiding(merges, area);
  if (!merge) return undefined;
  const place = `Sheet "${sheet}": the merged cells ${areaName(merge)}`;
  if (cell) return { message: `${place} would hide ${cellName(cell)}.`, hint: `Bind ${cellName(merge.first)}.` };
  // A query may return an empty column for just this place.
  const message = `${place} show only their first, so they hide part of the table at ${cellName(area.first)}.`;
  return { message, warning: true };
}
