import type { Diagnostic } from "../errors/diagnostics.js";
import { type SelectOptions, selectBindings } from "../project/selection.js";
import { buildManifest } from "../records/manifest.js";
import type { Manifest } from "../records/manifest-schema.js";
import { Command, type CommandOptions, concerning, isError } from "./command.js";

export interface LoadOptions extends CommandOptions, Pick<SelectOptions, "select" | "set" | "schedule"> {}

export interface LoadedProject {
  readonly ok: boolean;
  /** With a selection: only its reports and Bindings, and with `schedule`, that schedule. */
  readonly manifest: Manifest;
  /** Those of the project and of the selected reports. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads and resolves a project. It needs no profiles, plugins or network, and writes nothing. */
export function loadProject(options: LoadOptions = {}): Promise<LoadedProject> {
  return Command.perform(options, async (command) => {
    const project = await command.load({ rendersAll: true });
    const { bindings, schedule } = await selectBindings(project, options, "describe");
    const isWhole = !options.select?.length && options.set === undefined && !schedule;
    const manifest = await buildManifest(
      project,
      isWhole ? undefined : { bindings, schedules: schedule ? [schedule] : [] },
    );
    const diagnostics = command.presentable(concerning(project, new Set(bindings.map(({ report }) => report.name))));
    return { ok: !diagnostics.some(isError), manifest, diagnostics };
  });
}
