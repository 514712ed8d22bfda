// Tells where a formula takes a range. Over a table of one row, Excel writes that range as a cell: `SUM(C6)`.
import { BRACKETS, type Span } from "./references.js";

/** How a formula's own result is used. */
export interface Evaluation {
  /** It stands for a range, as a chart's series and a validation's list do. */
  readonly isRange?: boolean;
  /** It is an array formula. */
  readonly isArray?: boolean;
}

/** By the argument's position, from 0. */
type TakesRange = (argument: number) => boolean;

const FUNCTIONS: [names: string, takesRange: TakesRange][] = [
  [
    `SUM SUMSQ SUMPRODUCT PRODUCT AVERAGE AVERAGEA COUNT COUNTA COUNTBLANK MIN MINA MAX MAXA MEDIAN MODE MODE.SNGL
    STDEV STDEV.S STDEV.P STDEVP VAR VAR.S VAR.P VARP AVEDEV GEOMEAN HARMEAN CORREL SLOPE INTERCEPT ROWS`,
    () => true,
  ],
  [
    "LARGE SMALL PERCENTILE PERCENTILE.INC PERCENTILE.EXC QUARTILE QUARTILE.INC QUARTILE.EXC TRIMMEAN IRR",
    (argument) => argument === 0,
  ],
  ["INDEX UNIQUE SORT", (argument) => argument === 0],
  ["RANK RANK.EQ RANK.AVG MATCH XMATCH VLOOKUP", (argument) => argument === 1],
  ["XLOOKUP LOOKUP", (argument) => argument === 1 || argument === 2],
  ["XIRR FILTER", (argument) => argument < 2],
  ["SUBTOTAL NPV XNPV", (argument) => argument >= 1],
  ["AGGREGATE TEXTJOIN", (argument) => argument >= 2],
  ["SUMIF AVERAGEIF COUNTIF COUNTIFS", (argument) => argument % 2 === 0],
  ["SUMIFS AVERAGEIFS MINIFS MAXIFS", (argument) => argument === 0 || argument % 2 === 1],
];
const RANGE_ARGUMENTS = new Map(
  FUNCTIONS.flatMap(([names, takesRange]) => names.split(/\s+/).map((name) => [name, takesRange] as const)),
);

/** Quoted text, a table's columns, a word with any parenthesis that it opens, or punctuation. */
const TOKEN = new RegExp(String.raw`"[^"]*"|'[^']*'|${BRACKETS}|(?:_xl\w+\.)*([\w.]+)\(?|[(){},:]`, "g");

interface Call {
  /** Empty for plain parentheses and array constants. */
  readonly name: string;
  argument: number;
  holdsRange: boolean;
}

/** The calls that enclose an offset, outermost first, each with the argument that the offset lies in. */
function callsAround(formula: string, offset: number): Call[] {
  const open: Call[] = [];
  let around: Call[] | undefined;
  for (const { 0: token, 1: word = "", index } of formula.matchAll(TOKEN)) {
    if (index >= offset) around ??= [...open];
    if (token === "{" || token.endsWith("(")) open.push({ name: word.toUpperCase(), argument: 0, holdsRange: false });
    else if (token === ")" || token === "}") open.pop();
    else if (token === ":") for (const call of open) call.holdsRange = true;
    else if (token === "," && !around && open.length > 0) open.at(-1)!.argument++;
  }
  return around ?? [];
}

const takesRange = (call: Call | undefined) => (call && RANGE_ARGUMENTS.get(call.name)?.(call.argument)) ?? false;

/** Whether the cell or name at `span` stands where a range is meant. */
export function standsForRange(formula: string, { from, to }: Span, { isRange, isArray }: Evaluation): boolean {
  const [before, after] = [formula.slice(0, from).trimEnd(), formula.slice(to).trimStart()];
  if (before === "" && after === "") return isRange ?? false;
  const calls = callsAround(formula, from);
  if (/[(,]$/.test(before) && /^[,)]/.test(after) && takesRange(calls.at(-1))) return true;
  // `SUMPRODUCT(C6*D6)` works row by row. Beside a range, as in `SUMPRODUCT(C6:C6*H6)`, a cell is meant as one value.
  const rowByRow = calls.find((call) => (isArray ? takesRange(call) : call.name === "SUMPRODUCT"));
  return rowByRow !== undefined && !rowByRow.holdsRange;
}
