// Where a run's deliveries went, for a message that is made or sent later. The journal holds no secret, so signed
// links, and locations with a secret in them, wait here until nothing is left to retry or release.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Masker } from "../config/secrets.js";
import { type JournalState, OWNER_ONLY } from "./journal.js";
import { LineFile, readLines } from "./line-file.js";

export const RESULTS_FOLDER = "results";

export interface Link {
  readonly location?: string | undefined;
  readonly url?: string | undefined;
}

export class Links {
  private readonly path: string;
  private readonly kept: ReadonlyMap<string, Link>;

  /** `earlier` is the journal in `dir`, when that run is being continued. */
  constructor(
    dir: string,
    private readonly masker: Masker,
    private readonly earlier?: JournalState,
  ) {
    this.path = join(dir, RESULTS_FOLDER, "links.jsonl");
    this.kept = new Map(earlier && readLines<Link & { id: string }>(this.path).map((link) => [link.id, link]));
    for (const { url } of this.kept.values()) if (url) masker.add(url);
  }

  /** Undefined unless an earlier run made this delivery. */
  of(id: string): Link | undefined {
    const outcome = this.earlier?.outcomes.get(id);
    return outcome?.status === "delivered" ? { location: outcome.location, ...this.kept.get(id) } : undefined;
  }

  isSecret({ location = "", url }: Link): boolean {
    return url !== undefined || this.masker.holdsSecret(location);
  }

  keep(id: string, { location, url }: Link): void {
    let file: LineFile | undefined;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      file = new LineFile(this.path, OWNER_ONLY);
      file.append({ id, location, url });
    } catch {
      // The delivery stands. Only a message that a later command sends would lack its link.
    } finally {
      file?.close();
    }
  }

  forget(): void {
    rmSync(this.path, { force: true });
  }
}
