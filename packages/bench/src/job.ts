import type { Shape } from "./shapes.js";

export interface Settings {
  /** An empty folder, removed when the job ends. */
  readonly dir: string;
  readonly shapes: readonly Shape[];
  readonly rows: number;
  /** How many times to run a process that takes about a second. */
  readonly rounds: number;
}

export interface Figure {
  readonly label: string;
  /** The measurements behind the value. */
  readonly detail: string;
  readonly value: number;
  readonly unit: "x" | " MB";
  readonly better: "lower" | "higher";
  readonly bar: number;
  readonly goal?: number | undefined;
}

/** Yields figures as it measures them, and a sentence for anything that it leaves out. */
export type Job = (settings: Settings) => AsyncIterable<Figure | string> | Iterable<Figure | string>;

type Times = readonly [ours: number, theirs: number];

const detailOf = (times: Times) => times.map((seconds) => `${seconds.toFixed(3)} s`).join(" / ");

/** Our time over the peer's. */
export function atMost(label: string, times: Times, bar: number, goal?: number): Figure {
  return { label, detail: detailOf(times), value: times[0] / times[1], unit: "x", better: "lower", bar, goal };
}

/** The peer's time over ours. */
export function fasterBy(label: string, times: Times, bar: number, goal?: number): Figure {
  return { label, detail: detailOf(times), value: times[1] / times[0], unit: "x", better: "higher", bar, goal };
}

/** Ten times the work may take this many times as long and still count as linear. */
export const LINEAR = 12;

/** One cost over another, such as a larger input's over a smaller one's. */
export function growth(label: string, costs: Times, unit: "s" | "MB", bar: number): Figure {
  const detail =
    unit === "s" ? detailOf(costs) : costs.map((size) => `${size.toFixed(size < 100 ? 1 : 0)} MB`).join(" / ");
  return { label, detail, value: costs[0] / costs[1], unit: "x", better: "lower", bar };
}
