// `a.b`, `a[b]` and `a[b:c]`: the only ways into a value.
import { fail } from "../errors.js";
import type { Maybe } from "../maybe.js";
import { Dict, holdsPlaceholder, NativeFunction, type Operation } from "../values/objects.js";
import { repr } from "../values/print.js";
import { isText, plain } from "../values/text.js";
import {
  type Context,
  defined,
  describe,
  integerArgument,
  JinjaObject,
  mapText,
  placeholder,
  sequenceOf,
  Tuple,
  Undefined,
  type Value,
} from "../values/value.js";
import { dictMethods, listMethods, mappingMethods, sequenceMethods } from "./collection-methods.js";
import { stringMethods } from "./string-methods.js";

const MAX_NAMES_SHOWN = 40;

function bind<Subject>(methods: ReadonlyMap<string, Operation<Subject>>, subject: Subject, name: string) {
  const method = methods.get(name);
  if (!method) return undefined;
  return new NativeFunction((args, context) =>
    isText(subject) && holdsPlaceholder(args) ? placeholder : method(subject, args, context, `${name}()`),
  );
}

export function methodOf(target: Value, name: string): Value | undefined {
  if (isText(target)) return bind(stringMethods, target, name);
  if (Array.isArray(target)) return bind(listMethods, target, name);
  if (target instanceof Tuple) return bind(sequenceMethods, target.items, name);
  if (target instanceof Dict) return bind(dictMethods, target, name);
  return target instanceof JinjaObject && target.entries ? bind(mappingMethods, target, name) : undefined;
}

function missing(target: Value, key: Value): Undefined {
  return new Undefined(() => {
    const names = target instanceof JinjaObject ? (target.attributeNames?.() ?? []) : [];
    const known = names.length > 0 ? ` It has: ${names.slice(0, MAX_NAMES_SHOWN).join(", ")}.` : "";
    return `There is no ${isText(key) ? `"${plain(key)}"` : `item ${plain(repr(key))}`} in ${describe(target)}.${known}`;
  });
}

/** Data comes before methods, so a column called `items` or `values` is reachable. */
export function getAttribute(target: Value, name: string): Maybe<Value> {
  if (target instanceof JinjaObject) {
    const found = target.attribute ? target.attribute(name) : target.item?.(name);
    if (found !== undefined) return found;
  }
  return methodOf(defined(target), name) ?? missing(target, name);
}

export function getItem(target: Value, key: Value): Maybe<Value> {
  if (defined(key) === placeholder) return placeholder;
  if (target instanceof JinjaObject && target.item) {
    const found = target.item(key);
    if (found !== undefined) return found;
  } else if (
    typeof key === "bigint" &&
    (isText(target) || Array.isArray(target) || (target instanceof JinjaObject && target.sequence))
  ) {
    const found = sequenceOf(target).at(Number(key));
    if (found !== undefined) return isText(target) ? mapText(target, () => found as string) : found;
  }
  return isText(key) ? getAttribute(target, plain(key)) : missing(defined(target), key);
}

/** Follows a filter's `attribute`, such as `address.lines.0`. */
export function getPath(item: Value, path: Value): Value {
  const steps = isText(path)
    ? plain(path)
        .split(".")
        .map((step) => (/^\d+$/.test(step) ? BigInt(step) : step))
    : [path];
  return steps.reduce<Value>((target, step) => {
    const found = getItem(target, step);
    return found instanceof Promise ? fail("A filter cannot read this attribute.") : found;
  }, item);
}

export function getSlice(target: Value, bounds: readonly Value[], context: Context): Value {
  if (target === placeholder || bounds.includes(placeholder)) return placeholder;
  const [start, stop, step = 1] = bounds.map((bound) =>
    bound === null ? undefined : integerArgument(bound, "A slice's bound"),
  );
  if (step === 0) fail("A slice's step cannot be 0.");
  const sequence = sequenceOf(target);
  const [lowest, highest] = step > 0 ? [0, sequence.length] : [-1, sequence.length - 1];
  const clamp = (index: number) => Math.max(lowest, Math.min(highest, index < 0 ? index + sequence.length : index));
  const first = start === undefined ? (step > 0 ? lowest : highest) : clamp(start);
  const end = stop === undefined ? (step > 0 ? highest : lowest) : clamp(stop);
  const length = Math.max(0, Math.ceil((end - first) / step));
  context.spend(length);
  const items = Array.from({ length }, (_, index) => sequence.at(first + index * step) ?? null);
  if (isText(target)) return mapText(target, () => (items as string[]).join(""));
  return target instanceof Tuple ? new Tuple(items) : items;
}
