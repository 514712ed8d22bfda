// The CLI owns its process, so it may tune V8, which the library must not. Node's cached code is valid only under the
// default flags, so a small run changes none, and each change is undone before the CLI saves its own cache.
import { setFlagsFromString } from "node:v8";
import type { DreEvent } from "@dre/core";

const SHORT_RUN_MS = 200;
/** Beyond the most, loading lasts long enough for the optimiser's work to pay. */
const LARGE_PROJECT_FILES = { least: 600, most: 12_000 };
/** The others spend their time on a few hot functions, such as a schedule's calendar. */
const LOAD_BOUND_COMMANDS = /^(run|validate|compile)$/;

/** Returns the way back, which is taken on exit at the latest. */
function setFlags(flags: string, defaults: string): () => void {
  setFlagsFromString(flags);
  const restore = () => setFlagsFromString(defaults);
  process.prependListener("exit", restore);
  return restore;
}

/**
 * V8 counts each batch's buffers against the room left in the heap, and DRE's heap is small, so a large result would
 * have it collected thirty times a second. Fourfold is the most room that V8 chooses by itself.
 * It also doubles the young generation in any run that lasts, for 30 MB and no gain, since batches and rows die young.
 */
export function tuneForLongRun(): void {
  const tune = () =>
    setFlags(
      "--heap-growing-percent=300 --semi-space-growth-factor=1",
      "--heap-growing-percent=0 --semi-space-growth-factor=2",
    );
  setTimeout(tune, SHORT_RUN_MS).unref();
}

let endLoading: (() => void) | undefined;

/**
 * A large project makes hundreds of functions hot at once, and Node 20 optimises them on four threads, which crowd
 * out the one that does the work. So it is told to optimise less until rows begin to flow.
 */
export function followProjectSize(command: string, event: DreEvent): void {
  if (event.event === "run_start") endLoading?.();
  if (event.event !== "project" || !LOAD_BOUND_COMMANDS.test(command) || !process.versions.v8.startsWith("11.")) return;
  if (event.files < LARGE_PROJECT_FILES.least || event.files > LARGE_PROJECT_FILES.most) return;
  endLoading = setFlags(
    "--no-turbo-inlining --interrupt-budget=200000 --semi-space-growth-factor=16",
    "--turbo-inlining --interrupt-budget=67584 --semi-space-growth-factor=2",
  );
}
