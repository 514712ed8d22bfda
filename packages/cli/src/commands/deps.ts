import { installDependencies } from "@dre/core";
import { type Command, Option } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { withProjectFlags } from "../flags.js";

export function addDeps(program: Command): void {
  const command = withProjectFlags(
    program.command("deps").description("Install the declared plugins and macro packages, and write dre.lock"),
    "projectDir",
    "profilesDir",
  ).addOption(new Option("--accept-proprietary", "accepted, and has no effect").hideHelp());
  perform(command, async ({ printer, options }) => {
    const { ok, diagnostics, plugins, macroPackages } = await installDependencies(options);
    for (const diagnostic of diagnostics) printer.diagnostic(diagnostic);
    const installed = [...plugins.map(({ name, version }) => `${name} ${version}`), ...macroPackages];
    printer.say(`Installed: ${installed.join(", ") || "nothing"}`, "summary");
    return ok ? EXIT.success : EXIT.failed;
  });
}
