// Warnings about passwords and personal values that could end up where they should not.
import { hasJinja } from "@dre/jinja";
import { templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import type { Binding, Output } from "./model.js";
import { outputStrings, templatedStrings } from "./output-templates.js";

const PASSWORD_LIKE = /(^|_)(password|pwd|pin|passcode|secret)$/i;
const PERSONAL = /e-?mail|phone|mobile|(^|_)(name|surname|ssn)$/i;
/** Which column `results.<query>.value` reads is not known before the query runs. */
const FIRST_COLUMN = ".value";

/** The `[query, column]` pairs that a template reads through `each` or `results`. */
function columnsRead(node: YamlNode, { forEach }: Output): [string, string][] {
  let paths: readonly (readonly string[])[] = [];
  try {
    paths = templateOf(node).outline.paths.map(({ path }) => path);
  } catch {
    // The syntax check reports it.
  }
  return paths.flatMap((path): [string, string][] => {
    if (path[0] === "each" && path.length === 2 && forEach) return [[forEach.query, path[1]!]];
    if (path[0] === "results" && path[2] === "value" && path.length === 3) return [[path[1]!, FIRST_COLUMN]];
    return path[0] === "results" && path[2] === "first" && path.length === 4 ? [[path[1]!, path[3]!]] : [];
  });
}

function passwordsOf({ options, destinations }: Output): YamlNode[] {
  return [options.entries.get("password"), ...destinations.map(({ zip }) => zip?.password)].filter(
    (node) => node !== undefined,
  );
}

export function checkSecretUse(binding: Binding, diagnostics: Diagnostics): void {
  const isSecret = (query: string, column: string) =>
    binding.queries
      .find(({ name }) => name === query)
      ?.secretColumns.some((name) => [name, FIRST_COLUMN].includes(column));
  const warn = (message: string, node: Pick<YamlNode, "at">, hint?: string) =>
    diagnostics.warn("exposed-secret", message, node.at, hint);
  for (const output of binding.outputs) {
    const { forEach, destinations } = output;
    for (const entry of destinations) {
      if (entry.zip?.encryption === "zipcrypto")
        warn(
          "`zipcrypto` is weak: it opens everywhere, and is easily broken.",
          entry,
          "Use `aes256` where the recipient can open it.",
        );
    }
    for (const password of passwordsOf(output)) {
      if (!hasJinja(password.text) || /\bvar\(/.test(password.text)) {
        warn(
          "This password is written in the project, or comes from a var.",
          password,
          "Read it with env_var(), or from a query's `secret_columns`.",
        );
      }
      for (const [query, column] of columnsRead(password, output)) {
        if (!isSecret(query, column))
          warn(`The password reads "${column}", which is not in the \`secret_columns\` of "${query}".`, password);
        const shared = (other: Output) =>
          other.destinations.find(({ profile }) => destinations.some((own) => own.profile.text === profile.text));
        const list = binding.outputs.find(
          (other) =>
            other !== output && !other.isMessage && other.queries.some(({ name }) => name === query) && shared(other),
        );
        if (list)
          warn(
            `This output lists the passwords in "${query}", and goes to the same destination as the files that they open.`,
            shared(list)!,
          );
      }
    }
    if (!forEach) continue;
    for (const key of forEach.key.filter((column) => PERSONAL.test(column) || isSecret(forEach.query, column))) {
      warn(
        `The key "${key}" looks personal or secret, and keys appear unmasked in file names and logs.`,
        forEach,
        "Key the rows by an id.",
      );
    }
    const shown = [...outputStrings(output), ...templatedStrings(destinations.map(({ path }) => path))].filter(
      (node) => !passwordsOf(output).includes(node),
    );
    for (const node of shown) {
      for (const [query, column] of columnsRead(node, output)) {
        if (PASSWORD_LIKE.test(column) && !isSecret(query, column))
          warn(`"${column}" is printed here, and is not in the \`secret_columns\` of "${query}".`, node);
      }
    }
  }
}
