// What a Binding would do, as far as is known without running it.
import { hasJinja } from "@dre/jinja";
import { type DestinationEntry, labelOf, type Project } from "../project/model.js";
import { mentions } from "../project/output-templates.js";
import type { Plan } from "../project/plan.js";
import type { Engine } from "../run/engine.js";
import type { Job } from "../run/job.js";
import { guessedNames } from "../run/trial-render.js";

export interface BindingOutline {
  readonly report: string;
  readonly set: string | null;
  readonly target: string;
  readonly queries: readonly {
    readonly name: string;
    readonly connection: string;
    readonly target: string;
    readonly compiled: string | undefined;
  }[];
  readonly outputs: readonly {
    readonly name: string;
    readonly format: string;
    /** `type` is null for `{deliver: false}`. A path that needs a run to render is shown as written. */
    readonly destinations: readonly {
      readonly profile: string;
      readonly type: string | null;
      readonly target: string;
      readonly path: string | undefined;
    }[];
  }[];
}

const NEEDS_A_RUN = ["each", "results", "outputs", "destination", "connection", "profile", "run_query"];

async function pathOf(
  project: Project,
  plan: Plan,
  { path }: DestinationEntry,
  skipped = NEEDS_A_RUN,
): Promise<string | undefined> {
  if (!path || !hasJinja(path.text) || skipped.some((name) => mentions([path], name))) return path?.text;
  return plan.templates.renderNode(path, { names: guessedNames(project, plan) }).catch(() => path.text);
}

export async function outlineOf(
  { project, profiles }: Engine,
  { plan, outputs }: Job,
  compiled: readonly { query: string; path: string }[],
): Promise<BindingOutline> {
  const { binding, templates, queries } = plan;
  const describeOutput = async ({ label, output, destinations }: Job["outputs"][number]) => ({
    name: label,
    format: output.format,
    destinations: await Promise.all(
      destinations.map(async ({ entry, profile: { name, type, target } }) => ({
        profile: name,
        type,
        target,
        path: await pathOf(project, plan, entry),
      })),
    ),
  });
  return {
    report: binding.report.name,
    set: binding.set,
    target: templates.facts.target,
    queries: queries.map(({ query: { name }, connection }) => ({
      name,
      connection: connection ?? "",
      target: connection === null ? "" : profiles.entry("connection", connection).target,
      compiled: compiled.find(({ query }) => query === name)?.path,
    })),
    outputs: await Promise.all(outputs.map(describeOutput)),
  };
}

/** `plans` are one Binding's, under each of its schedules, for the same date. */
export async function warnOfSchedulesSharingPaths(project: Project, plans: readonly Plan[]): Promise<void> {
  const owners = new Map<string, string>();
  for (const plan of plans.length > 1 ? plans.filter(({ schedule }) => schedule!.enabled) : []) {
    const { binding, schedule, destinationProfiles } = plan;
    for (const entry of binding.outputs.flatMap(({ destinations }) => destinations)) {
      const path = await pathOf(project, plan, entry, []).catch(() => undefined);
      const usesTime = /\brun\.(now|scheduled_at)\b/.test(entry.path?.text ?? "");
      if (path === undefined || usesTime) continue;
      const place = `${destinationProfiles.get(entry)}\n${path}`;
      const rival = owners.get(place) ?? schedule!.name;
      owners.set(place, rival);
      if (rival === schedule!.name) continue;
      const message = `The schedules "${rival}" and "${schedule!.name}" would deliver ${labelOf(binding)} to the same path on one date.`;
      project.diagnostics.warn(
        "schedule-path-clash",
        message,
        schedule!.yaml.at,
        "Put run.schedule, or a var that differs, in the path.",
      );
    }
  }
}
