const SHORT_RUN_MS = 200;
/** The most that V8 chooses by itself. */
const GROWTH_PERCENT = 300;

/**
 * V8 counts each batch's buffers against the room left in the heap, and DRE's heap is small, so a large result has it
 * collected thirty times a second. Cached code is valid only under the flags that it was made with, so the heap gets
 * more room once start-up is over, and until the process exits.
 */
export function collectLessOften(): void {
  setTimeout(() => {
    const { setFlagsFromString } = process.getBuiltinModule("node:v8");
    setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
    process.prependListener("exit", () => setFlagsFromString("--heap-growing-percent=0"));
  }, SHORT_RUN_MS).unref();
}
