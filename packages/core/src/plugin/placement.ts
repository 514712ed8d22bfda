// How a file gets its name at a destination: `if_exists`, and the upload under a temporary name.
import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { DreError, toDreError } from "../errors/error.js";
import type { Delivery, DeliveryFile } from "./destination.js";
import { asUnconfirmed } from "./network.js";

export type IfExists = "overwrite" | "error" | "number";

const MAX_NUMBERED_COPIES = 10_000;
/** 255, less room for the `.old` of a file that is set aside. */
const MAX_NAME_BYTES = 251;
const PART_EXTENSION = ".dre-part";

/** `out/a.csv` with `_2` is `out/a_2.csv`. */
export function withSuffix(path: string, suffix: string): string {
  const extension = posix.extname(path);
  return `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
}

/**
 * Applies `if_exists`, and returns the path that the file got. `put` gives it a path, in one step where the server
 * can, and returns false when `replace` is off and the path is taken. On a repeated delivery, `isOurs` says whether
 * an earlier try is what took it.
 */
export async function claimPath(
  type: string,
  path: string,
  ifExists: IfExists,
  put: (path: string, replace: boolean) => Promise<boolean>,
  isOurs?: (path: string) => Promise<boolean>,
): Promise<string> {
  for (let copy = 1; copy <= (ifExists === "number" ? MAX_NUMBERED_COPIES : 1); copy++) {
    const candidate = copy === 1 ? path : withSuffix(path, `_${copy}`);
    if ((await put(candidate, ifExists === "overwrite")) || (await isOurs?.(candidate))) return candidate;
  }
  throw new DreError(`A file already exists at ${path}.`, {
    code: `${type}/file-exists`,
    kind: "delivery",
    hint: "Put a date in the path, or set `if_exists` to `overwrite` or `number`.",
  });
}

/** Whether the bytes that `read` passes on are exactly the local file's. */
export async function sameBytes(
  file: DeliveryFile,
  read: (onData: (chunk: Buffer) => void) => Promise<unknown>,
): Promise<boolean> {
  const { createHash } = await import("node:crypto");
  const [local, remote] = [createHash("sha256"), createHash("sha256")];
  await read((chunk) => void remote.update(chunk));
  for await (const chunk of createReadStream(file.path)) local.update(chunk as Buffer);
  return local.digest().equals(remote.digest());
}

/** The few steps that differ between a disk, SFTP and FTP. Paths use forward slashes. */
export interface FileSystem {
  makeFolders(path: string): Promise<void>;
  /**
   * Copies the local file, and calls `created` once there is something at `path` that a failure would leave behind.
   * Returns false when `replace` is off and the path is taken.
   */
  upload(localPath: string, path: string, replace: boolean, created: () => void): Promise<boolean>;
  /** Returns false when `to` is taken, and `replace` is off or the server cannot replace a file. */
  rename(from: string, to: string, replace: boolean): Promise<boolean>;
  /** Tidies up, so it should work after a cancellation or a lost connection. */
  remove(path: string): Promise<void>;
  /** Whether `path` has the file's bytes. With it, a repeated delivery recognises what its last try left. */
  holds?(path: string, file: DeliveryFile): Promise<boolean>;
}

export interface FileSystemOptions {
  readonly if_exists: IfExists;
  readonly atomic: boolean;
  readonly temp_dir?: string | undefined;
}

type Placement = Pick<Delivery<FileSystemOptions>, "id" | "path" | "files" | "options"> & {
  readonly repeated?: boolean;
};

/** A server would make a folder called `~`, in which nobody looks. Its relative paths start at the login folder. */
const HOME = /^~\/+/;

/** Delivers one file so that its final name appears only when it is whole. Returns the path that it got. */
export async function placeFile(type: string, fileSystem: FileSystem, placement: Placement): Promise<string> {
  const { id, files, options, repeated } = placement;
  const path = placement.path.replace(HOME, "");
  const file = files[0]!;
  const folder = posix.dirname(path);
  const isOurs = async (name: string) => Boolean(repeated && (await fileSystem.holds?.(name, file)));
  await fileSystem.makeFolders(folder);
  if (!options.atomic) {
    const put = (name: string, replace: boolean) => uploadOrRemove(fileSystem, file, name, replace);
    return claimPath(type, path, options.if_exists, put, isOurs);
  }

  const { temp_dir: tempDir = "." } = options;
  const partFolder = posix.isAbsolute(tempDir)
    ? tempDir
    : posix.join(HOME.test(tempDir) ? "." : folder, tempDir.replace(HOME, ""));
  if (tempDir !== ".") await fileSystem.makeFolders(partFolder);
  const part = posix.join(partFolder, partName(posix.basename(path), id));
  let [created, renamed] = [false, false];
  try {
    await fileSystem.upload(file.path, part, true, () => (created = true));
    created = true;
    const put = async (name: string, replace: boolean) =>
      (renamed = (await fileSystem.rename(part, name, replace)) || (replace && (await swap(fileSystem, part, name))));
    return await claimPath(type, path, options.if_exists, put, isOurs);
  } finally {
    // The first failure is the one to report; the connection may be gone by now.
    if (created && !renamed) await fileSystem.remove(part).catch(() => {});
  }
}

/** Replaces a file in two renames. The old one is set aside, not removed, so that a refusal loses nothing. */
async function swap(fileSystem: FileSystem, part: string, path: string): Promise<true> {
  const aside = withSuffix(part, ".old");
  await fileSystem.rename(path, aside, true);
  try {
    if (!(await fileSystem.rename(part, path, false))) {
      throw new DreError(`The file at ${path} could not be replaced.`, {
        kind: "delivery",
        hint: "Set `atomic: false`.",
      });
    }
  } catch (error) {
    await fileSystem.rename(aside, path, false).catch(() => {});
    throw error;
  }
  await fileSystem.remove(aside).catch(() => {});
  return true;
}

/** Writes straight to the final name, and takes a half-written file away again. */
async function uploadOrRemove(fileSystem: FileSystem, file: DeliveryFile, path: string, replace: boolean) {
  let created = false;
  try {
    return await fileSystem.upload(file.path, path, replace, () => (created = true));
  } catch (cause) {
    const { message, details } = toDreError(cause);
    if (!created || details.unconfirmed) throw cause;
    await fileSystem.remove(path).catch(() => {
      // Unless the next try replaces the fragment, it would take it for someone else's file.
      const retryable = replace && details.retryable;
      throw new DreError(`${message} Part of the file may remain at ${path}.`, { ...details, retryable, cause });
    });
    throw cause;
  }
}

/** The delivery's id keeps two racing runs out of one temporary file, while a retry replaces its own. */
function partName(name: string, id: string): string {
  const suffix = `.${id.slice(0, 8)}${PART_EXTENSION}`;
  return Buffer.byteLength(`.${name}${suffix}`) > MAX_NAME_BYTES ? suffix : `.${name}${suffix}`;
}

/**
 * For a lost reply to the step that completes the file at `path`. Under its final name the receiver may already have
 * collected it, so another try could deliver it twice.
 */
export function lostReplyFor(path: string, failure: DreError): DreError {
  return isTemporaryName(path) ? failure : asUnconfirmed(failure);
}

export function isTemporaryName(path: string): boolean {
  return path.endsWith(PART_EXTENSION);
}
