import { expect } from "vitest";
import { rendered } from "./project.js";

/** Renders every expression in one project, and pairs each with its result. */
export async function expectAll(pairs, files, options) {
  const text = await rendered(pairs.map(([expression]) => `{{ ${expression} }}`).join("|"), files, options);
  expect(text.split("|").map((value, index) => [pairs[index][0], value.replaceAll("\u00a0", "_")])).toEqual(pairs);
}
