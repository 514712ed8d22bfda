// How a file gets its name at a destination: `if_exists`, and the upload under a temporary name.
import { posix } from "node:path";
import { DreError } from "../errors/error.js";
import type { Delivery } from "./destination.js";

export type IfExists = "overwrite" | "error" | "number";

const MAX_NUMBERED_COPIES = 10_000;
const MAX_NAME_BYTES = 255;

/** `out/a.csv` with `_2` is `out/a_2.csv`. */
export function withSuffix(path: string, suffix: string): string {
  const extension = posix.extname(path);
  return `${path.slice(0, path.length - extension.length)}${suffix}${extension}`;
}

/**
 * Applies `if_exists`, and returns the path that the file got. `put` gives it a path, in one step where the server
 * can, and returns false when `replace` is off and the path is taken.
 */
export async function claimPath(
  type: string,
  path: string,
  ifExists: IfExists,
  put: (path: string, replace: boolean) => Promise<boolean>,
): Promise<string> {
  if (await put(path, ifExists === "overwrite")) return path;
  for (let copy = 2; ifExists === "number" && copy <= MAX_NUMBERED_COPIES; copy++) {
    const numbered = withSuffix(path, `_${copy}`);
    if (await put(numbered, false)) return numbered;
  }
  throw new DreError(`A file already exists at ${path}.`, {
    code: `${type}/file-exists`,
    kind: "delivery",
    hint: "Put a date in the path, or set `if_exists` to `overwrite` or `number`.",
  });
}

/** The few steps that differ between a disk, SFTP and FTP. Paths use forward slashes. */
export interface FileSystem {
  makeFolders(path: string): Promise<void>;
  /** Copies the local file. Returns false when `replace` is off and the path is taken. */
  upload(localPath: string, path: string, replace: boolean): Promise<boolean>;
  /** Returns false when `replace` is off and `to` is taken. */
  rename(from: string, to: string, replace: boolean): Promise<boolean>;
  remove(path: string): Promise<void>;
}

export interface FileSystemOptions {
  readonly if_exists: IfExists;
  readonly atomic: boolean;
  readonly temp_dir?: string | undefined;
}

/** Delivers one file so that its final name appears only when it is whole. Returns the path that it got. */
export async function placeFile(
  type: string,
  fileSystem: FileSystem,
  { id, path, files, options }: Pick<Delivery<FileSystemOptions>, "id" | "path" | "files" | "options">,
): Promise<string> {
  const localPath = files[0]!.path;
  const folder = posix.dirname(path);
  await fileSystem.makeFolders(folder);
  if (!options.atomic) {
    return claimPath(type, path, options.if_exists, (name, replace) => fileSystem.upload(localPath, name, replace));
  }

  const { temp_dir: tempDir = "." } = options;
  const partFolder = posix.isAbsolute(tempDir) ? tempDir : posix.join(folder, tempDir);
  if (tempDir !== ".") await fileSystem.makeFolders(partFolder);
  const part = posix.join(partFolder, partName(posix.basename(path), id));
  try {
    await fileSystem.upload(localPath, part, true);
    return await claimPath(type, path, options.if_exists, (name, replace) => fileSystem.rename(part, name, replace));
  } catch (error) {
    // The first failure is the one to report; the connection may be gone by now.
    await fileSystem.remove(part).catch(() => {});
    throw error;
  }
}

/** The delivery's id keeps two racing runs out of one temporary file, while a retry replaces its own. */
function partName(name: string, id: string): string {
  const suffix = `.${id.slice(0, 8)}.dre-part`;
  return Buffer.byteLength(`.${name}${suffix}`) > MAX_NAME_BYTES ? suffix : `.${name}${suffix}`;
}
