import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect, isIP } from "node:net";
import type { Duplex } from "node:stream";
import {
  connectionFailure,
  DreError,
  type Host,
  isLoopback,
  messageOf,
  systemCodeOf,
  warnOnce,
  withIdleTimeout,
} from "@dre/core/plugin";
import { connectSsh, type SshConnection } from "@dre/ssh";
import type { ServerFields } from "./fields.js";

/** Keeps a firewall from forgetting the connection during a long query. */
const KEEPALIVE_MS = 30_000;

/** The way to a database server: straight there or through a bastion, and with TLS as `sslmode` says. */
export class Route {
  /** As errors name it: `host:port/database`. */
  readonly server: string;
  /** How long the first connection took, sign-in included. */
  connectMs = 0;
  private bastion: SshConnection | undefined;

  constructor(
    private readonly plugin: string,
    readonly fields: ServerFields,
    readonly host: Host,
  ) {
    this.server = `${fields.host}:${fields.port}${fields.database === undefined ? "" : `/${fields.database}`}`;
  }

  /** Makes the session's own connection, and has `start` sign in on it, all within `connect_timeout`. */
  async open<T>(start: (stream: Duplex) => Promise<T>): Promise<T> {
    const { ssh: settings, connect_timeout: timeoutMs } = this.fields;
    const startedAt = Date.now();
    try {
      if (settings) {
        this.bastion = await connectSsh({ plugin: this.plugin, role: "the bastion", settings, timeoutMs }, this.host);
      }
      const remainingMs = settings && timeoutMs ? Math.max(timeoutMs - (Date.now() - startedAt), 1) : timeoutMs;
      const session = await withIdleTimeout(remainingMs, this.host.signal, async ({ signal }) =>
        start(await this.dial(signal)),
      );
      this.connectMs = Date.now() - startedAt;
      return session;
    } catch (cause) {
      this.close();
      throw connectionFailure(this.server, cause);
    }
  }

  /** Does some work on a second connection. It ignores the run's signal, which may be the reason for the work. */
  aside<T>(timeoutMs: number, signal: AbortSignal | undefined, work: (stream: Duplex) => Promise<T>): Promise<T> {
    return withIdleTimeout(timeoutMs, signal, async (watch) => {
      const stream = await this.dial(watch.signal);
      return work(stream).finally(() => stream.destroy());
    });
  }

  /** Whether to encrypt, given whether the server can. */
  async encrypts(serverOffers: boolean): Promise<boolean> {
    const { sslmode, host } = this.fields;
    if (sslmode === "disable") return false;
    if (serverOffers) return true;
    if (sslmode !== "prefer") {
      throw new DreError(`${this.server} does not offer TLS, and \`sslmode\` is ${sslmode}.`, {
        kind: "connection",
        hint: "Switch TLS on in the server, or set `sslmode: disable` if the network is trusted.",
      });
    }
    if (!isLoopback(host)) {
      const advice = "Set `sslmode: require` to refuse that, or `disable` to accept it.";
      await warnOnce(this.host, `${this.server} does not offer TLS, so the connection is not encrypted. ${advice}`);
    }
    return false;
  }

  /** Starts TLS on a connection, checking the certificate as libpq does. */
  async secure(socket: Duplex): Promise<Duplex> {
    const { sslmode, sslrootcert, host } = this.fields;
    const tls = await import("node:tls");
    const secured = tls.connect({
      socket,
      servername: isIP(host) ? undefined : host,
      ca: sslrootcert && (await readFile(sslrootcert)),
      rejectUnauthorized: sslmode.startsWith("verify") || (sslmode === "require" && sslrootcert !== undefined),
      checkServerIdentity: (_, certificate) =>
        sslmode === "verify-full" ? tls.checkServerIdentity(host, certificate) : undefined,
    });
    try {
      await once(secured.on("error", reportedByReader), "secureConnect");
      return secured;
    } catch (cause) {
      if (!/CERT|LEAF/.test(systemCodeOf(cause) ?? "")) throw cause;
      throw new DreError(`The certificate of ${this.server} was refused: ${messageOf(cause)}.`, {
        kind: "connection",
        hint: "Name the authority that signed it in `sslrootcert`. With `verify-full`, `host` must be a name in it.",
        cause,
      });
    }
  }

  close(): void {
    this.bastion?.close();
  }

  /** A connection that ends when `signal` aborts. */
  private async dial(signal: AbortSignal): Promise<Duplex> {
    const { host, port } = this.fields;
    const stream = this.bastion
      ? await this.bastion.forward(host, port)
      : connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEPALIVE_MS });
    stream.on("error", reportedByReader);
    if (signal.aborted) stream.destroy();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => stream.destroy());
    if (!this.bastion) await once(stream, "connect", { signal });
    return stream;
  }
}

/** A failure between two readers must not end the process. The next reader finds the stream closed. */
function reportedByReader(): void {}
