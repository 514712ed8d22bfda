// `validate` and `compile`: everything short of running the queries.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically } from "../config/files.js";
import { resolveTargetPath } from "../config/inputs.js";
import { canonicalJson } from "../config/json.js";
import { type Diagnostic, diagnosticOf } from "../errors/diagnostics.js";
import { toDreError } from "../errors/error.js";
import { listed } from "../errors/nearest.js";
import { type Binding, labelOf, type Project } from "../project/model.js";
import { type Plan, planBinding, planOf } from "../project/plan.js";
import { type SelectOptions, selectBindings } from "../project/selection.js";
import { buildManifest } from "../records/manifest.js";
import type { Manifest } from "../records/manifest-schema.js";
import { prepareTargetPath } from "../records/target-path.js";
import { builtInIndex, providerIn } from "../registry/index-file.js";
import type { Engine } from "../run/engine.js";
import { Reporter } from "../run/events.js";
import type { Job } from "../run/job.js";
import { checkEntries, preflight } from "../run/preflight.js";
import { type BindingOutline, outlineOf, warnOfSchedulesSharingPaths } from "./binding-outline.js";
import { Command, type CommandOptions, concerning, isError } from "./command.js";
import { compilePlan } from "./compile-plan.js";

export interface CompileOptions extends CommandOptions, SelectOptions {}

export interface ValidateOptions extends CompileOptions {
  /** Also has the database check each statement, and the declared source columns. */
  readonly live?: boolean | undefined;
  /** Checks the settings of every profile entry, used or not. */
  readonly allTargets?: boolean | undefined;
}

export interface CheckResult {
  /** True when there is no error. There may be warnings. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined when the project could not be read. */
  readonly manifest: Manifest | undefined;
  /** The selection, with what was compiled for each. */
  readonly bindings: readonly BindingOutline[];
  readonly profilesFile: string | undefined;
}

const MANIFEST_FILE = "manifest.json";
const NOT_USING = { connections: false, destinations: false };

/** In the wrong folder, target/manifest.json may well be dbt's. */
function removeManifest(targetPath: string): void {
  const path = join(targetPath, MANIFEST_FILE);
  if (existsSync(path) && readFileSync(path).includes('"dre/manifest/')) rmSync(path);
}

/** A project that cannot be read leaves no manifest, so that an old one is never taken as current. */
async function loadWithManifest(
  command: Command,
): Promise<{ project: Project; manifest: Manifest | undefined } | Diagnostic> {
  const { inputs } = command;
  let project: Project;
  try {
    project = await command.load({ install: true, rendersAll: true });
  } catch (error) {
    const diagnostic = diagnosticOf(error, "invalid-project");
    if (diagnostic.code !== "invalid-target-path") removeManifest(resolveTargetPath(inputs, undefined).value);
    if (!diagnostic.at) throw error;
    return diagnostic;
  }
  if (
    concerning(project).some(
      ({ code, severity }) => severity === "error" && /^(yaml-syntax|io-error|limit-exceeded)$/.test(code),
    )
  ) {
    removeManifest(project.targetPath.value);
    return { project, manifest: undefined };
  }
  const manifest = await buildManifest(project);
  prepareTargetPath(project);
  writeAtomically(join(project.targetPath.value, MANIFEST_FILE), canonicalJson(manifest));
  return { project, manifest };
}

/** A Binding that needs a schedule's vars is checked as that schedule would run it. */
async function planFor(
  project: Project,
  binding: Binding,
  options: SelectOptions,
  needsValues: boolean,
): Promise<Plan> {
  const schedule = options.schedule === undefined ? undefined : project.schedules.get(options.schedule);
  if (schedule || options.profile !== undefined)
    return planBinding(project, binding, { schedule, profile: options.profile, needsValues });
  const plan = await planOf(project, binding);
  if (plan.missingVars.size === 0) return plan;
  const supplier = binding.schedules.find(({ vars }) => [...plan.missingVars].every((name) => vars.has(name)));
  return supplier || needsValues ? planBinding(project, binding, { schedule: supplier, needsValues: true }) : plan;
}

async function compileJob(
  engine: Engine,
  job: Job,
  options: ValidateOptions,
  isValidating: boolean,
): Promise<BindingOutline> {
  const { plan } = job;
  const diagnostics = engine.project.diagnostics.of(plan.binding.report.name);
  if (plan.missingVars.size > 0) {
    diagnostics.warn(
      "unresolved-var",
      `The SQL of ${labelOf(plan.binding)} is not checked, for want of ${listed(plan.missingVars)}.`,
      plan.binding.report.yaml.at,
      "Pass --var.",
    );
    return outlineOf(engine, job, []);
  }
  const inspect = options.live ? (await import("./live-checks.js")).statementChecker(diagnostics) : undefined;
  const { files, errors } = await compilePlan(
    engine,
    plan,
    isValidating ? new Reporter(engine.project.masker, []) : engine.reporter,
    inspect,
  );
  for (const error of errors) {
    const isExcused = isValidating && /^(compile-needs-run|unset-env-var)$/.test(toDreError(error).details.code ?? "");
    diagnostics.add({ ...diagnosticOf(error, "compile-failed"), severity: isExcused ? "warning" : "error" });
  }
  return outlineOf(engine, job, files);
}

