import { once } from "node:events";
import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { TLSSocket } from "node:tls";
import {
  asUnconfirmed,
  CLEANUP_TIMEOUT_MS,
  type DeliveryFile,
  DreError,
  type FileSystem,
  type Host,
  isDreError,
  isTemporaryName,
  lostReplyFor,
  messageOf,
  ReusedConnection,
  sameBytes,
} from "@dre/core/plugin";
import type { Client } from "basic-ftp";
import { FtpSession, isFinalRefusal } from "./session.js";
import type { FtpSettings } from "./settings.js";

const checkAccess = "Check the path, the account's permissions there, and the server's free space.";

type Step<T> = (client: Client, absolute: (path: string) => string) => Promise<T>;

/** Resolves to false when the server refuses for good. */
const allowed = (command: Promise<unknown>) =>
  command.then(
    () => true,
    (error: unknown) => (isFinalRefusal(error) ? false : Promise.reject(error)),
  );

/** An empty file would end the data connection before its TLS handshake does, which servers take for a failure. */
async function dataHandshake({ ftp: { dataSocket } }: Client): Promise<void> {
  if (dataSocket instanceof TLSSocket && !dataSocket.getFinished()) await once(dataSocket, "secureConnect");
}

export class FtpFileSystem implements FileSystem {
  private readonly connection: ReusedConnection<FtpSession>;

  constructor(
    private readonly settings: FtpSettings,
    private readonly host: Host,
  ) {
    this.connection = new ReusedConnection((signal) => FtpSession.open(settings, signal));
  }

  makeFolders(path: string): Promise<void> {
    return this.step(`create the folder ${path}`, async (client, absolute) => {
      const make = async (folder: string): Promise<void> => {
        if (folder === "/" || (await allowed(client.cd(folder)))) return;
        await make(posix.dirname(folder));
        // It may have been made meanwhile, or be one that this account can write to but not enter.
        await allowed(client.send(`MKD ${folder}`));
      };
      if (path !== ".") await make(absolute(path));
    });
  }

  async upload(localPath: string, path: string, replace: boolean, created: () => void): Promise<boolean> {
    if (!replace && (await this.sizeOf(path)) !== undefined) return false;
    let [length, sentAll] = [0, false];
    // basic-ftp starts to read only once the server has opened the file.
    async function* content(client: Client) {
      created();
      await dataHandshake(client);
      for await (const chunk of createReadStream(localPath, { highWaterMark: 256 * 1024 })) {
        length += (chunk as Buffer).length;
        yield chunk;
      }
      sentAll = true;
    }
    await this.step(`write ${path}`, (client, absolute) =>
      client.uploadFrom(Readable.from(content(client), { objectMode: false }), absolute(path)),
    ).catch((error: DreError) => {
      const replyLost = sentAll && error.details.kind !== "delivery";
      throw replyLost ? lostReplyFor(path, error) : error;
    });
    if (isTemporaryName(path)) await this.checkWhole(path, length);
    return true;
  }

  /** FTP has no rename that spares an existing file, so this looks first. */
  async rename(from: string, to: string, replace: boolean): Promise<boolean> {
    if (!replace && (await this.sizeOf(to)) !== undefined) return false;
    const action = `rename ${from} to ${to}`;
    const advice = "If the server forbids renames, set `atomic: false`.";
    await this.step(action, (client, absolute) => client.send(`RNFR ${absolute(from)}`), advice);
    return this.step(action, (client, absolute) => client.send(`RNTO ${absolute(to)}`), advice).then(
      () => true,
      async (error: DreError) => {
        if (error.details.kind !== "delivery") throw lostReplyFor(to, error);
        // Servers on Windows refuse to replace a file.
        if (isFinalRefusal(error.cause) && (await this.sizeOf(to)) !== undefined) return false;
        throw error;
      },
    );
  }

  async remove(path: string): Promise<void> {
    const signal = AbortSignal.timeout(CLEANUP_TIMEOUT_MS);
    const session = await this.connection.get(signal);
    await session.run(signal, (client) => client.remove(posix.resolve(session.home, path)));
  }

  async holds(path: string, file: DeliveryFile): Promise<boolean> {
    if ((await this.sizeOf(path)) !== file.size) return false;
    const download = (onData: (chunk: Buffer) => void) =>
      this.step(`read ${path}, which an earlier try may have left`, (client, absolute) => {
        const sink = new PassThrough().on("data", onData);
        return client.downloadTo(sink, absolute(path));
      });
    return sameBytes(file, download).catch((error: DreError) => Promise.reject(asUnconfirmed(error)));
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  /** A server takes a data connection that a firewall closed early for the end of the file, and reports success. */
  private async checkWhole(path: string, length: number): Promise<void> {
    const stored = await this.step(`measure ${path}`, (client, absolute) =>
      client.size(absolute(path)).catch((error: unknown) => (isFinalRefusal(error) ? length : Promise.reject(error))),
    );
    if (stored >= length) return;
    const message = `The FTP server ${this.settings.host} stored only ${stored} of ${length} bytes.`;
    throw new DreError(message, { kind: "delivery", retryable: true, hint: checkAccess });
  }

  /** Undefined when the name is free. 550 to SIZE may mean "forbidden" too, so only a listing settles that. */
  private sizeOf(path: string): Promise<number | undefined> {
    const step: Step<number | undefined> = (client, absolute) =>
      client.size(absolute(path)).catch(async (error: unknown) => {
        if (!isFinalRefusal(error)) throw error;
        await client.cd(posix.dirname(absolute(path)));
        return (await client.list()).find(({ name, isDirectory }) => name === posix.basename(path) && !isDirectory)
          ?.size;
      });
    return this.step(`say whether ${path} exists`, step, "`if_exists` needs the right to list the folder.");
  }

  private async step<T>(action: string, step: Step<T>, advice = ""): Promise<T> {
    const session = await this.connection.get(this.host.signal);
    const absolute = (path: string) => {
      if (!/[\r\n\0]/.test(path)) return posix.resolve(session.home, path);
      const hint = "Remove it from the path, for example with the `trim` filter.";
      throw new DreError("An FTP path cannot hold a line break.", { kind: "delivery", hint });
    };
    try {
      return await session.run(this.host.signal, (client) => step(client, absolute));
    } catch (cause) {
      if (isDreError(cause)) throw cause;
      throw new DreError(`The FTP server ${this.settings.host} refused to ${action}: ${messageOf(cause)}`, {
        kind: "delivery",
        retryable: !isFinalRefusal(cause),
        hint: `${checkAccess} ${advice}`.trim(),
        cause,
      });
    }
  }
}
