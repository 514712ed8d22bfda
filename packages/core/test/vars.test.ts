import { describe, expect, test } from "vitest";
import { project, refusal, report } from "./support/project.js";

describe("vars", () => {
  test.each([
    ["true", true],
    ["12", 12],
    ["0.5", 0.5],
    ["[east, west]", ["east", "west"]],
    ["{max: 3}", { max: 3 }],
    ["no", "no"],
    ["2028-03-14", "2028-03-14"],
    ["007", "007"],
    ["2.1.0", "2.1.0"],
    ['"true"', "true"],
    ["[unclosed", "[unclosed"],
    ["Order #5", "Order #5"],
    ["Note: this", "Note: this"],
    ["", ""],
  ])("--var v=%s", async (text, value) => {
    expect((await project(report("select 1")).runOne({ vars: { v: text }, dryRun: true })).vars.v).toEqual(value);
  });

  test.each([
    [{ type: "string" }, "12", "started"],
    [{ type: "string", pattern: "[A-Z]{2}" }, "ABC", "invalid-var"],
    [{ type: "string", max_length: 2 }, "é東", "started"],
    [{ type: "string", max_length: 2 }, "abc", "invalid-var"],
    [{ type: "integer" }, "1.5", "invalid-var"],
    [{ type: "number" }, "1", "started"],
    [{ type: "boolean" }, "yes", "invalid-var"],
    [{ type: "date" }, "2027-02-29", "invalid-var"],
    [{ type: "array" }, "[1]", "started"],
    [{ type: "object" }, "[1]", "invalid-var"],
    [{ type: "enum", allowed: ["a", 1] }, "1", "started"],
    [{ type: "enum", allowed: ["a"] }, "b", "invalid-var"],
    [{ type: "integer", allowed: [1, 2] }, "3", "invalid-var"],
    [{ type: "string", pattern: "a|b" }, "ab", "invalid-var"],
    [{ type: "date" }, "2028-02-29", "started"],
    [{ type: "object" }, "{a: 1}", "started"],
    [{ type: "array" }, "a", "invalid-var"],
    [{ type: "number" }, "x", "invalid-var"],
    [{ type: "string" }, undefined, "started"],
    [{ type: "enum" }, "b", "invalid-field"],
    [{ type: "integer", pattern: "1" }, "1", "invalid-field"],
    [{ type: "string", pattern: "(" }, "a", "invalid-field"],
    [{ type: "integer", default: "x" }, "1", "invalid-var"],
    [{ type: "string", required: true }, undefined, "unresolved-var"],
    [{ type: "string", required: true, default: "a" }, undefined, "started"],
  ])("var_schema %j with %s: %s", async (declaration, value, expected) => {
    const subject = project(report("select 1", { var_schema: { v: declaration } }));
    expect(await refusal(subject.run({ vars: value === undefined ? {} : { v: value }, dryRun: true }))).toBe(expected);
  });

  test("a declared string keeps what was typed, and a declared date stays text", async () => {
    const var_schema = { code: { type: "string" }, day: { type: "date" } };
    const subject = project(report("select '{{ var('code') }} {{ var('day') is string }}'", { var_schema }));
    await subject.compile({ vars: { code: "1.50", day: "2028-03-14" } });
    expect(subject.read("target/compiled/r/default/q.sql")).toBe("select '1.50 True'");
  });

  test("a var that only a run will supply does not make the report invalid", async () => {
    const required = project(
      report("select {{ var('v') }}", { var_schema: { v: { type: "integer", required: true } } }),
    );
    expect(await required.codes()).toEqual(["~unresolved-var"]);
    const scheduled = project({
      ...report("select {{ var('v') }}"),
      "schedules.yml": [{ name: "s", report: "r", cron: "@daily", vars: { v: 1 } }],
    });
    expect(await scheduled.codes()).toEqual([]);
    expect(await refusal(scheduled.run())).toBe("unresolved-var");
  });
});
