import { setTimeout as sleep } from "node:timers/promises";
import { isDreError } from "../errors/error.js";
import type { Host } from "./host.js";

/** The parsed `retryFields()`, in milliseconds. */
export interface RetryPolicy {
  readonly retries?: number | undefined;
  readonly retry_wait?: number | undefined;
  readonly max_retry_wait?: number | undefined;
}

/** Runs `action` again after each failure that is marked `retryable`. It is the engine's: plugins only classify. */
export async function retrying<T>(
  action: (attempt: number) => Promise<T>,
  { retries = 0, retry_wait: firstWait, max_retry_wait: longestWait = 600_000 }: RetryPolicy,
  host: Pick<Host, "signal" | "log">,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await action(attempt);
    } catch (error) {
      const isTemporary = isDreError(error) && error.details.retryable && !error.details.unconfirmed;
      if (!isTemporary || attempt > retries || host.signal.aborted) throw error;
      const planned =
        firstWait === undefined
          ? 1000 * 4 ** (attempt - 1) * (0.8 + 0.4 * Math.random())
          : firstWait * 2 ** (attempt - 1);
      const wait = Math.min(error.details.retryAfterMs ?? planned, longestWait);
      host.log("info", `${error.message} Trying again in ${(wait / 1000).toFixed(1)}s (${attempt} of ${retries}).`);
      await sleep(wait, undefined, { signal: host.signal }).catch(() => Promise.reject(error));
    }
  }
}
