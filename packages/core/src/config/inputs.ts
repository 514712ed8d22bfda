// What a command was asked, from its options, the environment and dre_project.yml, in that order of precedence.
import { join, resolve } from "node:path";
import { parseDate, parseTimestamp } from "../data/temporal.js";
import { failure } from "../errors/diagnostics.js";
import { parseDuration } from "../plugin/duration.js";
import { type Env, isInside, resolveFrom } from "./files.js";
import { isTimezone, TIMEZONE_RULE } from "./timezones.js";
import { parseYaml, YamlNode } from "./yaml.js";

export interface InputOptions {
  /** The folder with `dre_project.yml`. Default: the current folder. */
  readonly projectDir?: string | undefined;
  readonly profilesDir?: string | undefined;
  /** The environment name, which forces that entry on every profile. */
  readonly target?: string | undefined;
  readonly targetPath?: string | undefined;
  /** Each value is read as YAML, as `--var` reads it. */
  readonly vars?: Readonly<Record<string, string>> | undefined;
  readonly timezone?: string | undefined;
  /** Default: `process.env`. */
  readonly env?: Env | undefined;
}

export interface Instant {
  readonly seconds: number;
  readonly nanos: number;
}

export interface Setting<T> {
  readonly name: string;
  readonly value: T;
  /** A flag, a variable, a project key, or `default`. */
  readonly source: string;
}

type Given = string | number | undefined;

/** The first of several sources that has a value. An empty one counts as unset. */
function settingFrom<T>(
  name: string,
  sources: Record<string, Given>,
  fallback: T,
  parse: (text: string) => T | undefined,
  rule = "",
): Setting<T> {
  const [source, given] = Object.entries(sources).find(([, value]) => value !== undefined && value !== "") ?? [];
  if (source === undefined) return { name, value: fallback, source: "default" };
  const value = parse(String(given));
  if (value === undefined)
    throw failure(name === "timezone" ? "invalid-timezone" : "invalid-usage", `${source} ${rule}, not "${given}".`);
  return { name, value, source };
}

const asIs = (text: string) => text;

export function countSetting<T>(name: string, sources: Record<string, Given>, fallback: T): Setting<number | T> {
  const parse = (text: string) => (/^\d+$/.test(text) && Number(text) >= 1 ? Number(text) : undefined);
  return settingFrom<number | T>(name, sources, fallback, parse, "must be a whole number of at least 1");
}

export function durationSetting(name: string, sources: Record<string, Given>): Setting<number | null> {
  return settingFrom<number | null>(name, sources, null, parseDuration, "must be a duration such as 90s, 15m or 2h");
}

/** RFC 3339: the offset is required. */
export function parseInstant(text: string): Instant | undefined {
  const time = parseTimestamp(text);
  return time?.offset === undefined ? undefined : { seconds: time.seconds - time.offset, nanos: time.nanos };
}

export function instantText({ seconds, nanos }: Instant): string {
  const fraction = String(nanos)
    .padStart(9, "0")
    .replace(/(000)+$/, "");
  return `${new Date(seconds * 1000).toISOString().slice(0, 19)}${fraction && "."}${fraction}Z`;
}

function instantAt(milliseconds: number): Instant {
  return { seconds: Math.floor(milliseconds / 1000), nanos: (milliseconds % 1000) * 1e6 };
}

/** A value that is not YAML stays text, and so does one that YAML would cut at a `#` or split at a colon. */
function parseVar(text: string): YamlNode {
  let value: YamlNode["value"] = text;
  try {
    const node = parseYaml(text, "--var");
    const isWhole =
      /^\s*["'[{]/.test(text) || (!node.isMap && !node.isList && text !== "" && node.source === text.trim());
    if (isWhole) value = node.value;
  } catch {
    // It stays text.
  }
  return Object.assign(new YamlNode("--var", undefined, value), { source: text });
}

export function parseVars(vars: Readonly<Record<string, string>>): Map<string, YamlNode> {
  return new Map(Object.entries(vars).map(([name, text]) => [name, parseVar(text)]));
}

export interface Inputs {
  readonly root: string;
  readonly env: Env;
  readonly options: InputOptions;
  /** Null when neither the flag nor the variable forces one. */
  readonly target: Setting<string | null>;
  readonly timezone: Setting<string | null>;
  readonly vars: ReadonlyMap<string, YamlNode>;
  readonly now: Instant;
  readonly scheduledAt: Instant | null;
  /** Days since 1970, when `DRE_RUN_DATE` fixes it. */
  readonly runDate: number | null;
}

export function resolveInputs(options: InputOptions): Inputs {
  const env = options.env ?? process.env;
  const runAt = { DRE_RUN_AT: env.DRE_RUN_AT };
  const scheduledAt = settingFrom<Instant | null>(
    "run_at",
    runAt,
    null,
    parseInstant,
    "must be an instant such as 2029-01-06T03:30:00Z",
  ).value;
  const zones = { "--timezone": options.timezone, DRE_TIMEZONE: env.DRE_TIMEZONE };
  return {
    root: resolve(options.projectDir ?? "."),
    env,
    options,
    target: settingFrom<string | null>(
      "target",
      { "--target": options.target, DRE_TARGET: env.DRE_TARGET },
      null,
      asIs,
    ),
    timezone: settingFrom<string | null>(
      "timezone",
      zones,
      null,
      (name) => (isTimezone(name) ? name : undefined),
      TIMEZONE_RULE,
    ),
    vars: parseVars(options.vars ?? {}),
    now: scheduledAt ?? instantAt(Date.now()),
    scheduledAt,
    runDate: settingFrom<number | null>(
      "run_date",
      { DRE_RUN_DATE: env.DRE_RUN_DATE },
      null,
      parseDate,
      "must be a date written YYYY-MM-DD",
    ).value,
  };
}

export function targetNameOf({ target }: Inputs): string {
  return target.value ?? "dev";
}

export function resolveTargetPath({ root, env, options }: Inputs, declared: YamlNode | undefined): Setting<string> {
  const sources = {
    "--target-path": options.targetPath,
    DRE_TARGET_PATH: env.DRE_TARGET_PATH,
    target_path: declared?.text,
  };
  const { name, value, source } = settingFrom("target_path", sources, "target", asIs);
  const refuse = (reason: string) =>
    failure(
      "invalid-target-path",
      `The target path "${value}" (from ${source}) ${reason}.`,
      source === "target_path" ? declared?.at : undefined,
    );
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(value)) throw refuse("is a URL, and must be a local or mounted folder");
  const path = resolveFrom(root, value, env);
  if (isInside(path, root)) throw refuse("is the project's folder, or contains it");
  const overlapped = ["reports", "macros", "lookups", "dre_deps"].find((folder) => isInside(join(root, folder), path));
  if (overlapped) throw refuse(`lies in ${overlapped}/`);
  return { name, value: path, source };
}
