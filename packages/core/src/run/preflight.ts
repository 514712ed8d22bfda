// Everything that can be checked with profiles and plugins but without connecting.
import { placeholder } from "@dre/jinja";
import { targetNameOf } from "../config/inputs.js";
import { templateOf } from "../config/jinja.js";
import type { ProfileEntry } from "../config/profile-entry.js";
import { declaredKeys } from "../config/settings.js";
import type { YamlNode } from "../config/yaml.js";
import { type Diagnostic, type Diagnostics, diagnosticOf } from "../errors/diagnostics.js";
import { listed } from "../errors/nearest.js";
import type { Project } from "../project/model.js";
import { conditionOf, destinationStrings, outputStrings } from "../project/output-templates.js";
import { guesses, type Plan } from "../project/plan.js";
import type { Names } from "../template/templates.js";
import type { Engine } from "./engine.js";
import { type Job, mayBeNumbered, type PreparedOutput } from "./job.js";
import { prepareDestinations } from "./prepare-destination.js";
import { prepareFormat } from "./prepare-format.js";

/** What the command will really use. An unset variable is an error for those, and otherwise only a warning. */
export interface Uses {
  readonly connections: boolean;
  readonly destinations: boolean;
  /** False when profiles.yml need not have the connections at all. */
  readonly namesConnections?: boolean;
}

const KNOWN_BEFORE_THE_RUN = /^(unresolved-var|unset-env-var|unknown-ref|ref-cycle)$/;

function graded(diagnostic: Diagnostic, isUsed: boolean): Diagnostic {
  return diagnostic.code === "unset-env-var" ? { ...diagnostic, severity: isUsed ? "error" : "warning" } : diagnostic;
}

/** Names for an output's templates before there are any results. */
export function guessedNames(project: Project, { templates, missingVars }: Plan): Names {
  const { names } = guesses(project, templates, (name) => missingVars.has(name));
  return (name, scope) => (/^(results|outputs|each|destination|args)$/.test(name) ? placeholder : names(name, scope));
}

/** Finds a missing var now, rather than after the queries have run. */
async function tryTemplates(
  { plan, outputs, onFailure }: Job,
  { project }: Engine,
  uses: Uses,
  diagnostics: Diagnostics,
): Promise<void> {
  const attempt = async (parse: () => ReturnType<typeof templateOf>, isUsed: boolean) => {
    try {
      await plan.templates.render(parse(), { names: guessedNames(project, plan) });
    } catch (error) {
      const diagnostic = diagnosticOf(error, "render-failed");
      if (KNOWN_BEFORE_THE_RUN.test(diagnostic.code)) diagnostics.add(graded(diagnostic, isUsed));
    }
  };
  const attemptAll = async (nodes: readonly YamlNode[], isUsed: boolean) => {
    for (const node of nodes) await attempt(() => templateOf(node), isUsed);
  };
  for (const { output } of outputs) {
    const { when, templateFile, isMessage } = output;
    if (typeof when?.value === "string") await attempt(() => conditionOf(when), uses.connections);
    if (isMessage && templateFile) await attempt(() => project.files.template(templateFile), uses.connections);
    await attemptAll(outputStrings(output), uses.connections);
  }
  for (const { entry, plugin } of [...outputs.flatMap(({ destinations }) => destinations), ...onFailure])
    if (plugin) await attemptAll(destinationStrings(entry), uses.destinations);
}

/** The name of its one file, as far as that is known without rendering. */
function unrenderedName({ output, stem, extension, destinations: [first] }: PreparedOutput): string {
  const path = first?.plugin && !first.entry.zip && !output.forEach ? first.entry.path : undefined;
  const name = path?.text.split("/").at(-1);
  // These two differ from one output to the next, even where the text is the same.
  return name && !/\b(results|destination)\b/.test(name) ? name : stem + extension;
}

/** A single-table format puts the tabs' names in its file names when there are several. */
function tabsOf({ format, options, tabs }: PreparedOutput): string {
  return tabs.length <= 1 || options === undefined || format.combinesTables?.(options)
    ? ""
    : tabs.map(({ name }) => name).join("\n");
}

