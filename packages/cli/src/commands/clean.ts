import { clean } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { withProjectFlags } from "../flags.js";

export function addClean(program: Command): void {
  const command = withProjectFlags(
    program.command("clean").description("Delete the target path"),
    "projectDir",
    "targetPath",
  )
    .option("--prune", "remove only unfinished runs, and those beyond --keep-runs")
    .option("--keep-runs <n>", "run folders to keep for each Binding (default: 1)");
  perform<{ prune?: boolean; keepRuns?: string }>(
    command,
    async ({ flags: { prune, keepRuns }, printer, options }) => {
      const removed = await clean({ ...options, prune, keepRuns });
      printer.say(removed.map((path) => `Removed ${path}`).join("\n") || "Nothing to remove.", "summary");
      return EXIT.success;
    },
    EXIT.cannotStart,
  );
}
