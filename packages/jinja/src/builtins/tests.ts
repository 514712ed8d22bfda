import type { CompareOperator } from "../syntax/nodes.js";
import { areEqual } from "../values/compare.js";
import { numericOf } from "../values/numbers.js";
import { type Operation, operation, table } from "../values/objects.js";
import { arithmetic, comparison } from "../values/operators.js";
import { isSafe, isText } from "../values/text.js";
import { type Context, isMapping, JinjaObject, stringArgument, Undefined, type Value } from "../values/value.js";
import { builtinFilters } from "./filters.js";
import { viaMethod } from "./string-methods.js";

type Test = Operation<Value, boolean>;

const is = (predicate: (value: Value, context: Context) => boolean): Test =>
  operation([], (value, _, context) => predicate(value, context));

const comparing = (operator: CompareOperator): Test =>
  operation(["other"], (value, [other], context) => comparison(operator, value, other, context));

const asking = (method: string) => viaMethod(method) as Test;

const leaves = (value: Value, divisor: Value, rest: Value, context: Context) =>
  areEqual(arithmetic("%", value, divisor, context), rest);

const isIterable = (value: Value) =>
  isText(value) || Array.isArray(value) || (value instanceof JinjaObject && value.sequence !== undefined);

const comparisons: Record<string, CompareOperator> = {
  eq: "==",
  equalto: "==",
  ne: "!=",
  lt: "<",
  lessthan: "<",
  le: "<=",
  gt: ">",
  greaterthan: ">",
  ge: ">=",
  in: "in",
};

export const builtinTests: ReadonlyMap<string, Test> = table<Test>({
  ...Object.fromEntries(
    Object.entries(comparisons).flatMap(([name, operator]) =>
      [name, operator].map((key) => [key, comparing(operator)]),
    ),
  ),
  defined: is((value) => !(value instanceof Undefined)),
  undefined: is((value) => value instanceof Undefined),
  none: is((value) => value === null),
  boolean: is((value) => typeof value === "boolean"),
  true: is((value) => value === true),
  false: is((value) => value === false),
  integer: is((value) => typeof value === "bigint"),
  float: is((value) => typeof value === "number"),
  number: is((value) => numericOf(value) !== undefined),
  string: is(isText),
  mapping: is(isMapping),
  iterable: is(isIterable),
  sequence: is(isIterable),
  callable: is((value) => value instanceof JinjaObject && value.call !== undefined),
  escaped: is(isSafe),
  safe: is(isSafe),
  odd: is((value, context) => leaves(value, 2n, 1n, context)),
  even: is((value, context) => leaves(value, 2n, 0n, context)),
  divisibleby: operation(["num"], (value, [divisor], context) => leaves(value, divisor, 0n, context)),
  sameas: operation(["other"], (value, [other]) => value === other),
  lower: asking("islower"),
  upper: asking("isupper"),
  startingwith: asking("startswith"),
  endingwith: asking("endswith"),
  filter: is((value) => builtinFilters.has(stringArgument(value, "A filter's name"))),
  test: is((value) => builtinTests.has(stringArgument(value, "A test's name"))),
});
