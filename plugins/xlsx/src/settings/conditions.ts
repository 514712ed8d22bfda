import { civilFromDays, parseDate } from "@dre/core/plugin";

/** A `when` in Excel's terms. */
interface Condition {
  readonly operator: string;
  /** One formula, or two for a range. */
  readonly operands: readonly string[];
}

const operators: Record<string, string> = {
  "<": "lessThan",
  "<=": "lessThanOrEqual",
  ">": "greaterThan",
  ">=": "greaterThanOrEqual",
  "=": "equal",
  "==": "equal",
  "<>": "notEqual",
  "!=": "notEqual",
};

/** Reads `< 0`, `>= 5%`, `= Late`, `<> "0"`, `< 2031-01-01`, `> $B$2` or `[not] between 1 and 5`. */
export function parseCondition(when: string): Condition | undefined {
  const [, not, low, high] = /^\s*(not\s+)?between\s+(\S.*?)\s+and\s+(\S.*)$/i.exec(when) ?? [];
  const [, symbol = "", value] = /^\s*([<>=!]+)\s*([^\s<>=!].*)$/.exec(when) ?? [];
  const operator = low ? (not ? "notBetween" : "between") : operators[symbol];
  const operands = (low ? [low, high!] : [value ?? ""]).map((text) => operandOf(text.trim()));
  return operator && operands.every((operand) => operand !== undefined) ? { operator, operands } : undefined;
}

function operandOf(text: string): string | undefined {
  if (/^([+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?%?|true|false|\$[A-Z]{1,3}\$\d+)$/i.test(text)) return text.toUpperCase();
  const days = parseDate(text);
  if (days !== undefined) {
    const { year, month, day } = civilFromDays(days);
    return `DATE(${year},${month},${day})`;
  }
  const quoted = /^"(.*)"$|^'(.*)'$/.exec(text);
  // Anything else without quotes, such as `1,000` or `TODAY()`, was hardly meant as text.
  if (!quoted && !/^\p{L}[\p{L}\p{N} _/-]*$/u.test(text)) return undefined;
  return `"${(quoted?.[1] ?? quoted?.[2] ?? text).replaceAll('"', '""')}"`;
}
