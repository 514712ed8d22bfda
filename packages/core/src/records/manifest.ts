import { createHash } from "node:crypto";
import packageJson from "../../package.json" with { type: "json" };
import { targetNameOf } from "../config/inputs.js";
import { byCodePoint } from "../config/json.js";
import { plainEntries, type YamlNode } from "../config/yaml.js";
import { type Diagnostic, withPlace } from "../errors/diagnostics.js";
import { messageOf } from "../errors/error.js";
import { isYaml, type ProjectFiles } from "../project/files.js";
import { inherited } from "../project/layers.js";
import type { Binding, Output, Project, Query, Report, Schedule, SourceGroup } from "../project/model.js";
import { type Plan, planOf, projectTemplates } from "../project/plan.js";
import { textsOf } from "../project/queries.js";
import { resolveSource, resolveTable } from "../project/sources.js";
import type { Templates } from "../template/templates.js";
import type { Manifest, ManifestBinding, ManifestReport, ManifestSource } from "./manifest-schema.js";

export const VERSION: string = packageJson.version;

const mapOf = (node: YamlNode | undefined) => node && plainEntries(node.entries);

/** Each file's path, length and content, in path order, so that a rename shows. */
function checksumOf(files: ProjectFiles, paths: Iterable<string>): string {
  const hash = createHash("sha256");
  for (const path of [...new Set(paths)].sort(byCodePoint)) {
    const content = files.content(path);
    hash.update(`${path}\0${Buffer.byteLength(content)}\0`).update(content);
  }
  return hash.digest("hex");
}

function projectChecksum({ files, reports }: Project): string {
  const managed = [...reports.values()].filter((report) => report.managed);
  const owned = new Set(
    managed.flatMap(({ ownFiles, queries }) => [...ownFiles, ...queries.map(({ sql }) => sql?.file)]),
  );
  const isInput = (file: string) =>
    /^(macros|lookups)\/|^reports\/.*\.sql$/i.test(file) || (isYaml(file) && !/(^|\/)profiles\.ya?ml$/.test(file));
  return checksumOf(
    files,
    files.all.filter((file) => isInput(file) && !owned.has(file)),
  );
}

function describeQuery({ name, sql, tab, profile, tabName, tabOptions }: Query): ManifestReport["queries"][number] {
  return {
    query: name,
    file: sql?.file ?? "",
    tab,
    profile: profile?.text,
    tab_name: tabName,
    anchor: tabOptions.get("anchor")?.text,
    header: tabOptions.get("header")?.value as boolean | undefined,
    columns: mapOf(tabOptions.get("columns")),
  };
}

function describeBinding({ binding, profile, queries, destinationProfiles }: Plan): ManifestBinding {
  const essentials = ({ format, options: { entries, leftovers }, extension }: Output) => ({
    format,
    options: plainEntries([...entries].filter(([key]) => key !== "template" && !leftovers.has(key))),
    extension: extension?.text,
    template: entries.get("template")?.get("file")?.text,
  });
  const destinationsOf = ({ destinations }: Output) =>
    destinations.map((entry) => ({
      profile: destinationProfiles.get(entry) ?? entry.profile.text,
      path: entry.path?.text,
      attach: entry.attach.length > 0 ? [...entry.attach] : undefined,
    }));
  const { outputs } = binding;
  return {
    set: binding.set,
    profile,
    vars: plainEntries(binding.vars),
    queries: queries.map(({ query, connection, sources }) =>
      Object.assign(describeQuery(query), { connection, depends_on: { sources: sources.map(({ id }) => id) } }),
    ),
    outputs: outputs.map((output) =>
      Object.assign(essentials(output), {
        name: output.name,
        queries: output.declaredQueries?.filter((name) => binding.queries.some((query) => query.name === name)),
        when: output.when?.text,
        destinations: destinationsOf(output),
      }),
    ),
    output: essentials(outputs[0]!),
    destinations: outputs.toSorted((a, b) => Number(a.isMessage) - Number(b.isMessage)).flatMap(destinationsOf),
    schedules: binding.schedules.map(({ name }) => name),
  };
}

