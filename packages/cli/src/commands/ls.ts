import { canonicalJson, loadProject, type Manifest } from "@dre/core";
import { type Command, Option } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { outputOption, type SelectionFlags, selectionOf, withProjectFlags, withSelectionFlags } from "../flags.js";
import { table } from "../output/table.js";

const joined = (items: readonly (string | null)[]) => [...new Set(items)].filter(Boolean).join(", ") || "-";

function bindingRows({ reports }: Manifest): string[][] {
  const rows = Object.values(reports).flatMap(({ name, bindings }) =>
    bindings.map(({ set, queries, outputs, destinations }) => [
      name,
      set ?? "-",
      joined(queries.map(({ connection }) => connection)),
      joined(outputs.map(({ format }) => format)),
      joined(destinations.map(({ profile, path }) => (path === undefined ? profile : `${profile}:${path}`))),
    ]),
  );
  return [["REPORT", "SET", "CONNECTION", "FORMAT", "DESTINATIONS"], ...rows];
}

/** Under a selection, a table that it does not read is left out: another report may well use it. */
function sourceRows({ sources }: Manifest, isPartial: boolean): string[][] {
  const rows = Object.values(sources).flatMap(({ name, profile, database, schema, tables }) =>
    Object.values(tables)
      .filter((one) => !isPartial || one.used_by.length > 0)
      .map((one) => [
        `${name}.${one.name}`,
        profile ?? "-",
        [database, schema, one.identifier].filter(Boolean).join("."),
        one.used_by.join(", ") || "(unused)",
      ]),
  );
  return [["SOURCE", "CONNECTION", "RELATION", "USED BY"], ...rows.sort(([a = ""], [b = ""]) => (a < b ? -1 : 1))];
}

export function addLs(program: Command): void {
  const command = withSelectionFlags(
    program.command("ls").description("List Bindings or sources; needs no profiles, and writes nothing"),
  )
    .addOption(outputOption())
    .addOption(new Option("--resource-type <type>", "what to list").choices(["report", "source"]).default("report"));
  withProjectFlags(command, "projectDir", "profilesDir", "target", "targetPath", "var");
  perform<SelectionFlags & { output: string; resourceType: string }>(
    command,
    async ({ args, flags, printer, options }) => {
      printer.stdoutIsTaken = true;
      const selection = selectionOf(args, flags);
      const isPartial =
        selection.select.length > 0 || (selection.set ?? "all") !== "all" || selection.schedule !== undefined;
      const { ok, manifest, diagnostics } = await loadProject({ ...options, ...selection });
      for (const diagnostic of diagnostics.filter(({ severity }) => severity === "error"))
        printer.diagnostic(diagnostic);
      const listsSources = flags.resourceType === "source";
      if (flags.output === "json") printer.out(canonicalJson(listsSources ? manifest.sources : manifest));
      else printer.out(table(listsSources ? sourceRows(manifest, isPartial) : bindingRows(manifest)));
      return ok ? EXIT.success : EXIT.failed;
    },
  );
}
