import { closeSync, fdatasync, fstatSync, openSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { readIfPresent } from "../config/files.js";

/** A file of JSON lines that only grows. A line is with the operating system when `append` returns. */
export class LineFile {
  private readonly descriptor: number;
  /** After a crash or a full disk, the last line may be torn. */
  private mayBeTorn: boolean;
  private flushing: Promise<void> = Promise.resolve();
  private queued: Promise<void> | undefined;

  constructor(path: string, mode?: number) {
    this.descriptor = openSync(path, "a", mode);
    this.mayBeTorn = fstatSync(this.descriptor).size > 0;
  }

  append(entry: object): void {
    const line = `${this.mayBeTorn ? "\n" : ""}${JSON.stringify(entry)}\n`;
    this.mayBeTorn = true;
    writeFileSync(this.descriptor, line);
    this.mayBeTorn = false;
  }

  /** Resolves once everything appended so far is on the disk. Callers that wait together share one flush. */
  flush(): Promise<void> {
    const start = () => {
      this.queued = undefined;
      this.flushing = promisify(fdatasync)(this.descriptor);
      return this.flushing;
    };
    this.queued ??= this.flushing.then(start, start);
    return this.queued;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** The whole lines of such a file; none if it does not exist. */
export function readLines<T>(path: string): T[] {
  return (readIfPresent(path) ?? "").split("\n").flatMap((line) => {
    try {
      return [JSON.parse(line) as T];
    } catch {
      return [];
    }
  });
}
