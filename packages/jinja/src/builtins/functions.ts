import { fail } from "../errors.js";
import { Attributes, Dict, defineFunction, Namespace, NativeFunction, table } from "../values/objects.js";
import { entriesOf, integerArgument, JinjaObject, listOf, stringArgument, Tuple, type Value } from "../values/value.js";
import { entriesFromArguments } from "./collection-methods.js";

/** Thrown by `return()`, and caught by the macro that called it. */
export class Returned extends Error {
  constructor(readonly value: Value) {
    super("return() is allowed only inside a macro.");
  }
}

/** Computes its items on demand, so a long range costs nothing until it is used. */
class Range extends JinjaObject {
  readonly typeName = "range";
  readonly length: number;

  constructor(
    private readonly start: number,
    private readonly stop: number,
    private readonly step: number,
  ) {
    super();
    if (step === 0) fail("range()'s step cannot be 0.");
    this.length = Math.max(0, Math.ceil((stop - start) / step));
  }

  at(index: number): Value | undefined {
    const position = index < 0 ? index + this.length : index;
    return position >= 0 && position < this.length ? BigInt(this.start + position * this.step) : undefined;
  }

  override sequence(): this {
    return this;
  }

  override print(): string {
    return `range(${this.start}, ${this.stop}${this.step === 1 ? "" : `, ${this.step}`})`;
  }
}

function cycler(items: readonly Value[]): Value {
  if (items.length === 0) fail("cycler() needs at least one item.");
  let turn = 0;
  return new Attributes("cycler", {
    current: () => items[turn % items.length]!,
    next: () => new NativeFunction(() => items[turn++ % items.length]!),
    reset: () =>
      new NativeFunction(() => {
        turn = 0;
        return null;
      }),
  });
}

export const builtinFunctions = table<Value>({
  range: defineFunction("range", ["start", "stop?", "step?"], ([first, second, step = 1n]) => {
    const [start = 0, stop = 0, stride = 1] = (second === undefined ? [0n, first] : [first, second, step]).map(
      (bound) => integerArgument(bound, "range()'s bound"),
    );
    return new Range(start, stop, stride);
  }),
  list: defineFunction("list", ["items?"], ([items = []], context) => listOf(items, context)),
  dict: new NativeFunction((args, context) => new Dict(entriesFromArguments(args, context))),
  namespace: new NativeFunction((args, context) => {
    const entries = entriesOf(new Dict(entriesFromArguments(args, context)));
    return new Namespace(new Map(entries.map(([name, value]) => [stringArgument(name, "A name"), value])));
  }),
  zip: new NativeFunction(({ positional: [first = new Tuple([]), ...positional], named }, context) =>
    context.filter("zip", first, { positional, named }),
  ),
  cycler: new NativeFunction(({ positional }) => cycler(positional)),
  joiner: defineFunction("joiner", ["sep?"], ([separator = ", "]) => {
    let calls = 0;
    return new NativeFunction(() => (calls++ === 0 ? "" : separator));
  }),
  return: new NativeFunction(({ positional: [value = null] }) => {
    throw new Returned(value);
  }),
});
