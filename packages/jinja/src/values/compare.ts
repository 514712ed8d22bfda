import { fail } from "../errors.js";
import { compareNumbers, isFiniteNumber, numericOf, toDecimal, withoutTrailingZeros } from "./numbers.js";
import { isText, plain } from "./text.js";
import { type Context, defined, describe, JinjaObject, listOf, Tuple, type Value } from "./value.js";

function itemsToCompare(a: Value, b: Value): [readonly Value[], readonly Value[]] | undefined {
  if (Array.isArray(a) && Array.isArray(b)) return [a, b];
  return a instanceof Tuple && b instanceof Tuple ? [a.items, b.items] : undefined;
}

export function areEqual(a: Value, b: Value): boolean {
  if (defined(a) === defined(b)) return true;
  if (isText(a) && isText(b)) return plain(a) === plain(b);
  // An object that can be ordered against text, as a date can, may equal it too.
  if (isText(a)) return b instanceof JinjaObject && b.compare?.(a) === 0;
  if (isText(b)) return areEqual(b, a);
  const [x, y] = [numericOf(a), numericOf(b)];
  if (x !== undefined && y !== undefined) return compareNumbers(x, y) === 0;
  const [mine, theirs] = itemsToCompare(a, b) ?? [];
  if (mine && theirs) return mine.length === theirs.length && mine.every((item, i) => areEqual(item, theirs[i]!));
  if (!(a instanceof JinjaObject && b instanceof JinjaObject)) return false;
  if (!a.entries || !b.entries) return a.compare?.(b) === 0 || (a.hash !== undefined && a.hash() === b.hash?.());
  const entries = a.entries();
  const matches = ([key, value]: readonly [Value, Value]) => {
    const other = b.item?.(key);
    return other !== undefined && areEqual(value, other);
  };
  return entries.length === b.entries().length && entries.every(matches);
}

/** By code point, where JavaScript's `<` goes by UTF-16 unit. */
function compareStrings(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

/** Negative, zero or positive. Values of unrelated types have no order. */
export function order(a: Value, b: Value): number {
  const [x, y] = [numericOf(a), numericOf(b)];
  if (x !== undefined && y !== undefined) return compareNumbers(x, y);
  if (isText(a) && isText(b)) return compareStrings(plain(a), plain(b));
  const [mine, theirs] = itemsToCompare(a, b) ?? [];
  if (mine && theirs) {
    const index = mine.findIndex((item, i) => i >= theirs.length || !areEqual(item, theirs[i]!));
    return index < 0 || index >= theirs.length ? mine.length - theirs.length : order(mine[index]!, theirs[index]!);
  }
  const result = a instanceof JinjaObject ? a.compare?.(b) : undefined;
  return result ?? fail(`Cannot compare ${describe(defined(a))} with ${describe(defined(b))}.`);
}

export function contains(container: Value, item: Value, context: Context): boolean {
  if (isText(container)) {
    if (!isText(item)) fail(`Only a string can be "in" a string, not ${describe(defined(item))}.`);
    return plain(container).includes(plain(item));
  }
  if (container instanceof JinjaObject && container.entries) return container.item?.(item) !== undefined;
  return listOf(container, context).some((candidate) => areEqual(candidate, item));
}

/** The same string for equal values, so that 1, 1.0 and true are one key, as in Python. */
export function hashOf(value: Value): string {
  if (isText(value)) return `s${plain(value)}`;
  if (value === null) return "none";
  const number = numericOf(value);
  if (typeof number === "bigint" || (number !== undefined && !isFiniteNumber(number))) return `n${String(number)}`;
  if (number !== undefined) return `n${withoutTrailingZeros(toDecimal(number).toString())}`;
  if (value instanceof Tuple) return `t${JSON.stringify(value.items.map(hashOf))}`;
  if (value instanceof JinjaObject && value.hash) return `o${value.hash()}`;
  return fail(`Cannot use ${describe(defined(value))} as a key.`);
}
