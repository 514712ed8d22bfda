import { expect, test } from "vitest";
import { on, profiles, project, report } from "./support/project.js";

const lead = "{{ run.date }}";
const slack = { type: "slack", token: "xoxb-1", api_url: "http://127.0.0.1:9/api" };

test.each([
  [{}, {}, ["invalid-destination-option"]],
  [{}, { message: lead }, ["invalid-destination-option"]],
  [{ channel: "C001" }, { message: lead }, []],
  [{}, { channel: "#{{ run.report }}" }, []],
  [{}, { user: "U001" }, []],
])("validate looks for a Slack channel in the profile %j and the entry %j", async (fields, options, codes) => {
  const subject = project({
    "dependencies.yml": { plugins: ["duckdb", "csv", "slack"] },
    ...profiles({}, { team: on({ ...slack, ...fields }) }),
    ...report("select 1 as n", { output: { format: "csv", destination: { profile: "team", ...options } } }),
  });
  expect(await subject.codes()).toEqual(codes);
});
