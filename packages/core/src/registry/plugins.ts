import type { PluginDeclaration } from "../config/declarations.js";
import type { Env } from "../config/files.js";
import { type Diagnostics, failure } from "../errors/diagnostics.js";
import { messageOf, type Place } from "../errors/error.js";
import { nearest } from "../errors/nearest.js";
import type { PluginPackage } from "../plugin/define.js";
import type { Installed } from "./cache.js";
import { LEFT_OUT, providerIn } from "./index-file.js";
import { importPackage, type PluginKind, providedBy } from "./load.js";
import type { ResolveOptions, Resolver } from "./resolver.js";

export type PluginOf<Kind extends PluginKind> = NonNullable<PluginPackage[`${Kind}s`]>[number];

interface Provider {
  readonly name: string;
  /** Undefined for a package that is declared but absent. */
  readonly path: string | undefined;
}

/** The plugins that a project declares. A package is imported only when one of its plugins is asked for. */
export class Plugins {
  readonly installed: Installed[] = [];
  private readonly providers = new Map<string, Provider>();
  private readonly imports = new Map<string, Promise<PluginPackage>>();
  /** A declared package is absent, and nothing says what it provides. */
  private hasUnknownProvider = false;

  constructor(
    private readonly resolver: Resolver,
    private readonly builtIns: PluginPackage,
    private readonly env: Env,
  ) {}

  /** Installs what is declared and missing, and pins it. `whenAbsent` grades a package that may not be installed. */
  async resolve(
    declarations: readonly PluginDeclaration[],
    options: ResolveOptions,
    diagnostics: Diagnostics,
    whenAbsent: "error" | "warn",
  ): Promise<void> {
    const { lock, builtIn } = this.resolver;
    for (const declaration of declarations) {
      const { name, at, origin } = declaration;
      if (LEFT_OUT.has(name) && origin.location === undefined) {
        diagnostics.warn(
          "not-available",
          `The plugin package "${name}" is not available in this DRE, so it is left out.`,
          at,
        );
        continue;
      }
      let installed: Installed | undefined;
      try {
        installed = await this.resolver.resolve(declaration, options);
        if (installed) this.installed.push(installed);
        else
          diagnostics[whenAbsent](
            "plugin-not-installed",
            `The plugin package "${name}" is not installed.`,
            at,
            "Run `dre deps`.",
          );
      } catch (error) {
        diagnostics.caught(error, "plugin-install-failed", at);
      }
      const provides = (installed ?? lock.plugins.get(name) ?? builtIn.packages.get(name)?.versions[0])?.provides;
      this.hasUnknownProvider ||= provides === undefined;
      for (const plugin of provides ?? []) {
        const rival = this.providers.get(plugin)?.name;
        if (rival)
          diagnostics.error(
            "invalid-plugin-declaration",
            `"${rival}" and "${name}" both provide ${plugin}.`,
            at,
            "Declare only one of them.",
          );
        this.providers.set(plugin, { name, path: installed?.path });
      }
    }
    try {
      if (options.install) lock.save();
    } catch (error) {
      diagnostics.warn("io-error", `The pins cannot be saved: ${messageOf(error)}`, { file: "dre.lock" });
    }
  }

  /** Throws unless the plugin is built in, or a declared package may provide it. */
  requireDeclared(kind: PluginKind, name: string, at?: Place): void {
    const plugin = `${kind}/${name}`;
    if (this.providers.has(plugin) || this.hasUnknownProvider || this.pick(this.builtIns, kind, name)) return;
    if (LEFT_OUT.has(name)) throw failure("not-available", `The ${kind} "${name}" is not available in this DRE.`, at);
    const provider = providerIn(this.resolver.builtIn, plugin);
    const shipped = [...this.resolver.builtIn.packages.values()].flatMap(({ versions }) => versions[0]!.provides);
    const known = [...this.providers.keys(), ...providedBy(this.builtIns), ...shipped].filter((one) =>
      one.startsWith(`${kind}/`),
    );
    const near = nearest(
      name,
      known.map((one) => one.slice(kind.length + 1)),
    );
    const remedy = provider ? `Add \`${provider}\` under \`plugins:\` in dependencies.yml.` : "";
    const hint = provider
      ? undefined
      : near
        ? `Did you mean \`${near}\`?`
        : "Add its package under `plugins:` in dependencies.yml.";
    throw failure(
      "undeclared-plugin",
      `No declared package provides the ${kind} "${name}". ${remedy}`.trim(),
      at,
      hint,
    );
  }

  /** Undefined when its package is declared but absent, which `resolve` has reported. */
  async find<Kind extends PluginKind>(kind: Kind, name: string, at?: Place): Promise<PluginOf<Kind> | undefined> {
    this.requireDeclared(kind, name, at);
    const provider = this.providers.get(`${kind}/${name}`);
    return this.pick(provider?.path ? await this.load(provider.name, provider.path) : this.builtIns, kind, name);
  }

  /** The shipped package that DRE itself needs for a role, installed whether or not the project declares it. */
  async forRole(role: string, options: ResolveOptions): Promise<PluginPackage | undefined> {
    const name = [...this.resolver.builtIn.packages].find(([, { roles }]) => roles?.includes(role))?.[0];
    if (name === undefined) return undefined;
    const installed =
      this.installed.find((one) => one.name === name && one.shipped) ??
      (await this.resolver.resolve({ name, constraint: "*", origin: { type: "registry" } }, options));
    return installed && this.load(name, installed.path);
  }

  private load(name: string, path: string): Promise<PluginPackage> {
    if (!this.imports.has(path)) this.imports.set(path, importPackage(name, path, this.env));
    return this.imports.get(path)!;
  }

  private pick<Kind extends PluginKind>(plugins: PluginPackage, kind: Kind, name: string): PluginOf<Kind> | undefined {
    const candidates: readonly PluginOf<Kind>[] = plugins[`${kind}s`] ?? [];
    return candidates.find((plugin) => plugin.name === name);
  }
}
