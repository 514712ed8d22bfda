// A plugin's profile fields and options, read through the schema that it declares.
import { existsSync } from "node:fs";
import type { Schema } from "../plugin/schema.js";
import { isRecord } from "./json.js";
import { childSchema, hasFlag, type JsonSchema, jsonSchemaOf, propertiesOf, typesOf } from "./json-schema.js";
import { type Problem, pathLabel, problemsOf } from "./problems.js";

export interface Parsed<T> {
  /** Undefined when there are problems, or when deferred settings kept the schema from passing. */
  readonly value: T | undefined;
  readonly problems: readonly Problem[];
}

interface ParseOptions {
  /** Given for settings that may have come through Jinja, which yields only text: they take the type asked for. */
  readonly resolvePath?: (path: string) => string;
  /** Top-level keys whose values are not known yet. They count as present, and go unchecked. */
  readonly deferred?: ReadonlySet<PropertyKey>;
}

function convertScalar(value: unknown, types: readonly string[]): unknown {
  const takesNumber = types.includes("number") || types.includes("integer");
  if (typeof value === "string" && !types.includes("string")) {
    if (takesNumber && /^-?\d+(\.\d+)?$/.test(value.trim())) return Number(value);
    if (types.includes("boolean") && /^(true|false)$/i.test(value.trim())) return /true/i.test(value);
  }
  const isInteger = typeof value === "bigint" || Number.isSafeInteger(value);
  return isInteger && types.includes("string") && !takesNumber ? String(value) : value;
}

function convert(
  value: unknown,
  schema: JsonSchema | undefined,
  path: PropertyKey[],
  onFile: (file: string, path: PropertyKey[]) => string,
): unknown {
  if (!schema) return value;
  if (Array.isArray(value))
    return value.map((item, index) => convert(item, childSchema(schema, index), [...path, index], onFile));
  if (isRecord(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        convert(item, childSchema(schema, key), [...path, key], onFile),
      ]),
    );
  }
  const converted = convertScalar(value, typesOf(schema));
  return typeof converted === "string" && hasFlag(schema, "file") ? onFile(converted, path) : converted;
}

export async function parseSettings<T>(
  schema: Schema<T>,
  settings: Record<string, unknown>,
  options: ParseOptions = {},
): Promise<Parsed<T>> {
  const { resolvePath, deferred } = options;
  const problems: Problem[] = [];
  const onFile = (file: string, path: PropertyKey[]) => {
    const absolute = resolvePath!(file);
    if (!existsSync(absolute))
      problems.push({ kind: "invalid", path, message: `\`${pathLabel(path)}\` names a file that does not exist.` });
    return absolute;
  };
  const input =
    resolvePath && Object.keys(settings).length > 0 ? convert(settings, jsonSchemaOf(schema), [], onFile) : settings;
  const result = await schema["~standard"].validate(input);
  if (result.issues) problems.push(...problemsOf(result.issues, input, schema));
  return {
    value: result.issues || problems.length > 0 ? undefined : result.value,
    problems: problems.filter(({ kind, path }) => kind === "unknown" || !deferred?.has(path[0]!)),
  };
}

export function declaredKeys(schema: Schema<unknown> | undefined): Map<string, JsonSchema> {
  return propertiesOf(schema && jsonSchemaOf(schema));
}
