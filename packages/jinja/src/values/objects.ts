import { fail } from "../errors.js";
import type { Maybe } from "../maybe.js";
import { hashOf } from "./compare.js";
import { isText, plain } from "./text.js";
import { type CallArguments, type Context, JinjaObject, placeholder, type Sequence, type Value } from "./value.js";

/** Python's dict: any hashable key, in insertion order. */
export class Dict extends JinjaObject {
  readonly typeName = "map";
  private readonly byHash = new Map<string, readonly [Value, Value]>();

  constructor(entries: Iterable<readonly [Value, Value]> = []) {
    super();
    for (const [key, value] of entries) this.set(key, value);
  }

  get size(): number {
    return this.byHash.size;
  }

  set(key: Value, value: Value): void {
    const hash = hashOf(key);
    this.byHash.set(hash, [this.byHash.get(hash)?.[0] ?? key, value]);
  }

  delete(key: Value): void {
    this.byHash.delete(hashOf(key));
  }

  override item(key: Value): Value | undefined {
    return this.byHash.get(hashOf(key))?.[1];
  }

  override entries(): (readonly [Value, Value])[] {
    return [...this.byHash.values()];
  }

  override sequence(): Sequence {
    return this.entries().map(([key]) => key);
  }

  override attributeNames(): string[] {
    return this.entries().flatMap(([key]) => (isText(key) ? plain(key) : []));
  }
}

/** Read-only names, each worked out when it is asked for. */
export class Attributes extends JinjaObject {
  private readonly getters: ReadonlyMap<string, () => Maybe<Value>>;

  constructor(
    readonly typeName: string,
    getters: Readonly<Record<string, () => Maybe<Value>>>,
  ) {
    super();
    this.getters = new Map(Object.entries(getters));
  }

  override attribute(name: string): Maybe<Value> | undefined {
    return this.getters.get(name)?.();
  }

  override attributeNames(): string[] {
    return [...this.getters.keys()];
  }
}

/** The one kind of object whose attributes `{% set ns.total = ... %}` can assign. */
export class Namespace extends JinjaObject {
  readonly typeName = "namespace";

  constructor(readonly values: Map<string, Value>) {
    super();
  }

  override attribute(name: string): Value | undefined {
    return this.values.get(name);
  }

  override attributeNames(): string[] {
    return [...this.values.keys()];
  }
}

export class NativeFunction extends JinjaObject {
  readonly typeName = "function";

  constructor(override readonly call: (args: CallArguments, context: Context) => Maybe<Value>) {
    super();
  }
}

/** One value for each parameter. A name ending in `?` is optional. */
export type Bound<Parameters extends readonly string[]> = {
  [Index in keyof Parameters]: Parameters[Index] extends `${string}?` ? Value | undefined : Value;
};

export const NO_NAMED_ARGUMENTS: ReadonlyMap<string, Value> = new Map();

/** Matches positional and named arguments to parameters, as Python does. */
export function bindArguments<const Parameters extends readonly string[]>(
  name: string,
  parameters: Parameters,
  { positional, named }: CallArguments,
): Bound<Parameters> {
  if (positional.length > parameters.length) {
    fail(`${name} takes at most ${parameters.length} argument${parameters.length === 1 ? "" : "s"}.`);
  }
  const values: (Value | undefined)[] = [...positional];
  for (const [key, value] of named) {
    const index = parameters.findIndex((parameter) => parameter === key || parameter === `${key}?`);
    if (index < 0) fail(`${name} has no argument named "${key}".`);
    if (index < positional.length) fail(`${name} got "${key}" twice.`);
    values[index] = value;
  }
  for (let index = positional.length; index < parameters.length; index++) {
    const parameter = parameters[index]!;
    if (values[index] === undefined && !parameter.endsWith("?")) fail(`${name} needs the argument "${parameter}".`);
  }
  return values as Bound<Parameters>;
}

export function holdsPlaceholder({ positional, named }: CallArguments): boolean {
  return positional.includes(placeholder) || (named.size > 0 && [...named.values()].includes(placeholder));
}

/** A function for templates to call. Given a placeholder, it gives one. */
export function defineFunction<const Parameters extends readonly string[]>(
  name: string,
  parameters: Parameters,
  body: (values: Bound<Parameters>, context: Context) => Maybe<Value>,
): NativeFunction {
  return new NativeFunction((args, context) =>
    holdsPlaceholder(args) ? placeholder : body(bindArguments(`${name}()`, parameters, args), context),
  );
}

/** A filter, test or method: it works on a subject. `name` is the one it was called by. */
export type Operation<Subject = Value, Result = Value> = (
  subject: Subject,
  args: CallArguments,
  context: Context,
  name: string,
) => Result;

export function operation<const Parameters extends readonly string[], Subject = Value, Result = Value>(
  parameters: Parameters,
  body: (subject: Subject, values: Bound<Parameters>, context: Context) => Result,
): Operation<Subject, Result> {
  return (subject, args, context, name) => body(subject, bindArguments(name, parameters, args), context);
}

/** A lookup table that has no inherited names such as `constructor`. */
export function table<T>(entries: Record<string, T>): ReadonlyMap<string, T> {
  return new Map(Object.entries(entries));
}
