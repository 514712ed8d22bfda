import { standsForRange } from "../formulas/range-arguments.js";
import { BRACKETS, usesOfName } from "../formulas/references.js";
import { attributeOf, textOf, type XmlElement } from "../xml.js";
import { type FormulaHome, type Grows, Shifts } from "./row-shift.js";

const TABLE_REFERENCE = new RegExp(String.raw`"[^"]*"|'(?:[^']|'')*'|([\p{L}\p{N}_.\\]*)(${BRACKETS})`, "gu");
const COLUMN_NAME = /\[((?:'.|[^[\]'])*)\]/g;

/** What filling does to a template, for everything that refers to its cells. */
export class Changes {
  readonly shifts = new Shifts();
  /** New column names by old, for each table whose header was overwritten. Keys are in lower case. */
  private readonly renamed = new Map<string, Map<string, string>>();
  private readonly changedSheets = new Set<string>();
  private readonly seen: { formula: string; home: FormulaHome }[] = [];

  /** Notes that a sheet's values may differ from the template's. */
  markChanged(sheet: string): void {
    this.changedSheets.add(sheet.toLowerCase());
  }

  hasChanged(sheet: string | undefined): boolean {
    return sheet !== undefined && this.changedSheets.has(sheet.toLowerCase());
  }

  renameColumn(table: string, from: string, to: string): void {
    const key = table.toLowerCase();
    this.renamed.set(key, (this.renamed.get(key) ?? new Map<string, string>()).set(from.toLowerCase(), to));
  }

  formula(formula: string, home: FormulaHome = {}, grows?: Grows): string {
    this.seen.push({ formula, home });
    const shifted = this.shifts.formula(formula, home, grows);
    return this.renamed.size === 0 ? shifted : this.withNewNames(shifted);
  }

  /** Updates an element whose text is a formula. */
  update(node: XmlElement, home?: FormulaHome, grows?: Grows): void {
    node.children = [this.formula(textOf(node), home, grows)];
  }

  /** Updates those of an element's attributes that are present, each being a formula. */
  updateAttributes(node: XmlElement, names: readonly string[], home?: FormulaHome): void {
    for (const name of names) {
      const formula = node.attributes[name];
      if (typeof formula === "string") node.attributes[name] = this.formula(formula, home);
    }
  }

  /** Comes after all other formulas, since a name for one cell grows only if one of them uses it as a range. */
  updateNames(definitions: readonly XmlElement[]): void {
    const users = [...this.seen, ...definitions.map((definition) => ({ formula: textOf(definition), home: {} }))];
    const isUsedAsRange = (name: string) =>
      users.some(({ formula, home }) => usesOfName(formula, name).some((span) => standsForRange(formula, span, home)));
    for (const definition of definitions) {
      const formula = textOf(definition);
      const couldGrow = this.shifts.formula(formula, { isRange: true }) !== this.shifts.formula(formula);
      this.update(definition, { isRange: couldGrow && isUsedAsRange(attributeOf(definition, "name")) });
    }
  }

  private withNewNames(formula: string): string {
    return formula.replace(TABLE_REFERENCE, (token, table: string | undefined, columns: string) => {
      // Inside its table, a column needs no table name.
      const tables = table === "" ? [...this.renamed.values()] : [this.renamed.get(table?.toLowerCase() ?? "")];
      if (table === undefined) return token;
      const renamed = columns.replace(COLUMN_NAME, (column, name: string) => {
        const old = name.replace(/'(.)/g, "$1").toLowerCase();
        const to = tables.find((names) => names?.has(old))?.get(old);
        return to === undefined ? column : `[${to.replace(/['#@[\]]/g, "'$&")}]`;
      });
      return table + renamed;
    });
  }
}
