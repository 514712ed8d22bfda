import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as files from "../src/config/files.js";
import * as targetPath from "../src/records/target-path.js";
import { project, refusal, report, settings } from "./support/project.js";

describe.each([
  ["keep_runs", "DRE_KEEP_RUNS", "keepRuns", "--keep-runs"],
  ["run_timeout", "DRE_RUN_TIMEOUT", "timeout", "--timeout"],
  ["http_timeout", "DRE_HTTP_TIMEOUT"],
])("%s", (key, variable, option, flag) => {
  const declared = settings({ flags: { [key]: 600 } });
  const env = { [variable]: "700" };

  test.each([
    ["default", {}, {}],
    [`flags.${key}`, declared, {}],
    [variable, declared, { env }],
    ...(flag ? [[flag, declared, { env, [option]: "800" }]] : []),
  ])("comes from %s when nothing higher sets it", async (source, more, options) => {
    const run = await project({ ...report("select 1", { profile: "slow" }), ...more }).runOne(options);
    expect(run.settings.find(({ name }) => name === key).source).toBe(source);
  });
});

describe("the target path", () => {
  test.each([
    [{}, "declared"],
    [{ env: { DRE_TARGET_PATH: "" } }, "declared"],
    [{ env: { DRE_TARGET_PATH: "variable" } }, "variable"],
    [{ env: { DRE_TARGET_PATH: "variable" }, targetPath: "flag" }, "flag"],
    [{ targetPath: "~/built" }, ".home/built"],
  ])("with %j is %s, from the project's root", async (options, folder) => {
    const subject = project(settings({ target_path: "declared" }));
    await subject.compile(options);
    expect(subject.list(folder)).toEqual([".dre_target", "manifest.json"]);
  });

  test("in a Databricks workspace draws a warning", async () => {
    // Nothing may be written outside the test's own folder.
    vi.spyOn(targetPath, "prepareTargetPath").mockReturnValue();
    vi.spyOn(files, "writeAtomically").mockReturnValue();
    onTestFinished(() => vi.restoreAllMocks());
    expect(await project().codes({ targetPath: "/Workspace/Users/ops/target" })).toEqual(["~invalid-target-path"]);
  });

  test.each(["compile", "run"])("that cannot be created stops %s", async (command) => {
    const subject = project({ ...report("select 1"), blocked: "a file" });
    expect(await refusal(subject[command]({ targetPath: "blocked/out" }))).toBe("target-path-unwritable");
  });
});

test.each([
  [{ DRE_RUN_DATE: "14/03/2028" }, "invalid-usage"],
  [{ DRE_RUN_AT: "2028-03-14 06:00" }, "invalid-usage"],
  [{ DRE_HTTP_TIMEOUT: "0" }, "invalid-usage"],
  [{ DRE_TIMEZONE: "CET" }, "invalid-timezone"],
  [{ DRE_RUN_AT: "", DRE_TIMEZONE: "", DRE_HTTP_TIMEOUT: "", DRE_PROFILES_DIR: "" }, "started"],
])("the variables %j are %s", async (env, expected) => {
  expect(await refusal(project().compile({ env }))).toBe(expected);
});

test.each([
  [{ concurrency: 3 }, {}, 3],
  [{ concurrency: 3 }, { env: { DRE_ROW_CONCURRENCY: "2" } }, 2],
  [{}, { env: { DRE_ROW_CONCURRENCY: "2" }, rowConcurrency: "1" }, 1],
  [{}, {}, 4],
])("rows under %j and %j go out over %i connections", async (declared, options, connections) => {
  const output = {
    format: "message",
    text: "Hello",
    for_each: { query: "q", key: "id", ...declared },
    destination: { profile: "chat" },
  };
  const subject = project(report("select range as id from range(10)", { output })).faults({ chat: { wait: 60 } });
  await subject.run(options);
  expect([subject.arrived().length, subject.probed("open").length]).toEqual([10, connections]);
});
