import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PackageDeclaration } from "../config/declarations.js";
import { readIfPresent, relativePosix, resolveFrom } from "../config/files.js";
import { readYaml } from "../config/yaml.js";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import { messageOf, type Place } from "../errors/error.js";
import type { Network } from "./fetching.js";
import type { Lock } from "./lock.js";

const COMMIT_FILE = ".dre-commit";

export interface MacroPackage {
  readonly name: string;
  readonly dir: string;
  readonly at: Place;
}

function nameIn(dir: string, root: string, at: Place): string {
  const path = join(dir, "dre_package.yml");
  if (!existsSync(path)) throw failure("invalid-package", "The macro package has no dre_package.yml.", at);
  let name: unknown;
  try {
    name = readYaml(path, relativePosix(root, path)).get("name")?.value;
  } catch (error) {
    throw failure("invalid-package", `The package's dre_package.yml cannot be read: ${messageOf(error)}`, at);
  }
  if (typeof name === "string" && /^[A-Za-z_]\w*$/.test(name)) return name;
  throw failure("invalid-package", "The package's dre_package.yml needs a `name` made of letters, digits and _.", at);
}

async function clone(
  git: string,
  wanted: string,
  at: Place,
  network: Network,
): Promise<{ name: string; commit: string }> {
  const { runProgram } = await import("./fetching.js");
  const root = network.projectDir;
  mkdirSync(join(root, "dre_deps", "packages"), { recursive: true });
  const dir = mkdtempSync(join(root, "dre_deps", ".clone-"));
  const unattended = { ...network, env: { GIT_TERMINAL_PROMPT: "0", ...network.env } };
  const run = (cwd: string, ...args: string[]) => runProgram("git", args, cwd, unattended);
  try {
    network.log("info", `Installing the macro package ${git.replace(/\/\/[^/@]+@/, "//")} at ${wanted}`);
    await run(root, "clone", "--quiet", "--no-checkout", "--", git, dir);
    const commitOf = (revision: string) =>
      run(dir, "rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`);
    const found = await commitOf(wanted)
      .catch(() => commitOf(`origin/${wanted}`))
      .catch(() => "");
    const commit = found.trim();
    if (!commit) throw failure("package-missing", `The repository has no tag, branch or commit "${wanted}".`, at);
    await run(dir, "checkout", "--quiet", "--detach", commit);
    rmSync(join(dir, ".git"), { recursive: true, force: true });
    writeFileSync(join(dir, COMMIT_FILE), commit);
    const name = nameIn(dir, root, at);
    const place = join(root, "dre_deps", "packages", name);
    // Another run may have put the same commit there meanwhile.
    if (readIfPresent(join(place, COMMIT_FILE)) !== commit) {
      rmSync(place, { recursive: true, force: true });
      renameSync(dir, place);
    }
    return { name, commit };
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function locate(
  declaration: PackageDeclaration,
  lock: Lock,
  network: Network,
  install: boolean,
): Promise<MacroPackage> {
  const { at } = declaration;
  const root = network.projectDir;
  if ("local" in declaration) {
    const dir = resolveFrom(root, declaration.local, network.env);
    if (!existsSync(dir))
      throw failure("package-missing", `The macro package's folder ${declaration.local} does not exist.`, at);
    return { name: nameIn(dir, root, at), dir, at };
  }
  const { git, revision } = declaration;
  const dirOf = (name: string) => join(root, "dre_deps", "packages", name);
  const [pinnedName, pin] = [...lock.packages].find(([, one]) => one.git === git && one.revision === revision) ?? [];
  if (pinnedName && pin && readIfPresent(join(dirOf(pinnedName), COMMIT_FILE)) === pin.commit)
    return { name: pinnedName, dir: dirOf(pinnedName), at };
  if (!install) throw failure("package-missing", `The macro package ${git} is not installed.`, at, "Run `dre deps`.");
  const { name, commit } = await clone(git, pin?.commit ?? revision, at, network);
  lock.packages.set(name, { git, revision, commit });
  lock.save();
  return { name, dir: dirOf(name), at };
}

/** Finds each declared macro package, cloning git ones at their pins when `install` allows it. */
export async function resolveMacroPackages(
  declarations: readonly PackageDeclaration[],
  lock: Lock,
  network: Network,
  install: boolean,
  diagnostics: Diagnostics,
): Promise<MacroPackage[]> {
  const packages: MacroPackage[] = [];
  for (const declaration of declarations) {
    try {
      const found = await locate(declaration, lock, network, install);
      if (packages.some(({ name }) => name === found.name))
        throw failure("duplicate-package", `Two macro packages are named "${found.name}".`);
      packages.push(found);
    } catch (error) {
      diagnostics.caught(error, "package-missing", declaration.at);
    }
  }
  return packages;
}
