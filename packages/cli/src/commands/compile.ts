import { compile } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { type SelectionFlags, selectionOf, withProjectFlags, withSelectionFlags } from "../flags.js";

export function addCompile(program: Command): void {
  const command = withProjectFlags(
    withSelectionFlags(program.command("compile").description("Write the manifest, and render the SQL into compiled/")),
  ).option("--profile <name>", "replace the inherited connection");
  perform<SelectionFlags & { profile?: string; logFormat: string }>(
    command,
    async ({ args, flags, printer, options }) => {
      const onEvent: typeof printer.event = (event) =>
        event.event === "compiled" && flags.logFormat === "text"
          ? printer.out(`${event.path}\n`)
          : options.onEvent!(event);
      const { ok, diagnostics } = await compile({
        ...options,
        ...selectionOf(args, flags),
        profile: flags.profile,
        onEvent,
      });
      for (const diagnostic of diagnostics) printer.diagnostic(diagnostic);
      return ok ? EXIT.success : EXIT.failed;
    },
  );
}
