import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { testHost } from "../../testkit/src/host.js";
import { DreError, retrying } from "../src/plugin/index.js";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async () => {}) }));

/** The waits that are asked for before the tries run out. */
async function waitsUnder(policy, details = {}) {
  sleep.mockClear();
  const busy = new DreError("Busy.", { retryable: true, ...details });
  await expect(retrying(() => Promise.reject(busy), { retries: 3, ...policy }, testHost())).rejects.toBe(busy);
  return sleep.mock.calls.map(([milliseconds]) => milliseconds);
}

test("the waits are about 1s, 4s and 16s", async () => {
  const usual = [1000, 4000, 16_000];
  expect((await waitsUnder({})).map((wait, index) => Math.round(wait / usual[index]))).toEqual([1, 1, 1]);
});

test.each([
  [{ retry_wait: 100 }, {}, [100, 200, 400]],
  [{ retry_wait: 100, max_retry_wait: 150 }, {}, [100, 150, 150]],
  [{ retry_wait: 100 }, { retryAfterMs: 7 }, [7, 7, 7]],
  [{ retries: 1 }, { retryAfterMs: 3_600_000 }, [600_000]],
  [{ retries: 0 }, {}, []],
  [{}, { unconfirmed: true }, []],
])("under %j, a failure with %j waits %j", async (policy, details, waits) => {
  expect(await waitsUnder(policy, details)).toEqual(waits);
});
