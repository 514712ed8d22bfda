import { Socket } from "node:net";
import type { Duplex } from "node:stream";
import {
  connectionFailure,
  DreError,
  type Host,
  isDreError,
  messageOf,
  socketError,
  withIdleTimeout,
} from "@dre/core/plugin";
import ssh2, { type AnyAuthMethod, type Client } from "ssh2";
import { HostKeyCheck } from "./host-key.js";
import type { SshSettings } from "./settings.js";
import { signInMethods } from "./sign-in.js";

/** Keeps a connection through a long query, and finds out when it has died. */
const KEEPALIVE_INTERVAL_MS = 30_000;

export interface SshTarget {
  /** The plugin's name, for the code `<plugin>/host-key-mismatch`. */
  readonly plugin: string;
  /** What errors call the server, such as `the bastion`. */
  readonly role: string;
  readonly settings: SshSettings;
  /** For connecting and signing in. */
  readonly timeoutMs: number;
  /** Default `host.signal`. Tidying up after a cancellation passes its own. */
  readonly signal?: AbortSignal;
}

/** ssh2 writes each packet in three pieces. Sending a tick's pieces as one saves most of the system calls. */
class BatchingSocket extends Socket {
  override write(chunk: Uint8Array): boolean {
    if (this.writableCorked === 0) {
      this.cork();
      process.nextTick(() => this.uncork());
    }
    return super.write(chunk);
  }
}

export class SshConnection {
  readonly client: Client = new ssh2.Client();
  closed = false;
  private readonly socket = new BatchingSocket();

  constructor(readonly server: string) {
    // A lost connection fails each request in progress, which is where it is reported.
    for (const event of ["error", "end", "close"]) this.socket.on(event, () => (this.closed = true));
    this.client.on("error", () => {});
  }

  /** A stream to `host:port`, as the SSH server resolves and reaches it. No local port is opened. */
  forward(host: string, port: number): Promise<Duplex> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw connectionFailure(this.server, socketError("ECONNRESET", "it was closed"));
      this.client.forwardOut("127.0.0.1", 0, host, port, (cause, stream) => {
        if (!cause) return resolve(stream);
        const forbidden = /prohibited|open failed$/i.test(cause.message);
        const hint = forbidden
          ? "Allow this account to forward there: see `AllowTcpForwarding` and `PermitOpen` in sshd_config."
          : "Check `host` and `port`, as that server sees them.";
        const message = `The connection from ${this.server} to ${host}:${port} failed: ${cause.message}.`;
        reject(new DreError(message, { kind: "connection", retryable: !forbidden, hint, cause }));
      });
    });
  }

  /** Says goodbye, without waiting for a server that may have stalled. */
  close(): void {
    if (!this.closed) this.client.end();
    this.closed = true;
    setImmediate(() => this.socket.destroy());
  }

  signIn(settings: SshSettings, methods: AnyAuthMethod[], hostKey: HostKeyCheck): Promise<void> {
    return new Promise((resolve, reject) => {
      let agentFailure = "";
      this.client.on("ready", resolve).on("error", (error) => {
        // ssh2 goes on to the next method after this one.
        if (error.level === "agent") agentFailure = ` The SSH agent failed: ${error.message}.`;
        else reject(this.signInFailure(error, settings.username, agentFailure));
      });
      this.client.on("close", () => reject(socketError("ECONNRESET", "the server closed it")));
      this.socket.connect({ host: settings.host, port: settings.port }).setNoDelay(true);
      this.client.connect({
        sock: this.socket,
        username: settings.username,
        authHandler: methods,
        algorithms: { serverHostKey: hostKey.algorithms() },
        hostVerifier: (key: Buffer) => {
          const refusal = hostKey.refusal(key);
          if (refusal) reject(refusal);
          return !refusal;
        },
        readyTimeout: 0,
        keepaliveInterval: KEEPALIVE_INTERVAL_MS,
      });
    });
  }

  private signInFailure(cause: Error & { level?: string }, username: string, note: string): Error {
    if (/connection lost/i.test(cause.message)) return socketError("ECONNRESET", messageOf(cause));
    if (cause.level !== "client-authentication" && !/authentication failures/i.test(cause.message)) return cause;
    return new DreError(`The sign-in of "${username}" was refused by ${this.server}.${note}`, {
      kind: "auth",
      hint: "Check `username`, and the password or key. A key must be among the account's authorized keys.",
      cause,
    });
  }
}

export async function connect(target: SshTarget, host: Host): Promise<SshConnection> {
  const { plugin, role, settings, timeoutMs, signal = host.signal } = target;
  const server = `${role} ${settings.host}:${settings.port}`;
  const [methods, hostKey] = await Promise.all([
    signInMethods(settings, host),
    HostKeyCheck.load(plugin, settings, host),
  ]);
  let pinMismatch: DreError | undefined;
  for (;;) {
    const connection = new SshConnection(server);
    try {
      await withIdleTimeout(timeoutMs, signal, () => connection.signIn(settings, methods, hostKey));
      return connection;
    } catch (cause) {
      connection.close();
      const mismatched = isDreError(cause) && cause.details.code === `${plugin}/host-key-mismatch`;
      if (mismatched && settings.host_key_fingerprint) pinMismatch ??= cause;
      if (mismatched && pinMismatch && hostKey.algorithms().length > 0) continue;
      const noKeysLeft = mismatched || /no matching host key/i.test(messageOf(cause));
      throw (noKeysLeft && pinMismatch) || connectionFailure(server, cause);
    }
  }
}
