import { unlock } from "@dre/core";
import type { Command } from "commander";
import { perform, usageError } from "../action.js";
import { EXIT } from "../exit.js";
import { withProjectFlags } from "../flags.js";
import { confirm } from "../prompts.js";

const OUTCOMES = { removed: "The lock is removed.", kept: "The lock stays.", "not-locked": "There is no lock." };

export function addUnlock(program: Command): void {
  const command = withProjectFlags(
    program.command("unlock").description("Remove the lock of a run that died on another machine"),
    "projectDir",
    "targetPath",
  )
    .argument("<report>")
    .option("--binding <name>", "the Set (default: default)")
    .option("--yes", "do not ask");
  perform<{ binding?: string; yes?: boolean }>(command, async ({ args: [report = ""], flags, printer, options }) => {
    const agrees = async (holder: string) => {
      printer.say(`The lock is held by ${holder}.`, "summary");
      if (!flags.yes && !options.interactive) throw usageError("There is no terminal to ask at.", "Pass --yes.");
      return flags.yes || confirm("Remove it?");
    };
    printer.say(OUTCOMES[await unlock({ ...options, report, binding: flags.binding, confirm: agrees })], "summary");
    return EXIT.success;
  });
}
