import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { extract } from "tar";
import * as z from "zod";
import { sha256 } from "../config/files.js";
import { canonicalJson } from "../config/json.js";
import { DreError, messageOf } from "../errors/error.js";
import { type Installed, type PluginCache, RECEIPT_FILE, type Receipt } from "./cache.js";
import { type Network, runNpm } from "./fetching.js";
import { checkApiVersion, importPackage, providedBy } from "./load.js";
import type { Pin } from "./lock.js";
import type { Release } from "./releases.js";

const SCRATCH_PREFIX = ".install-";
const ABANDONED_AFTER_MS = 24 * 3600 * 1000;
const NPM_FLAGS = [
  "--ignore-scripts",
  "--include=optional",
  "--global=false",
  "--location=project",
  "--legacy-peer-deps",
  "--no-audit",
  "--no-fund",
];

const manifestSchema = z.looseObject({
  name: z.string().optional(),
  version: z.string().optional(),
  dependencies: z.record(z.string(), z.string()).optional(),
  optionalDependencies: z.record(z.string(), z.string()).optional(),
  dre: z.looseObject({ apiVersion: z.int() }).optional(),
});

/** A folder on the cache's own disk, removed afterwards. Those of installs that were killed go after a day. */
export async function withScratch<T>(cache: PluginCache, action: (scratch: string) => Promise<T>): Promise<T> {
  mkdirSync(cache.dir, { recursive: true });
  for (const name of readdirSync(cache.dir).filter((entry) => entry.startsWith(SCRATCH_PREFIX))) {
    const modified = statSync(join(cache.dir, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - modified > ABANDONED_AFTER_MS) rmSync(join(cache.dir, name), { recursive: true, force: true });
  }
  const scratch = mkdtempSync(join(cache.dir, SCRATCH_PREFIX));
  try {
    return await action(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Installs exactly the pinned or shrinkwrapped libraries, or resolves them. Returns the tree that the lock must keep. */
async function installLibraries(
  dir: string,
  pinned: Pin["libraries"],
  network: Network,
  offline: boolean,
): Promise<Pin["libraries"]> {
  const manifest = manifestSchema.parse(JSON.parse(readFileSync(join(dir, "package.json"), "utf8")));
  const { name, version, dependencies, optionalDependencies } = manifest;
  if (Object.keys({ ...dependencies, ...optionalDependencies }).length === 0) return undefined;
  writeFileSync(
    join(dir, "package.json"),
    JSON.stringify({ ...manifest, devDependencies: undefined, peerDependencies: undefined, workspaces: undefined }),
  );
  const npm = (...args: string[]) => runNpm([...args, ...NPM_FLAGS, ...(offline ? ["--offline"] : [])], dir, network);

  const isShrinkwrapped = existsSync(join(dir, "npm-shrinkwrap.json"));
  const lockfile = join(dir, "package-lock.json");
  if (pinned && !isShrinkwrapped) {
    const packages = { "": { name, version, dependencies, optionalDependencies }, ...pinned };
    writeFileSync(lockfile, JSON.stringify({ name, version, lockfileVersion: 3, requires: true, packages }));
  }
  await (pinned || isShrinkwrapped
    ? npm("ci")
    : npm("install", "--package-lock", "--lockfile-version=3", "--omit-lockfile-registry-resolved"));
  if (isShrinkwrapped) return undefined;
  const { packages } = JSON.parse(readFileSync(lockfile, "utf8")) as { packages: NonNullable<Pin["libraries"]> };
  const essentials = (entry: object) =>
    Object.fromEntries(Object.entries(entry).filter(([key]) => !/^(license|funding|deprecated)$/.test(key)));
  return Object.fromEntries(
    Object.entries(packages)
      .filter(([path]) => path !== "")
      .map(([path, entry]) => [path, essentials(entry)]),
  );
}

interface InstallRequest extends Pick<Receipt, "name" | "from" | "shipped"> {
  readonly release: Release;
  readonly pin?: Pin | undefined;
  /** Use only npm's own cache. */
  readonly offline?: boolean;
}

/** Verifies, unpacks and tries a release in `scratch`, and only then moves it into the cache. */
export async function install(
  request: InstallRequest,
  cache: PluginCache,
  scratch: string,
  network: Network,
): Promise<Installed> {
  const { name, from, shipped, release, pin, offline = false } = request;
  const { version } = release;
  const work = mkdtempSync(join(scratch, "try-"));
  const [tarball, dir] = [join(work, "plugin.tgz"), join(work, "package")];
  await release.fetch(tarball, work);
  const integrity = `sha512-${createHash("sha512").update(readFileSync(tarball)).digest("base64")}`;
  for (const [whose, expected] of [
    ["dre.lock", pin?.integrity],
    ["the registry", release.integrity],
  ]) {
    if (expected !== undefined && expected !== integrity) {
      throw new DreError(`The tarball of ${version} does not match the checksum in ${whose}, so it was discarded.`, {
        hint: `It is damaged or has been replaced. If its author republished it, run \`dre plugin update ${name}\`.`,
      });
    }
  }
  mkdirSync(dir);
  await extract({
    file: tarball,
    cwd: dir,
    strip: 1,
    strict: true,
    preserveOwner: false,
    filter: (_, entry) => "type" in entry && /^(File|Directory)$/.test(entry.type),
  }).catch((error: unknown) => {
    throw new DreError(`The tarball of ${version} cannot be unpacked: ${messageOf(error)}.`);
  });
  if (!existsSync(join(dir, "package.json"))) throw new DreError(`The tarball of ${version} is not an npm package.`);
  const declared = manifestSchema.parse(JSON.parse(readFileSync(join(dir, "package.json"), "utf8"))).dre?.apiVersion;
  if (declared !== undefined) checkApiVersion(name, declared);
  const libraries = await installLibraries(dir, pin?.libraries, network, offline);
  const plugins = await importPackage(name, dir, network.env);

  const receipt: Receipt = {
    name,
    version,
    from,
    shipped,
    integrity,
    libraries,
    apiVersion: plugins.apiVersion,
    provides: providedBy(plugins),
  };
  writeFileSync(join(dir, RECEIPT_FILE), canonicalJson(receipt));
  const path = join(
    cache.dir,
    name,
    `${version}-${sha256(canonicalJson([from, shipped, integrity, libraries])).slice(0, 10)}`,
  );
  mkdirSync(join(cache.dir, name), { recursive: true });
  const isWhole = () => existsSync(join(path, RECEIPT_FILE));
  try {
    if (existsSync(path) && !isWhole()) rmSync(path, { recursive: true, force: true });
    renameSync(dir, path);
  } catch (error) {
    // Another run may have installed the same thing meanwhile.
    if (!isWhole()) throw error;
  }
  return { ...receipt, path };
}
