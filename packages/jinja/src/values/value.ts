import { fail } from "../errors.js";
import type { Maybe } from "../maybe.js";
import { Decimal } from "./decimal.js";
import { charactersOf, derivedText, type Escape, isText, MarkedText, plain, type Text } from "./text.js";

/**
 * Everything a template can hold. Integers are bigints and floats are numbers. Attributes are looked up in tables and
 * never on the JavaScript object, so no prototype or host function is reachable.
 */
export type Value = null | boolean | bigint | number | Decimal | Text | Value[] | Undefined | JinjaObject;

export interface Sequence {
  readonly length: number;
  at(index: number): Value | undefined;
}

export interface CallArguments {
  readonly positional: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
}

/** What a function, method or filter can ask of the render that calls it. */
export interface Context {
  readonly escape: Escape | undefined;
  readonly rewriteData: Escape | undefined;
  /** A value as it would print, before escaping. */
  text(value: Value): Text;
  /** Counts work against the step limit. */
  spend(steps: number): void;
  filter(name: string, value: Value, args: CallArguments): Value;
  test(name: string, value: Value, args: CallArguments): boolean;
}

/** The base of the values that have behaviour of their own, the host's included. */
export abstract class JinjaObject {
  abstract readonly typeName: string;
  attribute?(name: string): Maybe<Value> | undefined;
  item?(key: Value): Value | undefined;
  /** What a loop over it yields. */
  sequence?(): Sequence;
  /** Present on mappings. */
  entries?(): (readonly [Value, Value])[];
  /** The names to offer when one is misspelt. */
  attributeNames?(): readonly string[];
  call?(args: CallArguments, context: Context): Maybe<Value>;
  /** Its printed form. Without this, printing is an error. */
  print?(): string;
  /** Negative, zero or positive; undefined when the two do not compare. */
  compare?(other: Value): number | undefined;
  /** Equal for equal values; without it, an object equals only itself. */
  hash?(): string;
}

export class Undefined {
  constructor(
    /** The error to raise when it is used. Without one it prints as nothing, like an `if` with no `else`. */
    readonly reason?: () => string,
  ) {}
}

/** Stands for a value that is not known yet. It survives every operation, is false and empty, and prints nothing. */
class Placeholder extends JinjaObject {
  readonly typeName = "placeholder";
  override attribute = () => this;
  override item = () => this;
  override call = () => this;
  override sequence = () => [];
  override print = () => "";
}

export const placeholder: JinjaObject = new Placeholder();

export class Tuple extends JinjaObject {
  readonly typeName = "tuple";

  constructor(
    readonly items: readonly Value[],
    private readonly names: readonly string[] = [],
  ) {
    super();
  }

  override sequence(): Sequence {
    return this.items;
  }

  override attribute(name: string): Value | undefined {
    return this.items[this.names.indexOf(name)];
  }
}

export function defined<T extends Value>(value: T): Exclude<T, Undefined> {
  if (value instanceof Undefined) fail(value.reason?.() ?? "This `if` has no `else`, so it has no value.");
  return value as Exclude<T, Undefined>;
}

function typeNameOf(value: Value): string {
  if (value === null) return "none";
  if (isText(value)) return "string";
  if (typeof value !== "object") return { boolean: "boolean", bigint: "integer" }[typeof value as string] ?? "float";
  if (Array.isArray(value)) return "list";
  if (value instanceof JinjaObject) return value.typeName;
  return value instanceof Decimal ? "decimal" : "undefined value";
}

export function isTruthy(value: Value): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value) || Number.isNaN(value);
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof JinjaObject) return value.sequence?.().length !== 0;
  if (value instanceof MarkedText) return value.text !== "";
  return value instanceof Decimal && value.unscaled !== 0n;
}

export function sequenceOf(value: Value): Sequence {
  if (Array.isArray(value)) return value;
  if (isText(value)) return charactersOf(plain(value));
  if (value instanceof JinjaObject && value.sequence) return value.sequence();
  if (value instanceof Undefined && !value.reason) return [];
  return fail(`Cannot loop over ${describe(defined(value))}.`);
}

/** A new list of the items. */
export function listOf(value: Value, context: Context): Value[] {
  const sequence = sequenceOf(value);
  context.spend(sequence.length);
  return Array.from({ length: sequence.length }, (_, index) => sequence.at(index) ?? null);
}

export function isMapping(value: Value): boolean {
  return value instanceof JinjaObject && value.entries !== undefined;
}

export function entriesOf(value: Value): (readonly [Value, Value])[] {
  return (
    (value instanceof JinjaObject && value.entries?.()) || fail(`Expected a map but got ${describe(defined(value))}.`)
  );
}

/** "an integer", for error messages. */
export function describe(value: Value): string {
  const name = typeNameOf(value);
  return value === null ? name : `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}

export function stringArgument(value: Value, what: string): string {
  return isText(value) ? plain(value) : fail(`${what} must be a string, not ${describe(defined(value))}.`);
}

export function integerArgument(value: Value, what: string): number {
  if (typeof value === "bigint" || typeof value === "boolean") return Number(value);
  return fail(`${what} must be an integer, not ${describe(defined(value))}.`);
}

/** Applies a change of case, trimming or the like, keeping the text's marks. */
export function mapText(text: Text, change: (text: string) => string): Text {
  return derivedText(text, change(plain(text)));
}
