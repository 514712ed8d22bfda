export * from "./host.js";
export * from "./requirements.js";
export * from "./write.js";
