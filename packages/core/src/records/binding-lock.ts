import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { readIfPresent } from "../config/files.js";
import { jsonDocument } from "../config/json.js";
import { failure } from "../errors/diagnostics.js";
import { systemCodeOf } from "../errors/error.js";

/** Longer than any live process needs between two steps of taking a lock. */
const MOMENT_MS = 10_000;

interface LockHolder {
  readonly run_id: string;
  readonly host: string;
  readonly pid: number;
  readonly started_at: string;
}

const lockPath = (dir: string) => join(dir, "lock");
const isOld = (path: string) =>
  Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) > MOMENT_MS;

/** `unreadable` is a lock that is being written, or whose writer died in between. */
export function lockHolder(dir: string): LockHolder | "unreadable" | undefined {
  const text = readIfPresent(lockPath(dir));
  try {
    return text === undefined ? undefined : (JSON.parse(text) as LockHolder);
  } catch {
    return "unreadable";
  }
}

export function describeHolder(holder: LockHolder | "unreadable"): string {
  return holder === "unreadable"
    ? "a run that is just starting"
    : `run ${holder.run_id} (process ${holder.pid} on ${holder.host}, since ${holder.started_at})`;
}

function isDead(holder: LockHolder | "unreadable", dir: string): boolean {
  if (holder === "unreadable") return isOld(lockPath(dir));
  if (holder.host !== hostname()) return false;
  // In a container every run may have the same process id.
  if (holder.pid === process.pid) return Date.parse(holder.started_at) < performance.timeOrigin;
  try {
    return !process.kill(holder.pid, 0);
  } catch (error) {
    return systemCodeOf(error) === "ESRCH";
  }
}

export function isHeld(dir: string): boolean {
  const holder = lockHolder(dir);
  return holder !== undefined && !isDead(holder, dir);
}

function createExclusively(path: string, content: string): boolean {
  try {
    writeFileSync(path, content, { flag: "wx" });
    return true;
  } catch (error) {
    if (systemCodeOf(error) === "EEXIST") return false;
    rmSync(path, { force: true });
    throw error;
  }
}

/** Of two runs that both find a dead lock, only one may remove it, or the second would remove the first's. */
function removeIfDead(dir: string, warn: (message: string) => void): void {
  const guard = `${lockPath(dir)}.takeover`;
  if (isOld(guard)) rmSync(guard, { force: true });
  if (!createExclusively(guard, "")) return;
  const holder = lockHolder(dir);
  if (holder && isDead(holder, dir)) {
    warn(
      `Taking over the lock of ${holder === "unreadable" ? "a run" : describeHolder(holder)}, which is no longer running.`,
    );
    removeLock(dir);
  }
  rmSync(guard, { force: true });
}

/** Takes a Binding's lock, and returns the function that releases it. */
export function acquireLock(
  dir: string,
  runId: string,
  unlockCommand: string,
  warn: (message: string) => void,
): () => void {
  mkdirSync(dir, { recursive: true });
  const holder: LockHolder = {
    run_id: runId,
    host: hostname(),
    pid: process.pid,
    started_at: new Date().toISOString(),
  };
  const take = () => createExclusively(lockPath(dir), jsonDocument(holder));
  if (!take()) {
    removeIfDead(dir, warn);
    if (!take()) {
      const message = `This Binding is locked by ${describeHolder(lockHolder(dir) ?? "unreadable")}.`;
      throw failure("run-in-progress", message, undefined, `Wait for it. If it is no longer running: ${unlockCommand}`);
    }
  }
  return () => {
    const now = lockHolder(dir);
    if (typeof now === "object" && now.run_id === runId) removeLock(dir);
  };
}

export function removeLock(dir: string): void {
  rmSync(lockPath(dir), { force: true });
}
