import { countSetting, durationSetting, type Inputs, type Setting } from "../config/inputs.js";
import { failure } from "../errors/diagnostics.js";
import { httpTimeoutSetting } from "../project/load.js";
import type { Project } from "../project/model.js";
import { RATE, RATE_RULE } from "../project/schemas/output.js";
import type { SelectOptions } from "../project/selection.js";
import { shardOf } from "../project/selection.js";
import type { RowsProgress, Subject } from "./events.js";

/** What `dre run` takes, beside the options of every command. */
export interface RunRequest extends SelectOptions {
  /** Replaces the file name in the first output's destination paths. */
  readonly outputName?: string | undefined;
  /** Replaces the whole of those paths. */
  readonly outputPath?: string | undefined;
  /** Writes `compiled/` and stops. */
  readonly dryRun?: boolean | undefined;
  /** Caps each query at this many rows, and delivers nothing. */
  readonly preview?: number | undefined;
  /** False runs everything and sends nothing. */
  readonly deliver?: boolean | undefined;
  /** Saves rows, outputs and results under this folder, outside the run history. Delivers nothing. */
  readonly outputJson?: string | undefined;
  /** Builds the outputs from such a folder, with no connection. Delivers nothing. */
  readonly fromResults?: string | undefined;
  readonly acceptSchemaChange?: boolean | undefined;
  /** `skip` leaves data tests out. `only` runs the queries and their tests, and makes no output. */
  readonly tests?: "skip" | "only" | undefined;
  /** Seconds, or text such as `15m`. */
  readonly timeout?: string | number | undefined;
  readonly threads?: string | number | undefined;
  readonly keepRuns?: string | number | undefined;
  /** Records every delivery for `release` instead of sending it. */
  readonly hold?: boolean | undefined;
  /** Sends every email to this address alone, and nothing anywhere else. */
  readonly redirectTo?: string | undefined;
  /** A run id, or `last`: finishes that run's deliveries. */
  readonly retryFailed?: string | undefined;
  /** With `retryFailed`: also sends what may already have arrived. */
  readonly includeUnconfirmed?: boolean | undefined;
  readonly rowConcurrency?: string | number | undefined;
  /** Replaces every destination's `rate`. */
  readonly rate?: string | undefined;
  readonly onlyKeys?: readonly string[] | undefined;
  readonly limitRows?: number | undefined;
  /** With `preview`: events show row values as they are. */
  readonly unmask?: boolean | undefined;
  /** With `schedule`: runs only if it fired within this duration (`true` is an hour). Implies `once`. */
  readonly ifDue?: string | boolean | undefined;
  /** With `schedule`: repeating a firing does only what is still missing. */
  readonly once?: boolean | undefined;
  /** `I/N`: the I-th of N parts of the selection, counted from 0. */
  readonly shard?: string | undefined;
  /** Called as each row of a per-row output ends, far more often than the `rows_progress` event. */
  readonly onProgress?: ((progress: RowsProgress & Subject) => void) | undefined;
}

export interface RunSettings {
  readonly timeout: Setting<number | null>;
  readonly keepRuns: Setting<number>;
  readonly threads: Setting<number | null>;
  readonly rowConcurrency: Setting<number | null>;
  readonly httpTimeout: Setting<number>;
}

export function keepRunsSetting(
  { env }: Inputs,
  declared: string | number | undefined,
  given: RunRequest["keepRuns"],
): Setting<number> {
  return countSetting(
    "keep_runs",
    { "--keep-runs": given, DRE_KEEP_RUNS: env.DRE_KEEP_RUNS, "flags.keep_runs": declared },
    1,
  );
}

