// A run needs only the reports it selects. The others get the checks that cost little, and never stop it.
import { hasJinja } from "@dre/jinja";
import { withPlace } from "../errors/diagnostics.js";
import type { RunResults } from "../records/run-results.js";
import type { Engine } from "../run/engine.js";

export function errorsOfOtherReports(
  { project, profiles, plugins }: Engine,
  selected: ReadonlySet<string>,
): RunResults["project_errors"] {
  const others = [...project.reports.values()].filter(({ name }) => !selected.has(name));
  for (const { name, bindings } of others) {
    const diagnostics = project.diagnostics.of(name);
    for (const { profile, queries, outputs } of bindings) {
      const named = [
        ...[profile, ...queries.map((query) => query.profile)].map((node) => ["connection", node] as const),
        ...outputs.flatMap(({ destinations }) => destinations.map((entry) => ["destination", entry.profile] as const)),
      ];
      for (const [role, node] of named) {
        if (node && !hasJinja(node.text) && profiles.exists)
          diagnostics.attempt(() => profiles.requireDeclared(role, node.text, node.at), "unknown-profile");
      }
      for (const { format, formatAt } of outputs)
        diagnostics.attempt(() => plugins.requireDeclared("format", format, formatAt), "undeclared-plugin");
    }
  }
  const firstErrors = new Map(project.diagnostics.errors.reverse().map((error) => [error.report, error]));
  const errors = others.flatMap(({ name, file }) => {
    const error = firstErrors.get(name);
    return error ? { path: error.at?.file ?? file, code: error.code, message: withPlace(error) } : [];
  });
  return errors.length > 0 ? errors : undefined;
}
