export * from "./cell-readers.js";
export * from "./cells.js";
export * from "./download.js";
export * from "./requests.js";
export * from "./results.js";
export * from "./statements.js";
