import { type RunOptions, type RunResult, run } from "@dre/core";
import type { Command } from "commander";
import { perform } from "../action.js";
import { EXIT } from "../exit.js";
import {
  commaList,
  DEFAULT_PREVIEW_ROWS,
  type SelectionFlags,
  selectionOf,
  wholeNumber,
  withProjectFlags,
  withSelectionFlags,
} from "../flags.js";
import { askAmong } from "../prompts.js";

type RunFlags = SelectionFlags & Omit<RunOptions, "select"> & { readonly skipTests?: boolean };

function withExecutionFlags(command: Command): Command {
  return withProjectFlags(withSelectionFlags(command))
    .option("--profile <name>", "replace the inherited connection")
    .option("--timeout <duration>", "a limit on the whole run, such as 15m")
    .option("--threads <n>", "the most Bindings to run at once")
    .option("--keep-runs <n>", "run folders to keep for each Binding (default: 1)")
    .option("--shard <i/n>", "run the i-th of n parts of the selection, counted from 0");
}

function withOutputFlags(command: Command): Command {
  return command
    .option("--output-name <name>", "replace the file name in the first output's paths")
    .option("--output-path <path>", "replace the whole of those paths")
    .option("--dry-run", "write compiled/ and stop")
    .option(
      "--preview [rows]",
      `cap each query (default: ${DEFAULT_PREVIEW_ROWS} rows), show messages, deliver nothing`,
      wholeNumber,
    )
    .option("--no-deliver", "run everything, send nothing")
    .option("--output-json <dir>", "save rows, outputs and results there; delivers nothing")
    .option("--from-results <dir>", "build the outputs from saved rows; delivers nothing")
    .option("--accept-schema-change", "deliver despite schema drift, and remember the new schema")
    .option("--skip-tests", "leave out data tests")
    .option("--hold", "record every delivery for `dre release` instead of sending it")
    .option("--redirect-to <address>", "send every email to this address alone, and nothing else")
    .option("--retry-failed <run>", "finish the deliveries of a run, by its id or `last`")
    .option("--include-unconfirmed", "in a retry, also send what may already have arrived")
    .option(
      "--if-due [duration]",
      "with --schedule: run only if it fired within this time (default: 1h); implies --once",
    )
    .option("--once", "with --schedule: repeating a firing does only what is missing")
    .option("--row-concurrency <n>", "per-row outputs: rows in progress at once (default: 4)")
    .option("--rate <n/unit>", "replace every destination's rate, such as 30/minute")
    .option("--only-keys <keys>", "per-row outputs: only these rows, separated by commas", commaList)
    .option("--limit-rows <n>", "per-row outputs: at most this many rows", wholeNumber)
    .option("--unmask", "with --preview: show row values, on the terminal only");
}

function exitCodeOf({ status, bindings }: RunResult): number {
  if (status === "timed_out") return EXIT.timedOut;
  if (status === "success") return EXIT.success;
  const wereLocked = bindings.length > 0 && bindings.every(({ results }) => results.error_code === "run-in-progress");
  return wereLocked ? EXIT.cannotStart : EXIT.failed;
}

function attachRun(command: Command, tests?: "only"): void {
  perform<RunFlags>(
    command,
    async ({ args, flags, printer, options }) => {
      const chooseSet = (report: string, sets: readonly string[]) =>
        askAmong(`Which Set of ${report}?`, [...sets, "all"]);
      const result = await run({
        ...flags,
        ...options,
        ...selectionOf(args, flags),
        tests: tests ?? (flags.skipTests ? "skip" : undefined),
        chooseSet: options.interactive ? chooseSet : undefined,
        onProgress: printer.progress,
      });
      return exitCodeOf(result);
    },
    EXIT.cannotStart,
  );
}

export function addRun(program: Command): void {
  attachRun(
    withOutputFlags(
      withExecutionFlags(
        program
          .command("run")
          .alias("build")
          .description("Run the queries and their tests, write the outputs, and deliver them"),
      ),
    ),
  );
  attachRun(
    withExecutionFlags(program.command("test").description("Run the queries and their data tests, and make no output")),
    "only",
  );
}
