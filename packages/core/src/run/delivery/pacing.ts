import { setTimeout as sleep } from "node:timers/promises";
import { RATE } from "../../project/schemas/output.js";

const UNIT_MS: Record<string, number> = { second: 1000, minute: 60_000, hour: 3_600_000 };

/** Spaces turns evenly at a rate such as `30/minute`, letting up to `burst` go back to back. */
export class Pacer {
  private readonly interval: number;
  /** When the next turn would come if none had been saved up. */
  private next = Number.NEGATIVE_INFINITY;

  constructor(
    rate: string,
    private readonly burst: number,
  ) {
    const [, count, unit = ""] = RATE.exec(rate)!;
    this.interval = UNIT_MS[unit]! / Number(count);
  }

  /** Books a turn, and says how long after `now` it comes. */
  book(now: number): number {
    this.next = Math.max(this.next, now) + this.interval;
    return Math.max(0, this.next - this.burst * this.interval - now);
  }

  async wait(signal: AbortSignal): Promise<void> {
    const delay = this.book(performance.now());
    if (delay > 0) await sleep(delay, undefined, { signal });
  }
}