function checkFileNames({ plan: { binding }, outputs }: Job, diagnostics: Diagnostics): void {
  for (const [index, prepared] of outputs.entries()) {
    const earlier = outputs.slice(0, index);
    const { output, label, extension, destinations } = prepared;
    if (output.name === undefined && earlier.some((other) => other.label === label)) {
      diagnostics.error(
        "duplicate-output",
        `Two outputs without a name would both write a ${extension || "bare"} file.`,
        output.at,
        "Give each a `name`.",
      );
    } else if (
      !output.forEach &&
      !mayBeNumbered(prepared) &&
      earlier.some(
        (other) =>
          !other.output.forEach &&
          tabsOf(other) === tabsOf(prepared) &&
          unrenderedName(other) === unrenderedName(prepared),
      )
    ) {
      const hint =
        "A Binding's outputs share one run folder, and each file is named by its first destination's `path`.";
      diagnostics.error(
        "duplicate-output",
        `Two outputs would both write ${unrenderedName(prepared)}.`,
        output.at,
        hint,
      );
    }
    for (const { entry } of destinations.filter((destination) => destination.entry.zip)) {
      const packed = [prepared, ...outputs.filter((other) => entry.attach.includes(other.label))].filter(
        (one) => one.output.forEach && !one.output.fileName,
      );
      if (new Set(packed.map((one) => one.extension)).size < packed.length) {
        diagnostics.error(
          "invalid-destination-option",
          "Two files in this zip would have the same name.",
          entry.at,
          "Give one of the outputs a `file_name`.",
        );
      }
    }
  }
  for (const query of binding.queries.filter(({ tabOptions }) => tabOptions.has("columns"))) {
    const users = outputs.filter(({ output }) => output.queries.includes(query));
    if (
      outputs.length === binding.outputs.length &&
      users.length > 0 &&
      !users.some(({ format }) => declaredKeys(format.tabOptions).has("columns"))
    ) {
      const message = `\`columns\` on a query has no meaning for ${listed(new Set(users.map(({ format }) => format.name)))}.`;
      diagnostics.error("invalid-output-option", message, query.tabOptions.get("columns")!.at);
    }
  }
}

async function prepare(plan: Plan, engine: Engine, uses: Uses, used: Set<ProfileEntry>): Promise<Job> {
  const { binding } = plan;
  const diagnostics = engine.project.diagnostics.of(binding.report.name);
  for (const { query, connection } of uses.namesConnections === false ? [] : plan.queries) {
    if (connection === null || engine.profiles.isBroken("connection", connection)) continue;
    const entry = diagnostics.attempt(
      () => engine.profiles.entry("connection", connection, (query.profile ?? binding.profile ?? query).at),
      "unknown-profile",
    );
    if (entry) used.add(entry);
    if (entry)
      await engine.endpoints
        .pluginOf("connection", entry)
        .catch((error: unknown) => diagnostics.caught(error, "undeclared-plugin"));
  }
  const outputs: PreparedOutput[] = [];
  for (const output of binding.outputs) {
    const prepared = await prepareFormat(output, binding, engine, diagnostics).catch((error: unknown) =>
      diagnostics.caught(error, "undeclared-plugin", output.formatAt),
    );
    const destinations = await prepareDestinations(
      output.destinations,
      { label: prepared?.label ?? "", isMessage: output.isMessage },
      plan,
      engine,
      diagnostics,
    );
    for (const { profile } of destinations) used.add(profile);
    if (prepared) outputs.push(Object.assign(prepared, { destinations }));
  }
  const onFailure = await prepareDestinations(
    binding.onFailure,
    { label: "on_failure", isMessage: true },
    plan,
    engine,
    diagnostics,
  );
  for (const { profile } of onFailure) used.add(profile);
  const job = { plan, outputs, onFailure };
  checkFileNames(job, diagnostics);
  await tryTemplates(job, engine, uses, diagnostics);
  return job;
}

export async function checkEntries(
  entries: Iterable<ProfileEntry>,
  { endpoints, project }: Engine,
  uses: Uses,
): Promise<void> {
  for (const entry of entries) {
    try {
      for (const diagnostic of (await endpoints.check(entry)).diagnostics)
        project.diagnostics.add(graded(diagnostic, uses[`${entry.role}s`]));
    } catch (error) {
      const diagnostic = diagnosticOf(error, "invalid-profile");
      if (!project.diagnostics.all.some(({ message }) => message === diagnostic.message))
        project.diagnostics.add(diagnostic);
    }
  }
}

function announceTarget(used: ReadonlySet<ProfileEntry>, { project, profiles, reporter }: Engine): void {
  const { inputs } = profiles;
  const target = targetNameOf(inputs);
  const declared = [...used].filter(({ builtIn }) => !builtIn);
  const elsewhere = declared.filter((entry) => entry.target !== target);
  const others = elsewhere.map((entry) => `; ${entry.name} is on ${entry.target}`).join("");
  reporter.emit("info", `${target} (${inputs.target.source})${others}`, {
    event: "target",
    target,
    source: inputs.target.source,
  });
  if (elsewhere.length > 0 && declared.every((entry) => entry.target === elsewhere[0]!.target)) {
    const message = `Every profile in use is on "${elsewhere[0]!.target}", and templates see target.name as "${target}".`;
    project.diagnostics.warn("target-mismatch", message, undefined, `Pass --target ${elsewhere[0]!.target}.`);
  }
}

/** Problems go to the project's diagnostics. A Job is complete only if its report has no error. */
export async function preflight(plans: readonly Plan[], engine: Engine, uses: Uses): Promise<Job[]> {
  const used = new Set<ProfileEntry>();
  const jobs: Job[] = [];
  for (const plan of plans) jobs.push(await prepare(plan, engine, uses, used));
  await checkEntries(used, engine, uses);
  announceTarget(used, engine);
  return jobs;
}
