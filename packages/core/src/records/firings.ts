// What `--once` remembers: which run began delivering a Binding for one firing of a schedule, and whether it finished.
import { join } from "node:path";
import { readRecord, writeAtomically } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import type { History } from "./history.js";

const VERSION = "dre/firing/v1";

interface FiringState {
  readonly run_id: string;
  readonly complete: boolean;
}

export class FiringRecord {
  private readonly path: string;

  /** Each target has its own: a trial on `dev` must neither count as the real delivery nor supply its files. */
  constructor({ targetPath, report, binding }: History, target: string, schedule: string, firing: string) {
    const folder = join(targetPath, "firings", encodeURIComponent(target), schedule, firing.replace(/[-:]/g, ""));
    this.path = join(folder, report, `${binding}.json`);
  }

  read(): FiringState | undefined {
    const remedy = "To send everything again, run without --once.";
    const state = readRecord<FiringState & { schema_version: string }>(this.path, remedy);
    if (!state || state.schema_version === VERSION) return state;
    throw failure(
      "retry-failed",
      `${this.path} has the format ${state.schema_version}, which this DRE cannot read.`,
      undefined,
      "Upgrade DRE.",
    );
  }

  write(state: FiringState): void {
    writeAtomically(this.path, jsonDocument({ schema_version: VERSION, ...state }));
  }
}
