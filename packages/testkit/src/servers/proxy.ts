import { connect, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { LOOPBACK, listen } from "./process.js";

/** Stands between a client and a local server for the current test, and breaks the network on request. */
export class FaultProxy {
  /** The port that clients connect to, in place of the first target. */
  port = 0;
  /** How many times a client has connected to `port`. */
  connections = 0;
  private readonly listeners: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private uploaded = 0;
  private trigger: { readonly at: number; readonly fire: () => void } | undefined;
  private stalled = false;
  private stranded = new Set<Socket>();
  private bytesPerSecond = Infinity;
  private loseReply: (() => Promise<boolean>) | undefined;
  private cannedReply: string | undefined;

  /** With an `address` of its own, such as 127.0.0.2, it keeps the targets' port numbers, as FTP needs. */
  static async start(targets: number | readonly number[], address?: string): Promise<FaultProxy> {
    const proxy = new FaultProxy();
    onTestFinished(() => proxy.refuse());
    for (const [index, target] of [targets].flat().entries()) {
      const listener = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
        if (index === 0) proxy.connections++;
        proxy.join(client, connect({ host: LOOPBACK, port: target, allowHalfOpen: true, noDelay: true }));
      });
      proxy.listeners.push(listener);
      const port = await listen(listener, address ? target : 0, address);
      proxy.port ||= port;
    }
    return proxy;
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  /** Stops listening, so that connections are refused. */
  refuse(): void {
    for (const listener of this.listeners) listener.close();
    this.cut();
  }

  /** Drops every open connection. New ones work. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /** Keeps connections open, and passes nothing on. */
  stall(): void {
    this.stalled = true;
  }

  /** Stalls the connections that are open now, as a firewall that forgets them does. New ones work. */
  strand(): void {
    this.stranded = new Set(this.sockets);
  }

  /** Calls `fire` once clients have sent this many more bytes, before the last of them are passed on. */
  after(bytes: number, fire: () => void): void {
    this.trigger = { at: this.uploaded + bytes, fire };
  }

  limitUploads(bytesPerSecond: number): void {
    this.bytesPerSecond = bytesPerSecond;
  }

  /** Cuts the connections in place of the first reply that the server sends once `arrived` is true. */
  loseReplyOnce(arrived: () => Promise<boolean>): void {
    this.loseReply = arrived;
  }

  /** Answers the next connection's HTTP request itself, with 429 and `Retry-After`. */
  throttleOnce(seconds: number): void {
    this.cannedReply = `HTTP/1.1 429 Too Many Requests\r\nRetry-After: ${seconds}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n`;
  }

  private join(client: Socket, server: Socket): void {
    for (const socket of [client, server]) {
      this.sockets.add(socket);
      socket.on("error", () => {}).on("close", () => this.sockets.delete(socket));
    }
    const reply = this.cannedReply;
    this.cannedReply = undefined;
    if (reply) return void client.once("data", () => client.end(reply));
    this.forward(client, server, (chunk) => this.beforeUpload(chunk.length));
    this.forward(server, client, () => this.beforeReply());
  }

  private forward(from: Socket, to: Socket, before: (chunk: Buffer) => Promise<void>): void {
    const pump = async () => {
      for await (const chunk of from.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        await before(chunk);
        if (this.stalled || this.stranded.has(from)) return;
        await new Promise<void>((resolve, reject) => to.write(chunk, (error) => (error ? reject(error) : resolve())));
      }
      if (!this.stalled && !this.stranded.has(from)) to.end();
    };
    pump().catch(() => [from.destroy(), to.destroy()]);
  }

  private async beforeUpload(length: number): Promise<void> {
    this.uploaded += length;
    if (this.trigger && this.uploaded >= this.trigger.at) {
      const { fire } = this.trigger;
      this.trigger = undefined;
      fire();
    }
    if (this.bytesPerSecond < Infinity) await sleep((length / this.bytesPerSecond) * 1000);
  }

  private async beforeReply(): Promise<void> {
    if (!(await this.loseReply?.())) return;
    this.loseReply = undefined;
    this.cut();
  }
}
