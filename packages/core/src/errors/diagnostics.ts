import { type Code, describeCode } from "./codes.js";
import { DreError, type ErrorKind, type Place, toDreError } from "./error.js";

export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly code: string;
  readonly message: string;
  readonly at?: Place | undefined;
  readonly hint?: string | undefined;
  /** The report that it belongs to. Without one, it concerns the whole project. */
  readonly report?: string | undefined;
}

/** A DreError with one of DRE's own codes. */
export function failure(code: Code, message: string, at?: Place, hint?: string): DreError {
  return new DreError(message, { code, at, hint });
}

export function diagnosticOf(error: unknown, code: Code, at?: Place): Diagnostic {
  const { message, details } = toDreError(error, { code, at });
  return { severity: "error", code: details.code!, message, at: details.at, hint: details.hint };
}

export function kindOf({ details }: DreError): ErrorKind {
  return details.kind ?? describeCode(details.code ?? "")?.kind ?? "internal";
}

/** `reports/a.yml:7: the message`, or the message alone. */
export function withPlace({ message, at }: Pick<Diagnostic, "message" | "at">): string {
  return at ? `${at.file}${at.line === undefined ? "" : `:${at.line}`}: ${message}` : message;
}

/** Gathers problems so that one pass can report them all. One that several Bindings share is kept once. */
export class Diagnostics {
  constructor(
    private readonly found = new Map<string, Diagnostic>(),
    private readonly report?: string,
  ) {}

  /** The same collection, with what is added through it marked as this report's. */
  of(report: string): Diagnostics {
    return new Diagnostics(this.found, report);
  }

  get size(): number {
    return this.found.size;
  }

  get all(): Diagnostic[] {
    return [...this.found.values()];
  }

  get errors(): Diagnostic[] {
    return this.all.filter(({ severity }) => severity === "error");
  }

  add(diagnostic: Diagnostic): undefined {
    const report = diagnostic.report ?? this.report;
    this.found.set(`${report}\n${diagnostic.code}\n${withPlace(diagnostic)}`, { ...diagnostic, report });
  }

  error(code: Code, message: string, at?: Place, hint?: string): undefined {
    this.add({ severity: "error", code, message, at, hint });
  }

  warn(code: Code, message: string, at?: Place, hint?: string): undefined {
    this.add({ severity: "warning", code, message, at, hint });
  }

  /** Records what was thrown, under `code` unless it has its own. */
  caught(error: unknown, code: Code, at?: Place): undefined {
    this.add(diagnosticOf(error, code, at));
  }

  /** The action's result, or undefined once what it threw is recorded. */
  attempt<T>(action: () => T, code: Code, at?: Place): T | undefined {
    try {
      return action();
    } catch (error) {
      return this.caught(error, code, at);
    }
  }
}

/** The command could not start. `diagnostics` has every reason. */
export class ProjectError extends Error {
  override readonly name = "ProjectError";

  constructor(
    readonly diagnostics: readonly Diagnostic[],
    options?: ErrorOptions,
  ) {
    super(
      diagnostics
        .map((diagnostic) => `${diagnostic.severity}[${diagnostic.code}]: ${withPlace(diagnostic)}`)
        .join("\n"),
      options,
    );
  }
}
