// The Bindings that a run set out to deliver. One that never starts leaves no folder, so only this list can tell a
// retry about it. The list goes as soon as all have started.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { failure } from "../errors/diagnostics.js";
import { isWithinRetryWindow, RUN_ID } from "./history.js";
import { LineFile, readLines } from "./line-file.js";

const VERSION = "dre/roster/v1";

type BindingName = readonly [report: string, binding: string];

type Entry = { readonly version: string; readonly planned: readonly BindingName[] } | { readonly started: BindingName };

const folderIn = (targetPath: string) => join(targetPath, "unstarted");
const pathOf = (targetPath: string, runId: string) => join(folderIn(targetPath), `${runId}.jsonl`);

/** The runs that left a list, newest first. */
export function rosterIds(targetPath: string): string[] {
  const names = existsSync(folderIn(targetPath)) ? readdirSync(folderIn(targetPath)) : [];
  return names
    .map((file) => parse(file).name)
    .filter((id) => RUN_ID.test(id))
    .sort()
    .reverse();
}

export function unstartedIn(targetPath: string, runId: string): BindingName[] {
  const left = new Map<string, BindingName>();
  for (const entry of readLines<Entry>(pathOf(targetPath, runId))) {
    if ("started" in entry) left.delete(entry.started.join("/"));
    else if (entry.version === VERSION) for (const name of entry.planned) left.set(name.join("/"), name);
    else
      throw failure(
        "retry-failed",
        `Run ${runId} has a list in the format ${entry.version}, which this DRE cannot read.`,
        undefined,
        "Upgrade DRE.",
      );
  }
  return [...left.values()];
}

export class Roster {
  private readonly path: string;
  private readonly file: LineFile;
  private readonly left: Set<string>;

  constructor(targetPath: string, runId: string, planned: readonly BindingName[]) {
    for (const id of rosterIds(targetPath))
      if (!isWithinRetryWindow(id)) rmSync(pathOf(targetPath, id), { force: true });
    mkdirSync(folderIn(targetPath), { recursive: true });
    this.path = pathOf(targetPath, runId);
    this.file = new LineFile(this.path);
    this.file.append({ version: VERSION, planned });
    this.left = new Set(planned.map((name) => name.join("/")));
  }

  started(name: BindingName): void {
    if (this.left.has(name.join("/"))) this.file.append({ started: name });
    this.left.delete(name.join("/"));
  }

  close(): void {
    this.file.close();
    if (this.left.size === 0) rmSync(this.path, { force: true });
  }
}
