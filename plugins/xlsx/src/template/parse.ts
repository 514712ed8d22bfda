import { SaxesParser } from "saxes";
import { MAIN_NAMESPACE } from "../package/office-package.js";
import { element, type XmlElement } from "../xml.js";

/**
 * A part as a tree. Where a program gave the spreadsheet's own elements a prefix (`<x:row>`), it is taken off, so that
 * the elements that DRE adds belong with them.
 */
export function parseXml(xml: string): XmlElement {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({ xmlns: false, position: false });
  const open = [element("")];
  let prefix: string | undefined;
  parser.on("opentag", ({ name, attributes }) => {
    const node = element(name, { ...attributes });
    if (open.length === 1 && attributes[`xmlns:${name.split(":")[0]}`] === MAIN_NAMESPACE) {
      prefix = name.slice(0, name.indexOf(":") + 1);
      node.attributes.xmlns = MAIN_NAMESPACE;
    }
    if (prefix && name.startsWith(prefix)) node.name = name.slice(prefix.length);
    open.at(-1)!.children.push(node);
    open.push(node);
  });
  parser.on("closetag", () => open.pop());
  const addText = (text: string) => {
    if (open.length > 1) open.at(-1)!.children.push(text);
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.write(xml).close();
  return open[0]!.children[0] as XmlElement;
}
