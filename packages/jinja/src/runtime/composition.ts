// Templates that use other templates: include, import, extends and block.
import { fail } from "../errors.js";
import { after, type Maybe } from "../maybe.js";
import type { Expression, Statement } from "../syntax/nodes.js";
import { Attributes, NativeFunction } from "../values/objects.js";
import { isText, TextBuilder } from "../values/text.js";
import { listOf, stringArgument, Undefined, type Value } from "../values/value.js";
import { capture } from "./capture.js";
import { compileAssignment, compileExpression } from "./expressions.js";
import { type Execute, type Frame, innerFrame, type Program, Scope } from "./frame.js";
import type { Outline } from "./outline.js";

type Of<Type> = Statement & { typename: Type };

/** A list of names loads the first that exists. */
function compileLoad(
  node: Expression,
  outline: Outline,
  optional: boolean,
): (frame: Frame) => Maybe<Program | undefined> {
  const literal = node.typename === "Literal" && typeof node.value === "string" ? node.value : undefined;
  outline.templates.push({ name: literal, optional, line: node.lineno });
  const evaluate = compileExpression(node, outline);
  return (frame) =>
    after(evaluate(frame), (value) => {
      const names = (isText(value) ? [value] : listOf(value, frame.runtime)).map((name) =>
        stringArgument(name, "A template's name"),
      );
      for (const name of names) {
        const program = frame.runtime.load(name, outline.file);
        if (program) return program;
      }
      return optional ? undefined : fail(`There is no template ${names.map((name) => `"${name}"`).join(" or ")}.`);
    });
}

export function compileInclude(node: Of<"Include">, outline: Outline): Execute {
  const load = compileLoad(node.template, outline, node.ignoreMissing === true);
  return (frame) =>
    after(load(frame), (program) => {
      const { runtime, scope, out } = frame;
      return after(program && runtime.descend(() => runtime.execute(program, new Scope(scope), out)), () => undefined);
    });
}

export function compileImport(node: Of<"Import" | "FromImport">, outline: Outline): Execute {
  const load = compileLoad(node.template, outline, false);
  const bindings: [Expression, (exports: ReadonlyMap<string, Value>) => Value][] = [];
  if (node.typename === "Import") {
    const asGetters = (exports: ReadonlyMap<string, Value>) =>
      Object.fromEntries([...exports].map(([name, value]) => [name, () => value]));
    bindings.push([node.target, (exports) => new Attributes("module", asGetters(exports))]);
  } else {
    for (const item of node.names.children) {
      const [{ value: name }, alias] = item.typename === "Pair" ? [item.key, item.value] : [item, item];
      const missing = new Undefined(() => `The imported template has no "${name}".`);
      bindings.push([alias, (exports) => (exports.has(name) ? exports.get(name)! : missing)]);
    }
  }
  const assignments = bindings.map(([target, pick]) => ({ assign: compileAssignment(target, outline), pick }));
  return (frame) =>
    after(load(frame), (program) =>
      after(frame.runtime.importModule(program!, node.withContext ? frame.scope : frame.runtime.root), ({ values }) => {
        for (const { assign, pick } of assignments) assign(frame, pick(values));
        return undefined;
      }),
    );
}

export function compileExtends(node: Of<"Extends">, outline: Outline): Execute {
  const load = compileLoad(node.template, outline, false);
  return (frame) =>
    after(load(frame), (program) => {
      if (frame.inheritance.parent) fail("A template can extend only one other.");
      frame.inheritance.parent = program;
      // From here on the parent decides what is printed.
      frame.out = new TextBuilder();
      return undefined;
    });
}

function runVersion(outer: Frame, versions: readonly Execute[], index: number): ReturnType<Execute> {
  const frame = innerFrame(outer);
  const older = new NativeFunction(() =>
    index + 1 < versions.length
      ? capture(outer, (inner) => runVersion(inner, versions, index + 1))
      : fail("This block has no parent."),
  );
  frame.scope.values.set("super", older);
  return versions[index]!(frame);
}

export function blockRunner(name: string, body: Execute): Execute {
  return (frame) =>
    frame.inheritance.parent ? undefined : runVersion(frame, frame.inheritance.blocks.get(name) ?? [body], 0);
}