function describeReport(
  report: Report,
  bindings: ManifestBinding[],
  errors: readonly Diagnostic[],
  { files }: Project,
): ManifestReport {
  const { name, managed, file, folder, tags, yaml, layers, queries, ownFiles } = report;
  const metaLayers = layers.flatMap(({ keyPrefix, ...layer }) => {
    const meta = layer.get("meta");
    return meta ? { file: meta.file, key: `${keyPrefix}meta`, value: mapOf(meta)! } : [];
  });
  const templates = report.bindings.flatMap(({ outputs }) => outputs.flatMap(({ templateFile }) => templateFile ?? []));
  return {
    name,
    managed,
    file,
    folder: [...folder],
    tags: [...tags],
    timezone: inherited(layers.slice(1), "timezone")?.text,
    default_set: yaml.get("default_set")?.text,
    description: yaml.get("description")?.text,
    meta: mapOf(yaml.get("meta")),
    meta_layers: metaLayers.length > 0 ? metaLayers : undefined,
    var_schema: mapOf(yaml.get("var_schema")),
    queries: queries.map(describeQuery),
    depends_on: {
      sources: [
        ...new Set(bindings.flatMap((binding) => binding.queries.flatMap((query) => query.depends_on.sources))),
      ].sort(byCodePoint),
    },
    checksum: checksumOf(files, [...ownFiles, ...queries.flatMap(({ sql }) => sql?.file ?? []), ...templates]),
    valid: errors.length === 0,
    errors: errors.length > 0 ? errors.map(withPlace) : undefined,
    bindings,
  };
}

function describeSchedule({
  name,
  yaml,
  enabled,
  vars,
  timingName,
  timing: { timezone, ...timing },
  bindings,
}: Schedule): Manifest["schedules"][string] {
  return {
    name,
    report: yaml.get("report")?.text,
    set: yaml.get("set")?.text,
    select: yaml.get("select")?.text,
    schedule: timing,
    timing: timingName,
    enabled,
    timezone,
    vars: plainEntries(vars),
    bindings: bindings.map(({ report, set }) => ({ report: report.name, set })),
  };
}

async function describeSource(
  source: SourceGroup,
  templates: Templates,
  readers: ReadonlyMap<string, string[]>,
): Promise<ManifestSource> {
  const errors = new Set<string>();
  const render = (node: YamlNode, key: string) =>
    templates.renderRestricted(node, key).catch((error: unknown) => {
      errors.add(`${key}: ${messageOf(error)}`);
      return node.text;
    });
  const described = (node: YamlNode) => ({
    name: node.get("name")!.text,
    description: node.get("description")?.text,
    tags: textsOf(node.get("tags")),
    meta: mapOf(node.get("meta")) ?? {},
  });
  const tables: [string, ManifestSource["tables"][string]][] = [];
  for (const [name, node] of source.tables) {
    const { id, identifier, quoting } = await resolveTable(source, name, render);
    const columns = (node.get("columns")?.items ?? []).map((column) => ({
      name: column.get("name")!.text,
      description: column.get("description")?.text,
      data_type: column.get("data_type")?.text,
    }));
    tables.push([name, { ...described(node), identifier, quoting, columns, used_by: readers.get(id) ?? [] }]);
  }
  const { profile, database, schema } = await resolveSource(source, render);
  const problems = errors.size > 0 ? [...errors] : undefined;
  return {
    ...described(source.yaml),
    file: source.yaml.file,
    profile,
    database: database || undefined,
    schema,
    errors: problems,
    tables: Object.fromEntries(tables),
  };
}

function grouped<Key, Item>(pairs: Iterable<readonly [Key, Item]>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [key, item] of pairs) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** Built offline, with no profiles and no plugins. `part` narrows it to some Bindings and schedules. */
export async function buildManifest(
  project: Project,
  part?: { bindings: readonly Binding[]; schedules: readonly Schedule[] },
): Promise<Manifest> {
  const allSchedules = [...project.schedules.values()];
  const { bindings, schedules } = part ?? {
    bindings: [...project.reports.values()].flatMap((report) => report.bindings),
    schedules: allSchedules,
  };
  const described: [Report, ManifestBinding][] = [];
  for (const binding of bindings) described.push([binding.report, describeBinding(await planOf(project, binding))]);

  const errors = grouped(project.diagnostics.errors.map((error) => [error.report, error]));
  const reports = Array.from(grouped(described), ([report, own]) =>
    describeReport(report, own, errors.get(report.name) ?? [], project),
  );
  const readers = grouped(
    reports.flatMap(({ name, depends_on: { sources } }) => sources.map((id) => [id, name] as const)),
  );
  const templates = projectTemplates(project);
  const sources = await Promise.all(
    Array.from(project.sources.values(), (source) => describeSource(source, templates, readers)),
  );
  const byName = <T extends { name: string }>(items: readonly T[]) =>
    Object.fromEntries(items.map((item) => [item.name, item]));
  const { name, default_profile: defaultProfile, timezone } = project.settings;
  return project.masker.maskDeep({
    schema_version: "dre/manifest/v3",
    version: VERSION,
    project: {
      name,
      target: targetNameOf(project.inputs),
      default_profile: defaultProfile,
      timezone,
      checksum: projectChecksum(project),
    },
    reports: byName(reports),
    schedules: byName(schedules.map(describeSchedule)),
    sources: byName(sources),
    plugins: project.plugins.map(({ name: packageName, constraint, origin }) => ({
      package: packageName,
      version: constraint,
      source: origin,
    })),
  });
}
