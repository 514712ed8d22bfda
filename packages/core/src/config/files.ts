import { hash, randomUUID } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { failure } from "../errors/diagnostics.js";
import { isDreError, messageOf, systemCodeOf } from "../errors/error.js";

const MAX_SOURCE_BYTES = 16 * 1024 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

let readBuffer = Buffer.allocUnsafeSlow(64 * 1024);

/** Valid until the next call. A pipe or a device has no size to check first, and may never end. */
function readUpTo(path: string, limit: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    let size = 0;
    for (let count = 1; count > 0 && size < limit; size += count) {
      if (size === readBuffer.length) readBuffer = Buffer.concat([readBuffer], Math.min(size * 4, limit));
      count = readSync(descriptor, readBuffer, size, readBuffer.length - size, null);
    }
    return readBuffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

/** A YAML, SQL or template file's text. `file` is the name to show. */
export function readSource(path: string, file: string): string {
  try {
    const bytes = readUpTo(path, MAX_SOURCE_BYTES + 1);
    if (bytes.length > MAX_SOURCE_BYTES)
      throw failure("limit-exceeded", "The file passes the limit of 16 MB.", { file });
    return utf8.decode(bytes);
  } catch (error) {
    if (isDreError(error)) throw error;
    if (systemCodeOf(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw failure("io-error", messageOf(error), { file });
    throw failure("io-error", "The file is not UTF-8 text.", { file }, "Save it with the encoding UTF-8.");
  }
}

export function readIfPresent(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** A JSON file that DRE stored, if it exists. `remedy` is for one that has been damaged since. */
export function readRecord<T>(path: string, remedy: string): T | undefined {
  const text = readIfPresent(path);
  try {
    return text === undefined ? undefined : (JSON.parse(text) as T);
  } catch (error) {
    throw failure("io-error", `${path} is damaged: ${messageOf(error)}`, undefined, remedy);
  }
}

/** A reader sees the old content or the new, never a part. */
export function writeAtomically(path: string, content: string, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${basename(path)}.${randomUUID().slice(0, 8)}.tmp`);
  const descriptor = openSync(temporary, "wx", mode);
  try {
    try {
      writeFileSync(descriptor, content);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

export type Env = Readonly<Record<string, string | undefined>>;

export function homeOf(env: Env): string {
  return env.HOME || env.USERPROFILE || homedir();
}

/** `~` is the home folder, and a relative path starts at `base`. */
export function resolveFrom(base: string, path: string, env: Env): string {
  return /^~($|[/\\])/.test(path) ? join(homeOf(env), path.slice(1)) : resolve(base, path);
}

/** Both are absolute and normal. */
export function relativePosix(from: string, to: string): string {
  return pathBelow(from, to) ?? relative(from, to).replaceAll(sep, "/");
}

/** The way down to a path in the folder, with slashes. Both are absolute and normal, so comparing text is enough. */
export function pathBelow(folder: string, path: string): string | undefined {
  const prefix = folder.endsWith(sep) ? folder : folder + sep;
  return `${path}${sep}`.startsWith(prefix) ? path.slice(prefix.length).replaceAll(sep, "/") : undefined;
}

/** True for the folder itself too. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function sha256(content: string | Uint8Array): string {
  return hash("sha256", content);
}
