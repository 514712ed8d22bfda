// Everything that can be checked with profiles and plugins but without connecting.
import { targetNameOf } from "../config/inputs.js";
import type { ProfileEntry } from "../config/profile-entry.js";
import { diagnosticOf } from "../errors/diagnostics.js";
import type { Plan } from "../project/plan.js";
import type { Engine } from "./engine.js";
import { checkFileNames } from "./file-name-checks.js";
import type { Job, PreparedOutput } from "./job.js";
import { prepareDestinations } from "./prepare-destination.js";
import { checkTabOptionsAreRead, prepareFormat } from "./prepare-format.js";
import { tryTemplates } from "./trial-render.js";
import { graded, type Uses } from "./uses.js";

async function prepare(plan: Plan, engine: Engine, uses: Uses, used: Set<ProfileEntry>): Promise<Job> {
  const { binding } = plan;
  const diagnostics = engine.project.diagnostics.of(binding.report.name);
  for (const { query, connection } of uses.namesConnections === false ? [] : plan.queries) {
    if (connection === null || engine.profiles.isBroken("connection", connection)) continue;
    const entry = diagnostics.attempt(
      () => engine.profiles.entry("connection", connection, (query.profile ?? binding.profile ?? query).at),
      "unknown-profile",
    );
    if (!entry) continue;
    used.add(entry);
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
  checkFileNames(outputs, diagnostics);
  // A format that is not installed may read any of them.
  if (outputs.length === binding.outputs.length) checkTabOptionsAreRead(binding, outputs, diagnostics);
  await tryTemplates(job, engine.project, uses, diagnostics);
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
