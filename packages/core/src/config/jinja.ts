// The edge between @dre/jinja and DRE's errors, and the one function that every template can call.
import { dataText, defineFunction, type Maybe, stringArgument, Template, TemplateError, type Value } from "@dre/jinja";
import { failure } from "../errors/diagnostics.js";
import { DreError, isDreError } from "../errors/error.js";
import type { Env } from "./files.js";
import type { YamlNode } from "./yaml.js";

/** Keeps the code and hint of a DreError that a function threw. Otherwise the code is left to the caller's step. */
export function fromTemplateError(error: unknown): unknown {
  if (!(error instanceof TemplateError)) return error;
  const { message, at, cause } = error;
  if (error.phase === "syntax") return failure("jinja-syntax", message, at);
  const details = isDreError(cause) ? cause.details : {};
  return new DreError(message, { ...details, at: details.at ?? at, cause });
}

export async function rendering<T>(action: () => Maybe<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    throw fromTemplateError(error);
  }
}

export function parseTemplate(source: string, file: string, firstLine?: number): Template {
  try {
    return new Template(source, file, firstLine);
  } catch (error) {
    throw fromTemplateError(error);
  }
}

const parsed = new WeakMap<YamlNode, Template>();

/** A YAML string as a template, parsed once. `wrap` turns a bare expression into one. */
export function templateOf(node: YamlNode, wrap = (text: string) => text): Template {
  let template = parsed.get(node);
  if (!template) {
    template = parseTemplate(wrap(node.text), node.file, node.textLine);
    parsed.set(node, template);
  }
  return template;
}

export function envVarFunction(env: Env): Value {
  return defineFunction("env_var", ["name", "default?"], ([nameValue, fallback]) => {
    const name = stringArgument(nameValue, "The variable's name");
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    if (value !== undefined) return dataText(value);
    if (fallback !== undefined) return fallback;
    throw failure(
      "unset-env-var",
      `The environment variable ${name} is not set.`,
      undefined,
      `Set it, or write env_var('${name}', 'a default').`,
    );
  });
}
