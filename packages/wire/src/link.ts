import type { Duplex } from "node:stream";
import { dataViewOf, socketError } from "@dre/core/plugin";

/** The server is made to wait once this much has arrived that nobody has asked for. */
const READ_AHEAD_BYTES = 2 << 20;
const FIRST_CAPACITY = 16 << 10;

/** The bytes of one connection, pulled by the reader. What is not yet read lies in `bytes` from `at` to `end`. */
export class Link {
  bytes = Buffer.allocUnsafeSlow(FIRST_CAPACITY);
  view = dataViewOf(this.bytes);
  at = 0;
  end = 0;
  /** Told of each wait for the server. What it returns is called when the wait is over. */
  onWait: (() => () => void) | undefined;
  private readonly chunks: Buffer[] = [];
  private queued = 0;
  private failure: Error | undefined;
  private wake: (() => void) | undefined;

  constructor(private readonly stream: Duplex) {
    const hungUp = () => this.stop(socketError("ECONNRESET", "the server closed it"));
    stream
      .on("error", (error) => this.stop(error))
      .on("end", hungUp)
      .on("close", hungUp);
    stream.on("data", this.receive).resume();
    if (stream.destroyed || stream.readableEnded) hungUp();
  }

  get isOpen(): boolean {
    return this.failure === undefined;
  }

  get isSending(): boolean {
    return this.stream.writableLength > 0;
  }

  send(...messages: readonly Uint8Array[]): void {
    if (this.failure) throw this.failure;
    this.stream.write(Buffer.concat(messages));
  }

  /** Drops what has been read, so positions in `bytes` change. */
  compact(): void {
    this.bytes.copyWithin(0, this.at, this.end);
    this.end -= this.at;
    this.at = 0;
  }

  /** Moves `end` on by at least a byte. Positions stay valid, though `bytes` and `view` may be replaced. */
  async more(): Promise<void> {
    if (this.chunks.length === 0 && !this.failure) {
      const over = this.onWait?.();
      await new Promise<void>((resolve) => (this.wake = resolve));
      over?.();
    }
    const chunk = this.chunks.shift();
    if (!chunk) throw this.failure!;
    if (this.end + chunk.length > this.bytes.length) this.grow(this.end + chunk.length);
    this.bytes.set(chunk, this.end);
    this.end += chunk.length;
    this.queued -= chunk.length;
    if (this.queued < READ_AHEAD_BYTES / 2) this.stream.resume();
  }

  /** Waits until `count` bytes lie ready at `at`. */
  async need(count: number): Promise<void> {
    if (this.end - this.at < count) this.compact();
    while (this.end - this.at < count) await this.more();
  }

  /** Gives the stream back, with the unread bytes, for TLS or a driver to take over. */
  release(): Duplex {
    this.stream.off("data", this.receive).pause();
    const unread = Buffer.concat([this.bytes.subarray(this.at, this.end), ...this.chunks]);
    if (unread.length > 0) this.stream.unshift(unread);
    return this.stream;
  }

  /** Fails the reader at once, whatever has arrived. */
  fail(reason: Error): void {
    this.chunks.length = 0;
    this.failure = undefined;
    this.stop(reason);
  }

  close(farewell?: Uint8Array): void {
    if (farewell && this.isOpen) this.stream.write(farewell);
    this.stop(socketError("ECONNRESET", "it was closed"));
    this.stream.destroy();
  }

  private readonly receive = (chunk: Buffer): void => {
    if (this.failure) return void this.stream.pause();
    this.chunks.push(chunk);
    this.queued += chunk.length;
    if (this.queued > READ_AHEAD_BYTES) this.stream.pause();
    this.wake?.();
  };

  /** What has arrived stays readable, since a server's last words say why it hung up. */
  private stop(reason: Error): void {
    this.failure ??= reason;
    this.wake?.();
  }

  private grow(size: number): void {
    const larger = Buffer.allocUnsafeSlow(size * 2);
    this.bytes.copy(larger, 0, 0, this.end);
    this.bytes = larger;
    this.view = dataViewOf(larger);
  }
}
