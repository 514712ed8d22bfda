import type { Masker } from "../config/secrets.js";
import type { Diagnostic } from "../errors/diagnostics.js";
import type { LogLevel } from "../plugin/host.js";
import type { DeliveryRecord, OutputResult, RunResults, TestResult } from "../records/run-results.js";

export interface RowsProgress {
  readonly output: string;
  readonly done: number;
  readonly total: number;
  readonly failed: number;
  /** As configured, such as `30/minute`. */
  readonly rate: string | null;
  readonly rows_per_second: number;
  readonly seconds_left: number | null;
}

type RunFacts = Pick<RunResults, "schedule" | "schedule_vars" | "scheduled_at" | "vars" | "timezone" | "params">;

export type EventBody =
  | { event: "log" }
  | {
      event: "diagnostic";
      severity: Diagnostic["severity"];
      code: string;
      file?: string | undefined;
      line?: number | undefined;
      hint?: string | undefined;
    }
  | { event: "project"; files: number }
  | { event: "target"; target: string; source: string }
  | ({ event: "run_start"; run_id: string; bindings: number } & RunFacts)
  | ({ event: "binding_start" } & RunFacts)
  | { event: "compiled"; query: string; path: string }
  | { event: "query"; query: string; connection: string; rows: number | null; duration_ms: number }
  | { event: "data_test"; test: TestResult }
  | { event: "output"; output: string; status: OutputResult["status"]; files: string[] }
  | { event: "preview"; output: string }
  | { event: "delivery"; output: string; key: string | null; delivery: DeliveryRecord }
  | ({ event: "rows_progress" } & RowsProgress)
  | ({ event: "binding_end" } & Pick<
      RunResults,
      "status" | "error_code" | "error_kind" | "duration_ms" | "tests" | "skipped_queries"
    >)
  | {
      event: "run_end";
      run_id: string;
      succeeded: number;
      failed: number;
      not_run: number;
      retry_command: string | null;
    }
  | ({ event: "test_summary" } & Record<TestResult["status"], number>);

export interface Subject {
  readonly report?: string | undefined;
  readonly set?: string | null | undefined;
  readonly binding?: string | undefined;
}

/** What a command says as it goes. Secrets are already masked. */
export type DreEvent = Readonly<{ ts: string; level: LogLevel | "error"; message: string } & Subject & EventBody>;

export type Listener = (event: DreEvent) => void;

export class Reporter {
  constructor(
    private readonly masker: Masker,
    private readonly listeners: readonly Listener[],
    private readonly subject: Subject = {},
  ) {}

  /** The same reporter, naming a Binding in each event, and perhaps writing its log too. */
  about(subject: Subject, ...listeners: Listener[]): Reporter {
    return new Reporter(this.masker, [...this.listeners, ...listeners], subject);
  }

  emit(level: DreEvent["level"], message: string, body: EventBody): void {
    const event = this.masker.maskDeep<DreEvent>({
      ts: new Date().toISOString(),
      level,
      ...body,
      message,
      ...this.subject,
    });
    for (const listener of this.listeners) listener(event);
  }

  readonly log = (level: LogLevel, message: string): void => this.emit(level, message, { event: "log" });

  diagnose({ severity, code, message, at, hint }: Diagnostic): void {
    this.emit(severity === "error" ? "error" : "warn", message, {
      event: "diagnostic",
      severity,
      code,
      file: at?.file,
      line: at?.line,
      hint,
    });
  }
}
