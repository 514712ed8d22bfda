// A report's `var_schema`.
import { canonicalJson } from "../config/json.js";
import type { YamlNode } from "../config/yaml.js";
import { parseDate } from "../data/temporal.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { messageOf } from "../errors/error.js";
import { listed } from "../errors/nearest.js";
import type { Entries, Report } from "./model.js";

const TYPE_RULES: Record<string, readonly [wanted: string, fits: (node: YamlNode) => boolean]> = {
  string: ["text", ({ value }) => typeof value === "string"],
  integer: ["a whole number", ({ value }) => typeof value === "bigint"],
  number: ["a number", ({ value }) => typeof value === "bigint" || Number.isFinite(value)],
  boolean: ["true or false", ({ value }) => typeof value === "boolean"],
  date: ["a real date written YYYY-MM-DD", ({ value }) => typeof value === "string" && parseDate(value) !== undefined],
  array: ["a list", ({ isList }) => isList],
  object: ["a map", ({ isMap }) => isMap],
  enum: ["", () => true],
};

const declarationsOf = (report: Report): Entries => report.yaml.get("var_schema")?.entries ?? new Map();
const wholeMatch = (pattern: string) => new RegExp(`^(?:${pattern})$`, /\\p\{/i.test(pattern) ? "u" : "");

/** What the value must be and is not. */
function unmetRule(value: YamlNode, declaration: YamlNode): string | undefined {
  const [wanted, fits] = TYPE_RULES[declaration.get("type")!.text]!;
  if (!fits(value)) return `be ${wanted}`;
  const allowed = declaration.get("allowed")?.items;
  if (allowed && !allowed.some((choice) => canonicalJson(choice.plain()) === canonicalJson(value.plain()))) {
    return `be one of ${listed(
      allowed.map(({ text }) => text),
      30,
    )}`;
  }
  const [pattern, maxLength] = [declaration.get("pattern")?.text, declaration.get("max_length")?.text];
  if (maxLength !== undefined && Array.from(value.text).length > Number(maxLength))
    return `have at most ${maxLength} characters`;
  return pattern === undefined || wholeMatch(pattern).test(value.text) ? undefined : `match ${pattern}`;
}

function checkValue(name: string, value: YamlNode, declaration: YamlNode, diagnostics: Diagnostics): void {
  const rule = unmetRule(value, declaration);
  if (rule)
    diagnostics.error(
      "invalid-var",
      `The var "${name}" must ${rule}.`,
      value.at,
      `It is declared at ${declaration.file}:${declaration.line}.`,
    );
}

export function checkVarSchema(report: Report, diagnostics: Diagnostics): void {
  for (const [name, declaration] of declarationsOf(report)) {
    const type = declaration.get("type")!.text;
    const refuse = (key: string, reason: string) => {
      diagnostics.error(
        "invalid-field",
        `\`var_schema.${name}.${key}\` ${reason}.`,
        (declaration.get(key) ?? declaration).at,
      );
      declaration.entries.delete(key);
    };
    if (type === "enum" && !declaration.get("allowed")) refuse("allowed", "is required for an enum");
    for (const key of ["pattern", "max_length"])
      if (type !== "string" && declaration.get(key)) refuse(key, "applies only to a string");
    try {
      wholeMatch(declaration.get("pattern")?.text ?? "");
    } catch (error) {
      refuse("pattern", `cannot be read (${messageOf(error)})`);
    }
    const fallback = declaration.get("default");
    if (fallback) checkValue(name, fallback, declaration, diagnostics);
  }
}

export function varDefaults(report: Report): Entries {
  return new Map(
    [...declarationsOf(report)].flatMap(([name, declaration]) =>
      declaration.get("default") ? [[name, declaration.get("default")!]] : [],
    ),
  );
}

/** A `--var` for a var that is declared as text keeps what was typed: 12 stays "12". */
export function givenVars(report: Report, given: Entries): Entries {
  const keepsRawText = (name: string, { value, source }: YamlNode) => {
    const declaration = declarationsOf(report).get(name);
    const isListedAsText = declaration?.get("allowed")?.items.some((choice) => choice.value === source);
    return typeof value !== "string" && (declaration?.get("type")?.text === "string" || isListedAsText);
  };
  return new Map(Array.from(given, ([name, node]) => [name, keepsRawText(name, node) ? node.with(node.source) : node]));
}

/** `needsValues` is false for commands that only describe the project, where a required var may be absent. */
export function checkVars(report: Report, vars: Entries, needsValues: boolean, diagnostics: Diagnostics): void {
  for (const [name, declaration] of declarationsOf(report)) {
    const value = vars.get(name);
    if (value && value.value !== null) checkValue(name, value, declaration, diagnostics);
    else if (needsValues && declaration.get("required")?.value === true) {
      diagnostics.error(
        "unresolved-var",
        `The var "${name}" is required, and has no value.`,
        declaration.at,
        `Pass --var ${name}=..., or set it under \`vars:\`.`,
      );
    }
  }
}

export function requiredVars(report: Report): string[] {
  return [...declarationsOf(report)]
    .filter(([, declaration]) => declaration.get("required")?.value === true)
    .map(([name]) => name);
}
