// Options that list structured blocks: inline ones, and components, which are JSON files with Jinja in them.
import { join, posix } from "node:path";
import type { Template } from "@dre/jinja";
import { readSource, relativePosix } from "../../config/files.js";
import { parseTemplate } from "../../config/jinja.js";
import { isRecord } from "../../config/json.js";
import { plainEntries, type YamlNode } from "../../config/yaml.js";
import { Diagnostics, failure } from "../../errors/diagnostics.js";
import { messageOf } from "../../errors/error.js";
import { listed } from "../../errors/nearest.js";
import type { RenderedComponent } from "../../plugin/destination.js";
import { listTree } from "../../project/files.js";
import type { Binding, Project } from "../../project/model.js";
import { checkNames } from "../../template/names.js";
import { valueOfNode } from "../../template/values.js";
import type { BindingRun } from "../binding-run.js";
import type { Product } from "../output/product.js";
import { renderNode, renderTemplate, type ScopeOptions } from "../output/scope.js";

function inPackages(name: string, { macroPackages }: Project): string[] {
  const [owner, ...rest] = name.split("/");
  return macroPackages
    .filter((found) => rest.length === 0 || found.name === owner)
    .flatMap(({ dir }) => {
      const wanted = rest.length === 0 ? name : rest.join("/");
      const { files } = listTree(dir, new Diagnostics());
      const matches =
        rest.length > 0 && files.includes(wanted) ? [wanted] : files.filter((file) => posix.basename(file) === wanted);
      return matches.map((file) => join(dir, file));
    });
}

const found = new WeakMap<YamlNode, Template>();

function componentTemplate(node: YamlNode, binding: Binding, project: Project): Template {
  const find = () => {
    const { text: name, at } = node;
    if (!name.endsWith(".json"))
      throw failure("invalid-destination-option", `The component "${name}" must be a .json file.`, at);
    const own = project.files.findTemplate(name, posix.dirname(binding.report.file), at);
    if (own) return project.files.template(own);
    const paths = inPackages(name, project);
    const files = paths.map((path) => relativePosix(project.root, path));
    if (paths.length > 1)
      throw failure(
        "missing-template",
        `Several package files are named "${name}": ${listed(files)}.`,
        at,
        "Write <package>/<path>.",
      );
    if (paths.length === 0) throw project.files.missingTemplate(name, at);
    return parseTemplate(readSource(paths[0]!, files[0]!), files[0]!);
  };
  if (!found.has(node)) found.set(node, find());
  return found.get(node)!;
}

export function checkComponents(list: YamlNode, binding: Binding, project: Project, diagnostics: Diagnostics): void {
  for (const item of list.items) {
    const name = item.get("component");
    if (!item.isMap || !list.isList)
      diagnostics.error("invalid-destination-option", `\`${String(list.key)}\` must be a list of maps.`, item.at);
    if (name)
      diagnostics.attempt(() => checkNames(componentTemplate(name, binding, project), diagnostics), "missing-template");
  }
}

/** A copy of a YAML value with every string rendered. */
export async function renderTree(node: YamlNode, render: (text: YamlNode) => Promise<string>): Promise<YamlNode> {
  if (typeof node.value === "string") return node.with(await render(node));
  if (!node.isList && !node.isMap) return node;
  const children: [string, YamlNode][] = [];
  for (const [key, child] of node.isMap ? node.entries : node.items.entries())
    children.push([String(key), await renderTree(child, render)]);
  return node.with(node.isMap ? new Map(children) : children.map(([, child]) => child));
}

function blocksIn(json: string, file: string): Record<string, unknown>[] {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? json.length);
    const nearby = json.slice(Math.max(0, position - 40), position + 40).trim();
    const at = { file, line: json.slice(0, position).split("\n").length };
    throw failure(
      "render-failed",
      `The component does not render to valid JSON, near: ${nearby}`,
      at,
      "Print data with | tojson.",
    );
  }
  const blocks = [parsed].flat();
  if (blocks.every(isRecord)) return blocks;
  throw failure("render-failed", "A component must render to an object, or a list of objects.", { file });
}

// Noncharacters stand in for the data's `<` and `@` until it is known what kind of text they landed in.
const [ANGLE, AT] = ["\ufdd0", "\ufdd1"];
const markMentions = (data: string) => data.replaceAll("<", ANGLE).replace(/(?<![\p{L}\p{N}])@/gu, AT);

function settleMentions<T>(value: T, markupTypes: readonly string[], inMarkup = false): T {
  if (typeof value === "string")
    return value.replaceAll(ANGLE, inMarkup ? "&lt;" : "<").replaceAll(AT, inMarkup ? "@\u200b" : "@") as T;
  if (Array.isArray(value)) return value.map((item: unknown) => settleMentions(item, markupTypes)) as T;
  if (!isRecord(value)) return value;
  const isMarkup = markupTypes.includes(String(value.type));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, settleMentions(item, markupTypes, isMarkup)]),
  ) as T;
}

export async function renderComponents(
  run: BindingRun,
  product: Product,
  list: YamlNode,
  { names }: ScopeOptions,
  markupTypes: readonly string[] = [],
): Promise<RenderedComponent[]> {
  const rendered: RenderedComponent[] = [];
  const withText = (node: YamlNode) =>
    renderTree(node, (text) => renderNode(run, product, text, { names, rewriteData: markMentions }));
  for (const item of list.items) {
    const name = item.get("component");
    if (!name) {
      rendered.push({ blocks: [plainEntries((await withText(item)).entries)] });
      continue;
    }
    const template = componentTemplate(name, run.binding, run.project);
    const args = valueOfNode(await withText(item.get("with") ?? item.with(new Map())));
    const json = await renderTemplate(run, product, template, {
      names: { ...names, args: () => args },
      rewriteData: markMentions,
    });
    rendered.push({
      ...plainEntries([...item.entries].filter(([key]) => key !== "with")),
      blocks: json.trim() === "" ? [] : blocksIn(json, template.file),
    });
  }
  return settleMentions(rendered, markupTypes);
}
