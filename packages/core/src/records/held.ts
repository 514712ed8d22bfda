import { join } from "node:path";
import { readRecord, writeAtomically } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import { OWNER_ONLY, type StoredFile } from "./journal.js";
import type { Link } from "./links.js";

export const HELD_FILE = "held.json";
const VERSION = "dre/held/v1";

/** A link to a held file, in a message that is held with it. */
export interface AwaitedLink {
  /** What the message says in its place. */
  readonly standIn: string;
  readonly field: keyof Link;
  /** The deliveries that must go first. */
  readonly ids: readonly string[];
}

/** One delivery, fully rendered: it can be sent with no query and no template. */
export interface Parcel {
  readonly id: string;
  /** Names the destination entry within its Binding. */
  readonly slot: string;
  readonly output: string | null;
  readonly key: string | null;
  readonly profile: string;
  readonly target: string;
  /** Empty for a destination that has no paths. */
  readonly path: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly files: readonly StoredFile[];
  readonly message?: { readonly title: string; readonly text: string; readonly file: StoredFile } | undefined;
  readonly awaits?:
    | { readonly title: string; readonly text: string; readonly links: readonly AwaitedLink[] }
    | undefined;
  readonly rate?: string | undefined;
  readonly burst: number;
  /** Text made from a row's values, to be masked in logs and records. */
  readonly private: readonly string[];
}

/** Undefined when the run held nothing. */
export function readHeld(dir: string): Parcel[] | undefined {
  const held = readRecord<{ schema_version: string; deliveries: Parcel[] }>(join(dir, HELD_FILE), "Make a new run.");
  if (!held) return undefined;
  const { schema_version: version, deliveries } = held;
  if (version === VERSION) return deliveries;
  throw failure(
    "release-failed",
    `${HELD_FILE} has the format ${version}, which this DRE cannot read.`,
    undefined,
    "Upgrade DRE.",
  );
}

/** It has real recipients and message text, so only its owner may read it. */
export function addHeld(dir: string, parcels: readonly Parcel[]): void {
  const byId = new Map([...(readHeld(dir) ?? []), ...parcels].map((parcel) => [parcel.id, parcel]));
  writeAtomically(
    join(dir, HELD_FILE),
    jsonDocument({ schema_version: VERSION, deliveries: [...byId.values()] }),
    OWNER_ONLY,
  );
}
