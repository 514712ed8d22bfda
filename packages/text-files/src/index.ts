export * from "./encoding.js";
export * from "./lines.js";
export * from "./options.js";
