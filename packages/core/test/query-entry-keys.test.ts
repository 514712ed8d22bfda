import { expect, test } from "vitest";
import { project, report } from "./support/project.js";

const problemsOf = async (entry, output) => {
  const { diagnostics } = await project(report("select 1", { queries: [{ query: "q", ...entry }], output })).validate();
  return diagnostics.map(({ severity, at, message, hint }) => [severity, at.line, message, hint]);
};

test("a query entry's key that no output's format reads gets a warning", async () => {
  expect(await problemsOf({ header: false, anchor: "B2" }, { format: "csv" })).toEqual([
    ["warning", 3, "`header` on a query has no meaning for csv.", "The output has its own `header`."],
    ["warning", 4, "`anchor` on a query has no meaning for csv.", undefined],
  ]);
});

test("one format that reads it is enough, if its output has the query", async () => {
  const entry = { header: false, anchor: "B2" };
  expect(await problemsOf(entry, [{ format: "csv" }, { format: "xlsx" }])).toEqual([]);
  const apart = report(
    { q: "select 1", other: "select 2" },
    {
      queries: [{ query: "q", header: false }, "other"],
      output: [{ queries: ["q"] }, { format: "xlsx", queries: ["other"] }],
    },
  );
  expect(await project(apart).codes()).toEqual(["~invalid-output-option"]);
});
