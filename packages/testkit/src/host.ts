import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { type Host, type LogLevel, type Schema, SharedValues } from "@dre/core/plugin";
import { onTestFinished } from "vitest";

export interface TestHost extends Host {
  readonly logs: { level: LogLevel; message: string }[];
  readonly warnings: string[];
  /** Cancels the run, as Ctrl-C would. */
  abort(): void;
}

/** An empty folder that is removed when the current test ends. */
export function tempDir(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "dre-test-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A host for one test, which records what the plugin logs. */
export function testHost({ projectDir = tempDir(), env = {}, interactive = false }: Partial<Host> = {}): TestHost {
  const controller = new AbortController();
  const shared = new SharedValues();
  const logs: TestHost["logs"] = [];
  onTestFinished(() => shared.close());
  return {
    projectDir,
    env,
    interactive,
    signal: controller.signal,
    logs,
    get warnings() {
      return logs.filter(({ level }) => level === "warn").map(({ message }) => message);
    },
    log: (level, message) => void logs.push({ level, message }),
    resolvePath: (path) => resolve(projectDir, path),
    shared: (key, create, close) => shared.get(key, create, close),
    abort: () => controller.abort(),
  };
}

/** Applies a plugin's schema, and throws its problems as one error. */
export async function parseSettings<T>(schema: Schema<T>, settings: unknown): Promise<T> {
  const result = await schema["~standard"].validate(settings);
  if (!result.issues) return result.value;
  const keyOf = (segment: PropertyKey | { key: PropertyKey }) =>
    String(typeof segment === "object" ? segment.key : segment);
  throw new Error(result.issues.map(({ path = [], message }) => `${path.map(keyOf).join(".")}: ${message}`).join("\n"));
}
