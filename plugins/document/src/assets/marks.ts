// An asset's address counts from the template that holds it, but the rendered page no longer shows which one that was.
// So each address in a template gets a mark naming its file, and the marks are taken out after rendering.

const JINJA = /\{\{[^]*?\}\}|\{%[^]*?%\}|\{#[^]*?#\}/g;
const BEFORE_ADDRESS = /(?:\b(?:src|srcset|href|poster|background|data)\s*=|\burl\(|@import(?=\s*["']))\s*["']?/;
const JINJA_OR_ADDRESS = new RegExp(`(${JINJA.source})|${BEFORE_ADDRESS.source}`, "gi");
// These are Unicode noncharacters, which are reserved for a program's own use.
const MARK = /\uFDD0([\da-f]+)\uFDD1/g;
export const COMPUTED = "\uFDD2";

export function markOf(file: string): string {
  return `\uFDD0${Buffer.from(file).toString("hex")}\uFDD1`;
}

export function markAddresses(source: string, file: string): string {
  return source.replace(JINJA_OR_ADDRESS, (text: string, jinja: string | undefined) => jinja ?? text + markOf(file));
}

/** The template that the first mark names. */
export function markedFile(text: string): string | undefined {
  const [match] = text.matchAll(MARK);
  return match && Buffer.from(match[1]!, "hex").toString();
}

export function withoutMarks(text: string): string {
  return text.replace(MARK, "");
}

/** For checking a template before it is rendered. */
export function withoutJinja(source: string): string {
  return source.replace(JINJA, COMPUTED);
}
