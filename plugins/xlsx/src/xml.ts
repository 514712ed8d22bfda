// The small parts of a workbook are edited as trees. Rows never are: they go straight to bytes.
import { asEntities } from "@dre/core/plugin";

export type Attributes = Record<string, string | number | undefined>;

export interface XmlElement {
  name: string;
  /** One that is undefined is not written. */
  readonly attributes: Attributes;
  children: XmlNode[];
}

/** XML that is written as it is. */
export interface RawXml {
  readonly xml: string;
}

export type XmlNode = XmlElement | RawXml | string;

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

export function element(name: string, attributes: Attributes = {}, ...children: (XmlNode | undefined)[]): XmlElement {
  return { name, attributes, children: children.filter((node) => node !== undefined) };
}

function isElement(node: XmlNode): node is XmlElement {
  return typeof node !== "string" && "name" in node;
}

/** The name without its namespace prefix, which each program chooses for itself. */
export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter(isElement) ?? [];
  return name === undefined ? elements : elements.filter((node) => localName(node) === name);
}

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((node): node is XmlElement => isElement(node) && localName(node) === name);
}

export function descendantsOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(parent).flatMap((node) => (localName(node) === name ? node : descendantsOf(node, name)));
}

export function textOf(node: XmlElement | undefined): string {
  return node?.children.filter((child) => typeof child === "string").join("") ?? "";
}

export function attributeOf(node: XmlElement | undefined, name: string): string {
  return String(node?.attributes[name] ?? "");
}

export function removeChildren(parent: XmlElement, ...names: string[]): void {
  parent.children = parent.children.filter((node) => !isElement(node) || !names.includes(localName(node)));
}

/** Adds a child where the schema wants it: after its like, and before those that `order` lists later. */
export function insertInOrder(parent: XmlElement, child: XmlElement, order: readonly string[]): XmlElement {
  const rank = order.indexOf(child.name);
  const next = parent.children.findIndex((node) => isElement(node) && order.indexOf(node.name) > rank);
  parent.children.splice(next < 0 ? parent.children.length : next, 0, child);
  return child;
}

export function ensureChild(parent: XmlElement, name: string, order: readonly string[]): XmlElement {
  return childOf(parent, name) ?? insertInOrder(parent, element(name), order);
}

export function copyOf({ name, attributes, children }: XmlElement): XmlElement {
  return {
    name,
    // V8 gives each spread copy that later gains a key a hidden class of its own, which is slow and long-lived.
    attributes: Object.assign({}, attributes),
    children: children.map((node) => (isElement(node) ? copyOf(node) : node)),
  };
}

/** A character that XML forbids, spelled as Office spells it. */
export function officeEscape(code: number): string {
  return `_x${code.toString(16).toUpperCase().padStart(4, "0")}_`;
}

function escapeCharacter(character: string): string {
  if ("&<>".includes(character)) return asEntities(character);
  if (character === '"') return "&quot;";
  const code = character.charCodeAt(0);
  return "\t\n\r\x7f".includes(character) ? `&#${code};` : officeEscape(code);
}

export function escapeText(text: string): string {
  return text.replace(/[&<>\0-\x08\x0b-\x1f\x7f\ufffe\uffff]/g, escapeCharacter);
}

const UNFIT_IN_ATTRIBUTE = /[&<>"\0-\x1f\x7f\ufffe\uffff]/g;

function escapeAttribute(text: string): string {
  // Nearly none needs it, and searching is several times quicker than replacing nothing.
  return text.search(UNFIT_IN_ATTRIBUTE) < 0 ? text : text.replace(UNFIT_IN_ATTRIBUTE, escapeCharacter);
}

export function attributesXml(attributes: Attributes): string {
  let xml = "";
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) continue;
    xml += ` ${name}="${typeof value === "number" ? value : escapeAttribute(value)}"`;
  }
  return xml;
}

export function toXml(node: XmlNode): string {
  if (typeof node === "string") return escapeText(node);
  if (!isElement(node)) return node.xml;
  let xml = `<${node.name}${attributesXml(node.attributes)}`;
  if (node.children.length === 0) return `${xml}/>`;
  xml += ">";
  for (const child of node.children) xml += toXml(child);
  return `${xml}</${node.name}>`;
}
