import { failure } from "../errors/diagnostics.js";
import { describeHolder, lockHolder, removeLock } from "../records/binding-lock.js";
import { Command, type CommandOptions } from "./command.js";
import { historiesOf } from "./stored-runs.js";

export interface UnlockOptions extends CommandOptions {
  readonly report: string;
  readonly binding?: string | undefined;
  /** Told who holds the lock. It is removed if this says yes. */
  confirm(this: void, holder: string): Promise<boolean>;
}

export function unlock(options: UnlockOptions): Promise<"removed" | "kept" | "not-locked"> {
  return Command.perform(options, async (command) => {
    const runs = (await historiesOf(command, options.report)).find(
      ({ binding }) => binding === (options.binding ?? "default"),
    );
    const holder = runs && lockHolder(runs.dir);
    if (!runs || !holder) return "not-locked";
    if (!(await options.confirm(describeHolder(holder)))) return "kept";
    // While the question was open, another run may have taken it.
    const now = lockHolder(runs.dir);
    if (now && describeHolder(now) !== describeHolder(holder))
      throw failure("run-in-progress", `The lock now belongs to ${describeHolder(now)}.`);
    removeLock(runs.dir);
    return "removed";
  });
}
