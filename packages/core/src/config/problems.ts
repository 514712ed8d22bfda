// Turns a schema's issues into sentences that name the key, for DRE's own files and for plugins' settings alike.
import { suggestion } from "../errors/nearest.js";
import type { Schema, SchemaIssue } from "../plugin/schema.js";
import { childSchema, type JsonSchema, jsonSchemaOf, propertiesOf } from "./json-schema.js";

export interface Problem {
  readonly kind: "unknown" | "missing" | "invalid";
  readonly path: readonly PropertyKey[];
  readonly message: string;
  readonly hint?: string | undefined;
  /** Set when the schema asks for a code of its own. */
  readonly code?: string | undefined;
}

/** What zod adds to a Standard Schema issue. Another library's issues are shown as they are. */
interface DetailedIssue extends SchemaIssue {
  readonly code?: string;
  readonly keys?: readonly string[];
  readonly errors?: readonly (readonly DetailedIssue[])[];
  readonly issues?: readonly DetailedIssue[];
  readonly expected?: string;
  readonly values?: readonly unknown[];
  readonly origin?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly inclusive?: boolean;
}

const TYPE_WORDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  bigint: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map",
};
const ALL_KEYS = 40;
const LIBRARY_WORDING = /^(Invalid|Too (small|big))/;

export function pathLabel(path: readonly PropertyKey[]): string {
  return path
    .map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${String(step)}`))
    .join("");
}

function valueAt(root: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce<unknown>(
    (value, step) => (value as Record<PropertyKey, unknown> | null | undefined)?.[step],
    root,
  );
}

function wanted(issue: DetailedIssue): string[] {
  if (issue.errors) return issue.errors.flat().flatMap(wanted);
  if (issue.values) return issue.values.map((value) => JSON.stringify(value).replace(/^"([\w-]+)"$/, "$1"));
  return issue.expected === undefined ? [] : [TYPE_WORDS[issue.expected] ?? issue.expected];
}

function requirement(issue: DetailedIssue): string {
  if (!LIBRARY_WORDING.test(issue.message)) return issue.message;
  const choices = [...new Set(wanted(issue))];
  if (choices.length > 0)
    return `must be ${choices.length > 2 ? `one of ${choices.join(", ")}` : choices.join(" or ")}`;
  const { origin, minimum, maximum, inclusive } = issue;
  const unit = origin === "string" ? " characters" : origin === "array" ? " items" : "";
  if (minimum === 1 && unit) return "must not be empty";
  if (minimum !== undefined)
    return `must ${unit ? "have" : "be"} ${inclusive === false ? "more than" : "at least"} ${minimum}${unit}`;
  if (maximum !== undefined)
    return `must ${unit ? "have" : "be"} ${inclusive === false ? "less than" : "at most"} ${maximum}${unit}`;
  return `is not valid (${issue.message})`;
}

/** Of a union's branches, those whose type the value has: their complaints are the useful ones. */
function fittingBranches({ errors = [] }: DetailedIssue): (readonly DetailedIssue[])[] {
  const isMismatch = (issue: DetailedIssue): boolean =>
    !issue.path?.length && (issue.errors ? fittingBranches(issue).length === 0 : wanted(issue).length > 0);
  return errors.filter((branch) => !branch.some(isMismatch)).sort((a, b) => a.length - b.length);
}

function explain(
  issue: DetailedIssue,
  base: readonly PropertyKey[],
  input: unknown,
  schema: Schema<unknown>,
): Problem[] {
  const path = [...base, ...(issue.path ?? []).map((step) => (typeof step === "object" ? step.key : step))];
  const [branch] = fittingBranches(issue);
  if (branch) return branch.flatMap((inner) => explain(inner, path, input, schema));
  if (issue.keys) {
    const allowed = propertiesOf(path.reduce<JsonSchema | undefined>(childSchema, jsonSchemaOf(schema)));
    return issue.keys.map((key) => unknownKey([...path, key], allowed.keys()));
  }
  const value = valueAt(input, path);
  const label = path.length > 0 ? `\`${pathLabel(path)}\` ` : "";
  const code = issue.params?.code;
  if (value === undefined && wanted(issue).length > 0)
    return [{ kind: "missing", path, message: `${label}is required.`, code }];
  const text = requirement(issue.issues?.[0] ?? issue).replace(/\.?$/, ".");
  const message = /^[a-z]/.test(text) ? `${label || "The value "}${text}` : `${label.replace(/ $/, ": ")}${text}`;
  return [{ kind: "invalid", path, message, code, hint: hintFor(issue, value) }];
}

function hintFor(issue: DetailedIssue, value: unknown): string | undefined {
  if (issue.expected === "string" && typeof value !== "object") return "Put it in quotes.";
  if (issue.expected === "boolean" && typeof value === "string")
    return "Write true or false without quotes; yes and no are text.";
  return undefined;
}

export function unknownKey(path: readonly PropertyKey[], allowed: Iterable<string>): Problem {
  const hint = suggestion(String(path.at(-1)), allowed, "Allowed", ALL_KEYS);
  return { kind: "unknown", path, message: `\`${pathLabel(path)}\` is not a known key.`, hint };
}

export function problemsOf(issues: readonly SchemaIssue[], input: unknown, schema: Schema<unknown>): Problem[] {
  return issues.flatMap((issue) => explain(issue, [], input, schema));
}
