export interface Position {
  readonly file: string;
  readonly line: number;
}

/** A template that does not parse or render. `cause` holds what a host function threw, if one did. */
export class TemplateError extends Error {
  override readonly name = "TemplateError";

  constructor(
    message: string,
    readonly phase: "syntax" | "render",
    readonly at: Position,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

/** Stops the render, which adds the position. */
export function fail(message: string): never {
  throw new Error(message);
}

export const limits = { depth: 200, steps: 50_000_000, textLength: 64 * 1024 * 1024, integerBits: 100_000 } as const;

export function checkTextLength(length: number): void {
  if (length > limits.textLength) fail("The rendered text passes the limit of 64 MB.");
}
