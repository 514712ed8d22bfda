import { setMaxListeners } from "node:events";
import { failure } from "../errors/diagnostics.js";
import { type DreError, isDreError } from "../errors/error.js";

/** How long plugins get to stop by themselves. */
export const GRACE_MS = 8000;
/** Node's timers overflow beyond this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One signal for the caller's own and for the timeout. Its reason is the error that a stopped Binding records. */
export class Cancellation {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;
  private timer: NodeJS.Timeout | undefined;
  private readonly startedAt = Date.now();
  private readonly cancel = () => this.controller.abort(failure("run-cancelled", "The run was cancelled."));

  constructor(private readonly outer: AbortSignal | undefined) {
    setMaxListeners(0, this.signal);
    if (outer?.aborted) this.cancel();
    outer?.addEventListener("abort", this.cancel, { once: true });
  }

  /** Counted from the start of the command. */
  limitTo(milliseconds: number | null): void {
    if (!milliseconds) return;
    const timedOut = () =>
      this.controller.abort(failure("run-timed-out", `The run passed its timeout of ${milliseconds / 1000}s.`));
    this.timer = setTimeout(timedOut, Math.min(LONGEST_TIMER_MS, this.startedAt + milliseconds - Date.now()));
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.outer?.removeEventListener("abort", this.cancel);
  }
}

export function stopReason(signal: AbortSignal): DreError | undefined {
  return signal.aborted && isDreError(signal.reason) ? signal.reason : undefined;
}

/** The work's result, unless it is still going `graceMs` after the signal. Then `giveUp` decides. */
export async function withinGrace<T>(
  work: Promise<T>,
  signal: AbortSignal,
  graceMs: number,
  giveUp: () => T,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  let startTimer = () => {};
  const expired = new Promise<void>((resolve) => {
    startTimer = () => {
      timer = setTimeout(resolve, Math.max(0, abortedAt(signal) + graceMs - Date.now()));
    };
  });
  if (signal.aborted) startTimer();
  else signal.addEventListener("abort", startTimer, { once: true });
  try {
    return await Promise.race([work, expired.then(giveUp)]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", startTimer);
  }
}

const abortTimes = new WeakMap<AbortSignal, number>();

function abortedAt(signal: AbortSignal): number {
  if (!abortTimes.has(signal)) abortTimes.set(signal, Date.now());
  return abortTimes.get(signal)!;
}
