import type { Project, Schedule } from "../../project/model.js";
import type { Ticks, ticksOf } from "./ticks.js";

export interface ExportSettings {
  /** How to start DRE there. Default `dre`. */
  readonly dre?: string | undefined;
  /** Where the project is there. */
  readonly workdir?: string | undefined;
  /** kubernetes: the image that holds DRE and the project. */
  readonly image?: string | undefined;
  /** kubernetes: pods for each firing. */
  readonly shards?: number | undefined;
  /** github: what `npm install -g` installs DRE from. */
  readonly install?: string | undefined;
  /** A folder that outlasts each run, where `--once` remembers what was delivered. */
  readonly targetPath?: string | undefined;
}

export interface ExportedSchedule {
  readonly schedule: Schedule;
  /** `dre run --schedule NAME`, with the flags that were given to the export. */
  readonly argv: readonly string[];
  readonly ticks: (knows: Parameters<typeof ticksOf>[3]) => Ticks;
}

export type Exporter = (schedules: readonly ExportedSchedule[], project: Project, settings: ExportSettings) => string;

export const HEADER = "Written by `dre schedule export`. Export again after changing a schedule.";
