import { posix } from "node:path";
import { DreError } from "@dre/core/plugin";

interface Target {
  readonly area: "volume" | "workspace";
  /** The volume or workspace folder, which must exist already. */
  readonly root: string;
}

export function targetOf(path: string): Target {
  const plain = posix.normalize(path) === path;
  const volume = /^(\/Volumes(?:\/[^/]+){3})\/./.exec(path)?.[1];
  const folder = /^(?:\/Workspace)?(\/Shared|\/Repos|\/Users\/[^/]+)\/./.exec(path)?.[1];
  if (plain && volume) return { area: "volume", root: volume };
  if (plain && folder) return { area: "workspace", root: `/Workspace${folder}` };
  throw new DreError(`Databricks cannot take a file at ${path}.`, {
    kind: "config",
    hint: "Set `path` to /Volumes/<catalog>/<schema>/<volume>/..., /Workspace/Users/<user>/..., /Workspace/Shared/... or /Workspace/Repos/...",
  });
}

/** A workspace path as its API spells it. */
export const withoutMount = (path: string) => path.replace(/^\/Workspace\//, "/");

/** Any path as Databricks compute mounts it. */
export const mounted = (path: string) => (path.startsWith("/Volumes/") ? path : `/Workspace${withoutMount(path)}`);
