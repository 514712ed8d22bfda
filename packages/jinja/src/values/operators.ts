import { checkTextLength, fail } from "../errors.js";
import type { ArithmeticOperator, CompareOperator } from "../syntax/nodes.js";
import { areEqual, contains, order } from "./compare.js";
import { percentFormat } from "./format.js";
import { calculate, numericOf } from "./numbers.js";
import { isText, joinText, plain } from "./text.js";
import { type Context, defined, describe, mapText, placeholder, Tuple, type Value } from "./value.js";

function repeated(value: Value, times: bigint | boolean, context: Context): Value | undefined {
  const count = Math.max(0, Number(times));
  if (isText(value)) {
    checkTextLength(plain(value).length * count);
    return mapText(value, (text) => text && text.repeat(count));
  }
  const items = value instanceof Tuple ? value.items : value;
  if (!Array.isArray(items)) return undefined;
  context.spend(items.length * count);
  const copies = Array.from({ length: items.length * count }, (_, index): Value => items[index % items.length]);
  return value instanceof Tuple ? new Tuple(copies) : copies;
}

function joined(a: Value, b: Value, context: Context): Value | undefined {
  if (isText(a) && isText(b)) return joinText([a, b], context.escape);
  const concat = (first: readonly Value[], second: readonly Value[]) => {
    // Copying is one fast move, not a step an item: building a list with `+` must stay within the limit.
    context.spend((first.length + second.length) >> 4);
    return first.concat(second);
  };
  if (Array.isArray(a) && Array.isArray(b)) return concat(a, b);
  return a instanceof Tuple && b instanceof Tuple ? new Tuple(concat(a.items, b.items)) : undefined;
}

export function arithmetic(operator: ArithmeticOperator, a: Value, b: Value, context: Context): Value {
  const [x, y] = [numericOf(a), numericOf(b)];
  if (x !== undefined && y !== undefined) return calculate(operator, x, y);
  if (a === placeholder || b === placeholder) return placeholder;
  let result: Value | undefined;
  if (operator === "+") result = joined(a, b, context);
  else if (operator === "%" && isText(a)) result = percentFormat(a, b, context);
  else if (operator === "*" && typeof y === "bigint") result = repeated(a, y, context);
  else if (operator === "*" && typeof x === "bigint") result = repeated(b, x, context);
  return result ?? fail(`Cannot apply ${operator} to ${describe(defined(a))} and ${describe(defined(b))}.`);
}

export function comparison(operator: CompareOperator, a: Value, b: Value, context: Context): boolean {
  if (a === placeholder || b === placeholder) {
    // It counts as 0 beside a number, as the length of an empty result would.
    const other = a === placeholder ? b : a;
    if (numericOf(other) === undefined || operator.endsWith("in")) return operator === "!=" || operator === "not in";
    return a === placeholder ? comparison(operator, 0n, b, context) : comparison(operator, a, 0n, context);
  }
  switch (operator) {
    case "==":
      return areEqual(a, b);
    case "!=":
      return !areEqual(a, b);
    case "in":
      return contains(b, a, context);
    case "not in":
      return !contains(b, a, context);
    case "<":
      return order(a, b) < 0;
    case "<=":
      return order(a, b) <= 0;
    case ">":
      return order(a, b) > 0;
    case ">=":
      return order(a, b) >= 0;
  }
}
