// Keeping a row's addresses and names out of logs and records. Its key is never masked.
import { hasJinja } from "@dre/jinja";
import { templateOf } from "../../config/jinja.js";
import { MASK } from "../../config/secrets.js";
import type { YamlNode } from "../../config/yaml.js";
import { mayCallMacros } from "../../project/output-templates.js";
import type { Product } from "../output/product.js";

const ADDRESS = /([^\s<>(),;:"'@/])[^\s<>(),;:"@/]*(@[\p{L}\d.-]+)/gu;
/** An address is masked in its own way, so the words around one are private by themselves. */
const SEPARATORS = /[/\\]|[^\s<>(),;:"@/]+@[\p{L}\d.-]+/u;
const SHORTEST_PRIVATE_WORD = 3;

/** The text in a rendered destination value that came from a row's data. */
export function privateTextIn({ row, prepared: { output } }: Product, node: YamlNode, rendered: string): string[] {
  if (!row || !output.forEach!.maskRowValues || !hasJinja(node.text)) return [];
  const { paths } = templateOf(node).outline;
  const rootUses = paths.filter(({ path }) => path.length === 1 && /^(each|results|outputs)$/.test(path[0]!)).length;
  const keyUses = paths.filter(
    ({ path }) => path.length === 2 && path[0] === "each" && output.forEach!.key.includes(path[1]!),
  ).length;
  if (rootUses === keyUses && !mayCallMacros(node)) return [];
  // A server may quote only a part, such as one folder or the file's stem.
  const parts = rendered
    .split(SEPARATORS)
    .flatMap((part) => [part, part.replace(/\.\w+$/, "")])
    .map((part) => part.replace(/^[\s"<>,;]+|[\s"<>,;]+$/g, ""));
  return [
    ...new Set([
      rendered,
      ...parts.filter((part) => part.length >= SHORTEST_PRIVATE_WORD && part !== row.key && !node.text.includes(part)),
    ]),
  ];
}

export function maskAddresses(text: string): string {
  return text.replace(ADDRESS, "$1***$2");
}

/** Masks the private text, and with it any email address, which keeps its first character and its domain. */
export function veil(text: string, privateText: readonly string[]): string {
  if (privateText.length === 0) return text;
  const others = privateText
    .filter((part) => part !== "" && maskAddresses(part) === part)
    .sort((a, b) => b.length - a.length);
  const names = privateText.flatMap((part) => /^"?([^<"]+?)"?\s*<.*@/.exec(part)?.[1] ?? []);
  return maskAddresses(
    [...others, ...names].reduce(
      (masked, part) => masked.replaceAll(part, MASK).replaceAll(encodeURI(Buffer.from(part).toString()), MASK),
      text,
    ),
  );
}
