export const errorKinds = [
  "usage",
  "config",
  "plugin",
  "refused",
  "connection",
  "auth",
  "query",
  "delivery",
  "internal",
  "cancelled",
  "timed_out",
] as const;
export type ErrorKind = (typeof errorKinds)[number];

export interface Place {
  /** Relative to the project root, with forward slashes. */
  readonly file: string;
  readonly line?: number | undefined;
}

export interface ErrorDetails {
  /** One of DRE's codes, or `<plugin>/<slug>`. When absent, the code of the step that failed. */
  readonly code?: string | undefined;
  readonly kind?: ErrorKind | undefined;
  readonly at?: Place | undefined;
  /** What to do next. */
  readonly hint?: string | undefined;
  /** The failure is temporary, and trying again cannot do anything twice. */
  readonly retryable?: boolean | undefined;
  /** The wait that the server asked for. */
  readonly retryAfterMs?: number | undefined;
  /** The request went out and its reply was lost, so the delivery may have happened. */
  readonly unconfirmed?: boolean | undefined;
  /** With `retryable`: this try may have delivered. Unless a later one succeeds, the delivery is `unconfirmed`. */
  readonly unsettled?: boolean | undefined;
}

export class DreError extends Error {
  override readonly name = "DreError";
  readonly details: ErrorDetails;

  constructor(message: string, { cause, ...details }: ErrorDetails & { readonly cause?: unknown } = {}) {
    super(message, { cause });
    this.details = details;
  }
}

/** Goes by name, because each plugin bundles its own copy of the class. */
export function isDreError(error: unknown): error is DreError {
  return error instanceof Error && error.name === "DreError";
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** Node's `error.code`, such as `ENOENT`. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** Any thrown value as a DreError, taking from `defaults` whatever it does not say itself. */
export function toDreError(error: unknown, defaults: ErrorDetails = {}): DreError {
  const own = isDreError(error) ? Object.entries(error.details).filter(([, value]) => value !== undefined) : [];
  return new DreError(messageOf(error), { ...defaults, ...Object.fromEntries(own), cause: error });
}
