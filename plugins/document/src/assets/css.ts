import parse, { type Node } from "postcss-value-parser";

/** Gives what stands in for an asset's address. */
export type Link = (address: string) => string;

/** Passes each address in a stylesheet or a `style` attribute through `link`. */
export function linkCss(css: string, link: Link): string {
  const relink = (node: Node | undefined) => {
    if (node?.type === "string" || node?.type === "word") node.value = link(node.value);
  };
  let atRule: string | undefined;
  const tree = parse(css).walk((node) => {
    if (node.type === "function" && /^url$/i.test(node.value)) {
      if (atRule !== "namespace") relink(node.nodes[0]);
      atRule = undefined;
      return false;
    }
    if (node.type === "function" && /image-set$/i.test(node.value)) {
      for (const choice of node.nodes) if (choice.type === "string") relink(choice);
    }
    if (node.type === "string" && atRule === "import") relink(node);
    if (node.type === "word" && atRule !== "namespace")
      atRule = /@(import|namespace)$/i.exec(node.value)?.[1]?.toLowerCase();
    else if (node.type !== "space" && node.type !== "word") atRule = undefined;
    return true;
  });
  return parse.stringify(tree.nodes);
}
