// What `--once` remembers: which run began delivering a Binding for one firing of a schedule, and whether it finished.
import { join } from "node:path";
import { readIfPresent, writeAtomically } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import type { History } from "./history.js";

const VERSION = "dre/firing/v1";

export interface FiringState {
  readonly run_id: string;
  readonly complete: boolean;
}

export class FiringRecord {
  private readonly path: string;

  constructor({ targetPath, report, binding }: History, schedule: string, firing: string) {
    this.path = join(targetPath, "firings", schedule, firing.replace(/[-:]/g, ""), report, `${binding}.json`);
  }

  read(): FiringState | undefined {
    const text = readIfPresent(this.path);
    const state = text === undefined ? undefined : (JSON.parse(text) as FiringState & { schema_version: string });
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
