// What every plugin that talks to a server needs: an idle timeout, a reused connection, and a verdict on its failures.
import { DreError, isDreError, messageOf, systemCodeOf } from "../errors/error.js";
import type { Host } from "./host.js";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How long tidying up after a failure may take. It ignores the run's signal, which may be the cause. */
export const CLEANUP_TIMEOUT_MS = 3000;

/** The values of `networkFields()` that the plugin applies, in milliseconds. */
export interface Timeouts {
  readonly connect_timeout: number;
  readonly timeout: number;
}

export interface Watch {
  /** Aborts when the work is given up. */
  readonly signal: AbortSignal;
  /** Restarts the clock. */
  readonly progressed: () => void;
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}

/** Warns once in a run, however many channels are opened. */
export function warnOnce(host: Host, message: string): Promise<void> {
  return host.shared(`warning: ${message}`, async () => host.log("warn", message));
}

export function cancellation(): DreError {
  return new DreError("The run was cancelled.", { kind: "cancelled" });
}

/** An error as Node's sockets raise them, for a library that reports the same thing without a code. */
export function socketError(code: "ETIMEDOUT" | "ECONNRESET", message: string): Error {
  return Object.assign(new Error(message), { code });
}

/**
 * Gives up on `work` when `signal` aborts or when it makes no progress for `timeoutMs`, whether or not it heeds
 * `watch.signal`. A timeout of 0 is no limit.
 */
export function withIdleTimeout<T>(
  timeoutMs: number,
  signal: AbortSignal | undefined,
  work: (watch: Watch) => Promise<T>,
): Promise<T> {
  if (signal?.aborted) return Promise.reject(cancellation());
  return new Promise<T>((resolve, reject) => {
    const controller = new AbortController();
    let timer: NodeJS.Timeout | undefined = setTimeout(
      () => giveUp(socketError("ETIMEDOUT", `no progress for ${timeoutMs / 1000}s`)),
      Math.min(timeoutMs || Infinity, LONGEST_TIMER_MS),
    );
    const cancel = () => giveUp(cancellation());
    function stopWatching() {
      clearTimeout(timer);
      timer = undefined;
      signal?.removeEventListener("abort", cancel);
    }
    function giveUp(reason: unknown) {
      stopWatching();
      reject(reason);
      controller.abort(reason);
    }
    signal?.addEventListener("abort", cancel);
    const run = async () => work({ signal: controller.signal, progressed: () => void timer?.refresh() });
    run().then(resolve, giveUp).finally(stopWatching).catch(reject);
  });
}

/** Gives up on `work` as soon as `signal` aborts. The signal that it gets also aborts when it fails. */
export function cancellable<T>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  return withIdleTimeout(0, signal, (watch) => work(watch.signal));
}

const checkAddress = "Check the host and port, and that this machine may reach them.";
const checkNetwork = "Check the server and the network path to it, then try again.";
const temporaryFailures: Record<string, string> = {
  EAI_AGAIN: checkAddress,
  ECONNREFUSED: checkAddress,
  EHOSTUNREACH: checkAddress,
  ENETUNREACH: checkAddress,
  ECONNABORTED: checkNetwork,
  ECONNRESET: checkNetwork,
  EPIPE: checkNetwork,
  ERR_STREAM_PREMATURE_CLOSE: checkNetwork,
  ETIMEDOUT: "Check that the server is up. If it is only slow, raise `connect_timeout` or `timeout`.",
};

/** True for a failure of the network, as opposed to an answer from the server. */
export function isConnectionError(error: unknown): boolean {
  const code = systemCodeOf(error) ?? "";
  return code in temporaryFailures || code === "ENOTFOUND" || /CERT|TLS|SSL|LEAF_SIGNATURE|^EPROTO$/.test(code);
}

/** A failed connection as an error that is `retryable` if it may pass. A DreError is returned as it is. */
export function connectionFailure(server: string, cause: unknown): DreError {
  if (isDreError(cause)) return cause;
  const temporary = temporaryFailures[systemCodeOf(cause) ?? ""];
  const reason = messageOf(cause).trim().replace(/\.$/, "");
  const untrusted = "If a private authority signed the certificate, name its file in NODE_EXTRA_CA_CERTS.";
  return new DreError(`The connection to ${server} failed: ${reason}.`, {
    kind: "connection",
    retryable: temporary !== undefined,
    hint: temporary ?? (/certificate/i.test(reason) ? untrusted : checkAddress),
    cause,
  });
}

/** For a lost reply to a step that is safe to repeat: if the tries run out, the delivery may still have happened. */
export function asUnsettled(failure: DreError): DreError {
  if (!failure.details.retryable) return asUnconfirmed(failure);
  return new DreError(failure.message, { ...failure.details, unsettled: true, cause: failure });
}

/** For a failure after the point of no return: the delivery may have happened, so it is never tried again. */
export function asUnconfirmed(failure: DreError): DreError {
  return new DreError(`${failure.message} It is not known whether the delivery arrived.`, {
    ...failure.details,
    retryable: false,
    unconfirmed: true,
    hint: "Check with the recipient. `--retry-failed` sends it again only with `--include-unconfirmed`.",
    cause: failure,
  });
}

export interface Connection {
  readonly closed: boolean;
  close(): void | Promise<void>;
}

/** Connects on first use, and again once the server has hung up, as servers do on an idle client. */
export class ReusedConnection<T extends Connection> {
  private current: T | undefined;

  constructor(private readonly connect: (signal: AbortSignal) => Promise<T>) {}

  async get(signal: AbortSignal): Promise<T> {
    if (signal.aborted) throw cancellation();
    if (!this.current || this.current.closed) this.current = await this.connect(signal);
    return this.current;
  }

  async close(): Promise<void> {
    if (this.current && !this.current.closed) await this.current.close();
  }
}
