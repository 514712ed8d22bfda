// Renders the outputs' templates with guesses for the data, to find their faults before the queries run.
import { type Position, placeholder, plain, type Template, TemplateError } from "@dre/jinja";
import { templateOf } from "../config/jinja.js";
import type { YamlNode } from "../config/yaml.js";
import { Diagnostics, diagnosticOf } from "../errors/diagnostics.js";
import type { Output, Project } from "../project/model.js";
import { conditionOf, destinationStrings, outputStrings } from "../project/output-templates.js";
import { guesses, type Plan } from "../project/plan.js";
import { checkNames } from "../template/names.js";
import { type Names, Templates } from "../template/templates.js";
import type { Job, PreparedDestination } from "./job.js";
import { graded, type Uses } from "./uses.js";

const KNOWN_BEFORE_THE_RUN = /^(unresolved-var|unset-env-var|unknown-ref|ref-cycle)$/;
const OUTPUT_NAME = /^(results|outputs|each|destination|args)$/;
/** The other names that may give something else in a real run, on the machine that makes it. */
const UNCERTAIN_NAME = /^(run_query|columns|profile|connection|raise_error|dispatch|source|ref|env_var)$/;

/** Names for an output's templates before there are any results. */
export function guessedNames(project: Project, { templates, missingVars }: Plan): Names {
  const { names } = guesses(project, templates, (name) => missingVars.has(name));
  return (name, scope) => (OUTPUT_NAME.test(name) ? placeholder : names(name, scope));
}

interface Trial {
  readonly parse: () => Template;
  /** The YAML string that it is, if it is one. */
  readonly node?: YamlNode;
}

const trialOf = (node: YamlNode): Trial => ({ parse: () => templateOf(node), node });

/** Renders a failed template again, noting the statements that read a guess, to tell whether one could be the cause. */
async function failsWhateverTheData({ parse, node }: Trial, project: Project, plan: Plan): Promise<boolean> {
  const guessedAt = new Set<Position>();
  const noted = <T>(value: T) => {
    guessedAt.add(render.at);
    return value;
  };
  const { facts } = plan.templates;
  const watched = {
    ...facts,
    get schedule() {
      return noted(facts.schedule);
    },
    get scheduledAt() {
      return noted(facts.scheduledAt);
    },
  };
  const awaitsVars =
    plan.missingVars.size > 0 || (!plan.schedule && plan.binding.schedules.some(({ vars }) => vars.size > 0));
  const isGuess = (name: string) =>
    OUTPUT_NAME.test(name) || UNCERTAIN_NAME.test(name) || (name === "var" && awaitsVars);
  const guessed = guessedNames(project, plan);
  const { render, macros } = new Templates(watched, project.macros).start({
    names: (name, scope) => guessed(isGuess(name) ? noted(name) : name, scope),
  });
  try {
    await render.render(parse());
    return false;
  } catch (error) {
    if (!(error instanceof TemplateError)) return false;
    // Without tags or macros, one `{{ }}` can hand nothing to another, nor decide whether it runs.
    const standsAlone = error.at.file === node?.file && !node.text.includes("{%") && !macros.isUsed;
    return standsAlone ? !guessedAt.has(error.at) : guessedAt.size === 0;
  }
}

/** Loading the project has reported these already. */
function hasUnknownNames(template: Template): boolean {
  const found = new Diagnostics();
  checkNames(template, found);
  return found.size > 0;
}

/** The templates that skip their output by rendering as nothing: its `when`, and a message's text. */
function gatesOf({ when, isMessage, templateFile }: Output, text: YamlNode | undefined, { files }: Project): Trial[] {
  const gates: Trial[] = [];
  if (typeof when?.value === "string") gates.push({ parse: () => conditionOf(when) });
  if (isMessage && templateFile) gates.push({ parse: () => files.template(templateFile) });
  return text ? [...gates, trialOf(text)] : gates;
}

export async function tryTemplates(
  { plan, outputs, onFailure }: Job,
  project: Project,
  uses: Uses,
  diagnostics: Diagnostics,
): Promise<void> {
  /** Gives the text, or nothing after a failure. A template that a run may never reach gets only a warning. */
  const attempt = async (trial: Trial, isUsed: boolean, mayBeSkipped: boolean): Promise<string> => {
    try {
      return plain(await plan.templates.render(trial.parse(), { names: guessedNames(project, plan) }));
    } catch (error) {
      const diagnostic = diagnosticOf(error, "render-failed");
      if (KNOWN_BEFORE_THE_RUN.test(diagnostic.code)) diagnostics.add(graded(diagnostic, isUsed));
      else if (
        diagnostic.code === "render-failed" &&
        !hasUnknownNames(trial.parse()) &&
        (await failsWhateverTheData(trial, project, plan))
      )
        diagnostics.add({ ...diagnostic, severity: mayBeSkipped ? "warning" : "error" });
      return "";
    }
  };
  const attemptDestinations = async (destinations: readonly PreparedDestination[], mayBeSkipped: boolean) => {
    for (const { entry, plugin } of destinations)
      for (const node of plugin ? destinationStrings(entry) : [])
        await attempt(trialOf(node), uses.destinations, mayBeSkipped);
  };
  for (const { output, destinations } of outputs) {
    const strings = outputStrings(output);
    const text = strings.find((node) => node === output.options.entries.get("text"));
    let mayBeSkipped = output.when?.value === false;
    for (const gate of gatesOf(output, text, project))
      if ((await attempt(gate, uses.connections, mayBeSkipped)).trim() === "") mayBeSkipped = true;
    for (const node of strings) if (node !== text) await attempt(trialOf(node), uses.connections, mayBeSkipped);
    await attemptDestinations(destinations, mayBeSkipped);
  }
  await attemptDestinations(onFailure, false);
}
