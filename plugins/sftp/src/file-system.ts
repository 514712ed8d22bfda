import { posix } from "node:path";
import {
  asUnconfirmed,
  CLEANUP_TIMEOUT_MS,
  type DeliveryFile,
  DreError,
  type FileSystem,
  type Host,
  isDreError,
  lostReplyFor,
  messageOf,
  ReusedConnection,
  sameBytes,
} from "@dre/core/plugin";
import type { Stats } from "ssh2";
import { type Request, SftpSession, type SftpSettings, statusOf } from "./session.js";
import { readFile, writeFile } from "./transfer.js";

const NO_SUCH_FILE = 2;
const checkAccess = "Check the path, the account's permissions there, and the server's free space.";

export class SftpFileSystem implements FileSystem {
  private readonly connection: ReusedConnection<SftpSession>;

  constructor(
    private readonly settings: SftpSettings,
    private readonly host: Host,
  ) {
    this.connection = new ReusedConnection((signal) => SftpSession.open(settings, host, signal));
  }

  async makeFolders(path: string): Promise<void> {
    const parent = posix.dirname(path);
    // An account may be allowed to write to a folder that it cannot look at, so only a missing one is made.
    if (parent === path || (await this.look(path)) !== "missing") return;
    await this.makeFolders(parent);
    await this.call((sftp, done) => sftp.mkdir(path, done)).catch(async (cause: unknown) => {
      if (isDreError(cause) || (await this.look(path)) === "missing")
        throw this.refusal(`create the folder ${path}`, cause);
    });
  }

  async upload(localPath: string, path: string, replace: boolean, created: () => void): Promise<boolean> {
    const { signal } = this.host;
    const session = await this.connection.get(signal);
    try {
      const handle = await session
        .call<Buffer>(signal, (sftp, done) => sftp.open(path, replace ? "w" : "wx", done))
        .catch((cause: unknown) => (replace ? Promise.reject(cause) : this.unlessTaken(path, cause)));
      if (!handle) return false;
      created();
      await session.watch(signal, (progressed) => writeFile(session, handle, localPath, progressed));
      // Some servers store the file only now, and report a full disk here.
      await this.complete(session, path, (sftp, done) => sftp.close(handle, done));
      return true;
    } catch (cause) {
      throw this.refusal(`write ${path}`, cause);
    }
  }

  async rename(from: string, to: string, replace: boolean): Promise<boolean> {
    const session = await this.connection.get(this.host.signal);
    // The plain rename never replaces a file, which makes it the one step that `error` and `number` need.
    const method = replace && session.hasPosixRename ? "ext_openssh_rename" : "rename";
    try {
      // Servers built on object stores replace even on a plain rename.
      if (!replace && typeof (await this.look(to)) === "object") return false;
      return await this.complete(session, to, (sftp, done) => sftp[method](from, to, done)).then(
        () => true,
        (cause: unknown) => this.unlessTaken(to, cause),
      );
    } catch (cause) {
      throw this.refusal(`rename ${from} to ${to}`, cause, "If the server forbids renames, set `atomic: false`.");
    }
  }

  async remove(path: string): Promise<void> {
    const signal = AbortSignal.timeout(CLEANUP_TIMEOUT_MS);
    await (await this.connection.get(signal)).call(signal, (sftp, done) => sftp.unlink(path, done));
  }

  async holds(path: string, file: DeliveryFile): Promise<boolean> {
    const found = await this.look(path);
    if (typeof found !== "object" || found.size !== file.size) return false;
    const { signal } = this.host;
    const session = await this.connection.get(signal);
    try {
      const handle = await this.call<Buffer>((sftp, done) => sftp.open(path, "r", done));
      const same = await sameBytes(file, (onData) =>
        session.watch(signal, (progressed) => readFile(session, handle, (chunk) => [onData(chunk), progressed()])),
      );
      await this.call((sftp, done) => sftp.close(handle, done));
      return same;
    } catch (cause) {
      throw asUnconfirmed(this.refusal(`read ${path}, which an earlier try may have left`, cause));
    }
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  /** The request after which the file is whole at `path`. */
  private complete(session: SftpSession, path: string, request: Request<void>): Promise<void> {
    return session.call(this.host.signal, request).catch((cause: unknown) => {
      throw isDreError(cause) ? lostReplyFor(path, cause) : cause;
    });
  }

  private async call<T = void>(request: Request<T>): Promise<T> {
    return (await this.connection.get(this.host.signal)).call(this.host.signal, request);
  }

  private look(path: string): Promise<Stats | "missing" | "hidden"> {
    return this.call<Stats>((sftp, done) => sftp.stat(path, done)).catch((error: unknown) => {
      if (isDreError(error)) throw error;
      return statusOf(error) === NO_SUCH_FILE ? "missing" : "hidden";
    });
  }

  /** False when a file at `path` explains a refusal, which is otherwise thrown. SFTP has no "already exists". */
  private async unlessTaken(path: string, cause: unknown): Promise<false> {
    const found = isDreError(cause) ? "hidden" : await this.look(path);
    if (typeof found !== "object" || found.isDirectory()) throw cause;
    return false;
  }

  private refusal(action: string, cause: unknown, advice = ""): DreError {
    if (isDreError(cause)) return cause;
    const message = `The SFTP server ${this.settings.host} refused to ${action}: ${messageOf(cause)}.`;
    return new DreError(message, { kind: "delivery", hint: `${checkAccess} ${advice}`.trim(), cause });
  }
}
