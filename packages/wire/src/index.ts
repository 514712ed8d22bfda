export * from "./cells.js";
export * from "./decoders.js";
export * from "./fields.js";
export * from "./link.js";
export * from "./route.js";
export * from "./statements.js";
export * from "./watchdog.js";
