import { createRequire } from "node:module";
import type * as Bindings from "@duckdb/node-bindings";

/** DuckDB's C API. The friendlier `@duckdb/node-api` takes longer to load than a small report takes to run. */
export const native: typeof Bindings = createRequire(import.meta.url)("@duckdb/node-bindings");
