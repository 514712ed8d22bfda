import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The program and its arguments. */
export type Command = readonly [string, ...string[]];

export const packageDir = fileURLToPath(new URL("..", import.meta.url));

/** Some `NODE_*` variables triple Node's start-up time, and `DRE_*` ones would change what a run does. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE|DRE)_/.test(name)));

export function dre(...args: string[]): Command {
  return [process.execPath, join(packageDir, "../cli/bin/dre.js"), ...args];
}

/** A script in `peers/`. */
export function peer(script: string, ...args: string[]): Command {
  return [process.execPath, join(packageDir, "peers", script), ...args];
}

/** Runs to the end, and returns the standard error. A failure throws. */
export function execute([program, ...args]: Command): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: "utf8", maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
  return stderr;
}

export function secondsOf(command: Command): number {
  const start = performance.now();
  execute(command);
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Runs the commands in turn, so that a busy moment hits them alike, and returns each one's median seconds. */
export function race<const Commands extends readonly Command[]>(rounds: number, ...commands: Commands) {
  const times = Array.from({ length: rounds }, () => commands.map(secondsOf));
  return commands.map((_, index) => median(times.map((round) => round[index]!))) as {
    [Index in keyof Commands]: number;
  };
}

/** The most memory that a Node process held, in MB. */
export function peakMegabytesOf([node, ...args]: Command): number {
  const report = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';
  const output = execute([node, "--import", `data:text/javascript,${report}`, ...args]);
  return Number(/^peak (\d+)$/m.exec(output)![1]) / 1024;
}
