import { mkdirSync } from "node:fs";
import { Diagnostics, failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { labelOf } from "../project/model.js";
import { planBinding } from "../project/plan.js";
import { readHeld } from "../records/held.js";
import { History, newRunId } from "../records/history.js";
import { withJournal } from "../records/journal.js";
import { fullDisk } from "../records/target-path.js";
import type { Run } from "../run/binding-run.js";
import { stopReason } from "../run/cancellation.js";
import { Courier } from "../run/delivery/courier.js";
import { Release, type ReleaseRequest } from "../run/delivery/release.js";
import { announceEnd, type BindingResult, lockBinding, saveRecord } from "../run/execute.js";
import { checkRate, resolveRunSettings } from "../run/options.js";
import { inputsOf } from "../run/origin.js";
import { newRecord, RunLog, recordFailure } from "../run/record.js";
import { Command, type CommandOptions, concerning, requireNoErrors } from "./command.js";
import { bindingFor } from "./retry-tasks.js";

export interface ReleaseOptions extends CommandOptions, ReleaseRequest {
  readonly report: string;
  /** The id of the run that held the deliveries. */
  readonly run: string;
  /** The Set. Default `default`. */
  readonly binding?: string | undefined;
  /** Who is releasing, for the record. Default: `$USER`. */
  readonly by?: string | undefined;
}

/** Sends a run's held deliveries from its stored files, with no query and no render. */
export function release(options: ReleaseOptions): Promise<BindingResult> {
  return Command.perform(options, async (command) => {
    checkRate(options.rate);
    const project = await command.load({ install: true });
    const history = new History(project.targetPath.value, options.report, options.binding ?? "default");
    const originId = history.runIds().includes(options.run) ? history.originOf(options.run) : undefined;
    const origin = originId && history.journalOf(originId).origin;
    const binding = origin && readHeld(history.folderOf(originId)) && bindingFor(project, history, origin.set);
    if (!originId || !origin || !binding) {
      const reason = originId ? "holds no deliveries" : `is not in ${history.runsDir}`;
      throw failure(
        "release-failed",
        `Run ${options.run} ${reason}.`,
        undefined,
        `\`dre history ${options.report}\` lists the runs. For a Set, add --binding.`,
      );
    }
    if ((project.inputs.target.value ?? origin.target ?? "dev") !== (origin.target ?? "dev")) {
      throw failure(
        "release-failed",
        `Run ${options.run} was on the target "${origin.target ?? "dev"}", and must be released on the same.`,
      );
    }
    const inputs = inputsOf({ ...origin, vars: {} }, project.inputs);
    const engine = command.engine(project, inputs);
    await engine.resolvePlugins("error");
    requireNoErrors(concerning(project));

    const { host } = engine;
    const run: Run = {
      id: newRunId(),
      engine,
      host,
      request: {},
      settings: resolveRunSettings(project, {}),
      projectErrors: undefined,
      courier: new Courier(engine.endpoints, host),
    };
    const record = newRecord(run, await planBinding(project, binding, { inputs }, new Diagnostics()));
    Object.assign(record, {
      release_of: options.run,
      released_by: options.by ?? inputs.env.USER ?? inputs.env.USERNAME ?? "unknown",
    });
    let unlock = () => {};
    const dir = history.folderOf(run.id);
    let log: RunLog | undefined;
    try {
      unlock = lockBinding(history, run.id, command.reporter);
      mkdirSync(dir);
      withJournal(dir, (journal) => journal.continues(originId));
      log = new RunLog(dir);
      const reporter = command.reporter.about(
        { report: history.report, set: binding.set, binding: binding.name },
        log.write,
      );
      const thrown = await new Release(run, { history, dir, reporter, record }, originId, options).send().then(
        () => undefined,
        (error: unknown) =>
          stopReason(host.signal) ?? fullDisk(error, project) ?? toDreError(error, { code: "release-failed" }),
      );
      if (thrown) recordFailure(record, thrown);
      saveRecord(run, { dir, record });
      announceEnd(reporter, record, `The release of ${labelOf(binding)}`, thrown);
    } catch (error) {
      throw fullDisk(error, project) ?? error;
    } finally {
      await run.courier.close();
      log?.close();
      unlock();
    }
    return { results: project.masker.maskDeep(record), dir, retryId: undefined };
  });
}
