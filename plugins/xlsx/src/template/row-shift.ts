// Where rows, and everything that points at them, end up once blocks have made room for their data.
import { MAX_ROWS } from "../addresses.js";
import { type Evaluation, standsForRange } from "../formulas/range-arguments.js";
import { cellsText, type Reference, replaceReferences } from "../formulas/references.js";

/** Decides whether a reference that ends on a block row takes in the rows inserted under it. */
export type Grows = (reference: Reference) => boolean;

export const never: Grows = () => false;
export const always: Grows = () => true;

/** The insertions on one sheet. All rows given to it are the template's, counted from 1. */
export class RowShift {
  private readonly inserted = new Map<number, number>();

  /** Blocks on one row share their inserted rows, so the longest decides. */
  insertBelow(row: number, count: number): void {
    if (count > this.insertedBelow(row)) this.inserted.set(row, count);
  }

  insertedBelow(row: number): number {
    return this.inserted.get(row) ?? 0;
  }

  moved(row: number): number {
    let moved = row;
    for (const [blockRow, count] of this.inserted) if (blockRow < row) moved += count;
    return moved;
  }

  /** The last of the rows that this one has become. */
  end(row: number): number {
    return this.moved(row) + this.insertedBelow(row);
  }

  /** The reference's new cells, or undefined when they are the same. */
  apply(reference: Reference, grows: Grows): string | undefined {
    const { start, end = start } = reference;
    if (start.row === undefined || end.row === undefined) return undefined;
    const first = this.moved(start.row);
    const endsOnBlock = end.row >= start.row && this.inserted.has(end.row);
    const last = endsOnBlock && grows(reference) ? this.end(end.row) : this.moved(end.row);
    if (first === start.row && last === end.row) return undefined;
    const newEnd = reference.end || last !== first ? { ...end, row: Math.min(last, MAX_ROWS) } : undefined;
    return cellsText({ ...reference, start: { ...start, row: first }, end: newEnd });
  }

  /** Cells of this sheet, such as `B2 C7:D7`. Those pushed off it are left out. */
  cells(list: string, grows: Grows): string {
    const moved = replaceReferences(list, (reference) => this.apply(reference, grows));
    return moved.replace(/ ?#REF!/g, "").trim();
  }
}

/** Where a formula lives. */
export interface FormulaHome extends Evaluation {
  readonly sheet?: string | undefined;
  readonly row?: number | undefined;
}

/** The insertions on every sheet. */
export class Shifts {
  private readonly bySheet = new Map<string, RowShift>();

  on(sheet: string): RowShift {
    const key = sheet.toLowerCase();
    let shift = this.bySheet.get(key);
    if (!shift) this.bySheet.set(key, (shift = new RowShift()));
    return shift;
  }

  /**
   * By default a range grows, and so does a single cell that stands for one. On the block row itself, a range that
   * ends there without a `$` means "up to this row", and is left for the fill-down to advance.
   */
  formula(formula: string, home: FormulaHome = {}, grows?: Grows): string {
    return replaceReferences(formula, (reference, span) => {
      const { sheet = home.sheet, start, end = start } = reference;
      if (sheet === undefined) return undefined;
      const shift = this.on(sheet);
      const endsAtHome = home.sheet !== undefined && shift === this.on(home.sheet) && end.row === home.row;
      const isRange = () => reference.end !== undefined || standsForRange(formula, span, home);
      return shift.apply(reference, grows ?? (() => (end.fixedRow || !endsAtHome) && isRange()));
    });
  }
}
