// Formulas as YAML writes them: `={hours}*{rate}` in a row, `=SUM({pay:*})` in the totals row.
import { withPrefixes } from "./prefixes.js";

/** A formula for any row: `texts`, with the row's number plus an offset between each two. */
export interface RowFormula {
  readonly texts: readonly string[];
  readonly rowOffsets: readonly number[];
  readonly isArray?: boolean;
}

const PLACEHOLDER = /\{\{|\}\}|\{([^{}]+)\}|[{}]/g;
const RANGE_MARK = ":*";
/** Stands for a row's number. No formula holds it, as validation refuses control characters. */
const ROW = "\0";
const MAX_FORMULA_LENGTH = 8192;

function substitute(formula: string, address: (placeholder: string) => string): string {
  return formula.slice(1).replace(PLACEHOLDER, (match, name?: string) => (name ? address(name) : match[0]!));
}

/** Why a formula cannot be used, if it cannot. Excel would offer to repair a workbook that held it. */
export function formulaProblem(formula: string, place: "row" | "totals"): string | undefined {
  if (!formula.startsWith("=") || formula.trim() === "=") return "must be a formula that starts with `=`";
  if (formula.length > MAX_FORMULA_LENGTH) return `must be at most ${MAX_FORMULA_LENGTH} characters long`;
  if (/[\0-\x08\x0b\x0c\x0e-\x1f]/.test(formula)) return "must not hold control characters";
  for (const [match, name] of formula.matchAll(PLACEHOLDER)) {
    if (match.length === 1) return "has unbalanced braces; write `{{` and `}}` for literal ones";
    if (name === undefined || name.endsWith(RANGE_MARK) === (place === "totals")) continue;
    return place === "row"
      ? `must not use \`${match}\`, which is for totals; write \`{${name.slice(0, -RANGE_MARK.length)}}\``
      : `must refer to whole columns; write \`{${name}${RANGE_MARK}}\``;
  }
  const code = substitute(formula, () => "A1").replace(/"[^"]*"|'[^']*'/g, "");
  if (code.includes('"')) return "has an unclosed quote";
  let depth = 0;
  for (const [parenthesis] of code.matchAll(/[()]/g)) if ((depth += parenthesis === "(" ? 1 : -1) < 0) break;
  if (depth !== 0) return "has unbalanced parentheses";
  return code.replace(/\{[^}]*\}/g, "").includes(";") ? "must separate arguments with commas" : undefined;
}

/** `moved` may change the addresses that the formula spells out. */
export function rowFormula(
  formula: string,
  lettersOf: (column: string) => string,
  moved: (formula: string) => string,
): RowFormula {
  const texts = withPrefixes(moved(substitute(formula, (name) => lettersOf(name) + ROW))).split(ROW);
  return { texts, rowOffsets: texts.slice(1).map(() => 0) };
}

export function totalsFormula(
  formula: string,
  rangeOf: (column: string) => string,
  moved: (formula: string) => string,
): string {
  return withPrefixes(moved(substitute(formula, (name) => rangeOf(name.slice(0, -RANGE_MARK.length)))));
}
