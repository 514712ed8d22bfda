import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import * as z from "zod";
import { readIfPresent, writeAtomically } from "../config/files.js";
import { canonicalJson } from "../config/json.js";
import { readYaml } from "../config/yaml.js";
import { failure } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";

const LOCK_VERSION = 1;
const FILE = "dre.lock";
const HEADER = "# Written by DRE. Commit this file: it pins the project's plugins and macro packages.\n";

const pinSchema = z.object({
  version: z.coerce.string(),
  from: z.string().optional(),
  provides: z.array(z.string()).default([]),
  /** Of the tarball. A package that ships with DRE is pinned by its version alone. */
  integrity: z.string().optional(),
  /** The plugin's libraries, as the `packages` of an npm lockfile. */
  libraries: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  /** Present in a lock written for native executables. */
  sha256: z.unknown().optional(),
});

const lockSchema = z.object({
  lock_version: z.int().optional(),
  plugins: z.record(z.string(), pinSchema).nullish(),
  local: z
    .record(z.string(), z.object({ path: z.string(), provides: z.array(z.string()).default([]) }))
    .nullish()
    .catch(undefined),
  packages: z
    .record(z.string(), z.object({ git: z.string(), revision: z.coerce.string(), commit: z.coerce.string() }))
    .nullish(),
});

export type Pin = z.output<typeof pinSchema>;
type LockFile = z.output<typeof lockSchema>;

function sectionOf<T>(section: Record<string, T> | null | undefined): Map<string, T> {
  return new Map(Object.entries(section ?? {}));
}

export class Lock {
  readonly plugins: Map<string, Pin>;
  readonly local: Map<string, NonNullable<LockFile["local"]>[string]>;
  readonly packages: Map<string, NonNullable<LockFile["packages"]>[string]>;
  private saved: string;

  /** With no root there is no project, and nothing is read or written. */
  constructor(private readonly root: string | undefined) {
    const { plugins, local, packages } =
      root !== undefined && existsSync(join(root, FILE)) ? read(join(root, FILE)) : ({} as LockFile);
    this.plugins = sectionOf(plugins);
    this.local = sectionOf(local);
    this.packages = sectionOf(packages);
    this.saved = canonicalJson(this.sections());
  }

  private sections(): object {
    const { plugins, local, packages } = this;
    const filled = Object.entries({ plugins, local, packages }).filter(([, section]) => section.size > 0);
    return Object.fromEntries(filled.map(([name, section]) => [name, Object.fromEntries<unknown>(section)]));
  }

  /** An unchanged lock is left alone, so a read-only checkout runs. */
  save(): void {
    const content = canonicalJson(this.sections());
    if (this.root === undefined || content === this.saved) return;
    const text =
      HEADER +
      stringify(
        { lock_version: LOCK_VERSION, ...this.sections() },
        { sortMapEntries: true, lineWidth: 0, aliasDuplicateObjects: false },
      );
    if (text !== readIfPresent(join(this.root, FILE))) writeAtomically(join(this.root, FILE), text);
    this.saved = content;
  }
}

function read(path: string): LockFile {
  const hint = "Restore it from version control, or delete it and run `dre deps`.";
  let data: unknown;
  try {
    data = readYaml(path, FILE).plain();
  } catch (error) {
    const { message, details } = toDreError(error);
    throw failure("invalid-lock", message, details.at, hint);
  }
  const parsed = lockSchema.safeParse(data ?? {});
  if (!parsed.success)
    throw failure("invalid-lock", `\`${parsed.error.issues[0]!.path.join(".")}\` is malformed.`, { file: FILE }, hint);
  if ((parsed.data.lock_version ?? 0) > LOCK_VERSION)
    throw failure("invalid-lock", "A newer DRE wrote this lock.", { file: FILE }, "Upgrade DRE.");
  return parsed.data;
}
