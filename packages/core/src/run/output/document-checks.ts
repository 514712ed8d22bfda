// A document's templates, found and checked before any query runs.
import { posix } from "node:path";
import type { Diagnostics } from "../../errors/diagnostics.js";
import type { Binding, Output, Project } from "../../project/model.js";
import { checkReads } from "../../project/output-checks.js";
import { checkNames } from "../../template/names.js";

/** Returns the templates that parse, for the format's own check. */
export function checkDocument(
  output: Output,
  binding: Binding,
  { files }: Project,
  diagnostics: Diagnostics,
): { file: string; source: string }[] {
  for (const query of output.queries.filter(({ onEmpty }) => onEmpty === "skip")) {
    diagnostics.warn("invalid-field", "`on_empty: skip` on a query has no effect on a document.", query.at);
  }
  const reached = new Set(output.templateFile === undefined ? [] : [output.templateFile]);
  const parsed = [];
  for (const file of reached) {
    const template = diagnostics.attempt(() => files.template(file), "jinja-syntax");
    if (!template) continue;
    parsed.push({ file, source: files.text(file) });
    checkNames(template, diagnostics, ["date"]);
    checkReads(template, output, binding, "invalid-template", diagnostics);
    for (const { name, optional, line } of template.outline.templates) {
      const at = { file, line };
      const find = () => {
        const found = files.findTemplate(name!, posix.dirname(file), at);
        if (found) reached.add(found);
        else if (!optional) throw files.missingTemplate(name!, at);
      };
      if (name === undefined)
        diagnostics.warn(
          "invalid-template",
          "This template's name is computed, so it is checked only during a run.",
          at,
        );
      else diagnostics.attempt(find, "missing-template");
    }
  }
  return parsed;
}
