export * from "./host.js";
export * from "./requirements.js";
export * from "./write.js";
export * from "./destination/index.js";
export * from "./servers/index.js";
