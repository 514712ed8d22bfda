import type { Diagnostic } from "../errors/diagnostics.js";

/** What the command will really use. An unset variable is an error for those, and otherwise only a warning. */
export interface Uses {
  readonly connections: boolean;
  readonly destinations: boolean;
  /** False when profiles.yml need not have the connections at all. */
  readonly namesConnections?: boolean;
}

export function graded(diagnostic: Diagnostic, isUsed: boolean): Diagnostic {
  return diagnostic.code === "unset-env-var" ? { ...diagnostic, severity: isUsed ? "error" : "warning" } : diagnostic;
}
