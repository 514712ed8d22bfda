import {
  cancellable,
  connectionFailure,
  DreError,
  isConnectionError,
  isDreError,
  isLoopback,
  messageOf,
  socketError,
  withIdleTimeout,
} from "@dre/core/plugin";
import { Client, FTPError } from "basic-ftp";
import type { FtpSettings } from "./settings.js";

const NOT_LOGGED_IN = 530;

/** Replies in the 500s are final, and those in the 400s temporary: the reverse of HTTP. */
export function isFinalRefusal(error: unknown): error is FTPError {
  return error instanceof FTPError && error.code >= 500;
}

/** One signed-in FTP connection, in binary mode. basic-ftp times out each command and transfer when it is idle. */
export class FtpSession {
  /** The login folder. Commands get absolute paths, so the working folder never matters. */
  home = "/";
  private readonly client: Client;

  private constructor(private readonly settings: FtpSettings) {
    this.client = new Client(settings.timeout);
  }

  static async open(settings: FtpSettings, signal: AbortSignal): Promise<FtpSession> {
    const session = new FtpSession(settings);
    try {
      await withIdleTimeout(settings.connect_timeout, signal, () => session.signIn());
      return session;
    } catch (cause) {
      session.close();
      throw signInFailure(settings, cause);
    }
  }

  get closed(): boolean {
    return this.client.closed;
  }

  /** Rejects with an `FTPError` when the server refuses. Any other failure ends the session. */
  async run<T>(signal: AbortSignal, work: (client: Client) => Promise<T>): Promise<T> {
    try {
      return await cancellable(signal, () => work(this.client));
    } catch (cause) {
      if (cause instanceof FTPError) throw cause;
      this.close();
      throw lostConnection(this.settings, cause);
    }
  }

  close(): void {
    this.client.close();
  }

  private async signIn(): Promise<void> {
    const { client } = this;
    const { host, port, username, password = "", tls, tls_accept_invalid_certs } = this.settings;
    await client.connect(host, port);
    client.ftp.socket.setNoDelay(true);
    if (tls !== "none") {
      await client.useTLS({ host, rejectUnauthorized: !tls_accept_invalid_certs }).catch((cause: unknown) => {
        if (!isFinalRefusal(cause)) throw cause;
        if (tls === undefined && isLoopback(host)) return;
        const hint = "Ask its owner for FTPS or SFTP. To send the password and files unencrypted, set `tls: none`.";
        throw new DreError(`The FTP server ${host}:${port} does not offer TLS.`, { kind: "connection", hint, cause });
      });
    }
    await client.login(username, password);
    await client.useDefaultSettings();
    // basic-ftp ignores a refusal of this, after which the server would read encrypted files as plain ones.
    if (client.ftp.hasTLS) await client.send("PROT P");
    this.home = await client.pwd();
  }
}

function signInFailure(settings: FtpSettings, cause: unknown): DreError {
  if (!(cause instanceof FTPError)) return lostConnection(settings, cause);
  const refusedLogin = cause.code === NOT_LOGGED_IN;
  const message = `The FTP server ${settings.host}:${settings.port} refused the sign-in of "${settings.username}": ${cause.message}`;
  return new DreError(message, {
    kind: refusedLogin ? "auth" : "connection",
    retryable: !isFinalRefusal(cause),
    hint: isFinalRefusal(cause) ? "Check `username`, `password` and `tls`." : "Try again later.",
    cause,
  });
}

/** basic-ftp reports timeouts and hang-ups without a code. */
function lostConnection({ host, port }: FtpSettings, cause: unknown): DreError {
  const server = `the FTP server ${host}:${port}`;
  const message = messageOf(cause);
  if (/certificate/i.test(message) && !isDreError(cause)) {
    const hint = "Name its authority's file in NODE_EXTRA_CA_CERTS, or set `tls_accept_invalid_certs: true`.";
    return new DreError(`The certificate of ${server} is not trusted: ${message}.`, {
      kind: "connection",
      hint,
      cause,
    });
  }
  if (isDreError(cause) || (isConnectionError(cause) && !/SSL/.test(message))) return connectionFailure(server, cause);
  if (/timeout/i.test(message)) return connectionFailure(server, socketError("ETIMEDOUT", message));
  return connectionFailure(server, /closed|FIN packet|SSL/.test(message) ? socketError("ECONNRESET", message) : cause);
}
