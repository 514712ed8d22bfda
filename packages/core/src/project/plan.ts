// The parse pass: a Binding rendered with no database, profiles or plugins, to learn what it reads and where.
import { defineFunction, NativeFunction, placeholder, plain, stringArgument, type Value } from "@dre/jinja";
import { type Inputs, targetNameOf } from "../config/inputs.js";
import { YamlNode } from "../config/yaml.js";
import { SECONDS_PER_DAY } from "../data/calendar.js";
import { zoneOffset } from "../data/zones.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { DreError, toDreError } from "../errors/error.js";
import { standardDialect } from "../template/sql-scanner.js";
import { type Names, type RunFacts, Templates } from "../template/templates.js";
import { type DataTest, readDataTests } from "./data-tests.js";
import { mergeEntries } from "./layers.js";
import type { Binding, DestinationEntry, Project, Query, Schedule, SqlFile } from "./model.js";
import { relationNames } from "./relations.js";
import { relationName, type SourceTable } from "./sources.js";
import { checkVars, givenVars, requiredVars } from "./vars.js";

export interface PlannedQuery {
  readonly query: Query;
  readonly connection: string | null;
  /** In order of first use. */
  readonly sources: readonly SourceTable[];
  readonly tests: readonly DataTest[];
}

/** A Binding under one run's inputs. */
export interface Plan {
  readonly binding: Binding;
  readonly schedule: Schedule | undefined;
  readonly templates: Templates;
  /** The inherited connection. */
  readonly profile: string | null;
  readonly queries: readonly PlannedQuery[];
  readonly destinationProfiles: ReadonlyMap<DestinationEntry, string>;
  /** Vars that only a schedule or the command line will supply. A plan that has any describes the Binding, and cannot run. */
  readonly missingVars: ReadonlySet<string>;
}

export interface PlanOptions {
  readonly schedule?: Schedule | undefined;
  /** Replaces the inherited connection. */
  readonly profile?: string | undefined;
  /** True when the plan will be executed, so that a required var must have a value. */
  readonly needsValues?: boolean;
  /** Default: the project's. */
  readonly inputs?: Inputs | undefined;
}

export function factsOf({ settings }: Project, inputs: Inputs, binding?: Binding, schedule?: Schedule): RunFacts {
  const timezone =
    inputs.timezone.value ?? schedule?.timing.timezone ?? binding?.timezone ?? settings.timezone ?? "UTC";
  const { now, scheduledAt, env } = inputs;
  return {
    report: binding?.report.name ?? "",
    set: binding?.set ?? null,
    schedule: schedule?.name ?? null,
    target: targetNameOf(inputs),
    calendar: { timezone, weekStart: settings.week_start, weekNumbering: settings.week_numbering },
    locale: binding?.locale ?? "en",
    date: inputs.runDate ?? Math.floor((now.seconds + zoneOffset(timezone)(now.seconds)) / SECONDS_PER_DAY),
    now,
    scheduledAt,
    vars: mergeEntries(binding?.vars, schedule?.vars, binding ? givenVars(binding.report, inputs.vars) : inputs.vars),
    env,
  };
}

/** For what belongs to no Binding, such as a source's schema in the manifest: the project's own vars. */
export function projectTemplates(project: Project): Templates {
  const vars = mergeEntries(project.yaml.get("vars")?.entries, project.inputs.vars);
  return new Templates({ ...factsOf(project, project.inputs), vars }, project.macros);
}

const unknownResult = new NativeFunction(() => placeholder);

interface Guesses {
  readonly names: Names;
  readonly sources: Map<string, SourceTable>;
  /** What `raise_error()` would have said. */
  readonly raised: string[];
}

/** Names for a render without a database. A var that `isPromised` reads as a placeholder. */
export function guesses(
  project: Project,
  templates: Templates,
  isPromised: (name: string) => boolean,
  start?: SqlFile,
): Guesses {
  const sources = new Map<string, SourceTable>();
  const raised: string[] = [];
  const relations = relationNames(
    project,
    templates,
    {
      sourceRelation(table) {
        sources.set(table.id, table);
        return relationName(table, standardDialect);
      },
      lookupRelation: (lookup) => lookup.read().then(() => lookup.tableName),
      subquery: (text) => `(${plain(text)})`,
    },
    start,
  );
  const raiseLater = defineFunction("raise_error", ["message"], ([message], context) => {
    raised.push(plain(context.text(message)));
    return placeholder;
  });
  const varOrGuess: Value = defineFunction("var", ["name", "default?"], ([nameValue, fallback]) => {
    const name = stringArgument(nameValue, "The var's name");
    return fallback === undefined && isPromised(name) ? placeholder : templates.varValue(name, fallback);
  });
  const names: Names = (name, scope) => {
    if (name === "run_query" || name === "columns" || name === "profile") return unknownResult;
    if (name === "connection") return placeholder;
    if (name === "raise_error") return raiseLater;
    return name === "var" ? varOrGuess : relations(name, scope);
  };
  return { names, sources, raised };
}

