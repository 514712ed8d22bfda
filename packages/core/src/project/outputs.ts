import { posix } from "node:path";
import type { YamlNode } from "../config/yaml.js";
import type { Diagnostics } from "../errors/diagnostics.js";
import { mergeEntries } from "./layers.js";
import type { DestinationEntry, ForEach, Options, Output, Project, Query, Report } from "./model.js";
import type { Draft, OutputDraft } from "./output-layers.js";
import { findQuery, textsOf } from "./queries.js";
import type { OnEmpty } from "./schemas/common.js";
import { DESTINATION_KEYS, OUTPUT_KEYS } from "./schemas/output.js";

const MESSAGE_FORMAT = "message";

function optionsOf({ keys, leftovers }: Draft, engineKeys: readonly string[], beneath?: YamlNode): Options {
  const own = new Map([...keys].filter(([key]) => key === "template" || !engineKeys.includes(key)));
  return { entries: mergeEntries(beneath?.entries, own), leftovers };
}

export function destinationOf(
  draft: Draft,
  attachedByOutput: YamlNode | undefined,
  diagnostics: Diagnostics,
): DestinationEntry[] {
  const { keys, at } = draft;
  const profile = keys.get("profile");
  if (!profile) {
    diagnostics.error(
      "missing-field",
      "A destination needs a `profile`.",
      at,
      "Name one under `destinations:` in profiles.yml, or write `profile: local`.",
    );
    return [];
  }
  const zip = keys.get("zip");
  if (zip?.get("encryption") && !zip.get("password"))
    diagnostics.error("invalid-destination-option", "`zip.encryption` needs a `password`.", zip.at);
  if (zip?.entries.has("password") && !zip.get("password")?.text)
    diagnostics.error("invalid-destination-option", "`zip.password` is empty.", zip.at);
  const encryption = zip?.get("encryption")?.text === "zipcrypto" ? "zipcrypto" : "aes256";
  return [
    {
      at,
      profile,
      path: keys.get("path"),
      attach: textsOf(keys.get("attach") ?? attachedByOutput),
      zip: zip && zip.value !== false ? { password: zip.get("password"), encryption } : undefined,
      hold: keys.get("hold")?.value === true,
      rate: keys.get("rate")?.text,
      burst: Number(keys.get("burst")?.value ?? 1),
      options: optionsOf(draft, DESTINATION_KEYS),
    },
  ];
}

function forEachOf(node: YamlNode | undefined, project: Project): ForEach | undefined {
  if (!node?.isMap) return undefined;
  return {
    at: node.at,
    query: node.get("query")!.text,
    key: textsOf(node.get("key")),
    concurrency: node.get("concurrency") && Number(node.get("concurrency")!.value),
    onRowError: node.get("on_row_error")?.text === "fail" ? "fail" : "continue",
    onOrphanRows: node.get("on_orphan_rows")?.text === "fail" ? "fail" : "warn",
    keepResults: node.get("keep_results")?.value !== false,
    maskRowValues: (node.get("mask_row_values")?.value ?? project.settings.mask_row_values) === true,
  };
}

function templateFileOf(
  { entries, leftovers }: Options,
  isMessage: boolean,
  report: Report,
  { files }: Project,
  diagnostics: Diagnostics,
): string | undefined {
  const template = leftovers.has("template") && isMessage ? undefined : entries.get("template");
  const node = isMessage ? entries.get("file") : template?.get("file");
  if (!node) return undefined;
  const find = () => {
    const inTemplates = posix.join("templates", node.text);
    const preferred = isMessage
      ? [posix.normalize(node.text), inTemplates].find((file) => files.holds(file))
      : undefined;
    const found = preferred ?? files.findTemplate(node.text, posix.dirname(report.file), node.at);
    if (!found) throw files.missingTemplate(node.text, node.at);
    return found;
  };
  return diagnostics.attempt(find, "missing-template");
}

function tabsOf(
  listed: YamlNode | undefined,
  report: Report,
  queries: readonly Query[],
  diagnostics: Diagnostics,
): Query[] {
  if (!listed) return queries.filter(({ tab }) => tab);
  return listed.items.flatMap((item) => {
    // A query that the Set excludes leaves the list silently.
    const query =
      findQuery(report.queries, item.text, item, diagnostics) && queries.find(({ name }) => name === item.text);
    if (query && !query.tab)
      diagnostics.error(
        "invalid-output-option",
        `"${query.name}" has \`tab: false\`, so no output can use it.`,
        item.at,
      );
    return query?.tab ? query : [];
  });
}

export function outputOf(
  draft: OutputDraft,
  report: Report,
  queries: readonly Query[],
  project: Project,
  diagnostics: Diagnostics,
): Output {
  const { keys, at } = draft;
  const format = keys.get("format")?.text ?? "csv";
  const isMessage = format === MESSAGE_FORMAT;
  const options = optionsOf(draft, OUTPUT_KEYS, project.yaml.get("format_options")?.get(format));
  const forEach = forEachOf(keys.get("for_each"), project);
  if (forEach && findQuery(report.queries, forEach.query, keys.get("for_each")!, diagnostics)) {
    findQuery(queries, forEach.query, keys.get("for_each")!, diagnostics);
  }
  const isDelivered = report.managed || project.settings.allow_unmanaged === true;
  const extension = keys.get("extension");
  return {
    name: keys.get("name")?.text,
    at,
    format,
    formatAt: keys.get("format")?.at ?? at,
    isMessage,
    queries: tabsOf(keys.get("queries"), report, queries, diagnostics).filter(({ name }) => name !== forEach?.query),
    declaredQueries: keys.has("queries") ? textsOf(keys.get("queries")) : undefined,
    when: keys.get("when"),
    onEmpty: (keys.get("on_empty")?.text as OnEmpty | undefined) ?? "continue",
    extension: extension?.with(extension.value === false ? "" : extension.text.replace(/^\./, "")),
    templateFile: templateFileOf(options, isMessage, report, project, diagnostics),
    forEach,
    fileName: keys.get("file_name"),
    options,
    destinations: isDelivered
      ? draft.destinations.flatMap((entry) => destinationOf(entry, keys.get("attach"), diagnostics))
      : [],
  };
}
