import {
  CLEANUP_TIMEOUT_MS,
  DreError,
  type Host,
  retrying,
  systemCodeOf,
  toDreError,
  withIdleTimeout,
} from "@dre/core/plugin";

const REREADS = { retries: 2, retry_wait: 250 };

/** A failure once a session is open. Nothing may act on it by sending a statement again. */
export function asFinal(error: unknown): DreError {
  const { message, details } = toDreError(error);
  return new DreError(message, { ...details, retryable: false, cause: error });
}

/** For a request that only reads a status or a page: outlasts a blip, and fails within a second of a lost connection. */
export function rereading<T>(host: Pick<Host, "signal" | "log">, read: () => Promise<T>): Promise<T> {
  // A read that stalled has already taken the whole timeout.
  const once = () =>
    read().catch((error: unknown) => {
      throw error instanceof Error && systemCodeOf(error.cause) === "ETIMEDOUT" ? asFinal(error) : error;
    });
  return retrying(once, { ...REREADS, max_retry_wait: 2000 }, host);
}

/** Tidies up on the server, even when the run is cancelled. It is brief, and its failure is only logged. */
export async function tidyUp(host: Host, what: string, work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
  try {
    await withIdleTimeout(CLEANUP_TIMEOUT_MS, undefined, ({ signal }) => work(signal));
  } catch (error) {
    host.log("debug", `Could not ${what}: ${toDreError(error).message}`);
  }
}
