import { defineConfig } from "vitest/config";

const conditions = ["dre-source", "node", "import"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,plugins}/*/test/**/*.test.ts"],
    reporters: ["dot", "./scripts/skipped-reporter.mjs"],
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Tests talk to loopback only: these stop SDKs from sending telemetry or probing cloud metadata addresses.
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      AZURE_TOKEN_CREDENTIALS: "dev",
      DATABRICKS_TELEMETRY_DISABLED: "1",
      METADATA_SERVER_DETECTION: "none",
      SNOWFLAKE_DISABLE_MINICORE: "true",
      SNOWFLAKE_DISABLE_PLATFORM_DETECTION: "true",
    },
  },
});
