import { styleText } from "node:util";
import { type Diagnostic, type DreEvent, jsonLine, progressText, type RowsProgress, withPlace } from "@dre/core";
import { StatusLine } from "./status-line.js";
import { bindingLabel } from "./table.js";

export interface GlobalFlags {
  readonly logLevel: "quiet" | "info" | "debug";
  readonly verbose?: boolean;
  readonly quiet?: boolean;
  readonly logFormat: "text" | "json";
  readonly color: "auto" | "always" | "never";
}

type Style = "red" | "yellow" | "green" | "dim" | "bold";

const RANKS = { error: 0, warn: 1, info: 1, debug: 2 };
const LIMITS = { quiet: 0, info: 1, debug: 2 };
const HEADINGS: Partial<Record<DreEvent["event"], string>> = {
  target: "Target",
  compiled: "Compiled",
  rows_progress: "Progress",
  preview: "Preview",
  test_summary: "Tests",
  run_end: "Finished",
};

/** Data and file names may hold control characters, which must not drive the terminal. */
const printable = (text: string) => text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, "\ufffd");

/** Messages go to stderr. Listings, documents and JSON events go to stdout. */
export class Printer {
  private readonly limit: number;
  private readonly colored: boolean;
  private status: StatusLine | undefined;
  /** On a terminal each Binding's lines wait here, and print together when it ends. */
  private readonly waiting = new Map<string, string[]>();
  private hasSeveral = false;
  /** Set by a command whose stdout is a document, which events must not run into. */
  stdoutIsTaken = false;

  constructor(private readonly flags: GlobalFlags) {
    this.limit = LIMITS[flags.verbose ? "debug" : flags.quiet ? "quiet" : flags.logLevel];
    this.colored =
      flags.color === "always" || (flags.color === "auto" && process.stderr.isTTY === true && !process.env.NO_COLOR);
  }

  style(style: Style, text: string): string {
    return this.colored ? styleText(style, text, { validateStream: false }) : text;
  }

  out(text: string): void {
    process.stdout.write(text);
  }

  /** A line of the CLI's own. A `summary` shows even when quiet. */
  say(message: string, kind: "info" | "summary" = "info"): void {
    if (kind === "info" && this.limit === 0) return;
    if (this.flags.logFormat === "json")
      this.json({
        ts: new Date().toISOString(),
        level: "info",
        event: kind === "summary" ? "summary" : "log",
        message,
      });
    else this.write(message);
  }

  diagnostic({ severity, code, message, at, hint }: Diagnostic): void {
    const level = severity === "error" ? "error" : "warn";
    this.event({
      ts: new Date().toISOString(),
      level,
      event: "diagnostic",
      severity,
      code,
      message,
      file: at?.file,
      line: at?.line,
      hint,
    });
  }

  readonly event = (event: DreEvent): void => {
    const isSummary = event.event === "run_end" || event.event === "test_summary";
    const isShown = isSummary || RANKS[event.level] <= this.limit;
    if (this.flags.logFormat === "json") {
      // A program that reads events gets the ones that a person would need -v for.
      if (isShown || (this.limit > 0 && event.event !== "log")) this.json(event);
      return;
    }
    const label = bindingLabel(event);
    this.track(event, label);
    if (isShown && !(this.status && (event.event === "rows_progress" || event.event === "binding_start"))) {
      const text = this.textOf(event, label);
      if (this.waiting.size > 1 && this.waiting.has(label)) this.waiting.get(label)!.push(text);
      else this.write([...(this.waiting.get(label)?.splice(0) ?? []), text].join("\n"));
    }
    if (event.event !== "binding_end") return;
    for (const text of this.waiting.get(label) ?? []) this.write(text);
    this.waiting.delete(label);
  };

  readonly progress = (progress: RowsProgress & Parameters<typeof bindingLabel>[0]): void => {
    this.status?.rows(bindingLabel(progress), progressText(progress), progress.done, progress.total);
  };

  private track(event: DreEvent, label: string): void {
    if (event.event === "run_start") {
      this.hasSeveral = event.bindings > 1;
      if (process.stderr.isTTY && this.limit > 0) this.status = new StatusLine(event.bindings);
    } else if (event.event === "binding_start" && this.status) {
      this.status.start(label);
      this.waiting.set(label, []);
    } else if (event.event === "binding_end") this.status?.end(label);
  }

  private textOf(event: DreEvent, label: string): string {
    const message = printable(event.message);
    if (event.event === "diagnostic") {
      const { severity, code, file, line, hint } = event;
      const text = withPlace({ message, at: file === undefined ? undefined : { file: printable(file), line } });
      const owner = this.hasSeveral && label ? ` (${label})` : "";
      return `${this.style(severity === "error" ? "red" : "yellow", `${severity}[${code}]`)}: ${text}${owner}${hint ? `\n  ${this.style("dim", `hint: ${printable(hint)}`)}` : ""}`;
    }
    if (event.event === "binding_end") return this.style(event.level === "error" ? "red" : "green", message);
    const heading = HEADINGS[event.event];
    const retry =
      event.event === "run_end" && event.retry_command ? `\nTo finish the deliveries: ${event.retry_command}` : "";
    const isInside = label !== "" && event.event !== "binding_start";
    const text = `${heading ? `${this.style("bold", heading)} ` : ""}${message}${retry}`;
    const line =
      event.level === "warn" && event.event !== "data_test" ? `${this.style("yellow", "warning")}: ${text}` : text;
    const prefix = isInside ? `  ${this.hasSeveral && event.event !== "data_test" ? `[${label}] ` : ""}` : "";
    return event.level === "debug" ? this.style("dim", prefix + line) : prefix + line;
  }

  private json(event: object): void {
    (this.stdoutIsTaken ? process.stderr : process.stdout).write(jsonLine(event));
  }

  private write(text: string): void {
    this.status?.clear();
    process.stderr.write(`${text}\n`);
  }

  close(): void {
    this.status?.close();
  }
}
