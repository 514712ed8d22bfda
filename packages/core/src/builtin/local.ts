import { constants, createReadStream, existsSync, linkSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { copyFile, open } from "node:fs/promises";
import { resolve, sep } from "node:path";
import * as z from "zod";
import { DreError, isDreError, messageOf, systemCodeOf } from "../errors/error.js";
import { defineDestination } from "../plugin/define.js";
import { fileSystemOptions } from "../plugin/fields.js";
import { type FileSystem, placeFile, sameBytes } from "../plugin/placement.js";

function linkUnlessTaken(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    rmSync(from);
  } catch (error) {
    if (systemCodeOf(error) === "EEXIST" || existsSync(to)) return false;
    if (!/^(EPERM|ENOTSUP|EOPNOTSUPP|ENOSYS)$/.test(systemCodeOf(error) ?? "")) throw error;
    // A file system without hard links, such as many network mounts, has no rename that refuses to replace.
    renameSync(from, to);
  }
  return true;
}

const disk: FileSystem = {
  makeFolders: async (path) => void mkdirSync(path, { recursive: true }),
  async upload(localPath, path, replace, created) {
    try {
      await copyFile(localPath, path, constants.COPYFILE_FICLONE | (replace ? 0 : constants.COPYFILE_EXCL));
    } catch (error) {
      if (systemCodeOf(error) === "EEXIST") return false;
      throw error;
    }
    created();
    // Otherwise a power cut could leave the final name on a file whose bytes never reached the disk.
    const file = await open(path, "r+");
    await file.datasync().finally(() => file.close());
    return true;
  },
  async rename(from, to, replace) {
    if (replace) renameSync(from, to);
    return replace || linkUnlessTaken(from, to);
  },
  remove: async (path) => rmSync(path, { force: true }),
  holds: (path, file) =>
    sameBytes(file, async (onData) => {
      for await (const chunk of createReadStream(path)) onData(chunk as Buffer);
    }),
};

export const local = defineDestination({
  name: "local",
  fields: z.object({}),
  options: z.strictObject(fileSystemOptions()),
  files: "each",
  open: async (_, host) => ({
    async deliver(delivery) {
      host.signal.throwIfAborted();
      const absolute = (given: string) => host.resolvePath(given).replaceAll(sep, "/");
      const path = absolute(delivery.path);
      const { temp_dir: tempDir } = delivery.options;
      const options = { ...delivery.options, temp_dir: tempDir?.startsWith("~/") ? absolute(tempDir) : tempDir };
      try {
        if (/^[a-z][a-z\d+.-]+:\/\//i.test(delivery.path))
          throw new DreError(`${delivery.path} is a URL, and this destination writes to a folder.`);
        return { location: resolve(await placeFile("local", disk, { ...delivery, path, options })) };
      } catch (error) {
        if (isDreError(error)) throw error;
        const code = systemCodeOf(error);
        const hint = code === "EXDEV" ? "`temp_dir` must be on the same disk as the file." : undefined;
        const reason =
          code === "ENAMETOOLONG" ? "a name in it is too long for this disk. Most allow 255 bytes." : messageOf(error);
        throw new DreError(`Writing ${path} failed: ${reason}`, { hint, cause: error });
      }
    },
    close: async () => {},
  }),
});
