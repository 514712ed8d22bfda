export * from "./sender.js";
export type { DestinationHarness, Receiver } from "./subject.js";
export * from "./suite.js";
