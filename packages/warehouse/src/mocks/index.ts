// Loopback stand-ins for the three services, for tests and the benchmark. Each is written from its SDK's source.
export * from "./bigquery.js";
export * from "./databricks.js";
export * from "./snowflake.js";
export * from "./warehouse.js";
