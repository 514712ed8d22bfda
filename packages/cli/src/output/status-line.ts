const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[2K";

function bar(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / Math.max(1, total));
  return `[${"#".repeat(filled)}${"-".repeat(BAR_WIDTH - filled)}]`;
}

/** On a terminal: one line that shows the Bindings in progress, redrawn below whatever else is printed. */
export class StatusLine {
  private readonly running = new Map<string, { detail: string; done?: number; total?: number }>();
  private readonly startedAt = Date.now();
  private readonly timer: NodeJS.Timeout;
  private done = 0;
  private isDrawn = false;

  constructor(private readonly total: number) {
    this.timer = setInterval(() => this.draw(), REDRAW_MS).unref();
  }

  start(label: string): void {
    this.running.set(label, { detail: label });
  }

  rows(label: string, detail: string, done: number, total: number): void {
    this.running.set(label, { detail: `${label} ${detail}`, done, total });
  }

  end(label: string): void {
    this.running.delete(label);
    this.done++;
  }

  clear(): void {
    if (this.isDrawn) process.stderr.write(CLEAR_LINE);
    this.isDrawn = false;
  }

  private draw(): void {
    const states = [...this.running.values()];
    if (states.length === 0) return;
    const { done = this.done, total = this.total } = states.length === 1 ? states[0]! : {};
    const text = `${bar(done, total)} ${this.done}/${this.total} ${Math.floor((Date.now() - this.startedAt) / 1000)}s  ${states.map(({ detail }) => detail).join(", ")}`;
    process.stderr.write(CLEAR_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.isDrawn = true;
  }

  close(): void {
    clearInterval(this.timer);
    this.clear();
  }
}
