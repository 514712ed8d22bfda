// A query's `data_tests`, matched with their definitions.
import type { YamlNode } from "../config/yaml.js";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import type { Place } from "../errors/error.js";
import { suggestion } from "../errors/nearest.js";
import type { MacroLibrary, MacroNamespace } from "../template/macros.js";
import type { Binding, Entries, Query } from "./model.js";
import { dataTestSchema } from "./schemas/report.js";

const PREFIX = "test_";

export interface DataTest {
  /** As declared, with its package if it has one. */
  readonly name: string;
  readonly at: Place;
  readonly namespace: MacroNamespace;
  readonly macro: string;
  readonly arguments: Entries;
  /** Parameter to query. */
  readonly queryResults: ReadonlyMap<string, string>;
  readonly config: ReturnType<typeof dataTestSchema.parse>["config"];
}

function testNames({ project, packages }: MacroLibrary): string[] {
  const namesIn = (namespace: MacroNamespace, prefix: string) =>
    [...namespace.keys()].filter((name) => name.startsWith(PREFIX)).map((name) => prefix + name.slice(PREFIX.length));
  return [...namesIn(project, ""), ...[...packages].flatMap(([name, namespace]) => namesIn(namespace(), `${name}.`))];
}

function readTest(item: YamlNode, library: MacroLibrary): DataTest {
  const [name, body] = item.isMap ? [...item.entries][0]! : [item.text, undefined];
  const [first = "", second] = name.split(".");
  const namespace =
    second === undefined || first === library.projectName ? library.project : library.packages.get(first)?.();
  const macro = PREFIX + (second ?? first);
  if (!namespace?.has(macro)) {
    const known = testNames(library);
    const packaged = known.find((candidate) => candidate.endsWith(`.${name}`));
    throw failure(
      "invalid-data-test",
      `There is no data test "${name}".`,
      item.at,
      packaged ? `Did you mean \`${packaged}\`?` : suggestion(name, known),
    );
  }
  return {
    name,
    at: item.at,
    namespace,
    macro,
    arguments: body?.get("arguments")?.entries ?? new Map(),
    queryResults: new Map(
      Array.from(body?.get("query_results")?.entries ?? [], ([parameter, query]) => [parameter, query.text]),
    ),
    config: dataTestSchema.parse({ config: body?.get("config")?.plain() }).config,
  };
}

function problemsOf(test: DataTest, earlier: readonly Query[]): string[] {
  const definition = test.namespace.get(test.macro)!;
  definition.template();
  const { parameters, takesAnyName } = definition.outline!;
  const isLocal = test.config.execution === "local";
  const given = [...test.arguments.keys(), ...test.queryResults.keys(), ...(isLocal ? ["relation"] : [])];
  const isParameter = (name: string) => takesAnyName || parameters.some((parameter) => parameter.name === name);
  return [
    ...given
      .filter((name, index) => given.indexOf(name) < index)
      .map((name) =>
        name === "relation"
          ? "cannot be given `relation`: a local test reads its query's result"
          : `is given \`${name}\` twice`,
      ),
    ...given.filter((name) => !isParameter(name)).map((name) => `has no parameter \`${name}\``),
    ...parameters
      .filter(({ name, required }) => required && !given.includes(name))
      .map(({ name }) => `needs the argument \`${name}\``),
    ...(!isLocal && test.queryResults.size > 0 ? ["runs in the source, so it cannot have `query_results`"] : []),
    ...[...test.queryResults.values()]
      .filter((query) => !earlier.some(({ name }) => name === query))
      .map((query) => `reads "${query}", which is not an earlier query`),
  ];
}

/** Each query's tests. Those that are wrong are reported and left out. */
export function readDataTests(
  { queries }: Binding,
  library: MacroLibrary,
  diagnostics: Diagnostics,
): Map<Query, DataTest[]> {
  const valid = (item: YamlNode, position: number) => {
    const test = readTest(item, library);
    const problems = problemsOf(test, queries.slice(0, position));
    for (const problem of problems)
      diagnostics.error("invalid-data-test", `The test "${test.name}" ${problem}.`, test.at);
    return problems.length === 0 ? test : undefined;
  };
  return new Map(
    queries.map((query, position) => [
      query,
      query.dataTests.flatMap((item) => diagnostics.attempt(() => valid(item, position), "invalid-data-test") ?? []),
    ]),
  );
}
