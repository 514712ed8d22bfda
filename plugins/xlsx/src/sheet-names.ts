import type { Tab } from "@dre/core/plugin";

const MAX_NAME_LENGTH = 31;
const FORBIDDEN = /[[\]:*?/\\\0-\x1f]|^'|'$/g;

/** Why Excel would refuse a name, if it would. */
export function nameProblem(name: string): string | undefined {
  if (name === "" || name.length > MAX_NAME_LENGTH) return `must be 1 to ${MAX_NAME_LENGTH} characters long`;
  return name.search(FORBIDDEN) < 0 ? undefined : "must not hold any of [ ] : * ? / \\ or have ' at either end";
}

/** A `tab_name` is used as it is. A query's name is made to fit. */
export function sheetNameOf({ name, named }: Tab): string {
  return named ? name : cut(name, MAX_NAME_LENGTH).replace(FORBIDDEN, "_");
}

/** `Sales (2)`, for the second sheet of a long result. */
export function continuationName(name: string, number: number): string {
  const suffix = ` (${number})`;
  return cut(name, MAX_NAME_LENGTH - suffix.length) + suffix;
}

export function isSameSheet(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function cut(name: string, length: number): string {
  return name.slice(0, length).replace(/[\ud800-\udbff]$/, "");
}
