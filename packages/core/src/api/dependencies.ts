// `dre deps` and `dre plugin`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtIns } from "../builtin/index.js";
import type { PluginDeclaration } from "../config/declarations.js";
import { admits, isConstraint } from "../config/versions.js";
import { type Diagnostic, Diagnostics, failure } from "../errors/diagnostics.js";
import { suggestion } from "../errors/nearest.js";
import { networkOf, PROJECT_FILE } from "../project/load.js";
import type { Project } from "../project/model.js";
import { type Installed, PluginCache } from "../registry/cache.js";
import { builtInIndex, providerHint, providerIn } from "../registry/index-file.js";
import { Lock } from "../registry/lock.js";
import { Plugins } from "../registry/plugins.js";
import { Resolver } from "../registry/resolver.js";
import { TEST_ENGINE_ROLE } from "../run/data-tests.js";
import { Command, type CommandOptions, concerning, isError, requireNoErrors } from "./command.js";

export interface PluginInfo {
  readonly name: string;
  readonly version: string;
  readonly apiVersion: number;
  /** As `<kind>/<name>`. */
  readonly provides: readonly string[];
  /** Its source, when that is not the built-in registry. */
  readonly from: string | undefined;
  readonly path: string;
}

export interface DepsResult {
  readonly ok: boolean;
  readonly plugins: readonly PluginInfo[];
  readonly macroPackages: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface PluginOptions extends CommandOptions {
  /** `name` or `kind/name`, perhaps followed by `@constraint`. */
  readonly spec?: string | undefined;
}

const infoOf = ({ name, version, apiVersion, provides, from, path }: Installed): PluginInfo => ({
  name,
  version,
  apiVersion,
  provides,
  from,
  path,
});
const ABOUT_DEPENDENCIES = /plugin|package|version-constraint|invalid-lock|not-available/;

/** A broken report must not keep anyone from installing what the project declares. */
function dependencyProblems(project: Project): Diagnostic[] {
  return concerning(project).filter(
    ({ code, at }) =>
      ABOUT_DEPENDENCIES.test(code) || /^(dependencies|packages|dre_project)\.ya?ml$/.test(at?.file ?? ""),
  );
}

function dropUndeclared({ lock, plugins, macroPackages }: Project): void {
  const names = new Set(plugins.map(({ name }) => name));
  for (const section of [lock.plugins, lock.local])
    for (const name of section.keys()) if (!names.has(name)) section.delete(name);
  for (const name of lock.packages.keys())
    if (!macroPackages.some((found) => found.name === name)) lock.packages.delete(name);
}

/** Installs every declared plugin and macro package at its pin, and writes the lock. */
export function installDependencies(options: CommandOptions = {}): Promise<DepsResult> {
  return Command.perform({ ...options, autoInstall: true }, async (command) => {
    const project = await command.load({ install: true });
    const { root, lock, network, diagnostics, inputs, reports } = project;
    const plugins = new Plugins(new Resolver(root, lock, network, diagnostics), builtIns, inputs.env);
    await plugins.resolve(project.plugins, { install: true }, diagnostics, "error");
    const tests = [...reports.values()].flatMap(({ bindings }) =>
      bindings.flatMap(({ queries }) => queries.flatMap(({ dataTests }) => dataTests)),
    );
    const isLocal = (test: (typeof tests)[number]) =>
      [...test.entries.values()][0]?.get("config")?.get("execution")?.text !== "source";
    if (tests.some(isLocal))
      await plugins
        .forRole(TEST_ENGINE_ROLE, { install: true })
        .catch((error: unknown) => diagnostics.caught(error, "plugin-install-failed"));

    const problems = command.presentable(dependencyProblems(project));
    const ok = !problems.some(isError);
    if (ok) {
      dropUndeclared(project);
      lock.save();
    }
    return {
      ok,
      diagnostics: problems,
      plugins: plugins.installed.map(infoOf),
      macroPackages: project.macroPackages.map(({ name }) => name),
    };
  });
}

/** The cache's packages, and in a checkout of DRE its own built ones. */
export function listPlugins(options: Pick<CommandOptions, "env"> = {}): PluginInfo[] {
  const index = builtInIndex();
  const inPlace = [...index.packages].flatMap(([name, { versions }]) =>
    versions.flatMap(({ location, ...release }) => {
      const path =
        location === undefined || location.endsWith(".tgz") ? undefined : fileURLToPath(new URL(location, index.url));
      return path && existsSync(join(path, "dist")) ? { ...release, name, path } : [];
    }),
  );
  return [...inPlace, ...new PluginCache(options.env ?? process.env).all()].map(infoOf);
}

/** Inside a project these act on its lock; outside one, on the cache alone. */
async function managing(command: Command, { spec, projectDir }: PluginOptions) {
  const { inputs, cancellation, reporter } = command;
  const project =
    projectDir !== undefined || existsSync(join(inputs.root, PROJECT_FILE)) ? await command.load() : undefined;
  if (project) requireNoErrors(dependencyProblems(project).filter(({ code }) => code !== "package-missing"));
  const diagnostics = new Diagnostics();
  const network = project?.network ?? networkOf(inputs, { signal: cancellation.signal, log: reporter.log });
  const resolverFor = (isDeclared: boolean) =>
    new Resolver(
      isDeclared ? project!.root : undefined,
      isDeclared ? project!.lock : new Lock(undefined),
      network,
      diagnostics,
    );
  if (spec === undefined) return { project, resolverFor, diagnostics, wanted: undefined };

  const [, named = spec, constraint] = /^([^@]+)@(.+)$/.exec(spec) ?? [];
  if (constraint !== undefined && !isConstraint(constraint))
    throw failure("invalid-usage", `"${constraint}" is not a version constraint.`);
  const { builtIn, cache } = resolverFor(false);
  const pinned = [
    ...(project?.lock.plugins ?? []),
    ...(project?.lock.local ?? []),
    ...cache.all().map((installed) => [installed.name, installed] as const),
  ];
  const name = named.includes("/")
    ? (pinned.find(([, { provides }]) => provides.includes(named))?.[0] ?? providerIn(builtIn, named))
    : named;
  const known = new Set([
    ...(project?.plugins ?? []).map((declared) => declared.name),
    ...builtIn.packages.keys(),
    ...pinned.map(([own]) => own),
  ]);
  if (name === undefined || !/^\w+$/.test(name) || (!known.has(name) && !inputs.env.DRE_REGISTRY_URL)) {
    throw failure(
      "invalid-usage",
      `There is no plugin package "${named}".`,
      undefined,
      providerHint(builtIn, named) ??
        `${suggestion(named, known, "Known", 30)} Declare any other in dependencies.yml first.`,
    );
  }
  return { project, resolverFor, diagnostics, wanted: { name, constraint } };
}

function fetchPlugins(options: PluginOptions, update: boolean): Promise<PluginInfo[]> {
  return Command.perform(options, async (command) => {
    const { project, resolverFor, diagnostics, wanted } = await managing(command, options);
    if (!wanted && !project) throw failure("project-file-missing", "Outside a project, name the package.");
    const declared = project?.plugins.filter(({ name }) => name === (wanted?.name ?? name)) ?? [];
    const base: readonly PluginDeclaration[] =
      declared.length > 0 || !wanted
        ? declared
        : [{ name: wanted.name, constraint: "*", origin: { type: "registry" } }];
    const installed: PluginInfo[] = [];
    for (const declaration of base) {
      const constraint =
        [declaration.constraint, wanted?.constraint ?? "*"].filter((part) => part !== "*").join(", ") || "*";
      installed.push(
        infoOf(
          (await resolverFor(declared.length > 0).resolve({ ...declaration, constraint }, { install: true, update }))!,
        ),
      );
      project?.lock.save();
    }
    for (const warning of diagnostics.all) command.reporter.diagnose(warning);
    return installed;
  });
}

/** Installs one package, within the project's constraint, pin and source. It is pinned only if the project declares it. */
export function installPlugin(options: PluginOptions & { readonly spec: string }): Promise<PluginInfo[]> {
  return fetchPlugins(options, false);
}

/** Moves a package, or without `spec` every declared one, to the newest version allowed. */
export function updatePlugins(options: PluginOptions = {}): Promise<PluginInfo[]> {
  return fetchPlugins(options, true);
}

/** Deletes a package's installed versions, and its pin if that version goes. */
export function removePlugin(options: PluginOptions & { readonly spec: string }): Promise<PluginInfo[]> {
  return Command.perform(options, async (command) => {
    const { project, resolverFor, wanted } = await managing(command, options);
    const { cache } = resolverFor(false);
    const { name, constraint = "*" } = wanted!;
    const matches = (version: string) =>
      admits(/^\d+\.\d+\.\d/.test(constraint) ? `=${constraint}` : constraint, version);
    const doomed = cache.versionsOf(name).filter(({ version }) => matches(version));
    for (const installed of doomed) cache.remove(installed, project?.root);
    const pin = project?.lock.plugins.get(name);
    if (pin && matches(pin.version)) project!.lock.plugins.delete(name);
    project?.lock.save();
    return doomed.map(infoOf);
  });
}