export function resolveRunSettings(project: Project, request: RunRequest): RunSettings {
  const { inputs, yaml, settings } = project;
  const { env } = inputs;
  const declaredTimeout = yaml.get("flags")?.get("run_timeout")?.text;
  return {
    timeout: durationSetting("run_timeout", {
      "--timeout": request.timeout,
      DRE_RUN_TIMEOUT: env.DRE_RUN_TIMEOUT,
      "flags.run_timeout": declaredTimeout,
    }),
    keepRuns: keepRunsSetting(inputs, settings.flags?.keep_runs, request.keepRuns),
    threads: countSetting("threads", { "--threads": request.threads, DRE_THREADS: env.DRE_THREADS }, null),
    rowConcurrency: countSetting(
      "row_concurrency",
      { "--row-concurrency": request.rowConcurrency, DRE_ROW_CONCURRENCY: env.DRE_ROW_CONCURRENCY },
      null,
    ),
    httpTimeout: httpTimeoutSetting(inputs, settings.flags?.http_timeout),
  };
}

/** Why this run sends nothing on purpose, or null when it delivers. */
export function whyNotDelivering({
  preview,
  deliver,
  outputJson,
  fromResults,
  dryRun,
  tests,
}: RunRequest): string | null {
  if (preview !== undefined) return "A preview delivers nothing.";
  if (fromResults !== undefined) return "A run from saved results delivers nothing.";
  return deliver === false || outputJson !== undefined || dryRun || tests === "only"
    ? "Delivery is switched off for this run."
    : null;
}

function parseShard(shard: string): [index: number, count: number] {
  const [index = Number.NaN, count = Number.NaN] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [];
  if (index < count) return [index, count];
  throw failure("invalid-usage", `--shard must be I/N with I from 0 to N-1, such as 0/4, not "${shard}".`);
}

export function isInShard({ shard }: RunRequest, report: string, binding: string): boolean {
  if (shard === undefined) return true;
  const [index, count] = parseShard(shard);
  return shardOf(report, binding, count) === index;
}

export function checkRate(rate: string | undefined): void {
  if (rate !== undefined && !(Number(RATE.exec(rate)?.[1]) > 0)) throw failure("invalid-usage", `--rate ${RATE_RULE}.`);
}

export function checkRequest(request: RunRequest): void {
  const {
    retryFailed,
    once,
    ifDue,
    schedule,
    redirectTo,
    preview,
    unmask,
    includeUnconfirmed,
    outputName,
    outputPath,
    limitRows,
  } = request;
  const isRetry = retryFailed !== undefined;
  const remembers = Boolean(once || ifDue);
  const isTrial = whyNotDelivering(request) !== null || redirectTo !== undefined;
  const isPart = request.onlyKeys !== undefined || limitRows !== undefined;
  const rules: [broken: boolean | undefined, message: string][] = [
    [remembers && schedule === undefined, "--once and --if-due need --schedule."],
    [
      (isRetry || once) && isTrial,
      "--retry-failed and --once finish real deliveries, so they cannot be combined with a flag that stops or redirects delivery.",
    ],
    [
      remembers && (isRetry || isPart),
      "--once and --if-due cover a whole firing, so they cannot be combined with --retry-failed, --only-keys or --limit-rows.",
    ],
    [
      isRetry && (isPart || outputName !== undefined || outputPath !== undefined),
      "A retry uses the first run's rows and paths.",
    ],
    [includeUnconfirmed && !isRetry && !remembers, "--include-unconfirmed needs --retry-failed."],
    // An unset shell variable must not turn a test send into a real one.
    [redirectTo !== undefined && !/^[^\s@,;]+@[^\s@,;]+$/.test(redirectTo), "--redirect-to takes one email address."],
    [unmask && preview === undefined, "--unmask needs --preview."],
    [outputName !== undefined && outputPath !== undefined, "Give --output-name or --output-path, not both."],
    [
      outputName !== undefined && /^\.{0,2}$|[/\\]/.test(outputName),
      "--output-name must be a file name. For a path, use --output-path.",
    ],
    [
      [preview, limitRows].some((count) => count !== undefined && !(Number.isInteger(count) && count >= 1)),
      "--preview and --limit-rows take a whole number of at least 1.",
    ],
  ];
  const [, message] = rules.find(([broken]) => broken) ?? [];
  if (message) throw failure("invalid-usage", message);
  checkRate(request.rate);
  if (request.shard !== undefined) parseShard(request.shard);
}
