import { Returned } from "../builtins/functions.js";
import { fail } from "../errors.js";
import { after, attempt, firstResult, type Maybe } from "../maybe.js";
import type { MacroNode } from "../syntax/nodes.js";
import { Dict } from "../values/objects.js";
import { type CallArguments, JinjaObject, Tuple, Undefined, type Value } from "../values/value.js";
import { capture } from "./capture.js";
import { compileExpression } from "./expressions.js";
import type { Execute, Frame } from "./frame.js";
import type { Outline } from "./outline.js";

class Macro extends JinjaObject {
  readonly typeName = "macro";

  constructor(
    private readonly name: string,
    override readonly call: (args: CallArguments) => Maybe<Value>,
  ) {
    super();
  }

  override attribute(name: string): Value | undefined {
    return name === "name" ? this.name : undefined;
  }
}

/** Gives a function that makes the macro, closed over the frame that defines it. */
export function compileMacro(
  node: MacroNode,
  outline: Outline,
  exported: boolean,
  compileBody: () => Execute,
): (frame: Frame) => Value {
  const { name, parameters } = node;
  const fallbacks = parameters.map(({ fallback }) => fallback && compileExpression(fallback, outline));
  for (const parameter of parameters) outline.assigned.add(parameter.name);
  const pathsBefore = outline.paths.length;
  const body = compileBody();
  // As in Jinja, a macro takes further arguments only if it reads them.
  const reads = (special: string) => outline.paths.slice(pathsBefore).some(({ path }) => path[0] === special);
  const [takesMore, takesAnyName] = [reads("varargs"), reads("kwargs")];
  const signature = parameters.map((parameter) => ({ name: parameter.name, required: !parameter.fallback }));
  outline.macros.push({ name, line: node.lineno, parameters: signature, takesAnyName, exported });

  const bind = (frame: Frame, { positional, named }: CallArguments): Maybe<unknown> => {
    const { values } = frame.scope;
    if (takesMore) values.set("varargs", new Tuple(positional.slice(parameters.length)));
    else if (positional.length > parameters.length) fail(`${name}() takes at most ${parameters.length} argument(s).`);
    const others: [string, Value][] = [];
    for (const [key, value] of named) {
      const index = parameters.findIndex((parameter) => parameter.name === key);
      if (index >= 0 && index < positional.length) fail(`${name}() got "${key}" twice.`);
      if (key === "caller") values.set(key, value);
      else if (index < 0) others.push(takesAnyName ? [key, value] : fail(`${name}() has no argument named "${key}".`));
    }
    if (takesAnyName) values.set("kwargs", new Dict(others));
    return firstResult(parameters.length, (index) => {
      const parameter = parameters[index]!.name;
      const given = index < positional.length ? positional[index] : named.get(parameter);
      const missing = () => new Undefined(() => `${name}() was called without "${parameter}".`);
      const value = given === undefined ? (fallbacks[index] ?? missing)(frame) : given;
      return after(value, (ready) => void values.set(parameter, ready));
    });
  };

  return (definition) =>
    new Macro(name, (args) =>
      definition.runtime.descend(() =>
        attempt<Value>(
          () => capture(definition, (frame) => after(bind(frame, args), () => body(frame))),
          (error) => {
            if (error instanceof Returned) return error.value;
            throw error;
          },
        ),
      ),
    );
}