async function sourcesOf(
  sql: SqlFile,
  project: Project,
  templates: Templates,
  isPromised: (name: string) => boolean,
): Promise<SourceTable[]> {
  const template = sql.template();
  if (template.outline.paths.length + template.outline.filters.length === 0) return [];
  const { names, sources, raised } = guesses(project, templates, isPromised, sql);
  try {
    await templates.render(template, { names });
  } catch (error) {
    throw raised[0] === undefined ? error : new DreError(raised[0], { at: toDreError(error).details.at });
  }
  return [...sources.values()];
}

function connectionOf(
  query: Query,
  own: string | undefined,
  sources: readonly SourceTable[],
  inherited: string | null,
  diagnostics: Diagnostics,
): string | null {
  const choices = [
    ...(own === undefined ? [] : [{ name: own, by: "its `profile`" }]),
    ...sources.flatMap(({ id, profile }) => (profile === undefined ? [] : { name: profile, by: `the source ${id}` })),
  ];
  const [first] = choices;
  const rival = choices.find(({ name }) => name !== first?.name);
  if (first && rival) {
    const message = `The query "${query.name}" is on "${first.name}" by ${first.by}, and on "${rival.name}" by ${rival.by}.`;
    diagnostics.error("connection-conflict", message, query.at, "One query reads one connection. Split it in two.");
    return null;
  }
  if (!first && inherited === null) {
    diagnostics.error(
      "no-connection",
      `Nothing gives the query "${query.name}" a connection.`,
      query.at,
      "Set `default_profile` in dre_project.yml, or `profile` on the report.",
    );
  }
  return first?.name ?? inherited;
}

function warnOfStrandedSetup(queries: readonly PlannedQuery[], diagnostics: Diagnostics): void {
  for (const [index, { query, connection }] of queries.entries()) {
    const laterTabs = query.tab
      ? []
      : queries.slice(index + 1).filter((later) => later.query.tab && later.connection !== null);
    if (connection === null || laterTabs.length === 0 || laterTabs.some((later) => later.connection === connection))
      continue;
    const message = `"${query.name}" prepares the connection "${connection}", which no later tab uses.`;
    diagnostics.warn(
      "setup-on-other-connection",
      message,
      query.at,
      "Temporary tables and settings stay in their own session.",
    );
  }
}

export async function planBinding(
  project: Project,
  binding: Binding,
  options: PlanOptions = {},
  diagnostics = project.diagnostics.of(binding.report.name),
): Promise<Plan> {
  const { schedule, needsValues = false, inputs = project.inputs } = options;
  const templates = new Templates(factsOf(project, inputs, binding, schedule), project.macros);
  const { vars } = templates.facts;
  checkVars(binding.report, vars, needsValues, diagnostics);
  const missingVars = new Set(requiredVars(binding.report).filter((name) => !vars.has(name)));
  const scheduledVars = needsValues
    ? []
    : binding.schedules.flatMap((own) => [...own.vars.keys()].filter((name) => !vars.has(name)));
  const isPromised = (name: string) => (scheduledVars.includes(name) ? missingVars.add(name) : missingVars).has(name);
  const nameIn = (node: YamlNode) =>
    templates.renderRestricted(node, "profile").catch((error: unknown) => {
      const awaitsVar =
        missingVars.size + scheduledVars.length > 0 && toDreError(error).details.code === "unresolved-var";
      return awaitsVar ? undefined : diagnostics.caught(error, "invalid-profile-value", node.at);
    });

  const inherited =
    options.profile === undefined ? binding.profile : new YamlNode("--profile", undefined, options.profile);
  const profile = (inherited && (await nameIn(inherited))) ?? null;
  const tests = readDataTests(binding, project.macros, diagnostics);
  const queries: PlannedQuery[] = [];
  for (const query of binding.queries) {
    const own = query.profile && (await nameIn(query.profile));
    const sources =
      query.sql &&
      (await sourcesOf(query.sql, project, templates, isPromised).catch((error: unknown) =>
        diagnostics.caught(error, "parse-failed", { file: query.sql!.file }),
      ));
    const isUnknown = !sources || (query.profile ? own === undefined : inherited && profile === null);
    const connection = isUnknown ? null : connectionOf(query, own, sources, profile, diagnostics);
    queries.push({ query, connection, sources: sources ?? [], tests: tests.get(query)! });
  }
  warnOfStrandedSetup(queries, diagnostics);

  const destinationProfiles = new Map<DestinationEntry, string>();
  for (const entry of [...binding.outputs.flatMap(({ destinations }) => destinations), ...binding.onFailure]) {
    const name = await nameIn(entry.profile);
    if (name !== undefined) destinationProfiles.set(entry, name);
  }
  return { binding, schedule, templates, profile, queries, destinationProfiles, missingVars };
}

const describingPlans = new WeakMap<Binding, Promise<Plan>>();

/** The plan under the project's own inputs, as the manifest, `ls` and `source:` selectors see it. Made once. */
export function planOf(project: Project, binding: Binding): Promise<Plan> {
  if (!describingPlans.has(binding)) describingPlans.set(binding, planBinding(project, binding));
  return describingPlans.get(binding)!;
}
