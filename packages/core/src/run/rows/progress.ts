import type { Reporter, RowsProgress } from "../events.js";

const WINDOW_MS = 30_000;
const SAMPLE_MS = 250;

function durationText(seconds: number): string {
  return seconds < 120
    ? `${seconds}s`
    : seconds < 7200
      ? `${Math.round(seconds / 60)}m`
      : `${(seconds / 3600).toFixed(1)}h`;
}

export function progressText({
  output,
  done,
  total,
  failed,
  rate,
  rows_per_second: speed,
  seconds_left: left,
}: RowsProgress): string {
  const parts = [
    `${done}/${total} rows`,
    failed > 0 && `${failed} failed`,
    `${speed}/s`,
    rate && `rate ${rate}`,
    left !== null && `${durationText(left)} left`,
  ];
  return `${output}: ${parts.filter(Boolean).join(", ")}`;
}

/** Counts finished rows, with the speed measured over the last 30 seconds. */
export class RowProgress {
  private done = 0;
  private failed = 0;
  private readonly samples: { at: number; done: number }[];
  private lastEvent: number;

  constructor(
    private readonly facts: Pick<RowsProgress, "output" | "total" | "rate">,
    private readonly reporter: Pick<Reporter, "emit">,
    private readonly onEveryRow: ((progress: RowsProgress) => void) | undefined,
    private readonly clock = () => performance.now(),
  ) {
    this.lastEvent = clock();
    this.samples = [{ at: this.lastEvent, done: 0 }];
  }

  advance(hasFailed: boolean): void {
    const now = this.clock();
    this.done++;
    if (hasFailed) this.failed++;
    while (this.samples.length > 1 && now - this.samples[1]!.at >= WINDOW_MS) this.samples.shift();
    const oldest = this.samples[0]!;
    if (now - this.samples.at(-1)!.at >= SAMPLE_MS) this.samples.push({ at: now, done: this.done });
    const speed = ((this.done - oldest.done) * 1000) / Math.max(1, now - oldest.at);
    const secondsLeft = Math.ceil((this.facts.total - this.done) / speed);
    const { output, total, rate } = this.facts;
    const progress = {
      output,
      total,
      rate,
      done: this.done,
      failed: this.failed,
      rows_per_second: Number(speed.toPrecision(3)),
      seconds_left: secondsLeft,
    };
    this.onEveryRow?.(progress);
    if (now - this.lastEvent < WINDOW_MS) return;
    this.lastEvent = now;
    this.reporter.emit("info", progressText(progress), { event: "rows_progress", ...progress });
  }
}
