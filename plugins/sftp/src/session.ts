import { connectionFailure, DreError, type Host, socketError, type Timeouts, withIdleTimeout } from "@dre/core/plugin";
import { connectSsh, type SshConnection, type SshSettings } from "@dre/ssh";
import type { SFTPWrapper } from "ssh2";

export type SftpSettings = SshSettings & Timeouts;
export type Request<T> = (sftp: SFTPWrapper, done: (error?: Error | null, result?: T) => void) => void;

/** What the server said of itself in the handshake, which ssh2 keeps but does not publish. */
interface Negotiated {
  readonly _maxWriteLen: number;
  readonly _extensions: Readonly<Record<string, string>>;
}

/** The status that the server answered with, or undefined when the failure is not an answer. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "number" ? error.code : undefined;
}

/** One SFTP connection, with promises and an idle timeout. */
export class SftpSession {
  readonly maxWriteLength: number;
  readonly hasPosixRename: boolean;
  private ended = false;

  private constructor(
    private readonly ssh: SshConnection,
    private readonly sftp: SFTPWrapper,
    private readonly timeoutMs: number,
  ) {
    const { _maxWriteLen, _extensions } = sftp as unknown as Negotiated;
    this.maxWriteLength = _maxWriteLen;
    this.hasPosixRename = _extensions["posix-rename@openssh.com"] === "1";
    for (const event of ["error", "end"]) sftp.on(event, () => (this.ended = true));
  }

  static async open(settings: SftpSettings, host: Host, signal: AbortSignal): Promise<SftpSession> {
    const target = { plugin: "sftp", role: "the SFTP server", settings, timeoutMs: settings.connect_timeout, signal };
    const ssh = await connectSsh(target, host);
    const start = () =>
      new Promise<SFTPWrapper>((resolve, reject) =>
        ssh.client.sftp((error, sftp) => (error ? reject(error) : resolve(sftp))),
      );
    try {
      return new SftpSession(ssh, await withIdleTimeout(settings.timeout, signal, start), settings.timeout);
    } catch (cause) {
      const refused = !ssh.closed && cause instanceof Error && /subsystem|exit code/i.test(cause.message);
      const dropped = ssh.closed && socketError("ECONNRESET", "the server closed it");
      ssh.close();
      if (!refused) throw connectionFailure(ssh.server, dropped || cause);
      const hint = "Ask the server's owner to enable SFTP for this account.";
      throw new DreError(`The sign-in worked, but ${ssh.server} did not start SFTP.`, {
        kind: "connection",
        hint,
        cause,
      });
    }
  }

  get closed(): boolean {
    return this.ended || this.ssh.closed;
  }

  /** Rejects with ssh2's error when the server answers with a status. A request with no answer ends the session. */
  call<T = void>(signal: AbortSignal, request: Request<T>): Promise<T> {
    return this.watch(signal, () => this.send(request));
  }

  /** Runs several requests under one idle timeout. */
  async watch<T>(signal: AbortSignal, work: (progressed: () => void) => Promise<T>): Promise<T> {
    try {
      return await withIdleTimeout(this.timeoutMs, signal, ({ progressed }) => work(progressed));
    } catch (cause) {
      if (statusOf(cause) !== undefined) throw cause;
      this.close();
      throw connectionFailure(this.ssh.server, cause);
    }
  }

  send<T = void>(request: Request<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (error?: Error) =>
        reject(statusOf(error) === undefined ? socketError("ECONNRESET", "it was closed") : error);
      if (this.closed) fail();
      else request(this.sftp, (error, result) => (error ? fail(error) : resolve(result as T)));
    });
  }

  close(): void {
    this.ssh.close();
  }
}
