import { fail } from "../errors.js";
import { areEqual, order } from "../values/compare.js";
import { Dict, type Operation, operation, table } from "../values/objects.js";
import { repr } from "../values/print.js";
import { plain } from "../values/text.js";
import {
  type CallArguments,
  type Context,
  entriesOf,
  integerArgument,
  isTruthy,
  JinjaObject,
  listOf,
  Tuple,
  type Value,
} from "../values/value.js";

function changing<Subject extends object>(method: Operation<Subject, Value | void>): Operation<Subject> {
  return (subject, args, context, name) => {
    if (Object.isFrozen(subject))
      fail(`This value is frozen, so ${name} cannot change it. Copy it with list() or dict().`);
    return method(subject, args, context, name) ?? null;
  };
}

function indexIn(items: readonly Value[], item: Value, context: Context): number {
  context.spend(items.length);
  const index = items.findIndex((candidate) => areEqual(candidate, item));
  return index < 0 ? fail(`${plain(repr(item))} is not in the list.`) : index;
}

/** Stable in both directions, as Python's is. */
export function sortedBy<T>(items: readonly T[], keyOf: (item: T) => Value, reverse: boolean): T[] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => (reverse ? order(b.key, a.key) : order(a.key, b.key))).map(({ item }) => item);
}

export const sequenceMethods = table<Operation<readonly Value[]>>({
  index: operation(["value"], (items: readonly Value[], [item], context) => BigInt(indexIn(items, item, context))),
  count: operation(["value"], (items: readonly Value[], [item]) =>
    BigInt(items.filter((one) => areEqual(one, item)).length),
  ),
});

export const listMethods = table<Operation<Value[]>>({
  ...Object.fromEntries(sequenceMethods),
  copy: operation([], (list: Value[], _, context) => listOf(list, context)),
  append: changing(operation(["value"], (list: Value[], [item]) => void list.push(item))),
  extend: changing(
    operation(["items"], (list: Value[], [items], context) => {
      for (const item of listOf(items, context)) list.push(item);
    }),
  ),
  insert: changing(
    operation(
      ["index", "value"],
      (list: Value[], [index, item]) => void list.splice(integerArgument(index, "index"), 0, item),
    ),
  ),
  pop: changing(
    operation(["index?"], (list: Value[], [index = -1n]) => {
      const at = integerArgument(index, "index");
      return list.at(at) === undefined ? fail("The list has no such item to pop.") : list.splice(at, 1)[0];
    }),
  ),
  remove: changing(
    operation(["value"], (list: Value[], [item], context) => void list.splice(indexIn(list, item, context), 1)),
  ),
  clear: changing(operation([], (list: Value[]) => void list.splice(0))),
  reverse: changing(operation([], (list: Value[]) => void list.reverse())),
  sort: changing(
    operation(["reverse?"], (list: Value[], [reverse = false], context) => {
      context.spend(list.length);
      for (const [index, item] of sortedBy(list, (value) => value, isTruthy(reverse)).entries()) list[index] = item;
    }),
  ),
});

/** The entries that `dict(...)`, `namespace(...)` and `update(...)` take: a map or pairs, then named arguments. */
export function entriesFromArguments(
  { positional, named }: CallArguments,
  context: Context,
): (readonly [Value, Value])[] {
  if (positional.length > 1) fail("Expected at most one map or list of pairs.");
  const [source = []] = positional;
  const pairOf = (item: Value) => {
    const pair = listOf(item, context);
    return pair.length === 2 ? (pair as [Value, Value]) : fail("Expected pairs of a key and a value.");
  };
  const entries =
    source instanceof JinjaObject && source.entries ? source.entries() : listOf(source, context).map(pairOf);
  context.spend(entries.length);
  return [...entries, ...named];
}

export const pairsOf = (map: Value): Value[] => entriesOf(map).map((entry) => new Tuple(entry));

export const mappingMethods = table<Operation<JinjaObject>>({
  keys: operation([], (map: JinjaObject) => entriesOf(map).map(([key]) => key)),
  values: operation([], (map: JinjaObject) => entriesOf(map).map(([, value]) => value)),
  items: operation([], pairsOf),
  get: operation(["key", "default?"], (map: JinjaObject, [key, fallback = null]) => {
    const value = map.item?.(key);
    return value === undefined ? fallback : value;
  }),
});

export const dictMethods = table<Operation<Dict>>({
  ...Object.fromEntries(mappingMethods),
  copy: operation([], (dict: Dict) => new Dict(dict.entries())),
  update: changing((dict: Dict, args, context) => {
    for (const [key, value] of entriesFromArguments(args, context)) dict.set(key, value);
  }),
  setdefault: changing(
    operation(["key", "default?"], (dict: Dict, [key, fallback = null]) => {
      if (dict.item(key) === undefined) dict.set(key, fallback);
      return dict.item(key);
    }),
  ),
  pop: changing(
    operation(["key", "default?"], (dict: Dict, [key, fallback]) => {
      const value = dict.item(key);
      if (value === undefined)
        return fallback === undefined ? fail(`The map has no key ${plain(repr(key))}.`) : fallback;
      dict.delete(key);
      return value;
    }),
  ),
  clear: changing(
    operation([], (dict: Dict) => {
      for (const [key] of dict.entries()) dict.delete(key);
    }),
  ),
});
