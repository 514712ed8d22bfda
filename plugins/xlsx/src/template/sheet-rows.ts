// A template sheet's own rows and cells.
import { type Area, type Cell, columnNumber, parseArea } from "../addresses.js";
import { copiedBy } from "../formulas/references.js";
import { attributeOf, childOf, childrenOf, removeChildren, textOf, toXml, type XmlElement } from "../xml.js";
import type { Changes } from "./changes.js";
import { never } from "./row-shift.js";

export interface TemplateRow {
  /** Without its number, or anything else that depends on its place. */
  readonly attributes: XmlElement["attributes"];
  /** By column. */
  readonly cells: Map<number, XmlElement>;
}

/** By row number. A row or cell may leave out its address when it follows the one before. */
export function rowsOf(worksheet: XmlElement): Map<number, TemplateRow> {
  const rows = new Map<number, TemplateRow>();
  let number = 0;
  for (const row of childrenOf(childOf(worksheet, "sheetData"), "row")) {
    const { r, spans: _spans, ...attributes } = row.attributes;
    number = Number(r ?? number + 1);
    let column = 0;
    const cells = new Map<number, XmlElement>();
    for (const cell of childrenOf(row, "c")) {
      column = columnNumber(attributeOf(cell, "r").replace(/\d+$/, "")) || column + 1;
      cells.set(column, cell);
    }
    rows.set(number, { attributes, cells });
  }
  return rows;
}

/** All of a cell's XML that follows its address. */
export function cellRest(cell: XmlElement): string {
  return toXml({ ...cell, attributes: { ...cell.attributes, r: undefined } }).slice("<c".length);
}

/** Points every cell's formula at the moved rows, and drops its stored result, which may now be stale. */
export function updateFormulas(rows: ReadonlyMap<number, TemplateRow>, sheet: string, changes: Changes): void {
  const shared = new Map<string, Cell & { formula: string }>();
  const shift = changes.shifts.on(sheet);
  for (const [row, { cells }] of rows) {
    for (const [column, cell] of cells) {
      const f = childOf(cell, "f");
      if (!f) continue;
      const { attributes } = f;
      let formula = textOf(f);
      // Insertion breaks the rule that shared formulas rest on, so each cell gets its own.
      if (attributes.t === "shared") {
        const group = attributeOf(f, "si");
        if (formula !== "") shared.set(group, { column, row, formula });
        const origin = shared.get(group);
        if (origin) formula = copiedBy(origin.formula, row - origin.row, column - origin.column);
        attributes.t = attributes.si = attributes.ref = undefined;
      }
      f.children = [changes.formula(formula, { sheet, row, isArray: attributes.t === "array" })];
      const spread = parseArea(attributeOf(f, "ref"));
      for (const result of spread ? cellsIn(rows, spread) : [cell]) {
        removeChildren(result, "v", "is");
        result.attributes.t = result.attributes.vm = undefined;
      }
      if (attributes.ref)
        attributes.ref = shift.cells(attributeOf(f, "ref"), ({ end }) => end !== undefined && end.row !== row);
      for (const input of ["r1", "r2"])
        if (attributes[input]) attributes[input] = shift.cells(attributeOf(f, input), never);
    }
  }
}

function* cellsIn(rows: ReadonlyMap<number, TemplateRow>, { first, last }: Area): Generator<XmlElement> {
  for (let row = first.row; row <= last.row; row++) {
    const cells = rows.get(row)?.cells;
    for (let column = first.column; cells && column <= last.column; column++)
      if (cells.has(column)) yield cells.get(column)!;
  }
}

/** A cell's formula, if it is one that Excel would fill down: not part of something that spans several cells. */
export function fillableFormula(cell: XmlElement): { formula: string; isArray: boolean } | undefined {
  const f = childOf(cell, "f");
  if (!f || textOf(f) === "") return undefined;
  const spansCells = new Set(attributeOf(f, "ref").split(":")).size > 1;
  return spansCells ? undefined : { formula: textOf(f), isArray: f.attributes.t === "array" };
}

/** The format that a cell shows: its own, else its row's, else its column's. */
export function formatAt(worksheet: XmlElement, row: TemplateRow, column: number): number {
  const cell = row.cells.get(column);
  if (cell) return Number(attributeOf(cell, "s"));
  if (/^(1|true)$/.test(String(row.attributes.customFormat))) return Number(row.attributes.s ?? 0);
  const span = childrenOf(childOf(worksheet, "cols")).find(
    ({ attributes }) => Number(attributes.min) <= column && column <= Number(attributes.max),
  );
  return Number(attributeOf(span, "style"));
}
