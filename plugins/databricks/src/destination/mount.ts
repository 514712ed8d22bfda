// On Databricks compute, /Volumes and /Workspace are mounted with the job's own access.
import { createReadStream, existsSync } from "node:fs";
import { mkdir, open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { cancellation, DreError, type Host, messageOf, sameBytes, systemCodeOf } from "@dre/core/plugin";
import { isOtherWorkspace } from "../sign-in/workspace.js";
import type { Area } from "./area.js";
import { mounted } from "./paths.js";

/** The variable is needed too, since a Mac also has /Volumes. */
export function isMounted(root: string, workspace: string, { env }: Host): boolean {
  return (
    Boolean(env.DATABRICKS_RUNTIME_VERSION) && !isOtherWorkspace(env.DATABRICKS_HOST, workspace) && existsSync(root)
  );
}

/** The mounts show a file once it is closed, and have no cheap rename, so it is written under its final name. */
export function mountArea(signal: AbortSignal): Area {
  const failure = (path: string, cause: unknown) =>
    signal.aborted
      ? cancellation()
      : new DreError(`Writing ${path} failed: ${messageOf(cause)}.`, {
          kind: "delivery",
          hint: "Check the job's access to it.",
          cause,
        });
  return {
    async makeFolders(path) {
      await mkdir(mounted(path), { recursive: true }).catch((cause: unknown) => Promise.reject(failure(path, cause)));
    },
    async put(file, path, replace) {
      if (signal.aborted) throw cancellation();
      const handle = await open(mounted(path), replace ? "w" : "wx").catch((cause: unknown) =>
        systemCodeOf(cause) === "EEXIST" ? undefined : Promise.reject(failure(path, cause)),
      );
      if (!handle) return false;
      try {
        await pipeline(createReadStream(file.path, { highWaterMark: 1024 * 1024 }), handle.createWriteStream(), {
          signal,
        });
        return true;
      } catch (cause) {
        await rm(mounted(path), { force: true });
        throw failure(path, cause);
      }
    },
    holds: (path, file) =>
      sameBytes(file, async (onData) => {
        for await (const chunk of createReadStream(mounted(path))) onData(chunk as Buffer);
      }),
  };
}
