// DRE as a library. Each command takes options and an AbortSignal, emits typed events, and returns a typed result.
// None reads process.argv, prints, or exits.
export type { BindingOutline } from "./api/binding-outline.js";
export * from "./api/clean.js";
export type { CommandOptions } from "./api/command.js";
export * from "./api/connections.js";
export * from "./api/dependencies.js";
export * from "./api/exports/index.js";
export * from "./api/history.js";
export * from "./api/json-schemas.js";
export * from "./api/new-plugin.js";
export { createProject, type NewProjectOptions, sourceTypes } from "./api/new-project.js";
export { listOccurrences, type Occurrence, type OccurrenceOptions, type ScheduleListing } from "./api/occurrences.js";
export * from "./api/project.js";
export * from "./api/release.js";
export * from "./api/run.js";
export * from "./api/unlock.js";
export * from "./api/validate.js";
export { builtIns } from "./builtin/index.js";
export { canonicalJson, jsonDocument, jsonLine } from "./config/json.js";
export { type CodeDescription, codeNames, describeCode } from "./errors/codes.js";
export { type Diagnostic, ProjectError, withPlace } from "./errors/diagnostics.js";
export { nearest } from "./errors/nearest.js";
export { VERSION } from "./records/manifest.js";
export type { Manifest, ManifestBinding, ManifestReport, ManifestSource } from "./records/manifest-schema.js";
export type { DeliveryRecord, OutputResult, RunResults, TestResult } from "./records/run-results.js";
export type { DreEvent, RowsProgress } from "./run/events.js";
export type { BindingResult } from "./run/execute.js";
export { progressText } from "./run/rows/progress.js";
