import { type CommandOptions, type DreEvent, ProjectError } from "@dre/core";
import type { Command } from "commander";
import { EXIT, isUsageProblem, listenForSignals } from "./exit.js";
import type { ProjectFlags } from "./flags.js";
import { type GlobalFlags, Printer } from "./output/printer.js";
import { isInteractive } from "./prompts.js";
import { followProjectSize, tuneForLongRun } from "./v8-tuning.js";

interface Invocation<Flags> {
  /** The command's arguments. A variadic one is spread. */
  readonly args: readonly string[];
  readonly flags: Flags;
  readonly printer: Printer;
  /** For the library: the project flags, the signal, and the printer as listener. */
  readonly options: CommandOptions;
}

/** An empty value is usually an unset shell variable, and must not pass for a flag that was left out. */
function refuseEmptyValues(command: Command): void {
  const empty = command.options.find((option) => command.getOptionValue(option.attributeName()) === "");
  if (empty) throw usageError(`${empty.long} has an empty value.`);
}

/**
 * Attaches a command's work, which returns its exit code. `whenInvalid` is the code for a project with errors:
 * a run could not start, while for other commands finding them is a result.
 */
export function perform<Flags extends object>(
  command: Command,
  work: (invocation: Invocation<Flags>) => Promise<number>,
  whenInvalid: number = EXIT.failed,
): void {
  command.action(async () => {
    const flags = command.optsWithGlobals<Flags & GlobalFlags & ProjectFlags>();
    const printer = new Printer(flags);
    const interruption = listenForSignals();
    tuneForLongRun();
    const { projectDir, profilesDir, target, targetPath, var: vars, timezone, autoInstall } = flags;
    const options = {
      projectDir,
      profilesDir,
      target,
      targetPath,
      vars,
      timezone,
      autoInstall,
      signal: interruption.signal,
      interactive: isInteractive(),
      onEvent(event: DreEvent) {
        followProjectSize(command.name(), event);
        printer.event(event);
      },
    };
    let code: number;
    try {
      refuseEmptyValues(command);
      code = await work({ args: command.args, flags, printer, options });
    } catch (error) {
      const diagnostics =
        error instanceof ProjectError
          ? error.diagnostics
          : [{ severity: "error", code: "run-failed", message: String(error) } as const];
      for (const diagnostic of diagnostics) printer.diagnostic(diagnostic);
      if (diagnostics.some((diagnostic) => diagnostic.code === "run-timed-out")) code = EXIT.timedOut;
      else code = diagnostics.some(isUsageProblem) ? EXIT.cannotStart : whenInvalid;
    }
    printer.close();
    process.exitCode = interruption.exitCode ?? code;
  });
}

export function usageError(message: string, hint?: string, code = "invalid-usage"): ProjectError {
  return new ProjectError([{ severity: "error", code, message, hint }]);
}
