import { hasJinja, plain, Render, type Text } from "@dre/jinja";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import type { Schema } from "../plugin/schema.js";
import { nodesAlong } from "./check.js";
import type { Env } from "./files.js";
import { envVarFunction, fromTemplateError, templateOf } from "./jinja.js";
import { isRecord } from "./json.js";
import { childSchema, hasFlag, type JsonSchema, jsonSchemaOf, propertiesOf } from "./json-schema.js";
import { unknownKey } from "./problems.js";
import type { Masker } from "./secrets.js";
import { declaredKeys, parseSettings } from "./settings.js";
import type { YamlNode } from "./yaml.js";

export type Role = "connection" | "destination";

const SECRET_LOOKING = /password|passphrase|secret|token|key|credential|webhook/i;

export function renderProfileText(node: YamlNode, env: Env): string {
  if (!hasJinja(node.text)) return node.text;
  const envVar = envVarFunction(env);
  const render = new Render({
    globals: (name) => (name === "env_var" ? envVar : undefined),
    unknownName: (name) => `"${name}" is not available in profiles.yml, which can call only env_var().`,
  });
  try {
    return plain(render.render(templateOf(node)) as Text);
  } catch (error) {
    throw toDreError(fromTemplateError(error), { code: "invalid-profile" });
  }
}

/** One profile's settings for one target. Its values are rendered only when asked for. */
export class ProfileEntry {
  /** The plugin, or null for `{deliver: false}`. */
  readonly type: string | null;

  constructor(
    readonly role: Role,
    readonly name: string,
    readonly target: string,
    readonly node: YamlNode,
    private readonly env: Env,
    readonly builtIn = false,
  ) {
    const type = node.get("type");
    this.type = type ? renderProfileText(type, env) : null;
  }

  get keys(): string[] {
    return [...this.node.entries.keys()].filter((key) => key !== "type" && this.node.get(key));
  }

  get threads(): number | undefined {
    const node = this.node.get("threads");
    const threads = node && Number(renderProfileText(node, this.env));
    if (threads === undefined || (Number.isInteger(threads) && threads >= 1)) return threads;
    throw failure("invalid-profile", "`threads` must be a whole number of at least 1.", node?.at);
  }

  /** A field after `env_var()`. Empty text counts as unset. */
  field(key: string): unknown {
    const render = (node: YamlNode): unknown => {
      if (node.isList) return node.items.map(render);
      if (!node.isMap) return typeof node.value === "string" ? renderProfileText(node, this.env) : node.plain();
      const entries = Array.from(node.entries, ([name, child]) => [name, render(child)]);
      return Object.fromEntries(entries.filter(([, value]) => value !== "" && value !== null));
    };
    const node = this.node.get(key);
    const value = node && render(node);
    return value === "" ? undefined : value;
  }

  /** Without the plugin's schema, the field's name has to decide. */
  isSecret(key: string, fields: Schema<unknown> | undefined): boolean {
    const declared = declaredKeys(fields).get(key);
    const readsSecret = this.node
      .get(key)
      ?.strings()
      .some(({ text }) => /DRE_SECRET_/.test(text));
    return readsSecret === true || (declared ? hasFlag(declared, "secret") : SECRET_LOOKING.test(key));
  }

  /**
   * The fields as the plugin wants them, or undefined once the problems are reported. Secret ones are handed to the
   * masker. A field whose variable is not set counts as present: it draws a warning and goes unchecked.
   */
  async parse<T>(
    schema: Schema<T>,
    context: {
      diagnostics: Diagnostics;
      masker: Masker;
      resolvePath(this: void, path: string): string;
    },
  ): Promise<T | undefined> {
    const { diagnostics, masker, resolvePath } = context;
    const label = `The ${this.role} "${this.name}" (${this.target})`;
    const settings: Record<string, unknown> = {};
    const deferred = new Set<string>();
    const declared = declaredKeys(schema);
    const warnOfUnknown = (path: string[], known: Iterable<string>) => {
      const { message, hint } = unknownKey(path, known);
      diagnostics.warn("unknown-key", `${label}: ${message}`, nodesAlong(this.node, path).at(-1)!.at, hint);
    };
    for (const key of this.keys) {
      if (!declared.has(key)) {
        if (key !== "threads") warnOfUnknown([key], declared.keys());
        continue;
      }
      // A block such as `ssh` would drop its unknown keys without a word.
      const { properties, additionalProperties } = declared.get(key)!;
      if (properties && additionalProperties === undefined)
        for (const inner of this.node.get(key)!.entries.keys())
          if (!Object.hasOwn(properties, inner)) warnOfUnknown([key, inner], Object.keys(properties));
      try {
        const value = this.field(key);
        if (value !== undefined) settings[key] = value;
        maskSecrets(value, childSchema(jsonSchemaOf(schema), key), false, masker);
      } catch (error) {
        const { message, details } = toDreError(error);
        const severity = details.code === "unset-env-var" ? "warning" : "error";
        diagnostics.add({
          severity,
          code: details.code!,
          message: `${label}: ${message}`,
          at: details.at,
          hint: details.hint,
        });
        deferred.add(key);
        settings[key] = this.node.get(key)!.plain();
      }
    }
    const { value, problems } = await parseSettings(schema, settings, { resolvePath, deferred });
    for (const { kind, path, message, hint } of problems) {
      const code = kind === "unknown" ? "unknown-key" : "invalid-connection-setting";
      diagnostics.error(code, `${label}: ${message}`, nodesAlong(this.node, path).at(-1)!.at, hint);
    }
    return deferred.size > 0 ? undefined : value;
  }
}

/** In a secret block with declared keys, such as `ssh`, only its own secret keys are masked: a host stays readable. */
function maskSecrets(value: unknown, schema: JsonSchema | undefined, inherited: boolean, masker: Masker): void {
  const secret = inherited || hasFlag(schema, "secret");
  if (isRecord(value)) {
    const hasOwnFlags = propertiesOf(schema).size > 0;
    for (const [key, item] of Object.entries(value)) {
      maskSecrets(
        item,
        childSchema(schema, key),
        secret && (!hasOwnFlags || /secret|password|request_data/.test(key)),
        masker,
      );
    }
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) maskSecrets(item, childSchema(schema, index), secret, masker);
  } else if (secret && (typeof value === "string" || typeof value === "number")) masker.add(String(value));
}
