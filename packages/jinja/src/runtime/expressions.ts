import { getAttribute, getItem, getSlice, methodOf } from "../builtins/access.js";
import { builtinTests } from "../builtins/tests.js";
import { fail, TemplateError } from "../errors.js";
import { after, firstResult, type Maybe, mapInOrder } from "../maybe.js";
import type { Arguments, Expression, FilterUse } from "../syntax/nodes.js";
import { negate, numericOf } from "../values/numbers.js";
import { Dict, Namespace, NO_NAMED_ARGUMENTS } from "../values/objects.js";
import { arithmetic, comparison } from "../values/operators.js";
import { joinText } from "../values/text.js";
import {
  type CallArguments,
  defined,
  describe,
  entriesOf,
  isTruthy,
  JinjaObject,
  listOf,
  placeholder,
  stringArgument,
  Tuple,
  Undefined,
  type Value,
} from "../values/value.js";
import type { Evaluate, Frame, Runtime } from "./frame.js";
import type { Outline } from "./outline.js";

type Of<Type> = Expression & { typename: Type };

const NO_ARGUMENTS: CallArguments = { positional: [], named: NO_NAMED_ARGUMENTS };
const NOTHING = new Undefined();

function unary(evaluate: Evaluate, apply: (value: Value, frame: Frame) => Maybe<Value>): Evaluate {
  return (frame) => {
    const value = evaluate(frame);
    return value instanceof Promise ? value.then((ready) => apply(ready, frame)) : apply(value, frame);
  };
}

function binary(
  left: Evaluate,
  right: Evaluate,
  apply: (a: Value, b: Value, runtime: Runtime) => Maybe<Value>,
): Evaluate {
  return unary(left, (a, frame) => after(right(frame), (b) => apply(a, b, frame.runtime)));
}

function many(
  nodes: readonly Expression[],
  outline: Outline,
  apply: (values: Value[], runtime: Runtime) => Value,
): Evaluate {
  const evaluate = compileAll(nodes, outline);
  return (frame) => after(evaluate(frame), (values) => apply(values, frame.runtime));
}

/** Turns a node into a closure, noting in `outline` what it refers to. */
export function compileExpression(node: Expression, outline: Outline): Evaluate {
  const compile = (child: Expression) => compileExpression(child, outline);
  const path = pathOf(node);
  if (path) outline.paths.push({ path, line: node.lineno });

  switch (node.typename) {
    case "Literal":
      return () => node.value;
    case "Symbol":
      return ({ scope, runtime }) => {
        const value = scope.get(node.value);
        return value === undefined ? new Undefined(() => runtime.unknownName(node.value)) : value;
      };
    case "List":
      return many(node.items, outline, (items) => items);
    case "Tuple":
      return many(node.items, outline, (items) => new Tuple(items));
    case "Dict":
      return many(node.entries.flat(), outline, (parts) =>
        parts.some((part, index) => index % 2 === 0 && part === placeholder)
          ? placeholder
          : new Dict(node.entries.map((_, index) => [parts[index * 2]!, parts[index * 2 + 1]!])),
      );
    case "Concat":
      return many(node.items, outline, (items, runtime) =>
        items.includes(placeholder)
          ? placeholder
          : joinText(
              items.map((item) => runtime.text(item)),
              runtime.escape,
            ),
      );
    case "Attribute":
      return unary(compile(node.target), (target) => getAttribute(target, node.name));
    case "Item":
      return binary(compile(node.target), compile(node.key), (target, key, runtime) =>
        after(getItem(target, key), (item) => (runtime.speculating && item instanceof Undefined ? placeholder : item)),
      );
    case "Slice":
      return many([node.target, ...node.bounds], outline, ([target = null, ...bounds], runtime) =>
        getSlice(target, bounds, runtime),
      );
    case "Call": {
      const call = compileCall(node.target, node.args, outline);
      return (frame) => call(frame);
    }
    case "Filter":
      return unary(compile(node.target), compileFilter(node.use, outline));
    case "Test":
      return unary(compile(node.target), compileTest(node.use, outline));
    case "Not":
      return unary(compile(node.target), (value) => !isTruthy(value));
    case "Negate":
    case "Plus":
      return unary(compile(node.target), (value) => signed(value, node.typename === "Negate"));
    case "And":
    case "Or": {
      const right = compile(node.right);
      const stopsOn = node.typename === "Or";
      return unary(compile(node.left), (left, frame) => (isTruthy(left) === stopsOn ? left : right(frame)));
    }
    case "Arithmetic":
      return binary(compile(node.left), compile(node.right), (a, b, runtime) => {
        const dividesByUnknown = runtime.speculating && b === 0n && /[/%]/.test(node.operator);
        return dividesByUnknown ? placeholder : arithmetic(node.operator, a, b, runtime);
      });
    case "Compare":
      return unary(compile(node.first), compileComparisons(node, outline));
    case "Conditional": {
      const [yes, no] = [compile(node.yes), node.no ? compile(node.no) : () => NOTHING];
      return unary(compile(node.test), (test, frame) => (isTruthy(test) ? yes(frame) : no(frame)));
    }
  }
}

export function compileAll(nodes: readonly Expression[], outline: Outline): (frame: Frame) => Maybe<Value[]> {
  const evaluators = nodes.map((node) => compileExpression(node, outline));
  return (frame) => mapInOrder(evaluators, (evaluate) => evaluate(frame));
}

