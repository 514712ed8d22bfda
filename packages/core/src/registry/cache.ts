// The plugins on this machine. A folder appears here by one rename, whole or not at all.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Env, homeOf, resolveFrom } from "../config/files.js";
import { systemCodeOf } from "../errors/error.js";
import type { Pin } from "./lock.js";

export const RECEIPT_FILE = ".dre-install.json";

/** What is recorded beside an installed package. */
export interface Receipt extends Pick<Pin, "version" | "from" | "provides" | "integrity" | "libraries"> {
  readonly name: string;
  readonly apiVersion: number;
  /** It came with DRE. */
  readonly shipped?: boolean;
}

export interface Installed extends Receipt {
  /** The package's folder, or its one module. */
  readonly path: string;
}

export class PluginCache {
  readonly dir: string;
  private readonly isOnlyPlace: boolean;

  constructor(env: Env) {
    this.isOnlyPlace = Boolean(env.DRE_PLUGINS_DIR);
    this.dir = env.DRE_PLUGINS_DIR ? resolveFrom(".", env.DRE_PLUGINS_DIR, env) : join(homeOf(env), ".dre", "plugins");
  }

  private static foldersIn(dir: string): string[] {
    return existsSync(dir)
      ? readdirSync(dir)
          .filter((name) => !name.startsWith("."))
          .sort()
      : [];
  }

  versionsOf(name: string): Installed[] {
    return PluginCache.foldersIn(join(this.dir, name))
      .map((folder) => join(this.dir, name, folder))
      .filter((path) => existsSync(join(path, RECEIPT_FILE)))
      .map((path) => ({ ...(JSON.parse(readFileSync(join(path, RECEIPT_FILE), "utf8")) as Receipt), path }));
  }

  all(): Installed[] {
    return PluginCache.foldersIn(this.dir).flatMap((name) => this.versionsOf(name));
  }

  /** A package folder that someone put under `DRE_PLUGINS_DIR` by hand. */
  placedByHand(name: string): string | undefined {
    return this.isOnlyPlace && existsSync(join(this.dir, name, "package.json")) ? join(this.dir, name) : undefined;
  }

  /** Shows the package under the project's `dre_deps/`. Loading goes to the cache itself, so a read-only project runs. */
  link(root: string, { name, version, path }: Installed): void {
    const link = join(root, "dre_deps", "plugins", name, version);
    if (this.isOnlyPlace || (existsSync(link) && realpathSync(link) === realpathSync(path))) return;
    try {
      mkdirSync(dirname(link), { recursive: true });
      rmSync(link, { recursive: true, force: true });
      symlinkSync(path, link, "junction");
    } catch (error) {
      if (!/^(EEXIST|EROFS|EACCES|EPERM)$/.test(systemCodeOf(error) ?? "")) throw error;
    }
  }

  remove({ name, version, path }: Installed, root: string | undefined): void {
    // Without its receipt, a half-deleted folder no longer counts as installed.
    rmSync(join(path, RECEIPT_FILE));
    rmSync(path, { recursive: true, force: true });
    if (root !== undefined) rmSync(join(root, "dre_deps", "plugins", name, version), { recursive: true, force: true });
  }
}
