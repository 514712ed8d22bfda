import type { Command } from "commander";
import { perform, usageError } from "../action.js";
import { EXIT } from "../exit.js";

/** Commands of other implementations, answered plainly rather than as typos. */
export function addLeftOut(program: Command): void {
  for (const name of ["query", "catalog", "fonts"]) {
    const command = program.command(name, { hidden: true }).allowUnknownOption().allowExcessArguments();
    perform(
      command,
      () => Promise.reject(usageError(`\`dre ${name}\` is not available in this DRE.`, undefined, "not-available")),
      EXIT.cannotStart,
    );
  }
}
