import Module from "node:module";
import { expect, test, vi } from "vitest";

const SWITCH = "SNOWFLAKE_DISABLE_PLATFORM_DETECTION";

test("the plugin itself switches off the SDK's metadata probes while it loads, and only then", async () => {
  // The SDK is not let load here: were the switch missing, it would send its probes.
  let switchAtLoad;
  const load = Module._load;
  vi.spyOn(Module, "_load").mockImplementation((name, ...rest) => {
    if (!name.startsWith("snowflake-sdk")) return load(name, ...rest);
    switchAtLoad = process.env[SWITCH];
    throw new Error("not loaded");
  });
  vi.stubEnv(SWITCH, undefined);
  await expect(import("../src/sdk.js")).rejects.toThrow("not loaded");
  expect([switchAtLoad, process.env[SWITCH]]).toEqual(["true", undefined]);
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});
