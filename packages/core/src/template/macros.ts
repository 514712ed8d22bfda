import {
  Attributes,
  after,
  defineFunction,
  fail,
  type MacroOutline,
  type Maybe,
  placeholder,
  type Render,
  stringArgument,
  type Template,
  type Value,
} from "@dre/jinja";
import type { Place } from "../errors/error.js";

export interface MacroDefinition {
  readonly at: Place;
  /** Throws when its file does not parse. */
  template(): Template;
  readonly outline?: MacroOutline | undefined;
}

export type MacroNamespace = ReadonlyMap<string, MacroDefinition>;

export interface MacroLibrary {
  readonly projectName: string;
  readonly project: MacroNamespace;
  readonly packages: ReadonlyMap<string, () => MacroNamespace>;
  /** `dispatch:` in dre_project.yml. */
  readonly searchOrders: ReadonlyMap<string, readonly string[]>;
}

/** The library as one render sees it. A macro file runs, to define its macros, when one of them is first used. */
export class MacroScope {
  private readonly modules = new Map<Template, Maybe<ReadonlyMap<string, Value>>>();

  constructor(
    private readonly library: MacroLibrary,
    private readonly render: Render,
  ) {}

  get isUsed(): boolean {
    return this.modules.size > 0;
  }

  macro(namespace: MacroNamespace, name: string): Maybe<Value> | undefined {
    const template = namespace.get(name)?.template();
    if (!template) return undefined;
    if (!this.modules.has(template)) {
      // A file whose top level reaches its own macros through another file must not run twice.
      this.modules.set(template, new Map());
      const siblings = namespace === this.library.project ? undefined : (other: string) => this.macro(namespace, other);
      this.modules.set(template, this.render.exportsOf(template, siblings));
    }
    return after(
      this.modules.get(template)!,
      (exports) => exports.get(name) ?? fail(`The macro "${name}" is used before it is defined.`),
    );
  }

  /** A project macro, or a package or the project as a namespace. */
  global(name: string): Maybe<Value> | undefined {
    const own = this.macro(this.library.project, name);
    if (own !== undefined) return own;
    const namespace = this.namespaceNamed(name);
    if (!namespace) return undefined;
    return new Attributes(
      "package",
      Object.fromEntries([...namespace.keys()].map((macro) => [macro, () => this.macro(namespace, macro)!])),
    );
  }

  private namespaceNamed(name: string): MacroNamespace | undefined {
    return name === this.library.projectName ? this.library.project : this.library.packages.get(name)?.();
  }

  /** `connectionType` is undefined in the parse pass, which takes the default variant or nothing. */
  dispatch(connectionType: () => string | undefined): Value {
    const { projectName, searchOrders } = this.library;
    return defineFunction("dispatch", ["macro_name", "macro_namespace?"], ([nameValue, namespaceValue]) => {
      const name = stringArgument(nameValue, "The macro's name");
      const owner = stringArgument(namespaceValue ?? projectName, "The package's name");
      const type = connectionType();
      const variants = [...(type === undefined ? [] : [`${type}__${name}`]), `default__${name}`];
      const places = searchOrders.get(owner) ?? [...new Set([projectName, owner])];
      for (const place of places) {
        const namespace =
          this.namespaceNamed(place) ?? fail(`dispatch() names the package "${place}", which is not declared.`);
        const variant = variants.find((candidate) => namespace.has(candidate));
        if (variant) return this.macro(namespace, variant)!;
      }
      return type === undefined
        ? placeholder
        : fail(`dispatch() found none of ${variants.join(", ")} in ${places.join(", ")}.`);
    });
  }
}
