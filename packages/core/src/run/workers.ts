import { setImmediate } from "node:timers/promises";

/** Works through the items, `concurrency` at a time, until `shouldStop`. Items start in order. */
export async function inParallel<T>(
  items: AsyncIterable<T> | Iterable<T>,
  concurrency: number,
  work: (item: T) => Promise<void>,
  shouldStop: () => boolean,
): Promise<void> {
  const queue = (async function* () {
    yield* items;
  })();
  let hasFailed = false;
  const worker = async () => {
    // Work that never waits for anything would otherwise keep signals and timers from being seen.
    for (await setImmediate(); !hasFailed && !shouldStop(); await setImmediate()) {
      const next = await queue.next();
      if (next.done) return;
      await work(next.value);
    }
  };
  const guarded = () =>
    worker().catch((error: unknown) => {
      hasFailed = true;
      throw error;
    });
  const results = await Promise.allSettled(Array.from({ length: concurrency }, guarded));
  await queue.return();
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}
