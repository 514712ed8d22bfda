import { type BindingOutline, canonicalJson, validate } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { type SelectionFlags, selectionOf, withProjectFlags, withSelectionFlags } from "../flags.js";
import type { Printer } from "../output/printer.js";
import { bindingLabel } from "../output/table.js";

interface ValidateFlags extends SelectionFlags {
  readonly strict?: boolean;
  readonly live?: boolean;
  readonly allTargets?: boolean;
  readonly json?: boolean;
}

function describe(binding: BindingOutline, printer: Printer): string {
  const on = (target: string) => (target === "dev" ? target : printer.style("yellow", `${target} (!)`));
  const destinationLine = ({
    profile,
    type,
    target,
    path,
  }: BindingOutline["outputs"][number]["destinations"][number]) =>
    `    to ${profile} [${type ?? "delivers nowhere"}, ${on(target)}] ${path ?? ""}`.trimEnd();
  return [
    `${printer.style("bold", bindingLabel(binding))}  target ${on(binding.target)}`,
    ...binding.queries.map(({ name, connection, target, compiled }) =>
      `  query ${name} on ${connection} [${on(target)}] ${compiled ?? ""}`.trimEnd(),
    ),
    ...binding.outputs.flatMap(({ name, format, destinations }) => [
      `  output ${name} (${format})`,
      ...destinations.map(destinationLine),
    ]),
  ].join("\n");
}

export function addValidate(program: Command): void {
  const command = withProjectFlags(
    withSelectionFlags(
      program.command("validate").description("Check the whole project, write the manifest, and compile the selection"),
    ),
  )
    .option("--strict", "fail on warnings too")
    .option("--live", "have the database check each statement, and the declared source columns")
    .option("--all-targets", "check every profile entry, used or not")
    .option("--json", "print one JSON document, with the manifest under `project`");
  perform<ValidateFlags>(command, async ({ args, flags, printer, options }) => {
    printer.stdoutIsTaken = flags.json === true;
    const selection = selectionOf(args, flags);
    const { diagnostics, manifest, bindings, profilesFile } = await validate({
      ...options,
      ...selection,
      live: flags.live,
      allTargets: flags.allTargets,
    });
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    const warnings = diagnostics.length - errors;
    const ok = errors === 0 && !(flags.strict && warnings > 0);
    if (flags.json) {
      const listed = diagnostics.map(({ severity, code, message, at, hint }) => ({
        severity,
        code,
        message,
        file: at?.file ?? null,
        line: at?.line ?? null,
        hint,
      }));
      printer.out(canonicalJson({ ok, errors, warnings, diagnostics: listed, project: manifest ?? null }));
    } else {
      if (profilesFile) printer.say(`${printer.style("bold", "Profiles")} ${profilesFile}`);
      for (const binding of selection.select.length > 0 ? bindings : []) printer.say(describe(binding, printer));
      for (const diagnostic of diagnostics) printer.diagnostic(diagnostic);
      const counts = `${errors} error${errors === 1 ? "" : "s"}, ${warnings} warning${warnings === 1 ? "" : "s"}`;
      printer.say(`Validation ${ok ? "passed" : "failed"}: ${counts}`, "summary");
    }
    return ok ? EXIT.success : EXIT.failed;
  });
}
