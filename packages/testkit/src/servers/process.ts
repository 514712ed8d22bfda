import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const LOOPBACK = "127.0.0.1";
const START_TIMEOUT_MS = 60_000;

export interface LocalServer {
  readonly port: number;
  /** Ends the server and removes its files. */
  readonly stop: () => Promise<void>;
}

/** Listens on loopback, and returns the port. */
export async function listen(server: Server, port = 0, address = LOOPBACK): Promise<number> {
  await once(server.listen(port, address), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A folder for a server's files, which `startProcess` removes when the server stops. */
export function serverDir(): string {
  return realpathSync(mkdtempSync(join(tmpdir(), "dre-server-")));
}

export interface ServerCommand {
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly port: number;
  readonly dir: string;
  /** Who it runs as, for a server that refuses to run as root. */
  readonly account?: { readonly uid: number; readonly gid: number } | undefined;
  /** Default SIGKILL. */
  readonly stopSignal?: NodeJS.Signals;
  /** A further check, for a server that listens before it can serve. */
  readonly ready?: () => Promise<boolean>;
}

/** Starts a program and waits until it accepts connections. If it ends first, the error quotes its output. */
export async function startProcess(server: ServerCommand): Promise<LocalServer> {
  const { command, args, env, port, dir, account, stopSignal = "SIGKILL", ready } = server;
  const child = spawn(command, args, {
    ...account,
    cwd: dir,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => (output = (output + text).slice(-4000)));
  const kill = () => child.kill(stopSignal);
  process.once("exit", kill);
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await accepts(port)) || (ready && !(await ready()))) {
    if (child.exitCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`${command} did not start:\n${output}`);
    }
    await sleep(25);
  }
  return { port, stop };
}

function accepts(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK).on("error", () => resolve(false));
    socket.on("connect", () => resolve(Boolean(socket.destroy())));
  });
}
