// A plan joined with its plugins and profiles, checked and ready to run.
import type { ProfileEntry } from "../config/profile-entry.js";
import type { Destination } from "../plugin/destination.js";
import type { Format, Tab } from "../plugin/format.js";
import type { DestinationEntry, Entries, Output } from "../project/model.js";
import type { Plan } from "../project/plan.js";

export interface Job {
  readonly plan: Plan;
  readonly outputs: readonly PreparedOutput[];
  readonly onFailure: readonly PreparedDestination[];
}

export function sendsAnything({ outputs }: Job): boolean {
  return outputs.some(({ destinations }) => destinations.some(({ plugin }) => plugin));
}

export interface PreparedOutput {
  readonly output: Output;
  /** Unique in its Binding: the output's name, else the report's with the extension. */
  readonly label: string;
  /** The output's name, else the report's. */
  readonly stem: string;
  /** With its dot, or empty. */
  readonly extension: string;
  readonly format: Format;
  readonly options: unknown;
  readonly tabs: readonly Tab[];
  readonly destinations: readonly PreparedDestination[];
}

/** A file that its destination may number gets a number in the run folder too, when its name is taken. */
export function mayBeNumbered({ destinations: [first] }: PreparedOutput): boolean {
  return first?.options.get("if_exists")?.text === "number";
}

export interface PreparedDestination {
  readonly entry: DestinationEntry;
  /** Names it in the journal: the output, the profile, and its turn among that output's entries on the profile. */
  readonly slot: string;
  readonly profile: ProfileEntry;
  /** Undefined for `{deliver: false}`. */
  readonly plugin: Destination | undefined;
  /** Those that this plugin takes. */
  readonly options: Entries;
}
