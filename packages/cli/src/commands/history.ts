import { type HistoryEntry, history, jsonDocument } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import { outputOption, withProjectFlags } from "../flags.js";
import { table } from "../output/table.js";

function noteOn(run: HistoryEntry): string {
  const notes = [
    run.current && "current",
    run.retry_of && `retry of ${run.retry_of}`,
    run.release_of && `release of ${run.release_of}`,
    run.finished_by && `finished by ${run.finished_by}`,
    run.awaits_retry && "has deliveries to retry",
    run.awaits_release && "has held deliveries",
  ];
  return notes.filter(Boolean).join(", ");
}

export function addHistory(program: Command): void {
  const command = withProjectFlags(
    program.command("history").description("List a report's runs, newest first"),
    "projectDir",
    "targetPath",
  )
    .argument("<report>")
    .option("--binding <name>", "only this Set")
    .option("--latest", "only each Binding's current run")
    .option("--path", "print only the folders")
    .addOption(outputOption());
  perform<{ binding?: string; latest?: boolean; path?: boolean; output: string }>(
    command,
    async ({ args: [report = ""], flags, printer, options }) => {
      printer.stdoutIsTaken = true;
      const runs = await history({ ...options, report, binding: flags.binding, latest: flags.latest });
      if (flags.output === "json") printer.out(jsonDocument(flags.path ? runs.map(({ path }) => path) : runs));
      else if (flags.path) printer.out(runs.map(({ path }) => `${path}\n`).join(""));
      else if (runs.length > 0) {
        printer.out(
          table([
            ["RUN", "BINDING", "STATUS", "STARTED", ""],
            ...runs.map((run) => [run.run_id, run.binding, run.status, run.started_at, noteOn(run)]),
          ]),
        );
      }
      if (runs.length === 0) printer.say(`${report} has no ${flags.latest ? "finished " : ""}run.`, "summary");
      return runs.length === 0 && flags.latest ? EXIT.failed : EXIT.success;
    },
  );
}
