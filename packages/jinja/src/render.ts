import { builtinFilters, defaultFilter } from "./builtins/filters.js";
import { builtinFunctions } from "./builtins/functions.js";
import { builtinTests } from "./builtins/tests.js";
import { fail, limits, type Position, TemplateError } from "./errors.js";
import { after, attempt, type Maybe } from "./maybe.js";
import { type Globals, type Inheritance, type Program, type Runtime, Scope } from "./runtime/frame.js";
import { holdsPlaceholder, type Operation } from "./values/objects.js";
import { printed } from "./values/print.js";
import { type Escape, type Text, TextBuilder } from "./values/text.js";
import { type CallArguments, defined, placeholder, Undefined, type Value } from "./values/value.js";

export interface RenderOptions {
  readonly globals?: Globals;
  /** Finds a filter beside the built-in ones. */
  readonly filter?: (name: string) => Operation | undefined;
  /** Applied to every printed value that is not marked safe. */
  readonly escape?: Escape | undefined;
  /** Applied to the data in what is printed or turned to JSON, and to nothing that the author wrote. */
  readonly rewriteData?: Escape | undefined;
  /** Makes printing none an error with this message. */
  readonly refuseNone?: string | undefined;
  /** Finds a template that `from` includes, imports or extends. */
  readonly load?: ((name: string, from: string) => Program | undefined) | undefined;
  /** The message for a name that nothing defines. */
  readonly unknownName?: (name: string) => string;
}

const TOO_DEEP = `Recursion passes the limit of ${limits.depth} levels.`;

/** One render: its names, its escaping, and its share of the limits. Templates rendered inside it count toward them. */
export class Render implements Runtime {
  at: Position = { file: "template", line: 1 };
  escape: Escape | undefined;
  readonly rewriteData: Escape | undefined;
  speculating = false;
  readonly root: Scope;
  private steps = 0;
  private depth = 0;

  constructor(private readonly options: RenderOptions = {}) {
    this.escape = options.escape;
    this.rewriteData = options.rewriteData;
    this.root = new Scope(new Scope(undefined, (name) => builtinFunctions.get(name)), options.globals);
  }

  /** Stays synchronous unless a host function returns a promise. Fails with a TemplateError. */
  render(program: Program): Maybe<Text> {
    const out = new TextBuilder();
    return this.located(() =>
      after(
        this.descend(() => this.execute(program, new Scope(this.root), out)),
        () => out.finish(),
      ),
    );
  }

  /** Runs a template for what it defines. `globals` are names that only it sees. */
  exportsOf(program: Program, globals?: Globals): Maybe<ReadonlyMap<string, Value>> {
    return this.located(() => after(this.importModule(program, new Scope(this.root, globals)), ({ values }) => values));
  }

  /** Gives any failure of `action` the position of the statement that was running. */
  located<T>(action: () => Maybe<T>): Maybe<T> {
    return attempt(action, (error) => {
      if (error instanceof TemplateError) throw error;
      const overflowed = error instanceof RangeError && /call stack/.test(error.message);
      throw new TemplateError(overflowed ? TOO_DEEP : (error as Error).message, "render", this.at, error);
    });
  }

  execute(program: Program, scope: Scope, out: TextBuilder, blocks: Inheritance["blocks"] = new Map()): Maybe<unknown> {
    for (const [name, body] of program.blocks) blocks.set(name, [...(blocks.get(name) ?? []), body]);
    const inheritance: Inheritance = { blocks, parent: undefined };
    return after(program.body({ runtime: this, scope, out, inheritance }), () => {
      const { parent } = inheritance;
      return parent && this.descend(() => this.execute(parent, scope, out, blocks));
    });
  }

  importModule(program: Program, parent: Scope): Maybe<Scope> {
    const scope = new Scope(parent);
    return after(
      this.descend(() => this.execute(program, scope, new TextBuilder())),
      () => scope,
    );
  }

  descend<T>(action: () => Maybe<T>): Maybe<T> {
    if (++this.depth > limits.depth + 1) fail(TOO_DEEP);
    const { at } = this;
    return after(action(), (result) => {
      this.depth--;
      this.at = at;
      return result;
    });
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > limits.steps) fail("The template passes the limit of 50 million steps.");
  }

  text(value: Value): Text {
    if (value === null && this.options.refuseNone) fail(this.options.refuseNone);
    return printed(value);
  }

  filter(name: string, value: Value, args: CallArguments): Value {
    const filter = this.options.filter?.(name) ?? builtinFilters.get(name) ?? fail(`There is no filter "${name}".`);
    if (value === placeholder || (this.speculating && holdsPlaceholder(args))) return placeholder;
    if (filter !== defaultFilter && value instanceof Undefined && value.reason) defined(value);
    const result = filter(value, args, this, `The filter ${name}`);
    return this.speculating && result instanceof Undefined ? placeholder : result;
  }

  test(name: string, value: Value, args: CallArguments): boolean {
    const test = builtinTests.get(name) ?? fail(`There is no test "${name}".`);
    return test(value, args, this, `The test ${name}`);
  }

  load(name: string, from: string): Program | undefined {
    return this.options.load
      ? this.options.load(name, from)
      : fail("This template cannot include, import or extend another.");
  }

  unknownName(name: string): string {
    return this.options.unknownName?.(name) ?? `"${name}" is not defined.`;
  }
}
