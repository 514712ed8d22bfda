import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Batch,
  CLEANUP_TIMEOUT_MS,
  cancellation,
  DreError,
  isDreError,
  messageOf,
  systemCodeOf,
} from "@dre/core/plugin";
import type { Link } from "./link.js";
import type { Route } from "./route.js";

/** A statement that keeps turning out to be at work is asked about ever less often, down to this. */
const LONGEST_INTERVAL_MS = 60_000;

/** What a protocol does about its session, on a second connection where it takes a `stream`. */
export interface Watched {
  /** True from a request until the end of its reply. */
  isBusy(): boolean;
  cancel(stream: Duplex): Promise<void>;
  /** True when the server says that the session is gone, idle or stuck sending. Calls `answered` once signed in. */
  isStranded(stream: Duplex, answered: () => void): Promise<boolean>;
  readonly farewell: Uint8Array;
}

/** Ends a session's work when the run is cancelled, when the session closes, and when its connection silently dies. */
export class Watchdog {
  private closing: Promise<void> | undefined;

  constructor(
    private readonly link: Link,
    private readonly route: Route,
    private readonly session: Watched,
  ) {
    route.host.signal.addEventListener("abort", this.onAbort);
    if (route.fields.stall_timeout > 0) link.onWait = () => this.timeSilence();
  }

  /** Runs a request. A failure of the connection comes out as an error that is never retried. */
  async guard<T>(request: () => Promise<T>): Promise<T> {
    try {
      this.route.host.signal.throwIfAborted();
      return await request();
    } catch (cause) {
      if (this.route.host.signal.aborted) throw cancellation();
      if (isDreError(cause) || systemCodeOf(cause) === undefined) throw cause;
      throw this.lost(messageOf(cause), "Check the server's log and the network path to it.", cause);
    }
  }

  /** A result's batches, each read as a request. */
  async *batches(next: () => Promise<Batch | undefined>): AsyncGenerator<Batch> {
    for (let batch = await this.guard(next); batch; batch = await this.guard(next)) yield batch;
  }

  /** A server notices a closed connection only when it next writes, so a running statement is cancelled first. */
  close(): Promise<void> {
    this.closing ??= (async () => {
      const { route, link, session } = this;
      route.host.signal.removeEventListener("abort", this.onAbort);
      const isBusy = session.isBusy();
      if (isBusy) {
        await route
          .aside(CLEANUP_TIMEOUT_MS, undefined, (stream) => session.cancel(stream))
          .catch((error: unknown) => route.host.log("debug", `The statement was not cancelled: ${messageOf(error)}`));
      }
      link.close(isBusy ? undefined : session.farewell);
      route.close();
    })();
    return this.closing;
  }

  private readonly onAbort = (): void => {
    void this.close();
    this.link.fail(cancellation());
  };

  private lost(reason: string, hint: string, cause?: unknown): DreError {
    return new DreError(`The connection to ${this.route.server} was lost: ${reason}.`, {
      kind: "connection",
      hint: `${hint} The statement was not sent again.`,
      cause,
    });
  }

  private timeSilence(): () => void {
    let inquiry: AbortController | undefined;
    const timer = setTimeout(() => {
      inquiry = new AbortController();
      // It rejects only when the wait is over.
      this.inquire(inquiry.signal).catch(() => {});
    }, this.route.fields.stall_timeout);
    return () => {
      clearTimeout(timer);
      inquiry?.abort();
    };
  }

  /** Silence alone proves nothing, since a query may take hours. Nor does one bad answer: bytes may be on their way. */
  private async inquire(signal: AbortSignal): Promise<void> {
    const { stall_timeout: patience } = this.route.fields;
    for (let interval = patience; ; interval = Math.max(Math.min(interval * 2, LONGEST_INTERVAL_MS), patience)) {
      if (await this.seemsDead(signal)) {
        await sleep(patience / 5, undefined, { signal });
        if (await this.seemsDead(signal)) break;
      }
      await sleep(interval, undefined, { signal });
    }
    signal.throwIfAborted();
    const hint = "Check the network path to the server. If it is only very slow, raise `stall_timeout`.";
    this.link.fail(this.lost("nothing more arrives on it", hint));
  }

  private async seemsDead(signal: AbortSignal): Promise<boolean> {
    const { route, link, session } = this;
    let answered = false;
    try {
      const timeoutMs = Math.max(route.fields.stall_timeout, route.connectMs * 3);
      const ask = (stream: Duplex) => session.isStranded(stream, () => (answered = true));
      return (await route.aside(timeoutMs, signal, ask)) && !link.isSending;
    } catch (error) {
      // A refusal, such as too many connections, shows that the server is there.
      return !answered && systemCodeOf(error) === "ETIMEDOUT";
    }
  }
}
