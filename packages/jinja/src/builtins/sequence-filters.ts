import { fail } from "../errors.js";
import { areEqual, hashOf, order } from "../values/compare.js";
import { bindArguments, type Operation, operation } from "../values/objects.js";
import { arithmetic } from "../values/operators.js";
import { isText, plain } from "../values/text.js";
import {
  entriesOf,
  integerArgument,
  isTruthy,
  listOf,
  sequenceOf,
  stringArgument,
  Tuple,
  Undefined,
  type Value,
} from "../values/value.js";
import { getItem, getPath, getSlice } from "./access.js";
import { pairsOf, sortedBy } from "./collection-methods.js";
import { joinedWith } from "./string-methods.js";

const emptySequence = new Undefined(() => "The list is empty.");

function pick(attribute: Value = null, fallback: Value = null): (item: Value) => Value {
  return (item) => {
    const value = attribute === null ? item : getPath(item, attribute);
    return value instanceof Undefined && fallback !== null ? fallback : value;
  };
}

function folded(value: Value, caseSensitive: Value = false): Value {
  return isText(value) && !isTruthy(caseSensitive) ? plain(value).toLowerCase() : value;
}

function extreme(sign: number): Operation {
  return operation(["case_sensitive?", "attribute?"], (value, [caseSensitive, attribute], context) => {
    const keyOf = (item: Value) => folded(pick(attribute)(item), caseSensitive);
    const items = listOf(value, context);
    if (items.length === 0) return emptySequence;
    return items.reduce((best, item) => (order(keyOf(item), keyOf(best)) * sign > 0 ? item : best));
  });
}

function selecting(keep: boolean, byAttribute: boolean): Operation {
  return (value, { positional, named }, context, name) => {
    if (byAttribute && positional.length === 0) fail(`${name} needs the name of an attribute.`);
    const read = pick(byAttribute ? positional[0] : null);
    const [test, ...rest] = positional.slice(byAttribute ? 1 : 0);
    const passes = (item: Value) =>
      test === undefined
        ? isTruthy(item)
        : context.test(stringArgument(test, "The test"), item, { positional: rest, named });
    return listOf(value, context).filter((item) => passes(read(item)) === keep);
  };
}

function end(index: bigint): Operation {
  return operation([], (value) => {
    if (isText(value) && plain(value) !== "") return getItem(value, index) as Value;
    const item = sequenceOf(value).at(Number(index));
    return item === undefined ? emptySequence : item;
  });
}

function positiveCount(value: Value): number {
  const count = integerArgument(value, "The count");
  return count > 0 ? count : fail("The count must be at least 1.");
}

const length: Operation = operation([], (value) => BigInt(sequenceOf(value).length));

export const sequenceFilters: Record<string, Operation> = {
  length,
  count: length,
  first: end(0n),
  last: end(-1n),
  min: extreme(-1),
  max: extreme(1),
  select: selecting(true, false),
  reject: selecting(false, false),
  selectattr: selecting(true, true),
  rejectattr: selecting(false, true),
  list: operation([], (value, _, context) => listOf(value, context)),
  items: operation([], pairsOf),
  attr: operation(["name"], (value, [name]) => getPath(value, name)),
  random: operation([], (value, _, context) => {
    const items = listOf(value, context);
    return items.length === 0 ? emptySequence : items[Math.floor(Math.random() * items.length)]!;
  }),
  reverse: operation([], (value, _, context) =>
    isText(value) ? getSlice(value, [null, null, -1n], context) : listOf(value, context).reverse(),
  ),
  join: operation(["d?", "attribute?"], (value, [separator = "", attribute], context) =>
    joinedWith(context.text(separator), listOf(value, context).map(pick(attribute)), context),
  ),
  sum: operation(["attribute?", "start?"], (value, [attribute, start = 0n], context) =>
    listOf(value, context)
      .map(pick(attribute))
      .reduce<Value>((total, item) => arithmetic("+", total, item, context), start),
  ),
  map: (value, args, context) => {
    const [filter, ...positional] = args.positional;
    if (filter === undefined)
      return listOf(value, context).map(pick(...bindArguments("map", ["attribute", "default?"], args)));
    const name = stringArgument(filter, "The filter");
    return listOf(value, context).map((item) => context.filter(name, item, { positional, named: args.named }));
  },
  sort: operation(
    ["reverse?", "case_sensitive?", "attribute?"],
    (value, [reverse = false, caseSensitive, attribute = null], context) => {
      const paths = isText(attribute)
        ? plain(attribute)
            .split(",")
            .map((path) => path.trim())
        : [attribute];
      const keyOf = (item: Value) => paths.map((path) => folded(pick(path)(item), caseSensitive));
      return sortedBy(listOf(value, context), keyOf, isTruthy(reverse));
    },
  ),
  dictsort: operation(["case_sensitive?", "by?", "reverse?"], (value, [caseSensitive, by = "key", reverse = false]) => {
    const position = ["key", "value"].indexOf(stringArgument(by, "by"));
    if (position < 0) fail('dictsort sorts by "key" or "value".');
    const sorted = sortedBy(entriesOf(value), (entry) => folded(entry[position]!, caseSensitive), isTruthy(reverse));
    return sorted.map((entry) => new Tuple(entry));
  }),
  unique: operation(["case_sensitive?", "attribute?"], (value, [caseSensitive, attribute], context) => {
    const seen = new Set<string>();
    return listOf(value, context).filter(
      (item) => seen.size < seen.add(hashOf(folded(pick(attribute)(item), caseSensitive))).size,
    );
  }),
  groupby: operation(
    ["attribute", "default?", "case_sensitive?"],
    (value, [attribute, fallback, caseSensitive], context) => {
      const read = pick(attribute, fallback);
      const keyOf = (item: Value) => folded(read(item), caseSensitive);
      const groups: Value[][] = [];
      for (const item of sortedBy(listOf(value, context), (one) => [keyOf(one)], false)) {
        const last = groups.at(-1);
        if (last && areEqual(keyOf(last[0]!), keyOf(item))) last.push(item);
        else groups.push([item]);
      }
      return groups.map((group) => new Tuple([read(group[0]!), group], ["grouper", "list"]));
    },
  ),
  batch: operation(["linecount", "fill_with?"], (value, [count, fill = null], context) => {
    const [items, size] = [listOf(value, context), positiveCount(count)];
    if (fill !== null) context.spend(size);
    while (fill !== null && items.length % size !== 0) items.push(fill);
    return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
      items.slice(index * size, (index + 1) * size),
    );
  }),
  slice: operation(["slices", "fill_with?"], (value, [count, fill = null], context) => {
    const [items, slices] = [listOf(value, context), positiveCount(count)];
    context.spend(slices);
    const [size, longer] = [Math.floor(items.length / slices), items.length % slices];
    const startOf = (index: number) => index * size + Math.min(index, longer);
    return Array.from({ length: slices }, (_, index) => [
      ...items.slice(startOf(index), startOf(index + 1)),
      ...(fill !== null && index >= longer ? [fill] : []),
    ]);
  }),
  chain: (value, { positional }, context) => [value, ...positional].flatMap((items) => listOf(items, context)),
  zip: (value, { positional }, context) => {
    const lists = [value, ...positional].map((items) => listOf(items, context));
    const shortest = Math.min(...lists.map((list) => list.length));
    return Array.from({ length: shortest }, (_, index) => new Tuple(lists.map((list) => list[index]!)));
  },
};
