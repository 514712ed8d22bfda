// Decides which copy of a declared package to use, installing and pinning it when it is missing.
import { fileURLToPath } from "node:url";
import { originText, type PluginDeclaration } from "../config/declarations.js";
import { resolveFrom } from "../config/files.js";
import { canonicalJson } from "../config/json.js";
import { admits, oldestAdmitted, preferred } from "../config/versions.js";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import { DreError, messageOf, toDreError } from "../errors/error.js";
import { listed } from "../errors/nearest.js";
import { API_VERSION } from "../plugin/define.js";
import { type Installed, PluginCache } from "./cache.js";
import type { Network } from "./fetching.js";
import { builtInIndex, type RegistryIndex } from "./index-file.js";
import { ApiVersionMismatch, checkApiVersion, entryOf, importPackage, providedBy } from "./load.js";
import type { Lock, Pin } from "./lock.js";

export interface ResolveOptions {
  /** False forbids downloads. */
  readonly install: boolean;
  /** Ignore the pin, and take the newest version allowed. */
  readonly update?: boolean;
}

export class Resolver {
  readonly cache: PluginCache;
  readonly builtIn: RegistryIndex = builtInIndex();

  constructor(
    /** Undefined outside a project. */
    private readonly root: string | undefined,
    readonly lock: Lock,
    private readonly network: Network,
    private readonly diagnostics: Diagnostics,
  ) {
    this.cache = new PluginCache(network.env);
  }

  /** Undefined when the package is absent and may not be installed. The lock is updated, but not saved. */
  async resolve(declaration: PluginDeclaration, options: ResolveOptions): Promise<Installed | undefined> {
    const { name, origin, at } = declaration;
    try {
      if (origin.type === "local") return await this.resolveLocal(declaration, options);
      const isShipped = origin.location === undefined && this.builtIn.packages.has(name);
      return await (isShipped
        ? this.resolveShipped(declaration, options)
        : this.resolveElsewhere(declaration, options));
    } catch (error) {
      const { message, details } = toDreError(error, { code: "plugin-install-failed", at });
      throw new DreError(
        details.code === "plugin-install-failed" ? `Installing "${name}" failed. ${message}` : message,
        details,
      );
    }
  }

  private async resolveLocal(declaration: PluginDeclaration, options: ResolveOptions): Promise<Installed | undefined> {
    const { name, origin } = declaration;
    const path = resolveFrom(this.network.projectDir, origin.location!, this.network.env);
    if (!entryOf(path) && this.builtIn.packages.has(name))
      return this.standIn(declaration, `${origin.location} is not a JavaScript package`, options);
    const installed = await this.inPlace(name, path, originText(origin));
    this.lock.plugins.delete(name);
    this.lock.local.set(name, { path: origin.location!, provides: installed.provides });
    return installed;
  }

  private async inPlace(name: string, path: string, from: string | undefined): Promise<Installed> {
    const plugins = await importPackage(name, path, this.network.env);
    return { name, path, from, version: "local", apiVersion: plugins.apiVersion, provides: providedBy(plugins) };
  }

  /** The pin, unless the declaration has moved away from it or it describes a native executable. */
  private pinFor({ name, origin, constraint }: PluginDeclaration, { update }: ResolveOptions): Pin | undefined {
    const pin = this.lock.plugins.get(name);
    const holds =
      pin && !update && pin.sha256 === undefined && pin.from === originText(origin) && admits(constraint, pin.version);
    return holds ? pin : undefined;
  }

  private pinned(installed: Installed, from: string | undefined): Installed {
    const { name, version, provides, integrity, libraries, shipped } = installed;
    this.lock.local.delete(name);
    this.lock.plugins.set(
      name,
      shipped ? { version, from, provides } : { version, from, provides, integrity, libraries },
    );
    return installed;
  }

  private linked(installed: Installed): Installed {
    if (this.root !== undefined) this.cache.link(this.root, installed);
    return installed;
  }

  /** Projects written for native executables may give a first-party package a source that holds none for Node. */
  private standIn(
    declaration: PluginDeclaration,
    reason: string,
    options: ResolveOptions,
  ): Promise<Installed | undefined> {
    const message = `The "${declaration.name}" that ships with DRE is used: ${reason.replace(/\.$/, "")}.`;
    this.diagnostics.warn("plugin-replaced", message, declaration.at, `Declare it as just \`${declaration.name}\`.`);
    return this.resolveShipped({ ...declaration, constraint: "*" }, options);
  }

