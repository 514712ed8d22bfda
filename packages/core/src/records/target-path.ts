import { accessSync, constants, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathBelow } from "../config/files.js";
import { failure } from "../errors/diagnostics.js";
import { type DreError, messageOf, systemCodeOf } from "../errors/error.js";
import { TARGET_MARKER } from "../project/files.js";
import type { Project } from "../project/model.js";

export type Location = Pick<Project, "root" | "targetPath">;

/** Only a folder that DRE made or found empty gets the marker, which is what lets `dre clean` delete it. */
export function prepareTargetPath({ targetPath: { value: path } }: Location): void {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    if (!existsSync(join(path, TARGET_MARKER)) && readdirSync(path).length === 0) {
      writeFileSync(join(path, TARGET_MARKER), "DRE created this folder, and `dre clean` may delete it.\n");
    }
  } catch (error) {
    throw failure(
      "target-path-unwritable",
      `The target path ${path} cannot be written: ${messageOf(error)}`,
      undefined,
      "Pass --target-path.",
    );
  }
}

export function isOutOfSpace(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT)$/.test(systemCodeOf(error) ?? "") || (error instanceof Error && isOutOfSpace(error.cause));
}

/** For a failure of DRE's own writing: undefined unless the cause is a full disk. */
export function fullDisk(error: unknown, { targetPath }: Location): DreError | undefined {
  if (!isOutOfSpace(error)) return undefined;
  return failure(
    "target-path-unwritable",
    `There is no space left for the target path, ${targetPath.value}.`,
    undefined,
    "Free some space on that disk. Keep the run folders that have deliveries left to retry or release.",
  );
}

/** From the project root; from the target path if that is outside the project. */
export function recordedPath({ root, targetPath }: Location, path: string): string {
  return pathBelow(root, path) ?? pathBelow(targetPath.value, path) ?? path;
}

/** As a person would type it from the project root. */
export function shownPath({ root }: Location, path: string): string {
  return pathBelow(root, path) ?? path;
}
