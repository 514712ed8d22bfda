import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { TARGET_MARKER } from "../project/files.js";
import { isHeld } from "../records/binding-lock.js";
import { History, newRunId } from "../records/history.js";
import { isOutOfSpace } from "../records/target-path.js";
import type { Reporter } from "../run/events.js";
import { lockBinding } from "../run/execute.js";
import { keepRunsSetting } from "../run/options.js";
import { Command, type CommandOptions } from "./command.js";
import { locate } from "./stored-runs.js";

export interface CleanOptions extends CommandOptions {
  /** Removes only unfinished runs, and those beyond `keepRuns`. */
  readonly prune?: boolean | undefined;
  readonly keepRuns?: string | number | undefined;
}

/** A full disk has no room for a lock, and is when cleaning is needed most. No run can start on it either. */
function lockForCleaning(runs: History, reporter: Reporter): () => void {
  try {
    return lockBinding(runs, newRunId(), reporter);
  } catch (error) {
    if (!isOutOfSpace(error)) throw error;
    if (isHeld(runs.dir)) throw failure("run-in-progress", `A run holds the lock in ${runs.dir}.`);
    return () => {};
  }
}

function prune(runs: History, keep: number, reporter: Reporter): string[] {
  let release = () => {};
  try {
    release = lockForCleaning(runs, reporter);
    return runs.prune(keep).map((id) => runs.folderOf(id));
  } catch (thrown) {
    const error = toDreError(thrown, { code: "target-path-unwritable" });
    if (error.details.code !== "run-in-progress") throw error;
    reporter.log("warn", `${runs.report}/${runs.binding} is left as it is: ${error.message}`);
    return [];
  } finally {
    release();
  }
}

/** Returns the folders that it removed. */
export function clean(options: CleanOptions = {}): Promise<string[]> {
  return Command.perform(options, async (command) => {
    if (options.keepRuns !== undefined && !options.prune)
      throw failure("invalid-usage", "--keep-runs needs --prune. Without it, `dre clean` deletes every run.");
    const { yaml, targetPath } = locate(command);
    const { inputs, reporter } = command;
    if (!existsSync(targetPath)) return [];
    if (options.prune) {
      const keep = keepRunsSetting(inputs, yaml.get("flags")?.get("keep_runs")?.text, options.keepRuns).value;
      return History.all(targetPath).flatMap((runs) => prune(runs, keep, reporter));
    }
    if (!existsSync(join(targetPath, TARGET_MARKER)) && targetPath !== join(inputs.root, "target")) {
      throw failure(
        "invalid-usage",
        `DRE did not create ${targetPath}, so it does not delete it.`,
        undefined,
        `Only a folder that holds ${TARGET_MARKER} is deleted.`,
      );
    }
    // A run that lost its journal could not be finished without sending something twice.
    for (const runs of History.all(targetPath)) lockForCleaning(runs, reporter)();
    rmSync(targetPath, { recursive: true, force: true });
    return [targetPath];
  });
}
