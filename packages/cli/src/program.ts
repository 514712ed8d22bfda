import { Command, CommanderError, Option } from "commander";
import { addClean } from "./commands/clean.js";
import { addCompile } from "./commands/compile.js";
import { addDeps } from "./commands/deps.js";
import { addExplain } from "./commands/explain.js";
import { addHistory } from "./commands/history.js";
import { addInit } from "./commands/init.js";
import { addLeftOut } from "./commands/left-out.js";
import { addLs } from "./commands/ls.js";
import { addNew } from "./commands/new.js";
import { addPlugin } from "./commands/plugin.js";
import { addRelease } from "./commands/release.js";
import { addRun } from "./commands/run.js";
import { addSchedule } from "./commands/schedule.js";
import { addUnlock } from "./commands/unlock.js";
import { addValidate } from "./commands/validate.js";
import { EXIT, exitOnceFlushed } from "./exit.js";
import { fillOptionalValues } from "./flags.js";

const COMMANDS = [
  addRun,
  addValidate,
  addCompile,
  addLs,
  addNew,
  addInit,
  addSchedule,
  addHistory,
  addRelease,
  addUnlock,
  addClean,
  addDeps,
  addPlugin,
  addExplain,
  addLeftOut,
];

export function buildProgram(version: string): Command {
  const program = new Command("dre")
    .description("The Declarative Reporting Engine: reports as code.")
    .version(`dre ${version}`, "--version", "print the version")
    .addOption(new Option("--log-level <level>", "how much to say").choices(["quiet", "info", "debug"]).default("info"))
    .option("-v, --verbose", "short for --log-level debug")
    .option("-q, --quiet", "short for --log-level quiet: errors and the closing summary")
    .addOption(
      new Option("--log-format <format>", "json gives one event a line, on stdout")
        .choices(["text", "json"])
        .default("text"),
    )
    .addOption(new Option("--color <when>", "colour in text").choices(["auto", "always", "never"]).default("auto"))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "error[invalid-usage]:")) })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}

export async function main(args: readonly string[], version: string): Promise<void> {
  // A reader such as `head` may close the pipe early. That must not stop a run halfway through its deliveries.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await buildProgram(version).parseAsync(fillOptionalValues(args), { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.cannotStart;
  }
  await exitOnceFlushed();
}
