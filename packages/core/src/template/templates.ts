import {
  Attributes,
  defineFunction,
  fail,
  hasJinja,
  type Maybe,
  type Operation,
  plain,
  Render,
  type RenderOptions,
  stringArgument,
  type Template,
  type Text,
  type Value,
} from "@dre/jinja";
import type { Env } from "../config/files.js";
import type { Instant } from "../config/inputs.js";
import { envVarFunction, rendering, templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import { failure } from "../errors/diagnostics.js";
import { DreError, toDreError } from "../errors/error.js";
import { nearest } from "../errors/nearest.js";
import { calendarFilters, calendarFunctions } from "./calendar-functions.js";
import { type Calendar, DateTimeValue, DateValue } from "./dates.js";
import { localeOf } from "./locales.js";
import { type MacroLibrary, MacroScope } from "./macros.js";
import { attributeError, commonNames, RESTRICTED_NAMES, type RUN_ATTRIBUTES } from "./names.js";
import { numberFilters } from "./number-filters.js";
import { standardDialect } from "./sql-scanner.js";
import { type Spelling, sqlFilters } from "./sql-text.js";
import { valueOfNode } from "./values.js";

/** Everything about one Binding in one run that templates can read. */
export interface RunFacts {
  readonly report: string;
  readonly set: string | null;
  readonly schedule: string | null;
  readonly target: string;
  readonly calendar: Calendar;
  readonly locale: string;
  /** Days since 1970. */
  readonly date: number;
  readonly now: Instant;
  readonly scheduledAt: Instant | null;
  readonly vars: ReadonlyMap<string, YamlNode>;
  readonly env: Env;
}

/** Names handed in by the layers above: `ref`, `source`, `results` and the like. */
export type Names = (name: string, scope: RenderScope) => Maybe<Value> | undefined;

export interface RenderSetup extends Pick<RenderOptions, "escape" | "rewriteData" | "refuseNone" | "load"> {
  readonly names?: Names | undefined;
  /** Only these of DRE's own names, and no macros. */
  readonly only?: (name: string) => boolean;
  readonly filters?: Readonly<Record<string, Operation>>;
  /** Writes what `literal` and `identifier` give. Default: in standard SQL. */
  readonly spell?: (spelling: Spelling) => string;
  /** For `dispatch()`. Absent in the parse pass. */
  readonly connectionType?: () => string;
}

export interface RenderScope {
  readonly render: Render;
  readonly macros: MacroScope;
}

class CheckedAttributes extends Attributes {
  override attribute(name: string): Maybe<Value> | undefined {
    const error = attributeError(this.typeName, name);
    if (error) throw error;
    return super.attribute(name);
  }
}

/** Renders the templates of one Binding. */
export class Templates {
  private readonly made = new Map<string, Value | undefined>();
  private ownFilters: Record<string, Operation> | undefined;

  constructor(
    readonly facts: RunFacts,
    private readonly library: MacroLibrary,
  ) {}

  start(setup: RenderSetup): RenderScope {
    const {
      names,
      only,
      escape,
      rewriteData,
      refuseNone,
      load,
      spell = (spelling) => spelling(standardDialect),
      connectionType = () => undefined,
    } = setup;
    const globals = (name: string): Maybe<Value> | undefined => {
      const handedIn = names?.(name, scope);
      if (handedIn !== undefined || only?.(name) === false) return handedIn;
      if (name === "dispatch") return scope.macros.dispatch(connectionType);
      return this.own(name) ?? (only ? undefined : scope.macros.global(name));
    };
    const filter = (name: string): Operation | undefined => {
      this.ownFilters ??= { ...numberFilters(localeOf(this.facts.locale)!), ...calendarFilters(this.facts.calendar) };
      if (name === "literal" || name === "identifier") return sqlFilters(spell, () => render.speculating)[name];
      return [setup.filters ?? {}, this.ownFilters].find((filters) => Object.hasOwn(filters, name))?.[name];
    };
    const unknownName = (name: string) => this.unknownName(name, only);
    const render = new Render({ escape, rewriteData, refuseNone, load, globals, filter, unknownName });
    const scope: RenderScope = { render, macros: new MacroScope(this.library, render) };
    return scope;
  }

  async render(template: Template, setup: RenderSetup): Promise<Text> {
    return rendering(() => this.start(setup).render.render(template));
  }

  /** A YAML string. A final line break is the author's own here, so it stays. */
  async renderNode(node: YamlNode, setup: RenderSetup): Promise<string> {
    if (!hasJinja(node.text)) return node.text;
    return plain(await this.render(templateOf(node), setup)) + (node.text.endsWith("\n") ? "\n" : "");
  }

  /** A `profile`, or a part of a source's name: rendered before any connection exists. */
  async renderRestricted(node: YamlNode, key: string): Promise<string> {
    const refuse: Names = (name) => {
      if (RESTRICTED_NAMES.includes(name) || !commonNames.includes(name) || /^(range|dict|list|namespace)$/.test(name))
        return undefined;
      throw failure(
        "invalid-profile-value",
        `\`${key}\` cannot use ${name}: it sees only var(), env_var(), run and target.`,
        node.at,
      );
    };
    try {
      const text = (
        await this.renderNode(node, { names: refuse, only: (name) => RESTRICTED_NAMES.includes(name) })
      ).trim();
      if (text === "" && key !== "database") throw new DreError(`\`${key}\` renders as nothing.`);
      return text;
    } catch (error) {
      throw toDreError(error, { code: "invalid-profile-value", at: node.at });
    }
  }

  private unknownName(name: string, only: RenderSetup["only"]): string {
    if (this.facts.vars.has(name)) return `"${name}" is not defined. To read the var, write var('${name}').`;
    const { project, packages } = this.library;
    const near = nearest(
      name,
      only ? commonNames.filter(only) : [...commonNames, ...project.keys(), ...packages.keys()],
    );
    return `"${name}" is not defined.${near && near !== name ? ` Did you mean \`${near}\`?` : ""}`;
  }

  private own(name: string): Value | undefined {
    if (!this.made.has(name)) this.made.set(name, this.make(name));
    return this.made.get(name);
  }

  private make(name: string): Value | undefined {
    const { facts } = this;
    switch (name) {
      case "var":
        return defineFunction("var", ["name", "default?"], ([varName, fallback]) =>
          this.varValue(stringArgument(varName, "The var's name"), fallback),
        );
      case "env_var":
        return envVarFunction(facts.env);
      case "target":
        return new CheckedAttributes("target", { name: () => facts.target });
      case "run":
        return new CheckedAttributes("run", {
          report: () => facts.report,
          set: () => facts.set,
          schedule: () => facts.schedule,
          target: () => facts.target,
          timezone: () => facts.calendar.timezone,
          date: () => new DateValue(facts.date, facts.calendar),
          now: () => DateTimeValue.atInstant(facts.now, facts.calendar),
          scheduled_at: () => facts.scheduledAt && DateTimeValue.atInstant(facts.scheduledAt, facts.calendar),
        } satisfies Record<(typeof RUN_ATTRIBUTES)[number], () => Value>);
      case "raise_error":
        return defineFunction("raise_error", ["message"], ([message], context) => fail(plain(context.text(message))));
      default:
        return calendarFunctions.get(name)?.(new DateValue(facts.date, facts.calendar));
    }
  }

  varValue(name: string, fallback: Value | undefined): Value {
    const node = this.facts.vars.get(name);
    if (node) {
      const key = `var ${name}`;
      if (!this.made.has(key)) this.made.set(key, valueOfNode(node));
      return this.made.get(key) ?? null;
    }
    if (fallback !== undefined) return fallback;
    const near = nearest(name, this.facts.vars.keys());
    const hint = `${near ? `Did you mean \`${near}\`? ` : ""}Set it under \`vars:\`, pass --var ${name}=..., or give var() a default.`;
    throw failure(
      "unresolved-var",
      `The var "${name}" has no value${this.facts.set ? ` in the Set "${this.facts.set}"` : ""}.`,
      undefined,
      hint,
    );
  }
}