function warnOfProjectSettings({ project: { targetPath, yaml, diagnostics }, plugins }: Engine): void {
  if (targetPath.value.startsWith("/Workspace/")) {
    const message = "The target path is in a Databricks workspace, where renaming a file is unreliable.";
    diagnostics.warn("invalid-target-path", message, undefined, "Pass --target-path with a local folder or a volume.");
  }
  // Options under a misspelt format reach no output. Those for a shipped format may be there ahead of its first use.
  for (const [format, { at }] of yaml.get("format_options")?.entries ?? []) {
    try {
      if (!providerIn(builtInIndex(), `format/${format}`)) plugins.requireDeclared("format", format, at);
    } catch (error) {
      diagnostics.add({ ...diagnosticOf(error, "undeclared-plugin"), severity: "warning" });
    }
  }
}

async function checkWholeProject(engine: Engine, options: ValidateOptions): Promise<void> {
  const { project, profiles } = engine;
  warnOfProjectSettings(engine);
  for (const lookup of project.lookups.values())
    await lookup.read().catch((error: unknown) => project.diagnostics.caught(error, "invalid-lookup"));
  for (const report of project.reports.values()) {
    for (const binding of report.bindings.filter(({ schedules }) => schedules.length > 0)) {
      const plans = [];
      for (const schedule of binding.schedules) plans.push(await planBinding(project, binding, { schedule }));
      await warnOfSchedulesSharingPaths(project, plans);
    }
  }
  if (options.allTargets)
    await checkEntries(
      project.diagnostics.attempt(() => profiles.allEntries(), "invalid-profile") ?? [],
      engine,
      NOT_USING,
    );
}

function check(options: ValidateOptions, isValidating: boolean): Promise<CheckResult> {
  return Command.perform(options, async (command) => {
    const loaded = await loadWithManifest(command);
    if (!("project" in loaded))
      return {
        ok: false,
        diagnostics: command.presentable([loaded]),
        manifest: undefined,
        bindings: [],
        profilesFile: undefined,
      };
    const { project, manifest } = loaded;
    const { bindings, notices } = await selectBindings(project, options, isValidating ? "describe" : "execute");
    for (const notice of notices) command.reporter.log("warn", notice);
    const engine = command.engine(project);
    await engine.resolvePlugins(isValidating ? "warn" : "error");

    const selected = new Set(bindings);
    const others = isValidating
      ? [...project.reports.values()].flatMap((report) => report.bindings.filter((binding) => !selected.has(binding)))
      : [];
    const plans: Plan[] = [];
    for (const binding of [...bindings, ...others])
      plans.push(await planFor(project, binding, selected.has(binding) ? options : {}, !isValidating));
    const jobs = await preflight(plans, engine, { ...NOT_USING, connections: options.live === true });
    if (isValidating) await checkWholeProject(engine, options);

    const broken = new Set(project.diagnostics.errors.map(({ report }) => report));
    const sound = jobs
      .slice(0, bindings.length)
      .filter(({ plan }) => !broken.has(undefined) && !broken.has(plan.binding.report.name));
    const outlines: BindingOutline[] = [];
    for (const job of sound) outlines.push(await compileJob(engine, job, options, isValidating));
    if (options.live && !broken.has(undefined)) {
      await (await import("./live-checks.js")).checkSourceColumns(
        engine,
        sound.map(({ plan }) => plan),
        others.length === 0,
      );
    }
    engine.host.signal.throwIfAborted();

    const relevant = isValidating
      ? project.diagnostics.all
      : concerning(project, new Set(bindings.map(({ report }) => report.name)));
    const diagnostics = command.presentable(relevant);
    const profilesFile = engine.profiles.exists ? engine.profiles.path : undefined;
    return {
      ok: !diagnostics.some(isError),
      diagnostics,
      manifest,
      bindings: project.masker.maskDeep(outlines),
      profilesFile,
    };
  });
}

/** Checks the whole project, writes the manifest, and compiles the selection. All problems are in the result. */
export function validate(options: ValidateOptions = {}): Promise<CheckResult> {
  return check(options, true);
}

/** Writes the manifest, and renders the selection's SQL into `compiled/`. */
export function compile(options: CompileOptions = {}): Promise<CheckResult> {
  return check(options, false);
}
