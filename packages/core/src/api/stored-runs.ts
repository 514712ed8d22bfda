// `history`, `unlock` and `clean` need the target path, and nothing else of the project.
import { resolveTargetPath } from "../config/inputs.js";
import { failure } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { readProjectFile } from "../project/load.js";
import { History } from "../records/history.js";
import type { Command } from "./command.js";

export function locate({ inputs, masker }: Command) {
  const yaml = readProjectFile(inputs);
  masker.enabled = yaml.get("mask_secrets")?.value !== false;
  return { yaml, targetPath: resolveTargetPath(inputs, yaml.get("target_path")).value };
}

export async function historiesOf(command: Command, report: string): Promise<History[]> {
  const { targetPath } = locate(command);
  const histories = History.all(targetPath, report);
  if (histories.length > 0 || (await command.load()).reports.has(report)) return histories;
  const hint = suggestion(report, new Set(History.all(targetPath).map((runs) => runs.report)), "Reports with runs");
  throw failure("selector-matches-nothing", `There is no report "${report}".`, undefined, hint);
}