function pathOf(node: Expression): string[] | undefined {
  if (node.typename === "Symbol") return [node.value];
  if (node.typename !== "Attribute" && node.typename !== "Item") return undefined;
  const step = node.typename === "Attribute" ? node.name : node.key.typename === "Literal" && node.key.value;
  const start = typeof step === "string" ? pathOf(node.target) : undefined;
  return start?.concat(step as string);
}

function signed(value: Value, negative: boolean): Value {
  if (value === placeholder) return value;
  const number = numericOf(value) ?? fail(`Cannot put a sign before ${describe(defined(value))}.`);
  return negative ? negate(number) : number;
}

function compileComparisons({ rest }: Of<"Compare">, outline: Outline): (first: Value, frame: Frame) => Maybe<Value> {
  const operands = rest.map(([, operand]) => compileExpression(operand, outline));
  return (first, frame) => {
    let left = first;
    const failure = firstResult(rest.length, (index) =>
      after(operands[index]!(frame), (right) => {
        const holds = comparison(rest[index]![0], left, right, frame.runtime);
        left = right;
        return holds ? undefined : false;
      }),
    );
    return after(failure, (result) => result ?? true);
  };
}

function compileArguments(args: Arguments, outline: Outline): (frame: Frame) => Maybe<CallArguments> {
  const { positional, named, spread, spreadNamed } = args;
  const nodes = [...positional, ...named.map(([, value]) => value), spread, spreadNamed].filter(
    (node) => node !== undefined,
  );
  if (nodes.length === 0) return () => NO_ARGUMENTS;
  const evaluate = compileAll(nodes, outline);
  const arrange = (values: Value[], runtime: Runtime): CallArguments => {
    if (values.length === positional.length) return { positional: values, named: NO_NAMED_ARGUMENTS };
    const extraNamed = spreadNamed ? entriesOf(values.pop()!) : [];
    const extra = spread ? listOf(values.pop()!, runtime) : [];
    const byName = new Map(values.splice(positional.length).map((value, index) => [named[index]![0], value]));
    for (const [name, value] of extraNamed) byName.set(stringArgument(name, "An argument's name"), value);
    return { positional: values.concat(extra), named: byName };
  };
  return (frame) => after(evaluate(frame), (values) => arrange(values, frame.runtime));
}

export function compileCall(
  target: Expression,
  args: Arguments,
  outline: Outline,
): (frame: Frame, caller?: Value) => Maybe<Value> {
  if (target.typename === "Symbol") {
    const given = [...args.positional, ...args.named.map(([, node]) => node)];
    const literals = given.map((node) => (node.typename === "Literal" ? node.value : undefined));
    outline.calls.push({ name: target.value, literals, line: target.lineno });
  }
  const findCallee = compileCallee(target, outline);
  const evaluateArguments = compileArguments(args, outline);
  return (frame, caller) =>
    after(findCallee(frame), (callee) =>
      after(evaluateArguments(frame), ({ positional, named }) => {
        if (!(callee instanceof JinjaObject && callee.call)) return fail(`Cannot call ${describe(defined(callee))}.`);
        frame.runtime.spend(1);
        const all = caller === undefined ? named : new Map([...named, ["caller", caller]]);
        const result = callee.call({ positional, named: all }, frame.runtime);
        if (result === placeholder) frame.runtime.speculating = true;
        return result;
      }),
    );
}

/** In a call a method comes first, so `map.items()` works on a map that has the key `items`. */
function compileCallee(node: Expression, outline: Outline): Evaluate {
  if (node.typename !== "Attribute") return compileExpression(node, outline);
  const owner = compileExpression(node.target, outline);
  const path = pathOf(node);
  if (path) outline.paths.push({ path, line: node.lineno });
  return (frame) => after(owner(frame), (target) => methodOf(target, node.name) ?? getAttribute(target, node.name));
}

export function compileFilter(
  { name, args, lineno }: FilterUse,
  outline: Outline,
): (value: Value, frame: Frame) => Maybe<Value> {
  outline.filters.push({ name, line: lineno });
  const evaluateArguments = compileArguments(args, outline);
  return (value, frame) => after(evaluateArguments(frame), (ready) => frame.runtime.filter(name, value, ready));
}

function compileTest(
  { name, args, lineno }: FilterUse,
  outline: Outline,
): (value: Value, frame: Frame) => Maybe<Value> {
  if (!builtinTests.has(name))
    throw new TemplateError(`There is no test "${name}".`, "syntax", { file: outline.file, line: lineno });
  const evaluateArguments = compileArguments(args, outline);
  return (value, frame) => after(evaluateArguments(frame), (ready) => frame.runtime.test(name, value, ready));
}

/** Compiles the left side of `set`, `for` or `with`. */
export function compileAssignment(target: Expression, outline: Outline): (frame: Frame, value: Value) => undefined {
  if (target.typename === "Symbol") {
    outline.assigned.add(target.value);
    return ({ scope }, value) => void scope.values.set(target.value, value);
  }
  if (target.typename === "Attribute") {
    const owner = compileExpression(target.target, outline);
    return (frame, value) => {
      const namespace = owner(frame);
      if (!(namespace instanceof Namespace)) return fail("Only the attributes of a namespace() can be assigned.");
      namespace.values.set(target.name, value);
    };
  }
  const parts = (target as Of<"Tuple">).items.map((item) => compileAssignment(item, outline));
  return (frame, value) => {
    const items = value === placeholder ? parts.map(() => value) : listOf(value, frame.runtime);
    if (items.length !== parts.length) fail(`Cannot unpack ${items.length} values into ${parts.length} names.`);
    for (const [index, assign] of parts.entries()) assign(frame, items[index]!);
  };
}