  private async resolveShipped(
    declaration: PluginDeclaration,
    options: ResolveOptions,
  ): Promise<Installed | undefined> {
    const { name, constraint, origin, at } = declaration;
    const { versions } = this.builtIn.packages.get(name)!;
    const carried = versions[0]!;
    const pin = this.pinFor(declaration, options);
    const cached = this.cache
      .versionsOf(name)
      .filter(({ shipped, apiVersion }) => shipped && apiVersion === API_VERSION);
    const isPinnedElsewhere = pin !== undefined && pin.version !== carried.version;
    const older = isPinnedElsewhere && cached.find(({ version }) => version === pin.version);
    if (older) return this.linked(older);

    if (!admits(constraint, carried.version)) {
      // First-party packages of one major version are compatible, whichever implementation numbered them.
      const majorOf = (version = "") => version.split(".")[0];
      if (majorOf(oldestAdmitted(constraint)) !== majorOf(carried.version)) {
        throw new DreError(`DRE ships version ${carried.version}, which ${constraint} does not admit.`, {
          hint: "Loosen the constraint.",
        });
      }
      this.diagnostics.warn(
        "plugin-replaced",
        `"${name}" ${constraint} is not available, so ${carried.version}, which ships with DRE, is used.`,
        at,
      );
    } else if (isPinnedElsewhere) {
      const message = `dre.lock pins "${name}" ${pin.version}, which this DRE no longer has, so ${carried.version} is used.`;
      this.diagnostics.warn("plugin-replaced", message, at, `Run \`dre plugin update ${name}\` to move the pin.`);
    }

    const location = fileURLToPath(new URL(carried.location!, this.builtIn.url));
    let installed: Installed | undefined = { ...carried, name, path: location, shipped: true };
    if (location.endsWith(".tgz")) {
      installed =
        cached.find(({ integrity }) => integrity === carried.integrity) ?? (await this.installShipped(name, options));
      if (!installed) return undefined;
      this.linked(installed);
    }
    return isPinnedElsewhere ? installed : this.pinned(installed, originText(origin));
  }

  private async installShipped(name: string, options: ResolveOptions): Promise<Installed | undefined> {
    const [{ install, withScratch }, { indexReleases }] = await Promise.all([
      import("./install.js"),
      import("./releases.js"),
    ]);
    const release = indexReleases(this.builtIn, name, this.network)[0]!;
    this.network.log("info", `Installing ${name} ${release.version}`);
    const installing = withScratch(this.cache, (scratch) =>
      install({ name, release, shipped: true, offline: !options.install }, this.cache, scratch, this.network),
    );
    return options.install ? installing : installing.catch(() => undefined);
  }

  private async resolveElsewhere(
    declaration: PluginDeclaration,
    options: ResolveOptions,
  ): Promise<Installed | undefined> {
    const { name, origin, constraint } = declaration;
    const from = originText(origin);
    const pin = this.pinFor(declaration, options);
    const canStandIn = this.builtIn.packages.has(name) && pin?.integrity === undefined;
    if (canStandIn && pin) return this.standIn(declaration, `${from} has no npm package of it`, options);

    const cached = this.cache.versionsOf(name).filter((installed) => !installed.shipped && installed.from === from);
    const sameLibraries = (installed: Installed) =>
      canonicalJson(installed.libraries) === canonicalJson(pin?.libraries);
    const exact =
      pin &&
      cached.find(
        (installed) =>
          installed.integrity === pin.integrity && installed.version === pin.version && sameLibraries(installed),
      );
    if (exact) {
      checkApiVersion(name, exact.apiVersion);
      return this.linked(exact);
    }
    const byHand = this.cache.placedByHand(name);
    if (byHand && !options.update) return this.inPlace(name, byHand, from);
    if (!options.install) {
      const [version] = pin
        ? []
        : preferred(
            constraint,
            cached.map((installed) => installed.version),
          );
      return cached.find((installed) => installed.version === version);
    }
    try {
      return this.pinned(this.linked(await this.installNewest(declaration, pin)), from);
    } catch (error) {
      if (!canStandIn || !(error instanceof NoRelease)) throw error;
      return this.standIn(declaration, messageOf(error), options);
    }
  }

  private async installNewest(declaration: PluginDeclaration, pin: Pin | undefined): Promise<Installed> {
    const { name, origin, constraint } = declaration;
    const [{ install, withScratch }, { releasesOf }] = await Promise.all([
      import("./install.js"),
      import("./releases.js"),
    ]);
    return withScratch(this.cache, async (scratch) => {
      const releases = await releasesOf(declaration, this.builtIn, scratch, this.network).catch((error: unknown) => {
        throw new NoRelease(messageOf(error), toDreError(error).details);
      });
      const versions = releases.map(({ version }) => version);
      let mismatch: unknown;
      for (const version of preferred(pin ? `=${pin.version}` : constraint, versions)) {
        const release = releases.find((candidate) => candidate.version === version)!;
        try {
          if (release.apiVersion !== undefined) checkApiVersion(name, release.apiVersion);
          this.network.log("info", `Installing ${name} ${version}`);
          return await install({ name, from: originText(origin), release, pin }, this.cache, scratch, this.network);
        } catch (error) {
          if (!(error instanceof ApiVersionMismatch)) throw error;
          mismatch ??= error;
        }
      }
      if (pin && !mismatch)
        throw failure(
          "plugin-install-failed",
          `The pinned version ${pin.version} is no longer published.`,
          undefined,
          `Run \`dre plugin update ${name}\`.`,
        );
      throw mismatch ?? new NoRelease(`No version satisfies ${constraint}. There are: ${listed(versions)}.`);
    });
  }
}

class NoRelease extends DreError {}
