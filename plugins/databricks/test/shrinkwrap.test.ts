import { expect, test } from "vitest";
import shrinkwrap from "../npm-shrinkwrap.json";

// npm leaves out an optional package that its registry lacks, and `npm ci` then refuses the whole file. Add such an
// entry by hand, with its `version`, `os`, `cpu` and `optional: true`. The plugin loads none of these addons.
test("the shrinkwrap lists every optional addon of the SDK", () => {
  const { packages } = shrinkwrap;
  const addons = Object.keys(packages["node_modules/@databricks/sql"].optionalDependencies);
  expect(addons.filter((name) => !packages[`node_modules/${name}`])).toEqual([]);
});
