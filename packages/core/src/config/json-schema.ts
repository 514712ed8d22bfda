import type { Schema, SettingFlags } from "../plugin/schema.js";

/** The parts of JSON Schema that the engine reads. */
export interface JsonSchema extends SettingFlags {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly additionalProperties?: JsonSchema | boolean;
  readonly items?: JsonSchema;
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
}

const described = new WeakMap<object, JsonSchema>();

export function jsonSchemaOf(schema: Schema<unknown>): JsonSchema {
  let description = described.get(schema);
  if (!description) {
    description = schema["~standard"].jsonSchema.input({ target: "draft-07" }) as JsonSchema;
    described.set(schema, description);
  }
  return description;
}

/** The schema itself and every branch of its unions. */
function alternativesOf(schema: JsonSchema): JsonSchema[] {
  return [schema, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap(alternativesOf)];
}

export function typesOf(schema: JsonSchema): string[] {
  return alternativesOf(schema).flatMap(({ type }) => type ?? []);
}

export function propertiesOf(schema: JsonSchema | undefined): Map<string, JsonSchema> {
  return new Map(alternativesOf(schema ?? {}).flatMap(({ properties }) => Object.entries(properties ?? {})));
}

export function childSchema(schema: JsonSchema | undefined, step: PropertyKey): JsonSchema | undefined {
  const candidates = alternativesOf(schema ?? {}).flatMap(({ items, properties = {}, additionalProperties: rest }) => {
    if (typeof step === "number") return items ?? [];
    if (Object.hasOwn(properties, step)) return properties[String(step)]!;
    return typeof rest === "object" ? rest : [];
  });
  return candidates.length > 1 ? { anyOf: candidates } : candidates[0];
}

export function hasFlag(schema: JsonSchema | undefined, flag: keyof SettingFlags): boolean {
  return schema !== undefined && alternativesOf(schema).some((alternative) => alternative[flag] === true);
}
