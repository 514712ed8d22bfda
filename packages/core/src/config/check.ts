import type * as z from "zod";
import type { Code } from "../errors/codes.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { type Problem, problemsOf } from "./problems.js";
import type { YamlNode } from "./yaml.js";

type ProblemCodes = Partial<Record<Problem["kind"], Code>>;

const USUAL_CODES = { unknown: "unknown-key", missing: "missing-field", invalid: "invalid-field" } as const;

function codeOf({ code, kind, path }: Problem, codes: ProblemCodes): string {
  // The keys of `zip` count as options of their destination.
  return code ?? (path.at(-2) === "zip" ? "invalid-destination-option" : (codes[kind] ?? USUAL_CODES[kind]));
}

/** The nodes along a path, as far as they exist. */
export function nodesAlong(root: YamlNode, path: readonly PropertyKey[]): YamlNode[] {
  const nodes = [root];
  for (const step of path) {
    const child = nodes.at(-1)!.child(step);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

function remove(parent: YamlNode, child: YamlNode): void {
  if (Array.isArray(parent.value)) {
    if (parent.value.includes(child)) parent.value.splice(parent.value.indexOf(child), 1);
  } else for (const [key, node] of parent.entries) if (node === child) parent.entries.delete(key);
}

/**
 * Checks a node against a schema and reports every problem. Whatever is wrong is cut out of the tree, so that loading
 * can go on and find the remaining problems in the same pass. Undefined when nothing usable is left.
 */
export function check<T>(
  schema: z.ZodType<T>,
  root: YamlNode,
  diagnostics: Diagnostics,
  codes: ProblemCodes = {},
): T | undefined {
  let reported = false;
  for (;;) {
    const input = root.plain();
    const result = schema.safeParse(input);
    if (result.success) return result.data;
    const faults = problemsOf(result.error.issues, input, schema).map((problem) => ({
      problem,
      nodes: nodesAlong(root, problem.path),
    }));
    // A key that is left empty counts as absent, which is a problem only if it turns out to be required.
    const empty = faults.filter(
      ({ problem, nodes }) => problem.kind === "invalid" && nodes.at(-1)!.value === null && nodes.at(-2)?.isMap,
    );
    if (empty.length === 0 && !reported) {
      reported = true;
      for (const { problem, nodes } of faults) {
        const code = codeOf(problem, codes);
        diagnostics.add({
          severity: "error",
          code,
          message: problem.message,
          at: nodes.at(-1)!.at,
          hint: problem.hint,
        });
      }
    }
    for (const { nodes } of empty.length > 0 ? empty : faults) {
      if (nodes.length === 1) return undefined;
      remove(nodes.at(-2)!, nodes.at(-1)!);
    }
  }
}
