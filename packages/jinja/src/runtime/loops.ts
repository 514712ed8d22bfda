import { fail } from "../errors.js";
import { after, firstResult, type Maybe, mapInOrder } from "../maybe.js";
import type { ForNode } from "../syntax/nodes.js";
import { areEqual } from "../values/compare.js";
import { NativeFunction, table } from "../values/objects.js";
import {
  type CallArguments,
  isTruthy,
  JinjaObject,
  listOf,
  type Sequence,
  sequenceOf,
  type Value,
} from "../values/value.js";
import { capture } from "./capture.js";
import { compileAssignment, compileExpression } from "./expressions.js";
import { type Execute, type Frame, innerFrame } from "./frame.js";
import type { Outline } from "./outline.js";

const loopAttributes = table<(loop: Loop) => Value | undefined>({
  index: ({ index }) => BigInt(index + 1),
  index0: ({ index }) => BigInt(index),
  revindex: ({ index, items }) => BigInt(items.length - index),
  revindex0: ({ index, items }) => BigInt(items.length - index - 1),
  first: ({ index }) => index === 0,
  last: ({ index, items }) => index === items.length - 1,
  length: ({ items }) => BigInt(items.length),
  depth: ({ depth }) => BigInt(depth + 1),
  depth0: ({ depth }) => BigInt(depth),
  previtem: ({ index, items }) => (index === 0 ? undefined : items.at(index - 1)),
  nextitem: ({ index, items }) => items.at(index + 1),
  cycle: (loop) =>
    new NativeFunction(({ positional }) =>
      positional.length > 0 ? positional[loop.index % positional.length]! : fail("loop.cycle() needs values."),
    ),
  changed: (loop) =>
    new NativeFunction(({ positional }) => {
      const changed = loop.lastSeen === undefined || !areEqual(loop.lastSeen, [...positional]);
      loop.lastSeen = [...positional];
      return changed;
    }),
});

class Loop extends JinjaObject {
  readonly typeName = "loop";
  index = 0;
  lastSeen: Value | undefined;

  constructor(
    readonly items: Sequence,
    readonly depth: number,
    private readonly recurse: ((items: Value) => Maybe<Value>) | undefined,
  ) {
    super();
  }

  override attribute(name: string): Value | undefined {
    return loopAttributes.get(name)?.(this);
  }

  override attributeNames(): string[] {
    return [...loopAttributes.keys()];
  }

  override call({ positional: [items = []] }: CallArguments): Maybe<Value> {
    return this.recurse ? this.recurse(items) : fail("Only a loop marked `recursive` can be called.");
  }
}

export function compileLoop(node: ForNode, outline: Outline, body: Execute, otherwise: Execute | undefined): Execute {
  const assign = compileAssignment(node.target, outline);
  const evaluateItems = compileExpression(node.items, outline);
  const filter = node.filter && compileExpression(node.filter, outline);

  const frameFor = (outer: Frame, item: Value): Frame => {
    const frame = innerFrame(outer);
    assign(frame, item);
    return frame;
  };

  const select = (outer: Frame, value: Value): Maybe<Sequence> => {
    if (!filter) return sequenceOf(value);
    const items = listOf(value, outer.runtime);
    const verdicts = mapInOrder(items, (item) => filter(frameFor(outer, item)));
    return after(verdicts, (keep) => items.filter((_, index) => isTruthy(keep[index]!)));
  };

  const run = (outer: Frame, value: Value, depth: number): ReturnType<Execute> =>
    after(select(outer, value), (items) => {
      if (items.length === 0) return otherwise?.(innerFrame(outer));
      // Paid in advance, so that a loop that cannot finish within the limit is refused at once.
      outer.runtime.spend(items.length);
      const recurse = (children: Value) =>
        outer.runtime.descend(() => capture(outer, (frame) => run(frame, children, depth + 1)));
      const loop = new Loop(items, depth, node.recursive ? recurse : undefined);
      const ended = firstResult(items.length, (index) => {
        const item = items.at(index);
        if (item === undefined) return true;
        const frame = frameFor(outer, item);
        loop.index = index;
        frame.scope.values.set("loop", loop);
        return after(body(frame), (signal) => signal === "break" || undefined);
      });
      return after(ended, () => undefined);
    });

  return (frame) => after(evaluateItems(frame), (value) => run(frame, value, 0));
}
