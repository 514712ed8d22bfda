import { type Diagnostic, describeCode } from "@dre/core";

export const EXIT = {
  success: 0,
  failed: 1,
  cannotStart: 2,
  timedOut: 124,
  interrupted: 130,
  terminated: 143,
} as const;

/** After a stop, plugins get 8 seconds. This ends whatever is left. */
const LAST_MOMENT_MS = 9500;

/** True for a mistake in the command itself, as opposed to a problem found in the project. */
export function isUsageProblem({ code, at }: Diagnostic): boolean {
  return at === undefined && (describeCode(code)?.kind === "usage" || /^invalid-(timezone|target-path)$/.test(code));
}

/** A plugin's SDK may leave a socket or a timer open, which must not keep the process alive. */
export async function exitOnceFlushed(): Promise<never> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))),
  );
  return process.exit();
}

interface Interruption {
  readonly signal: AbortSignal;
  /** Set once a signal has arrived. */
  exitCode: number | undefined;
}

/** The first signal cancels the work; a second Ctrl-C exits at once. */
export function listenForSignals(): Interruption {
  const controller = new AbortController();
  const interruption: Interruption = { signal: controller.signal, exitCode: undefined };
  const stop = (name: NodeJS.Signals) => {
    const code = name === "SIGINT" ? EXIT.interrupted : EXIT.terminated;
    if (interruption.exitCode !== undefined && name === "SIGINT") process.exit(code);
    interruption.exitCode ??= code;
    setTimeout(() => process.exit(code), LAST_MOMENT_MS);
    controller.abort();
  };
  for (const name of process.platform === "win32"
    ? (["SIGINT", "SIGBREAK", "SIGHUP"] as const)
    : (["SIGINT", "SIGTERM"] as const))
    process.on(name, stop);
  return interruption;
}
